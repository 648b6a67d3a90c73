// Reads our own JSON, and the dictionaries of rooms that people write by hand.
import { quoted, sameName } from '../../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../../document/decode';
import { entryOf, isKind, valuesOf } from '../../document/entry';
import { byKind } from '../../kinds/table';
import { MESSAGES, type MessageKey } from '../../model/messages';
import { oppositeOf } from '../../world/directions';
import { noRoomCalled } from '../../world/problem';
import type { Imported } from '../format';
import { Notes } from '../notes';
import { worldFromRows, type Row } from '../rows';
import { JSON_FORMAT, JSON_VERSION, ROOM_SLOTS, WORLD_SLOTS, type Slot } from './shape';
import { rowsOf } from './slot-rows';
import { member, membersOf, textOf, type Node, type Tree } from './tree';

const EXPECTED =
  'This JSON is not a dictionary of rooms. The shape expected is {"Hall": {"description": "A draughty hall.", "exits": {"north": "Tower"}, "items": ["key"]}, "Tower": {"description": "High up."}}';
const HEADER = ['format', 'version', 'start', 'rooms', '$schema'];
const OTHER_NAMES = new Map(
  Object.entries({ desc: 'description', item: 'items', start_room: 'start', startroom: 'start' }),
);

/** Keys such as `dark` and `shown` are common in JSON that is no world. */
const TELLING_SLOTS = ROOM_SLOTS.filter(({ isLater }) => !isLater);

const usualKey = (key: string) => OTHER_NAMES.get(key.toLowerCase()) ?? key.toLowerCase();
const slotFor = (slots: readonly Slot[], key: string) => slots.find((slot) => slot.key === usualKey(key));
/** Whether a room's member is an exit written straight into it: `"north": "Tower"`. */
const isBareExit = (key: string, value: Node) => oppositeOf(key) !== undefined && value.type === 'string';
const looksLikeRoom = (node: Node) =>
  membersOf(node).some(([key, value]) => slotFor(TELLING_SLOTS, key) ?? isBareExit(key, value));

function rowsOfRoom(tree: Tree, notes: Notes, name: string, room: Node): Row[] {
  if (room.type !== 'object') throw new Error(EXPECTED);
  const rows = membersOf(room).flatMap(([key, value]): Row[] => {
    const slot = slotFor(ROOM_SLOTS, key);
    if (slot) return rowsOf(tree, notes, slot, value, name);
    if (isBareExit(key, value))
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

/** The world in a dictionary of rooms, bare or under `rooms`. Throws, in words for the user, for other JSON. */
export function readJson(tree: Tree): Imported {
  const { root } = tree;
  const notes = new Notes();
  const ours = textOf(member(root, 'format')) === JSON_FORMAT;
  const version = textOf(member(root, 'version')) ?? '1';
  if (ours && !(Number(version) <= JSON_VERSION))
    throw new Error(
      `This file is in version ${version} of the JSON format, and this Roomwright reads up to ${JSON_VERSION}. Use a newer Roomwright.`,
    );

  const inner = membersOf(member(root, 'rooms'));
  const wrapped =
    ours ||
    (inner.every(([, room]) => room.type === 'object') && inner.some(([, room]) => looksLikeRoom(room)));
  const isStart = ([key, value]: [string, Node]) => usualKey(key) === 'start' && textOf(value) !== undefined;
  const rooms = wrapped ? inner : membersOf(root).filter((each) => !isStart(each));
  if (!rooms.some(([, room]) => ours || looksLikeRoom(room))) throw new Error(EXPECTED);
  if (rooms.length > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);

  const start = textOf(membersOf(root).find(isStart)?.[1]);
  const first = start === undefined ? 0 : rooms.findIndex(([name]) => sameName(name, start));
  if (first < 0) throw new Error(`The "start" is wrong. ${noRoomCalled(start ?? '')}`);
  if (first > 0) notes.add(`Moved the start room, ${quoted(start ?? '')}, to the front`);
  rooms.unshift(...rooms.splice(first, 1));

  const settings = (wrapped ? membersOf(root) : []).flatMap(([key, value]) => {
    const slot = slotFor(WORLD_SLOTS, key);
    if (!slot && !HEADER.includes(usualKey(key))) notes.add('Left out unknown keys', quoted(key));
    return slot ? rowsOf(tree, notes, slot, value) : [];
  });
  const isUsual = (row: Row) => {
    const values = row.kind && isKind(row, 'message') && valuesOf(row);
    return values && MESSAGES[values.key as MessageKey] === values.text;
  };
  const rows = rooms.flatMap(([name, room]) => rowsOfRoom(tree, notes, name, room));
  return worldFromRows(byKind([...rows, ...settings.filter((row) => !isUsual(row))]), notes);
}
