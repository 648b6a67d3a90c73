// Where a player can get to with a given bag.
import { adding, holds, type Bag } from './bag';
import { isOpen, placeAt, winsAt, type Maze, type Stand, type Way } from './maze';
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

/** The exits of a room, or none if being there with this bag ends the game. */
export function waysOn(maze: Maze, room: number, bag: Bag): readonly Way[] {
  const place = placeAt(maze, room);
  return winsAt(place, bag) ? NO_WAYS : place.out;
}

/** The zones in reach of some rooms, by Tarjan's method. Locks open to `keys`; a room that wins with `bag` leads nowhere. */
export function zonesFrom(maze: Maze, work: Work, starts: Iterable<number>, bag: Bag, keys = bag): Zones {
  const size = maze.places.length;
  const zoneOf = new Int32Array(size).fill(-1);
  const [order, low, tried] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const zones: number[][] = [];
  const waiting: number[] = [];
  let [count, steps] = [0, 100 + size / 4];
  for (const start of starts) {
    const trail = order[start] === 0 ? [start] : [];
    while (trail.length > 0) {
      const room = trail[trail.length - 1] as number;
      const ways = waysOn(maze, room, bag);
      if (order[room] === 0) {
        order[room] = low[room] = ++count;
        waiting.push(room);
        steps += ROOM + 2 * ways.length;
      }
      let at = tried[room] as number;
      for (; at < ways.length; at++) {
        const way = ways[at] as Way;
        if (!isOpen(way, keys)) continue;
        if (order[way.to] === 0) break;
        if (zoneOf[way.to] === -1) low[room] = Math.min(low[room] as number, low[way.to] as number);
      }
      tried[room] = at;
      if (at < ways.length) {
        trail.push((ways[at] as Way).to);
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
    for (const member of zone) zoneOf[member] = index;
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

/** Floods outward, collecting items from the rooms that `counts` allows. What it misses is surely out of reach. */
export function flood(maze: Maze, work: Work, from: Stand, counts?: (room: number) => boolean): Flood {
  const seen = new Uint8Array(maze.places.length);
  const rooms: number[] = [];
  const barred = new Map<number, number[]>();
  const enter = (room: number) => {
    if (seen[room] === 0) rooms.push(room);
    seen[room] = 1;
  };
  let { bag } = from;
  let steps = 50 + seen.length / 8;
  enter(from.room);
  for (const room of rooms) {
    const { items, out } = placeAt(maze, room);
    steps += ROOM + out.length + items.length;
    for (const item of items) {
      if (holds(bag, item) || counts?.(room) === false) continue;
      bag = adding(bag, item);
      steps += 10 + bag.length / 8;
      barred.get(item)?.forEach(enter);
    }
    for (const way of waysOn(maze, room, from.bag)) {
      if (isOpen(way, bag)) enter(way.to);
      else if (!barred.get(way.key)?.push(way.to)) barred.set(way.key, [way.to]);
    }
  }
  spend(work, steps);
  return { rooms, bag, mayWin: rooms.some((room) => winsAt(placeAt(maze, room), bag)) };
}

/** Marks the rooms from which this one can be reached with a bag, stopping at those that are marked already. */
export function markLeadingTo(maze: Maze, work: Work, room: number, bag: Bag, marks: Uint8Array): void {
  const queue = [room];
  marks[room] = 1;
  for (const each of queue) {
    const { into } = placeAt(maze, each);
    spend(work, ROOM + into.length);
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
  const seenIn = new Int32Array(maze.places.length);
  const arrivals = new Array<Way>(maze.places.length);
  let search = 0;
  return ({ room: start, bag }, wanted, ending = maze.start.bag) => {
    seenIn[start] = ++search;
    const queue = [start];
    for (const room of queue) {
      if (wanted(room)) {
        const path: Way[] = [];
        for (let at = room; at !== start; at = (arrivals[at] as Way).from) path.push(arrivals[at] as Way);
        spend(work, 20 + 4 * path.length);
        return path.reverse();
      }
      const ways = waysOn(maze, room, ending);
      spend(work, ROOM + ways.length);
      for (const way of ways) {
        if (seenIn[way.to] === search || !isOpen(way, bag)) continue;
        seenIn[way.to] = search;
        arrivals[way.to] = way;
        queue.push(way.to);
      }
    }
    return undefined;
  };
}
