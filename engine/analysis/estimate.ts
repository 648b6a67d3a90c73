// A floor under the moves left to a win, which spares the search for the shortest route most of its stands.
import { holds, type Bag } from './bag';
import { itemAt, placeAt, type Maze } from './maze';
import { flood } from './reach';
import { spend, type Work } from './work';

/** The table of errands doubles with each one. */
const MOST_ERRANDS = 13;
/** With more items than this, so few errands say too little to be worth working out. */
const MOST_ITEMS = 24;
const NEVER = 1e7;

/** For a bag, the function that gives each room's floor. */
export type Estimate = (bag: Bag) => (room: number) => number;

/** The moves from each room to the nearest of these, with every lock open. */
function distancesTo(maze: Maze, work: Work, rooms: readonly number[]): Int32Array {
  const moves = new Int32Array(maze.places.length).fill(NEVER);
  for (const room of rooms) moves[room] = 0;
  const queue = [...rooms];
  for (const room of queue) {
    for (const { from } of placeAt(maze, room).into) {
      if (moves[from] !== NEVER) continue;
      moves[from] = (moves[room] as number) + 1;
      queue.push(from);
    }
  }
  spend(work, 6 * (moves.length + maze.flat.to.length));
  return moves;
}

const lowestOf = (set: number) => 31 - Math.clz32(set & -set);

/** By Held and Karp: at `left * count + from`, the moves from one errand through the set `left` of others to a goal. */
function toursOf(between: Int32Array, toGoal: readonly number[]): Int32Array {
  const count = toGoal.length;
  const all = (1 << count) - 1;
  const tours = new Int32Array(count << count).fill(NEVER);
  tours.set(toGoal);
  for (let left = 1; left < all; left++) {
    for (let nexts = left; nexts !== 0; nexts &= nexts - 1) {
      const next = lowestOf(nexts);
      const rest = tours[(left ^ (1 << next)) * count + next] as number;
      for (let froms = all ^ left; froms !== 0; froms &= froms - 1) {
        const from = lowestOf(froms);
        const moves = (between[next * count + from] as number) + rest;
        if (moves < (tours[left * count + from] as number)) tours[left * count + from] = moves;
      }
    }
  }
  return tours;
}

/** The shortest tour, with every lock open, of the items that no win can do without and then to a goal. */
export function estimateFor(maze: Maze, work: Work): Estimate | undefined {
  if (maze.items.length > MOST_ITEMS) return undefined;
  const errands = [...maze.items.keys()]
    .filter((item) => !flood(maze, work, maze.start, (_room, other) => other !== item).mayWin)
    .slice(0, MOST_ERRANDS);
  const count = errands.length;
  const toErrand = errands.map((item) => distancesTo(maze, work, itemAt(maze, item).lies));
  const toGoal = distancesTo(maze, work, maze.goals);
  const fromErrands = (moves: Int32Array) =>
    errands.map((item) =>
      itemAt(maze, item).lies.reduce((least, room) => Math.min(least, moves[room] as number), NEVER),
    );
  const between = Int32Array.from(toErrand.flatMap(fromErrands));

  spend(work, ((count * count) << count) >> 2);
  const tours = toursOf(between, fromErrands(toGoal));

  return (bag) => {
    const left = errands.reduce((set, item, index) => (holds(bag, item) ? set : set | (1 << index)), 0);
    return (room) => {
      let least = left === 0 ? (toGoal[room] as number) : NEVER;
      for (let next = 0; next < count; next++) {
        if ((left & (1 << next)) === 0) continue;
        const rest = tours[(left ^ (1 << next)) * count + next] as number;
        least = Math.min(least, ((toErrand[next] as Int32Array)[room] as number) + rest);
      }
      work.left -= 4 + count;
      return least;
    };
  };
}
