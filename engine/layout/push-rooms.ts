// Moving a room together with whatever must follow for the held compass directions to stay true.
import type { StepBudget } from '../base/step-budget';
import type { Point } from './geometry';
import { isIn, join, otherEnd, type Constraint, type LayoutGrid, type Move, type Node } from './layout-grid';

type Axis = Move['axis'];
export const AXES: readonly Axis[] = ['x', 'y'];

/** A move that takes more rooms than this along is given up. */
const MOST_MOVED = 300;

/** The pushes that are tried on a costly node. */
const PUSHES = AXES.flatMap((axis) =>
  [1, -1, 2, -2, 3, -3].flatMap((by) =>
    (Math.abs(by) === 1 ? [false, true] : [false]).map((pull) => ({ axis, by, pull })),
  ),
);

/** `point[axis]`, which is slow to look up by a key that varies. */
const along = (axis: Axis, point: Point) => (axis === 'x' ? point.x : point.y);

/**
 * The new coordinates of everything that a move of one node pushes along an axis. With `pull`, rooms right
 * behind come along too. Undefined if that would move `anchor`, or too much.
 */
export function pushRooms(
  start: Node,
  axis: Axis,
  by: number,
  budget: StepBudget,
  { anchor, pull }: { anchor?: Node; pull?: boolean } = {},
): Move | undefined {
  const way = Math.sign(by);
  const nodes: Node[] = [];
  join(nodes, start);
  const to = [start[axis] + by];
  const queue = [start];
  for (let next = 0; next < queue.length; next++) {
    const node = queue[next] as Node;
    const at = to[node.slot] as number;
    budget.left -= node.constraints.length;
    for (let each = 0; each < node.constraints.length; each++) {
      const constraint = node.constraints[each] as Constraint;
      if (!constraint.held || !constraint.heading) continue;
      const other = otherEnd(constraint, node);
      const heading = along(axis, constraint.heading);
      const side = constraint.a === node ? heading : 0 - heading;
      if (side === -way && !(pull && along(axis, other) === along(axis, node) + side)) continue;
      const there = isIn(nodes, other) ? (to[other.slot] as number) : along(axis, other);
      if (way > 0 ? there >= at + side : there <= at + side) continue;
      if (other === anchor || queue.length > MOST_MOVED) return undefined;
      join(nodes, other);
      to[other.slot] = at + side;
      queue.push(other);
    }
  }
  return { axis, nodes, to };
}

/** Makes a move of nodes that are on no grid. It becomes the move that takes them back. */
export function swap({ axis, nodes, to }: Move): void {
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at] as Node;
    const from = along(axis, node);
    if (axis === 'x') node.x = to[at] as number;
    else node.y = to[at] as number;
    to[at] = from;
  }
}

/** The same on a grid. All are lifted first, so that a line between two of them is traced only once. */
function swapOn(grid: LayoutGrid, move: Move): void {
  move.nodes.forEach(grid.remove);
  swap(move);
  move.nodes.forEach(grid.put);
}

/** Whether the node adds to the grid's cost. */
export function addsCost(grid: LayoutGrid, node: Node): boolean {
  const cost = grid.cost();
  grid.remove(node);
  const without = grid.cost();
  grid.put(node);
  return without < cost;
}

/** Pushes costly nodes about for as long as that lowers the grid's cost, and for no more than `most` of the budget's steps. */
export function improve(grid: LayoutGrid, nodes: readonly Node[], budget: StepBudget, most = Infinity): void {
  const floor = Math.max(0, budget.left - most);
  for (let before = Infinity; grid.cost() < before && grid.cost() > 0;) {
    before = grid.cost();
    for (const node of nodes) {
      if (budget.left < floor) return;
      if (addsCost(grid, node)) makeBestMove(grid, node, budget);
    }
  }
}

function makeBestMove(grid: LayoutGrid, node: Node, budget: StepBudget): void {
  let best: Move | undefined;
  let lowest = grid.cost();
  for (const push of PUSHES) {
    const move = pushRooms(node, push.axis, push.by, budget, push);
    if (!move || grid.crowds(move)) continue;
    swapOn(grid, move);
    if (grid.cost() < lowest) [best, lowest] = [move, grid.cost()];
    swapOn(grid, move);
  }
  if (best) swapOn(grid, best);
}
