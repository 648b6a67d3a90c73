// Moving a room together with whatever must follow for the held compass directions to stay true.
import type { StepBudget } from '../base/step-budget';
import { otherEnd, type LayoutGrid, type Node } from './layout-grid';

export type Axis = 'x' | 'y';
export const AXES: readonly Axis[] = ['x', 'y'];

/** A move that takes more rooms than this along is given up. */
const MOST_MOVED = 300;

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
): Map<Node, number> | undefined {
  const way = Math.sign(by);
  const moved = new Map([[start, start[axis] + by]]);
  const queue = [start];
  for (const node of queue) {
    const at = moved.get(node) ?? 0;
    budget.left -= node.constraints.length;
    for (const constraint of node.constraints) {
      if (!constraint.held || !constraint.heading) continue;
      const other = otherEnd(constraint, node);
      const side = constraint.a === node ? constraint.heading[axis] : -constraint.heading[axis];
      if (side === -way && !(pull && other[axis] === node[axis] + side)) continue;
      if (((moved.get(other) ?? other[axis]) - (at + side)) * way >= 0) continue;
      if (other === anchor || queue.length > MOST_MOVED) return undefined;
      moved.set(other, at + side);
      queue.push(other);
    }
  }
  return moved;
}

/** Moves nodes on the grid, and gives the move that takes them back. */
function move(grid: LayoutGrid, axis: Axis, moved: ReadonlyMap<Node, number>): Map<Node, number> {
  const back = new Map<Node, number>();
  for (const [node, to] of moved) {
    back.set(node, node[axis]);
    grid.remove(node);
    node[axis] = to;
    grid.put(node);
  }
  return back;
}

/** Whether the node adds to the grid's cost. */
export function addsCost(grid: LayoutGrid, node: Node): boolean {
  const cost = grid.cost();
  grid.remove(node);
  const without = grid.cost();
  grid.put(node);
  return without < cost;
}

/** Pushes costly nodes about for as long as that lowers the grid's cost. */
export function improve(grid: LayoutGrid, nodes: readonly Node[], budget: StepBudget): void {
  for (let before = Infinity; grid.cost() < before && grid.cost() > 0;) {
    before = grid.cost();
    for (const node of nodes) {
      if (budget.left < 0) return;
      if (addsCost(grid, node)) makeBestMove(grid, node, budget);
    }
  }
}

function makeBestMove(grid: LayoutGrid, node: Node, budget: StepBudget): void {
  let best: { axis: Axis; moved: Map<Node, number> } | undefined;
  let lowest = grid.cost();
  for (const axis of AXES) {
    for (const by of [1, -1, 2, -2, 3, -3]) {
      for (const pull of Math.abs(by) === 1 ? [false, true] : [false]) {
        const moved = pushRooms(node, axis, by, budget, { pull });
        if (!moved) continue;
        const back = move(grid, axis, moved);
        if (grid.cost() < lowest) [best, lowest] = [{ axis, moved }, grid.cost()];
        move(grid, axis, back);
      }
    }
  }
  if (best) move(grid, best.axis, best.moved);
}
