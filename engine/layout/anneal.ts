// Simulated annealing for a small map that still has crossings or detours. It judges lines by where they really run,
// from port to port, and takes changes for the worse for a while so as to get out of a rut.
import { draw } from '../base/chance';
import {
  clashesInIndex,
  clashOf,
  detoursOf,
  indexShapes,
  toggleListed,
  toggleShown,
  trace,
  type Shape,
  type ShapeIndex,
} from './clashes';
import { constraintCost, isIn, join, otherEnd, type Constraint, type Node } from './layout-grid';
import { AXES, pushRooms } from './push-rooms';

const COST = { forbidden: 10_000, roundOwnRoom: 8, length: 1 };
/** How much worse a change may be at first. It is the cost of a crossing. */
const START_TEMPERATURE = 14;
/** A map with more lines than this is past untangling. */
const MOST_LINES = 1500;
/**
 * So is one with about a crossing for each room and line. It gets only a share of the steps, so that it opens quickly.
 * All of them would spare it about a fifth of its lines through rooms.
 */
const KNOT = { flaws: 12, share: 0.2 };

/** What a line costs whatever else is on the map. */
function ownCost(line: Shape): number {
  const { a, b, constraint } = line;
  if (!constraint) return 0;
  const { held, heading } = constraint;
  const x = b.x - a.x;
  const y = b.y - a.y;
  if (held && (Math.sign(x) !== heading?.x || Math.sign(y) !== heading.y)) return COST.forbidden;
  return (
    constraintCost(constraint, x, y) +
    COST.length * Math.sqrt(x * x + y * y) +
    COST.roundOwnRoom * detoursOf(line)
  );
}

function ownCosts(lines: readonly Shape[]): number {
  let cost = 0;
  for (let at = 0; at < lines.length; at++) cost += ownCost(lines[at] as Shape);
  return cost;
}

/** A map being searched. */
interface Search {
  readonly index: ShapeIndex;
  /** Each node's room, and its lines. */
  readonly shapesOf: ReadonlyMap<Node, readonly Shape[]>;
  /** The node in each cell, by `cellKey`. */
  readonly cells: Map<number, Node>;
}

const cellKey = (x: number, y: number) => (x << 15) + y;

/**
 * The cost of the clashes that a move can change. `changed` are its shapes, which the index hides. The first `stretched` of
 * them are lines with one end left behind, and the rest keep their places among themselves. It stops counting past `enough`.
 */
function clashCosts(index: ShapeIndex, changed: readonly Shape[], stretched: number, enough: number): number {
  let cost = 0;
  for (let at = 0; at < changed.length && cost <= enough; at++) {
    const shape = changed[at] as Shape;
    cost += clashesInIndex(index, shape);
    if (at >= stretched) continue;
    for (let other = at + 1; other < changed.length; other++) cost += clashOf(shape, changed[other] as Shape);
  }
  return cost;
}

function slide(group: readonly Node[], shapes: readonly Shape[], x: number, y: number): void {
  for (let at = 0; at < group.length; at++) {
    const node = group[at] as Node;
    node.x += x;
    node.y += y;
  }
  shapes.forEach(trace);
}

/** The shapes that a group's move changes: lines with one end left behind, and all that goes along whole. */
function changedBy({ shapesOf }: Search, group: readonly Node[]): { stretched: Shape[]; carried: Shape[] } {
  const stretched: Shape[] = [];
  const carried: Shape[] = [];
  group.forEach((node) =>
    shapesOf.get(node)?.forEach((shape) => {
      if (!isIn(group, shape.a === node ? shape.b : shape.a)) stretched.push(shape);
      else if (shape.a === node) carried.push(shape);
    }),
  );
  return { stretched, carried };
}

/** Moves a group, unless that puts two rooms in a cell or adds more than `slack` to the cost. Gives what it has added. */
function tryMove(
  { index, cells }: Search,
  { group, x, y }: Proposal,
  { stretched, carried }: ReturnType<typeof changedBy>,
  slack: number,
): number {
  // The cheapest tests come first, since they turn down most moves.
  const isBlocked = (node: Node) => {
    const there = cells.get(cellKey(node.x + x, node.y + y));
    return there !== undefined && !isIn(group, there);
  };
  if (group.some(isBlocked)) return 0;
  const ownBefore = ownCosts(stretched);
  slide(group, stretched, x, y);
  const own = ownCosts(stretched) - ownBefore;
  slide(group, stretched, -x, -y);
  if (own > COST.forbidden / 2) return 0;

  const changed = stretched.concat(carried);
  toggleShown(index, changed);
  const before = clashCosts(index, changed, stretched.length, Infinity);
  let change = own - before;
  if (change <= slack) {
    slide(group, changed, x, y);
    change += clashCosts(index, changed, stretched.length, slack - change);
    slide(group, changed, -x, -y);
  }
  toggleShown(index, changed);
  if (change > slack) return 0;

  toggleListed(index, changed);
  for (const node of group) cells.delete(cellKey(node.x, node.y));
  slide(group, changed, x, y);
  toggleListed(index, changed);
  for (const node of group) cells.set(cellKey(node.x, node.y), node);
  return change;
}

/** Nodes to move as one, and how far. */
interface Proposal {
  readonly group: readonly Node[];
  readonly x: number;
  readonly y: number;
}

/** A move to try: one step with whatever that pushes, a group's jump to beside a neighbour, or a row or column put in or taken out. */
function proposal(nodes: readonly Node[], random: (limit: number) => number): Proposal {
  const node = nodes[random(nodes.length)] as Node;
  const axis = AXES[random(2)] ?? 'x';
  const step = random(2) * 2 - 1;
  const sort = random(20);
  const x = axis === 'x' ? step : 0;
  const y = step - x;
  if (sort > 0 && sort < 10)
    return { group: pushRooms(node, axis, step, { left: 0 }, { pull: sort < 4 })?.nodes ?? [], x, y };
  const group: Node[] = [];
  if (sort === 0) {
    for (const each of nodes) if (x ? each.x >= node.x : each.y >= node.y) join(group, each);
    return { group, x, y };
  }
  const other = otherEnd(node.constraints[random(node.constraints.length)] as Constraint, node);
  const looseness = random(3);
  join(group, node);
  for (let at = 0; at < group.length; at++) {
    const member = group[at] as Node;
    member.constraints.forEach((each) => {
      const next = otherEnd(each, member);
      if (next !== other && (each.held || random(2) < looseness)) join(group, next);
    });
  }
  return { group, x: other.x + random(5) - 2 - node.x, y: other.y + random(5) - 2 - node.y };
}

/** Improves a joined group of nodes, none of them fixed and each in a cell of its own, within some steps of work. It never leaves them worse. */
export function anneal(nodes: readonly Node[], most: number): void {
  const constraints = nodes.flatMap((node) => node.constraints.filter(({ a }) => a === node));
  if (constraints.length === 0 || constraints.length > MOST_LINES) return;
  // A line whose two ends disagree may give a little.
  for (const constraint of constraints)
    constraint.held &&= constraint.strength === 'sure' || constraint.oneWay;
  const index = indexShapes(nodes, constraints);
  const { shapes } = index;
  const flaws = (shape: Shape) =>
    clashesInIndex(index, shape) + Math.max(0, ownCost(shape) - START_TEMPERATURE);
  const flawed = shapes.reduce((sum, shape) => sum + flaws(shape), 0);
  if (flawed < 1) return;
  const steps = flawed > KNOT.flaws * shapes.length ? most * KNOT.share : most;

  const shapesOf = new Map(nodes.map((node) => [node, [] as Shape[]]));
  for (const shape of shapes) for (const end of new Set([shape.a, shape.b])) shapesOf.get(end)?.push(shape);
  const search = { index, shapesOf, cells: new Map(nodes.map((node) => [cellKey(node.x, node.y), node])) };
  let draws = 0;
  const random = (limit: number) => draw(0, 'layout', draws++, limit);
  let cost = 0;
  let best = { cost, cells: nodes.map(({ x, y }) => ({ x, y })) };
  for (let left = steps; left > 0;) {
    const move = proposal(nodes, random);
    const slack = (START_TEMPERATURE * left * random(100)) / (100 * steps);
    const changed = changedBy(search, move.group);
    left -= (8 + changed.stretched.length + changed.carried.length) * shapes.length;
    cost += tryMove(search, move, changed, slack);
    if (cost < best.cost - 1e-6) best = { cost, cells: nodes.map(({ x, y }) => ({ x, y })) };
  }
  nodes.forEach((node, index) => Object.assign(node, best.cells[index]));
}
