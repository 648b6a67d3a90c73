// The lines that `go` effects take across the map.
import { CELL, contains, crosses, portOf, type Box, type Point } from '../layout/geometry';
import { goLinksOf, type GoLink } from '../layout/go-links';
import type { RoomId } from '../model/records';
import { roomAt, type RoomStructure, type WorldStructure } from '../world/world';
import { along, lengthOf, type Path } from './path';
import { freeCorner, routeFreely, type Route } from './route';

export interface GoRoute {
  readonly link: GoLink;
  /** It ends at the edge of the card that it leads to. One from anywhere is a stub that starts at its label. */
  readonly path: Path;
  readonly labelAt: Point;
}

/** What routing needs to know of the part of the map in hand. */
export interface Surroundings<R extends RoomStructure> {
  /** Lines that stay outside this box are left out. */
  readonly reach: Box;
  readonly centreOf: (room: R) => Point;
  /** The centres of the cards that a line between two points should go round. */
  readonly obstaclesBetween: (from: Point, to: Point) => readonly Point[];
  readonly routes: readonly Route<R>[];
  /** With this, a crowd is cut down to lines that it picks, and then to some that start or end here. */
  readonly keptFirst: ((link: GoLink) => boolean) | undefined;
}

/** More lines than this hide the rooms, and are slow to route. */
const MOST_IN_VIEW = 60;
/** A label stays within this distance of its line's start, so that it shows beside the room where it can be used. */
const LABEL_REACH = { level: 70, upright: 44 };

const pairKey = (a: RoomId, b: RoomId) => `${Math.min(a, b)};${Math.max(a, b)}`;

function stub(link: GoLink, room: RoomStructure, centre: Point): GoRoute {
  const corner = freeCorner(room);
  const labelAt = { x: centre.x + (corner.x * CELL.width) / 2, y: centre.y + (corner.y * CELL.height) / 2 };
  return { link, path: [labelAt, portOf(centre, corner)], labelAt };
}

/** Routes the links that cross a part of the map, clear of the exits between the same rooms. */
export function routeGoLinks<R extends RoomStructure>(
  world: WorldStructure<R>,
  { reach, centreOf, obstaclesBetween, routes, keptFirst }: Surroundings<R>,
): GoRoute[] {
  const cardOf = (id: RoomId) => {
    const room = roomAt(world, id);
    return { room, centre: centreOf(room) };
  };
  let crossing = goLinksOf(world)
    .map((link) => ({ link, from: cardOf(link.from ?? link.to), to: cardOf(link.to) }))
    .filter(({ from, to }) => crosses(from.centre, to.centre, reach));
  if (crossing.length === 0) return [];
  if (keptFirst && crossing.length > MOST_IN_VIEW) {
    const ends = ({ centre }: { centre: Point }) => Number(contains(reach, centre));
    crossing = crossing
      .map((each) => ({
        ...each,
        rank: 4 * Number(keptFirst(each.link)) + 2 * ends(each.from) + ends(each.to),
      }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_IN_VIEW);
  }

  const byPair = new Map<string, Pick<Route, 'path'>[]>(
    crossing.map(({ from, to }) => [pairKey(from.room.id, to.room.id), []]),
  );
  for (const route of routes) byPair.get(pairKey(route.link.from.id, route.link.to.id))?.push(route);
  return crossing.map(({ link, from, to }) => {
    if (link.from === undefined) return stub(link, to.room, to.centre);
    const siblings = byPair.get(pairKey(link.from, link.to)) ?? [];
    const path = routeFreely(from, to, obstaclesBetween(from.centre, to.centre), siblings);
    siblings.push({ path });
    const length = lengthOf(path);
    const { step } = along(path, length / 2);
    const upright = Math.abs(step.x) < Math.abs(step.y);
    // Beside other upright lines, a label in the middle would cover theirs.
    const share = siblings.length > 1 && upright ? 0.25 : 0.5;
    return {
      link,
      path,
      labelAt: along(path, Math.min(length * share, LABEL_REACH[upright ? 'upright' : 'level'])).point,
    };
  });
}
