// A lower bound on the moves left to a win, which spares the search for the shortest route most of its states.
import { spend, type StepBudget } from '../../base/step-budget';
import { holds, type ItemSet } from './item-set';
import { itemAt, nodeAt, type PuzzleGraph } from './puzzle-graph';
import { flood } from './reach';

/** The table of required items doubles with each one. */
const MOST_REQUIRED = 13;
/** With more items than this, so few required items say too little to be worth working out. */
const MOST_ITEMS = 24;
const NEVER = 1e7;

/** For an inventory, the function that gives each room's lower bound. */
export type Estimate = (inventory: ItemSet) => (room: number) => number;

/** The moves from each room to the nearest of these, with every lock open. */
function distancesTo(graph: PuzzleGraph, budget: StepBudget, rooms: readonly number[]): Int32Array {
  const moves = new Int32Array(graph.nodes.length).fill(NEVER);
  for (const room of rooms) moves[room] = 0;
  const queue = [...rooms];
  for (const room of queue) {
    for (const { from } of nodeAt(graph, room).into) {
      if (moves[from] !== NEVER) continue;
      moves[from] = (moves[room] as number) + 1;
      queue.push(from);
    }
  }
  spend(budget, 6 * (moves.length + graph.flat.to.length));
  return moves;
}

const lowestOf = (set: number) => 31 - Math.clz32(set & -set);

/** By Held and Karp: at `left * count + from`, the moves from one required item through the set `left` of others to a goal. */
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
export function estimateFor(graph: PuzzleGraph, budget: StepBudget): Estimate | undefined {
  if (graph.items.length > MOST_ITEMS) return undefined;
  const required = [...graph.items.keys()]
    .filter((item) => !flood(graph, budget, graph.start, (_room, other) => other !== item).mayWin)
    .slice(0, MOST_REQUIRED);
  const count = required.length;
  const toRequired = required.map((item) => distancesTo(graph, budget, itemAt(graph, item).lies));
  const toGoal = distancesTo(graph, budget, graph.goals);
  const fromRequired = (moves: Int32Array) =>
    required.map((item) =>
      itemAt(graph, item).lies.reduce((least, room) => Math.min(least, moves[room] as number), NEVER),
    );
  const between = Int32Array.from(toRequired.flatMap(fromRequired));

  spend(budget, ((count * count) << count) >> 2);
  const tours = toursOf(between, fromRequired(toGoal));

  return (inventory) => {
    const left = required.reduce(
      (set, item, index) => (holds(inventory, item) ? set : set | (1 << index)),
      0,
    );
    return (room) => {
      let least = left === 0 ? (toGoal[room] as number) : NEVER;
      for (let next = 0; next < count; next++) {
        if ((left & (1 << next)) === 0) continue;
        const rest = tours[(left ^ (1 << next)) * count + next] as number;
        least = Math.min(least, ((toRequired[next] as Int32Array)[room] as number) + rest);
      }
      budget.left -= 4 + count;
      return least;
    };
  };
}
