// From a plan, which says what to fetch, to the moves that fetch no more than is needed.
import { adding, holds, type Bag } from './bag';
import type { Haul, Plan, Take } from './gather';
import { placeAt, winsAt, type Maze, type Move, type Stand, type Way } from './maze';
import { pathFinder, type PathFinder } from './reach';
import { spend, type Work } from './work';

/** The stand after a move. */
export function standAfter({ room, bag }: Stand, move: Move): Stand {
  return typeof move === 'number' ? { room, bag: adding(bag, move) } : { room: move.to, bag };
}

/** A path that the search has shown to exist. */
export function sure(path: Way[] | undefined): Way[] {
  if (!path) throw new Error('The analysis planned a way that is not there.');
  return path;
}

/** The plan's takes in the order of a walk that always goes to the nearest next, each with the stand after it. */
function stopsOf(maze: Maze, work: Work, last: Haul, find: PathFinder): (Take & Stand)[] {
  const hauls: Haul[] = [];
  for (let haul: Haul | undefined = last; haul; haul = haul.after) hauls.push(haul);
  let stand: Stand = hauls.pop() ?? last;
  const stops = [{ ...stand, item: -1 }];
  for (const { takes } of hauls.reverse()) {
    const lying = new Map<number, number[]>();
    for (const { room, item } of takes) if (!lying.get(room)?.push(item)) lying.set(room, [item]);
    const fresh = (room: number) =>
      maze.flat.stocked[room] === 1 ? lying.get(room)?.find((item) => !holds(stand.bag, item)) : undefined;
    for (let left = new Set(takes.map(({ item }) => item)).size; left > 0; left--) {
      const room = sure(find(stand, (each) => fresh(each) !== undefined)).at(-1)?.to ?? stand.room;
      const item = fresh(room) ?? -1;
      spend(work, stand.bag.length + (lying.get(room)?.length ?? 0));
      stand = { room, bag: adding(stand.bag, item) };
      stops.push({ ...stand, item });
    }
  }
  return stops;
}

/** The exits to go through to carry out a plan, leaving out the errands that its end can do without. */
export function waysFor(maze: Maze, work: Work, { haul, end }: Plan, wanted: readonly number[]): Way[] {
  const find = pathFinder(maze, work);
  const stops = stopsOf(maze, work, haul, find);
  const needed = new Set(wanted);
  const legs: Way[][] = [];
  let target = end;
  const isTarget = (room: number) => room === target;
  for (let index = stops.length - 1; index >= 0; index--) {
    const [before, stop] = [stops[index - 1], stops[index] as Take & Stand];
    if (before && !needed.has(stop.item) && find(before, isTarget)) continue;
    const leg = sure(find(stop, isTarget));
    for (const { key } of leg) needed.add(key);
    legs.push(leg);
    target = stop.room;
  }
  return legs.reverse().flat();
}

/** The exits with a take for each key that they need, and each `wanted` item, where it is first met. Stops at a win. */
export function withTakes(maze: Maze, from: Stand, ways: readonly Way[], wanted: readonly number[]): Move[] {
  const needed = new Set([...wanted, ...ways.map(({ key }) => key)]);
  const moves: Move[] = [];
  let bag: Bag = from.bag;
  for (const way of [undefined, ...ways]) {
    if (way) moves.push(way);
    const place = placeAt(maze, way?.to ?? from.room);
    for (const item of place.items) {
      if (!needed.has(item) || holds(bag, item) || winsAt(place, bag)) continue;
      bag = adding(bag, item);
      moves.push(item);
    }
    if (winsAt(place, bag)) break;
  }
  return moves;
}

/** The moves that carry out a plan to win. */
export function winningMoves(maze: Maze, work: Work, from: Stand, plan: Plan): Move[] {
  const wanted = placeAt(maze, plan.end).goal;
  return withTakes(maze, from, waysFor(maze, work, plan, wanted), wanted);
}
