// Dragging a room that has no exits onto an exit, to put it between that exit's rooms.
import {
  along,
  boxAround,
  cardsIn,
  cellAt,
  grown,
  isTooShortToSplit,
  isUnjoined,
  lengthOf,
  nearestOn,
  sceneIn,
  splitExit,
  type Point,
  type Room,
  type Route,
} from '../../engine/editor';
import { revealSelection } from '../editor/workspace';
import { moving, NEAR_MISS, type Gesture } from './gestures';
import type { MapState } from './map-state.svelte';

/** Far out, a drop still may not miss by more map pixels than this, or there would be no paper left between the lines. */
const WIDEST_MISS = 30;

/** The line at a point, as it ran before the drag. The map's own lines bend away from the card that is dragged. */
function routeAt(map: MapState, at: Point): Route<Room> | undefined {
  const { editor, camera } = map.workspace;
  const reach = Math.min(WIDEST_MISS, NEAR_MISS.exit / camera.zoom);
  const around = grown(boxAround([at]), reach);
  const routes = map.usesOverview
    ? map.straightLines.near(at, reach)
    : sceneIn(editor.world, editor.centres, around, () => false).routes;
  return routes
    .map((route) => ({ route, gap: nearestOn(route.path, at).gap }))
    .filter(({ gap }) => gap < reach)
    .sort((a, b) => a.gap - b.gap)[0]?.route;
}

/** Moves the selection. If that is one room without exits, it goes into an exit that it is let go on. */
export function movingOrSplitting(map: MapState, start: Point): Gesture {
  const { workspace } = map;
  const { editor } = workspace;
  const { world, cells, room } = editor;
  const move = moving(map, start);
  if (!room || !isUnjoined(world, room)) return move;
  return (pointer) => {
    const { at, alt, inside } = pointer;
    // Plates do not count, since the room's own goes along under the pointer.
    const isOnPaper = inside && cardsIn(world, editor.centres, boxAround([at])).length === 0;
    const route = isOnPaper && !alt ? routeAt(map, at) : undefined;
    if (!route) return move(pointer);
    const { link, path } = route;
    const isTight = isTooShortToSplit(cells, link);
    const { point } = along(path, lengthOf(path) * (isTight ? 0.5 : nearestOn(path, at).share));
    const where =
      link.from === link.to
        ? `on this exit of ${link.from.name}`
        : `between ${link.from.name} and ${link.to.name}`;
    return {
      split: { path, at: point, name: room.name },
      hint: `Let go to put ${room.name} ${where}.${isTight ? ' Rooms will move to make way.' : ''} Hold Alt to only move it.`,
      commit: () =>
        editor.apply(splitExit(world, cells, link, { room, near: cellAt(at) }), undefined, () =>
          revealSelection(workspace),
        ),
    };
  };
}
