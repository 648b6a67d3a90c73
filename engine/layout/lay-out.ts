import type { StepBudget } from '../base/step-budget';
import { cardIndex, freeCellFinder } from '../model/cards';
import type { Cell, RoomId } from '../model/records';
import type { World } from '../world/world';
import { anneal } from './anneal';
import { attach, fillGap, nearestFree, shapeCluster, shift } from './cluster';
import { constrainedNodes } from './constraints';
import { boxAround } from './geometry';
import { newLayoutGrid, otherEnd, type LayoutGrid, type Node } from './layout-grid';
import { addsCost, improve } from './push-rooms';

/** Where each room is. */
export type Cells = ReadonlyMap<RoomId, Cell>;

/** Enough to untangle a map of a few hundred rooms, and about a tenth of a second at worst. A huge map gains little by it, and gets less. */
const STEPS = 3_000_000;
/** The largest world that gets a last search, and its work, which is less for a handful of rooms. */
const ANNEALING = { rooms: 300, steps: 20_000_000, perRoom: 20_000 };

/**
 * Places every room that is not `fixed`, by its compass directions: north is up and no two overlap. The same
 * world always gives the same cells. A group with no exit to a fixed room goes below the map, or as close as
 * it can to where `near` has its first room.
 */
export function layOut(world: World, fixed: Cells = new Map(), near: Cells = new Map()): Cells {
  const origin = originOf(fixed);
  const moved = (cells: Cells, way: number): Cells =>
    origin.column === 0 && origin.row === 0
      ? cells
      : new Map(
          [...cells].map(([id, { column, row }]) => [
            id,
            { column: column + way * origin.column, row: row + way * origin.row },
          ]),
        );
  return apart(moved(onWholeCells(world, moved(fixed, -1), moved(near, -1)), 1), fixed);
}

/** The fraction of a cell by which most of these rooms are off the whole cells, so that others can line up with them. */
function originOf(cells: Cells): Cell {
  const commonest = (axis: keyof Cell) => {
    const counts = new Map([[0, 0]]);
    for (const cell of cells.values()) {
      const fraction = Math.round((cell[axis] - Math.floor(cell[axis])) * 1e4) / 1e4;
      counts.set(fraction, (counts.get(fraction) ?? 0) + 1);
    }
    return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
  };
  return { column: commonest('column'), row: commonest('row') };
}

/** The cells, with any that touches another moved clear. The search only puts a price on that, which many lines can outweigh. */
function apart(cells: Cells, fixed: Cells): Cells {
  const taken = cardIndex(fixed.values());
  const crowded: [RoomId, Cell][] = [];
  for (const [id, cell] of cells) {
    if (taken.touches(cell)) crowded.push([id, cell]);
    else taken.add(cell);
  }
  const freeCellNear = freeCellFinder();
  for (const entry of crowded) taken.add((entry[1] = freeCellNear(entry[1], (cell) => !taken.touches(cell))));
  return crowded.length > 0 ? new Map([...cells, ...crowded]) : cells;
}

function onWholeCells(world: World, fixed: Cells, near: Cells): Cells {
  const budget: StepBudget = { left: world.rooms.length > 1000 ? STEPS / 4 : STEPS };
  const nodes = constrainedNodes(world, fixed, near);
  const grid = newLayoutGrid(budget);
  const anchors = nodes.filter((node) => node.fixed);
  for (const node of anchors) grid.put(node);
  for (const { column, row } of fixed.values()) {
    // A room about halfway between two cells reaches into both.
    for (const x of [Math.round(column - 0.2), Math.round(column + 0.2)]) {
      for (const y of [Math.round(row - 0.2), Math.round(row + 0.2)]) grid.block(x, y);
    }
  }

  const seen = new Set(anchors);
  const placed = attachClusters(grid, anchors, seen, budget);
  const islands: Node[][] = [];
  for (const node of nodes) {
    if (seen.has(node)) continue;
    const own = newLayoutGrid(budget);
    const first = shapeCluster(node, seen, budget);
    for (const member of first) own.put(member);
    const island = attachClusters(own, first, seen, budget);
    if (nodes.length <= ANNEALING.rooms)
      anneal(
        island,
        Math.min(ANNEALING.steps / nodes.length, ANNEALING.perRoom * island.length) * island.length,
      );
    const wanted = node.near;
    if (!wanted) {
      islands.push(island);
      continue;
    }
    shift(
      island,
      nearestFree(grid, island, [Math.round(wanted.column) - node.x, Math.round(wanted.row) - node.y]),
    );
    for (const member of island) {
      grid.block(member.x, member.y);
      placed.push(member);
    }
  }
  packIslands(placed.length > 0 ? placed : (islands.shift() ?? []), islands);
  // Adding zero turns -0 into 0.
  return new Map(
    nodes.filter(({ id }) => !fixed.has(id)).map(({ id, x, y }) => [id, { column: x + 0, row: y + 0 }]),
  );
}

/** Adds to the grid every cluster that can be reached from the nodes on it, and gives all its nodes. */
function attachClusters(
  grid: LayoutGrid,
  start: readonly Node[],
  seen: Set<Node>,
  budget: StepBudget,
): Node[] {
  const placed = [...start];
  const clusters: Node[][] = [];
  for (const node of placed) {
    for (const constraint of node.constraints) {
      const other = otherEnd(constraint, node);
      if (seen.has(other)) continue;
      const cluster = shapeCluster(other, seen, budget);
      if (!fillGap(grid, cluster)) {
        attach(grid, cluster, budget);
        clusters.push(cluster);
      }
      for (const member of cluster) placed.push(member);
    }
  }

  const movable = placed.filter((node) => !node.fixed);
  for (let before = Infinity; clusters.length > 0 && grid.cost() < before && budget.left > 0;) {
    before = grid.cost();
    for (const cluster of clusters) {
      if (budget.left < 0 || !cluster.some((node) => addsCost(grid, node))) continue;
      for (const node of cluster) grid.remove(node);
      attach(grid, cluster, budget, true);
    }
    improve(grid, movable, budget);
  }
  return placed;
}

/** Sets the islands in rows south of the mainland, with an empty cell around each that has exits. */
function packIslands(mainland: readonly Node[], islands: readonly Node[][]): void {
  const main = boxAround(mainland);
  const rooms = islands.reduce((sum, island) => sum + island.length, 0);
  const width = Math.max(main.right - main.left + 1, Math.ceil(Math.sqrt(rooms)));
  let [x, y, nextRow] = [main.left, main.bottom + 2, -Infinity];
  for (const island of islands.toSorted((a, b) => b.length - a.length)) {
    const { left, top, right, bottom } = boxAround(island);
    const gap = island.length > 1 ? 2 : 1;
    if (x > main.left && x + right - left >= main.left + width) [x, y] = [main.left, nextRow];
    shift(island, [x - left, y - top]);
    nextRow = Math.max(nextRow, y + bottom - top + gap);
    x += right - left + gap;
  }
}
