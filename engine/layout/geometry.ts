// The map's measures, in pixels at 100% zoom.
import { CARD, CELL } from '../model/cards';
import type { Cell } from '../model/records';
import type { Heading } from '../world/directions';

export { CARD, cardsTouch, CELL } from '../model/cards';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The point at a cell's centre. */
export function centreOf({ column, row }: Cell): Point {
  return { x: column * CELL.width, y: row * CELL.height };
}

/** The place nearest to a point, in steps of a quarter cell unless told otherwise. */
export function cellAt({ x, y }: Point, step = 0.25): Cell {
  const snap = (value: number) => Math.round(value / step) * step + 0;
  return { column: snap(x / CELL.width), row: snap(y / CELL.height) };
}

/** The cell some steps away. */
export function cellBeside({ column, row }: Cell, { x, y }: Heading, steps = 1): Cell {
  return { column: column + x * steps, row: row + y * steps };
}

/** The box of this size around a point. */
export function boxAt({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** The point at a box's centre. */
export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The card of a room with this centre. */
export function cardAround(centre: Point): Box {
  return boxAt(centre, CARD.width, CARD.height);
}

/** The side or corner of a card where exits with this heading leave. */
export function portOf({ x, y }: Point, heading: Heading): Point {
  const rounding = heading.x !== 0 && heading.y !== 0 ? 3 : 0;
  return { x: x + heading.x * (CARD.width / 2 - rounding), y: y + heading.y * (CARD.height / 2 - rounding) };
}

/** Where a line from a card's centre toward a point crosses its edge. */
export function edgeToward(centre: Point, point: Point): Point {
  const [x, y] = [point.x - centre.x, point.y - centre.y];
  const scale = Math.max(Math.abs(x) / (CARD.width / 2), Math.abs(y) / (CARD.height / 2));
  return scale === 0 ? centre : { x: centre.x + x / scale, y: centre.y + y / scale };
}

/** The smallest box around the points. With none, it contains and meets nothing. */
export function boxAround(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** The box with a margin on every side. */
export function grown({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

/** The smallest box that holds two. */
export function joined(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

/** Whether the point is in the box or on its edge. */
export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Whether the first box wholly holds the second. */
export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** Whether two boxes share any point. */
export function meets(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** Whether the straight line between two points touches the box. */
export function crosses(a: Point, b: Point, box: Box): boolean {
  if (Math.max(a.x, b.x) < box.left || Math.min(a.x, b.x) > box.right) return false;
  if (Math.max(a.y, b.y) < box.top || Math.min(a.y, b.y) > box.bottom) return false;
  const [x, y] = [b.x - a.x, b.y - a.y];
  const fromCentre = x * ((box.top + box.bottom) / 2 - a.y) - y * ((box.left + box.right) / 2 - a.x);
  return (
    2 * Math.abs(fromCentre) <= Math.abs(x) * (box.bottom - box.top) + Math.abs(y) * (box.right - box.left)
  );
}

/** The straight distance between two points. */
export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point a share of the way from one point to another. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
