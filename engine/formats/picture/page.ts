// The page that a picture is on: white, with a title above and a legend below.
import { printable } from '../../base/text';
import { roundRect, textAt, type Shape } from '../../drawing/display-list';
import { FONT, widthOf } from '../../drawing/lettering';
import { grown, type Box } from '../../layout/geometry';
import type { World } from '../../world/world';
import { LEGEND, legendRows, type Sign } from './legend';
import { INK } from './style';
import { printSvg } from './svg';

const MARGIN = 48;

/** A world's own title, or else the name that it goes by. */
export function titleOf(world: World, name: string): string {
  return world.settings.title ?? printable(name);
}

/** An SVG file of the shapes that fill a box. */
export function printPage(title: string, box: Box, drawn: readonly Shape[], signs: readonly Sign[]): string {
  const right = Math.max(box.right, box.left + widthOf(title, 26), box.left + 260);
  const start = { x: box.left, y: box.bottom + 64 };
  const legend = legendRows(signs, start, right);
  const bottom = legend.length > 0 ? start.y + (legend.length - 1) * LEGEND.rowHeight : box.bottom;

  const page = grown({ left: box.left, top: box.top - 64, right, bottom }, MARGIN);
  const [width, height] = [Math.ceil(page.right - page.left), Math.ceil(page.bottom - page.top)];
  const shapes = [
    roundRect(grown(page, 2), 0, { fill: '#fff' }),
    textAt(
      title,
      { x: box.left, y: box.top - 60 },
      { size: 26, weight: 700, fill: INK.text, align: 'start' },
    ),
    ...drawn,
    ...legend.flat(),
  ];
  const viewBox = [Math.floor(page.left), Math.floor(page.top), width, height].join(' ');
  const style = { 'font-family': FONT, 'text-anchor': 'middle', fill: INK.text };
  return printSvg(title, { width, height, viewBox, role: 'img', ...style }, shapes);
}
