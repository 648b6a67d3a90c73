// Simulated annealing for a small map that still has crossings or detours. It judges lines by where they really run,
// from port to port, and takes changes for the worse for a while so as to get out of a rut.
import { draw } from '../base/chance';
import type { Heading } from '../world/directions';
import { shift } from './cluster';
import { boxAround, contains, crosses, grown, meets, type Box, type Point } from './geometry';
import { constraintCost, otherEnd, type Constraint, type Node } from './layout-grid';
import { AXES, pushRooms } from './push-rooms';

const COST = { forbidden: 10_000, throughRoom: 24, crossing: 14, roundOwnRoom: 8, length: 1 };
/** In cells from a room's centre: where a line leaves, how near another line may pass, and the card itself. */
const PORT = { x: 0.33, y: 0.3 };
const CLEARANCE = { x: 0.37, y: 0.34 };
const CARD = { x: 0.27, y: 0.2 };
/** How much worse a change may be at first. */
const START_TEMPERATURE = 14;
/** A map with more lines than this is past untangling. */
const MOST_LINES = 1500;

interface Segment {
  readonly constraint: Constraint;
  readonly from: Point;
  readonly to: Point;
  /** Nothing outside this box can be in its way. */
  readonly reach: Box;
}

const around = ({ x, y }: Point, half: Point): Box => ({
  left: x - half.x,
  top: y - half.y,
  right: x + half.x,
  bottom: y + half.y,
});
const portOf = ({ x, y }: Node, heading: Heading | undefined) => ({
  x: x + PORT.x * (heading?.x ?? 0),
  y: y + PORT.y * (heading?.y ?? 0),
});
const sideOf = ({ from, to }: Segment, { x, y }: Point) =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
const straddles = (line: Segment, other: Segment) =>
  sideOf(line, other.from) * sideOf(line, other.to) < -1e-9;

const meet = (one: Segment, other: Segment) =>
  meets(one.reach, other.reach) && straddles(one, other) && straddles(other, one);

function ownCost({ constraint, from, to }: Segment): number {
  const { a, b, heading } = constraint;
  const [x, y] = [b.x - a.x, b.y - a.y];
  if (constraint.held && (Math.sign(x) !== heading?.x || Math.sign(y) !== heading.y)) return COST.forbidden;
  const detours =
    Number(!!constraint.ports[0] && crosses(from, to, around(a, CARD))) +
    Number(!!constraint.ports[1] && crosses(from, to, around(b, CARD)));
  return (
    constraintCost(constraint, x, y) + COST.length * Math.sqrt(x * x + y * y) + COST.roundOwnRoom * detours
  );
}

function passes({ constraint, from, to, reach }: Segment, node: Node): boolean {
  return (
    contains(reach, node) &&
    node !== constraint.a &&
    node !== constraint.b &&
    crosses(from, to, around(node, CLEARANCE))
  );
}

/** Where a constraint's line runs now. */
function segmentOf(constraint: Constraint): Segment {
  const [from, to] = [portOf(constraint.a, constraint.ports[0]), portOf(constraint.b, constraint.ports[1])];
  return { constraint, from, to, reach: grown(boxAround([from, to]), CLEARANCE.x, CLEARANCE.y) };
}

/** Some nodes that move as one, with the lines that this changes, and the rest. */
interface Split {
  readonly moved: readonly Node[];
  readonly still: readonly Node[];
  readonly changed: readonly Segment[];
  readonly others: readonly Segment[];
}

/** The part of the cost that moving the nodes can change. It stops counting at `enough`. */
function costOf({ moved, still, changed, others }: Split, enough = Infinity): number {
  let cost = 0;
  for (const segment of changed) cost += ownCost(segment);
  for (const node of moved) {
    if (cost > enough) return cost;
    for (const other of still) if (other.x === node.x && other.y === node.y) cost += COST.forbidden;
    for (const segment of others) if (passes(segment, node)) cost += COST.throughRoom;
  }
  for (const segment of changed) {
    if (cost > enough) return cost;
    for (const node of moved) if (passes(segment, node)) cost += COST.throughRoom;
    for (const node of still) if (passes(segment, node)) cost += COST.throughRoom;
    for (const other of others) if (meet(segment, other)) cost += COST.crossing;
    for (const other of changed) if (meet(segment, other)) cost += COST.crossing / 2;
  }
  return cost;
}

/** A move to try: one step with whatever that pushes, a group's jump to beside a neighbour, or a row or column put in or taken out. */
function proposal(
  nodes: readonly Node[],
  random: (limit: number) => number,
): { group: Set<Node>; by: Point } {
  const node = nodes[random(nodes.length)] as Node;
  const [axis, step, sort] = [AXES[random(2)] ?? 'x', random(2) * 2 - 1, random(20)];
  const by = axis === 'x' ? { x: step, y: 0 } : { x: 0, y: step };
  if (sort === 0) return { group: new Set(nodes.filter((each) => each[axis] >= node[axis])), by };
  if (sort < 10)
    return { group: new Set(pushRooms(node, axis, step, { left: 0 }, { pull: sort < 4 })?.keys()), by };
  const constraint = node.constraints[random(node.constraints.length)] as Constraint;
  const other = otherEnd(constraint, node);
  const group = new Set([node]);
  const looseness = random(3);
  for (const member of group)
    for (const each of member.constraints)
      if (otherEnd(each, member) !== other && (each.held || random(2) < looseness))
        group.add(otherEnd(each, member));
  return { group, by: { x: other.x + random(5) - 2 - node.x, y: other.y + random(5) - 2 - node.y } };
}

/** Improves a joined group of nodes, none of them fixed, within some steps of work. It never leaves them worse. */
export function anneal(nodes: readonly Node[], steps: number): void {
  const constraints = nodes.flatMap((node) => node.constraints.filter(({ a }) => a === node));
  // Even one look at the whole would cost the square of this.
  if (constraints.length > MOST_LINES) return;
  // A line whose two ends disagree may give a little.
  for (const constraint of constraints)
    constraint.held &&= constraint.strength === 'sure' || constraint.oneWay;
  let segments = constraints.map(segmentOf);
  let cost = costOf({ moved: nodes, still: [], changed: segments, others: [] });
  if (cost < segments.reduce((sum, segment) => sum + Math.min(ownCost(segment), COST.crossing), 1)) return;

  let draws = 0;
  const random = (limit: number) => draw(0, 'layout', draws++, limit);
  let best = { cost, cells: nodes.map(({ x, y }) => ({ x, y })) };
  for (let left = steps; left > 0;) {
    const { group, by } = proposal(nodes, random);
    const touched = ({ constraint }: Segment) => group.has(constraint.a) || group.has(constraint.b);
    const split: Split = {
      moved: [...group],
      still: nodes.filter((node) => !group.has(node)),
      changed: segments.filter(touched),
      others: segments.filter((segment) => !touched(segment)),
    };
    const slack = (START_TEMPERATURE * left * random(100)) / (100 * steps);
    left -= (8 + group.size + split.changed.length) * (nodes.length + segments.length);
    const before = costOf(split);
    shift(split.moved, [by.x, by.y]);
    const changed = split.changed.map(({ constraint }) => segmentOf(constraint));
    const change = costOf({ ...split, changed }, before + slack) - before;
    if (change > slack) {
      shift(split.moved, [-by.x, -by.y]);
      continue;
    }
    segments = [...split.others, ...changed];
    cost += change;
    if (cost < best.cost - 1e-6) best = { cost, cells: nodes.map(({ x, y }) => ({ x, y })) };
  }
  nodes.forEach((node, index) => Object.assign(node, best.cells[index]));
}
