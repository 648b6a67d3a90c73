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
import type { Overview } from './overview.svelte';
import { paintCards, paintDots } from './paint-cards';
import { paintPill, paintRoutes } from './paint-routes';
import { paintShapes } from './paint-shapes';
import { arrowhead, cleared, font, slab, trace, write, type Pen } from './pen';
import type { Preview, Stage } from './stage.svelte';

const DOT = { gap: 24, size: 1.6 };

/** Draws the paper. Without a GPU each further layer costs milliseconds a frame, so a moving map is all on this one. */
export function paintPaper(canvas: HTMLCanvasElement, stage: Stage, overview: Overview): void {
  const { x, y, zoom, width, height, view } = stage.workspace.camera;
  const pen = cleared(canvas, width, height);
  if (!stage.far) paintGrid(pen, stage);
  pen.transform(zoom, 0, 0, zoom, x, y);
  paintThreads(pen, stage);
  if (stage.layered) return;
  if (stage.far) overview.paint(pen, view, zoom);
  paintScene(pen, stage);
}

/** Draws what lies over Cytoscape's shapes, while they are showing. */
export function paintOverlay(canvas: HTMLCanvasElement, stage: Stage): void {
  if (!stage.layered) return;
  const { x, y, zoom, width, height } = stage.workspace.camera;
  const pen = cleared(canvas, width, height);
  pen.transform(zoom, 0, 0, zoom, x, y);
  paintScene(pen, stage);
}

function paintGrid(pen: Pen, { palette, workspace }: Stage): void {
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
function paintThreads(pen: Pen, { threads, palette, workspace }: Stage): void {
  const { view, zoom } = workspace.camera;
  for (const [{ centre: from }, { centre: to }] of threads) {
    if (crosses(from, to, view)) trace(pen, [from, to], palette['card-edge'], 0.99 / zoom / devicePixelRatio);
  }
}

function paintScene(pen: Pen, stage: Stage): void {
  const near = grown(stage.workspace.camera.view, CARD.width / 2, CARD.height / 2);
  const cards = stage.scene.cards.filter(({ centre }) => contains(near, centre));
  const routes = stage.scene.routes.filter(({ path }) => meets(near, boxAround(path)));
  if (!stage.layered) paintShapes(pen, stage, cards, routes);
  paintCards(pen, stage, cards);
  paintRoutes(pen, stage, routes);
  paintDots(pen, stage, cards);
  const { preview, hover } = stage;
  const offer = preview ?? (hover?.kind === 'dot' ? hover.offer : undefined);
  if (offer) paintPreview(pen, stage, offer);
}

function paintPreview(pen: Pen, { palette, workspace }: Stage, { band, wire, ghost, lock }: Preview): void {
  const unit = 1 / workspace.camera.zoom;
  if (band) {
    pen.globalAlpha = 0.12;
    slab(pen, band, 0, palette.accent);
    pen.globalAlpha = 1;
    slab(pen, band, 0, undefined, palette.accent, unit);
  }
  if (lock) paintPill(pen, palette, pillOn(lock.route, lock.exit, lock.key, palette), true);
  pen.setLineDash([5, 4]);
  if (ghost) {
    slab(pen, cardAround(ghost.centre), CARD.radius, palette['accent-wash'], palette.accent, 1.25);
    write(pen, ghost.text, ghost.centre, font(palette, 13), palette.accent);
  }
  if (wire) {
    const path = [wire.from, wire.to];
    trace(pen, path, palette.accent, 2);
    pen.setLineDash([]);
    if (wire.oneWay) arrowhead(pen, wire.to, along(path, lengthOf(path)).step, 9, palette.accent, 2);
  }
}
