// Every answer about a world with rules, held to brute force. WORLD_SEED=123 tries that world alone,
// WORLD_OFFSET=100000 tries others than the usual ones, and WORLD_STATES=1000 admits larger ones.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KIND_NAMES } from '../../kinds/table';
import { EFFECT_FORMS, TEST_FORMS } from '../../model/clauses';
import { wholeCellOf } from '../../model/grid';
import { OPTIONS } from '../../model/records';
import { exhaustRules, type Truth } from '../../testing/exhaustive-rules';
import { expectTrue, type Case } from '../../testing/hold-to-truth';
import { smallRuleWorld } from '../../testing/small-rule-worlds';
import { worldOf } from '../../testing/worlds';
import { hasErrors } from '../../world/world';
import { analyse } from '../analyse';
import { openQuestions, type Analysis } from '../answers';

const BATCHES = [0, 1, 2, 3, 4, 5];
const WORLDS_IN_BATCH = 500;
const { WORLD_SEED, WORLD_OFFSET = 0, WORLD_STATES = 120 } = process.env;

/** A world with rules and its truth. One with too many states to be quick is passed over. */
function caseOf(seed: number, states: number): Case | undefined {
  const world = worldOf(smallRuleWorld(seed));
  // A friendly turn takes several times as long.
  const most = world.settings.options.has('friendly') ? states / 3 : states;
  const truth = world.settings.rules.length > 0 && exhaustRules(world, { seed, most });
  return truth ? { world, seed, truth } : undefined;
}

function casesIn(batch: number): Case[] {
  const cases: Case[] = [];
  for (let seed = Number(WORLD_OFFSET) + batch * 10_000; cases.length < WORLDS_IN_BATCH; seed++) {
    const known = caseOf(seed, Number(WORLD_STATES));
    // A world of a few states tells little, so fewer of those are kept.
    if (known && (known.truth.states > 5 || seed % 4 === 0)) cases.push(known);
  }
  return cases;
}

/** The case as it is from the cell that an analysis assumes, which must be the first room's unless only another wins. */
function fromAssumedStart(known: Case, { assumes: { start }, verdict }: Analysis): Case {
  const { world, seed, truth } = known;
  if (!world.settings.options.has('choose-start')) return known;
  const from = (cell = start) => exhaustRules(world, { seed, cell }) as Truth;
  const cells = world.rooms.map(wholeCellOf);
  if (verdict === 'unwinnable')
    expect(
      cells.filter((cell) => from(cell).verdict === 'winnable'),
      'the cells that win',
    ).toEqual([]);
  if (!start || (start.row === cells[0]?.row && start.column === cells[0].column)) return known;
  const other = from();
  expect([truth.verdict, other.verdict], 'from the first cell, and from the assumed one').toEqual([
    'unwinnable',
    'winnable',
  ]);
  return { world, seed, truth: other };
}

/** Analyses a world, checks all that is said early and at the end, and gives the questions that are left open. */
function checked(known: Case, effort?: number, isGreedy = true) {
  const early: Analysis[] = [];
  const analysis = analyse(known.world, {
    seed: known.seed,
    effort,
    rules: { isGreedy },
    early: (soFar) => early.push(soFar),
  });
  expectTrue(fromAssumedStart(known, analysis), analysis);
  for (const soFar of early.slice(0, 1)) expectTrue(fromAssumedStart(known, soFar), soFar);
  return openQuestions(analysis);
}

const expectExact = (known: Case) => expect(checked(known), 'the open questions').toEqual([]);
const tooLittle = ({ seed }: Case) => 10 ** (-6 + (seed % 13) / 4);

/** Checks each case. A failure names the seeds of all that fail, and shows the one with the fewest states. */
function checkEach(cases: readonly Case[], check: (known: Case) => unknown): void {
  const failures: (Case & { error: Error })[] = [];
  for (const known of cases) {
    try {
      check(known);
    } catch (error) {
      failures.push({ ...known, error: error as Error });
    }
  }
  const [first] = failures.sort((a, b) => a.truth.states - b.truth.states);
  if (!first) return;
  const text = first.world.document.lines.map((line, at) => `${String(at + 1).padStart(3)} ${line.text}`);
  const seeds = failures.slice(0, 20).map(({ seed }) => seed);
  first.error.message += `\nWORLD_SEED=${first.seed}\n${text.join('\n')}\n${failures.length} fail: ${seeds.join(' ')}`;
  throw first.error;
}

/** For each sort of case, how many a batch must have at least. */
const MIX: Readonly<Record<string, readonly [least: number, is: (known: Case) => unknown]>> = {
  winnable: [150, ({ truth }) => truth.verdict === 'winnable'],
  unwinnable: [100, ({ truth }) => truth.verdict === 'unwinnable'],
  'no goal': [25, ({ truth }) => truth.verdict === 'no-goal'],
  trap: [50, ({ truth }) => truth.trap],
  'no trap': [75, ({ truth }) => truth.walkthrough && !truth.trap],
  'needs a drop': [12, ({ truth }) => truth.needsDrop],
  'three moves or more': [15, ({ truth }) => (truth.moves ?? 0) >= 3],
  perfect: [100, ({ truth }) => truth.hasPerfect],
  'winnable but not perfect': [15, ({ truth }) => truth.walkthrough && !truth.hasPerfect],
  'an unreachable room': [75, ({ truth }) => truth.unreachable.length > 0],
  'can be lost': [75, ({ truth }) => truth.endings.some(({ ending, play }) => ending === 'lost' && play)],
  'an unused rule': [150, ({ truth }) => truth.unused.length > 0],
  'no unused rule': [75, ({ truth }) => truth.unused.length === 0],
  friendly: [50, ({ world }) => world.settings.options.has('friendly')],
};

describe.skipIf(WORLD_SEED).each(BATCHES)('batch %i of small worlds', (batch) => {
  let cases: Case[] = [];
  beforeAll(() => void (cases = casesIn(batch)), 120_000);
  afterAll(() => void (cases = []));

  test('uses every kind of line, option and clause, and has every sort of answer', () => {
    const worlds = cases.map(({ world }) => world);
    const rules = worlds.flatMap(({ settings }) => settings.rules);
    const tests = Object.keys(TEST_FORMS).flatMap((form) => [`if ${form}`, `unless ${form}`]);
    expect(worlds.filter(hasErrors)).toEqual([]);
    expect([
      new Set(worlds.flatMap(({ document }) => document.lines.flatMap(({ entry }) => entry?.kind ?? []))),
      new Set(worlds.flatMap(({ settings }) => [...settings.options])),
      new Set(
        rules.flatMap((rule) =>
          rule.conditions.map((each) => `${each.unless ? 'unless' : 'if'} ${each.test}`),
        ),
      ),
      new Set(rules.flatMap(({ effects }) => effects.map((effect) => effect.do))),
    ]).toEqual([KIND_NAMES, OPTIONS, tests, Object.keys(EFFECT_FORMS)].map((names) => new Set(names)));
    for (const [sort, [least, is]] of Object.entries(MIX))
      expect(cases.filter(is).length, sort).toBeGreaterThanOrEqual(least);
  });

  test('with full budgets, every answer is decided and right', () => {
    checkEach(cases, expectExact);
  });

  // The quick search would hide a complete one that misses plays.
  test('so it is with the complete search alone', () => {
    checkEach(cases, (known) => expect(checked(known, 1, false), 'the open questions').toEqual([]));
  });

  test('with budgets too small, every answer is undecided or right', () => {
    const counts: number[] = [];
    checkEach(cases, (known) => counts.push(checked(known, tooLittle(known)).length));
    expect(counts.filter((open) => open > 0).length, 'worlds with an open question').toBeGreaterThan(10);
    expect(counts.filter((open) => open === 0).length, 'worlds with none').toBeGreaterThan(10);
  });
});

test.runIf(WORLD_SEED)('the one world that is asked for', () => {
  const cases = [caseOf(Number(WORLD_SEED), Infinity) ?? []].flat();
  expect(cases).toHaveLength(1);
  checkEach(cases, expectExact);
  checkEach(cases, (known) => checked(known, tooLittle(known)));
});
