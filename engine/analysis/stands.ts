// The plain search: every room with every bag, nearest first. Exact, but it doubles with each key.
import { adding, holds, type Bag } from './bag';
import { isOpen, placeAt, winsAt, type Greed, type Maze, type Move } from './maze';
import { spend, type Work } from './work';

function longer<Kind extends Uint8Array | Int32Array>(old: Kind, make: new (length: number) => Kind): Kind {
  const fresh = new make(2 * old.length);
  fresh.set(old);
  return fresh;
}

/**
 * The fewest moves from the start to a stand that is `wanted`, which is asked once about each stand that a play
 * can come to. The takes of `always` items are left unsaid.
 */
export function searchStands(
  maze: Maze,
  work: Work,
  greed: Greed,
  wanted: (room: number, bag: Bag) => boolean,
): Move[] | undefined {
  const size = maze.places.length;
  const urges = maze.items.map(greed);
  const [always, maybe] = (['always', 'maybe'] as const).map((urge) =>
    maze.places.map(({ items }) => items.filter((item) => urges[item] === urge)),
  ) as [number[][], number[][]];

  const bags: Bag[] = [];
  const bagNumbers = new Map<Bag, number>();
  /** For each bag, a row with a flag for each room. */
  let seen = new Uint8Array(size * 16);
  /** For each stand: its room, its bag's number, the stand before, and the exit's index or else ~item. */
  let queue = new Int32Array(4096);
  let end = 0;

  const numberOf = (bag: Bag) => {
    let number = bagNumbers.get(bag);
    work.left -= 12 + bag.length;
    if (number !== undefined) return number;
    // Charging for the row keeps the memory within the budget too.
    spend(work, 40 + size / 2);
    bagNumbers.set(bag, (number = bags.push(bag) - 1));
    if (bags.length * size > seen.length) seen = longer(seen, Uint8Array);
    return number;
  };
  /** Queues a stand unless it was seen. True if it is the one wanted. */
  const reach = (room: number, carried: number, before: number, move: number) => {
    if (seen[carried * size + room] === 1) return false;
    seen[carried * size + room] = 1;
    let [number, bag] = [carried, bags[carried] as Bag];
    for (const item of always[room] as number[]) if (!holds(bag, item)) bag = adding(bag, item);
    work.left -= (always[room] as number[]).length;
    if (bag !== bags[carried]) {
      number = numberOf(bag);
      if (seen[number * size + room] === 1) return false;
      seen[number * size + room] = 1;
    }
    if (end === queue.length) queue = longer(queue, Int32Array);
    queue[end++] = room;
    queue[end++] = number;
    queue[end++] = before;
    queue[end++] = move;
    return wanted(room, bag);
  };

  let found = reach(maze.start.room, numberOf(maze.start.bag), -1, 0);
  for (let at = 0; at < end && !found; at += 4) {
    const room = queue[at] as number;
    const number = queue[at + 1] as number;
    const bag = bags[number] as Bag;
    const place = placeAt(maze, room);
    spend(work, 10 + place.out.length + (maybe[room] as number[]).length);
    if (winsAt(place, bag)) continue;
    for (let index = 0; index < place.out.length && !found; index++) {
      const way = place.out[index];
      if (way && isOpen(way, bag)) found = reach(way.to, number, at, index);
    }
    for (const item of maybe[room] as number[]) {
      if (!found && !holds(bag, item)) found = reach(room, numberOf(adding(bag, item)), at, ~item);
    }
  }
  if (!found) return undefined;

  const moves: Move[] = [];
  for (let at = end - 4; at > 0; at = queue[at + 2] as number) {
    const move = queue[at + 3] as number;
    moves.push(placeAt(maze, queue[queue[at + 2] as number] as number).out[move] ?? ~move);
  }
  return moves.reverse();
}
