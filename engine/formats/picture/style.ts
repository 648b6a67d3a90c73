// The map's marks as they look on paper, where nothing can be pointed at, so every name is written out.
import { quoted } from '../../base/text';
import {
  barbsOf,
  DASHES,
  DOTS,
  polyline,
  roundRect,
  textAt,
  type Paint,
  type Shape,
} from '../../drawing/display-list';
import { LABEL, type LabelLayout } from '../../drawing/labels';
import { widthOf, wrapped } from '../../drawing/lettering';
import {
  DIRECTION_HEIGHT,
  type CardMark,
  type GateMark,
  type GoLabelMark,
  type DirectionMark,
  type LockMark,
  type Mark,
} from '../../drawing/marks';
import { along, lengthOf, type Path } from '../../drawing/path';
import { boxAt, CARD, cardAround, type Box, type Point } from '../../layout/geometry';
import type { Notes } from '../notes';

export const INK = {
  text: '#26231d',
  line: '#635d50',
  edge: '#9d9682',
  key: '#7439b8',
  goal: '#1b7044',
  character: '#0d6b7a',
  rule: '#a02c6a',
  loss: '#b52d1c',
};
const PLAIN = { fill: '#fdfcf8', stroke: INK.edge };

function arrowhead(tip: Point, step: Point, size: number, fill: string): Shape {
  return polyline([tip, ...barbsOf(tip, step, size, 0.5)], { fill });
}

/** A line between rooms, or its sample in the legend. */
export function drawLine(path: Path, dashed: boolean, oneWay: boolean): Shape[] {
  const { point, step } = along(path, lengthOf(path));
  const line = polyline(path, { stroke: INK.line, width: 1.75, dash: dashed ? DASHES : undefined });
  return oneWay ? [line, arrowhead(point, step, 11, INK.line)] : [line];
}

type Bar = Pick<LockMark, 'text' | 'centre' | 'step'>;

function drawBar({ text, centre, step }: Bar, radius: number, paint: Paint & { stroke: string }): Shape[] {
  const box = boxAt(centre, widthOf(text, 11) + 26, 20);
  return [
    roundRect(box, radius, paint),
    textAt(text, { x: centre.x - 6, y: centre.y }, { size: 11, fill: paint.stroke }),
    arrowhead({ x: box.right - 11 + 4 * step.x, y: centre.y + 4 * step.y }, step, 8, paint.stroke),
  ];
}

/** A lock, with an arrow for the way that it bars. */
export function drawLock(mark: Bar): Shape[] {
  return drawBar(mark, 10, { fill: '#f0e6fc', stroke: INK.key });
}

/** A gate, likewise. That of a secret exit is hollow and dashed. */
export function drawGate(mark: Bar & Pick<GateMark, 'secret'>): Shape[] {
  return drawBar(mark, 3, {
    stroke: INK.rule,
    ...(mark.secret ? { fill: '#fff', dash: [3, 2] } : { fill: '#fbe6f1' }),
  });
}

/** A `go` line, or its sample in the legend. */
export function drawGoLine(path: Path): Shape[] {
  const { point, step } = along(path, lengthOf(path));
  return [polyline(path, { stroke: INK.rule, width: 2, dash: DOTS }), arrowhead(point, step, 11, INK.rule)];
}

/** The most that the words on a gate or a `go` line take across the page. */
export const WIDEST_ON_LINE = 150;

function fittedToLine(text: string, notes: Notes): string {
  const { lines, whole } = wrapped(text, 11, WIDEST_ON_LINE, 1);
  if (!whole) notes.add('Shortened what does not fit on the lines', quoted(text));
  return lines.join('');
}

function drawGoLabel({ text: whole, more, centre }: GoLabelMark, notes: Notes): Shape[] {
  const text = fittedToLine(whole, notes) + (more > 0 ? ` +${more}` : '');
  return [
    roundRect(boxAt(centre, widthOf(text, 11) + 6, 16), 3, { fill: '#fff' }),
    textAt(text, centre, { size: 11, fill: INK.rule }),
  ];
}

function drawDirection({ text, centreFor }: DirectionMark): Shape[] {
  const width = widthOf(text, 11);
  const at = centreFor(width);
  return [
    roundRect(boxAt(at, width, DIRECTION_HEIGHT), 3, { fill: '#fff', opacity: 0.8 }),
    textAt(text, at, { size: 11, fill: INK.line }),
  ];
}

/** What a card lists under its name: the name that players see, the items, and in brackets the scenery. */
function listOf({ room: { shown, items }, extras: { scenery } }: CardMark): string[] {
  return [
    ...(shown === undefined ? [] : [`“${shown}”`]),
    ...items,
    ...(scenery.length > 0 ? [`(${scenery.join(', ')})`] : []),
  ];
}

/** The largest lettering in which a room's names and things fit on its card. */
function faceOf(mark: CardMark) {
  const { name } = mark.room;
  const items = listOf(mark);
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
      ...named.lines.map((text) => ({ text, size, weight: 700, fill: INK.text })),
      ...listed.lines.map((text) => ({ text, size: small, fill: INK.line })),
    ];
    return { lines, whole: named.whole && listed.whole };
  };
  return [14, 12, 10.5].map(faceAt).find(({ whole }) => whole) ?? faceAt(9);
}

function drawCard(mark: CardMark, paint: Paint, notes: Notes): Shape {
  const { room, centre, isStart, goal, characters, extras } = mark;
  const box = cardAround(centre);
  const shortened = () => notes.add('Shortened what does not fit on the cards of', quoted(room.name));
  const { lines, whole } = faceOf(mark);
  if (!whole) shortened();
  let y = centre.y - lines.reduce((sum, { size }) => sum + 1.12 * size, 0) / 2;
  const face = lines.map(({ text, ...style }) =>
    textAt(text, { x: centre.x, y: (y += 1.12 * style.size) - 0.56 * style.size }, style),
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
          roundRect(boxAt(at, width, 15), 7.5, { fill }),
          textAt(text, at, { size: 9, weight: 700, fill: '#fff' }),
        ];
  };
  const [wins, loses] = [extras.win.length > 0, extras.lose.length > 0];
  const signs = [room.dark && 'DARK', wins && 'WIN', loses && 'LOSE'].filter(Boolean).join(', ');
  // The two badges of the bottom edge share it.
  const besideSigns = signs === '' ? undefined : Math.max(20, CARD.width - 38 - widthOf(signs, 9));
  const shapes = [
    roundRect(box, CARD.radius, { ...paint, width: 1.5 }),
    ...(room.dark ? [roundRect(box, CARD.radius, { fill: INK.text, opacity: 0.12 })] : []),
    ...face,
    ...badge(isStart ? 'START' : '', box.top, -1, INK.text),
    ...badge(characters.join(', '), box.top, 1, INK.character, isStart ? 80 : undefined),
    ...badge(goal.length > 0 ? `GOAL: ${goal.join(', ')}` : '', box.bottom, -1, INK.goal, besideSigns),
    ...badge(signs, box.bottom, 1, wins ? INK.goal : loses ? INK.loss : INK.line),
  ];
  return { shape: 'group', title: [room.name, listOf(mark).join(', ')].filter(Boolean).join(': '), shapes };
}

/** Whether a shape of a card is a line of the room's name. */
export function isRoomName(shape: Shape): boolean {
  return shape.shape === 'text' && shape.weight === 700 && shape.fill === INK.text;
}

/** A region's number, on a card's left edge, between the places where exits leave it. */
export function drawRegionNumber(number: number, card: Box, stroke: string | undefined): Shape[] {
  const at = { x: card.left - 2, y: card.top + (card.bottom - card.top) * 0.29 };
  const text = String(number);
  return [
    roundRect(boxAt(at, Math.max(14, widthOf(text, 10) + 3), 14), 7, { fill: '#fff', stroke }),
    textAt(text, at, { size: 10, fill: INK.text }),
  ];
}

/** One of the author's labels. */
export function drawLabel({ text, lines, box, whole }: LabelLayout & { text: string }, notes: Notes): Shape {
  if (!whole) notes.add('Shortened the labels', quoted(text));
  const words = lines.map((line) => textAt(line.text, line.at, { size: LABEL.size, fill: INK.line }));
  return {
    shape: 'group',
    title: text,
    shapes: [roundRect(box, 3, { fill: '#fff', opacity: 0.8 }), ...words],
  };
}

/** The shapes of a mark. `tints` has the colours of each region. What had to be shortened is noted. */
export function drawForPrint(
  mark: Mark,
  tints: ReadonlyMap<string | undefined, Paint>,
  notes: Notes,
): Shape[] {
  switch (mark.mark) {
    case 'line':
      return drawLine(mark.route.path, mark.route.dashed, mark.oneWay);
    case 'card':
      return [drawCard(mark, tints.get(mark.room.region) ?? PLAIN, notes)];
    case 'direction':
      return drawDirection(mark);
    case 'lock':
      return drawLock(mark);
    case 'gate':
      return drawGate({ ...mark, text: fittedToLine(mark.text, notes) });
    case 'go-line':
      return drawGoLine(mark.route.path);
    case 'go-label':
      return drawGoLabel(mark, notes);
  }
}
