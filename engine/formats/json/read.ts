// Reads our own JSON, exactly. Nothing in it is guessed.
import { quoted, sameName } from '../../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../../document/decode';
import { entryOf } from '../../document/entry';
import { byKind } from '../../kinds/table';
import { oppositeOf } from '../../world/directions';
import { noRoomCalled } from '../../world/problem';
import type { Imported } from '../format';
import { Notes } from '../notes';
import { worldFromRows, type Row } from '../rows';
import { JSON_FORMAT, JSON_VERSION, ROOM_SLOTS, slotFor, usualKey, WORLD_SLOTS } from './shape';
import { isUsualMessage, rowsOf } from './slot-rows';
import { member, membersOf, textOf, type Node, type Tree } from './tree';

/** Ends the refusal of JSON that holds no rooms. */
export const EXPECTED_SHAPE =
  'The shape expected is {"Hall": {"description": "A draughty hall.", "exits": {"north": "Tower"}, "items": ["key"]}, "Tower": {"description": "High up."}}';
const NO_DICTIONARY = `This JSON is not a dictionary of rooms. ${EXPECTED_SHAPE}`;
const HEADER = ['format', 'version', 'start', 'rooms', '$schema'];

function rowsOfRoom(tree: Tree, notes: Notes, name: string, room: Node): Row[] {
  if (room.type !== 'object') throw new Error(NO_DICTIONARY);
  const rows = membersOf(room).flatMap(([key, value]): Row[] => {
    const slot = slotFor(ROOM_SLOTS, key);
    if (slot) return rowsOf(tree, notes, slot, value, { room: name });
    // An exit that was added by hand may stand in the room itself.
    if (oppositeOf(key) !== undefined && value.type === 'string')
      return [
        {
          ...entryOf('exit', { room: name, direction: key, to: textOf(value) ?? '' }),
          origin: tree.lineOf(value),
        },
      ];
    if (value.type !== 'null' && textOf(value) !== name) notes.add('Left out unknown keys', quoted(key));
    return [];
  });
  const described = rows.some(({ kind }) => kind === 'room');
  return described
    ? rows
    : [{ ...entryOf('room', { name, description: '' }), origin: tree.lineOf(room) }, ...rows];
}

/** Whether some data says that it is in our format. */
export function isOwnJson({ root }: Tree): boolean {
  return textOf(member(root, 'format')) === JSON_FORMAT;
}

/** The world in our own JSON. Throws, in words for the user, at a value of the wrong shape. */
export function readOwnJson(tree: Tree): Imported {
  const { root } = tree;
  const notes = new Notes();
  const version = textOf(member(root, 'version')) ?? '1';
  if (!(Number(version) <= JSON_VERSION))
    throw new Error(
      `This file is in version ${version} of the JSON format, and this Roomwright reads up to ${JSON_VERSION}. Use a newer Roomwright.`,
    );
  const rooms = membersOf(member(root, 'rooms'));
  if (rooms.length === 0) throw new Error(NO_DICTIONARY);
  if (rooms.length > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);

  const isStart = ([key, value]: [string, Node]) => usualKey(key) === 'start' && textOf(value) !== undefined;
  const start = textOf(membersOf(root).find(isStart)?.[1]);
  const first = start === undefined ? 0 : rooms.findIndex(([name]) => sameName(name, start));
  if (first < 0) throw new Error(`The "start" is wrong. ${noRoomCalled(start ?? '')}`);
  if (first > 0) notes.add(`Moved the start room, ${quoted(start ?? '')}, to the front`);
  rooms.unshift(...rooms.splice(first, 1));

  const settings = membersOf(root).flatMap(([key, value]) => {
    const slot = slotFor(WORLD_SLOTS, key);
    if (!slot && !HEADER.includes(usualKey(key))) notes.add('Left out unknown keys', quoted(key));
    return slot ? rowsOf(tree, notes, slot, value) : [];
  });
  const rows = rooms.flatMap(([name, room]) => rowsOfRoom(tree, notes, name, room));
  return worldFromRows(byKind([...rows, ...settings.filter((row) => !isUsualMessage(row))]), notes);
}
