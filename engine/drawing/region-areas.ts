// The area of each region: the paper around and between its rooms, cut into squares and then outlined.
import { between, boxAround, CARD, CELL, distance, type Box, type Point } from '../layout/geometry';
import { forEachJoinedPair } from '../world/links';
import type { WorldStructure } from '../world/world';
import type { Path } from './path';
import type { Centres } from './scene';

/** A closed line around a part of a region. That of a hole runs the other way. */
export interface Outline {
  readonly path: Path;
  readonly box: Box;
}

/** A world with more rooms than this is cut into whole cells rather than quarters, which is sixteen times less work. */
const MOST_FINELY_CUT = 300;
/** In cells: the widest gap between a region's rooms that is filled, and the longest exit that its area follows. */
const [WIDEST_GAP, LONGEST_EXIT] = [1.25, 3.5];
/** How far an outline lies inside its squares, which keeps two regions apart, and how far each way it is smoothed. */
const [INSET, SMOOTHED] = [6, 64];

/** A square's key is its column times this, plus its row. */
const COLUMN = 2 ** 24;
/** The steps between keys, clockwise from east. */
const STEPS = [COLUMN, 1, -COLUMN, -1] as const;
/** The corner at which each side of a square starts, clockwise from the top side, and the way that it runs. */
const SIDES = [
  { x: 0, y: 0, across: 1, down: 0 },
  { x: 1, y: 0, across: 0, down: 1 },
  { x: 1, y: 1, across: -1, down: 0 },
  { x: 0, y: 1, across: 0, down: -1 },
] as const;

/** The region that has each square. Rooms that are in none keep theirs as `null`. */
type Squares = Map<number, string | null>;

const stepOf = (way: number) => STEPS[(way + 4) % 4] as number;

/** Shares out the squares, of which a cell has so many `parts` a side. The first claim counts. */
function shareOut(world: WorldStructure, centres: Centres, parts: number): Squares {
  const squares: Squares = new Map();
  const claim = ({ x, y }: Point, width: number, height: number, region: string | null) => {
    const [left, right] = [(x - width / 2) / CELL.width + 0.5, (x + width / 2) / CELL.width + 0.5];
    const [top, bottom] = [(y - height / 2) / CELL.height + 0.5, (y + height / 2) / CELL.height + 0.5];
    for (let column = Math.floor(left * parts); column < right * parts; column++)
      for (let row = Math.floor(top * parts); row < bottom * parts; row++)
        if (!squares.has(column * COLUMN + row)) squares.set(column * COLUMN + row, region);
  };
  const regions = world.rooms.map(({ region }) => region ?? null);
  for (const margin of parts > 1 ? [0, 50] : [0])
    centres.forEach((centre, index) =>
      claim(centre, CARD.width + margin, CARD.height + margin, regions[index] ?? null),
    );
  if (parts > 1)
    forEachJoinedPair(world, centres, (from, to, a, b) => {
      const cells = Math.hypot((to.x - from.x) / CELL.width, (to.y - from.y) / CELL.height);
      const region = regions[a];
      if (!region || region !== regions[b] || cells > LONGEST_EXIT) return;
      for (let step = 1; step < cells * parts; step++)
        claim(between(from, to, step / cells / parts), CELL.width / 2, CELL.height / 2, region);
    });
  for (const step of [COLUMN, 1]) fillGaps(squares, step, Math.floor(WIDEST_GAP * parts));
  return squares;
}

/** Fills each short run of free squares that has the same region at both ends. */
function fillGaps(squares: Squares, step: number, widest: number): void {
  for (const [key, region] of squares) {
    if (region === null) continue;
    let end = 1;
    while (end <= widest && !squares.has(key + end * step)) end++;
    if (end > 1 && squares.get(key + end * step) === region)
      for (let each = 1; each < end; each++) squares.set(key + each * step, region);
  }
}

/** The corners of the outline that has a square's top side. The squares whose tops it passes join `passed`. */
function cornersFrom(squares: Squares, start: number, parts: number, passed: Set<number>): Point[] {
  const region = squares.get(start);
  const corners: Point[] = [];
  let [key, way] = [start, 0];
  do {
    if (way === 0) passed.add(key);
    const before = SIDES[way] as (typeof SIDES)[number];
    const ahead = key + stepOf(way);
    const turn = squares.get(ahead) !== region ? 1 : squares.get(ahead + stepOf(way - 1)) === region ? -1 : 0;
    key = turn === 1 ? key : turn === 0 ? ahead : ahead + stepOf(way - 1);
    way = (way + turn + 4) % 4;
    if (turn === 0) continue;
    const side = SIDES[way] as (typeof SIDES)[number];
    const column = Math.round(key / COLUMN);
    corners.push({
      x: ((column + side.x) / parts - 0.5) * CELL.width - INSET * (before.down + side.down),
      y:
        ((key - column * COLUMN + side.y) / parts - 0.5) * CELL.height +
        INSET * (before.across + side.across),
    });
  } while (key !== start || way !== 0);
  return corners;
}

/** A closed line in which each point is the mean of a stretch of the corners' line. That rounds corners and evens out stairs. */
function smoothed(corners: readonly Point[]): Path {
  const sides = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] as Point;
    const length = distance(from, to);
    return { from, length, x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  });
  const sideAt = (index: number) => sides.at(index % sides.length) as (typeof sides)[number];
  return sides.flatMap((side, index) => {
    const ends = [0, SMOOTHED / 3, (2 * SMOOTHED) / 3, SMOOTHED].filter((each) => each < side.length / 2);
    return [
      ...ends,
      ...ends
        .slice(1)
        .map((each) => side.length - each)
        .reverse(),
    ].map((along) => {
      const point = { x: side.from.x + side.x * along, y: side.from.y + side.y * along };
      // Each corner within the stretch pulls the mean toward its inside.
      const pull = (corner: number, away: number) => {
        const share = (SMOOTHED - away) ** 2 / (4 * SMOOTHED);
        point.x += share * (sideAt(corner).x - sideAt(corner - 1).x);
        point.y += share * (sideAt(corner).y - sideAt(corner - 1).y);
      };
      for (let [corner, away] = [index, along]; away < SMOOTHED; away += sideAt(--corner).length)
        pull(corner, away);
      for (
        let [corner, away] = [index + 1, side.length - along];
        away < SMOOTHED;
        away += sideAt(corner++).length
      )
        pull(corner, away);
      return point;
    });
  });
}

/** Each region's outlines, by its name. They hold its rooms' cards, and leave out those of other rooms. */
export function regionAreas(world: WorldStructure, centres: Centres): Map<string, Outline[]> {
  const areas = new Map<string, Outline[]>();
  if (!world.rooms.some(({ region }) => region !== undefined)) return areas;
  const parts = world.rooms.length > MOST_FINELY_CUT ? 1 : 4;
  const squares = shareOut(world, centres, parts);
  const passed = new Set<number>();
  for (const [key, region] of squares) {
    if (region === null || squares.get(key - 1) === region || passed.has(key)) continue;
    const corners = cornersFrom(squares, key, parts, passed);
    const outline = { path: smoothed(corners), box: boxAround(corners) };
    if (!areas.get(region)?.push(outline)) areas.set(region, [outline]);
  }
  return areas;
}
