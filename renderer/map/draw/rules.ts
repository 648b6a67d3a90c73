// Gates and `go` lines, as the editor shows them.
import {
  along,
  boxAt,
  DOTS,
  lengthOf,
  linesOfLink,
  polyline,
  roundRect,
  textAt,
  type Box,
  type Font,
  type GateMark,
  type GoLabelMark,
  type GoRoute,
  type LineId,
  type Shape,
} from '../../../engine/editor';
import { drawArrowhead, drawWayBarred } from './exits';
import type { Screen } from './screen';
import { clipped, type Theme } from './theme';

const WORDS: Font = { size: 11, weight: 500 };
const GATE = { height: 20, before: 6, after: 19 };
const GO = { height: 17, padding: 5, widest: 96, widestFromAnywhere: 130 };

/** The colours of a mark that stands for some lines: filled in if one of them is selected or pointed out. */
function lookOf({ theme, selectedRule, highlightedRules }: Screen, rules: readonly LineId[]) {
  const selected = rules.some((id) => id === selectedRule);
  const lit = selected || rules.some((id) => highlightedRules.has(id));
  const colour = selected ? theme.accent : theme.clause;
  return { lit, colour, ink: lit ? theme['on-solid'] : colour };
}

/** What is written on a gate, and where. Drawing and picking both go by this. */
export function gateFaceOf(theme: Theme, mark: GateMark): { text: string; box: Box; arrowFrom: number } {
  const widest = mark.widest + 14;
  const whole = mark.secret ? `secret ${mark.text}` : mark.text;
  const fitted = clipped(theme, whole, WORDS, widest);
  const text = mark.secret && fitted !== whole ? 'secret' : fitted;
  const box = boxAt(mark.centre, theme.widthOf(text, WORDS) + GATE.before + GATE.after, GATE.height);
  return { text, box, arrowFrom: box.right - GATE.after };
}

/** A gate: its condition, and an arrow for the way that it bars. That of a secret exit is hollow and dashed. */
export function drawGate(screen: Screen, mark: GateMark): Shape[] {
  const { theme } = screen;
  const { lit, colour, ink } = lookOf(screen, [mark.rule]);
  const { text, box } = gateFaceOf(theme, mark);
  const fill = lit ? colour : mark.secret ? theme.paper : theme['clause-wash'];
  return [
    roundRect(box, 3, { fill, stroke: colour, width: 1.25, dash: mark.secret ? [3, 2] : undefined }),
    textAt(text, { x: box.left + GATE.before, y: mark.centre.y }, { ...WORDS, fill: ink, align: 'start' }),
    ...drawWayBarred(box, mark.step, ink),
  ];
}

/** A `go` line, which is dotted and has an arrowhead. */
export function drawGoLine(screen: Screen, { link, path }: GoRoute): Shape[] {
  const { lit, colour: stroke } = lookOf(screen, linesOfLink(link));
  const { point, step } = along(path, lengthOf(path) - 2);
  const scale = screen.lineScale;
  return [
    polyline(path, { stroke, width: (lit ? 3.5 : 2) * scale, dash: DOTS.map((length) => length * scale) }),
    drawArrowhead(point, step, 7 * scale, { stroke, width: 1.75, fill: stroke }),
  ];
}

/** What is written on a `go` line, and where. Drawing and picking both go by this. */
export function goLabelFaceOf(
  theme: Theme,
  { link, text: whole, more, centre }: GoLabelMark,
): { text: string; box: Box } {
  const widest = link.from === undefined ? GO.widestFromAnywhere : GO.widest;
  const text = clipped(theme, whole, WORDS, widest) + (more > 0 ? ` +${more}` : '');
  return { text, box: boxAt(centre, theme.widthOf(text, WORDS) + 2 * GO.padding, GO.height) };
}

/** The command that a `go` line answers. */
export function drawGoLabel(screen: Screen, mark: GoLabelMark): Shape[] {
  const { lit, colour, ink } = lookOf(screen, linesOfLink(mark.link));
  const { text, box } = goLabelFaceOf(screen.theme, mark);
  return [
    roundRect(box, GO.height / 2, { fill: lit ? colour : screen.theme['clause-wash'] }),
    textAt(text, mark.centre, { ...WORDS, fill: ink }),
  ];
}
