import type { Workspace } from './workspace';

/** A world of up to so many rooms can afford Cytoscape for longer. */
export const SMALL_WORLD = 60;
const FAR = { usual: 0.45, small: 0.25 };

/** Whether the map is zoomed out so far that Cytoscape holds nothing, and rooms have no dots. */
export function isFarOut({ camera, editor }: Workspace): boolean {
  return camera.zoom < (editor.structure.rooms.length <= SMALL_WORLD ? FAR.small : FAR.usual);
}
