// A picture as plain data, in map pixels. The editor's canvas and the SVG export each just draw it, first shape first.
import type { Box, Point } from '../layout/geometry';
import type { Path } from './path';

export interface Paint {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  /** Of the stroke. Absent: 1. */
  readonly width?: number;
  readonly dash?: readonly number[] | undefined;
  readonly opacity?: number;
}

export interface Font {
  readonly size: number;
  /** Absent: 400. */
  readonly weight?: number;
}

interface TextStyle extends Font {
  readonly fill: string;
  /** Where the point is in the line. Absent: its middle. */
  readonly align?: 'start';
  /** The colour of an outline that keeps it legible over lines. */
  readonly halo?: string;
}

export type Shape =
  | ({ readonly shape: 'rect'; readonly box: Box; readonly radius: number } & Paint)
  | ({ readonly shape: 'path'; readonly path: Path } & Paint)
  | ({ readonly shape: 'text'; readonly text: string; readonly at: Point } & TextStyle)
  | { readonly shape: 'group'; readonly title: string; readonly shapes: readonly Shape[] };

/** The dashes of a line that has no compass direction. */
export const DASHES = [6, 4];

/** The dots of a `go` line. */
export const DOTS = [2, 4];

export const HALO_WIDTH = 3;

/** A box with rounded corners. */
export function roundRect(box: Box, radius: number, paint: Paint): Shape {
  return { shape: 'rect', box, radius, ...paint };
}

/** A line through some points, or with only a fill, the polygon that they make. */
export function polyline(path: Path, paint: Paint): Shape {
  return { shape: 'path', path, ...paint };
}

/** One line of text, whose middle is level with a point. */
export function textAt(text: string, at: Point, style: TextStyle): Shape {
  return { shape: 'text', text, at, ...style };
}

/** The two back corners of an arrowhead. `spread` is how far they stand aside, as a share of its size. */
export function barbsOf(tip: Point, step: Point, size: number, spread: number): [Point, Point] {
  const barb = (side: number) => ({
    x: tip.x - size * (step.x + side * step.y * spread),
    y: tip.y - size * (step.y - side * step.x * spread),
  });
  return [barb(1), barb(-1)];
}
