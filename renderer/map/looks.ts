// The colours and strokes of a card and a line, for Cytoscape and for the painter that stands in for it.
import type { Room, Route } from '../../engine/editor';
import type { MapState } from './map-state.svelte';

export const DASHES = [6, 4];
/** How far the route's glow reaches on each side of a line. */
export const GLOW = 6;

export function cardLook(map: MapState, room: Room) {
  const { palette, workspace } = map;
  const { editor, proof } = workspace;
  const tint = map.tintOf(room);
  const pointedOut = editor.roomIds.has(room.id)
    ? palette.accent
    : map.highlightedRooms.has(room.id) && palette.key;
  const unreachable = proof.unreachable.has(room.id);
  const troubled = (unreachable || room.id === proof.trapRoom) && palette.warn;
  return {
    fill: tint?.fill ?? palette.card,
    edge: pointedOut || troubled || (tint?.edge ?? palette['card-edge']),
    weight: pointedOut ? 2.5 : 1.5,
    dashes: unreachable ? 'dashed' : 'solid',
  };
}

export function lineLook(map: MapState, route: Route) {
  const { palette, workspace } = map;
  const { proof, view } = workspace;
  const { exit, back } = route.link;
  const ids = [exit.id, back?.id ?? -1];
  const selected = map.isSelected(route);
  const trapped = ids.includes(proof.trap?.exits.at(-1) ?? NaN);
  return {
    colour: selected ? palette.accent : trapped ? palette.warn : palette.line,
    ...(view.route && ids.some((id) => proof.route.has(id)) && { glow: palette.route }),
    weight: selected ? 3 : 1.75,
    dashes: route.dashed ? 'dashed' : 'solid',
    arrow: back ? 'none' : 'triangle',
  };
}
