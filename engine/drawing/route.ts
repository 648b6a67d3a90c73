// The line that a link takes across the map.
import type { Exit } from '../model/records';
import { COMPASS, compassPoint, type Heading } from '../world/directions';
import type { Link } from '../world/links';
import type { RoomStructure } from '../world/world';
import {
  between,
  boxAround,
  CARD,
  cardAround,
  CELL,
  crosses,
  distance,
  edgeToward,
  grown,
  meets,
  portOf,
  type Point,
} from '../layout/geometry';
import { along, lengthOf, nearestOn, piecesOf, spline, type Path } from './path';

export interface Route<R extends RoomStructure = RoomStructure> {
  readonly link: Link<R>;
  /** Those of the `from` room and the `to` room. */
  readonly centres: readonly [Point, Point];
  /** From the edge of the `from` room's card to the edge of the `to` room's. */
  readonly path: Path;
  /** The control points of the curve; none for a straight line. */
  readonly bends: readonly Point[];
  /** Whether the exit, and the way back, must be named because the line does not show the direction. */
  readonly labelled: readonly [boolean, boolean];
  /** No compass direction at either end: up, in and the like. */
  readonly dashed: boolean;
}

/** How far the middle of a line may be swung aside to clear rooms and other lines, in the order tried. */
const SWINGS = [0, 56, -56, 104, -104, 150, -150, 210, -210];
/** A line without a direction often joins rooms that are far apart, and has more cards to clear. */
const FREE_SWINGS = [...SWINGS, 260, -260, 320, -320];
/** The least room between two lines that join the same rooms, so that each can be picked. */
const APART = 20;
/** Two rooms have space for about so many lines. Further ones lie where they fall, which takes no search. */
const MOST_APART = 24;
/** How far a bent line runs straight out of its side before it turns. */
const LEAD = 52;

/** Routes all the links between two rooms, around the cards at `obstacles` where a gentle curve can. */
export function routeLinks<R extends RoomStructure>(
  links: readonly Link<R>[],
  centreOf: (room: R) => Point,
  obstacles: readonly Point[],
): Route<R>[] {
  const routes: Route<R>[] = [];
  const compassEnds = ({ exit, back }: Link<R>) => Number(!!headingOf(exit)) + Number(!!headingOf(back));
  // Compass links have the first claim on the straight way.
  for (const link of links.toSorted((a, b) => compassEnds(b) - compassEnds(a))) {
    const [from, to] = [centreOf(link.from), centreOf(link.to)];
    const siblings = routes.slice(0, MOST_APART);
    const { path, bends } =
      link.from === link.to
        ? loop(link, from, siblings)
        : routes.length < MOST_APART
          ? curve(link, from, to, obstacles, siblings, SWINGS)
          : curve(link, from, to, [], [], [SWINGS[routes.length % SWINGS.length] ?? 0]);
    const labelled = [needsLabel(link.exit, from, to), needsLabel(link.back, to, from)] as const;
    routes.push({ link, centres: [from, to], path, bends, labelled, dashed: compassEnds(link) === 0 });
  }
  return routes;
}

/** The path of a line that has no direction, around the cards at `obstacles` and apart from the others between its rooms. */
export function routeFreely(
  from: { room: RoomStructure; centre: Point },
  to: { room: RoomStructure; centre: Point },
  obstacles: readonly Point[],
  siblings: readonly Pick<Route, 'path'>[],
): Path {
  const ends = { from: from.room, to: to.room };
  return curve(ends, from.centre, to.centre, obstacles, siblings.slice(0, MOST_APART), FREE_SWINGS).path;
}

/** A corner of a room's card that none of its exits leaves by, if it has one. */
export function freeCorner(room: RoomStructure): Heading {
  const corners = [7, 1, 5, 3].flatMap((index) => COMPASS[index] ?? []);
  return corners.find((corner) => !portsOf(room).includes(corner)) ?? COMPASS[7];
}

function headingOf(exit: Exit | undefined): Heading | undefined {
  return exit && compassPoint(exit.direction);
}

const knownPorts = new WeakMap<readonly Exit[], readonly Heading[]>();

/** The heading of each of a room's compass exits. */
function portsOf({ exits }: RoomStructure): readonly Heading[] {
  const ports = knownPorts.get(exits) ?? exits.flatMap((exit) => headingOf(exit) ?? []);
  knownPorts.set(exits, ports);
  return ports;
}

/** The cosine of the angle between a heading and the way from one point to another, with cells taken as square. */
function agreement(heading: Heading, from: Point, to: Point): number {
  const [x, y] = [(to.x - from.x) / CELL.width, (to.y - from.y) / CELL.height];
  return (x * heading.x + y * heading.y) / (Math.hypot(x, y) * Math.hypot(heading.x, heading.y) || 1);
}

function needsLabel(exit: Exit | undefined, from: Point, to: Point): boolean {
  const heading = headingOf(exit);
  return exit !== undefined && (!heading || agreement(heading, from, to) < 0.8);
}

function curve(
  link: Pick<Link<RoomStructure>, 'from' | 'to'> & Partial<Link<RoomStructure>>,
  from: Point,
  to: Point,
  obstacles: readonly Point[],
  siblings: readonly Pick<Route, 'path'>[],
  swings: readonly number[],
) {
  const [out, home] = [headingOf(link.exit), headingOf(link.back)];
  const span = distance(from, to) || 1;
  const aside = { x: (from.y - to.y) / span, y: (to.x - from.x) / span };
  const cards = obstacles.map((centre) =>
    grown(cardAround(centre), centre === from || centre === to ? -6 : 6),
  );

  let best: { path: Path; bends: Point[] } | undefined;
  let fewest = Infinity;
  for (const swing of swings) {
    const middle = between(from, to);
    const via = swing === 0 ? [] : [{ x: middle.x + aside.x * swing, y: middle.y + aside.y * swing }];
    const leadOut = lead(out, from, via[0] ?? (home ? portOf(to, home) : to));
    const leadHome = lead(home, to, via[0] ?? (out ? portOf(from, out) : from));
    const bends = [...leadOut, ...via, ...leadHome.toReversed()];
    const start = out
      ? portOf(from, out)
      : freeEdge(link.from, from, bends[0] ?? (home ? portOf(to, home) : to));
    const end = home ? portOf(to, home) : freeEdge(link.to, to, bends.at(-1) ?? start);
    const path = spline(start, bends, end);

    const pieces = piecesOf(path);
    const extent = boxAround(path);
    const halfway = siblings.length > 0 ? along(path, lengthOf(path) / 2).point : middle;
    const faults =
      cards.filter((card) => meets(extent, card) && pieces.some(([a, b]) => crosses(a, b, card))).length +
      2 * siblings.filter((sibling) => nearestOn(sibling.path, halfway).gap < APART).length;
    if (faults < fewest) [best, fewest] = [{ path, bends }, faults];
    if (faults === 0) break;
  }
  return best as { path: Path; bends: Point[] };
}

/** The bends that take a line straight out of its port if it would not leave that way, and round the card if its goal is behind. */
function lead(heading: Heading | undefined, centre: Point, toward: Point): Point[] {
  if (!heading) return [];
  const port = portOf(centre, heading);
  if (agreement(heading, port, toward) > 0.6) return [];
  const reach = LEAD / Math.hypot(heading.x, heading.y);
  const out = { x: port.x + heading.x * reach, y: port.y + heading.y * reach };
  const card = grown(cardAround(centre), 10);
  if (!crosses(out, toward, card) && agreement(heading, port, toward) > -0.45) return [out];
  const wide = grown(card, 30, 26);
  const corners = [wide.left, wide.right].flatMap((x) => [wide.top, wide.bottom].map((y) => ({ x, y })));
  const way = (corner: Point) => distance(out, corner) + distance(corner, toward);
  const ahead = corners.filter(
    ({ x, y }) =>
      Math.sign(x - centre.x) * heading.x + Math.sign(y - centre.y) * heading.y ===
      (heading.x * heading.y === 0 ? 1 : 0),
  );
  const corner = ahead.reduce((best, each) => (way(each) < way(best) ? each : best));
  const turn = between(port, out, 0.7);
  return [turn, corner];
}

/** Where a line without a compass direction meets a card: toward its goal, but clear of the ports in use. */
function freeEdge(room: RoomStructure, centre: Point, toward: Point): Point {
  const point = edgeToward(centre, toward);
  const crowded = portsOf(room).some((heading) => distance(portOf(centre, heading), point) < 14);
  if (!crowded) return point;
  const [x, y] = [point.x - centre.x, point.y - centre.y];
  if (Math.abs(y) > CARD.height / 4)
    return { x: point.x + (x > CARD.width / 4 ? -30 : 30), y: centre.y + (Math.sign(y) * CARD.height) / 2 };
  return { x: point.x, y: point.y + 18 };
}

/** A loop out of the exit's port and back, or out of a free corner. Cytoscape needs both bends equally far from the centre. */
function loop({ from: room, exit }: Link<RoomStructure>, centre: Point, siblings: readonly Route[]) {
  const crowd = (heading: Heading) => {
    const near = portOf(centre, heading);
    return siblings.filter(({ path }) => distance(path[0] as Point, near) < 30).length;
  };
  const used = (heading: Heading) => portsOf(room).filter((each) => each === heading).length + crowd(heading);
  const cornersFirst = [1, 3, 5, 7, 0, 2, 4, 6].flatMap((index) => COMPASS[index] ?? []);
  const heading =
    headingOf(exit) ??
    cornersFirst
      .map((each) => ({ each, uses: used(each) }))
      .reduce((best, next) => (next.uses < best.uses ? next : best)).each;

  const port = portOf(centre, heading);
  const angle = Math.atan2(port.y - centre.y, port.x - centre.x);
  const inner = distance(centre, port);
  const outer = inner + 44 + APART * crowd(heading);
  const ray = (turn: number, reach: number) => ({
    x: centre.x + Math.cos(angle + turn) * reach,
    y: centre.y + Math.sin(angle + turn) * reach,
  });
  const spread = (26 + 8 * crowd(heading)) / outer;
  const bends = [ray(-spread, outer), ray(spread, outer)];
  const foot = (side: number) => edgeToward(centre, ray((side * 10) / inner, inner));
  return { path: spline(foot(-1), bends, foot(1)), bends };
}
