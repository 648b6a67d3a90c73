// The beginner's export: a short program that plays the classic rules and the score.
import { keyOf, quoted } from '../../base/text';
import { isKind, printEntry, valuesOf, type Entry } from '../../document/entry';
import { everyKind, roleOf } from '../../kinds/table';
import type { MessageKey } from '../../model/messages';
import type { World } from '../../world/world';
import { noteOpenedGates, verdictOnRest } from '../classic';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { printJson } from '../json/write';
import { Notes } from '../notes';
import program from './starter.py?raw';

/** The program, which is the same for every world. */
export const STARTER_PROGRAM: string = program;

const { played, forAuthor } = everyKind({
  played: ['room', 'more', 'exit', 'item', 'lock', 'goal', 'title', 'intro', 'carry', 'option', 'message'],
  forAuthor: ['at', 'region', 'note', 'colour', 'label'],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'help', 'lives', 'alias', 'about', 'bury', 'hint',
    'scenery', 'called', 'shown', 'while', 'dark', 'gate', 'on', 'onenter', 'onturn',
  ],
});

/** The messages that the program prints. */
// prettier-ignore
const PRINTED: readonly MessageKey[] = [
  'prompt', 'title', 'room', 'exits', 'items', 'no-exit', 'locked', 'unlock', 'take', 'no-item', 'drop', 'not-carried',
  'inventory', 'inventory-empty', 'quit', 'unknown', 'won', 'won-one', 'score',
];

function isPlayed(entry: Entry): boolean {
  if (isKind(entry, 'option')) return valuesOf(entry).option === 'score';
  if (isKind(entry, 'message')) return PRINTED.includes(valuesOf(entry).key as MessageKey);
  return played.includes(entry.kind);
}

/** The entry with its items and directions in NFC, as the program has what is typed, so that `in` can compare them. */
function composed({ kind, fields }: Entry, notes: Notes): Entry {
  const spelt = fields.map((field, index) => {
    const role = roleOf(kind, index);
    if ((role !== 'item' && role !== 'direction') || keyOf(field) === field) return field;
    notes.add('Respelt names in the usual Unicode form, NFC', quoted(keyOf(field)));
    return keyOf(field);
  });
  return { kind, fields: spelt };
}

/**
 * The program, and beside it JSON with only the keys that it reads. If a part of the game is left out, the last
 * note says whether the rest can be won.
 */
export function writeStarter(world: World): Exported {
  const notes = new Notes();
  const entries = entriesOf(world, notes);
  const kept = keeping(entries, notes, isPlayed).map((entry) => composed(entry, notes));
  noteOpenedGates(entries, notes);
  if (!world.settings.options.has('score'))
    notes.add(
      'The starter keeps no score. For a point a room, add the line option;score to the world (the option Score in the editor), or "score" to "options" in the JSON',
    );
  if (entries.some((entry) => !isPlayed(entry) && !forAuthor.includes(entry.kind))) {
    notes.add('The starter plays only a part of this game. The full Python export plays all of it');
    notes.add(verdictOnRest(kept.map(printEntry).join('\n')));
  }
  return {
    text: STARTER_PROGRAM,
    beside: { extension: 'json', text: printJson(world, kept, played, PRINTED) },
    notes: notes.sentences,
  };
}
