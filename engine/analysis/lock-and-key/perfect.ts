// A perfect game enters every room and then wins. It must not win too soon, so when to take a goal's item is a choice.
import { spend, type StepBudget } from '../../base/step-budget';
import { holds, withItem, type ItemSet } from './item-set';
import { existing, stateAfter, winningMoves } from './moves';
import { planWin } from './plan';
import {
  isOpen,
  itemAt,
  nodeAt,
  TAKE_KEYS,
  winsAt,
  type Move,
  type PuzzleGraph,
  type SearchState,
} from './puzzle-graph';
import { componentsFrom, edgesFrom, flood, pathFinder, type Components } from './reach';

/** A point in the search, at which the player tours the component that they are in. */
interface TourStep extends SearchState {
  readonly after?: TourStep;
  /** The goal item that was taken in `room` to get here. */
  readonly took?: number;
  /** The items in the inventory that help to win and open nothing. */
  readonly goalItems: readonly number[];
  /** It was one of several choices. */
  readonly chosen?: boolean;
  /** A flag for each room yet to be entered. Shared with the step before, unless `chosen`. */
  unseen: Uint8Array;
  left: number;
  toured?: readonly number[];
}

function following(tour: TourStep): TourStep {
  const { room, inventory, goalItems, unseen, left } = tour;
  return { room, inventory, goalItems, unseen, left, after: tour };
}

const hasGoal = ({ goals }: PuzzleGraph) => goals.length > 0;
const isHarmless = (graph: PuzzleGraph, item: number) => TAKE_KEYS(itemAt(graph, item)) === 'always';

/** The inventory with every key from these rooms that cannot end the game. */
function withKeysOf(
  graph: PuzzleGraph,
  budget: StepBudget,
  inventory: ItemSet,
  rooms: readonly number[],
): ItemSet {
  let fuller = inventory;
  for (const room of rooms) {
    const { items } = nodeAt(graph, room);
    spend(budget, 2 + items.length * (2 + inventory.length / 8));
    for (const item of items)
      if (!holds(fuller, item) && isHarmless(graph, item)) fuller = withItem(fuller, item);
  }
  return fuller;
}

/** Whether one line of components passes through all the unseen rooms. */
function onOneLine(
  graph: PuzzleGraph,
  { inventory, unseen, left }: TourStep,
  { components, componentOf }: Components,
  keys: ItemSet,
): boolean {
  const most = new Int32Array(components.length);
  return components.some((component, index) => {
    const count = component.reduce((sum, room) => sum + (unseen[room] ?? 0), most[index] ?? 0);
    for (const room of component) {
      for (const edge of edgesFrom(graph, room, inventory)) {
        const next = componentOf[edge.to] as number;
        if (next !== index && isOpen(edge, keys)) most[next] = Math.max(most[next] ?? 0, count);
      }
    }
    return count === left;
  });
}

/** What decides how a step of the tour turns out, or nothing if it is plainly hopeless. */
function memoKeyOf(graph: PuzzleGraph, budget: StepBudget, tour: TourStep): string | undefined {
  const { room, inventory } = tour;
  const best = flood(graph, budget, tour);
  const reach = componentsFrom(graph, budget, [room], inventory, best.inventory);
  if ((hasGoal(graph) && !best.mayWin) || !onOneLine(graph, tour, reach, best.inventory)) return undefined;

  // Some rooms become one component once their own keys are gathered, which entering them all does. They can then be
  // toured at will, so it does not matter which have been seen, unless a key that also wins is yet to close some.
  const unseen = tour.unseen.slice();
  if (!graph.items.some((item, number) => TAKE_KEYS(item) === 'maybe' && !holds(inventory, number))) {
    let home = reach.components[0] ?? [];
    for (let size = Infinity; home.length < size;) {
      size = home.length;
      home =
        componentsFrom(graph, budget, [room], inventory, withKeysOf(graph, budget, inventory, home))
          .components[0] ?? [];
    }
    for (const each of home) unseen[each] = 0;
  }
  spend(budget, 30 * unseen.length + graph.items.length);
  return `${room};${inventory};${unseen.join('')}`;
}

function oneGoalNeeds(graph: PuzzleGraph, budget: StepBudget, items: readonly number[]): boolean {
  spend(budget, graph.goals.length + items.length);
  return graph.goals.some((room) =>
    items.every((item) => holds(graph.flat.goalItems[room] as ItemSet, item)),
  );
}

/** What can follow once a component has nothing more to give: a step out of it, or taking a goal's item. */
function choicesAfter(
  graph: PuzzleGraph,
  budget: StepBudget,
  tour: TourStep,
  { components, componentOf }: Components,
): TourStep[] {
  const { room, inventory } = tour;
  const own = componentOf[room] as number;
  const onward = new Set<number>();
  const takes: TourStep[] = [];
  // Items that open nothing are worth having only if one goal needs them all.
  const onlyWins = (item: number) => itemAt(graph, item).opens.length === 0;
  for (const each of components[own] ?? []) {
    const node = nodeAt(graph, each);
    const { out, items } = node;
    spend(budget, 4 + out.length + items.length * (4 + inventory.length));
    for (const edge of out)
      if (isOpen(edge, inventory) && componentOf[edge.to] !== own) onward.add(componentOf[edge.to] as number);
    for (const item of items) {
      if (holds(inventory, item) || winsAt(node, withItem(inventory, item))) continue;
      const goalItems = onlyWins(item) ? [...tour.goalItems, item] : tour.goalItems;
      if (goalItems !== tour.goalItems && goalItems.length > 1 && !oneGoalNeeds(graph, budget, goalItems))
        continue;
      takes.push({
        ...following(tour),
        room: each,
        inventory: withItem(inventory, item),
        took: item,
        goalItems,
      });
    }
  }
  const steps = [...onward]
    .sort((a, b) => a - b)
    .map((index) => ({
      ...following(tour),
      room: (components[index] ?? []).reduce((a, b) => Math.min(a, b)),
    }));
  return [...steps, ...takes];
}

function lastTourStep(graph: PuzzleGraph, budget: StepBudget): TourStep | undefined {
  const size = graph.nodes.length;
  const stack: TourStep[] = [
    { ...graph.start, goalItems: [], chosen: true, unseen: new Uint8Array(size).fill(1), left: size },
  ];
  const tried = new Set<string>();
  let known: (Components & { inventory: ItemSet }) | undefined;
  for (let tour = stack.pop(); tour; tour = stack.pop()) {
    const { room, inventory } = tour;
    if (tour.chosen) {
      const memoKey = memoKeyOf(graph, budget, tour);
      if (memoKey === undefined || tried.has(memoKey)) continue;
      tried.add(memoKey);
      tour.unseen = tour.unseen.slice();
    }
    if (known?.inventory !== inventory || known.componentOf[room] === -1)
      known = { ...componentsFrom(graph, budget, [room], inventory), inventory };
    const { unseen } = tour;
    const component = known.components[known.componentOf[room] as number] ?? [];
    tour.toured = component.filter((each) => unseen[each] === 1);
    for (const each of tour.toured) unseen[each] = 0;
    tour.left -= tour.toured.length;

    if (tour.left === 0 && (!hasGoal(graph) || planWin(graph, budget, tour))) return tour;
    if (tour.left === 0 || winsAt(nodeAt(graph, room), inventory)) continue;
    const fuller = withKeysOf(graph, budget, inventory, component);
    const next =
      fuller === inventory
        ? choicesAfter(graph, budget, tour, known)
        : [{ ...following(tour), inventory: fuller }];
    spend(budget, 150 * next.length);
    for (const each of next.reverse()) stack.push({ ...each, chosen: next.length > 1 });
  }
  return undefined;
}

/** The moves of a perfect game, if there is one. */
export function findPerfect(graph: PuzzleGraph, budget: StepBudget): Move[] | undefined {
  const history: TourStep[] = [];
  for (let tour = lastTourStep(graph, budget); tour; tour = tour.after) history.push(tour);
  if (history.length === 0) return undefined;

  const find = pathFinder(graph, budget);
  const moves: Move[] = [];
  const entered = new Set<number>();
  const wanted = new Set<number>();
  let state = graph.start;
  const make = (move: Move) => {
    moves.push(move);
    state = stateAfter(state, move);
  };
  const arrive = () => {
    const node = nodeAt(graph, state.room);
    wanted.delete(state.room);
    if (entered.has(state.room) || winsAt(node, state.inventory)) return;
    entered.add(state.room);
    for (const item of node.items) if (!holds(state.inventory, item) && isHarmless(graph, item)) make(item);
  };
  const visit = (rooms: readonly number[]) => {
    for (const room of rooms) wanted.add(room);
    for (arrive(); wanted.size > 0;) {
      for (const edge of existing(find(state, (room) => wanted.has(room), state.inventory))) {
        spend(budget, 20);
        make(edge);
        arrive();
      }
    }
  };
  for (const { room, took, toured = [] } of history.reverse()) {
    if (took !== undefined) {
      visit([room]);
      make(took);
    }
    visit(toured.filter((each) => !entered.has(each)));
  }
  const plan = hasGoal(graph) ? planWin(graph, budget, state) : undefined;
  return plan ? [...moves, ...winningMoves(graph, budget, state, plan)] : moves;
}
