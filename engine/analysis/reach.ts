// Where a player can get to with a given bag.
import { adding, holds, type Bag } from './bag';
import { endOfWays, isOpen, opens, placeAt, winsAt, type Maze, type Stand, type Way } from './maze';
import { spend, type Work } from './work';

/** The steps charged for handling a room, besides one for each of its exits. */
const ROOM = 6;

/** The rooms in reach, in zones: groups within which one can come and go freely. */
export interface Zones {
  /** Each comes before all that it leads to. */
  readonly zones: readonly (readonly number[])[];
  /** Each room's index in `zones`, or -1 if it is out of reach. */
  readonly zoneOf: Int32Array;
}

const NO_WAYS: readonly Way[] = [];
const NO_ITEMS: readonly number[] = [];

/** The exits of a room, or none if being there with this bag ends the game. */
export function waysOn(maze: Maze, room: number, bag: Bag): readonly Way[] {
  const place = placeAt(maze, room);
  return winsAt(place, bag) ? NO_WAYS : place.out;
}

/** The zones in reach of some rooms, by Tarjan's method. Locks open to `keys`; a room that wins with `bag` leads nowhere. */
export function zonesFrom(maze: Maze, work: Work, starts: Iterable<number>, bag: Bag, keys = bag): Zones {
  const { flat } = maze;
  const size = maze.places.length;
  const zoneOf = new Int32Array(size).fill(-1);
  const [order, low, tried] = flat.scratch;
  const zones: number[][] = [];
  const waiting: number[] = [];
  let [count, steps] = [0, 100 + size / 4];
  for (const start of starts) {
    const trail = order[start] === 0 ? [start] : [];
    while (trail.length > 0) {
      const room = trail[trail.length - 1] as number;
      const end = endOfWays(flat, room, bag);
      if (order[room] === 0) {
        order[room] = low[room] = ++count;
        const first = (tried[room] = flat.first[room] as number);
        waiting.push(room);
        steps += ROOM + 2 * (end - first);
      }
      let at = tried[room] as number;
      for (; at < end; at++) {
        const next = flat.to[at] as number;
        if (!opens(flat, at, keys)) continue;
        if (order[next] === 0) break;
        if (zoneOf[next] === -1) low[room] = Math.min(low[room] as number, low[next] as number);
      }
      tried[room] = at;
      if (at < end) {
        trail.push(flat.to[at] as number);
        continue;
      }
      trail.pop();
      if (low[room] !== order[room]) continue;
      const zone = waiting.splice(waiting.lastIndexOf(room));
      for (const member of zone) zoneOf[member] = 0;
      zones.push(zone);
      steps += 2 * ROOM;
    }
  }
  zones.reverse().forEach((zone, index) => {
    for (const member of zone) {
      zoneOf[member] = index;
      order[member] = 0;
    }
  });
  spend(work, steps);
  return { zones, zoneOf };
}

/** More than any play can do: every room and item that could be had if there were always a way back. */
export interface Flood {
  readonly rooms: readonly number[];
  readonly bag: Bag;
  readonly mayWin: boolean;
}

/** Floods outward, collecting the items that `counts` allows. What it misses is surely out of reach. */
export function flood(
  maze: Maze,
  work: Work,
  from: Stand,
  counts?: (room: number, item: number) => boolean,
): Flood {
  const { flat } = maze;
  const seen = new Uint8Array(maze.places.length);
  const rooms: number[] = [];
  const barred = new Map<number | undefined, number[]>();
  const enter = (room: number) => {
    if (seen[room] === 0) rooms.push(room);
    seen[room] = 1;
  };
  let { bag } = from;
  let steps = 50 + seen.length / 8 + maze.goals.length;
  enter(from.room);
  for (const room of rooms) {
    const items = flat.stocked[room] === 1 ? placeAt(maze, room).items : NO_ITEMS;
    const [start, end] = [flat.first[room] as number, endOfWays(flat, room, from.bag)];
    steps += ROOM + end - start + items.length;
    for (const item of items) {
      if (holds(bag, item) || counts?.(room, item) === false) continue;
      bag = adding(bag, item);
      steps += 10 + bag.length / 8;
      barred.get(item)?.forEach(enter);
    }
    for (let at = start; at < end; at++) {
      const next = flat.to[at] as number;
      if (opens(flat, at, bag)) enter(next);
      else if (!barred.get(flat.key[at])?.push(next)) barred.set(flat.key[at], [next]);
    }
  }
  spend(work, steps);
  return {
    rooms,
    bag,
    mayWin: maze.goals.some((room) => seen[room] === 1 && winsAt(placeAt(maze, room), bag)),
  };
}

/** Marks the rooms from which this one can be reached with a bag, stopping at those that are marked already. */
export function markLeadingTo(maze: Maze, work: Work, room: number, bag: Bag, marks: Uint8Array): void {
  const queue = [room];
  marks[room] = 1;
  for (const each of queue) {
    const { into } = placeAt(maze, each);
    spend(work, 3 * (ROOM + into.length));
    for (const way of into) {
      if (marks[way.from] === 1 || !isOpen(way, bag)) continue;
      marks[way.from] = 1;
      queue.push(way.from);
    }
  }
}

/** The shortest way to the nearest room that is `wanted`. It passes through no room that wins with `ending`. */
export type PathFinder = (from: Stand, wanted: (room: number) => boolean, ending?: Bag) => Way[] | undefined;

/** Makes a path finder, whose many short searches share their memory. */
export function pathFinder(maze: Maze, work: Work): PathFinder {
  const { flat } = maze;
  const size = maze.places.length;
  const [seenIn, arrivals, queue] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  let search = 0;
  return ({ room: start, bag }, wanted, ending = maze.start.bag) => {
    seenIn[start] = ++search;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      let room = queue[head] as number;
      if (wanted(room)) {
        const path: Way[] = [];
        for (; room !== start; room = (path.at(-1) as Way).from)
          path.push(flat.ways[arrivals[room] as number] as Way);
        spend(work, 20 + 20 * path.length);
        return path.reverse();
      }
      const end = endOfWays(flat, room, ending);
      spend(work, ROOM + end - (flat.first[room] as number));
      for (let at = flat.first[room] as number; at < end; at++) {
        const next = flat.to[at] as number;
        if (seenIn[next] === search || !opens(flat, at, bag)) continue;
        seenIn[next] = search;
        arrivals[next] = at;
        queue[tail++] = next;
      }
    }
    return undefined;
  };
}
