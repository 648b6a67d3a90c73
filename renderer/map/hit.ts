// What lies under the pointer.
import {
  cardsIn,
  COMPASS,
  contains,
  crosses,
  distance,
  grown,
  nearestOn,
  portOf,
  routesOfLongLine,
  type Card,
  type CompassPoint,
  type Exit,
  type Point,
  type Room,
  type Route,
} from '../../engine/editor';
import { faceOf, pillsOf } from './face';
import type { MapState, Preview } from './map-state.svelte';

export interface ExitHit {
  readonly kind: 'exit';
  readonly route: Route;
  /** The end of the route that is nearer. */
  readonly end: 'from' | 'to';
  /** The way out of the nearer room, or the only way. */
  readonly exit: Exit;
}

export type Hit =
  | { readonly kind: 'room'; readonly room: Room }
  | { readonly kind: 'item'; readonly room: Room; readonly index: number }
  | {
      readonly kind: 'dot';
      readonly room: Room;
      readonly point: CompassPoint;
      readonly offer?: Preview | undefined;
    }
  | ExitHit
  | { readonly kind: 'paper' };

/** How near, in screen pixels, counts as on a dot or a line. */
const REACH = 9;

/** The topmost card at a point, or within some screen pixels of it. */
export function cardAt({ workspace }: MapState, at: Point, reach = 0): Card | undefined {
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
    const pill = pillsOf(route, map.palette).find(({ box }) => contains(box, at));
    if (pill) return { kind: 'exit', route, end, exit: pill.exit };
    if (gap < least)
      [found, least] = [{ kind: 'exit', route, end, exit: end === 'to' && back ? back : exit }, gap];
  }
  return found;
}

/** What a press at a point would take hold of. */
export function hitAt(map: MapState, at: Point): Hit {
  const handled = map.liveScene.routes.find((route) => map.isSelected(route));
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
    : faceOf(card.room, map.palette).chips.find(({ box }) => contains(box, inCard));
  return chip?.index === undefined
    ? { kind: 'room', room: card.room }
    : { kind: 'item', room: card.room, index: chip.index };
}
