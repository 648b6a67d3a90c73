// The search that the analysis of worlds with rules is held to must be right itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../analysis/analyse';
import { openQuestions } from '../analysis/answers';
import { replay } from '../play/playthrough';
import { drops, endedBy, exhaustRules, type Truth } from './exhaustive-rules';
import { expectTrue } from './hold-to-truth';
import { randomWorld } from './puzzles';
import { smallRuleWorld } from './small-rule-worlds';
import { worldOf } from './worlds';

const ROOMS = ['room;Hall;', 'room;Loft;', 'exit;Hall;up;Loft', 'exit;Loft;down;Hall'];
const truthOf = (...lines: string[]) => exhaustRules(worldOf(...ROOMS, ...lines)) as Truth;

test('a win may need a drop, and a drop makes no trap unless a rule alone answers it', () => {
  const ladder = ['carry;ladder', 'gate;Hall;up;if here ladder', 'onenter;Loft;win'];
  expect(truthOf(...ladder)).toMatchObject({
    walkthrough: ['drop ladder', 'go up'],
    moves: 1,
    needsDrop: true,
    hasPerfect: true,
  });
  const vase = ['carry;vase', 'goal;Loft;vase;'];
  expect(truthOf(...vase, 'onturn;;if here vase;remove vase').trap).toBeUndefined();
  expect(truthOf(...vase, 'on;;drop vase;remove vase').trap).toEqual(['drop vase']);
});

test('an ending is no trap, but a death that cannot be put off is', () => {
  expect(truthOf('on;Hall;pray;win', 'onenter;Loft;lose')).toMatchObject({
    trap: undefined,
    unreachable: [],
    hasPerfect: false,
    endings: [
      { ending: 'won', play: ['pray'] },
      { ending: 'lost', play: ['go up'] },
    ],
  });
  expect(
    truthOf('on;Hall;pray;win', 'onturn;Loft;add n 1', 'onturn;;if n;set n 2', 'gate;Loft;down;unless n')
      .trap,
  ).toEqual(['go up']);
});

test('a room is entered only when it is shown, and a waiting question is no trap', () => {
  expect(truthOf('gate;Hall;up;if never', 'on;;jump;go Loft;win')).toMatchObject({
    moves: 1,
    unreachable: ['Loft'],
  });
  expect(
    truthOf('on;Hall;pray;win', 'challenge;Hall;up;number;1;', 'onenter;Loft;lose').trap,
  ).toBeUndefined();
});

test('a rule is unused if an earlier one always answers, and points make no states', () => {
  const world = worldOf(...ROOMS, 'on;;rub *;points 1', 'on;;rub lamp;lose', 'on;Loft;*;points 2;continue');
  expect(exhaustRules(world)).toMatchObject({
    verdict: 'no-goal',
    unused: [world.settings.rules[1]?.id],
    endings: [{ play: undefined }],
    hasPerfect: true,
    states: 2,
  });
});

test('the friendly player answers "Which do you mean?", and never says "take all"', () => {
  const keys = ['option;friendly', 'item;Hall;iron-key', 'item;Hall;brass-key'];
  const stuck = ['on;;take iron-key|take brass-key|drop *;say No.', 'on;;turn key;win'];
  expect(truthOf(...keys, ...stuck).walkthrough).toEqual(['turn key', 'iron key']);
  const hasty = [
    'alias;t;take all',
    'on;;take *;if has iron-key;if here brass-key;say No.',
    'goal;Hall;iron-key;',
  ];
  expect(truthOf(...keys, ...hasty).walkthrough).toEqual(['take iron-key']);
});

test('the plays that it finds do in a real game what it says', () => {
  for (let seed = 0; seed < 100; seed++) {
    const world = worldOf(smallRuleWorld(seed));
    const truth = exhaustRules(world, { seed, most: 60 });
    for (const { id, play } of truth?.endings ?? [])
      if (play)
        expect(replay(world, play, { seed }).map((turn) => endedBy(world, turn))[play.length]).toBe(id);
    if (!truth?.trap) continue;
    const turns = replay(world, truth.trap, { seed });
    expect([turns.some(drops), turns.map(({ game }) => truth.canWin(game)).at(-1)]).toEqual([false, false]);
  }
});

test('it agrees with the lock-and-key solver about each goal, and about the rest where no drop can help', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), fc.constantFrom(0, 50), (seed, rooms, oneWay) => {
      const recipe = { rooms, keys: 1, extra: 1, oneWay, locks: 2, copies: 0, goals: 1 + (seed % 3) };
      const world = worldOf(randomWorld(seed, recipe));
      const analysis = analyse(world);
      const truth = exhaustRules(world, { most: 600 });
      fc.pre(truth !== undefined);
      const withoutDrops = { unreachable: 'undecided', perfect: 'undecided' } as const;
      expect(openQuestions(analysis)).toEqual([]);
      expectTrue({ world, seed: 0, truth }, { ...analysis, ...(analysis.dropsMayHelp && withoutDrops) });
    }),
  );
});
