import { isKind, valuesOf, type Entry } from '../../document/entry';
import { everyKind } from '../../kinds/table';
import type { Option } from '../../model/records';
import type { World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { writeJson } from '../json/write';
import { Notes } from '../notes';
import player from './player.py?raw';

// player.py must play each kind and option that is said to be played.
const { played, forAuthor } = everyKind({
  // prettier-ignore
  played: [
    'room', 'exit', 'item', 'lock', 'goal', 'needs', 'more', 'title', 'intro', 'help', 'option', 'lives',
    'alias', 'message', 'action', 'about', 'locktext', 'npc', 'hint', 'riddle', 'challenge',
  ],
  forAuthor: ['region', 'note', 'at'],
  leftOut: ['bury'],
});

const PLAYED_OPTIONS: Readonly<Record<Option, boolean>> = {
  score: true,
  map: false,
  field: false,
  'choose-start': false,
  'aliases-only': false,
};

const isPlayed = (entry: Entry) =>
  isKind(entry, 'option') ? PLAYED_OPTIONS[valuesOf(entry).option as Option] : played.includes(entry.kind);

/** A program that is the same for every world, and beside it the world as JSON. */
export function writePython(world: World): Exported {
  const notes = new Notes();
  const entries = entriesOf(world, notes).filter(({ kind }) => !forAuthor.includes(kind));
  if (keeping(entries, notes, isPlayed).length < entries.length)
    notes.add('Those options and buried items are in the JSON file, for a program of your own to use');
  return { text: player, beside: { extension: 'json', text: writeJson(world).text }, notes: notes.sentences };
}
