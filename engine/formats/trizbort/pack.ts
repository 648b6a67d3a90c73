// Sets the parts of a map beside each other, in a frame of the shape of the editor's pane.
import {
  between,
  boxAround,
  boxAt,
  CARD,
  CELL,
  crosses,
  distance,
  type Box,
  type Point,
} from '../../layout/geometry';
import { UNITS, type Node, type Places } from './close-up';

/** The pixels that Fit fills in a usual window. */
const PANE = { width: 770, height: 615 };
/** The same in units. */
const SHAPE = { x: (PANE.width / CELL.width) * UNITS, y: (PANE.height / CELL.height) * UNITS };
/** The least distance between the centres of rooms in different parts. */
const APART = 1.25 * UNITS;
/** More parts than this are set in rows, which takes no search. */
const MOST_SEARCHED = 40;
/** The search is on a grid of about so many squares a side, or of quarter cells if those are larger. */
const SQUARES = 48;
/** Each frame that is tried is so much larger than the last, and none is more than `SLACK` times the first that fits. */
const [GROWTH, SLACK] = [1.04, 1.4];
/** Moving every room right across the frame is as bad as making the map so much larger. */
const MOVING = 1.5;
/** The same for each card that a line between two parts runs through. */
const CROSSING = 0.05;
/** And for such a line that no longer runs east, or south, as it did. */
const TURNING = 0.4;

/** How many times as large as the pane the cards are whose centres fill this box. */
export function sizeInPane({ left, top, right, bottom }: Box): number {
  return Math.max(
    (((right - left) / UNITS) * CELL.width + CARD.width) / PANE.width,
    (((bottom - top) / UNITS) * CELL.height + CARD.height) / PANE.height,
  );
}

interface Part {
  readonly places: Places;
  /** From its top-left centre, at 0, 0, to its bottom-right one. */
  readonly size: Point;
  /** Where its top-left corner is wanted. */
  readonly home: Point;
}

function partOf(places: Places, whole: Places): Part {
  const { right, bottom } = boxAround(places.values());
  const home = { x: 0, y: 0 };
  for (const [node, own] of places) {
    const there = whole.get(node) ?? own;
    home.x += (there.x - own.x) / places.size;
    home.y += (there.y - own.y) / places.size;
  }
  return { places, size: { x: right, y: bottom }, home };
}

/** The parts with their homes halfway to the first one's, so that the nearest free place is beside it, on the same side. */
function drawnIn(parts: readonly Part[]): Part[] {
  const middleOf = ({ home, size }: Part) => ({ x: home.x + size.x / 2, y: home.y + size.y / 2 });
  return parts.map((part) => {
    const { x, y } = between(middleOf(parts[0] as Part), middleOf(part));
    return { ...part, home: { x: x - part.size.x / 2, y: y - part.size.y / 2 } };
  });
}

/** The squares that a part's rooms and lines cover, with the bays and holes between them. */
function footprint({ places }: Part, square: number): Point[] {
  const [rows, columns] = [new Map<number, [number, number]>(), new Map<number, [number, number]>()];
  const widen = (spans: typeof rows, line: number, at: number) => {
    const [least, most] = spans.get(line) ?? [at, at];
    spans.set(line, [Math.min(least, at), Math.max(most, at)]);
  };
  // Each part claims half of the space that must be between two.
  const cover = ({ x, y }: Point) => {
    const [left, top] = [Math.floor(x / square), Math.floor(y / square)];
    const [right, bottom] = [Math.ceil((x + APART) / square) - 1, Math.ceil((y + APART) / square) - 1];
    for (let row = top; row <= bottom; row++) for (const end of [left, right]) widen(rows, row, end);
    for (let column = left; column <= right; column++)
      for (const end of [top, bottom]) widen(columns, column, end);
  };
  for (const [node, from] of places) {
    cover(from);
    for (const other of node.joined) {
      const to = places.get(other) ?? from;
      const steps = Math.ceil(distance(from, to) / Math.max(square, UNITS));
      for (let step = 1; step <= steps / 2; step++) cover(between(from, to, step / steps));
    }
  }
  const squares: Point[] = [];
  for (const [y, [left, right]] of rows)
    for (let x = left; x <= right; x++) {
      const [top, bottom] = columns.get(x) ?? [0, -1];
      if (y >= top && y <= bottom) squares.push({ x, y });
    }
  return squares;
}

interface Packing {
  /** Each part's top-left corner. */
  readonly corners: readonly Point[];
  /** How far the rooms are from home, on average. */
  readonly moved: number;
}

/** Puts the first part at `first`, and each other at the free place in the frame that is nearest to its home. */
function fill(
  parts: readonly (Part & { readonly squares: readonly Point[] })[],
  frame: Point,
  first: Point,
  square: number,
): Packing | undefined {
  const stride = Math.ceil((frame.x + APART) / square) + 1;
  const taken = new Uint8Array(stride * (Math.ceil((frame.y + APART) / square) + 1));
  const origin = { x: first.x - (parts[0]?.home.x ?? 0), y: first.y - (parts[0]?.home.y ?? 0) };
  const corners: Point[] = [];
  let [moved, weights] = [0, 0];
  for (const { size, home, squares, places } of parts) {
    const offsets = squares.map(({ x, y }) => y * stride + x);
    let best: Point | undefined;
    let [nearest, blocker] = [Infinity, 0];
    for (let y = 0; y * square + size.y <= frame.y; y++)
      for (let x = 0; x * square + size.x <= frame.x; x++) {
        const [right, down] = [x * square - origin.x - home.x, y * square - origin.y - home.y];
        const [away, at] = [right * right + down * down, y * stride + x];
        // The square that was in the way last time usually still is.
        if (away >= nearest || taken[at + (offsets[blocker] ?? 0)] === 1) continue;
        const blocked = offsets.findIndex((offset) => taken[at + offset] === 1);
        if (blocked >= 0) blocker = blocked;
        else [best, nearest] = [{ x, y }, away];
      }
    if (!best) return undefined;
    for (const offset of offsets) taken[best.y * stride + best.x + offset] = 1;
    corners.push({ x: best.x * square, y: best.y * square });
    moved += Math.sqrt(nearest * places.size);
    weights += Math.sqrt(places.size);
  }
  return { corners, moved: moved / weights };
}

/** The size, in panes, below which no frame can hold the parts that cover this area. */
function leastScale(parts: readonly Part[], area: number): number {
  const largest = parts.reduce((most, { size }) => Math.max(most, size.x / SHAPE.x, size.y / SHAPE.y), 0);
  return Math.max(largest, Math.sqrt(area / (SHAPE.x * SHAPE.y)));
}

const areaOf = (parts: readonly Part[]) =>
  parts.reduce((sum, { size }) => sum + (size.x + APART) * (size.y + APART), 0);

/** The parts as one map, with their top-left corners at these places. */
function joined(parts: readonly Part[], corners: readonly Point[]): Places {
  const all = new Map<Node, Point>();
  parts.forEach(({ places }, index) => {
    const corner = corners[index] as Point;
    for (const [node, { x, y }] of places) all.set(node, { x: corner.x + x, y: corner.y + y });
  });
  return all;
}

/** What it costs that some lines are turned round, or run through cards. */
function costOfLines(places: Places, lines: readonly (readonly [Node, Node])[]): number {
  let cost = 0;
  for (const ends of lines) {
    const [from, to] = ends.map((end) => places.get(end)) as [Point, Point];
    for (const [node, centre] of places)
      if (!ends.includes(node) && crosses(from, to, boxAt(centre, 0.7 * UNITS, 0.6 * UNITS)))
        cost += CROSSING;
    for (const axis of ['x', 'y'] as const)
      if ((to[axis] - from[axis]) * (ends[1][axis] - ends[0][axis]) <= 0) cost += TURNING;
  }
  return cost;
}

/** Tries ever larger frames, with the largest part in each corner, at each side and in the middle. */
function searched(parts: readonly Part[]): readonly Point[] {
  const quarter = UNITS / 4;
  const square = quarter * Math.ceil((leastScale(parts, areaOf(parts)) * SHAPE.x) / SQUARES / quarter);
  const covering = parts.map((part) => ({ ...part, squares: footprint(part, square) }));
  const { size } = parts[0] as Part;
  const lines = parts.flatMap(({ places }) =>
    [...places.keys()].flatMap((node) =>
      [...new Set(node.joined)].flatMap((other) =>
        places.has(other) || other.x < node.x ? [] : [[node, other] as const],
      ),
    ),
  );
  let best: { corners: readonly Point[]; cost: number } | undefined;
  let largest = Infinity;
  for (let scale = leastScale(parts, areaOf(parts) / 4); scale < largest; scale *= GROWTH) {
    const frame = { x: scale * SHAPE.x + 0.5, y: scale * SHAPE.y + 0.5 };
    for (let way = 0; way < 9; way++) {
      const first = {
        x: ((frame.x - size.x) * (way % 3)) / 2,
        y: ((frame.y - size.y) * Math.floor(way / 3)) / 2,
      };
      const packing = fill(covering, frame, first, square);
      if (!packing) continue;
      let cost = scale + (MOVING * packing.moved) / SHAPE.y;
      if (best && cost >= best.cost) continue;
      if (lines.length > 0) cost *= 1 + costOfLines(joined(parts, packing.corners), lines);
      if (!best || cost < best.cost) best = { corners: packing.corners, cost };
      largest = Math.min(largest, cost, scale * SLACK);
    }
  }
  return best?.corners ?? inRows(parts);
}

/** Sets the parts in rows, from north to south and then from west to east. */
function inRows(parts: readonly Part[]): Point[] {
  const width = leastScale(parts, areaOf(parts)) * SHAPE.x;
  const rows: Part[][] = [];
  let used = Infinity;
  for (const part of parts.toSorted((a, b) => a.home.y - b.home.y)) {
    if (used + part.size.x > width) used = 0;
    if (used === 0) rows.push([]);
    rows.at(-1)?.push(part);
    used += part.size.x + APART;
  }
  const corners = new Map<Part, Point>();
  let top = 0;
  for (const row of rows) {
    let [x, bottom] = [0, top];
    for (const part of row.sort((a, b) => a.home.x - b.home.x)) {
      corners.set(part, { x, y: top });
      [x, bottom] = [x + part.size.x + APART, Math.max(bottom, top + part.size.y)];
    }
    top = bottom + APART;
  }
  return parts.map((part) => corners.get(part) as Point);
}

/** One compact map of some parts, the largest first. Each keeps to the side where `whole` has it, if it can. */
export function pack(closed: readonly Places[], whole: Places): Places {
  const parts = drawnIn(closed.map((places) => partOf(places, whole)));
  return joined(parts, parts.length > MOST_SEARCHED ? inRows(parts) : searched(parts));
}
