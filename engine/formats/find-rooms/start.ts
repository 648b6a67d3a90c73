// The room where play starts.
import { quoted } from '../../base/text';
import { membersOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import type { Container, Field, PlainData } from '../plain-data/data';
import { isNumeral, looseKey, type Candidate } from './candidates';
import type { Chosen } from './choose';
import { isForeign, isYes, KEYS, labelOf, meaningOf, wordsIn } from './keys';

const START =
  /^(start|initial|begin|spawn)|\b(start|starting|first|entry|default|home) (room|location|place|point|area|scene)\b|\bstart$/;
const CURRENT = /^(cur|player|my\b)|^(room|location|loc|position|pos|place|area|scene|state|here)$/;
const ELSEWHERE =
  /\b(final|last|end|ending|win|winning|goal|boss|villain|enemy|monster|exit|next|new|previous|prev|target|secret|locked|key|item|treasure|death)\b/;
/** A number is a room's only under a key that says so: `start_health` and `current_level` are not. */
const OF_A_ROOM = /^start$|(room|location|loc|position|place|scene|node)( id| index| number| num)?$/;

/** How surely a field says where play starts, from 3 down to 0 for not at all. */
function rankOf([key, value]: Field, { key: holder, parent }: Container, { language }: PlainData): number {
  const words = wordsIn(key);
  if (ELSEWHERE.test(words) || (isNumeral(labelOf(value)) && !OF_A_ROOM.test(words))) return 0;
  const isOfPlayer = /\b(player|hero|game|state|world|meta|metadata|config|settings)\b/.test(wordsIn(holder));
  if (parent && !isOfPlayer)
    return meaningOf(key) === 'start' && !KEYS.settings.test(parent.key) && parent.node.type === 'object'
      ? 1
      : 0;
  if (START.test(words)) return 3;
  // `room = Room(...)` only makes one.
  if (CURRENT.test(words) && !(words === 'room' && value.children)) return 2;
  // So does `HALL = 'Hall'`.
  if (looseKey(key) === looseKey(labelOf(value) ?? '')) return 0;
  // A lone variable that holds a room's name is most often the player's place.
  const mayBePlace = parent
    ? language === 'python' || /(room|location|position)$/.test(words)
    : language === 'python' && !value.children;
  return mayBePlace ? 1 : 0;
}

export interface Start {
  /** Absent if the file does not say. */
  readonly room?: Candidate | undefined;
  /** The value outside the rooms that says so. */
  readonly source?: Node | undefined;
}

/** The room that is marked as the start, that the likeliest key or variable outside the rooms names, or that is called `start`. */
export function findStart({ rooms, outside, lookup }: Chosen, data: PlainData, notes: Notes): Start {
  const fields = outside.flatMap((container) =>
    membersOf(container.node).flatMap((field) => {
      const [key, value] = field;
      const room = lookup(value);
      // A room's own key in the dictionary of rooms says nothing.
      const rank = room?.node === value && room.key === key ? 0 : rankOf(field, container, data);
      return rank > 0 ? { key, value, room, rank } : [];
    }),
  );
  const [named] = fields.filter(({ room }) => room).sort((a, b) => b.rank - a.rank);
  const marked = [...rooms.keys()].find((room) =>
    room.fields.some(([key, value]) => meaningOf(key) === 'start' && isYes(value)),
  );
  if (marked && named?.rank !== 3) return { room: marked };
  if (named) {
    if (meaningOf(named.key) !== 'start' || isForeign(named.key))
      notes.add(`Took the start room from ${quoted(named.key)}, at line ${data.lineOf(named.value)}`);
    return { room: named.room, source: named.value };
  }
  const wrong = fields.find(
    ({ key, value }) =>
      meaningOf(key) === 'start' && labelOf(value) !== undefined && !data.unknowns?.has(value),
  );
  const called = [...rooms.keys()].find(({ labels }) => labels.some((label) => meaningOf(label) === 'start'));
  if (called && !wrong) {
    notes.add(
      `Found no start room, so play starts in ${quoted(called.name ?? '')}, which is called like one`,
    );
    return { room: called };
  }
  if (wrong)
    notes.add(`The start, ${quoted(labelOf(wrong.value) ?? '')}, is no room, so play starts in the first`);
  else if (rooms.size > 1) notes.add('Found no start room, so play starts in the first');
  return { source: wrong?.value };
}
