import type { RoomId } from '../model/records';
import { countJoinedPairs, forEachJoinedPair, linksBetween } from '../world/links';
import type { RoomStructure, WorldStructure } from '../world/world';
import { boxAround, CARD, CELL, contains, crosses, grown, type Box, type Point } from '../layout/geometry';
import type { GoLink } from '../layout/go-links';
import { routeGoLinks, type GoRoute } from './go-routes';
import { routeLinks, type Route } from './route';

export interface Card<R extends RoomStructure = RoomStructure> {
  readonly room: R;
  readonly centre: Point;
}

/** A part of the map, ready to draw. */
export interface Scene<R extends RoomStructure = RoomStructure> {
  /** In file order. Includes the far ends of the exits' routes. */
  readonly cards: readonly Card<R>[];
  readonly routes: readonly Route<R>[];
  readonly goRoutes: readonly GoRoute[];
  /** Long lines that are too many to route. Each joins two rooms, and stands for all their links. */
  readonly longLines: readonly (readonly [Card<R>, Card<R>])[];
}

/** The parts of a scene that have marks. */
export type MarkedScene = Pick<Scene, 'cards' | 'routes' | 'goRoutes'>;

/** The centre of each room, in the order of `world.rooms`. */
export type Centres = readonly Point[];

/** How far a curve may stray from the straight line between its rooms. */
const STRAY = 160;
/** In a big world, longer lines run straight: they cannot dodge every room, and trying would be slow. */
const dodgingIn = (world: WorldStructure) => {
  const cells = world.rooms.length > 300 || countJoinedPairs(world) > 2000 ? 5 : 20;
  return { x: cells * CELL.width, y: (cells + 1) * CELL.height };
};

const TILE = 512;
/** No more cards fit in a tile, unless they lie on top of each other. Then dodging some is as good as dodging all. */
const MOST_IN_TILE = 32;
/** More long lines than this hide the rooms' own, and are slow to draw. */
const CROWD = 30;
/** Further lines between two rooms lie on top of these, and Cytoscape takes quadratic time over them. */
const MOST_LINKS = 100;

/** The centre of a room of this world. */
export function centreIn(world: WorldStructure, centres: Centres, id: RoomId): Point {
  return centres[world.indexById.get(id) ?? -1] ?? { x: 0, y: 0 };
}

/** The rooms whose cards touch a box, in file order. */
export function cardsIn<R extends RoomStructure>(
  world: WorldStructure<R>,
  centres: Centres,
  box: Box,
): Card<R>[] {
  const reach = grown(box, CARD.width / 2, CARD.height / 2);
  const cards: Card<R>[] = [];
  centres.forEach((centre, index) => {
    if (contains(reach, centre)) cards.push({ room: world.rooms[index] as R, centre });
  });
  return cards;
}

/** Makes a function that gives the centres of those cards that meet a small box. */
function cardFinder(cards: readonly Card[]): (box: Box) => Point[] {
  const tiles = new Map<number, Point[]>();
  const tileOf = (value: number) => Math.floor(value / TILE);
  for (const { centre } of cards) {
    const key = tileOf(centre.x) * 2 ** 22 + tileOf(centre.y);
    const tile = tiles.get(key) ?? [];
    if (tile.length < MOST_IN_TILE) tile.push(centre);
    tiles.set(key, tile);
  }
  return (box) => {
    const reach = grown(box, CARD.width / 2, CARD.height / 2);
    const found: Point[] = [];
    for (let x = tileOf(reach.left); x <= tileOf(reach.right); x++) {
      for (let y = tileOf(reach.top); y <= tileOf(reach.bottom); y++)
        for (const centre of tiles.get(x * 2 ** 22 + y) ?? [])
          if (contains(reach, centre)) found.push(centre);
    }
    return found;
  };
}

/** The routes between two rooms, straight past any others. */
export function routesOfLongLine<R extends RoomStructure>([a, b]: readonly [Card<R>, Card<R>]): Route<R>[] {
  return routeLinks(linksBetween(a.room, b.room), (room) => (room === a.room ? a : b).centre, [
    a.centre,
    b.centre,
  ]);
}

/**
 * The rooms in a box and the exits and `go` lines that cross it, even those whose rooms are both outside. With `alwaysRouted`, long lines
 * are left unrouted where they would crowd the view, and a heap of lines between two rooms is cut short, but for those
 * that it picks. With `keptFirst`, so is a crowd of `go` lines.
 */
export function sceneIn<R extends RoomStructure>(
  world: WorldStructure<R>,
  centres: Centres,
  box: Box,
  alwaysRouted?: (a: R, b: R) => boolean,
  keptFirst?: (link: GoLink) => boolean,
): Scene<R> {
  const centreOf = (room: R) => centreIn(world, centres, room.id);
  const reach = grown(box, STRAY);
  const dodging = dodgingIn(world);
  const cardsMeeting = cardFinder(
    cardsIn(world, centres, grown(reach, dodging.x + STRAY, dodging.y + STRAY)),
  );
  const rooms = new Set(cardsIn(world, centres, box).map(({ room }) => room));
  const routes: Route<R>[] = [];
  const long: [Card<R>, Card<R>][] = [];
  const isLong = (from: Point, to: Point) =>
    Math.abs(from.x - to.x) > dodging.x || Math.abs(from.y - to.y) > dodging.y;
  const obstaclesBetween = (from: Point, to: Point) =>
    isLong(from, to) ? [from, to] : cardsMeeting(grown(boxAround([from, to]), STRAY));

  forEachJoinedPair(world, centres, (from, to, indexOfA, indexOfB) => {
    if (!crosses(from, to, reach)) return;
    const [a, b] = [world.rooms[indexOfA], world.rooms[indexOfB]] as [R, R];
    if (isLong(from, to)) {
      long.push([
        { room: a, centre: from },
        { room: b, centre: to },
      ]);
      return;
    }
    const obstacles = obstaclesBetween(from, to);
    const links = linksBetween(a, b);
    const isHeap = links.length > MOST_LINKS && alwaysRouted && !alwaysRouted(a, b);
    for (const route of routeLinks(isHeap ? links.slice(0, MOST_LINKS) : links, centreOf, obstacles))
      routes.push(route);
    rooms.add(a).add(b);
  });

  const endsHere = (pair: readonly Card[]) => pair.some(({ centre }) => contains(reach, centre));
  const fewEndHere = long.filter(endsHere).length <= CROWD;
  const longLines = long.filter((pair) => {
    const [{ room: a }, { room: b }] = pair;
    if (alwaysRouted && long.length > CROWD && !(fewEndHere && endsHere(pair)) && !alwaysRouted(a, b))
      return true;
    for (const route of routesOfLongLine(pair)) routes.push(route);
    rooms.add(a).add(b);
    return false;
  });

  const order = (room: R) => world.indexById.get(room.id) ?? 0;
  const cards = [...rooms]
    .sort((a, b) => order(a) - order(b))
    .map((room) => ({ room, centre: centreOf(room) }));
  const goRoutes = routeGoLinks(world, { reach, centreOf, obstaclesBetween, routes, keptFirst });
  return { cards, routes, goRoutes, longLines };
}
