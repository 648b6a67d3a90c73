// What lies under the pointer.
import {
  cardsIn,
  COMPASS,
  contains,
  crosses,
  distance,
  grown,
  isBarred,
  lockMark,
  nearestOn,
  portOf,
  routesOfLongLine,
  type Card,
  type CompassPoint,
  type Point,
  type Room,
} from '../../engine/editor';
import { pillOf } from './draw/exits';
import { faceOf } from './draw/face';
import { isSelected } from './draw/screen';
import type { MapState } from './map-state.svelte';
import type { ExitHit, Hit } from './pointer-state';

/** How near, in screen pixels, counts as on a dot or a line. */
const REACH = 9;

/** The topmost card at a point, or within some screen pixels of it. */
export function cardAt({ workspace }: MapState, at: Point, reach = 0): Card<Room> | undefined {
  const { world, centres } = workspace.editor;
  const spot = { left: at.x, top: at.y, right: at.x, bottom: at.y };
  return (
    cardsIn(world, centres, spot).at(-1) ??
    cardsIn(world, centres, grown(spot, reach / workspace.camera.zoom)).at(-1)
  );
}

/** The card's dot at a point. Cards in the overview have none. */
export function dotAt(map: MapState, { centre }: Card, at: Point): CompassPoint | undefined {
  const reach = REACH / Math.max(map.workspace.camera.zoom, 0.7);
  return map.far ? undefined : COMPASS.find((point) => distance(portOf(centre, point), at) <= reach);
}

/** The exit whose lock or line is at a point, or within some screen pixels of it. */
export function exitAt(map: MapState, at: Point, reach = REACH): ExitHit | undefined {
  let found: ExitHit | undefined;
  let least = reach / map.workspace.camera.zoom;
  const around = grown({ left: at.x, top: at.y, right: at.x, bottom: at.y }, least);
  const longLines = map.liveScene.longLines.filter(([a, b]) => crosses(a.centre, b.centre, around));
  const onOwn = map.liveScene.routes.some(({ path }) => nearestOn(path, at).gap < least);
  for (const route of [...map.liveScene.routes, ...(onOwn ? [] : longLines.flatMap(routesOfLongLine))]) {
    const { exit, back } = route.link;
    const { gap, share } = nearestOn(route.path, at);
    const end = share <= 0.5 ? 'from' : 'to';
    const barred = [exit, back].find(
      (each) => each && isBarred(each) && contains(pillOf(map.theme, lockMark(route, each)).box, at),
    );
    if (barred) return { kind: 'exit', route, end, exit: barred };
    if (gap < least)
      [found, least] = [{ kind: 'exit', route, end, exit: end === 'to' && back ? back : exit }, gap];
  }
  return found;
}

/** What a press at a point would take hold of. */
export function hitAt(map: MapState, at: Point): Hit {
  const handled = map.liveScene.routes.find((route) => isSelected(map, route));
  if (handled) {
    const { path, link } = handled;
    const reach = REACH / map.workspace.camera.zoom;
    const [atStart, atEnd] = [path[0], path.at(-1)].map((point) => point && distance(point, at) <= reach);
    if (atStart) return { kind: 'exit', route: handled, end: 'from', exit: link.exit };
    if (atEnd) return { kind: 'exit', route: handled, end: 'to', exit: link.back ?? link.exit };
  }

  const near = cardAt(map, at, REACH);
  const point = near && dotAt(map, near, at);
  if (near && point) return { kind: 'dot', room: near.room, point };
  const card = cardAt(map, at, map.far ? 3 : 0);
  if (!card) return exitAt(map, at) ?? { kind: 'paper' };

  const inCard = { x: at.x - card.centre.x, y: at.y - card.centre.y };
  const chip = map.far
    ? undefined
    : faceOf(card.room, map.theme).chips.find(({ box }) => contains(box, inCard));
  return chip?.index === undefined
    ? { kind: 'room', room: card.room }
    : { kind: 'item', room: card.room, index: chip.index };
}
