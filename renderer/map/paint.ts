// The map's two canvases: the paper under Cytoscape, and the overlay with everything but its shapes.
import {
  along,
  boxAround,
  CARD,
  cardAround,
  contains,
  crosses,
  grown,
  lengthOf,
  meets,
} from '../../engine/editor';
import { pillOn } from './face';
import type { MapState, Preview } from './map-state.svelte';
import type { Overview } from './overview.svelte';
import { paintCards, paintDots } from './paint-cards';
import { paintPill, paintRoutes } from './paint-routes';
import { paintShapes } from './paint-shapes';
import { arrowhead, cleared, font, slab, trace, write, type Pen } from './pen';

const DOT = { gap: 24, size: 1.6 };

/** Draws the paper. Without a GPU each further layer costs milliseconds a frame, so a moving map is all on this one. */
export function paintPaper(canvas: HTMLCanvasElement, map: MapState, overview: Overview): void {
  const { x, y, zoom, width, height, view } = map.workspace.camera;
  const pen = cleared(canvas, width, height);
  if (!map.far) paintGrid(pen, map);
  pen.transform(zoom, 0, 0, zoom, x, y);
  paintLongLines(pen, map);
  if (map.usesCytoscape) return;
  if (map.far) overview.paint(pen, view, zoom);
  paintScene(pen, map);
}

/** Draws what lies over Cytoscape's shapes, while they are showing. */
export function paintOverlay(canvas: HTMLCanvasElement, map: MapState): void {
  if (!map.usesCytoscape) return;
  const { x, y, zoom, width, height } = map.workspace.camera;
  const pen = cleared(canvas, width, height);
  pen.transform(zoom, 0, 0, zoom, x, y);
  paintScene(pen, map);
}

function paintGrid(pen: Pen, { palette, workspace }: MapState): void {
  const { x, y, zoom, width, height } = workspace.camera;
  const gap = DOT.gap * zoom * (zoom < 0.7 ? 2 : 1);
  pen.setLineDash([DOT.size, gap - DOT.size]);
  for (let row = (y % gap) - gap; row < height; row += gap) {
    trace(
      pen,
      [
        { x: (x % gap) - gap, y: row },
        { x: width, y: row },
      ],
      palette['paper-dot'],
      DOT.size,
    );
  }
  pen.setLineDash([]);
}

/** Draws a crowd of long lines faintly. A line of one device pixel takes the canvas's quick way. */
function paintLongLines(pen: Pen, { longLines, palette, workspace }: MapState): void {
  const { view, zoom } = workspace.camera;
  for (const [{ centre: from }, { centre: to }] of longLines) {
    if (crosses(from, to, view)) trace(pen, [from, to], palette['card-edge'], 0.99 / zoom / devicePixelRatio);
  }
}

function paintScene(pen: Pen, map: MapState): void {
  const near = grown(map.workspace.camera.view, CARD.width / 2, CARD.height / 2);
  const cards = map.scene.cards.filter(({ centre }) => contains(near, centre));
  const routes = map.scene.routes.filter(({ path }) => meets(near, boxAround(path)));
  if (!map.usesCytoscape) paintShapes(pen, map, cards, routes);
  paintCards(pen, map, cards);
  paintRoutes(pen, map, routes);
  paintDots(pen, map, cards);
  const { preview, hover } = map;
  const offer = preview ?? (hover?.kind === 'dot' ? hover.offer : undefined);
  if (offer) paintPreview(pen, map, offer);
}

function paintPreview(
  pen: Pen,
  { palette, workspace }: MapState,
  { selectionBox, line, newRoom, lock }: Preview,
): void {
  const unit = 1 / workspace.camera.zoom;
  if (selectionBox) {
    pen.globalAlpha = 0.12;
    slab(pen, selectionBox, 0, palette.accent);
    pen.globalAlpha = 1;
    slab(pen, selectionBox, 0, undefined, palette.accent, unit);
  }
  if (lock) paintPill(pen, palette, pillOn(lock.route, lock.exit, lock.key, palette), true);
  pen.setLineDash([5, 4]);
  if (newRoom) {
    slab(pen, cardAround(newRoom.centre), CARD.radius, palette['accent-wash'], palette.accent, 1.25);
    write(pen, newRoom.text, newRoom.centre, font(palette, 13), palette.accent);
  }
  if (line) {
    const path = [line.from, line.to];
    trace(pen, path, palette.accent, 2);
    pen.setLineDash([]);
    if (line.oneWay) arrowhead(pen, line.to, along(path, lengthOf(path)).step, 9, palette.accent, 2);
  }
}
