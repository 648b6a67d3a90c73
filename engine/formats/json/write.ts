import { entryOf, ownerOf, type Entry } from '../../document/entry';
import { KIND_NAMES, type Kind } from '../../kinds/table';
import { MESSAGE_KEYS, MESSAGES, type MessageKey } from '../../model/messages';
import type { World } from '../../world/world';
import { entriesOf } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { JSON_FORMAT, JSON_VERSION, ROOM_SLOTS, WORLD_SLOTS, type Slot } from './shape';

/** Dictionaries are maps, since an object would move a key such as `2` to the front. */
type Value = string | number | null | Value[] | Map<string, Value>;
type Fields = readonly string[];

function print(value: Value, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close, parts] = Array.isArray(value)
    ? ['[', ']', value.map((each) => print(each, inner))]
    : ['{', '}', [...value].map(([key, each]) => `${JSON.stringify(key)}: ${print(each, inner)}`)];
  return parts.length === 0
    ? open + close
    : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

function grouped<Each>(list: readonly Each[], keyOf: (each: Each) => string): Map<string, Each[]> {
  const groups = new Map<string, Each[]>();
  for (const each of list) if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  return groups;
}

function valueOf(slot: Slot, records: readonly Fields[], depth = 0): Value {
  if (depth < slot.path.length) {
    const groups = grouped(records, (fields) => fields[depth] ?? '');
    return new Map([...groups].map(([key, group]) => [key, valueOf(slot, group, depth + 1)]));
  }
  const values = records.map((fields): Value => {
    const parts = slot.value.map(({ name, role }, index) => {
      const field = fields[depth + index] ?? '';
      if (role === 'room' && field === '') return [name, null] as const;
      return [name, role === 'number' ? Number(field) : field] as const;
    });
    return parts.length === 1 ? (parts[0]?.[1] ?? null) : new Map(parts);
  });
  return slot.many ? values : (values.at(-1) ?? null);
}

function filled(slots: readonly Slot[], entries: readonly Entry[], skipped: number): [string, Value][] {
  const kinds = grouped(entries, ({ kind }) => kind);
  const recordsOf = ({ kind }: Slot) => kinds.get(kind)?.map(({ fields }) => fields.slice(skipped)) ?? [];
  return slots.map((slot) => [slot.key, valueOf(slot, recordsOf(slot))]);
}

/** Some of a world's entries as JSON, with a key for each of the `kinds`, and a text for each of the `messages`. */
export function printJson(
  world: World,
  entries: readonly Entry[],
  kinds: readonly Kind[],
  messages: readonly MessageKey[],
): string {
  const usual = messages.map((key) => entryOf('message', { key, text: MESSAGES[key] }));
  const owners = grouped([...usual, ...entries], (entry) => ownerOf(entry) ?? '');
  const isWanted = ({ kind }: Slot) => kinds.includes(kind);
  const roomSlots = ROOM_SLOTS.filter(isWanted);
  const rooms = world.rooms.map(
    ({ name }) => [name, new Map(filled(roomSlots, owners.get(name) ?? [], 1))] as const,
  );
  const whole = new Map<string, Value>([
    ['format', JSON_FORMAT],
    ['version', JSON_VERSION],
    ['start', world.rooms[0]?.name ?? null],
    ['rooms', new Map(rooms)],
    ...filled(WORLD_SLOTS.filter(isWanted), owners.get('') ?? [], 0),
  ]);
  return `${print(whole)}\n`;
}

/** A world as a dictionary of rooms. Every key is always there, so that a program need not test for it. */
export function writeJson(world: World): Exported {
  const notes = new Notes();
  const text = printJson(world, entriesOf(world, notes), KIND_NAMES, MESSAGE_KEYS);
  return { text, notes: notes.sentences };
}
