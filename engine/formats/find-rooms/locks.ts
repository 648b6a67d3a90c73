// The locks that a room's own keys give, apart from those within an exit.
import { quoted } from '../../base/text';
import { membersOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import type { Field } from '../plain-data/data';
import { looseKey, type Candidate } from './candidates';
import type { Item } from './item-entries';
import { directionIn, isNothing, isYes, KEYS, labelOf, wordsIn } from './keys';

const OF_A_DIRECTION = /\b(key|lock|locked by|requires)\b/;
const TO_ENTER =
  /^(requires|(required|needs|requires|unlock) (key|item)|(key|item) (required|needed)|locked (by|with))$/;

/** The directions and their keys in a field such as `"locked_exits": {"north": "key"}` or `"north_key": "key"`. */
export function locksIn([key, value]: Field): readonly Field[] | undefined {
  const words = wordsIn(key);
  if (value.type === 'object') return KEYS.locks.test(words) ? membersOf(value) : undefined;
  const direction = OF_A_DIRECTION.test(words) ? directionIn(words.replace(OF_A_DIRECTION, '')) : undefined;
  return direction === undefined ? undefined : [[direction, value]];
}

/** The field that names what it takes to enter a room. A plain `key` does so only in a room that is `locked`. */
export function entryLockOf({ fields }: Candidate): Field | undefined {
  const locked = fields.find(([key]) => KEYS.locked.test(wordsIn(key)))?.[1];
  if (locked && isNothing(locked)) return undefined;
  const names = (value: Node) => labelOf(value) !== undefined && !isNothing(value);
  return fields.find(
    ([key, value]) =>
      names(value) &&
      (TO_ENTER.test(wordsIn(key)) || (isYes(locked) && /^key( id| name)?$/.test(wordsIn(key)))),
  );
}

/** The item that it takes to enter each locked room. One that lies in that very room, or in none, locks nothing. */
export function entryKeysOf(
  items: ReadonlyMap<Candidate, readonly Item[]>,
  keys: ReadonlyMap<string, string>,
  notes: Notes,
): Map<Candidate, string> {
  const found = new Map<Candidate, string>();
  for (const [room, own] of items) {
    const item = keys.get(looseKey(labelOf(entryLockOf(room)?.[1]) ?? ''));
    if (item === undefined || own.some(({ name }) => name === item)) continue;
    found.set(room, item);
    notes.add('Locked the ways into rooms that require an item', quoted(room.name ?? item));
  }
  return found;
}
