// Cutting a map into pages. All sizes here are in map pixels.
import type { Shape } from '../../../drawing/display-list';
import { widthOf } from '../../../drawing/lettering';
import { between, boxAround, boxAt, distance, grown, type Box, type Point } from '../../../layout/geometry';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of the map that one page shows. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly box: Box;
}

/** Pages share at least so much, for the glue. */
const LEAST_OVERLAP = 32;
/** The space that is kept around whatever is to be whole on a page. It holds a card's region number. */
const CLEARANCE = 10;
/** With more shapes, it takes too long to try other places and scales for the grid. */
export const FEW_SHAPES = 3000;

/** The smallest box around some others. */
export function boxOfAll(boxes: readonly Box[]): Box {
  return boxAround(
    boxes.flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  );
}

/** The space that a shape takes, or for text a little more. */
export function boundsOf(shape: Shape): Box {
  switch (shape.shape) {
    case 'rect':
      return shape.box;
    case 'path':
      return boxAround(shape.path);
    case 'text': {
      const width = widthOf(shape.text, shape.size);
      return boxAt({ ...shape.at, x: shape.at.x + (shape.align ? width / 2 : 0) }, width, shape.size);
    }
    case 'group':
      return boxOfAll(shape.shapes.map(boundsOf));
  }
}

type Span = readonly [from: number, to: number];

/** Where each page starts along one axis. A page starts early enough to hold whatever the one before cuts. */
function startsAlong([from, to]: Span, length: number, solids: readonly Span[]): number[] {
  const sorted = solids.filter(([a, b]) => b - a <= length - LEAST_OVERLAP).sort(([a], [b]) => a - b);
  const starts = [from];
  for (let start = from, index = 0; start + length < to; starts.push(start)) {
    const end = start + length;
    while ((sorted[index]?.[1] ?? Infinity) <= end) index++;
    start = Math.min(end - LEAST_OVERLAP, sorted[index]?.[0] ?? Infinity);
  }
  return starts;
}

/** The ways to lay pages along one axis, with the spare paper shared out evenly, at the end or at the start. */
function waysAlong([from, to]: Span, length: number, solids: readonly Span[]): number[][] {
  const flush = startsAlong([from, to], length, solids);
  const spare = (flush.at(-1) ?? from) + length - to;
  const shifted = (by: number) => startsAlong([from - by, to], length, solids);
  return [shifted(spare / 2), flush, shifted(spare)].filter((starts) => starts.length <= flush.length);
}

/** The index of the last of some rising numbers that is at most a value, or else 0. */
function lastAtMost(starts: readonly number[], value: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Calls `visit` with the parts of a line, each small enough to fit where two pages overlap. */
function forEachPart(path: readonly Point[], visit: (part: Box) => void): void {
  path.slice(1).forEach((to, index) => {
    const from = path[index] as Point;
    const count = Math.ceil(distance(from, to) / LEAST_OVERLAP);
    for (let part = 0; part < count; part++)
      visit(boxAround([between(from, to, part / count), between(from, to, (part + 1) / count)]));
  });
}

interface Contents {
  /** The cards, labels and locks. */
  readonly solids: readonly Box[];
  readonly paths: readonly (readonly Point[])[];
}

/** The pages of a grid that have something which no other page shows. Absent if they are more than `most`. */
function tilesOf(
  lefts: number[],
  tops: number[],
  size: Size,
  contents: Contents,
  most: number,
): Tile[] | undefined {
  const needed = new Set<number>();
  /** For what lies where pages overlap, the pages that it is whole on. */
  const choices = new Map<string, number[]>();
  const holders = (starts: number[], length: number, from: number, to: number) => {
    const last = lastAtMost(starts, from);
    return to <= (starts[last - 1] ?? -Infinity) + length ? [last - 1, last] : [last];
  };
  const need = ({ left, top, right, bottom }: Box) => {
    const [columns, rows] = [
      holders(lefts, size.width, left, right),
      holders(tops, size.height, top, bottom),
    ];
    if (columns.length + rows.length === 2)
      return void needed.add((rows[0] ?? 0) * lefts.length + (columns[0] ?? 0));
    const pages = rows.flatMap((row) => columns.map((column) => row * lefts.length + column));
    choices.set(pages.join(), pages);
  };
  contents.solids.forEach(need);
  for (const path of contents.paths) if (needed.size <= most) forEachPart(path, need);
  for (const pages of choices.values())
    if (!pages.some((page) => needed.has(page))) needed.add(pages[0] ?? 0);
  if (needed.size > most) return undefined;
  return [...needed]
    .sort((a, b) => a - b)
    .map((page) => {
      const [column, row] = [page % lefts.length, Math.floor(page / lefts.length)];
      const [left, top] = [lefts[column] as number, tops[row] as number];
      return { column, row, box: { left, top, right: left + size.width, bottom: top + size.height } };
    });
}

/**
 * Pages of a size that show all the shapes, row by row, without those that would be empty. Every card and label that
 * can be is whole on one of them. Absent if that takes more than `most`, or the map is more than so many across.
 */
export function tile(shapes: readonly Shape[], size: Size, most: number): Tile[] | undefined {
  const padded = (shape: Shape) => grown(boundsOf(shape), CLEARANCE);
  const contents = {
    solids: shapes.filter(({ shape }) => shape !== 'path').map(padded),
    paths: shapes.flatMap((shape) => (shape.shape === 'path' ? [shape.path] : [])),
  };
  const { left, top, right, bottom } = boxOfAll(shapes.map(padded));
  if (right - left > most * size.width || bottom - top > most * size.height) return undefined;
  const tries = shapes.length > FEW_SHAPES ? 1 : undefined;
  const across = waysAlong(
    [left, right],
    size.width,
    contents.solids.map((box) => [box.left, box.right]),
  );
  const down = waysAlong(
    [top, bottom],
    size.height,
    contents.solids.map((box) => [box.top, box.bottom]),
  );
  let fewest: Tile[] | undefined;
  for (const lefts of across.slice(0, tries)) {
    for (const tops of down.slice(0, tries))
      fewest = tilesOf(lefts, tops, size, contents, fewest ? fewest.length - 1 : most) ?? fewest;
  }
  return fewest;
}

/** A page's name, as a spreadsheet's cell has: `B2`, `AA10`. */
export function nameOf({ column, row }: Pick<Tile, 'column' | 'row'>): string {
  let letters = '';
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  return `${letters}${row + 1}`;
}
