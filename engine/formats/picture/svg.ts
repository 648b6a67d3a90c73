// Draws a display list as SVG. The XML library writes the frame and every text. The shapes' own tags hold only numbers and
// our colours, and are written directly, since the library compiles a pattern for each attribute and a map can have millions.
import { x } from 'xastscript';
import { HALO_WIDTH, type Paint, type Shape } from '../../drawing/display-list';
import { onLines, printXml } from '../xml';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A number to one decimal place. */
function short(value: number): number {
  const tenths = Math.round(value * 10);
  // Only `toFixed` knows which way a value next to a tie goes, and it is slow.
  return Math.abs(value * 10 - tenths) < 0.499 ? tenths / 10 : Number(value.toFixed(1));
}

function tag(name: string, attributes: Attributes, content?: string): string {
  const parts = ['<', name];
  for (const key in attributes) if (attributes[key] !== undefined) parts.push(` ${key}="${attributes[key]}"`);
  parts.push(content === undefined ? ' />' : `>${content}</${name}>`);
  return parts.join('');
}

/** A text as the content of an element. */
function escaped(text: string): string {
  return /^[\w ,.:-]*$/.test(text) ? text : (/<t>(.*)<\/t>/s.exec(printXml(x('t', text)))?.[1] ?? '');
}

function attributesOf({ fill = 'none', stroke, width, dash, opacity }: Paint): Attributes {
  return { fill, stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' '), opacity };
}

function markupOf(shape: Shape, ink: string): string {
  switch (shape.shape) {
    case 'rect': {
      const { left, top, right, bottom } = shape.box;
      const [width, height, rx] = [short(right - left), short(bottom - top), short(shape.radius)];
      return tag('rect', { x: short(left), y: short(top), width, height, rx, ...attributesOf(shape) });
    }
    case 'path': {
      const points = shape.path.map((point) => `${short(point.x)},${short(point.y)}`).join(' ');
      return tag(shape.stroke === undefined ? 'polygon' : 'polyline', { points, ...attributesOf(shape) });
    }
    case 'text': {
      const { text, at, size, fill, weight, align, halo } = shape;
      const attributes = {
        x: short(at.x),
        y: short(at.y + 0.35 * size),
        'font-size': size,
        fill: fill === ink ? undefined : fill,
        'font-weight': weight === 700 ? 'bold' : weight,
        'text-anchor': align,
        ...(halo !== undefined && { stroke: halo, 'stroke-width': HALO_WIDTH, 'paint-order': 'stroke' }),
      };
      return tag('text', attributes, escaped(text));
    }
    case 'group':
      return tag(
        'g',
        {},
        tag('title', {}, escaped(shape.title)) + shape.shapes.map((each) => markupOf(each, ink)).join(''),
      );
  }
}

/** An SVG file of shapes, whose text is centred and in the colour `fill` unless it says otherwise. */
export function printSvg(
  title: string,
  frame: Attributes & { fill: string },
  shapes: readonly Shape[],
): string {
  const empty = printXml(
    x('svg', { xmlns: 'http://www.w3.org/2000/svg', ...frame }, onLines([x('title', title)])),
  );
  const end = empty.lastIndexOf('\n</svg>');
  return (
    [empty.slice(0, end), ...shapes.map((shape) => markupOf(shape, frame.fill))].join('\n  ') +
    empty.slice(end)
  );
}
