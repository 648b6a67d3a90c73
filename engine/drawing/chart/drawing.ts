// The puzzle chart with everything in its place. Cytoscape and the exported picture each just draw it.
import type { Chart, ChartNode } from '../../analysis/chart/chart';
import type { Box, Point } from '../../layout/geometry';

/** The measures of a card, in pixels at 100% zoom. */
export const CHART_CARD = { width: 176, radius: 9, size: 13, leading: 16, captionSize: 11, badgeSize: 10 };

export interface ChartCard {
  readonly node: ChartNode;
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
  /** The label, cut into lines that fit, and how far their middle is below the centre. */
  readonly label: { readonly lines: readonly string[]; readonly y: number };
  /** The room, likewise. */
  readonly caption: { readonly text: string; readonly y: number } | undefined;
  /** Some of either had to be left out. */
  readonly shortened: boolean;
}

/** From a need to the node that has it, by their ids. */
export interface ChartArrow {
  readonly from: string;
  readonly to: string;
  readonly start: Point;
  /** The control points of a `spline`. */
  readonly bends: readonly Point[];
  readonly end: Point;
}

export interface ChartDrawing {
  readonly chart: Chart;
  /** In reading order: row by row, from the left. */
  readonly cards: readonly ChartCard[];
  readonly arrows: readonly ChartArrow[];
  readonly extent: Box;
}

/** Why there is nothing to draw, as a sentence. */
export interface NoDrawing {
  readonly refusal: string;
  /** Nothing is wrong but that the world has no ending yet. */
  readonly noEnding?: true;
}

/** Whether a node only joins others, and is nothing that a player does or lacks. */
export function isJunction({ kind }: Pick<ChartNode, 'kind'>): boolean {
  return kind === 'any' || kind === 'all';
}

/** A set of colours for a card, which the editor and the picture each fill in. */
export type Tone = 'plain' | 'junction' | 'good' | 'bad' | 'warn';

export interface ChartBadge {
  readonly text: string;
  readonly tone: Tone;
  /** Which end of the card's top edge it is on. */
  readonly side: -1 | 1;
}

export interface ChartLook {
  readonly tone: Tone;
  readonly dashed: boolean;
  readonly badges: readonly ChartBadge[];
}

const LOOKS: Readonly<Record<ChartNode['kind'], { tone: Tone; badge?: string }>> = {
  step: { tone: 'plain' },
  won: { tone: 'good', badge: 'WIN' },
  lost: { tone: 'bad', badge: 'LOSE' },
  missing: { tone: 'warn', badge: 'MISSING' },
  any: { tone: 'junction' },
  all: { tone: 'junction' },
};

/** How a node looks. Whatever its colour says, a word or its dashes say too. */
export function lookOf(node: Pick<ChartNode, 'kind' | 'never'>): ChartLook {
  const { tone, badge } = LOOKS[node.kind];
  const missing = node.kind === 'missing';
  const never = node.never && !missing && !isJunction(node);
  return {
    tone: never ? 'warn' : tone,
    dashed: node.never || missing,
    badges: [
      ...(badge === undefined ? [] : [{ text: badge, tone, side: -1 } as const]),
      ...(never ? [{ text: 'NEVER', tone: 'warn', side: 1 } as const] : []),
    ],
  };
}

/** Where a badge lies. It is in capitals, and leaves the middle of the edge to the arrows. */
export function badgeBox({ centre, width, height }: ChartCard, { text, side }: ChartBadge) {
  const own = 14 + 7 * text.length;
  return {
    centre: { x: centre.x + side * (width / 2 - 8 - own / 2), y: centre.y - height / 2 },
    width: own,
    height: 16,
  };
}

/** What the signs mean, for the legends. */
export const CHART_SIGNS = {
  arrow: 'a step needs all that leads to it',
  any: 'one way in is enough',
  all: 'together, one alternative',
  never: 'no play gets here',
  missing: 'nothing provides it',
};
