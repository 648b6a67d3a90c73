// Buried items: where they go, and the commands that find them.
import { draw } from '../base/chance';
import type { RoomId } from '../model/records';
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

/** Where a seed buries the world's items. No two share a room until every room in reach has one. */
export function burialsOf(world: World, seed: number): Burial[] {
  const [first] = world.rooms;
  if (!first || world.settings.buried.length === 0) return [];
  const inReach = new Set(Array.from(outwardFrom(world, first), ({ id }) => id));
  let free: RoomId[] = [];
  return world.settings.buried.map((item, index) => {
    // In file order, so that a further exit between them does not move the treasure.
    if (free.length === 0) free = world.rooms.flatMap(({ id }) => (inReach.has(id) ? id : []));
    const [room = first.id] = free.splice(draw(seed, 'bury', index, free.length), 1);
    return { item, room };
  });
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
