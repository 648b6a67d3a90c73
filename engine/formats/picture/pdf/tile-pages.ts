// The pages that each show a part of the map, in a frame with the names of the pages around it.
import { barbsOf, polyline, roundRect, textAt, type Shape } from '../../../drawing/display-list';
import { widthOf, wrapped } from '../../../drawing/lettering';
import { boxAt, crosses, grown, meets, middleOf, type Box, type Point } from '../../../layout/geometry';
import { INK } from '../style';
import { boxIn, printableArea, sizeOf, viewFitting, type Page } from './page';
import { boundsOf, nameOf, type Size, type Tile } from './tiles';

const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
/** The space around the frame, for the neighbours' names. */
const BORDER = { x: 22, y: 19 };
const SMALL = { size: 8, fill: INK.line, align: 'start' } as const;
const NEIGHBOUR = { size: 9, weight: 700, fill: INK.text };

/** The part of a page that shows the map. */
export function frameOn(size: Size): Box {
  return grown(printableArea(size), -BORDER.x, -BORDER.y);
}

/** The middle of the border on one side of the frame. */
function besideFrame(frame: Box, side: Point): Point {
  const [{ x, y }, { width, height }] = [middleOf(frame), sizeOf(frame)];
  return { x: x + (side.x * (width + BORDER.x)) / 2, y: y + (side.y * (height + BORDER.y)) / 2 };
}

function drawNeighbour(name: string, at: Point, side: Point): Shape[] {
  const isUpright = side.x === 0;
  const arrow = isUpright
    ? { x: at.x - widthOf(name, NEIGHBOUR.size) / 2 - 7, y: at.y }
    : { x: at.x, y: at.y - 12 };
  const tip = { x: arrow.x + 3.5 * side.x, y: arrow.y + 3.5 * side.y };
  const size = isUpright ? NEIGHBOUR.size : Math.min(NEIGHBOUR.size, BORDER.x / widthOf(name, 1));
  return [
    polyline([tip, ...barbsOf(tip, side, 7, 0.55)], { fill: INK.text }),
    textAt(name, at, { ...NEIGHBOUR, size }),
  ];
}

/** The two marks where the frame of the page to the right, or of that below, is to lie. */
function drawJoin(frame: Box, next: Box, side: Point): Shape[] {
  const mark = (from: Point, x: number, y: number) =>
    polyline([from, { x: from.x + x, y: from.y + y }], { stroke: INK.text, width: 0.75 });
  if (side.x > 0)
    return [mark({ x: next.left, y: frame.top }, 0, -5), mark({ x: next.left, y: frame.bottom }, 0, 5)];
  if (side.y > 0)
    return [mark({ x: frame.left, y: next.top }, -5, 0), mark({ x: frame.right, y: next.top }, 5, 0)];
  return [];
}

function isOn(box: Box, shape: Shape, bounds: Box): boolean {
  if (!meets(box, bounds)) return false;
  if (shape.shape !== 'path') return true;
  return shape.path.some((to, index) => crosses(shape.path[index - 1] ?? to, to, box));
}

/** A page for each tile. */
export function tilePages(
  title: string,
  shapes: readonly Shape[],
  tiles: readonly Tile[],
  size: Size,
): Page[] {
  const frame = frameOn(size);
  const bounds = shapes.map(boundsOf);
  const byPlace = new Map(tiles.map((tile) => [`${tile.column};${tile.row}`, tile]));
  const [above, below] = [besideFrame(frame, { x: 0, y: -1 }).y, besideFrame(frame, { x: 0, y: 1 }).y];
  const shortTitle = wrapped(title, SMALL.size, sizeOf(frame).width / 2 - 30, 1).lines.join('');
  return tiles.map((tile) => {
    const view = viewFitting(tile.box, frame);
    const reach = grown(tile.box, 2);
    const neighbours = SIDES.flatMap((side) => {
      const next = byPlace.get(`${tile.column + side.x};${tile.row + side.y}`);
      return next
        ? { side, name: nameOf(next), box: boxIn(view, next.box), at: besideFrame(frame, side) }
        : [];
    });
    const border = [
      textAt(
        nameOf(tile),
        { x: frame.left, y: above - 1 },
        { size: 16, weight: 700, fill: INK.text, align: 'start' },
      ),
      roundRect(frame, 0, { stroke: INK.edge, width: 0.5 }),
      ...neighbours.flatMap(({ side, name, box, at }) => [
        ...drawNeighbour(name, at, side),
        ...drawJoin(frame, box, side),
      ]),
      textAt(shortTitle, { x: frame.left, y: below }, SMALL),
    ];
    const shown = shapes.filter((shape, index) => isOn(reach, shape, bounds[index] as Box));
    return {
      name: nameOf(tile),
      size,
      layers: [{ shapes: shown, view, clip: frame }, { shapes: border }],
      links: neighbours.map(({ name, at, side }) => ({
        box: side.x === 0 ? boxAt(at, 60, BORDER.y) : boxAt(at, BORDER.x, 40),
        to: name,
      })),
    };
  });
}
