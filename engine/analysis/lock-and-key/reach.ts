// Where a player can get to with a given inventory.
import { spend, type StepBudget } from '../../base/step-budget';
import { holds, withItem, type ItemSet } from './item-set';
import {
  endOfEdges,
  isOpen,
  nodeAt,
  opens,
  winsAt,
  type Edge,
  type PuzzleGraph,
  type SearchState,
} from './puzzle-graph';

/** The steps charged for handling a room, besides one for each of its exits. */
const ROOM = 6;

/** The rooms in reach, in strongly connected components: groups within which one can come and go freely. */
export interface Components {
  /** Each comes before all that it leads to. */
  readonly components: readonly (readonly number[])[];
  /** Each room's index in `components`, or -1 if it is out of reach. */
  readonly componentOf: Int32Array;
}

const NO_EDGES: readonly Edge[] = [];
const NO_ITEMS: readonly number[] = [];

/** The exits of a room, or none if being there with this inventory ends the game. */
export function edgesFrom(graph: PuzzleGraph, room: number, inventory: ItemSet): readonly Edge[] {
  const node = nodeAt(graph, room);
  return winsAt(node, inventory) ? NO_EDGES : node.out;
}

/** The components in reach of some rooms, by Tarjan's method. Locks open to `keys`; a room that wins with `inventory` leads nowhere. */
export function componentsFrom(
  graph: PuzzleGraph,
  budget: StepBudget,
  starts: Iterable<number>,
  inventory: ItemSet,
  keys = inventory,
): Components {
  const { flat } = graph;
  const size = graph.nodes.length;
  const componentOf = new Int32Array(size).fill(-1);
  const [order, low, tried] = flat.scratch;
  const components: number[][] = [];
  const waiting: number[] = [];
  let [count, steps] = [0, 100 + size / 4];
  for (const start of starts) {
    const trail = order[start] === 0 ? [start] : [];
    while (trail.length > 0) {
      const room = trail[trail.length - 1] as number;
      const end = endOfEdges(flat, room, inventory);
      if (order[room] === 0) {
        order[room] = low[room] = ++count;
        const first = (tried[room] = flat.first[room] as number);
        waiting.push(room);
        steps += ROOM + 2 * (end - first);
      }
      let at = tried[room] as number;
      for (; at < end; at++) {
        const next = flat.to[at] as number;
        if (!opens(flat, at, keys)) continue;
        if (order[next] === 0) break;
        if (componentOf[next] === -1) low[room] = Math.min(low[room] as number, low[next] as number);
      }
      tried[room] = at;
      if (at < end) {
        trail.push(flat.to[at] as number);
        continue;
      }
      trail.pop();
      if (low[room] !== order[room]) continue;
      const component = waiting.splice(waiting.lastIndexOf(room));
      for (const member of component) componentOf[member] = 0;
      components.push(component);
      steps += 2 * ROOM;
    }
  }
  components.reverse().forEach((component, index) => {
    for (const member of component) {
      componentOf[member] = index;
      order[member] = 0;
    }
  });
  spend(budget, steps);
  return { components, componentOf };
}

/** More than any play can do: every room and item that could be had if there were always a way back. */
export interface Flood {
  readonly rooms: readonly number[];
  readonly inventory: ItemSet;
  readonly mayWin: boolean;
}

/** Floods outward, collecting the items that `counts` allows. What it misses is surely out of reach. */
export function flood(
  graph: PuzzleGraph,
  budget: StepBudget,
  from: SearchState,
  counts?: (room: number, item: number) => boolean,
): Flood {
  const { flat } = graph;
  const seen = new Uint8Array(graph.nodes.length);
  const rooms: number[] = [];
  const barred = new Map<number | undefined, number[]>();
  const enter = (room: number) => {
    if (seen[room] === 0) rooms.push(room);
    seen[room] = 1;
  };
  let { inventory } = from;
  let steps = 50 + seen.length / 8 + graph.goals.length;
  enter(from.room);
  for (const room of rooms) {
    const items = flat.hasItems[room] === 1 ? nodeAt(graph, room).items : NO_ITEMS;
    const [start, end] = [flat.first[room] as number, endOfEdges(flat, room, from.inventory)];
    steps += ROOM + end - start + items.length;
    for (const item of items) {
      if (holds(inventory, item) || counts?.(room, item) === false) continue;
      inventory = withItem(inventory, item);
      steps += 10 + inventory.length / 8;
      barred.get(item)?.forEach(enter);
    }
    for (let at = start; at < end; at++) {
      const next = flat.to[at] as number;
      if (opens(flat, at, inventory)) enter(next);
      else if (!barred.get(flat.key[at])?.push(next)) barred.set(flat.key[at], [next]);
    }
  }
  spend(budget, steps);
  return {
    rooms,
    inventory,
    mayWin: graph.goals.some((room) => seen[room] === 1 && winsAt(nodeAt(graph, room), inventory)),
  };
}

/** Marks the rooms from which this one can be reached with an inventory, stopping at those that are marked already. */
export function markLeadingTo(
  graph: PuzzleGraph,
  budget: StepBudget,
  room: number,
  inventory: ItemSet,
  marks: Uint8Array,
): void {
  const queue = [room];
  marks[room] = 1;
  for (const each of queue) {
    const { into } = nodeAt(graph, each);
    spend(budget, 3 * (ROOM + into.length));
    for (const edge of into) {
      if (marks[edge.from] === 1 || !isOpen(edge, inventory)) continue;
      marks[edge.from] = 1;
      queue.push(edge.from);
    }
  }
}

/** The shortest way to the nearest room that is `wanted`. It passes through no room that wins with `ending`. */
export type PathFinder = (
  from: SearchState,
  wanted: (room: number) => boolean,
  ending?: ItemSet,
) => Edge[] | undefined;

/** Makes a path finder, whose many short searches share their memory. */
export function pathFinder(graph: PuzzleGraph, budget: StepBudget): PathFinder {
  const { flat } = graph;
  const size = graph.nodes.length;
  const [seenIn, arrivals, queue] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  let search = 0;
  return ({ room: start, inventory }, wanted, ending = graph.start.inventory) => {
    seenIn[start] = ++search;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      let room = queue[head] as number;
      if (wanted(room)) {
        const path: Edge[] = [];
        for (; room !== start; room = (path.at(-1) as Edge).from)
          path.push(flat.edges[arrivals[room] as number] as Edge);
        spend(budget, 20 + 20 * path.length);
        return path.reverse();
      }
      const end = endOfEdges(flat, room, ending);
      spend(budget, ROOM + end - (flat.first[room] as number));
      for (let at = flat.first[room] as number; at < end; at++) {
        const next = flat.to[at] as number;
        if (seenIn[next] === search || !opens(flat, at, inventory)) continue;
        seenIn[next] = search;
        arrivals[next] = at;
        queue[tail++] = next;
      }
    }
    return undefined;
  };
}
