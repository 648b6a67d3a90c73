import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlainly } from '../testing/plain-front-end';
import { gridWorld, worldOf } from '../testing/worlds';
import { expectedTurns } from './expected';
import { ownPlan, planFor } from './plan';
import type { RuleId } from './rules';
import { shrink, type Attempt } from './shrink';
import { textOf, type Trial } from './trial';

/** Stands for a program that goes wrong at the first command of some rule. */
const failingAt =
  (rule: RuleId): Attempt =>
  async (trial) => {
    const text = textOf(trial.lines);
    expect(readPlainly(text).length).toBeGreaterThan(0);
    expect(new Set(text.split('\n')).size).toBe(trial.lines.length + 1);
    const at = expectedTurns(trial).findIndex((turn) => turn.rule === rule);
    return at < 0 ? 'passes' : { ...trial, commands: trial.commands.slice(0, at) };
  };

const tourOf = (seed: number): Trial => ownPlan(4, seed).stages[3].trials.at(-1);

test.each([
  ['drop', 2, 2],
  ['locked', 4, 1],
  ['unlock', 5, 2],
] as const)(
  'a long tour that fails at %s comes down to %i lines and %i commands',
  async (rule, lines, commands) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const failing = await failingAt(rule)(tourOf(seed));
        fc.pre(typeof failing === 'object');
        const { trial, isSmallest } = await shrink(failing as Trial, 'all', failingAt(rule));
        expect(isSmallest).toBe(true);
        expect(trial.commands).toHaveLength(commands);
        expect(trial.lines.length).toBeLessThanOrEqual(lines);
      }),
      { numRuns: 8 },
    );
  },
);

test('with the world kept whole, only the shortest way there is left', async () => {
  const world = worldOf(gridWorld(4, 4), 'item;Room 1-3;key', 'lock;Room 3-3;south;key');
  const [{ lines, commands }] = planFor(world, 4).stages[3].trials;
  const failing = await failingAt('unlock')({
    lines,
    commands: ['go south', 'go east', 'go north', 'go west', ...commands],
  });
  const { trial } = await shrink(failing as Trial, 'commands', failingAt('unlock'));
  expect(trial).toEqual({
    lines,
    commands: ['go east', 'go east', 'take key', 'go south', 'go south', 'go south'],
  });
});

test('a shrinking that is given up says so', async () => {
  const failing = tourOf(0);
  expect(await shrink(failing, 'all', async () => 'give-up')).toEqual({ trial: failing, isSmallest: false });
});
