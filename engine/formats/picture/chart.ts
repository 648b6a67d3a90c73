// The puzzle chart on paper.
import type { ChartNode } from '../../analysis/chart/chart';
import { chartOf } from '../../analysis/chart/derive';
import { quoted } from '../../base/text';
import {
  badgeBox,
  CHART_CARD,
  CHART_SIGNS,
  isJunction,
  lookOf,
  type ChartCard,
  type ChartDrawing,
  type Tone,
} from '../../drawing/chart/drawing';
import { layOutChart } from '../../drawing/chart/lay-out';
import { DASHES, roundRect, textAt, type Shape } from '../../drawing/display-list';
import { spline } from '../../drawing/path';
import { boxAt, type Point } from '../../layout/geometry';
import type { World } from '../../world/world';
import type { Exported } from '../format';
import { leftOutText } from '../left-out';
import { Notes } from '../notes';
import type { Sign } from './legend';
import { printPage, titleOf } from './page';
import { drawLine, INK } from './style';

const TONES: Readonly<Record<Tone, { fill: string; stroke: string }>> = {
  plain: { fill: '#fdfcf8', stroke: INK.edge },
  junction: { fill: '#f0e6fc', stroke: INK.key },
  good: { fill: '#e0f3e7', stroke: INK.goal },
  bad: { fill: '#fde9e5', stroke: INK.loss },
  warn: { fill: '#fcefd8', stroke: '#8f4e00' },
};

function drawBadge(text: string, tone: Tone, at: Point, width: number, height: number): Shape[] {
  return [
    roundRect(boxAt(at, width, height), height / 2, { fill: TONES[tone].stroke }),
    textAt(text, at, { size: CHART_CARD.badgeSize, weight: 700, fill: '#fff' }),
  ];
}

function drawCard(card: ChartCard): Shape {
  const { node, centre, width, height, label, caption } = card;
  const { size, leading, captionSize, radius } = CHART_CARD;
  const { tone, dashed, badges } = lookOf(node);
  const below = (y: number) => ({ x: centre.x, y: centre.y + y });
  const paint = { ...TONES[tone], width: 1.5, dash: dashed ? DASHES : undefined };
  const font = { size, weight: 700, fill: isJunction(node) ? INK.key : INK.text };
  const shapes = [
    roundRect(boxAt(centre, width, height), isJunction(node) ? height / 2 : radius, paint),
    ...label.lines.map((line, index) =>
      textAt(line, below(label.y + leading * (index - (label.lines.length - 1) / 2)), font),
    ),
    ...(caption ? [textAt(caption.text, below(caption.y), { size: captionSize, fill: INK.line })] : []),
    ...badges.flatMap((badge) => {
      const box = badgeBox(card, badge);
      return drawBadge(badge.text, badge.tone, box.centre, box.width, box.height);
    }),
  ];
  return { shape: 'group', title: node.where ? `${node.label} (${node.where})` : node.label, shapes };
}

function signsFor(nodes: readonly ChartNode[]): Sign[] {
  const has = (wanted: ChartNode['kind']) => nodes.some(({ kind }) => kind === wanted);
  const junction = (text: string) => (at: Point) => [
    roundRect(boxAt(at, 40, 20), 10, TONES.junction),
    textAt(text, at, { size: 12, weight: 700, fill: INK.key }),
  ];
  const badge = (text: string) => (at: Point) => drawBadge(text, 'warn', at, 54, 16);
  const arrow = (at: Point) =>
    drawLine(
      [-20, 20].map((by) => ({ ...at, x: at.x + by })),
      false,
      true,
    );
  const signs: (Sign | false)[] = [
    nodes.some(({ needs }) => needs.length > 0) && [arrow, CHART_SIGNS.arrow],
    nodes.some(({ kind, label }) => kind === 'any' && label === 'or') && [junction('or'), CHART_SIGNS.any],
    has('all') && [junction('and'), CHART_SIGNS.all],
    nodes.some(({ never, kind }) => never && kind !== 'missing') && [badge('NEVER'), CHART_SIGNS.never],
    has('missing') && [badge('MISSING'), CHART_SIGNS.missing],
  ];
  return signs.filter((sign) => sign !== false);
}

/** A chart as SVG, on white, under its title and over a legend. */
export function printChart({ chart, cards, arrows, extent }: ChartDrawing, title: string): Exported {
  const notes = new Notes();
  for (const { node, shortened } of cards)
    if (shortened) notes.add('Shortened what does not fit in the boxes', quoted(node.label));
  const dashed = new Set(chart.nodes.filter((node) => lookOf(node).dashed).map(({ id }) => id));
  const shapes = [
    ...arrows.flatMap(({ from, start, bends, end }) =>
      drawLine(spline(start, bends, end), dashed.has(from), true),
    ),
    ...cards.map(drawCard),
  ];
  return { text: printPage(title, extent, shapes, signsFor(chart.nodes)), notes: notes.sentences };
}

/** A world's puzzle chart as SVG. Throws, in words for the user, if it has none to draw. */
export function writeChartPicture(world: World, name: string, seed: number): Exported {
  const drawing = layOutChart(chartOf(world, seed));
  if ('refusal' in drawing) throw new Error(drawing.refusal);
  const { text, notes } = printChart(drawing, `${titleOf(world, name)}: puzzle chart`);
  const leftOut = leftOutText(world);
  return { text, notes: leftOut === undefined ? notes : [`Left out ${leftOut}.`, ...notes] };
}
