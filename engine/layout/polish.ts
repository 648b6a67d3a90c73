// A last search for a small map that still has crossings or detours. It judges lines by where they really run,
// from port to port, and takes changes for the worse for a while so as to get out of a rut.
import { draw } from '../play/chance';
import type { Heading } from '../world/directions';
import { shift } from './cluster';
import { boxAround, contains, crosses, grown, meets, type Box, type Point } from './geometry';
import { across, tieCost, type Spot, type Tie } from './sheet';
import { AXES, shove } from './shove';

const COST = { forbidden: 10_000, throughRoom: 24, crossing: 14, roundOwnRoom: 8, length: 1 };
/** In cells from a room's centre: where a line leaves, how near another line may pass, and the card itself. */
const PORT = { x: 0.33, y: 0.3 };
const CLEARANCE = { x: 0.37, y: 0.34 };
const CARD = { x: 0.27, y: 0.2 };
/** How much worse a change may be at first. */
const PATIENCE = 14;

interface Stroke {
  readonly tie: Tie;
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
const portOf = ({ x, y }: Spot, heading: Heading | undefined) => ({
  x: x + PORT.x * (heading?.x ?? 0),
  y: y + PORT.y * (heading?.y ?? 0),
});
const sideOf = ({ from, to }: Stroke, { x, y }: Point) =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
const straddles = (line: Stroke, other: Stroke) => sideOf(line, other.from) * sideOf(line, other.to) < -1e-9;

const meet = (one: Stroke, other: Stroke) =>
  meets(one.reach, other.reach) && straddles(one, other) && straddles(other, one);

function ownCost({ tie, from, to }: Stroke): number {
  const { a, b, heading } = tie;
  const [x, y] = [b.x - a.x, b.y - a.y];
  if (tie.held && (Math.sign(x) !== heading?.x || Math.sign(y) !== heading.y)) return COST.forbidden;
  const detours =
    Number(!!tie.ports[0] && crosses(from, to, around(a, CARD))) +
    Number(!!tie.ports[1] && crosses(from, to, around(b, CARD)));
  return tieCost(tie, x, y) + COST.length * Math.sqrt(x * x + y * y) + COST.roundOwnRoom * detours;
}

function passes({ tie, from, to, reach }: Stroke, spot: Spot): boolean {
  return (
    contains(reach, spot) && spot !== tie.a && spot !== tie.b && crosses(from, to, around(spot, CLEARANCE))
  );
}

/** Where a tie's line runs now. */
function strokeOf(tie: Tie): Stroke {
  const [from, to] = [portOf(tie.a, tie.ports[0]), portOf(tie.b, tie.ports[1])];
  return { tie, from, to, reach: grown(boxAround([from, to]), CLEARANCE.x, CLEARANCE.y) };
}

/** Some spots that move as one, with the lines that this changes, and the rest. */
interface Split {
  readonly moved: readonly Spot[];
  readonly still: readonly Spot[];
  readonly changed: readonly Stroke[];
  readonly others: readonly Stroke[];
}

/** The part of the cost that moving the spots can change. It stops counting at `enough`. */
function costOf({ moved, still, changed, others }: Split, enough = Infinity): number {
  let cost = 0;
  for (const stroke of changed) cost += ownCost(stroke);
  for (const spot of moved) {
    if (cost > enough) return cost;
    for (const other of still) if (other.x === spot.x && other.y === spot.y) cost += COST.forbidden;
    for (const stroke of others) if (passes(stroke, spot)) cost += COST.throughRoom;
  }
  for (const stroke of changed) {
    if (cost > enough) return cost;
    for (const spot of moved) if (passes(stroke, spot)) cost += COST.throughRoom;
    for (const spot of still) if (passes(stroke, spot)) cost += COST.throughRoom;
    for (const other of others) if (meet(stroke, other)) cost += COST.crossing;
    for (const other of changed) if (meet(stroke, other)) cost += COST.crossing / 2;
  }
  return cost;
}

/** A move to try: one step with whatever that pushes, a group's jump to beside a neighbour, or a row or column put in or taken out. */
function proposal(spots: readonly Spot[], roll: (limit: number) => number): { group: Set<Spot>; by: Point } {
  const spot = spots[roll(spots.length)] as Spot;
  const [axis, step, sort] = [AXES[roll(2)] ?? 'x', roll(2) * 2 - 1, roll(20)];
  const by = axis === 'x' ? { x: step, y: 0 } : { x: 0, y: step };
  if (sort === 0) return { group: new Set(spots.filter((each) => each[axis] >= spot[axis])), by };
  if (sort < 10)
    return { group: new Set(shove(spot, axis, step, { left: 0 }, { pull: sort < 4 })?.keys()), by };
  const tie = spot.ties[roll(spot.ties.length)] as Tie;
  const other = across(tie, spot);
  const group = new Set([spot]);
  const looseness = roll(3);
  for (const member of group)
    for (const each of member.ties)
      if (across(each, member) !== other && (each.held || roll(2) < looseness))
        group.add(across(each, member));
  return { group, by: { x: other.x + roll(5) - 2 - spot.x, y: other.y + roll(5) - 2 - spot.y } };
}

/** Improves a joined group of spots, none of them fixed, within some steps of work. It never leaves them worse. */
export function polish(spots: readonly Spot[], work: number): void {
  const ties = spots.flatMap((spot) => spot.ties.filter(({ a }) => a === spot));
  // A line whose two ends disagree may give a little.
  for (const tie of ties) tie.held &&= tie.strength === 'sure' || tie.oneWay;
  let strokes = ties.map(strokeOf);
  let cost = costOf({ moved: spots, still: [], changed: strokes, others: [] });
  if (cost < strokes.reduce((sum, stroke) => sum + Math.min(ownCost(stroke), COST.crossing), 1)) return;

  let draws = 0;
  const roll = (limit: number) => draw(0, 'layout', draws++, limit);
  let best = { cost, cells: spots.map(({ x, y }) => ({ x, y })) };
  for (let left = work; left > 0;) {
    const { group, by } = proposal(spots, roll);
    const touched = ({ tie }: Stroke) => group.has(tie.a) || group.has(tie.b);
    const split: Split = {
      moved: [...group],
      still: spots.filter((spot) => !group.has(spot)),
      changed: strokes.filter(touched),
      others: strokes.filter((stroke) => !touched(stroke)),
    };
    const slack = (PATIENCE * left * roll(100)) / (100 * work);
    left -= (8 + group.size + split.changed.length) * (spots.length + strokes.length);
    const before = costOf(split);
    shift(split.moved, [by.x, by.y]);
    const changed = split.changed.map(({ tie }) => strokeOf(tie));
    const change = costOf({ ...split, changed }, before + slack) - before;
    if (change > slack) {
      shift(split.moved, [-by.x, -by.y]);
      continue;
    }
    strokes = [...split.others, ...changed];
    cost += change;
    if (cost < best.cost - 1e-6) best = { cost, cells: spots.map(({ x, y }) => ({ x, y })) };
  }
  spots.forEach((spot, index) => Object.assign(spot, best.cells[index]));
}
