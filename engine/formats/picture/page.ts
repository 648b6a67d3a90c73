// The page that a picture is on: white, with a title above and a legend below.
import { printable } from '../../base/text';
import { roundRect, textAt, type Shape } from '../../drawing/display-list';
import { FONT, widthOf } from '../../drawing/lettering';
import { grown, type Box, type Point } from '../../layout/geometry';
import type { World } from '../../world/world';
import { INK } from './style';
import { printSvg } from './svg';

const MARGIN = 48;

/** A line of the legend: a small drawing around a point, and its meaning. */
export type Sign = readonly [draw: (at: Point) => Shape[], meaning: string];

/** A world's own title, or else the name that it goes by. */
export function titleOf(world: World, name: string): string {
  return world.settings.title ?? printable(name);
}

/** An SVG file of the shapes that fill a box. */
export function printPage(title: string, box: Box, drawn: readonly Shape[], signs: readonly Sign[]): string {
  const right = Math.max(box.right, box.left + widthOf(title, 26), box.left + 260);
  let at = { x: box.left, y: box.bottom + 64 };
  const legend = signs.flatMap(([draw, meaning]) => {
    const width = 84 + widthOf(meaning, 13);
    const { x: left, y } = at.x > box.left && at.x + width > right ? { x: box.left, y: at.y + 30 } : at;
    at = { x: left + width, y };
    return [
      ...draw({ x: left + 22, y }),
      textAt(meaning, { x: left + 54, y }, { size: 13, fill: INK.text, align: 'start' }),
    ];
  });

  const page = grown(
    { left: box.left, top: box.top - 64, right, bottom: signs.length > 0 ? at.y : box.bottom },
    MARGIN,
  );
  const [width, height] = [Math.ceil(page.right - page.left), Math.ceil(page.bottom - page.top)];
  const shapes = [
    roundRect(grown(page, 2), 0, { fill: '#fff' }),
    textAt(
      title,
      { x: box.left, y: box.top - 60 },
      { size: 26, weight: 700, fill: INK.text, align: 'start' },
    ),
    ...drawn,
    ...legend,
  ];
  const viewBox = [Math.floor(page.left), Math.floor(page.top), width, height].join(' ');
  const style = { 'font-family': FONT, 'text-anchor': 'middle', fill: INK.text };
  return printSvg(title, { width, height, viewBox, role: 'img', ...style }, shapes);
}
