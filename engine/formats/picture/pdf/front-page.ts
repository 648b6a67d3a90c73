// The first page: the title, the whole map and the legend. A small map needs no other.
import { counted } from '../../../base/text';
import { roundRect, textAt, type Shape } from '../../../drawing/display-list';
import { widthOf } from '../../../drawing/lettering';
import { boxAt, grown, type Box } from '../../../layout/geometry';
import type { Notes } from '../../notes';
import { LEGEND, legendRows, type Sign } from '../legend';
import { INK } from '../style';
import { boxIn, fitted, printableArea, sizeOf, viewFitting, type Layer, type Page, type View } from './page';
import { boundsOf, boxOfAll, nameOf, type Size, type Tile } from './tiles';

const TITLE = { size: 20, lineHeight: 24 };
const LEGEND_SCALE = 0.7;
const ROW_HEIGHT = LEGEND.rowHeight * LEGEND_SCALE;
/** A legend of more rows would crowd the map out, and follows on pages of its own. */
const MOST_ROWS = 8;
const GAP = 14;
const GRID_INK = '#1f5fa8';

/** The first page without its map. */
export interface Front {
  readonly size: Size;
  /** What is left for the map. */
  readonly area: Box;
  readonly layers: readonly Layer[];
  readonly legendPages: readonly Page[];
}

/** Lays out the title and the legend. */
export function frontOf(title: string, signs: readonly Sign[], size: Size, notes: Notes): Front {
  const page = printableArea(size);
  const { width, height } = sizeOf(page);
  const heading = fitted(title, TITLE.size, width, 3, notes).map((line, index) =>
    textAt(
      line,
      { x: page.left, y: page.top + (index + 0.5) * TITLE.lineHeight },
      { size: TITLE.size, weight: 700, fill: INK.text, align: 'start' },
    ),
  );
  const across = width / LEGEND_SCALE;
  const rows = legendRows(
    signs.map(([draw, meaning]) => [
      draw,
      fitted(meaning, LEGEND.size, across - LEGEND.sign, 1, notes).join(''),
    ]),
    { x: 0, y: LEGEND.rowHeight / 2 },
    across,
  );
  const legend = (first: number, count: number, top: number): Layer => ({
    shapes: rows.slice(first, first + count).flat(),
    view: { scale: LEGEND_SCALE, shift: { x: page.left, y: top - first * ROW_HEIGHT } },
  });
  const here = rows.length > MOST_ROWS ? 0 : rows.length;
  const perPage = Math.floor(height / ROW_HEIGHT);
  const legendPages = Array.from({ length: Math.ceil((rows.length - here) / perPage) }, (_, index) => ({
    name: index === 0 ? 'Legend' : `Legend ${index + 1}`,
    size,
    layers: [legend(index * perPage, perPage, page.top)],
    links: [],
  }));
  const legendTop = page.bottom - here * ROW_HEIGHT;
  const area = { ...page, top: page.top + heading.length * TITLE.lineHeight + GAP, bottom: legendTop - GAP };
  return { size, area, layers: [{ shapes: heading }, legend(0, here, legendTop)], legendPages };
}

/** The first page, with all of the map on it. */
export function wholeMapPage({ size, layers }: Front, shapes: readonly Shape[], view: View): Page {
  return { name: 'Whole map', size, layers: [...layers, { shapes, view }], links: [] };
}

/** The part that two boxes share. */
function shared(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

function drawTile(name: string, box: Box): Shape[] {
  const { width, height } = sizeOf(box);
  const size = Math.min(11, height / 2.5, (0.8 * width) / widthOf(name, 1));
  // In a corner it hides least.
  const at = { x: box.left + (widthOf(name, size) + size) / 2, y: box.top + 0.9 * size };
  return [
    roundRect(box, 0, { stroke: GRID_INK, width: Math.min(0.6, size / 12) }),
    roundRect(boxAt(at, widthOf(name, size) + size / 3, 1.25 * size), size / 4, {
      fill: '#fff',
      opacity: 0.8,
    }),
    textAt(name, at, { size, weight: 700, fill: GRID_INK }),
  ];
}

/** The first page, with the map small under the grid of its pages. Each of those is a link. */
export function overviewPage(front: Front, shapes: readonly Shape[], tiles: readonly Tile[]): Page {
  const { area } = front;
  const joining =
    ' To join them, cut off the left and top borders, and lay each page on its neighbours’ marks.';
  const advice = textAt(
    `The map follows on ${counted(tiles.length, 'page')}.${tiles.length > 1 ? joining : ''}`,
    { x: area.left, y: area.top - 4 },
    { size: 9, fill: INK.line, align: 'start' },
  );
  // The blank paper at the outer pages' edges would only make the map smaller. Enough is left for their names.
  const drawn = boxOfAll(shapes.map(boundsOf));
  const reach = grown(drawn, 0.03 * Math.max(sizeOf(drawn).width, sizeOf(drawn).height));
  const parts = tiles.map((tile) => ({ box: shared(tile.box, reach), to: nameOf(tile) }));
  const view = viewFitting(boxOfAll(parts.map(({ box }) => box)), { ...area, top: area.top + GAP });
  const links = parts.map(({ box, to }) => ({ box: boxIn(view, box), to }));
  const { layers, ...page } = wholeMapPage(front, shapes, view);
  const grid = links.flatMap(({ box, to }) => drawTile(to, box));
  return { ...page, layers: [...layers, { shapes: [advice, ...grid] }], links };
}
