import { UNDECIDED, within, type StepBudget, type Undecided } from '../../base/step-budget';
import { searchStates } from './breadth-first';
import { planSteps } from './plan';
import { TAKE_KEYS, type PuzzleGraph, type SearchState } from './puzzle-graph';
import { flood } from './reach';

/** The rooms that no play enters. Either search may have these many steps. */
export function findUnreachable(graph: PuzzleGraph, steps: number): number[] | Undecided {
  const entered = new Uint8Array(graph.nodes.length);
  // The search is over as soon as all that a flood covers has been entered.
  let left = flood(graph, { left: Infinity }, graph.start).rooms.length;
  const enter = (room: number) => {
    left -= 1 - (entered[room] ?? 1);
    entered[room] = 1;
    return left === 0;
  };
  const byPlanning = (budget: StepBudget) => {
    const promising = (state: SearchState) =>
      flood(graph, budget, state).rooms.some((room) => entered[room] === 0);
    for (const { components } of planSteps(graph, budget, graph.start, TAKE_KEYS, promising)) {
      if (components.some((component) => component.some(enter))) return;
    }
  };
  const plainly = (budget: StepBudget) => searchStates(graph, budget, TAKE_KEYS, graph.nodes.keys(), enter);
  if (within(steps, byPlanning) === UNDECIDED && within(steps, plainly) === UNDECIDED) return UNDECIDED;
  return [...entered.keys()].filter((room) => entered[room] === 0);
}
