import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ChartNode } from '../../analysis/chart/chart';
import { boxAt, crosses, encloses, grown, meets } from '../../layout/geometry';
import { chartWith, chartNode, drawingOf } from '../../testing/charts';
import { piecesOf, spline } from '../path';
import { lookOf, type ChartCard } from './drawing';
import { layOutChart, MOST_DRAWN } from './lay-out';

const boxOf = ({ centre, width, height }: ChartCard) => boxAt(centre, width, height);

/** Nodes that each need some of those before them, or with `circles` any at all. */
const nodesWith = (circles: boolean) =>
  fc
    .array(
      fc.record({
        kind: fc.constantFrom('step', 'won', 'any', 'all'),
        label: fc.string({ maxLength: 80, size: 'max' }),
        where: fc.option(fc.string(), { nil: undefined }),
        needs: fc.array(fc.nat(), { maxLength: 3 }),
      }),
      { minLength: 1, maxLength: 14, size: 'max' },
    )
    .map((all): ChartNode[] =>
      all.map(({ needs, ...rest }, index) => {
        const choice = circles ? all.length : index;
        return chartNode(`${index}`, choice > 0 ? needs.map((need) => `${need % choice}`) : [], rest);
      }),
    );

test('every need has one arrow, which goes down', () => {
  fc.assert(
    fc.property(nodesWith(false), (nodes) => {
      const { arrows } = drawingOf(...nodes);
      const needs = nodes.flatMap(({ id, needs: own }) => own.map((need) => `${need} ${id}`));
      expect(arrows.map(({ from, to }) => `${from} ${to}`)).toEqual([...new Set(needs)]);
      expect(arrows.filter(({ start, end }) => end.y <= start.y)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('no card is on another or under an arrow, and the extent holds them all, circles or not', () => {
  fc.assert(
    fc.property(nodesWith(true), (nodes) => {
      const { cards, arrows, extent } = drawingOf(...nodes);
      const pieces = arrows.flatMap(({ start, bends, end }) => piecesOf(spline(start, bends, end)));
      expect(cards).toHaveLength(nodes.length);
      for (const card of cards) {
        expect(encloses(extent, boxOf(card))).toBe(true);
        expect(cards.filter((other) => meets(boxOf(card), boxOf(other)))).toEqual([card]);
        expect(pieces.filter(([a, b]) => crosses(a, b, grown(boxOf(card), -1)))).toEqual([]);
      }
    }),
  );
});

test("any word can be a node's id", () => {
  const { cards } = drawingOf(chartNode('constructor'), chartNode('__proto__', ['constructor']));
  expect(cards.map(({ node }) => node.id)).toEqual(['constructor', '__proto__']);
});

test('a long label is cut after three lines, and is noted as shortened', () => {
  const [short, long] = ['ring bell', 'ring the bell '.repeat(9)].map(
    (label) => drawingOf(chartNode('a', [], { label })).cards[0],
  );
  expect(short).toMatchObject({ label: { lines: ['ring bell'] }, shortened: false });
  expect(long).toMatchObject({ label: { lines: { length: 3 } }, shortened: true });
});

test('a chart that is empty, refused or too large is not drawn, and says why', () => {
  expect(layOutChart(chartWith())).toMatchObject({ noEnding: true });
  expect(layOutChart({ ...chartWith(), refusal: 'Too knotty.' })).toEqual({ refusal: 'Too knotty.' });
  const many = Array.from({ length: MOST_DRAWN.nodes + 1 }, (_, index) => chartNode(`${index}`));
  expect(layOutChart(chartWith(...many))).toEqual({ refusal: expect.stringContaining('601 boxes') });
});

test('what no play gets to, or nothing provides, says so in a word and by its dashes', () => {
  const signs = (kind: ChartNode['kind'], never: boolean) => {
    const { badges, dashed } = lookOf({ kind, never });
    return [...badges.map(({ text }) => text), dashed];
  };
  expect(signs('step', false)).toEqual([false]);
  expect(signs('step', true)).toEqual(['NEVER', true]);
  expect(signs('won', true)).toEqual(['WIN', 'NEVER', true]);
  expect(signs('missing', true)).toEqual(['MISSING', true]);
});
