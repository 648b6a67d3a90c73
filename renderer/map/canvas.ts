// Draws a display list on a canvas.
import { HALO_WIDTH, type Font, type Paint, type Shape } from '../../engine/editor';
import { TOKENS, type Theme } from './draw/theme';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as Context2D;

/** A text whose first letter is of Hebrew, Arabic or their kin. */
const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

const cssFont = (family: string, { size, weight = 400 }: Font) => `${weight} ${size}px ${family}`;

/** Reads the theme that is in force. */
export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const valueOf = (name: string) => style.getPropertyValue(`--${name}`).trim();
  const values = Object.fromEntries(TOKENS.map((name) => [name, valueOf(name)])) as Omit<Theme, 'widthOf'>;
  return {
    ...values,
    widthOf(text, font) {
      ruler.font = cssFont(values.sans, font);
      return ruler.measureText(text).width;
    },
  };
}

/** Sizes a canvas to whole device pixels, clears it, and gives a context that measures in CSS pixels. */
export function cleared(canvas: HTMLCanvasElement, width: number, height: number): Context2D {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function paintPath(context: Context2D, { fill, stroke, width = 1, dash, opacity }: Paint): void {
  if (opacity !== undefined) context.globalAlpha = opacity;
  if (fill !== undefined) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke !== undefined) {
    if (dash) context.setLineDash(dash);
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke();
    if (dash) context.setLineDash([]);
  }
  if (opacity !== undefined) context.globalAlpha = 1;
}

/** Paints shapes, with their text in the theme's typeface. */
export function paintShapes(context: Context2D, theme: Theme, shapes: readonly Shape[]): void {
  // Setting a font is slow, even to the same again.
  let font = '';
  for (const shape of shapes) {
    switch (shape.shape) {
      case 'rect': {
        const { left, top, right, bottom } = shape.box;
        context.beginPath();
        context.roundRect(left, top, right - left, bottom - top, shape.radius);
        paintPath(context, shape);
        break;
      }
      case 'path':
        context.beginPath();
        for (const { x, y } of shape.path) context.lineTo(x, y);
        paintPath(context, shape);
        break;
      case 'text': {
        const { text, at, fill, align, halo } = shape;
        if (font !== (font = cssFont(theme.sans, shape))) context.font = font;
        context.textAlign = align ?? 'center';
        context.textBaseline = 'middle';
        // Otherwise its last mark, or its ellipsis, would be put before it.
        const isRightToLeft = align !== 'start' && RIGHT_TO_LEFT.test(text);
        if (isRightToLeft) context.direction = 'rtl';
        if (halo !== undefined) {
          Object.assign(context, { strokeStyle: halo, lineWidth: HALO_WIDTH, lineJoin: 'round' });
          context.strokeText(text, at.x, at.y);
          context.lineJoin = 'miter';
        }
        context.fillStyle = fill;
        context.fillText(text, at.x, at.y);
        if (isRightToLeft) context.direction = 'ltr';
        break;
      }
      case 'group':
        paintShapes(context, theme, shape.shapes);
        font = '';
        break;
      default:
        shape satisfies never;
    }
  }
}
