import { beforeEach, expect, test } from 'vitest';
import { firstFailed } from '../grading/grade';
import { ownPlan } from '../grading/plan';
import { RULES } from '../grading/rules';
import { graded } from '../testing/grading';
import { without } from '../testing/machine';
import { BUGS, planted, RIGHT_PYTHON } from '../testing/students';

beforeEach(({ skip }) => skip(...without('python')));

test.for([0, 1, 2])('a right program passes every milestone, with the seed %i', async (seed) => {
  const { passed, milestones } = await graded({ 'game.py': RIGHT_PYTHON }, { plan: ownPlan(5, seed) });
  expect(milestones.map((each) => [each.passed, each.untried])).toEqual(Array(5).fill([true, []]));
  expect(passed).toBe(true);
});

test.for([
  [1, ['go', 'take', 'drop', 'inventory']],
  [2, ['take', 'drop', 'inventory']],
] as const)(
  'a program that has only reached milestone %i passes it, and fails the next',
  async ([last, unknown]) => {
    const program = planted(
      '    if words == ["quit"]:',
      `    if words and words[0] in ${JSON.stringify(unknown)}:\n        print("I don't understand that.")\n    elif words == ["quit"]:`,
    );
    const grade = await graded({ 'game.py': program }, { plan: ownPlan((last + 1) as 2 | 3) });
    expect(firstFailed(grade).milestone).toBe(last + 1);
  },
);

test.concurrent.for(BUGS.map(([milestone, rule, what, from, to]) => ({ milestone, rule, what, from, to })))(
  'a program that $what fails first at milestone $milestone, in a small world',
  async ({ milestone, rule, from, to }, { expect }) => {
    const grade = await graded({ 'game.py': planted(from, to) }, { plan: ownPlan(milestone) });
    expect(grade.milestones.map(({ passed }) => passed)).toEqual([...Array(milestone - 1).fill(true), false]);
    const { failure } = firstFailed(grade);
    expect([failure.rule, ...failure.related]).toContain(RULES[rule].text);
    expect(failure.smallest).toBe(true);
    expect(failure.commands.length).toBeLessThanOrEqual(to === 'moves % 10 == 1' ? 22 : 6);
    expect(failure.world.trim().split('\n').length).toBeLessThanOrEqual(9);
  },
);

test('a key that is used up is told under the rule of unlocking, though it shows in the inventory', async () => {
  const grade = await graded({
    'game.py': planted('del room["locks"][way]', 'bag.remove(room["locks"].pop(way))'),
  });
  expect(firstFailed(grade).failure).toMatchObject({
    rule: RULES.unlock.text,
    world:
      'room;Gatehouse;A draught comes under the door.\nroom;Well Court;A bucket hangs still.\nexit;Gatehouse;north;Well Court\nitem;Gatehouse;key\nlock;Gatehouse;north;key\n',
    commands: ['take key', 'go north', 'inventory'],
    summary:
      'After "inventory", it printed "You carry nothing." where it should have printed "You carry: key".',
  });
});

test('a later milestone that breaks the same rule points back, and one that breaks another has its own failure', async () => {
  const program = planted('moves == 1', 'False', planted('join(room["exits"])', 'join(room["exits"]) + "."'));
  const sorted = await graded({ 'game.py': program }, { plan: ownPlan(3) });
  expect(sorted.milestones.map(({ sameAs }) => sameAs)).toEqual([null, null, 2]);
  const two = await graded({
    'game.py': planted('moves == 1', 'False', planted('["quit"]:', '["quit"] or words == ["q"]:')),
  });
  expect(two.milestones.map(({ failure }) => failure?.commands.at(-1))).toEqual([
    'q',
    undefined,
    undefined,
    undefined,
    'go down',
  ]);
});
