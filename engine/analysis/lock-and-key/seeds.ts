// Whether some seed buries the items so that the game cannot be won. Rooms between which a player can come and go
// are alike for this, so one room stands for each such group.
import { spend, UNDECIDED, within, type StepBudget, type Undecided } from '../../base/step-budget';
import { burialDraws, burialRooms } from '../../play/treasure';
import { holds, withItem, type ItemSet } from './item-set';
import { planWin } from './plan';
import { nodeAt, withBurials, type PuzzleGraph } from './puzzle-graph';
import { componentsFrom } from './reach';
import { choosesStart, findStart } from './starts';

function canBeWon(graph: PuzzleGraph, budget: StepBudget): boolean {
  if (choosesStart(graph)) return findStart(graph, budget, true) !== undefined;
  return planWin(graph, budget, graph.start) !== undefined;
}

/** What a player can gather without digging, and still come back to the start. */
function withinSafeReach(graph: PuzzleGraph, budget: StepBudget): ItemSet {
  let { inventory } = graph.start;
  for (let before; inventory !== before && !choosesStart(graph);) {
    before = inventory;
    const [home = []] = componentsFrom(graph, budget, [graph.start.room], inventory).components;
    for (const item of home.flatMap((room) => nodeAt(graph, room).items)) {
      spend(budget, 4 + inventory.length);
      if (!holds(inventory, item)) inventory = withItem(inventory, item);
    }
  }
  return inventory;
}

/** The search, for a graph that cannot be won without digging. */
function searchBurials(graph: PuzzleGraph, budget: StepBudget): number | undefined {
  const { world, buried } = graph;
  const rooms = burialRooms(world);
  const { componentOf } = componentsFrom(graph, budget, graph.nodes.keys(), withinSafeReach(graph, budget));
  const byComponent = new Map<number, number[]>();
  const groupOf = rooms.map((room) => {
    const group = byComponent.get(componentOf[room] as number) ?? [];
    byComponent.set(componentOf[room] as number, group);
    group.push(room);
    return group;
  });
  const groups = [...byComponent.values()];

  const known = new Map<string, boolean>();
  /** Whether the game is lost with each of `buried` in a room of its group. */
  const loses = (places: readonly (readonly number[])[], share: StepBudget) => {
    const standIns = places.map(([room = 0]) => room);
    const key = standIns.join();
    spend(share, 100 + 20 * standIns.length);
    if (known.has(key)) return known.get(key);
    spend(share, 200 + graph.nodes.length + graph.items.length + 100 * standIns.length);
    return known.set(key, !canBeWon(withBurials(graph, standIns), share)).get(key);
  };
  /** No two items share a room until every room has one. */
  const canHappen = (places: readonly (readonly number[])[]) => {
    const counts = new Map<string, number>();
    return places.every((group, at) => {
      const key = `${Math.floor((buried[at]?.index ?? 0) / rooms.length)};${group[0]}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return (counts.get(key) ?? 0) <= group.length;
    });
  };
  const someBurialLoses = (share: StepBudget) => {
    // The choice of a group for each item, counted through like the digits of a number.
    const digits = buried.map(() => 0);
    for (;;) {
      const places = digits.map((digit) => groups[digit] ?? []);
      spend(share, 30 * digits.length);
      if (canHappen(places) && loses(places, share)) return true;
      const next = digits.findIndex((digit) => digit < groups.length - 1);
      if (next < 0) return false;
      digits.fill(0, 0, next)[next] = (digits[next] ?? 0) + 1;
    }
  };

  budget.left /= 2;
  if (within(budget.left, someBurialLoses) === false) return undefined;
  for (let seed = 0; ; seed++) {
    spend(budget, 100 * world.settings.buried.length);
    const draws = burialDraws(seed, world.settings.buried.length, rooms.length);
    const places = buried.map(({ index }) => groupOf[draws[index] ?? 0] ?? []);
    if (loses(places, budget)) return seed;
  }
}

/** The lowest seed with which a graph that has nothing buried yet cannot be won, if there is one. */
export function findLosingSeed(graph: PuzzleGraph, steps: number): number | undefined | Undecided {
  if (graph.buried.length === 0) return undefined;
  const needsNoDigging = within(steps / 4, (budget) => canBeWon(graph, budget));
  if (needsNoDigging === true) return undefined;
  return needsNoDigging === UNDECIDED ? UNDECIDED : within(steps, (budget) => searchBurials(graph, budget));
}
