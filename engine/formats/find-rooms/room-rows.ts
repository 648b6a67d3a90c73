// The lines of one room, apart from its exits.
import { quoted } from '../../base/text';
import { entryOf } from '../../document/entry';
import { takesRest, type Role } from '../../kinds/roles';
import { isClassic, roleOf } from '../../kinds/table';
import { withNewNames } from '../clauses';
import { ROOM_SLOTS, slotFor, type Slot } from '../json/shape';
import { rowsOf } from '../json/slot-rows';
import { elementsOf, membersOf, textOf, type Node } from '../json/tree';
import { valuesIn, type Field } from '../plain-data/data';
import { asName, type Row } from '../rows';
import { looseKey, type Candidate } from './candidates';
import { directionFor, LEFT_OPEN, type Surroundings } from './exits';
import type { Item } from './items';
import { fieldLike, isNothing, isYes, KEYS, labelOf, meaningOf, wordsIn, type Meaning } from './keys';

/** A description, which may be a list of lines, or a dictionary of a long and a short one. */
function proseIn(node: Node): string | undefined {
  if (node.type === 'object') return labelOf(fieldLike(node, /^(long|default|full|first|text|base)/)?.[1]);
  if (node.type !== 'array') return node.value === false ? undefined : textOf(node);
  const lines = elementsOf(node).map(textOf);
  return lines.includes(undefined) ? undefined : lines.join('\n');
}

function descriptionOf({ fields }: Candidate): Field | undefined {
  const having = (meaning: Meaning) =>
    fields.filter(([key, value]) => meaningOf(key) === meaning && proseIn(value)?.trim());
  const full = having('description');
  return full.findLast(([key]) => /^desc(ription)?$/i.test(key)) ?? full[0] ?? having('brief')[0];
}

/** A row that was written as in our own JSON, with the names that its rooms and directions have got. */
export function withNames(row: Row, { chosen, names }: Surroundings): Row {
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
function slotRows(room: string, slot: Slot, value: Node, around: Surroundings): Row[] {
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

/** The locks in a dictionary such as `{"north": "key"}`. */
function lockRows(room: string, locks: Node, { keys, data, notes }: Surroundings): Row[] {
  return membersOf(locks).flatMap(([written, value]) => {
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
export function roomRows(room: Candidate, items: readonly Item[], around: Surroundings): Row[] {
  const { chosen, names, data, notes } = around;
  const name = names.get(room) ?? '';
  const described = descriptionOf(room);
  if (described && meaningOf(described[0]) === 'brief')
    notes.add('Took descriptions from other keys', quoted(described[0]));
  if (!room.node.children && !isNothing(room.node))
    notes.add('Left out the values of rooms that are no dictionaries', quoted(name));
  const exits = new Map<Field, number>();
  for (const { field } of chosen.rooms.get(room) ?? []) exits.set(field, (exits.get(field) ?? 0) + 1);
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
    if (field === described || count !== undefined) return [];
    if (value.type === 'object' && KEYS.locks.test(wordsIn(key))) return lockRows(name, value, around);
    const slot = meaningOf(key) ? undefined : slotFor(ROOM_SLOTS, key);
    // A cell has no other way than words to say null or false.
    if (slot) return data.language === 'table' && isNothing(value) ? [] : slotRows(name, slot, value, around);
    if (isSpent(field, items) || textOf(value) === name) return [];
    if (key === '') notes.add('Left out values without a key', `line ${data.lineOf(value)}`);
    else notes.add('Left out unknown keys', quoted(key));
    return [];
  });
  const description = described ? (proseIn(described[1]) ?? '') : '';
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
  { data, notes }: Surroundings,
): Row[] {
  return items.flatMap(({ name: item, text, unread = [], node }) => {
    const rows: Row[] = [entryOf('item', { room, item })];
    for (const key of unread) notes.add('Left out unknown keys', quoted(key));
    if (text !== undefined && !texts.has(item)) {
      texts.set(item, text);
      rows.push(entryOf('about', { item, text }));
    } else if (text !== undefined && text !== texts.get(item))
      notes.add('Kept the first text of items that share a name', quoted(item));
    return rows.map((row) => ({ ...row, origin: data.lineOf(node) }));
  });
}
