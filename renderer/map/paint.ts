// The map's two canvases: the paper under Cytoscape, and the overlay with everything but its shapes.
import {
  boxAround,
  CARD,
  contains,
  crosses,
  DOTS,
  grown,
  meets,
  polyline,
  stretchIn,
  type GoRoute,
  type Shape,
} from '../../engine/editor';
import { paintAreas } from './areas';
import { cleared, paintShapes, type Context2D } from './canvas';
import { drawHandles, drawHover, drawPreview } from './draw/controls';
import { drawScene } from './draw/display-list';
import { drawRegionName } from './draw/plates';
import { drawLabels } from './draw/labels';
import { drawGoLine } from './draw/rules';
import { drawSmallScene } from './draw/small-scene';
import { MapState } from './map-state.svelte';
import { Overview } from './overview.svelte';

/** The paper has dots from this zoom. */
const DOTTED = 0.45;
const DOT = { gap: 24, size: 1.6 };
/** A whole number of a `go` line's dots. */
const GO_STRIDE = 40 * DOTS.reduce((sum, length) => sum + length);

/** Paints the paper. Without a GPU each further layer costs milliseconds a frame, so a moving map is all on this one. */
export function paintPaper(canvas: HTMLCanvasElement, map: MapState, overview: Overview): void {
  const { x, y, zoom, width, height, view } = map.workspace.camera;
  const context = cleared(canvas, width, height);
  context.save();
  context.transform(zoom, 0, 0, zoom, x, y);
  if (map.usesOverview) overview.paint(context, view, zoom);
  else paintAreas(context, map.areas, view, zoom);
  context.restore();
  if (zoom >= DOTTED) paintShapes(context, map.theme, drawGrid(map));
  context.transform(zoom, 0, 0, zoom, x, y);
  paintShapes(context, map.theme, drawLongLines(map));
  if (map.usesCytoscape) {
    // Cytoscape does not hold these, and they pass under its cards.
    for (const route of goRoutesInView(map)) paintShapes(context, map.theme, drawGoLine(map, route));
    return;
  }

  paintScene(context, map);
}

/** Paints what lies over Cytoscape's shapes, while they are showing. */
export function paintOverlay(canvas: HTMLCanvasElement, map: MapState): void {
  if (!map.usesCytoscape) return;
  const { x, y, zoom, width, height } = map.workspace.camera;
  const context = cleared(canvas, width, height);
  context.transform(zoom, 0, 0, zoom, x, y);
  paintScene(context, map);
}

/** The paper's dots, in screen pixels. */
function drawGrid({ theme, workspace }: MapState): Shape[] {
  const { x, y, zoom, width, height } = workspace.camera;
  const gap = DOT.gap * zoom * (zoom < 0.7 ? 2 : 1);
  const paint = { stroke: theme['paper-dot'], width: DOT.size, dash: [DOT.size, gap - DOT.size] };
  const rows: Shape[] = [];
  for (let row = (y % gap) - gap; row < height; row += gap)
    rows.push(
      polyline(
        [(x % gap) - gap, width].map((end) => ({ x: end, y: row })),
        paint,
      ),
    );
  return rows;
}

/** A crowd of long lines, faintly. A line of one device pixel takes the canvas's quick way. */
function drawLongLines({ longLines, theme, workspace }: MapState): Shape[] {
  const { view, zoom } = workspace.camera;
  const paint = { stroke: theme['card-edge'], width: 0.99 / zoom / devicePixelRatio };
  return longLines
    .filter(([a, b]) => crosses(a.centre, b.centre, view))
    .map(([a, b]) => polyline([a.centre, b.centre], paint));
}

/** The `go` lines, cut to the view, since the canvas works out every dot of a line whether it shows or not. */
function goRoutesInView({ goRoutes, lineScale, workspace }: MapState): GoRoute[] {
  const near = grown(workspace.camera.view, CARD.width / 2);
  return goRoutes
    .map((route) => ({ ...route, path: stretchIn(route.path, near, GO_STRIDE * lineScale) }))
    .filter(({ path }) => path.length > 0);
}

function paintScene(context: Context2D, map: MapState): void {
  const { view, zoom } = map.workspace.camera;
  const near = grown(view, CARD.width / 2, CARD.height / 2);
  const cards = map.scene.cards.filter(({ centre }) => contains(near, centre));
  const routes = map.scene.routes.filter(({ path }) => meets(near, boxAround(path)));
  const pointer = { hover: map.hover, preview: map.preview, zoom, byFinger: map.workspace.view.byFinger };
  const scene = { cards, routes, goRoutes: goRoutesInView(map) };
  const { theme } = map;
  const { plates, labels, regions } = map.names;
  const write = (shapes: readonly Shape[]) => {
    context.save();
    context.scale(1 / zoom, 1 / zoom);
    paintShapes(context, theme, shapes);
    context.restore();
  };
  if (!plates) {
    write(regions.map((name) => drawRegionName(map, name)));
    paintShapes(context, theme, drawScene(map, scene, pointer, !map.usesCytoscape));
    paintShapes(context, theme, drawLabels(theme, map.labels.all, view, pointer));
    return;
  }
  const { blanks, writing } = drawSmallScene(
    map,
    scene,
    { plates, labels, regions, view: map.names.view },
    pointer,
  );
  paintShapes(context, theme, [...(map.usesCytoscape ? [] : blanks()), ...drawHover(map, pointer)]);
  write(writing);
  paintShapes(context, theme, [
    ...(map.far ? [] : drawHandles(map, scene, pointer)),
    ...drawPreview(map, pointer),
  ]);
}
