// A cluster is a group of rooms joined by compass directions, which together fix its shape.
import type { StepBudget } from '../base/step-budget';
import { COMPASS } from '../world/directions';
import {
  constraintCost,
  newLayoutGrid,
  otherEnd,
  type Constraint,
  type LayoutGrid,
  type Node,
} from './layout-grid';
import { AXES, improve, pushRooms, swap } from './push-rooms';

type Offset = readonly [x: number, y: number];

/** The cells around a room, out to three away. */
const AROUND: readonly Offset[] = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((y, _, all) => all.map((x) => [x, y] as const))
  .slice(1);

/**
 * A cluster is a tangle if this share of its rooms have a line without a compass direction to another of them. Pushing soon
 * gains little there, so it gets only some steps for each pair of rooms, counting at least the `fewest` rooms.
 */
const TANGLE = { share: 0.2, steps: 40, fewest: 100 };

function isTangle(members: ReadonlySet<Node>): boolean {
  const isLoose = ({ strength, a, b }: Constraint) =>
    strength === 'loose' && members.has(a) && members.has(b);
  return [...members].filter((node) => node.constraints.some(isLoose)).length > TANGLE.share * members.size;
}

/** Gathers the cluster of a node and gives it its shape, with no two rooms in a cell. Members are added to `seen`. */
export function shapeCluster(root: Node, seen: Set<Node>, budget: StepBudget): Node[] {
  const members = walkOut(root, seen);
  if (members.length === 1) return members;

  const inside = new Set(members);
  const constraints = members.flatMap((node) =>
    node.constraints.filter(
      (constraint) => constraint.a === node && constraint.strength !== 'loose' && inside.has(constraint.b),
    ),
  );
  for (const strength of ['sure', 'compass']) {
    const open = constraints.filter((constraint) => constraint.strength === strength && !constraint.held);
    for (const constraint of open) constraint.held = isMet(constraint);
    for (const constraint of open)
      if (!constraint.held && budget.left > 0) constraint.held = stretchToMeet(constraint, budget);
  }

  const grid = newLayoutGrid(budget);
  for (const node of members) grid.put(node);
  improve(
    grid,
    members,
    budget,
    isTangle(inside) ? TANGLE.steps * Math.max(TANGLE.fewest, members.length) ** 2 : Infinity,
  );

  const kept = newLayoutGrid(budget);
  const crowded = members.filter((node) => {
    node.on = undefined;
    const free = kept.isFree(node.x, node.y);
    kept.block(node.x, node.y);
    return !free;
  });
  for (const node of crowded) {
    for (const constraint of node.constraints) constraint.held = false;
    shift([node], nearestFree(kept, [node], [0, 0]));
    kept.block(node.x, node.y);
  }
  return members;
}

/** Places each room one step from the one it was reached from, using the surest constraints first. */
function walkOut(root: Node, seen: Set<Node>): Node[] {
  const members: Node[] = [];
  const queues = { sure: [] as Constraint[], compass: [] as Constraint[] };
  const enter = (node: Node, x: number, y: number) => {
    Object.assign(node, { x, y });
    seen.add(node);
    members.push(node);
    for (const constraint of node.constraints) {
      const other = otherEnd(constraint, node);
      if (constraint.strength !== 'loose' && !other.fixed && !seen.has(other))
        queues[constraint.strength].push(constraint);
    }
  };
  enter(root, 0, 0);
  for (let sure = 0, compass = 0; sure < queues.sure.length || compass < queues.compass.length;) {
    const constraint = (
      sure < queues.sure.length ? queues.sure[sure++] : queues.compass[compass++]
    ) as Constraint;
    const { a, b, heading = { x: 0, y: 0 } } = constraint;
    if (seen.has(a) && seen.has(b)) continue;
    constraint.held = true;
    if (seen.has(a)) enter(b, a.x + heading.x, a.y + heading.y);
    else enter(a, b.x - heading.x, b.y - heading.y);
  }
  return members;
}

function isMet({ a, b, heading }: Constraint): boolean {
  return AXES.every((axis) => Math.sign(b[axis] - a[axis]) === heading?.[axis]);
}

/** Lengthens other exits until this one points the right way. False, with nothing moved, if it cannot. */
function stretchToMeet({ a, b, heading }: Constraint, budget: StepBudget): boolean {
  const moves = [];
  for (const axis of AXES) {
    const wanted = heading?.[axis] ?? 0;
    if (Math.sign(b[axis] - a[axis]) === wanted) continue;
    const by = a[axis] + wanted - b[axis];
    const [move] = [
      pushRooms(b, axis, by, budget, { anchor: a }),
      pushRooms(a, axis, -by, budget, { anchor: b }),
    ]
      .filter((each) => each !== undefined)
      .sort((one, other) => one.nodes.length - other.nodes.length);
    if (!move) return false;
    moves.push(move);
  }
  moves.forEach(swap);
  return true;
}

/** Moves nodes that are on no grid. */
export function shift(nodes: readonly Node[], [x, y]: Offset): void {
  for (const node of nodes) {
    node.x += x;
    node.y += y;
  }
}

function fits(grid: LayoutGrid, nodes: readonly Node[], [x, y]: Offset): boolean {
  return nodes.every((node) => grid.isFree(node.x + x, node.y + y));
}

/** An offset near the wanted one at which the nodes all have free cells: along a compass line, if one is close. */
export function nearestFree(grid: LayoutGrid, nodes: readonly Node[], [x, y]: Offset): Offset {
  for (let reach = 0; reach <= 3; reach++) {
    for (const point of COMPASS) {
      const offset = [x + point.x * reach, y + point.y * reach] as const;
      if (fits(grid, nodes, offset)) return offset;
    }
  }
  const { x: left = 0, y: top = 0 } = nodes[0] ?? {};
  const { column, row } = grid.findFree({ column: left + x, row: top + y }, (cell) =>
    fits(grid, nodes, [cell.column - left, cell.row - top]),
  );
  return [column - left, row - top];
}

/** The offset that puts a cluster both in the column of a room to its north or south, and in the row of one to its east or west. */
function inLineWith(bridges: readonly { node: Node; constraint: Constraint }[]): Offset | undefined {
  const [x, y] = AXES.map((axis) => {
    const bridge = bridges.find(
      ({ constraint }) => constraint.strength !== 'loose' && constraint.heading?.[axis] === 0,
    );
    return bridge && otherEnd(bridge.constraint, bridge.node)[axis] - bridge.node[axis];
  });
  return x === undefined || y === undefined ? undefined : [x, y];
}

/**
 * Fixes a cluster in the place that is one step from the most fixed rooms, each in its exit's direction: if two agree, or one
 * does and the cluster is there already. A stray neighbour or a line across the gap then cannot pull it out of a grid.
 */
export function fillGap(grid: LayoutGrid, members: readonly Node[]): boolean {
  const places = new Map<string, { offset: Offset; votes: number }>();
  for (const node of members) {
    for (const constraint of node.constraints) {
      const { heading, strength } = constraint;
      const other = otherEnd(constraint, node);
      if (!other.fixed || !heading || strength === 'loose') continue;
      const sign = constraint.b === node ? 1 : -1;
      const [x, y] = [other.x + sign * heading.x, other.y + sign * heading.y];
      const offset = [x - node.x, y - node.y] as const;
      const place = places.get(offset.join()) ?? { offset, votes: 0 };
      place.votes += node.near?.column === x && node.near.row === y ? 1.5 : 1;
      places.set(offset.join(), place);
    }
  }
  const [best] = [...places.values()].sort((one, other) => other.votes - one.votes);
  if (!best || best.votes <= 1 || !fits(grid, members, best.offset)) return false;
  shift(members, best.offset);
  for (const node of members) {
    node.fixed = true;
    grid.put(node);
  }
  return true;
}

/** Puts a cluster, as it is shaped, where it reads best beside the rooms that it has exits to. */
export function attach(
  grid: LayoutGrid,
  members: readonly Node[],
  budget: StepBudget,
  wasHere = false,
): void {
  const bridges = members.flatMap((node) =>
    node.constraints
      .filter((constraint) => otherEnd(constraint, node).on === grid)
      .map((constraint) => ({ node, constraint })),
  );
  const candidates = bridges
    .slice(0, 3)
    .flatMap(({ node, constraint }) => {
      const other = otherEnd(constraint, node);
      const sign = constraint.b === node ? 1 : -1;
      // Hardly any of a huge hub's neighbours will find a cell around it, so weighing each cell is wasted.
      const isCrowded = other.constraints.length > 10 * AROUND.length;
      return (isCrowded ? AROUND.slice(0, 1) : AROUND).map(([x, y]) => ({
        offset: [other.x + x - node.x, other.y + y - node.y] as const,
        atLeast: constraintCost(constraint, sign * x, sign * y),
      }));
    })
    .sort((one, other) => one.atLeast - other.atLeast);
  budget.left -= candidates.length;
  const inLine = inLineWith(bridges);
  if (inLine) candidates.unshift({ offset: inLine, atLeast: 0 });
  if (wasHere) candidates.unshift({ offset: [0, 0], atLeast: 0 });

  let best: Offset | undefined;
  let lowest = Infinity;
  const before = grid.cost();
  for (const { offset, atLeast } of candidates) {
    if (best && (atLeast >= lowest || budget.left < 0)) break;
    if (!fits(grid, members, offset)) continue;
    shift(members, offset);
    for (const node of members) grid.put(node);
    if (grid.cost() - before < lowest) [best, lowest] = [offset, grid.cost() - before];
    for (const node of members) grid.remove(node);
    shift(members, [-offset[0], -offset[1]]);
  }
  shift(members, best ?? nearestFree(grid, members, candidates[0]?.offset ?? [0, 0]));
  for (const node of members) grid.put(node);
}
