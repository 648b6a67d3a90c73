import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../play/playthrough';
import { smallRuleWorld } from '../../testing/small-rule-worlds';
import { worldOf } from '../../testing/worlds';
import type { World } from '../../world/world';
import { analyse } from '../analyse';
import type { Chart } from './chart';
import { chartOf } from './derive';
import { stepsDone } from './done';

const ROOMS = ['room;Hall;', 'room;Vault;', 'exit;Hall;north;Vault', 'exit;Vault;south;Hall'];

/** Each step as "label < what it needs". */
function outline({ nodes }: Chart): string[] {
  const isJoint = (kind: string | undefined) => kind === 'any' || kind === 'all';
  const nameOf = (id: string): string => {
    const { kind, label = '', needs = [] } = nodes.find((node) => node.id === id) ?? {};
    return isJoint(kind) ? `${label}(${needs.map(nameOf).sort().join(', ')})` : label;
  };
  return nodes
    .filter(({ kind }) => !isJoint(kind))
    .map(({ label, needs, never }) =>
      `${never ? 'never ' : ''}${label} < ${needs.map(nameOf).sort().join(', ')}`.trim(),
    )
    .sort();
}

function ticked(world: World, commands: readonly string[]): string[] {
  const chart = chartOf(world);
  const done = stepsDone(chart, world, replay(world, commands));
  return chart.nodes.flatMap(({ id, label }) => (done.has(id) ? label : [])).sort();
}

const LOCKED = [...ROOMS, 'item;Hall;key', 'lock;Hall;north;key', 'item;Vault;gem', 'goal;Hall;gem;Yes'];

test('a lock-and-key world is a chain, and its rooms open in order', () => {
  const chart = chartOf(worldOf(...LOCKED));
  expect(outline(chart)).toEqual([
    'bring gem < take gem',
    'take gem < unlock north',
    'take key <',
    'unlock north < take key',
  ]);
  expect([...chart.stages.values()]).toEqual([0, 1]);
});

test('alternatives are shown as alternatives, and what they share only once', () => {
  const rules = [
    'on;;pick lock;if has pin;if lit;set open',
    'on;;kick door;if lit;set open',
    'on;;light;set lit',
  ];
  const world = worldOf(
    ...ROOMS,
    'item;Hall;pin',
    ...rules,
    'gate;Hall;north;if open;if lit',
    'on;Vault;cheer;win',
  );
  expect(outline(chartOf(world))).toEqual([
    'cheer < go north',
    'go north < or(kick door, pick lock)',
    'kick door < light',
    'light <',
    'pick lock < light, take pin',
    'take pin <',
  ]);
});

test('a counter needs so many of its steps', () => {
  const rules = ['a', 'b', 'c'].map((each) => `on;;ring ${each};unless ${each};set ${each};add rung 1`);
  expect(outline(chartOf(worldOf(...ROOMS, ...rules, 'on;;leave;if rung > 1;win')))).toContain(
    'leave < 2 of these(ring a, ring b, ring c)',
  );
});

test('a count that a rule stops short of is never reached', () => {
  const steps = (most: number) =>
    outline(chartOf(worldOf(...ROOMS, `on;;knock;if n < ${most};add n 1`, 'on;;leave;if n > 2;win')));
  expect(steps(3)).toContain('leave < 3 times(knock)');
  expect(steps(2)).toContain('never leave < too few for n(knock)');
});

test('what nothing provides is shown as missing, and all that hangs on it as never', () => {
  const chart = chartOf(worldOf(...LOCKED.filter((line) => line !== 'item;Hall;key')));
  expect(outline(chart)).toEqual([
    'never bring gem < take gem',
    'never take gem < unlock north',
    'never the key <',
    'never unlock north < the key',
  ]);
  expect(chart.stages.size).toBe(1);
});

test('a lamp is one step, however many dark rooms it lights', () => {
  const steps = outline(chartOf(worldOf(readFileSync('worlds/hollow-hill/world.txt', 'utf8'))));
  expect(steps.filter((step) => /^\S+ \S*lamp/.test(step))).toEqual([
    'light lamp < take lamp',
    'take lamp <',
  ]);
  expect(steps).toContain('take chalice < or(cross, go east)');
});

test('a thing that need only be near once need not be taken', () => {
  expect(
    outline(chartOf(worldOf(...ROOMS, 'on;;open box;put can', 'on;;oil lever;if near can;win'))),
  ).toEqual(['oil lever < open box', 'open box <']);
});

test('a play ticks off its steps, but not those that it has taken back', () => {
  const world = worldOf(...LOCKED, 'option;friendly');
  expect(ticked(world, ['take key', 'drop key'])).toEqual(['take key']);
  expect(ticked(world, ['take key', 'n', 'take gem', 's'])).toHaveLength(4);
  expect(ticked(world, ['take key', 'n', 'take gem', 'undo'])).toEqual(['take key', 'unlock north']);
  expect(ticked(world, ['take key', 'n', 'restart'])).toEqual([]);
});

test('a world of too many steps is refused, but keeps its stages', () => {
  const rooms = Array.from({ length: 300 }, (_, at) => [
    `room;R${at};`,
    `item;R${at};k${at}`,
    `exit;R${at};on;R${at + 1}`,
    `lock;R${at};on;k${at}`,
  ]);
  const { nodes, refusal, stages } = chartOf(worldOf(...rooms.flat(), 'room;R300;', 'goal;R300;k0;Yes'));
  expect([nodes, refusal, stages.size]).toEqual([
    [],
    'This world has more than 500 steps, which is too many to chart.',
    301,
  ]);
});

test('in small worlds only steps that never happen form circles, and each ending that happens is ticked by its play', () => {
  let endings = 0;
  for (let seed = 0; seed < 400; seed++) {
    const world = worldOf(smallRuleWorld(seed));
    const analysis = analyse(world, { seed });
    if (analysis.assumes.start) continue;
    const chart = chartOf(world, seed);
    const placed = new Set(chart.nodes.flatMap(({ id, never }) => (never ? id : [])));
    for (let size = -1; size < placed.size;) {
      size = placed.size;
      for (const { id, needs } of chart.nodes) if (needs.every((need) => placed.has(need))) placed.add(id);
    }
    expect(placed.size, `seed ${seed}`).toBe(chart.nodes.length);
    for (const { id, play } of analysis.endings) {
      // The opening's own rules are over before the chart begins.
      if (typeof play !== 'object' || play.commands.length === 0) continue;
      const node = chart.nodes.find((each) => each.id === `rule:${id}`);
      const done = stepsDone(chart, world, replay(world, play.commands, { seed }));
      expect([node?.never, done.has(`rule:${id}`)], `seed ${seed}`).toEqual([false, true]);
      endings++;
    }
  }
  expect(endings).toBeGreaterThan(200);
});
