// A page of a PDF as data. Its own sizes are in points, from its top left corner.
import { quoted } from '../../../base/text';
import type { Shape } from '../../../drawing/display-list';
import { wrapped } from '../../../drawing/lettering';
import { grown, middleOf, type Box, type Point } from '../../../layout/geometry';
import type { Notes } from '../../notes';
import type { Size } from './tiles';

/** Where shapes land on a page: at `scale` times their own place, plus `shift`. */
export interface View {
  readonly scale: number;
  readonly shift: Point;
}

export interface Layer {
  readonly shapes: readonly Shape[];
  /** Absent: they are in points already. */
  readonly view?: View;
  readonly clip?: Box;
}

export interface Page {
  /** For the bookmarks, and for the links that lead to it. */
  readonly name: string;
  readonly size: Size;
  readonly layers: readonly Layer[];
  readonly links: readonly { readonly box: Box; readonly to: string }[];
}

/** A centimetre, since few printers reach the paper's edge. */
const MARGIN = 28.5;

/** The part of a page that may be printed on. */
export function printableArea({ width, height }: Size): Box {
  return grown({ left: 0, top: 0, right: width, bottom: height }, -MARGIN);
}

/** A box's width and height. */
export function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}

/** Where a point lands. */
export function pointIn({ scale, shift }: View, { x, y }: Point): Point {
  return { x: x * scale + shift.x, y: y * scale + shift.y };
}

/** Where a box lands. */
export function boxIn(view: View, { left, top, right, bottom }: Box): Box {
  const [from, to] = [pointIn(view, { x: left, y: top }), pointIn(view, { x: right, y: bottom })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** The view that puts a box in the middle of an area, as large as fits but at no greater scale than `most`. */
export function viewFitting(box: Box, area: Box, most = Infinity): View {
  const [inner, outer] = [sizeOf(box), sizeOf(area)];
  const scale = Math.min(most, outer.width / inner.width, outer.height / inner.height);
  const [from, to] = [middleOf(box), middleOf(area)];
  return { scale, shift: { x: to.x - from.x * scale, y: to.y - from.y * scale } };
}

/** A text in so many lines of a width. It is noted if it has to be cut short. */
export function fitted(text: string, size: number, width: number, most: number, notes: Notes): string[] {
  const { lines, whole } = wrapped(text, size, width, most);
  if (!whole) notes.add('Shortened what does not fit across the page', quoted(text));
  return lines;
}
