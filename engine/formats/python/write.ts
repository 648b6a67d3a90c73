import { burialWarning } from '../../analysis/burials';
import { isKind, valuesOf, type Entry } from '../../document/entry';
import { everyKind } from '../../kinds/table';
import type { Option } from '../../model/records';
import type { World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { writeJson } from '../json/write';
import { Notes } from '../notes';
import answers from './answers.py?raw';
import chance from './chance.py?raw';
import clauses from './clauses.py?raw';
import commands from './commands.py?raw';
import friendlyAnswers from './friendly/answers.py?raw';
import friendlyLines from './friendly/lines.py?raw';
import friendlyPhrases from './friendly/phrases.py?raw';
import friendlyReading from './friendly/reading.py?raw';
import friendlyWords from './friendly/words.py?raw';
import game from './game.py?raw';
import map from './map.py?raw';
import opening from './opening.py?raw';
import questions from './questions.py?raw';
import rules from './rules.py?raw';
import terminal from './terminal.py?raw';
import worldPart from './world.py?raw';

/** The parts are one program, with all its imports in the first. */
export const FULL_PROGRAM = [
  ...[opening, worldPart, game, chance, commands, questions, clauses, rules, map, answers],
  ...[friendlyWords, friendlyPhrases, friendlyReading, friendlyAnswers, friendlyLines, terminal],
].join('\n\n');

// The program must play each kind and option that is said to be played.
const { played, forAuthor } = everyKind({
  // prettier-ignore
  played: [
    'room', 'exit', 'item', 'lock', 'goal', 'needs', 'more', 'title', 'intro', 'help', 'option', 'lives',
    'alias', 'message', 'action', 'about', 'bury', 'locktext', 'npc', 'hint', 'riddle', 'challenge', 'at',
    'scenery', 'carry', 'called', 'shown', 'while', 'dark', 'gate', 'on', 'onenter', 'onturn',
  ],
  forAuthor: ['region', 'note', 'colour', 'label'],
  leftOut: [],
});

const PLAYED_OPTIONS: Readonly<Record<Option, boolean>> = {
  score: true,
  map: true,
  field: true,
  'choose-start': true,
  'aliases-only': true,
  friendly: true,
};

const isPlayed = (entry: Entry) =>
  isKind(entry, 'option') ? PLAYED_OPTIONS[valuesOf(entry).option as Option] : played.includes(entry.kind);

/** A program that is the same for every world, and beside it the world as JSON. */
export function writePython(world: World): Exported {
  const notes = new Notes();
  keeping(entriesOf(world, notes), notes, (entry) => isPlayed(entry) || forAuthor.includes(entry.kind));
  return {
    text: FULL_PROGRAM,
    beside: { extension: 'json', text: writeJson(world).text },
    notes: [burialWarning(world) ?? [], notes.sentences].flat(),
  };
}
