// The map's marks as they look on paper, where nothing can be pointed at, so every name is written out.
import { quoted } from '../../base/text';
import {
  barbsOf,
  DASHES,
  polyline,
  roundRect,
  textAt,
  type Paint,
  type Shape,
} from '../../drawing/display-list';
import { LABEL_HEIGHT, type CardMark, type LabelMark, type LockMark, type Mark } from '../../drawing/marks';
import { along, lengthOf, type Path } from '../../drawing/path';
import { boxAt, CARD, cardAround, type Point } from '../../layout/geometry';
import type { RoomStructure } from '../../world/world';
import type { Notes } from '../notes';
import { widthOf, wrapped } from './lettering';

export const INK = {
  text: '#26231d',
  line: '#635d50',
  edge: '#9d9682',
  key: '#7439b8',
  goal: '#1b7044',
  character: '#0d6b7a',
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

/** A lock, with an arrow for the way that it bars. */
export function drawLock({ text, centre, step }: Pick<LockMark, 'text' | 'centre' | 'step'>): Shape[] {
  const box = boxAt(centre, widthOf(text, 11) + 26, 20);
  return [
    roundRect(box, 10, { fill: '#f0e6fc', stroke: INK.key }),
    textAt(text, { x: centre.x - 6, y: centre.y }, { size: 11, fill: INK.key }),
    arrowhead({ x: box.right - 11 + 4 * step.x, y: centre.y + 4 * step.y }, step, 8, INK.key),
  ];
}

function drawLabel({ text, centreFor }: LabelMark): Shape[] {
  const width = widthOf(text, 11);
  const at = centreFor(width);
  return [
    roundRect(boxAt(at, width, LABEL_HEIGHT), 3, { fill: '#fff', opacity: 0.8 }),
    textAt(text, at, { size: 11, fill: INK.line }),
  ];
}

/** The largest lettering in which a room's name and items fit on its card. */
function faceOf({ name, items }: RoomStructure) {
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

function drawCard({ room, centre, isStart, goal, characters }: CardMark, paint: Paint, notes: Notes): Shape {
  const box = cardAround(centre);
  const shortened = () => notes.add('Shortened what does not fit on the cards of', quoted(room.name));
  const { lines, whole } = faceOf(room);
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
  const shapes = [
    roundRect(box, CARD.radius, { ...paint, width: 1.5 }),
    ...face,
    ...badge(isStart ? 'START' : '', box.top, -1, INK.text),
    ...badge(characters.join(', '), box.top, 1, INK.character, isStart ? 80 : undefined),
    ...badge(goal.length > 0 ? `GOAL: ${goal.join(', ')}` : '', box.bottom, -1, INK.goal),
  ];
  return { shape: 'group', title: [room.name, room.items.join(', ')].filter(Boolean).join(': '), shapes };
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
    case 'label':
      return drawLabel(mark);
    case 'lock':
      return drawLock(mark);
  }
}
