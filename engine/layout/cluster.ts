// A cluster is a group of rooms joined by compass directions, which together fix its shape.
import { COMPASS } from '../world/directions';
import { across, newSheet, tieCost, type Budget, type Sheet, type Spot, type Tie } from './sheet';
import { AXES, settle, shove } from './shove';

type Offset = readonly [x: number, y: number];

/** The cells around a room, out to three away. */
const AROUND: readonly Offset[] = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((y, _, all) => all.map((x) => [x, y] as const))
  .slice(1);

/** Gathers the cluster of a spot and gives it its shape, with no two rooms in a cell. Members are added to `seen`. */
export function shapeCluster(root: Spot, seen: Set<Spot>, budget: Budget): Spot[] {
  const members = walkOut(root, seen);
  if (members.length === 1) return members;

  const inside = new Set(members);
  const ties = members.flatMap((spot) =>
    spot.ties.filter((tie) => tie.a === spot && tie.strength !== 'loose' && inside.has(tie.b)),
  );
  for (const strength of ['sure', 'compass']) {
    const open = ties.filter((tie) => tie.strength === strength && !tie.held);
    for (const tie of open) tie.held = isMet(tie);
    for (const tie of open) if (!tie.held && budget.left > 0) tie.held = stretchToMeet(tie, budget);
  }

  const sheet = newSheet(budget);
  for (const spot of members) sheet.put(spot);
  settle(sheet, members, budget);

  const kept = newSheet(budget);
  const crowded = members.filter((spot) => {
    spot.on = undefined;
    const free = kept.isFree(spot.x, spot.y);
    kept.block(spot.x, spot.y);
    return !free;
  });
  for (const spot of crowded) {
    for (const tie of spot.ties) tie.held = false;
    shift([spot], nearestFree(kept, [spot], [0, 0]));
    kept.block(spot.x, spot.y);
  }
  return members;
}

/** Places each room one step from the one it was reached from, using the surest ties first. */
function walkOut(root: Spot, seen: Set<Spot>): Spot[] {
  const members: Spot[] = [];
  const queues = { sure: [] as Tie[], compass: [] as Tie[] };
  const enter = (spot: Spot, x: number, y: number) => {
    Object.assign(spot, { x, y });
    seen.add(spot);
    members.push(spot);
    for (const tie of spot.ties) {
      const other = across(tie, spot);
      if (tie.strength !== 'loose' && !other.fixed && !seen.has(other)) queues[tie.strength].push(tie);
    }
  };
  enter(root, 0, 0);
  for (let sure = 0, compass = 0; sure < queues.sure.length || compass < queues.compass.length;) {
    const tie = (sure < queues.sure.length ? queues.sure[sure++] : queues.compass[compass++]) as Tie;
    const { a, b, heading = { x: 0, y: 0 } } = tie;
    if (seen.has(a) && seen.has(b)) continue;
    tie.held = true;
    if (seen.has(a)) enter(b, a.x + heading.x, a.y + heading.y);
    else enter(a, b.x - heading.x, b.y - heading.y);
  }
  return members;
}

function isMet({ a, b, heading }: Tie): boolean {
  return AXES.every((axis) => Math.sign(b[axis] - a[axis]) === heading?.[axis]);
}

/** Lengthens other exits until this one points the right way. False, with nothing moved, if it cannot. */
function stretchToMeet({ a, b, heading }: Tie, budget: Budget): boolean {
  const moves = [];
  for (const axis of AXES) {
    const wanted = heading?.[axis] ?? 0;
    if (Math.sign(b[axis] - a[axis]) === wanted) continue;
    const by = a[axis] + wanted - b[axis];
    const [moved] = [shove(b, axis, by, budget, { anchor: a }), shove(a, axis, -by, budget, { anchor: b })]
      .filter((each) => each !== undefined)
      .sort((one, other) => one.size - other.size);
    if (!moved) return false;
    moves.push({ axis, moved });
  }
  for (const { axis, moved } of moves) for (const [spot, to] of moved) spot[axis] = to;
  return true;
}

/** Moves spots that are on no sheet. */
export function shift(spots: readonly Spot[], [x, y]: Offset): void {
  for (const spot of spots) {
    spot.x += x;
    spot.y += y;
  }
}

function fits(sheet: Sheet, spots: readonly Spot[], [x, y]: Offset): boolean {
  return spots.every((spot) => sheet.isFree(spot.x + x, spot.y + y));
}

/** The offset nearest to the wanted one, along a compass line, at which the spots all have free cells. */
export function nearestFree(sheet: Sheet, spots: readonly Spot[], [x, y]: Offset): Offset {
  for (let reach = 0; ; reach++) {
    for (const point of COMPASS) {
      const offset = [x + point.x * reach, y + point.y * reach] as const;
      if (fits(sheet, spots, offset)) return offset;
    }
  }
}

/** Puts a cluster, as it is shaped, where it reads best beside the rooms that it has exits to. */
export function attach(sheet: Sheet, members: readonly Spot[], budget: Budget, wasHere = false): void {
  const bridges = members.flatMap((spot) =>
    spot.ties.filter((tie) => across(tie, spot).on === sheet).map((tie) => ({ spot, tie })),
  );
  const candidates = bridges
    .slice(0, 3)
    .flatMap(({ spot, tie }) => {
      const other = across(tie, spot);
      const sign = tie.b === spot ? 1 : -1;
      return AROUND.map(([x, y]) => ({
        offset: [other.x + x - spot.x, other.y + y - spot.y] as const,
        atLeast: tieCost(tie, sign * x, sign * y),
      }));
    })
    .sort((one, other) => one.atLeast - other.atLeast);
  budget.left -= candidates.length;
  if (wasHere) candidates.unshift({ offset: [0, 0], atLeast: 0 });

  let best: Offset | undefined;
  let lowest = Infinity;
  const before = sheet.cost();
  for (const { offset, atLeast } of candidates) {
    if (best && (atLeast >= lowest || budget.left < 0)) break;
    if (!fits(sheet, members, offset)) continue;
    shift(members, offset);
    for (const spot of members) sheet.put(spot);
    if (sheet.cost() - before < lowest) [best, lowest] = [offset, sheet.cost() - before];
    for (const spot of members) sheet.lift(spot);
    shift(members, [-offset[0], -offset[1]]);
  }
  shift(members, best ?? nearestFree(sheet, members, candidates[0]?.offset ?? [0, 0]));
  for (const spot of members) sheet.put(spot);
}
