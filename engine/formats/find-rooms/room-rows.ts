// The lines of one room, apart from its exits.
import { quoted } from '../../base/text';
import { entryOf } from '../../document/entry';
import { takesRest, type Role } from '../../kinds/roles';
import { isClassic, roleOf } from '../../kinds/table';
import { withNewNames } from '../clauses';
import { ROOM_SLOTS, slotFor, type Slot } from '../json/shape';
import { rowsOf } from '../json/slot-rows';
import { membersOf, textOf, type Node } from '../json/tree';
import { valuesIn, type Field } from '../plain-data/data';
import { asName, type Row } from '../rows';
import { looseKey, type Candidate } from './candidates';
import { directionFor, LEFT_OPEN, type RoomContext } from './exits';
import type { Item } from './item-entries';
import { isForeign, isNothing, isYes, KEYS, labelOf, meaningOf, wordsIn } from './keys';
import { entryLockOf, locksIn } from './locks';
import { isCoordinate } from './targets';

/** A row that was written as in our own JSON, with the names that its rooms and directions have got. */
export function withNames(row: Row, { chosen, names }: RoomContext): Row {
  if (!row.kind) return row;
  const newName = (role: Role | undefined, name: string) => {
    const room = role === 'room' ? chosen.lookup(name) : undefined;
    return role === 'direction' ? directionFor(name) : room && names.get(room);
  };
  const fields = row.fields.map((field, index) => {
    const role = roleOf(row.kind, index);
    return role === 'clauses' ? withNewNames(field, newName) : (newName(role, field) ?? field);
  });
  return { ...row, fields };
}

/** What a room has under one of the keys of our own JSON, such as its goal. */
function slotRows(room: string, slot: Slot, value: Node, around: RoomContext): Row[] {
  const { data, notes } = around;
  const isBlank = (text: string, index: number) =>
    !takesRest(roleOf(slot.kind, index)) && asName(text) === '';
  return rowsOf(data, notes, slot, value, { room, forgiving: true }).flatMap((written) => {
    const row = withNames(written, around);
    const fields = row.kind ? row.fields.with(0, room) : [];
    if (!isClassic(slot.kind) || !fields.some(isBlank)) return { ...row, kind: slot.kind, fields };
    notes.add('Left out locks and goals with a blank in place of a name', quoted(room));
    return [];
  });
}

/** The locks of some directions, each with its key. */
function lockRows(room: string, locks: readonly Field[], { keys, data, notes }: RoomContext): Row[] {
  return locks.flatMap(([written, value]) => {
    const [direction, item] = [directionFor(written), keys.get(looseKey(labelOf(value) ?? ''))];
    if (direction !== '' && item !== undefined)
      return { ...entryOf('lock', { room, direction, item }), origin: data.lineOf(value) };
    if (!isNothing(value)) notes.add(LEFT_OPEN, `${direction} from ${quoted(room)}`);
    return [];
  });
}

/** Whether nothing is lost with a field that gives no line here. */
function isSpent([key, value]: Field, items: readonly Item[]): boolean {
  const meaning = meaningOf(key);
  if (meaning === 'items' || (meaning === 'start' && isYes(value))) return true;
  if (meaning === 'itemText' && items.length > 0) return true;
  // Its exits were all blanks.
  if (meaning === 'direction' || meaning === 'exits') return true;
  return meaning || key === ''
    ? isNothing(value)
    : value.value === '' ||
        (valuesIn(value).every(({ type }) => type === 'null') && textOf(value) === undefined);
}

/** A room's own line, and what it has under the keys of our own JSON. Any other key that no exit stands in gets a note. */
export function roomRows(room: Candidate, items: readonly Item[], around: RoomContext): Row[] {
  const { chosen, names, descriptions, entryKeys, data, notes } = around;
  const name = names.get(room) ?? '';
  const { field: described, text: description = '' } = descriptions.get(room) ?? {};
  if (!room.node.children && !isNothing(room.node))
    notes.add('Left out the values of rooms that are no dictionaries', quoted(name));
  const exits = new Map<Field, number>();
  for (const { field } of chosen.rooms.get(room) ?? []) exits.set(field, (exits.get(field) ?? 0) + 1);
  const exitKeys = new Set([...exits.keys()].map(([key]) => key));
  for (const [key] of membersOf(room.node))
    if (
      isForeign(key) &&
      meaningOf(key) !== undefined &&
      meaningOf(key) !== 'direction' &&
      !exitKeys.has(key)
    )
      notes.add('Read keys in another language', `${quoted(key)} as ${quoted(wordsIn(key))}`);
  const isOnGrid = chosen.rooms.get(room)?.some(({ isBare, to }) => isBare && to);
  const entryLock = entryKeys.has(room) ? entryLockOf(room) : undefined;
  const further = room.fields.flatMap((field) => {
    const [key, value] = field;
    const count = exits.get(field);
    if (
      count !== undefined &&
      !chosen.lookup(value) &&
      count < valuesIn(value).filter((each) => !isNothing(each)).length &&
      meaningOf(key) !== 'direction'
    )
      notes.add('Left out the entries that are no exits', `${quoted(key)} of ${quoted(name)}`);
    if (field === described || field === entryLock || count !== undefined) return [];
    if (entryLock && KEYS.locked.test(wordsIn(key))) return [];
    const locks = locksIn(field);
    if (locks) return lockRows(name, locks, around);
    const slot = meaningOf(key) ? undefined : slotFor(ROOM_SLOTS, key);
    // A cell has no other way than words to say null or false.
    if (slot) return data.language === 'table' && isNothing(value) ? [] : slotRows(name, slot, value, around);
    if (isOnGrid && isCoordinate(key)) return [];
    if (isSpent(field, items) || textOf(value) === name) return [];
    if (key === '') notes.add('Left out values without a key', `line ${data.lineOf(value)}`);
    else notes.add('Left out unknown keys', quoted(key));
    return [];
  });
  return [
    { ...entryOf('room', { name, description }), origin: data.lineOf(described?.[1] ?? room.node) },
    ...further,
  ];
}

/** A room's items and their texts. `texts` gathers those of all rooms, since items of one name share a text. */
export function itemRows(
  room: string,
  items: readonly Item[],
  texts: Map<string, string>,
  { data, notes }: RoomContext,
): Row[] {
  return items.flatMap(({ name: item, text, unread = [], namedBy, node }) => {
    const rows: Row[] = [entryOf('item', { room, item })];
    if (namedBy !== undefined) notes.add('Took the names of items from other keys', quoted(namedBy));
    for (const key of unread) notes.add('Left out unknown keys', quoted(key));
    if (text !== undefined && !texts.has(item)) {
      texts.set(item, text);
      rows.push(entryOf('about', { item, text }));
    } else if (text !== undefined && text !== texts.get(item))
      notes.add('Kept the first text of items that share a name', quoted(item));
    return rows.map((row) => ({ ...row, origin: data.lineOf(node) }));
  });
}
