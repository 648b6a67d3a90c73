// Edits to the game's options, aliases, characters and questions that take more than one record's worth of care.
import { ANSWERS, type AnswerKind } from '../answers/judge';
import { caseless, sameName } from '../base/text';
import { EVERYONE } from '../document/anchors';
import type { Line } from '../document/document';
import type { Cells } from '../layout/lay-out';
import { COMPASS } from '../world/directions';
import { MESSAGES, type MessageKey } from '../world/messages';
import { quoted } from '../world/problem';
import { PLACED_OPTIONS } from '../world/settings';
import { valueFault } from '../world/value-checks';
import type { Alias, Option, Room, World } from '../world/world';
import { add, asProse, nameRefusal, putRecord, type Edit, type Refusal, type Step } from './edit';
import { wordFor } from './exits';
import { writePositions } from './positions';
import { addRecord, changeRecord } from './records';
import { renameEverywhere } from './rooms';

/** Turns an option on or off. One that goes by the rooms' cells writes them all, so that a new layout never changes the game. */
export function setOption(world: World, cells: Cells, option: Option, on: boolean): Step {
  const revisions = putRecord(world.settings.lines, 'option', [option], on ? [] : undefined);
  const positions = on && PLACED_OPTIONS.includes(option) ? writePositions(world, cells) : [];
  return { name: `Turn ${on ? 'on' : 'off'} ${option}`, revisions: [...revisions, ...positions] };
}

/** Rewords one of the engine's texts. The usual wording needs no line. */
export function setMessage(world: World, key: MessageKey, wording: string): Edit {
  const text = asProse(wording);
  const fault = valueFault({ kind: 'message', fields: [key, text] });
  const revisions = putRecord(
    world.settings.lines,
    'message',
    [key],
    text === MESSAGES[key] ? undefined : [text],
  );
  return fault ? { refused: fault.message } : { name: 'Edit message', revisions };
}

/** Those of n, s, e, w, i and l that are no alias yet. */
export function missingShortcuts(world: World): Alias[] {
  const ways = [COMPASS[0], COMPASS[4], COMPASS[2], COMPASS[6]].map((point) => ({
    word: point.short,
    command: `go ${wordFor(world, point)}`,
  }));
  const all = [...ways, { word: 'i', command: 'inventory' }, { word: 'l', command: 'look' }];
  return all.filter(({ word }) => !world.settings.aliases.has(caseless(word)));
}

/** Adds the usual one-letter aliases. */
export function addShortcuts(world: World): Step {
  return {
    name: 'Add aliases',
    revisions: missingShortcuts(world).map(({ word, command }) => add('alias', word, command)),
  };
}

function characterRefusal(name: string): Refusal | undefined {
  if (name.trim() === EVERYONE)
    return { refused: `"${EVERYONE}" stands for every character, so it cannot name one.` };
  return nameRefusal('character', name);
}

/** Puts a character in a room. One name in several rooms is one character, with one set of hints. */
export function addCharacter(world: World, room: Room, name: string): Edit {
  return characterRefusal(name) ?? addRecord(world, 'npc', room.name, name, 'Hello.');
}

/** Renames a character in every room, hint and command. */
export function renameCharacter(world: World, from: string, wanted: string): Edit {
  const to = wanted.trim();
  const taken =
    !sameName(from, to) &&
    world.rooms.some(({ characters }) => characters.some(({ name }) => sameName(name, to)));
  if (taken) return { refused: `There is already a character called ${quoted(to)}.` };
  return (
    characterRefusal(to) ?? {
      name: 'Rename character',
      revisions: renameEverywhere(world, 'character', from, to),
      renamings: [{ role: 'character', from, to }],
    }
  );
}

const FIRST_ANSWERS: Readonly<Record<AnswerKind, string>> = {
  text: 'yes',
  boolean: 'true',
  number: '0',
  json: '[]',
  python: '[]',
};

/** Guards an item with a riddle, or an exit with a challenge. It is playable from the first. */
export function addQuestion(world: World, kind: 'riddle' | 'challenge', room: Room, subject: string): Edit {
  return addRecord(world, kind, room.name, subject, 'text', FIRST_ANSWERS.text, 'Are you ready?');
}

/** Changes the kind of a question's answer. The answer stays if it is still valid. */
export function setAnswerKind(world: World, line: Line, kind: AnswerKind): Edit {
  const answer = line.entry?.fields[3] ?? '';
  return changeRecord(world, line, {
    2: kind,
    3: ANSWERS[kind].samples(answer).length > 0 ? answer : FIRST_ANSWERS[kind],
  });
}
