// The plain search: every room with every inventory, nearest first. Exact, but it doubles with each key.
import { spend, type StepBudget } from '../../base/step-budget';
import type { Estimate } from './estimate';
import { holds, withItem, type ItemSet } from './item-set';
import {
  endOfEdges,
  isOpen,
  nodeAt,
  opens,
  type Move,
  type PuzzleGraph,
  type SearchState,
  type TakePolicy,
} from './puzzle-graph';

/** Leaves out the states from which, by an estimate that is never too high, the end is over so many moves in all. */
export interface Limit {
  readonly estimate: Estimate;
  readonly moves: number;
}

function longer<Kind extends Uint8Array | Int32Array>(old: Kind, make: new (length: number) => Kind): Kind {
  const fresh = new make(2 * old.length);
  fresh.set(old);
  return fresh;
}

/** The move that leads from one state to the next. */
function moveBetween(graph: PuzzleGraph, from: SearchState, to: SearchState): Move {
  const { out, items } = nodeAt(graph, from.room);
  const move = out.find((edge) => edge.to === to.room && isOpen(edge, from.inventory));
  return move ?? (items.find((item) => holds(to.inventory, item) && !holds(from.inventory, item)) as number);
}

/**
 * The fewest moves from the start to a state that is `wanted`, which is asked once about each state in the
 * `watched` rooms that a play can come to. The takes of `always` items are left unsaid.
 */
export function searchStates(
  graph: PuzzleGraph,
  budget: StepBudget,
  policy: TakePolicy,
  watched: Iterable<number>,
  wanted: (room: number, inventory: ItemSet) => boolean,
  limit?: Limit,
): Move[] | undefined {
  const { flat } = graph;
  const size = graph.nodes.length;
  const policies = graph.items.map(policy);
  const isWatched = new Uint8Array(size);
  for (const room of watched) isWatched[room] = 1;

  // A state is one number: its inventory's row, which is a multiple of `size`, plus its room.
  const inventories: ItemSet[] = [];
  const lowerBounds: ReturnType<Estimate>[] = [];
  const rows = new Map<ItemSet, number>();
  const stateOf = (cell: number) => ({
    room: cell % size,
    inventory: inventories[Math.floor(cell / size)] as ItemSet,
  });
  let seen = new Uint8Array(size * 16);
  /** Pairs of a state and the index of the one before. */
  let queue = new Int32Array(4096);
  let end = 0;

  const rowOf = (inventory: ItemSet) => {
    let row = rows.get(inventory);
    spend(budget, 16 + inventory.length);
    if (row !== undefined) return row;
    // Charging for the row keeps the memory within the budget too.
    spend(budget, 40 + size / 2);
    rows.set(inventory, (row = (inventories.push(inventory) - 1) * size));
    if (limit) lowerBounds.push(limit.estimate(inventory));
    if (row + size > seen.length) seen = longer(seen, Uint8Array);
    return row;
  };
  /** Queues a state that has not been seen. True if it is the one wanted. */
  const reach = (room: number, row: number, carried: ItemSet, before: number) => {
    let inventory = carried;
    let cell = row + room;
    seen[cell] = 1;
    if (flat.hasItems[room] === 1) {
      const { items } = nodeAt(graph, room);
      for (const item of items)
        if (policies[item] === 'always' && !holds(inventory, item)) inventory = withItem(inventory, item);
      budget.left -= items.length;
    }
    if (inventory !== carried) {
      cell = rowOf(inventory) + room;
      if (seen[cell] === 1) return false;
      seen[cell] = 1;
    }
    if (end === queue.length) queue = longer(queue, Int32Array);
    queue[end++] = cell;
    queue[end++] = before;
    return isWatched[room] === 1 && wanted(room, inventory);
  };

  const takesByChoice = policies.includes('maybe');
  let found = reach(graph.start.room, rowOf(graph.start.inventory), graph.start.inventory, -1);
  for (let at = 0, moves = 0, ringEnd = end; at < end && !found; at += 2) {
    if (at === ringEnd) [moves, ringEnd] = [moves + 1, end];
    const number = ((queue[at] as number) / size) | 0;
    const row = number * size;
    const room = (queue[at] as number) - row;
    if (limit && moves + (lowerBounds[number]?.(room) ?? 0) > limit.moves) continue;
    const inventory = inventories[number] as ItemSet;
    const last = endOfEdges(flat, room, inventory);
    let edge = flat.first[room] as number;
    spend(budget, 8 + last - edge);
    // Where there is no way on, nothing that is taken could be used.
    if (takesByChoice && edge < last && flat.hasItems[room] === 1) {
      for (const item of nodeAt(graph, room).items) {
        if (found || policies[item] !== 'maybe' || holds(inventory, item)) continue;
        const fuller = withItem(inventory, item);
        const next = rowOf(fuller);
        found = seen[next + room] === 0 && reach(room, next, fuller, at);
      }
    }
    for (; edge < last && !found; edge++) {
      const next = flat.to[edge] as number;
      if (seen[row + next] === 0 && opens(flat, edge, inventory)) found = reach(next, row, inventory, at);
    }
  }
  if (!found) return undefined;

  const states: SearchState[] = [];
  for (let at = end - 2; at >= 0; at = queue[at + 1] as number) states.push(stateOf(queue[at] as number));
  return states
    .slice(1)
    .map((from, index) => moveBetween(graph, from, states[index] as SearchState))
    .reverse();
}
