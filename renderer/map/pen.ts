// Small strokes that the map's painters share.
import type { Box, Path, Point } from '../../engine/editor';
import type { Palette } from './palette';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as Pen;
const letters = new Intl.Segmenter();

/** A canvas font in the theme's typeface. */
export function font(palette: Palette, size: number, weight = 400): string {
  return `${weight} ${size}px ${palette.sans}`;
}

/** How wide a text is in a font. */
export function widthOf(text: string, typeface: string): number {
  ruler.font = typeface;
  return ruler.measureText(text).width;
}

/** The longest start of a text that fits a width, never splitting a character. */
export function startThatFits(text: string, typeface: string, width: number): string {
  let kept = '';
  for (const { segment } of letters.segment(text.slice(0, 400))) {
    if (widthOf(kept + segment, typeface) > width) break;
    kept += segment;
  }
  return kept;
}

/** The text, cut short with an ellipsis if it is wider than this. */
export function clipped(text: string, typeface: string, width: number): string {
  if (text.length < 400 && widthOf(text, typeface) <= width) return text;
  return `${startThatFits(text, typeface, width - widthOf('…', typeface)).trimEnd()}…`;
}

/** Fills a rounded box, or outlines it, or both. */
export function slab(pen: Pen, box: Box, radius: number, fill?: string, edge?: string, edgeWidth = 1): void {
  pen.beginPath();
  pen.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
  if (fill !== undefined) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (edge !== undefined) {
    pen.strokeStyle = edge;
    pen.lineWidth = edgeWidth;
    pen.stroke();
  }
}

/** Draws a line through the points. */
export function trace(pen: Pen, path: Path, colour: string, width: number): void {
  pen.beginPath();
  for (const { x, y } of path) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Draws dots under a line of text, which is the sign that the author has written about it. */
export function underline(pen: Pen, left: number, right: number, y: number, colour: string): void {
  pen.setLineDash([1.5, 1.5]);
  trace(
    pen,
    [left, right].map((x) => ({ x, y: y + 6.5 })),
    colour,
    1,
  );
  pen.setLineDash([]);
}

/** Draws an open arrowhead with its tip at a point. */
export function arrowhead(
  pen: Pen,
  tip: Point,
  step: Point,
  size: number,
  colour: string,
  width: number,
): void {
  const barb = (side: number) => ({
    x: tip.x - size * (step.x + side * step.y * 0.8),
    y: tip.y - size * (step.y - side * step.x * 0.8),
  });
  trace(pen, [barb(1), tip, barb(-1)], colour, width);
}

/** Writes one line of text, centred on a point unless aligned otherwise. */
export function write(
  pen: Pen,
  text: string,
  at: Point,
  typeface: string,
  colour: string,
  align: CanvasTextAlign = 'center',
): void {
  pen.font = typeface;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillText(text, at.x, at.y);
}

/** Sizes a canvas to whole device pixels, clears it, and gives a pen that measures in CSS pixels. */
export function cleared(canvas: HTMLCanvasElement, width: number, height: number): Pen {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}
