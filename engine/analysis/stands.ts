// The plain search: every room with every bag, nearest first. Exact, but it doubles with each key.
import { adding, holds, type Bag } from './bag';
import type { Estimate } from './estimate';
import { endOfWays, isOpen, opens, placeAt, type Greed, type Maze, type Move, type Stand } from './maze';
import { spend, type Work } from './work';

/** Leaves out the stands from which, by an estimate that is never too high, the end is over so many moves in all. */
export interface Limit {
  readonly estimate: Estimate;
  readonly moves: number;
}

function longer<Kind extends Uint8Array | Int32Array>(old: Kind, make: new (length: number) => Kind): Kind {
  const fresh = new make(2 * old.length);
  fresh.set(old);
  return fresh;
}

/** The move that leads from one stand to the next. */
function moveBetween(maze: Maze, from: Stand, to: Stand): Move {
  const { out, items } = placeAt(maze, from.room);
  const move = out.find((way) => way.to === to.room && isOpen(way, from.bag));
  return move ?? (items.find((item) => holds(to.bag, item) && !holds(from.bag, item)) as number);
}

/**
 * The fewest moves from the start to a stand that is `wanted`, which is asked once about each stand in the
 * `watched` rooms that a play can come to. The takes of `always` items are left unsaid.
 */
export function searchStands(
  maze: Maze,
  work: Work,
  greed: Greed,
  watched: Iterable<number>,
  wanted: (room: number, bag: Bag) => boolean,
  limit?: Limit,
): Move[] | undefined {
  const { flat } = maze;
  const size = maze.places.length;
  const urges = maze.items.map(greed);
  const isWatched = new Uint8Array(size);
  for (const room of watched) isWatched[room] = 1;

  // A stand is one number: its bag's row, which is a multiple of `size`, plus its room.
  const bags: Bag[] = [];
  const floors: ReturnType<Estimate>[] = [];
  const rows = new Map<Bag, number>();
  const standOf = (cell: number) => ({ room: cell % size, bag: bags[Math.floor(cell / size)] as Bag });
  let seen = new Uint8Array(size * 16);
  /** Pairs of a stand and the index of the one before. */
  let queue = new Int32Array(4096);
  let end = 0;

  const rowOf = (bag: Bag) => {
    let row = rows.get(bag);
    spend(work, 16 + bag.length);
    if (row !== undefined) return row;
    // Charging for the row keeps the memory within the budget too.
    spend(work, 40 + size / 2);
    rows.set(bag, (row = (bags.push(bag) - 1) * size));
    if (limit) floors.push(limit.estimate(bag));
    if (row + size > seen.length) seen = longer(seen, Uint8Array);
    return row;
  };
  /** Queues a stand that has not been seen. True if it is the one wanted. */
  const reach = (room: number, row: number, carried: Bag, before: number) => {
    let bag = carried;
    let cell = row + room;
    seen[cell] = 1;
    if (flat.stocked[room] === 1) {
      const { items } = placeAt(maze, room);
      for (const item of items) if (urges[item] === 'always' && !holds(bag, item)) bag = adding(bag, item);
      work.left -= items.length;
    }
    if (bag !== carried) {
      cell = rowOf(bag) + room;
      if (seen[cell] === 1) return false;
      seen[cell] = 1;
    }
    if (end === queue.length) queue = longer(queue, Int32Array);
    queue[end++] = cell;
    queue[end++] = before;
    return isWatched[room] === 1 && wanted(room, bag);
  };

  const takesByChoice = urges.includes('maybe');
  let found = reach(maze.start.room, rowOf(maze.start.bag), maze.start.bag, -1);
  for (let at = 0, moves = 0, ringEnd = end; at < end && !found; at += 2) {
    if (at === ringEnd) [moves, ringEnd] = [moves + 1, end];
    const number = ((queue[at] as number) / size) | 0;
    const row = number * size;
    const room = (queue[at] as number) - row;
    if (limit && moves + (floors[number]?.(room) ?? 0) > limit.moves) continue;
    const bag = bags[number] as Bag;
    const last = endOfWays(flat, room, bag);
    let way = flat.first[room] as number;
    spend(work, 8 + last - way);
    // Where there is no way on, nothing that is taken could be used.
    if (takesByChoice && way < last && flat.stocked[room] === 1) {
      for (const item of placeAt(maze, room).items) {
        if (found || urges[item] !== 'maybe' || holds(bag, item)) continue;
        const fuller = adding(bag, item);
        const next = rowOf(fuller);
        found = seen[next + room] === 0 && reach(room, next, fuller, at);
      }
    }
    for (; way < last && !found; way++) {
      const next = flat.to[way] as number;
      if (seen[row + next] === 0 && opens(flat, way, bag)) found = reach(next, row, bag, at);
    }
  }
  if (!found) return undefined;

  const stands: Stand[] = [];
  for (let at = end - 2; at >= 0; at = queue[at + 1] as number) stands.push(standOf(queue[at] as number));
  return stands
    .slice(1)
    .map((from, index) => moveBetween(maze, from, stands[index] as Stand))
    .reverse();
}
