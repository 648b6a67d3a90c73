// The search for worlds of any size: gather what can be had without an irreversible step, and branch only on those.
import { spend, type StepBudget } from '../../base/step-budget';
import { holds, withItem } from './item-set';
import {
  isOpen,
  itemAt,
  nodeAt,
  TAKE_ALL,
  winsAt,
  type PuzzleGraph,
  type SearchState,
  type TakePolicy,
} from './puzzle-graph';
import { componentsFrom, edgesFrom, flood, type Components } from './reach';

export interface Take {
  readonly room: number;
  readonly item: number;
}

/** A state, and how it was come by. */
export interface PlanStep extends SearchState {
  readonly after?: PlanStep;
  /** What was new in one component: every copy, though one of each is enough. */
  readonly takes: readonly Take[];
}

/**
 * The steps worth going for next. A component that lies beyond another with something to take is left for later,
 * since going there by way of the other loses nothing.
 */
function nextSteps(
  graph: PuzzleGraph,
  budget: StepBudget,
  step: PlanStep,
  { components, componentOf }: Components,
  policy: TakePolicy,
): PlanStep[] {
  const steps: PlanStep[] = [];
  const later = new Uint8Array(components.length);
  const offer = (room: number, takes: readonly Take[]) => {
    spend(budget, takes.length * (30 + step.inventory.length));
    steps.push({
      room,
      inventory: takes.reduce((inventory, { item }) => withItem(inventory, item), step.inventory),
      after: step,
      takes,
    });
  };
  for (const [index, component] of components.entries()) {
    if (later[index] === 0) {
      const takes = { always: [] as Take[], maybe: [] as Take[], never: [] as Take[] };
      let first = Infinity;
      for (const room of component) {
        first = Math.min(first, room);
        if (graph.flat.hasItems[room] === 0) continue;
        const node = nodeAt(graph, room);
        if (winsAt(node, step.inventory)) continue;
        for (const item of node.items)
          if (!holds(step.inventory, item)) takes[policy(itemAt(graph, item))].push({ room, item });
        budget.left -= 10 + 4 * node.items.length;
      }
      if (takes.always.length === 0) {
        for (const take of takes.maybe) offer(take.room, [take]);
        continue;
      }
      offer(first, takes.always);
      if (index === 0) break;
    }
    spend(budget, 20 * component.length);
    for (const room of component) {
      for (const edge of edgesFrom(graph, room, step.inventory))
        if (isOpen(edge, step.inventory)) later[componentOf[edge.to] as number] = 1;
    }
  }
  return steps;
}

/**
 * Every step that matters, depth first, with the components then in reach. Whatever room some play can enter with
 * some inventory is in reach of one of them, with at least that inventory's `always` items. Where the search has had to
 * choose, a step that is not `promising` is dropped.
 */
export function* planSteps(
  graph: PuzzleGraph,
  budget: StepBudget,
  from: SearchState,
  policy: TakePolicy,
  promising: (state: SearchState) => boolean,
): Generator<Components & { step: PlanStep }> {
  const seen = new Set<string>();
  const stack = [{ step: { ...from, takes: [] } as PlanStep, chosen: true }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { step, chosen } = top;
    if (chosen && !promising(step)) continue;
    const reach = componentsFrom(graph, budget, [step.room], step.inventory);
    yield { ...reach, step };
    const steps = nextSteps(graph, budget, step, reach, policy);
    for (const next of steps.reverse()) {
      const key = `${next.room};${next.inventory}`;
      if (!seen.has(key)) stack.push({ step: next, chosen: steps.length > 1 });
      seen.add(key);
    }
  }
}

/** A step, and a room that is in reach after it. */
export interface Plan {
  readonly step: PlanStep;
  readonly end: number;
}

/** A plan that wins from a state, if any play does. */
export function planWin(graph: PuzzleGraph, budget: StepBudget, from: SearchState): Plan | undefined {
  const { goals } = graph;
  for (const { step, componentOf } of planSteps(
    graph,
    budget,
    from,
    TAKE_ALL,
    (state) => flood(graph, budget, state).mayWin,
  )) {
    spend(budget, goals.length);
    const end = goals.find((room) => componentOf[room] !== -1 && winsAt(nodeAt(graph, room), step.inventory));
    if (end !== undefined) return { step, end };
  }
  return undefined;
}
