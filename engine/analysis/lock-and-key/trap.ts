// A trap is a play after which a winnable world cannot be won. Carrying less never helps to win, so the
// plays to fear are those that take as little as they can.
import { spend, UNDECIDED, within, type StepBudget } from '../../base/step-budget';
import { searchStates } from './breadth-first';
import { covers, intersection, union, withItem, type ItemSet } from './item-set';
import { edgesFor, stateAfter, withTakes } from './moves';
import { planSteps, planWin } from './plan';
import {
  isOpen,
  itemAt,
  nodeAt,
  TAKE_KEYS,
  type Edge,
  type Move,
  type PuzzleGraph,
  type SearchState,
  type TakePolicy,
} from './puzzle-graph';
import { componentsFrom, markLeadingTo, pathFinder } from './reach';

const ANY_KEY: TakePolicy = ({ opens }) => (opens.length > 0 ? 'maybe' : 'never');
const HARMLESS_KEYS: TakePolicy = (item) => (TAKE_KEYS(item) === 'always' ? 'always' : 'never');

/** For each exit that may ever be taken, nearest first: the keys that every player who takes it is sure to have. */
function sureKeys(graph: PuzzleGraph, budget: StepBudget): Map<Edge, ItemSet> {
  const inRoom = new Map([[graph.start.room, graph.start.inventory]]);
  const toHaveItem = new Map<number, ItemSet>();
  const onEdge = new Map<Edge, ItemSet>();
  const narrow = (known: Map<number, ItemSet>, key: number, inventory: ItemSet) => {
    const old = known.get(key);
    spend(budget, 12 + inventory.length);
    if (old !== undefined && covers(inventory, old)) return false;
    known.set(key, intersection(old ?? inventory, inventory));
    return true;
  };
  // A set is walked in the order of insertion, so it serves as a queue without repeats.
  const changed = new Set([graph.start.room]);
  for (const room of changed) {
    changed.delete(room);
    const inventory = inRoom.get(room);
    if (inventory === undefined) continue;
    const { items, out } = nodeAt(graph, room);
    for (const item of items) {
      if (!narrow(toHaveItem, item, withItem(inventory, item))) continue;
      spend(budget, 8 * itemAt(graph, item).opens.length);
      for (const { from } of itemAt(graph, item).opens) changed.add(from);
    }
    for (const edge of out) {
      const toOpen = edge.key < 0 ? inventory : toHaveItem.get(edge.key);
      if (toOpen === undefined) continue;
      const carried = union(inventory, toOpen);
      onEdge.set(edge, carried);
      if (narrow(inRoom, edge.to, carried)) changed.add(edge.to);
    }
  }
  return onEdge;
}

/** Makes a function that says whether a state can still win. It remembers: a win holds upstream, and for any fuller inventory. */
function winTester(graph: PuzzleGraph, budget: StepBudget): (state: SearchState) => boolean {
  const winning = new Map<ItemSet, Uint8Array>();
  return (state) => {
    spend(budget, 2 * winning.size);
    for (const [inventory, rooms] of winning)
      if (rooms[state.room] === 1 && covers(state.inventory, inventory)) return true;
    if (!planWin(graph, budget, state)) return false;
    const rooms = winning.get(state.inventory) ?? new Uint8Array(graph.nodes.length);
    winning.set(state.inventory, rooms);
    markLeadingTo(graph, budget, state.room, state.inventory, rooms);
    return true;
  };
}

/** A play through an exit that fetches only the keys that it needs, if one is quickly found. */
function playWithFewKeys(graph: PuzzleGraph, budget: StepBudget, edge: Edge): Move[] | undefined {
  for (const { step, componentOf } of planSteps(graph, budget, graph.start, HARMLESS_KEYS, () => true)) {
    if (componentOf[edge.to] === -1) continue;
    return withTakes(graph, graph.start, edgesFor(graph, budget, { step, end: edge.to }, []), []);
  }
  return undefined;
}

/** The moves up to the first after which there is no win, if there is such a move. */
function untilLost(
  graph: PuzzleGraph,
  moves: readonly Move[],
  canWin: (state: SearchState) => boolean,
): Move[] | undefined {
  const lostAfter = (count: number) => !canWin(moves.slice(0, count).reduce(stateAfter, graph.start));
  if (!lostAfter(moves.length)) return undefined;
  let [safe, lost] = [0, moves.length];
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1;
    if (lostAfter(middle)) lost = middle;
    else safe = middle;
  }
  return moves.slice(0, lost);
}

/** In a winnable world, a play whose last move throws the game away, if there is one. */
export function findTrap(graph: PuzzleGraph, budget: StepBudget): Move[] | undefined {
  const { componentOf } = componentsFrom(graph, budget, graph.nodes.keys(), graph.start.inventory);
  const find = pathFinder(graph, budget);
  const canWin = winTester(graph, budget);
  const doubtful = new Set<number>();

  // Farthest first, since one win from there settles much that lies before it.
  for (const [edge, inventory] of [...sureKeys(graph, budget)].reverse()) {
    if (componentOf[edge.from] === componentOf[edge.to]) continue;
    const beyond = { room: edge.to, inventory };
    const { out } = nodeAt(graph, edge.to);
    spend(budget, out.length);
    if (out.some((back) => back.to === edge.from && isOpen(back, inventory))) continue;
    // A locked door usually has its way back close by, which is quicker to find than a win.
    if (edge.key >= 0 && find(beyond, (room) => room === edge.from)) continue;
    if (canWin(beyond) || doubtful.has(edge.to)) continue;
    doubtful.add(edge.to);

    const allowance = budget.left / 4;
    const play = within(allowance, (share) => {
      try {
        return playWithFewKeys(graph, share, edge);
      } finally {
        budget.left -= allowance - share.left;
      }
    });
    const trap = play === UNDECIDED || !play ? undefined : untilLost(graph, play, canWin);
    if (trap) return trap;
  }

  if (doubtful.size === 0) return undefined;
  const play = searchStates(
    graph,
    budget,
    ANY_KEY,
    doubtful,
    (room, inventory) => !canWin({ room, inventory }),
  );
  return play && untilLost(graph, play, canWin);
}
