// Buried items: where they go, and the commands that find them.
import { draw } from '../base/chance';
import { roomAt, type Room, type World } from '../world/world';
import type { Burial, Situation, Turn } from './game';
import { say } from './say';

/** The rooms in reach with every lock open, nearest first, each with the first exit of a shortest way there. */
function* outwardFrom(world: World, from: Room) {
  const reached = new Map([[from.id, { moves: 0, direction: '' }]]);
  for (const [id, { moves, direction }] of reached) {
    yield { id, moves, direction };
    for (const exit of roomAt(world, id).exits) {
      if (!reached.has(exit.to))
        reached.set(exit.to, { moves: moves + 1, direction: direction || exit.direction });
    }
  }
}

/** The rooms that items can be buried in, as indexes into `world.rooms`. */
export function burialRooms(world: World): number[] {
  const [first] = world.rooms;
  const inReach = new Set(first ? Array.from(outwardFrom(world, first), ({ id }) => id) : []);
  // In file order, so that a further exit between them does not move the treasure.
  return [...world.rooms.keys()].filter((index) => inReach.has((world.rooms[index] as Room).id));
}

/** For each of so many items, which of so many rooms a seed buries it in. No two share one until each has one. */
export function burialDraws(seed: number, items: number, rooms: number): number[] {
  // How many rooms are taken in the lower half of each range, by that range's middle: a binary search then finds the nth free one.
  const taken = new Map<number, number>();
  return Array.from({ length: items }, (_, index) => {
    if (index % rooms === 0) taken.clear();
    let nth = draw(seed, 'bury', index, rooms - (index % rooms));
    let [low, high] = [0, rooms];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      const free = middle - low - (taken.get(middle) ?? 0);
      if (nth < free) {
        taken.set(middle, middle - low - free + 1);
        high = middle;
      } else {
        nth -= free;
        low = middle;
      }
    }
    return low;
  });
}

/** Where a seed buries the world's items. */
export function burialsOf(world: World, seed: number): Burial[] {
  const { buried } = world.settings;
  if (world.rooms.length === 0 || buried.length === 0) return [];
  const rooms = burialRooms(world);
  return burialDraws(seed, buried.length, rooms.length).map((drawn, index) => ({
    item: buried[index] as string,
    room: (world.rooms[rooms[drawn] as number] as Room).id,
  }));
}

/** Tells how far the nearest buried item is, and which way. */
export function clue({ world, game, room }: Situation): Turn {
  const items = new Map(game.buried.toReversed().map((burial) => [burial.room, burial.item]));
  for (const { id, moves, direction } of items.size > 0 ? outwardFrom(world, room) : []) {
    const item = items.get(id);
    const key = moves === 0 ? 'clue-here' : moves === 1 ? 'clue-one' : 'clue';
    if (item !== undefined)
      return { game, output: [say(world, key, moves === 0 ? { item } : { item, moves, direction })] };
  }
  return { game, output: [say(world, 'clue-none')] };
}

/** Digs up the first item that is buried here. */
export function dig({ world, game, room }: Situation): Turn {
  const index = game.buried.findIndex((burial) => burial.room === room.id);
  const item = game.buried[index]?.item;
  if (item === undefined) return { game, output: [say(world, 'dig-nothing')] };
  return {
    game: { ...game, buried: game.buried.toSpliced(index, 1), inventory: [...game.inventory, item] },
    output: [say(world, 'dig', { item })],
  };
}
