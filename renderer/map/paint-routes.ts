// What is drawn on each line: the directions that it does not show by itself, and its locks.
import {
  boxAt,
  cardAround,
  centreOf,
  labelPoint,
  type Box,
  type Path,
  type Room,
  type Route,
} from '../../engine/editor';
import { PILL, pillsOf, type LockPill } from './face';
import type { MapState } from './map-state.svelte';
import { paintHandle } from './paint-cards';
import type { Palette } from './palette';
import { arrowhead, clipped, font, slab, trace, underline, widthOf, write, type Pen } from './pen';

/** Labels the routes, and draws their locks and the selected one's handles. */
export function paintRoutes(pen: Pen, map: MapState, routes: readonly Route[]): void {
  const { palette, hover, preview, workspace } = map;
  const cardOf = ({ id }: Room) => cardAround(centreOf(workspace.editor.cellOf(id)));
  for (const route of routes) {
    const { link, path, labelled } = route;
    const selected = map.isSelected(route);
    if (!selected && !preview && hover?.kind === 'exit' && hover.route.link.exit.id === link.exit.id) {
      trace(pen, path, palette.accent, 2);
    }
    const colour = selected ? palette.accent : palette.muted;
    if (labelled[0] || selected)
      paintLabel(pen, palette, link.exit.direction, path, cardOf(link.from), colour);
    if (link.back && (labelled[1] || selected))
      paintLabel(pen, palette, link.back.direction, path.toReversed(), cardOf(link.to), colour);
  }
  for (const route of routes) {
    for (const pill of pillsOf(route, palette)) {
      if (pill.exit.id !== preview?.lock?.exit.id)
        paintPill(pen, palette, pill, map.isHighlighted(pill.exit.lock ?? ''));
    }
    if (!map.isSelected(route) || preview) continue;
    for (const end of [route.path[0], route.path.at(-1)]) if (end) paintHandle(pen, map, end, true);
  }
}

/** Writes a direction beside the start of a path. */
function paintLabel(
  pen: Pen,
  palette: Palette,
  direction: string,
  path: Path,
  card: Box,
  colour: string,
): void {
  const typeface = font(palette, 11, 500);
  const text = clipped(direction, typeface, 90);
  const at = labelPoint(path, card, widthOf(text, typeface));
  pen.font = typeface;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.strokeStyle = palette.paper;
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.strokeText(text, at.x, at.y);
  write(pen, text, at, typeface, colour);
}

/** Draws a lock: a padlock, its key's name, `?` for a challenge, and an arrow for the way that it bars. */
export function paintPill(
  pen: Pen,
  palette: Palette,
  { exit, locked, text, box, step }: LockPill,
  lit: boolean,
): void {
  const y = (box.top + box.bottom) / 2;
  const ink = lit ? palette['on-solid'] : palette.key;
  slab(pen, box, PILL.height / 2, lit ? palette.key : palette['key-wash'], palette.key);
  if (locked) {
    slab(pen, boxAt({ x: box.left + 12.5, y: y - 1 }, 5, 8), 2.5, undefined, ink, 1.4);
    slab(pen, boxAt({ x: box.left + 12.5, y: y + 2 }, 9, 6.5), 1.5, ink);
  }
  const left = box.left + (locked ? PILL.before : PILL.bare);
  write(pen, text, { x: left, y }, font(palette, 12), ink, 'left');
  if (locked && exit.lockTexts) underline(pen, left, box.right - PILL.after, y, ink);
  const reach = (by: number) => ({ x: box.right - 11.5 + step.x * by, y: y + step.y * by });
  trace(pen, [reach(-4.5), reach(4)], ink, 1.3);
  arrowhead(pen, reach(4.5), step, 3.5, ink, 1.3);
}
