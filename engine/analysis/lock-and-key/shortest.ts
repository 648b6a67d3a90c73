import type { StepBudget } from '../../base/step-budget';
import { searchStates, type Limit } from './breadth-first';
import { estimateFor } from './estimate';
import { nodeAt, TAKE_ALL, winsAt, type Move, type PuzzleGraph } from './puzzle-graph';

/** How many moves over the estimate each search allows, before one that allows any number. */
const SLACKS = [0, 4, 16];

/** The exits of a win with the fewest moves, if there is a win. */
export function findShortest(graph: PuzzleGraph, budget: StepBudget): Move[] | undefined {
  const search = (limit?: Limit) =>
    searchStates(
      graph,
      budget,
      TAKE_ALL,
      graph.goals,
      (room, inventory) => winsAt(nodeAt(graph, room), inventory),
      limit,
    );
  const estimate = estimateFor(graph, budget);
  if (!estimate) return search();
  const lowerBound = estimate(graph.start.inventory)(graph.start.room);
  for (const slack of SLACKS) {
    const moves = search({ estimate, moves: lowerBound + slack });
    if (moves) return moves;
  }
  return search();
}
