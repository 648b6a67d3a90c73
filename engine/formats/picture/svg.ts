// Draws a display list as SVG.
import { x } from 'xastscript';
import { HALO_WIDTH, type Paint, type Shape } from '../../drawing/display-list';
import type { Element } from '../xml';

const short = (value: number) => String(Number(value.toFixed(1)));

function attributesOf({ fill = 'none', stroke, width, dash, opacity }: Paint) {
  return { fill, stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' '), opacity };
}

/** The element for a shape, in a picture whose text is centred and in the colour `ink` unless it says otherwise. */
export function elementOf(shape: Shape, ink: string): Element {
  switch (shape.shape) {
    case 'rect': {
      const { left, top, right, bottom } = shape.box;
      const size = { width: short(right - left), height: short(bottom - top) };
      return x('rect', {
        x: short(left),
        y: short(top),
        ...size,
        rx: short(shape.radius),
        ...attributesOf(shape),
      });
    }
    case 'path': {
      const points = shape.path.map((point) => `${short(point.x)},${short(point.y)}`).join(' ');
      return x(shape.stroke === undefined ? 'polygon' : 'polyline', { points, ...attributesOf(shape) });
    }
    case 'text': {
      const { text, at, size, fill, weight, align, halo } = shape;
      const style = {
        'font-size': size,
        fill: fill === ink ? undefined : fill,
        'font-weight': weight === 700 ? 'bold' : weight,
        'text-anchor': align,
        ...(halo !== undefined && { stroke: halo, 'stroke-width': HALO_WIDTH, 'paint-order': 'stroke' }),
      };
      return x('text', { x: short(at.x), y: short(at.y + 0.35 * size), ...style }, text);
    }
    case 'group':
      return x('g', [x('title', shape.title), ...shape.shapes.map((each) => elementOf(each, ink))]);
  }
}
