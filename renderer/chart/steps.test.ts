import { expect, test } from 'vitest';
import type { ChartSubject } from '../../engine/analysis/chart/chart';
import { chartNode, drawingOf } from '../../engine/testing/charts';
import { shiftBetween } from './framing';
import { selectionOf, standsFor, stepAfter, stepInWords, stepsOf, type Move } from './steps';

const NODES = [
  chartNode('take key', [], { where: 'Shed' }),
  chartNode('take bar'),
  chartNode('eat'),
  chartNode('both', ['take bar', 'eat'], { kind: 'all' }),
  chartNode('or', ['take key', 'both'], { kind: 'any', count: 1 }),
  chartNode('open door', ['or']),
  chartNode('leave', ['open door'], { kind: 'won' }),
];
const steps = stepsOf(drawingOf(...NODES));
const after = (id: string, move: Move) => stepAfter(steps, steps.byId.get(id), move)?.node.id;

test('up and down follow the arrows, through junctions, and stop at the ends', () => {
  expect(after('eat', 'down')).toBe('open door');
  expect(after('leave', 'up')).toBe('open door');
  expect(after('open door', 'up')).toBe('take key');
  expect(after('leave', 'down')).toBeUndefined();
  expect(after('eat', 'up')).toBeUndefined();
});

test('going on from nothing visits every step once, and no junction', () => {
  const visited = [];
  for (let id = after('', 'next'); id; id = after(id, 'next')) visited.push(id);
  expect(visited.toSorted()).toEqual(['eat', 'leave', 'open door', 'take bar', 'take key']);
  expect([after('eat', 'first'), after('eat', 'last')]).toEqual([visited[0], 'leave']);
});

test('a step is told with its alternatives, its kind and its tick', () => {
  expect(stepInWords(steps, NODES[5], false)).toBe(
    'open door. Needs either take key (Shed) or take bar with eat.',
  );
  expect(stepInWords(steps, NODES[6], true)).toBe(
    'leave. A winning ending. Done in the play-test. Needs open door.',
  );
});

test('a count is told as the chart shows it', () => {
  const win = chartNode('win', ['3 times']);
  const counted = stepsOf(
    drawingOf(chartNode('knock'), chartNode('3 times', ['knock'], { kind: 'any' }), win),
  );
  expect(stepInWords(counted, win, false)).toBe('win. Needs 3 times: knock.');
});

test('junctions in a circle are neither walked nor told for ever', () => {
  const nodes = [
    chartNode('a', ['b'], { kind: 'any' }),
    chartNode('b', ['a'], { kind: 'all' }),
    chartNode('win', ['a'], { never: true }),
  ];
  const circle = stepsOf(drawingOf(...nodes));
  expect(stepAfter(circle, circle.cards[0], 'up')).toBeUndefined();
  expect(stepInWords(circle, nodes[2], false)).toMatch(/^win\. Never: no play gets here\. Needs .* more\.$/);
});

test('a step stands for what choosing it selects, and for nothing else', () => {
  const subjects: ChartSubject[] = [
    { kind: 'rule', line: 1 },
    { kind: 'exit', exit: 1, room: 1, direction: 'up' },
    { kind: 'item', item: 'key', room: 1 },
    { kind: 'item', item: 'key', room: 2 },
    { kind: 'room', room: 1 },
  ];
  const standing = (selection: object) =>
    subjects.filter((subject) => standsFor(chartNode('a', [], { subject }), selection));
  for (const subject of subjects) expect(standing(selectionOf(subject))).toEqual([subject]);
  expect(standing({ item: 'key' })).toEqual(subjects.slice(2, 4));
  expect(standing({})).toEqual([]);
});

test('a new layout is measured by the watched card, or else the nearest that is still there', () => {
  const before = drawingOf(chartNode('a'), chartNode('b', ['a']));
  const longer = drawingOf(chartNode('a'), chartNode('between', ['a']), chartNode('b', ['between']));
  const top = before.cards[0].centre;
  expect(shiftBetween(before, longer, top, undefined)).toEqual({ x: 0, y: 0 });
  expect(shiftBetween(before, longer, top, 'b')).toEqual({ x: 0, y: before.cards[1].centre.y - top.y });
  expect(shiftBetween(before, drawingOf(chartNode('c')), top, 'b')).toBeUndefined();
});
