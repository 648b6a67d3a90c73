// Edits to the game's options, aliases, items, characters and questions that take more than one record's worth of care.
import { caseless, keyOf, quoted, sameName } from '../base/text';
import type { Line } from '../document/document';
import { printEntry, valuesOf } from '../document/entry';
import type { Revision } from '../document/revise';
import { goesByCells } from '../kinds/options';
import { KINDS, type Values } from '../kinds/table';
import type { Cells } from '../layout/lay-out';
import { MESSAGES, type MessageKey } from '../model/messages';
import { EVERYONE, holdsItem, type Alias, type Option } from '../model/records';
import { COMPASS } from '../world/directions';
import { exists, itemUses } from '../world/items';
import type { Room, World } from '../world/world';
import { wordFor } from './compass';
import {
  add,
  asProse,
  linesMatching,
  nameRefusal,
  putRecord,
  remove,
  type Edit,
  type Refusal,
  type Step,
} from './edit';
import { writePositions } from './positions';
import { addRecord } from './records';
import { rename } from './rename';

/** Turns an option on or off. One that goes by the rooms' cells writes them all, so that a new layout never changes the game. */
export function setOption(world: World, cells: Cells, option: Option, on: boolean): Step {
  const { lines } = world.settings;
  const revisions = on
    ? [putRecord(lines, 'option', { option })]
    : linesMatching(lines, 'option', { option }).map(remove);
  const positions = on && goesByCells(option) ? writePositions(world, cells) : [];
  return {
    name: `Turn ${on ? 'on' : 'off'} ${option}`,
    revisions: [...revisions, ...positions],
    removes: ['option'],
  };
}

/** Rewords one of the engine's texts. The usual wording needs no line. */
export function setMessage(world: World, key: MessageKey, wording: string): Edit {
  const text = asProse(wording);
  const { lines } = world.settings;
  const [, refused] = KINDS.message.fault?.({ key, text }) ?? [];
  const revisions =
    text === MESSAGES[key]
      ? linesMatching(lines, 'message', { key }).map(remove)
      : [putRecord(lines, 'message', { key, text })];
  return refused === undefined ? { name: 'Edit message', revisions, removes: ['message'] } : { refused };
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
    revisions: missingShortcuts(world).map(({ word, command }) => add('alias', { word, command })),
  };
}

/** The lines of a kind, in any room, that are about an item. */
function linesAbout<K extends 'item' | 'riddle'>({ rooms }: World, kind: K, item: string) {
  const about = { item } as Partial<Values<K>>;
  return rooms.flatMap(({ items, lines }) =>
    holdsItem(items, item) ? linesMatching(lines, kind, about) : [],
  );
}

/** A revision that makes a line into one of another kind. What hangs on its item stays. */
function becoming({ id }: Line, { add: entry }: ReturnType<typeof add>): Revision {
  return { rewrite: id, text: printEntry(entry) };
}

/** Adds scenery to a room. No item of its name can be taken after that, so the author is told if there is one. */
export function addScenery(world: World, room: Room, item: string): Edit {
  const edit = addRecord(world, 'scenery', { room: room.name, item });
  const use = itemUses(world).get(keyOf(item));
  if ('refused' in edit || !use || !exists(use) || use.scenery.length > 0) return edit;
  return { ...edit, notice: `Every ${item} is now scenery, and cannot be taken.` };
}

/** Makes every copy of an item scenery, or one that can be taken, where it lies. Scenery is never taken, so its riddles go. */
export function setScenery(world: World, item: string, on: boolean): Step {
  if (!on) {
    const revisions = linesMatching(world.settings.lines, 'scenery', { item }).map((line) =>
      valuesOf(line.entry).room === '' ? remove(line) : becoming(line, add('item', valuesOf(line.entry))),
    );
    return { name: 'Make takeable', revisions, removes: ['scenery'] };
  }
  const copies = linesAbout(world, 'item', item).map((line) =>
    becoming(line, add('scenery', valuesOf(line.entry))),
  );
  const riddles = linesAbout(world, 'riddle', item).map(remove);
  return {
    name: 'Make scenery',
    revisions: copies.length > 0 ? [...copies, ...riddles] : [add('scenery', { room: '', item })],
  };
}

/**
 * Has the player start with an item, or without it. An item's only copy is taken from its room, and one that would
 * otherwise leave the game is put in the first room.
 */
export function setCarried(world: World, item: string, on: boolean): Step {
  const name = on ? 'Carry at the start' : 'Start without item';
  if (on) {
    const [only, second] = linesAbout(world, 'item', item);
    if (!only || second) return { name, revisions: [add('carry', { item })] };
    return {
      name,
      revisions: [becoming(only, add('carry', { item })), ...linesAbout(world, 'riddle', item).map(remove)],
      notice: `The ${item} no longer lies in ${quoted(valuesOf(only.entry).room)}.`,
    };
  }
  const lines = linesMatching(world.settings.lines, 'carry', { item });
  const use = itemUses(world).get(keyOf(item));
  const room = use && !exists({ ...use, carried: 0 }) ? world.rooms[0]?.name : undefined;
  return {
    name,
    revisions: lines.map((line, at) =>
      at === 0 && room !== undefined ? becoming(line, add('item', { room, item })) : remove(line),
    ),
    removes: ['carry'],
    notice: room === undefined ? undefined : `The ${item} now lies in ${quoted(room)}.`,
  };
}

function characterRefusal(name: string): Refusal | undefined {
  if (name.trim() === EVERYONE)
    return { refused: `"${EVERYONE}" stands for every character, so it cannot name one.` };
  return nameRefusal('character', name);
}

/** Puts a character in a room. One name in several rooms is one character, with one set of hints. */
export function addCharacter(world: World, room: Room, name: string): Edit {
  return characterRefusal(name) ?? addRecord(world, 'npc', { room: room.name, name, greeting: 'Hello.' });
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
      ...rename(world, 'character', from, to),
    }
  );
}

/** Guards an item with a riddle, or an exit with a challenge. It is playable from the first. */
export function addQuestion(world: World, kind: 'riddle' | 'challenge', room: Room, subject: string): Edit {
  const values = { room: room.name, kind: 'text', answer: 'yes', question: 'Are you ready?' };
  return kind === 'riddle'
    ? addRecord(world, kind, { ...values, item: subject })
    : addRecord(world, kind, { ...values, direction: subject });
}
