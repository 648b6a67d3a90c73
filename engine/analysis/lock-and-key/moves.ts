// From a plan, which says what to fetch, to the moves that fetch no more than is needed.
import { spend, type StepBudget } from '../../base/step-budget';
import { holds, withItem, type ItemSet } from './item-set';
import type { Plan, PlanStep, Take } from './plan';
import { nodeAt, winsAt, type Edge, type Move, type PuzzleGraph, type SearchState } from './puzzle-graph';
import { pathFinder, type PathFinder } from './reach';

/** The state after a move. */
export function stateAfter({ room, inventory }: SearchState, move: Move): SearchState {
  return typeof move === 'number'
    ? { room, inventory: withItem(inventory, move) }
    : { room: move.to, inventory };
}

/** A path that the search has shown to exist. */
export function existing(path: Edge[] | undefined): Edge[] {
  if (!path) throw new Error('The analysis planned a way that is not there.');
  return path;
}

/** The plan's takes in the order of a walk that always goes to the nearest next, each with the state after it. */
function stopsOf(
  graph: PuzzleGraph,
  budget: StepBudget,
  last: PlanStep,
  find: PathFinder,
): (Take & SearchState)[] {
  const steps: PlanStep[] = [];
  for (let step: PlanStep | undefined = last; step; step = step.after) steps.push(step);
  let state: SearchState = steps.pop() ?? last;
  const stops = [{ ...state, item: -1 }];
  for (const { takes } of steps.reverse()) {
    const lying = new Map<number, number[]>();
    for (const { room, item } of takes) if (!lying.get(room)?.push(item)) lying.set(room, [item]);
    const fresh = (room: number) =>
      graph.flat.hasItems[room] === 1
        ? lying.get(room)?.find((item) => !holds(state.inventory, item))
        : undefined;
    for (let left = new Set(takes.map(({ item }) => item)).size; left > 0; left--) {
      const room = existing(find(state, (each) => fresh(each) !== undefined)).at(-1)?.to ?? state.room;
      const item = fresh(room) ?? -1;
      spend(budget, state.inventory.length + (lying.get(room)?.length ?? 0));
      state = { room, inventory: withItem(state.inventory, item) };
      stops.push({ ...state, item });
    }
  }
  return stops;
}

/** The exits to go through to carry out a plan, leaving out the detours that its end can do without. */
export function edgesFor(
  graph: PuzzleGraph,
  budget: StepBudget,
  { step, end }: Plan,
  wanted: readonly number[],
): Edge[] {
  const find = pathFinder(graph, budget);
  const stops = stopsOf(graph, budget, step, find);
  const needed = new Set(wanted);
  const legs: Edge[][] = [];
  let target = end;
  const isTarget = (room: number) => room === target;
  for (let index = stops.length - 1; index >= 0; index--) {
    const [before, stop] = [stops[index - 1], stops[index] as Take & SearchState];
    if (before && !needed.has(stop.item) && find(before, isTarget)) continue;
    const leg = existing(find(stop, isTarget));
    for (const { key } of leg) needed.add(key);
    legs.push(leg);
    target = stop.room;
  }
  return legs.reverse().flat();
}

/** The exits with a take for each key that they need, and each `wanted` item, where it is first met. Stops at a win. */
export function withTakes(
  graph: PuzzleGraph,
  from: SearchState,
  edges: readonly Edge[],
  wanted: readonly number[],
): Move[] {
  const needed = new Set([...wanted, ...edges.map(({ key }) => key)]);
  const moves: Move[] = [];
  let inventory: ItemSet = from.inventory;
  for (const edge of [undefined, ...edges]) {
    if (edge) moves.push(edge);
    const node = nodeAt(graph, edge?.to ?? from.room);
    if (winsAt(node, inventory)) break;
    let lacking: Set<number> | undefined;
    for (const item of node.items) {
      if (!needed.has(item) || holds(inventory, item)) continue;
      lacking ??= new Set(node.goal.filter((each) => !holds(inventory, each)));
      inventory = withItem(inventory, item);
      moves.push(item);
      if (lacking.delete(item) && lacking.size === 0) return moves;
    }
  }
  return moves;
}

/** The moves that carry out a plan to win. */
export function winningMoves(graph: PuzzleGraph, budget: StepBudget, from: SearchState, plan: Plan): Move[] {
  const wanted = nodeAt(graph, plan.end).goal;
  return withTakes(graph, from, edgesFor(graph, budget, plan, wanted), wanted);
}
