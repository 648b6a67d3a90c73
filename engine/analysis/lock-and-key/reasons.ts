// Why a world cannot be won, or can no longer be, in the author's terms.
import { keyOf } from '../../base/text';
import { CAUSES, lyingItems } from '../cautions';
import { holds } from './item-set';
import { isOpen, itemAt, nodeAt, type Edge, type PuzzleGraph, type SearchState } from './puzzle-graph';
import { flood, markLeadingTo } from './reach';

/** So long a chain of keys behind locks is followed. */
const DEEPEST = 4;

const UNLIMITED = { left: Infinity };

/** So many goals get a reason each when none can be won. */
const MOST_REASONS = 3;

/** A clause, with the `cause` of the problem that says the same, if one does. */
interface Reason {
  readonly reason: string;
  readonly cause: string | undefined;
}

/** What stops a player at a state from winning, for each of the first few goals. */
export function reasonsFrom(graph: PuzzleGraph, from: SearchState): (Reason & { goal: number })[] {
  return graph.goals.slice(0, MOST_REASONS).map((goal) => ({ goal, ...whyNot(graph, from, goal) }));
}

/** The same as one reason. */
export function reasonFrom(graph: PuzzleGraph, from: SearchState): Reason {
  const reasons = [...new Set(reasonsFrom(graph, from).map(({ reason }) => reason))];
  const isPartOfAnother = (reason: string) => reasons.some((other) => other.endsWith(` ${reason}`));
  const { room, out, goal } = nodeAt(graph, from.room);
  return {
    reason: reasons.filter((reason) => !isPartOfAnother(reason)).join('; '),
    cause: out.length + goal.length === 0 ? CAUSES.noWayOut(room.id) : undefined,
  };
}

/** Whether a player who had every item could win from a room. */
export function leadsToGoal(graph: PuzzleGraph, room: number): boolean {
  const leadsOn = new Uint8Array(graph.nodes.length);
  const everything = '\uffff'.repeat(graph.start.inventory.length);
  for (const goal of graph.goals) markLeadingTo(graph, UNLIMITED, goal, everything, leadsOn);
  return leadsOn[room] === 1;
}

function whyNot(graph: PuzzleGraph, from: SearchState, goalRoom: number): Reason {
  let cause: string | undefined;
  const nameOf = (room: number) => nodeAt(graph, room).room.name;
  const edgeName = (edge: Edge) => `${edge.exit.direction} from ${nameOf(edge.from)}`;
  const best = flood(graph, UNLIMITED, from);
  const inReach = new Set(best.rooms);

  // An item in a pit is no use, so items count only where the goal's room can still be reached from.
  const leadsOn = new Uint8Array(graph.nodes.length);
  markLeadingTo(graph, UNLIMITED, goalRoom, '\uffff'.repeat(from.inventory.length), leadsOn);
  const useful = flood(graph, UNLIMITED, from, (room) => leadsOn[room] === 1);

  /** For each other room, the first lock on a way there. */
  const bars = new Map<number, Edge | undefined>(useful.rooms.map((room) => [room, undefined]));
  for (const [room, bar] of bars) {
    for (const edge of nodeAt(graph, room).out) {
      if (!bars.has(edge.to)) bars.set(edge.to, bar ?? (isOpen(edge, useful.inventory) ? undefined : edge));
    }
  }

  const aboutRoom = (room: number, locks: readonly Edge[]): string | undefined => {
    const bar = bars.get(room);
    if (!bars.has(room)) {
      return nodeAt(graph, room).into.length === 0 && room !== graph.start.room
        ? `nothing leads to ${nameOf(room)}`
        : `no way leads from ${nameOf(from.room)} to ${nameOf(room)}`;
    }
    if (!bar) return undefined;
    const { name, lies } = itemAt(graph, bar.key);
    const home = lies.find((each) => bars.has(each));
    if (home !== undefined && bars.get(home)?.key === bar.key) {
      return `the key to ${edgeName(bars.get(home) ?? bar)} lies behind that lock: the ${name} is in ${nameOf(home)}`;
    }
    const needs = `${edgeName(bar)} needs the ${name}`;
    return locks.includes(bar)
      ? `${needs}, so these keys lock each other in`
      : `${needs}, and ${aboutItem(bar.key, [...locks, bar])}`;
  };

  const aboutItem = (item: number, locks: readonly Edge[]): string => {
    const { name, lies } = itemAt(graph, item);
    const home = lies.find((room) => inReach.has(room)) ?? lies.find((room) => bars.has(room)) ?? lies[0];
    if (home === undefined) {
      if (lyingItems(graph.world).has(keyOf(name))) return `nothing that a player can type gets the ${name}`;
      const lock = locks.at(-1);
      cause = lock ? CAUSES.noKey(lock.exit.id) : CAUSES.noGoalItem(nodeAt(graph, goalRoom).room.id, name);
      return `no ${name} exists`;
    }
    const where = `the ${name} lies in ${nameOf(home)}`;
    if (inReach.has(home) && leadsOn[home] === 0)
      return `${where}, from which no way leads to ${nameOf(goalRoom)}`;
    const bar = locks.length < DEEPEST ? aboutRoom(home, locks) : undefined;
    return bar === undefined ? `${where}, out of reach` : `${where}, but ${bar}`;
  };

  const { goal } = nodeAt(graph, goalRoom);
  const names = goal.map((item) => itemAt(graph, item).name).join(' and the ');
  const missing = goal.find((item) => itemAt(graph, item).lies.length === 0);
  const outOfReach = goal.find((item) => !holds(useful.inventory, item));
  if (nodeAt(graph, from.room).out.length === 0 && from.room !== goalRoom)
    return {
      reason: `${nameOf(from.room)} has no way out`,
      cause: CAUSES.noWayOut(nodeAt(graph, from.room).room.id),
    };
  const reason =
    (missing === undefined ? undefined : aboutItem(missing, [])) ??
    aboutRoom(goalRoom, []) ??
    (outOfReach === undefined
      ? `one-way exits leave no single way that gathers the keys and brings the ${names} to ${nameOf(goalRoom)}`
      : aboutItem(outOfReach, []));
  return { reason, cause };
}
