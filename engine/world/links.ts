import type { Exit, LineId } from '../model/records';
import { oppositeOf } from './directions';
import { roomAt, type Room, type RoomStructure, type WorldStructure } from './world';

/** An exit together with its way back, if it has one: one line on the map. */
export interface Link<R extends RoomStructure = Room> {
  readonly from: R;
  readonly exit: Exit;
  readonly to: R;
  readonly back: Exit | undefined;
}

/** Every link between two rooms. Opposite directions pair first, then the rest in file order. Loops never pair. */
export function linksBetween<R extends RoomStructure>(a: R, b: R): Link<R>[] {
  // Pairing from a fixed side makes the answer the same from both.
  const [from, to] = a.id <= b.id ? [a, b] : [b, a];
  const out = from.exits.filter((exit) => exit.to === to.id);
  const home = from === to ? [] : to.exits.filter((exit) => exit.to === from.id);
  if (out.length === 1 && home.length <= 1) return [{ from, exit: out[0] as Exit, to, back: home[0] }];

  const opposites = out.map((exit) => {
    const index = home.findIndex(({ direction }) => direction === oppositeOf(exit.direction));
    return index < 0 ? undefined : home.splice(index, 1)[0];
  });
  const links: Link<R>[] = out.map((exit, index) => ({
    from,
    exit,
    to,
    back: opposites[index] ?? home.shift(),
  }));
  return [...links, ...home.map((exit) => ({ from: to, exit, to: from, back: undefined }))];
}

/** The link that an exit is part of, seen from the exit's own room. */
export function linkOf<R extends RoomStructure>(world: WorldStructure<R>, from: R, exit: Exit): Link<R> {
  const to = roomAt(world, exit.to);
  const link = linksBetween(from, to).find((each) => each.exit.id === exit.id || each.back?.id === exit.id);
  return { from, exit, to, back: link?.exit.id === exit.id ? link.back : link?.exit };
}

/** The link of the exit with this id, if it is still there. */
export function findLink<R extends RoomStructure>(
  world: WorldStructure<R>,
  id: LineId | undefined,
): Link<R> | undefined {
  if (id === undefined) return undefined;
  for (const room of world.rooms) {
    for (const exit of room.exits) if (exit.id === id) return linkOf(world, room, exit);
  }
  return undefined;
}

/** A two-way link as seen from its other end. */
export function turned({ from, exit, to, back }: Link): Link | undefined {
  return back && { from: to, exit: back, to: from, back: exit };
}

const knownPairs = new WeakMap<object, Int32Array>();

/** Each pair of rooms that an exit joins, once, and each room with a loop: two indexes into `rooms` a pair. */
function joinedPairs(world: WorldStructure): Int32Array {
  const { rooms, indexById, structureKey } = world;
  const known = knownPairs.get(structureKey);
  if (known) return known;
  const pairs: number[] = [];
  const lastFrom = new Int32Array(rooms.length).fill(-1);
  rooms.forEach(({ id, exits }, index) => {
    for (const exit of exits) {
      const other = indexById.get(exit.to) ?? index;
      if (lastFrom[other] === index) continue;
      lastFrom[other] = index;
      if (id <= exit.to || !rooms[other]?.exits.some(({ to }) => to === id)) pairs.push(index, other);
    }
  });
  const found = Int32Array.from(pairs);
  knownPairs.set(structureKey, found);
  return found;
}

/** Calls `visit` with what stands for the two rooms of each joined pair, in a list that follows `rooms`. */
export function forEachJoinedPair<Each>(
  world: WorldStructure,
  list: readonly Each[],
  visit: (a: Each, b: Each, indexOfA: number, indexOfB: number) => void,
): void {
  const pairs = joinedPairs(world);
  for (let at = 0; at < pairs.length; at += 2) {
    const a = pairs[at] as number;
    const b = pairs[at + 1] as number;
    visit(list[a] as Each, list[b] as Each, a, b);
  }
}
