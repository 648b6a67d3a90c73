import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPlainly } from '../testing/plain-front-end';
import { gridWorld, worldOf } from '../testing/worlds';
import { expectedTurns, rulesTried } from './expected';
import { ownPlan, planFor } from './plan';
import { RULE_IDS, RULES } from './rules';
import { MILESTONES, textOf } from './trial';
import { WRITTEN_TRIALS } from './written-trials';

const sample = (name: string) =>
  worldOf(readFileSync(new URL(`../../worlds/${name}/world.txt`, import.meta.url), 'utf8'));

test.each(MILESTONES)('the written trials of milestone $number try each of its rules', ({ number }) => {
  const tried = rulesTried(WRITTEN_TRIALS[number].flatMap(expectedTurns));
  expect(RULE_IDS.filter((id) => RULES[id].milestone === number && !tried.has(id))).toEqual([]);
  expect([...tried].filter((id) => RULES[id].milestone > number)).toEqual([]);
});

test('games are won in no move, in one and in more, by each of several goals, and just after unlocking', () => {
  const wins = WRITTEN_TRIALS[5].map((trial) => expectedTurns(trial).at(-1));
  expect(wins.map((turn) => turn.lines.at(-1).text)).toEqual(
    expect.arrayContaining([
      'You won in 0 moves.',
      'You won in 1 move.',
      'You won in 2 moves.',
      'You won in 21 moves.',
    ]),
  );
  expect(wins.map(({ room }) => room)).toEqual(expect.arrayContaining(['Jetty', 'Cove', 'Lamp Room']));
  expect(wins.map(({ rule }) => rule)).toContain('unlock');
});

test('no trial asks what the milestones leave open, or what a later one brings', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      for (const { milestone, trials } of ownPlan(5, seed).stages) {
        for (const trial of trials) {
          const text = textOf(trial.lines);
          const kinds = MILESTONES.slice(0, milestone).map(({ kind }) => kind);
          expect(readPlainly(text).length).toBeGreaterThan(0);
          expect(trial.lines.filter(([kind]) => !kinds.includes(kind))).toEqual([]);
          expect(worldOf(text).problems.map(({ code }) => code)).toEqual([]);
          expect(new Set(text.split('\n')).size).toBe(trial.lines.length + 1);
          expect(text).not.toMatch(/[^ -~\n]| {2}|[;\n] | [;\n]/);
          expect(trial.commands.filter((command) => !/^([!-~]+( [!-~]+)*)?$/.test(command))).toEqual([]);
          const later = [/^(go|take|drop|inventory)\b/, /^(take|drop|inventory)\b/][milestone - 1];
          expect(trial.commands.filter((command) => later?.test(command))).toEqual([]);
          // Nothing is typed after the end, and the input never runs out on a game that has not ended.
          expect(expectedTurns(trial)).toHaveLength(trial.commands.length + 1);
        }
      }
    }),
    { numRuns: 15 },
  );
});

test('a seed decides the plan, and an earlier milestone is the same whatever follows it', () => {
  expect(ownPlan(3, 7).stages).toEqual(ownPlan(5, 7).stages.slice(0, 3));
  expect(ownPlan(3, 7).stages).not.toEqual(ownPlan(3, 8).stages);
});

test("a given world's tours enter every room, and its goal is won", () => {
  const world = sample('clock-tower');
  const [, exits, , locks, goal] = planFor(world, 5).stages.map(({ trials }) =>
    trials.flatMap(expectedTurns),
  );
  for (const turns of [exits, locks])
    expect(new Set(turns.map(({ room }) => room)).size).toBe(world.rooms.length);
  expect([...rulesTried(locks)]).toEqual(expect.arrayContaining(['locked', 'unlock', 'opened']));
  expect(goal.filter(({ room }) => room === 'Clockwork').map(({ ends }) => ends)).toContain(false);
  expect(goal.flatMap(({ lines }) => lines.map(({ text }) => text))).toContain('You won in 8 moves.');
});

test('what a given world cannot show is named, and so are the lines that a program does not get', () => {
  const { stages, notes } = planFor(worldOf('title;T', 'room;A;a', 'room;B;b', 'exit;A;up;B'), 5);
  expect(stages[3].untried).toContain('unlocking');
  expect(stages[1].untried).not.toContain('go');
  expect(notes).toContain('Left out the title.');
  expect(stages.flatMap(({ trials }) => trials.map(({ lines }) => textOf(lines))).join('')).not.toContain(
    'title',
  );
});

test("a large world's tour goes to its keys and locks, however many other items lie nearer", () => {
  const coins = Array.from(
    { length: 400 },
    (_, at) => `item;Room ${1 + (at % 20)}-${1 + Math.floor(at / 20)};coin`,
  );
  const world = worldOf(gridWorld(50, 50), ...coins, 'item;Room 50-50;key', 'lock;Room 50-1;north;key');
  expect([...rulesTried(planFor(world, 4).stages[3].trials.flatMap(expectedTurns))]).toEqual(
    expect.arrayContaining(['take', 'locked', 'unlock', 'opened']),
  );
});

test('the tours of a large world are of bounded length', () => {
  const { trials } = planFor(worldOf(gridWorld(50, 50)), 2).stages[1];
  expect(trials).toHaveLength(3);
  for (const { commands } of trials) expect(commands.length).toBeLessThan(1550);
});
