import type { Exit, LineId, RoomId } from '../model/records';
import { oppositeOf } from './directions';
import { roomAt, type Room, type RoomStructure, type WorldStructure } from './world';

/** An exit together with its way back, if it has one: one line on the map. */
export interface Link<R extends RoomStructure = Room> {
  readonly from: R;
  readonly exit: Exit;
  readonly to: R;
  readonly back: Exit | undefined;
}

/** A room with more exits than this has them indexed, for as long as it stays the same. */
const FEW_EXITS = 16;
const byDestination = new WeakMap<readonly Exit[], Map<RoomId, Exit[]>>();

function groupedBy<Key>(exits: readonly Exit[], keyFor: (exit: Exit) => Key): Map<Key, Exit[]> {
  const groups = new Map<Key, Exit[]>();
  for (const exit of exits) if (!groups.get(keyFor(exit))?.push(exit)) groups.set(keyFor(exit), [exit]);
  return groups;
}

/** A room's exits to another, in file order. It is quick even if the room has very many. */
export function exitsTo({ exits }: RoomStructure, id: RoomId): readonly Exit[] {
  if (exits.length <= FEW_EXITS) return exits.filter(({ to }) => to === id);
  const index = byDestination.get(exits) ?? groupedBy(exits, ({ to }) => to);
  byDestination.set(exits, index);
  return index.get(id) ?? [];
}

function leadsTo(room: RoomStructure, id: RoomId): boolean {
  if (room.exits.length > FEW_EXITS) return exitsTo(room, id).length > 0;
  for (const { to } of room.exits) if (to === id) return true;
  return false;
}

/** Every link between two rooms. Opposite directions pair first, then the rest in file order. Loops never pair. */
export function linksBetween<R extends RoomStructure>(a: R, b: R): Link<R>[] {
  // Pairing from a fixed side makes the answer the same from both.
  const [from, to] = a.id <= b.id ? [a, b] : [b, a];
  const out = exitsTo(from, to.id);
  const home = from === to ? [] : exitsTo(to, from.id);
  if (out.length === 1 && home.length <= 1) return [{ from, exit: out[0] as Exit, to, back: home[0] }];

  const byDirection = groupedBy<string | undefined>(home, ({ direction }) => direction);
  const opposites = out.map((exit) => byDirection.get(oppositeOf(exit.direction))?.pop());
  const paired = new Set(opposites);
  const rest = home.filter((exit) => !paired.has(exit)).reverse();
  const links: Link<R>[] = out.map((exit, index) => ({
    from,
    exit,
    to,
    back: opposites[index] ?? rest.pop(),
  }));
  return links.concat(rest.reverse().map((exit) => ({ from: to, exit, to: from, back: undefined })));
}

/** By one room and then another, the way back of each exit between the two. */
const waysBack = new WeakMap<RoomStructure, WeakMap<RoomStructure, Map<LineId, Exit>>>();

/** The link that an exit is part of, seen from the exit's own room. */
export function linkOf<R extends RoomStructure>(world: WorldStructure<R>, from: R, exit: Exit): Link<R> {
  const to = roomAt(world, exit.to);
  let backs = waysBack.get(from)?.get(to);
  if (!backs) {
    backs = new Map();
    for (const { exit: out, back } of linksBetween(from, to))
      if (back) backs.set(out.id, back).set(back.id, out);
    if (from.exits.length > FEW_EXITS)
      waysBack.set(from, (waysBack.get(from) ?? new WeakMap()).set(to, backs));
  }
  return { from, exit, to, back: backs.get(exit.id) };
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
      if (id <= exit.to || !leadsTo(rooms[other] as RoomStructure, id)) pairs.push(index, other);
    }
  });
  const found = Int32Array.from(pairs);
  knownPairs.set(structureKey, found);
  return found;
}

/** How many pairs `forEachJoinedPair` visits. */
export function countJoinedPairs(world: WorldStructure): number {
  return joinedPairs(world).length / 2;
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
