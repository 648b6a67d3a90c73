// A line, its directions and its locks, as the editor shows them.
import {
  along,
  barbsOf,
  boxAt,
  middleOf,
  lengthOf,
  polyline,
  roundRect,
  textAt,
  type Box,
  type Font,
  type DirectionMark,
  type LineMark,
  type LockMark,
  type Paint,
  type Point,
  type Shape,
} from '../../../engine/editor';
import { SMALL } from './face';
import { isSelected, lineLook, underline, type Screen } from './screen';
import { clipped, type Theme } from './theme';

const LABEL: Font = { size: 11, weight: 500 };
/** The room in a lock's pill for its padlock and its arrow. */
const PILL = { height: 22, before: 21, bare: 9, after: 19 };

/** An arrowhead with its tip at a point. It is open unless it has a fill. */
export function drawArrowhead(tip: Point, step: Point, size: number, paint: Paint): Shape {
  const [one, other] = barbsOf(tip, step, size, 0.8);
  return polyline([one, tip, other], paint);
}

/** A line, as Cytoscape shows it. */
export function drawRoute(screen: Screen, { route, oneWay }: LineMark): Shape[] {
  const { path } = route;
  const { colour: stroke, glow, glowWidth = 0, weight: width, dashes, pattern } = lineLook(screen, route);
  const shapes = glow === undefined ? [] : [polyline(path, { stroke: glow, width: 2 * glowWidth })];
  shapes.push(polyline(path, { stroke, width, dash: dashes === 'dashed' ? pattern : undefined }));
  if (!oneWay) return shapes;
  const { point, step } = along(path, lengthOf(path) - 2);
  return [
    ...shapes,
    drawArrowhead(point, step, 7 * screen.lineScale ** 0.8, { stroke, width, fill: stroke }),
  ];
}

/** What is written for a direction, and where. */
export function directionOf(theme: Theme, mark: DirectionMark): { text: string; box: Box } {
  const text = clipped(theme, mark.text, LABEL, 90);
  const width = theme.widthOf(text, LABEL);
  return { text, box: boxAt(mark.centreFor(width), width, LABEL.size) };
}

/** A direction, beside the start of its line. */
export function drawDirection(screen: Screen, mark: DirectionMark): Shape {
  const { theme } = screen;
  const { text, box } = directionOf(theme, mark);
  const fill = isSelected(screen, mark.route) ? theme.accent : theme.muted;
  return textAt(text, middleOf(box), { ...LABEL, fill, halo: theme.paper });
}

/** What is written on a lock, and where. Drawing and picking both go by this. */
export function pillOf(
  theme: Theme,
  { exit, text: whole, centre, widest }: LockMark,
): { text: string; box: Box; indent: number } {
  const text = clipped(theme, whole, SMALL, widest);
  const indent = exit.lock === undefined ? PILL.bare : PILL.before;
  return { text, indent, box: boxAt(centre, theme.widthOf(text, SMALL) + indent + PILL.after, PILL.height) };
}

/** A lock: a padlock, its words, and an arrow for the way that it bars. */
export function drawPill(theme: Theme, mark: LockMark, highlighted: boolean): Shape[] {
  const {
    exit,
    step,
    centre: { y },
  } = mark;
  const { text, box, indent } = pillOf(theme, mark);
  const ink = highlighted ? theme['on-solid'] : theme.key;
  const padlock = [
    roundRect(boxAt({ x: box.left + 12.5, y: y - 1 }, 5, 8), 2.5, { stroke: ink, width: 1.4 }),
    roundRect(boxAt({ x: box.left + 12.5, y: y + 2 }, 9, 6.5), 1.5, { fill: ink }),
    ...(exit.lockTexts ? [underline(box.left + indent, box.right - PILL.after, y, ink)] : []),
  ];
  return [
    roundRect(box, PILL.height / 2, { fill: highlighted ? theme.key : theme['key-wash'], stroke: theme.key }),
    ...(exit.lock === undefined ? [] : padlock),
    textAt(text, { x: box.left + indent, y }, { ...SMALL, fill: ink, align: 'start' }),
    ...drawWayBarred(box, step, ink),
  ];
}

/** The arrow at the right end of a lock or a gate. */
export function drawWayBarred({ right, top, bottom }: Box, step: Point, ink: string): Shape[] {
  const reach = (by: number) => ({ x: right - 11.5 + step.x * by, y: (top + bottom) / 2 + step.y * by });
  return [
    polyline([reach(-4.5), reach(4)], { stroke: ink, width: 1.3 }),
    drawArrowhead(reach(4.5), step, 3.5, { stroke: ink, width: 1.3 }),
  ];
}
