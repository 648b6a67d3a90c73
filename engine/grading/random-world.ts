// Seeded classic worlds, so that a program is also tried on what nobody has thought of.
import { draw } from '../base/chance';
import type { Fields } from './trial';

export interface Dice {
  /** A whole number below the limit. */
  roll(limit: number): number;
  pick<Each>(list: readonly Each[]): Each;
  shuffled<Each>(list: readonly Each[]): Each[];
}

/** Draws that the seed alone decides. */
export function diceOf(seed: number): Dice {
  let draws = 0;
  const roll = (limit: number) => draw(seed, 'grade', draws++, limit);
  return {
    roll,
    pick: <Each>(list: readonly Each[]) => list[roll(list.length)] as Each,
    shuffled: (list) =>
      list
        .map((each) => ({ each, place: roll(2 ** 30) }))
        .sort((a, b) => a.place - b.place)
        .map(({ each }) => each),
  };
}

// prettier-ignore
const NAMES = [
  'Attic', 'Bell Tower', 'Cloister', 'Dairy', 'East Wing', 'Forge', 'Great Hall', 'Hay Barn', 'Ice House', 'Kitchen',
  'Laundry', "Monk's Cell", 'Nursery', 'Old Mill', 'Pantry', 'Room 7', 'Stables', 'Top of the Stairs', 'Vestry', 'Wine Cellar',
];
// prettier-ignore
const DESCRIPTIONS = [
  'Dust hangs in the air.', 'Cold, damp and very quiet.', "Somebody's boots stand by the wall.", 'A sign reads: keep out!',
  'Rain drums on the roof. A bucket catches the drips.', 'It is 3 paces wide (and 9 long).', 'Who left the window open?',
];
// prettier-ignore
const DIRECTIONS = ['north', 'south', 'east', 'west', 'up', 'down', 'northeast', 'in', 'out', 'stairs', 'left', 'trap-door'];
const THINGS = ['bell', 'candle', 'coin', 'crown', 'iron-key', 'key', 'Letter', 'rope', 'spoon', 'torch'];
const MESSAGES = ['You made it!', 'At last, the bells ring out.', 'Home, and in time for tea.'];

const ROOM_COUNT = 9;
const EXTRA_EXITS = 12;
const ITEM_COUNT = 14;
const LOCK_COUNT = 4;

/** Lines of all five kinds, none of them repeated. A ring of exits passes every room, and no lock shuts it for good. */
export function randomWorld(dice: Dice): Fields[] {
  const rooms = dice.shuffled(NAMES).slice(0, ROOM_COUNT);
  const roomAt = (index: number) => rooms[index % ROOM_COUNT] as string;
  const unused = (words: readonly string[]) => new Map(rooms.map((room) => [room, dice.shuffled(words)]));
  const [directions, things] = [unused(DIRECTIONS), unused(THINGS)];
  const exitFrom = (room: string, to: string): Fields[] => {
    const direction = directions.get(room)?.pop();
    return direction === undefined ? [] : [['exit', room, direction, to]];
  };
  const itemIn = (room: string): Fields[] => {
    const item = things.get(room)?.pop();
    return item === undefined ? [] : [['item', room, item]];
  };
  const times = (count: number, make: () => Fields[]) => Array.from({ length: count }, make).flat();

  const ring = rooms.flatMap((room, index) => exitFrom(room, roomAt(index + 1)));
  const extras = times(EXTRA_EXITS, () => exitFrom(dice.pick(rooms), dice.pick(rooms)));
  const items = times(ITEM_COUNT, () => itemIn(dice.pick(rooms)));
  const anyItem = () => dice.pick(items)[2] as string;
  const locks = extras
    .slice(0, LOCK_COUNT)
    .map(([, room, direction = '']): Fields => ['lock', room, direction, anyItem()]);
  const goals = rooms.slice(-2).map((room): Fields => ['goal', room, anyItem(), dice.pick(MESSAGES)]);
  return [
    ...rooms.map((room): Fields => ['room', room, dice.pick(DESCRIPTIONS)]),
    ...dice.shuffled([...ring, ...extras]),
    ...items,
    ...locks,
    ...goals,
  ];
}
