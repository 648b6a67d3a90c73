// The overview's lines, which run straight from room to room. Painting and picking both go by this.
import {
  boxAround,
  CELL,
  crosses,
  distance,
  edgeToward,
  forEachJoinedPair,
  grown,
  nearestOn,
  routesOfLongLine,
  type Card,
  type Point,
  type Room,
  type Route,
} from '../../engine/editor';
import type { Workspace } from '../editor/workspace';

/** More long lines than this would paint over the whole plan, and are slow too. */
export const MOST_LONG_LINES = 120;
/** So many map pixels of each of them are then drawn at each end. */
export const STUB = 190;

/** Whether the line between two centres is one that may be cut to stubs. */
export function isLong(from: Point, to: Point): boolean {
  return Math.abs(from.x - to.x) > 5 * CELL.width || Math.abs(from.y - to.y) > 6 * CELL.height;
}

export class StraightLines {
  readonly #map: { readonly workspace: Workspace };

  constructor(map: { readonly workspace: Workspace }) {
    this.#map = map;
  }

  /** Long lines show only their ends. */
  readonly hasStubs = $derived.by(() => {
    const { structure, centres } = this.#map.workspace.editor;
    let count = 0;
    forEachJoinedPair(structure, centres, (from, to) => (count += Number(isLong(from, to))));
    return count > MOST_LONG_LINES;
  });

  /** The exits whose lines are drawn within some map pixels of a point. */
  near(at: Point, reach: number): Route<Room>[] {
    const { world, centres } = this.#map.workspace.editor;
    const around = grown(boxAround([at]), reach);
    const cardOf = (index: number, centre: Point): Card<Room> => ({
      room: world.rooms[index] as Room,
      centre,
    });
    const routes: Route<Room>[] = [];
    forEachJoinedPair(world, centres, (from, to, a, b) => {
      if (!crosses(from, to, around) || nearestOn([from, to], at).gap >= reach) return;
      if (isLong(from, to) && this.hasStubs && Math.min(distance(from, at), distance(to, at)) > STUB) return;
      const path = [edgeToward(from, to), edgeToward(to, from)];
      for (const route of routesOfLongLine([cardOf(a, from), cardOf(b, to)]))
        routes.push({ ...route, path: route.link.from === world.rooms[a] ? path : path.toReversed() });
    });
    return routes;
  }
}
