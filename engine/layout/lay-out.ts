import { compassPoint, leaningOf, type Heading } from '../world/directions';
import { forEachJoinedPair, linksBetween, type Link } from '../world/links';
import type { Cell, RoomId, World } from '../world/world';
import { attach, nearestFree, shapeCluster, shift } from './cluster';
import { boxAround } from './geometry';
import { polish } from './polish';
import { across, newSheet, type Budget, type Sheet, type Spot, type Tie } from './sheet';
import { isTroubled, settle } from './shove';

/** Where each room is. */
export type Cells = ReadonlyMap<RoomId, Cell>;

/** Enough to untangle a map of a few hundred rooms, and about a fifth of a second at worst. A huge map gains little by it, and gets less. */
const WORK = 3_000_000;
/** The largest world that gets a last search, and its work: as much again, and less for a handful of rooms. */
const POLISHING = { rooms: 300, work: 20_000_000, perRoom: 20_000 };

/**
 * Places every room that is not `fixed`, by its compass directions: north is up and no two overlap. The same
 * world always gives the same cells. A group with no exit to a fixed room goes below the map, or as close as
 * it can to where `near` has its first room.
 */
export function layOut(world: World, fixed: Cells = new Map(), near: Cells = new Map()): Cells {
  const budget: Budget = { left: world.rooms.length > 1000 ? WORK / 4 : WORK };
  const spots = tiedSpots(world, fixed);
  const sheet = newSheet(budget);
  const anchors = spots.filter((spot) => spot.fixed);
  for (const spot of anchors) sheet.put(spot);
  for (const { column, row } of fixed.values()) {
    // A room between cells reaches into all of them.
    for (const x of [Math.floor(column), Math.ceil(column)]) {
      for (const y of [Math.floor(row), Math.ceil(row)]) sheet.block(x, y);
    }
  }

  const seen = new Set(anchors);
  const placed = spread(sheet, anchors, seen, budget);
  const islands: Spot[][] = [];
  for (const spot of spots) {
    if (seen.has(spot)) continue;
    const own = newSheet(budget);
    const first = shapeCluster(spot, seen, budget);
    for (const member of first) own.put(member);
    const island = spread(own, first, seen, budget);
    if (spots.length <= POLISHING.rooms)
      polish(
        island,
        Math.min(POLISHING.work / spots.length, POLISHING.perRoom * island.length) * island.length,
      );
    const wanted = near.get(spot.id);
    if (!wanted) {
      islands.push(island);
      continue;
    }
    shift(
      island,
      nearestFree(sheet, island, [Math.round(wanted.column) - spot.x, Math.round(wanted.row) - spot.y]),
    );
    for (const member of island) {
      sheet.block(member.x, member.y);
      placed.push(member);
    }
  }
  shelve(placed.length > 0 ? placed : (islands.shift() ?? []), islands);
  // Adding zero turns -0 into 0.
  return new Map(
    spots.filter((spot) => !spot.fixed).map(({ id, x, y }) => [id, { column: x + 0, row: y + 0 }]),
  );
}

function tiedSpots(world: World, fixed: Cells): Spot[] {
  const spots = new Map<RoomId, Spot>();
  for (const { id } of world.rooms) {
    const cell = fixed.get(id);
    const [x, y] = cell ? [Math.round(cell.column), Math.round(cell.row)] : [0, 0];
    spots.set(id, { id, ties: [], fixed: cell !== undefined, x, y, on: undefined });
  }
  forEachJoinedPair(world, world.rooms, (one, other) => {
    if (one === other) return;
    for (const link of linksBetween(one, other)) {
      const [a, b] = [spots.get(link.from.id), spots.get(link.to.id)] as [Spot, Spot];
      const { heading, strength, ports } = wishOf(link);
      const tie = { a, b, heading, strength, ports, oneWay: !link.back, held: false };
      a.ties.push(tie);
      b.ties.push(tie);
    }
  });
  return [...spots.values()];
}

/** What a link's two directions ask for together. North out and east back asks for northwest. */
function wishOf({ exit, back }: Link): Pick<Tie, 'heading' | 'strength' | 'ports'> {
  const combined = (out: Heading | undefined, home: Heading | undefined) => {
    const x = Math.sign((out?.x ?? 0) - (home?.x ?? 0));
    const y = Math.sign((out?.y ?? 0) - (home?.y ?? 0));
    return x === 0 && y === 0 ? undefined : { x, y };
  };
  const out = compassPoint(exit.direction);
  const home = back && compassPoint(back.direction);
  const ports = [out, home] as const;
  const heading = combined(out, home);
  if (!heading) {
    return {
      heading: combined(leaningOf(exit.direction), back && leaningOf(back.direction)),
      strength: 'loose',
      ports,
    };
  }
  return {
    heading,
    ports,
    strength: out && home && out.x === -home.x && out.y === -home.y ? 'sure' : 'compass',
  };
}

/** Adds to the sheet every cluster that can be reached from the spots on it, and gives all its spots. */
function spread(sheet: Sheet, start: readonly Spot[], seen: Set<Spot>, budget: Budget): Spot[] {
  const placed = [...start];
  const clusters: Spot[][] = [];
  for (const spot of placed) {
    for (const tie of spot.ties) {
      const other = across(tie, spot);
      if (seen.has(other)) continue;
      const cluster = shapeCluster(other, seen, budget);
      attach(sheet, cluster, budget);
      clusters.push(cluster);
      for (const member of cluster) placed.push(member);
    }
  }

  const movable = placed.filter((spot) => !spot.fixed);
  for (let before = Infinity; clusters.length > 0 && sheet.cost() < before && budget.left > 0;) {
    before = sheet.cost();
    for (const cluster of clusters) {
      if (budget.left < 0 || !cluster.some((spot) => isTroubled(sheet, spot))) continue;
      for (const spot of cluster) sheet.lift(spot);
      attach(sheet, cluster, budget, true);
    }
    settle(sheet, movable, budget);
  }
  return placed;
}

/** Sets the islands in rows south of the mainland, with an empty cell around each that has exits. */
function shelve(mainland: readonly Spot[], islands: readonly Spot[][]): void {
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
