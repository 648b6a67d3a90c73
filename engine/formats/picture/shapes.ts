// The picture's cards and lines, as SVG elements.
import { x } from 'xastscript';
import { boxAt, CARD, cardAround, type Box, type Point } from '../../layout/geometry';
import { labelPoint, lockPlace } from '../../layout/marks';
import { along, lengthOf, type Path } from '../../layout/path';
import type { Route } from '../../layout/route';
import type { Card } from '../../layout/scene';
import { quoted } from '../../world/problem';
import { isBarred, itemsOfGoal, type Exit, type Room } from '../../world/world';
import type { Notes } from '../notes';
import type { Element } from '../xml';
import { widthOf, wrapped } from './lettering';

export const INK = {
  text: '#26231d',
  line: '#635d50',
  edge: '#9d9682',
  key: '#7439b8',
  goal: '#1b7044',
  character: '#0d6b7a',
};
export const PLAIN = { fill: '#fdfcf8', stroke: INK.edge };

type Style = Readonly<Record<string, string | undefined>>;

const short = (value: number) => String(Number(value.toFixed(1)));
const pointsOf = (path: Path) => path.map((point) => `${short(point.x)},${short(point.y)}`).join(' ');

/** A line of text whose middle is level with a point. */
export function words(text: string, at: Point, size: number, style: Style = {}): Element {
  return x('text', { x: short(at.x), y: short(at.y + 0.35 * size), 'font-size': size, ...style }, text);
}

export function slab({ left, top, right, bottom }: Box, radius: number, style: Style): Element {
  const [width, height] = [short(right - left), short(bottom - top)];
  return x('rect', { x: short(left), y: short(top), width, height, rx: short(radius), ...style });
}

function arrowhead(tip: Point, step: Point, size: number, fill: string): Element {
  const wing = (side: number) => ({
    x: tip.x - size * (step.x + (side * step.y) / 2),
    y: tip.y - size * (step.y - (side * step.x) / 2),
  });
  return x('polygon', { points: pointsOf([tip, wing(1), wing(-1)]), fill });
}

export function line(path: Path, dashed: boolean, oneWay: boolean): Element[] {
  const { point, step } = along(path, lengthOf(path));
  const style = {
    fill: 'none',
    stroke: INK.line,
    'stroke-width': 1.75,
    'stroke-dasharray': dashed ? '6 4' : undefined,
  };
  return [
    x('polyline', { points: pointsOf(path), ...style }),
    ...(oneWay ? [arrowhead(point, step, 11, INK.line)] : []),
  ];
}

/** A lock: its key's name, `?` for a challenge, and an arrow for the way that it bars. */
export function lock(text: string, centre: Point, step: Point): Element[] {
  const box = boxAt(centre, widthOf(text, 11) + 26, 20);
  return [
    slab(box, 10, { fill: '#f0e6fc', stroke: INK.key }),
    words(text, { x: centre.x - 6, y: centre.y }, 11, { fill: INK.key }),
    arrowhead({ x: box.right - 11 + 4 * step.x, y: centre.y + 4 * step.y }, step, 8, INK.key),
  ];
}

/** The directions that a line does not show by itself, and its locks. */
export function marksOf(route: Route, centreOf: (room: Room) => Point): Element[] {
  const side = (exit: Exit | undefined, room: Room, path: Path, labelled: boolean): Element[] => {
    if (!exit) return [];
    const marks: Element[] = [];
    if (labelled) {
      const width = widthOf(exit.direction, 11);
      const at = labelPoint(path, cardAround(centreOf(room)), width);
      marks.push(
        slab(boxAt(at, width, 12), 3, { fill: '#fff', opacity: '0.8' }),
        words(exit.direction, at, 11, { fill: INK.line }),
      );
    }
    if (!isBarred(exit)) return marks;
    const { centre, step } = lockPlace(route, exit);
    return [...marks, ...lock([exit.challenge && '?', exit.lock].filter(Boolean).join(' '), centre, step)];
  };
  const { link, path, labelled } = route;
  return [
    ...side(link.exit, link.from, path, labelled[0]),
    ...side(link.back, link.to, path.toReversed(), labelled[1]),
  ];
}

/** The largest lettering in which a room's name and items fit on its card. */
function faceOf({ name, items }: Room) {
  const faceAt = (size: number) => {
    const small = Math.max(8, size - 3);
    const named = wrapped(
      name,
      size,
      CARD.width - 12,
      size > 12 ? 1 : items.length > 0 || size > 10.5 ? 2 : 4,
    );
    const space = CARD.height - 20 - named.lines.length * 1.12 * size;
    const listed = wrapped(
      items.join(', '),
      small,
      CARD.width - 8,
      Math.max(1, Math.floor(space / (1.12 * small))),
    );
    const lines = [
      ...named.lines.map((text) => ({ text, size, style: { 'font-weight': 'bold' } })),
      ...listed.lines.map((text) => ({ text, size: small, style: { fill: INK.line } })),
    ];
    return { lines, whole: named.whole && listed.whole };
  };
  return [14, 12, 10.5].map(faceAt).find(({ whole }) => whole) ?? faceAt(9);
}

export function card({ room, centre }: Card, isStart: boolean, style: Style, notes: Notes): Element {
  const box = cardAround(centre);
  const shortened = () => notes.add('Shortened what does not fit on the cards of', quoted(room.name));
  const { lines, whole } = faceOf(room);
  if (!whole) shortened();
  let y = centre.y - lines.reduce((sum, { size }) => sum + 1.12 * size, 0) / 2;
  const face = lines.map(({ text, size, style: own }) =>
    words(text, { x: centre.x, y: (y += 1.12 * size) - 0.56 * size }, size, own),
  );
  const badge = (label: string, edge: number, side: -1 | 1, fill: string, widest = CARD.width - 24) => {
    const fitted = wrapped(label, 9, widest, 1);
    if (!fitted.whole) shortened();
    const text = fitted.lines.join('');
    const width = widthOf(text, 9) + 12;
    const at = { x: centre.x + (side * (CARD.width - 12 - width)) / 2, y: edge };
    return text === ''
      ? []
      : [
          slab(boxAt(at, width, 15), 7.5, { fill }),
          words(text, at, 9, { fill: '#fff', 'font-weight': 'bold' }),
        ];
  };
  const cast = room.characters.map(({ name }) => name).join(', ');
  return x('g', [
    x('title', [room.name, room.items.join(', ')].filter(Boolean).join(': ')),
    slab(box, CARD.radius, { ...style, 'stroke-width': '1.5' }),
    ...face,
    ...badge(isStart ? 'START' : '', box.top, -1, INK.text),
    ...badge(cast, box.top, 1, INK.character, isStart ? 80 : undefined),
    ...badge(room.goal ? `GOAL: ${itemsOfGoal(room.goal).join(', ')}` : '', box.bottom, -1, INK.goal),
  ]);
}
