// What the signs of a picture mean.
import { textAt, type Shape } from '../../drawing/display-list';
import { widthOf } from '../../drawing/lettering';
import type { Mark } from '../../drawing/marks';
import type { Route } from '../../drawing/route';
import type { Point } from '../../layout/geometry';
import { isBarred } from '../../model/records';
import { drawGate, drawGoLine, drawLine, drawLock, INK } from './style';

/** A line of the legend: a small drawing around a point, and its meaning. */
export type Sign = readonly [draw: (at: Point) => Shape[], meaning: string];

/** `sign` is the width that an entry takes besides its words. */
export const LEGEND = { size: 13, rowHeight: 30, sign: 84 } as const;

/** The signs that a map's lines and cards use. */
export function signsFor(routes: readonly Route[], marks: readonly Mark[]): Sign[] {
  const across = (at: Point) => [-20, 20].map((by) => ({ ...at, x: at.x + by }));
  const sample = (dashed: boolean, oneWay: boolean) => (at: Point) => drawLine(across(at), dashed, oneWay);
  const gate = (secret: boolean, meaning: string): Sign | false =>
    marks.some((mark) => mark.mark === 'gate' && mark.secret === secret) && [
      (centre) => drawGate({ text: 'if', centre, step: { x: 1, y: 0 }, secret }),
      meaning,
    ];
  const words = (text: string) => (at: Point) => [textAt(text, at, { size: 11, fill: INK.line })];
  const cards = marks.filter((mark) => mark.mark === 'card');
  const pill = (text: string) => (at: Point) => drawLock({ text, centre: at, step: { x: 1, y: 0 } });
  const exits = routes.flatMap(({ link }) => [link.exit, link.back]).filter(isBarred);
  const signs: (Sign | false)[] = [
    routes.some(({ link }) => link.back) && [sample(false, false), 'both ways; north is up'],
    routes.some(({ link }) => !link.back) && [sample(false, true), 'one way'],
    routes.some(({ dashed }) => dashed) && [sample(true, false), 'not a compass direction'],
    exits.some((exit) => exit?.lock) && [pill('key'), 'needs this item'],
    exits.some((exit) => exit?.challenge) && [pill('?'), 'asks a question'],
    gate(false, 'open on this condition'),
    gate(true, 'secret, and there on this condition'),
    marks.some(({ mark }) => mark === 'go-line') && [
      (at) => drawGoLine(across(at)),
      'a rule moves the player',
    ],
    cards.some(({ extras }) => extras.scenery.length > 0) && [words('(thing)'), 'scenery'],
    cards.some(({ room }) => room.shown !== undefined) && [words('“name”'), 'the name that players see'],
  ];
  return signs.filter((sign) => sign !== false);
}

/** The legend as rows that end before `right`. `start` is the middle of the first row's left edge. */
export function legendRows(signs: readonly Sign[], start: Point, right: number): Shape[][] {
  const rows: Shape[][] = [];
  let x = start.x;
  for (const [draw, meaning] of signs) {
    const width = LEGEND.sign + widthOf(meaning, LEGEND.size);
    if (rows.length === 0 || x + width > right) {
      rows.push([]);
      x = start.x;
    }
    const y = start.y + (rows.length - 1) * LEGEND.rowHeight;
    const words = textAt(meaning, { x: x + 54, y }, { size: LEGEND.size, fill: INK.text, align: 'start' });
    rows.at(-1)?.push(...draw({ x: x + 22, y }), words);
    x += width;
  }
  return rows;
}
