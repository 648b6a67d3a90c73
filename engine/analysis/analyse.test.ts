import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Cell } from '../model/records';
import { replay } from '../play/playthrough';
import { burialsOf } from '../play/treasure';
import { exhaust } from '../testing/exhaustive';
import { keyHunt, randomWorld, satWorld, withExtras } from '../testing/puzzles';
import { smallWorld } from '../testing/small-worlds';
import { EVERY_KIND, gridWorld, worldOf } from '../testing/worlds';
import type { World } from '../world/world';
import { analyse } from './analyse';
import { NOTHING_KNOWN, type Analysis, type Play } from './answers';
import { whyImperfect } from './course';
import type { Limits } from './lock-and-key/solve';

const gamesOf = (world: World, play: Play) => replay(world, play.commands).map(({ game }) => game);

const RUNS = { numRuns: Number(process.env.FC_RUNS ?? 3000) };

/** What brute force finds. A world with too many states to be quick is passed over, and does not count as a run. */
function truthOf(world: World, cell?: Cell) {
  const truth = exhaust(world, { cell, most: Number(process.env.FC_STATES ?? 1000) });
  fc.pre(truth !== undefined);
  return truth;
}

/** Checks every answer that is given against brute force. */
function expectTrue(
  world: World,
  truth: ReturnType<typeof truthOf>,
  { verdict, walkthrough, shortest, unreachable, trap, perfect }: Analysis,
) {
  if (verdict !== 'undecided') expect(verdict).toBe(truth.verdict);
  expect(walkthrough !== undefined).toBe(verdict === 'winnable');
  if (walkthrough)
    expect(gamesOf(world, walkthrough)[walkthrough.commands.length]).toMatchObject({
      ending: 'won',
      moves: walkthrough.moves,
    });
  if (shortest) expect(walkthrough?.moves).toBe(truth.moves);
  if (unreachable !== 'undecided') expect(unreachable).toEqual(truth.unreachable);
  if (trap !== 'undecided') {
    expect(trap !== undefined).toBe(truth.hasTrap);
    if (trap) expect(gamesOf(world, trap).slice(-2).map(truth.canWin)).toEqual([true, false]);
  }
  if (perfect !== 'undecided') {
    expect(perfect !== undefined).toBe(truth.hasPerfect);
    const games = perfect ? gamesOf(world, perfect) : [];
    if (perfect) expect(new Set(games.map(({ room }) => room)).size).toBe(world.rooms.length);
    if (perfect)
      expect(games[perfect.commands.length]?.ending).toBe(truth.verdict === 'winnable' ? 'won' : undefined);
  }
}

const isExact = ({ verdict, shortest, unreachable, trap, perfect }: Analysis) =>
  shortest === (verdict === 'winnable') && ![verdict, unreachable, trap, perfect].includes('undecided');

describe('against exhaustive search', { timeout: 600_000 }, () => {
  const steps = fc.constantFrom(0, 300, 1000, 3000, 1e6);
  const anyLimits = fc.record<Limits>({
    win: steps,
    shortest: steps,
    unreachable: steps,
    trap: steps,
    perfect: steps,
    replay: steps,
    starts: steps,
    seeds: steps,
  });

  test('all five answers agree on small worlds, and with any budget each is right or undecided', () => {
    const kinds = new Set<string>();
    fc.assert(
      fc.property(smallWorld, anyLimits, (text, limits) => {
        const world = worldOf(text);
        const truth = truthOf(world);
        const analysis = analyse(world);
        expect(isExact(analysis)).toBe(true);
        // Without the search for the shortest route, the one for big worlds must give the verdict by itself.
        const asIfBig = analyse(world, { limits: { shortest: 0 } });
        expect(asIfBig.verdict).toBe(truth.verdict);
        for (const each of [analysis, asIfBig, analyse(world, { limits })]) expectTrue(world, truth, each);
        kinds.add([truth.verdict, truth.hasTrap, truth.hasPerfect, truth.unreachable.length > 0].join());
      }),
      RUNS,
    );
    // Every combination that can occur did.
    expect(kinds.size).toBe(11);
  });

  test('they agree with further goal items, questions, buried items, aliases and a chosen start', () => {
    fc.assert(
      fc.property(smallWorld, fc.nat(), fc.boolean(), (text, seed, big) => {
        const world = worldOf(withExtras(seed, text));
        const analysis = analyse(world, { limits: big ? { shortest: 0 } : {} });
        const truth = truthOf(world, analysis.assumes.start);
        expectTrue(world, truth, analysis);
        expect(analysis.verdict).toBe(truth.verdict);
        const burials = burialsOf(world, 0);
        const apart = new Set(burials.map(({ room }) => room)).size === burials.length;
        if (apart && !big) expect(isExact(analysis)).toBe(true);
      }),
      RUNS,
    );
  });
});

test('a world that uses anything which no solver allows is undecided, and says what', () => {
  const world = worldOf(EVERY_KIND.slice(0, EVERY_KIND.indexOf('scenery;')));
  expect(analyse(world).verdict).toBe('winnable');
  const withKind = { ...world, addedKinds: [...world.addedKinds, 'trapdoor'] };
  const withOption = { ...world, settings: { ...world.settings, options: new Set(['score', 'hunger']) } };
  for (const [other, name] of [
    [withKind, 'trapdoor'],
    [withOption, 'option;hunger'],
  ]) {
    const analysis = analyse(other);
    expect(analysis).toEqual({
      ...NOTHING_KNOWN,
      endings: [{ id: 6, ending: 'won', play: 'undecided' }],
      unsupported: [name],
    });
    expect(whyImperfect(analysis)).toBe(`the analysis cannot judge worlds that use "${name}"`);
  }
});

describe('at size', () => {
  test('100 rooms and 12 keys are answered exactly', () => {
    const worlds = Array.from({ length: 120 }, (_, seed) =>
      randomWorld(seed, {
        rooms: 100,
        keys: 12,
        extra: 10 + (seed % 7) * 15,
        oneWay: (seed % 5) * 25,
        locks: 30,
        copies: seed % 9,
        goals: 1 + (seed % 3),
      }),
    );
    for (const text of [...worlds, keyHunt(1, gridWorld(10, 10), 10, 12), satWorld(1, 6, 30)]) {
      expect(isExact(analyse(worldOf(text))), text).toBe(true);
    }
  });

  test('a big world gets a route that fetches only what it needs, and is not called shortest', () => {
    const spare = [
      'room;Closet;',
      'exit;Room 1-1;in;Closet',
      'exit;Closet;out;Room 1-1',
      'lock;Room 1-1;in;spare',
      'item;Room 40-1;spare',
    ];
    const analysis = analyse(worldOf(keyHunt(1, gridWorld(40, 40), 40, 40), ...spare), {
      limits: { shortest: 1e6 },
    });
    expect(analysis).toMatchObject({
      verdict: 'winnable',
      shortest: false,
      unreachable: [],
      trap: undefined,
      perfect: { moves: expect.any(Number) },
    });
    expect(analysis.walkthrough?.commands.filter((command) => command.startsWith('take'))).toHaveLength(41);
  });

  test('a hard world is undecided', () => {
    expect(analyse(worldOf(satWorld(1, 60, 400)))).toMatchObject({
      verdict: 'undecided',
      walkthrough: undefined,
      trap: 'undecided',
    });
  });
});

describe("in the author's terms", () => {
  const ROOMS = ['room;Hall;', 'room;Tower;', 'room;Pit;'];
  const DOOR = ['exit;Hall;north;Tower', 'exit;Tower;south;Hall'];
  const GOAL = ['item;Hall;gear', 'goal;Tower;gear;'];
  const PIT = ['exit;Hall;down;Pit'];
  test.each([
    ['no gear exists', [...DOOR, 'goal;Tower;gear;']],
    ['no oil exists', [...DOOR, ...GOAL, 'needs;Tower;oil']],
    [
      'nothing that a player can type gets the gear',
      [...DOOR, ...GOAL, 'option;aliases-only', 'alias;n;go north'],
    ],
    ['nothing leads to Tower', [...PIT, ...GOAL]],
    [
      'the key to north from Hall lies behind that lock: the key is in Tower',
      [...DOOR, ...GOAL, 'lock;Hall;north;key', 'item;Tower;key'],
    ],
    ['north from Hall needs the key, and no key exists', [...DOOR, ...GOAL, 'lock;Hall;north;key']],
    [
      'north from Hall needs the key, and the key lies in Pit, from which no way leads to Tower',
      [...DOOR, ...GOAL, ...PIT, 'lock;Hall;north;key', 'item;Pit;key'],
    ],
    ['the gear lies in Pit, but nothing leads to Pit', [...DOOR, 'item;Pit;gear', 'goal;Tower;gear;']],
    [
      'so these keys lock each other in',
      [
        ...DOOR,
        ...GOAL,
        ...PIT,
        'exit;Pit;up;Hall',
        'lock;Hall;north;a',
        'lock;Hall;down;b',
        'item;Pit;a',
        'item;Tower;b',
      ],
    ],
  ])('%s', (reason, lines) => {
    const { verdict, problems } = analyse(worldOf(...ROOMS, ...lines));
    expect(verdict).toBe('unwinnable');
    expect(problems[0]).toMatchObject({ code: 'unwinnable', message: expect.stringContaining(`${reason}.`) });
  });

  test('a walkthrough has the starting cell, the aliases and the answers', () => {
    const world = worldOf(
      ...['room;Hall;', 'room;Tower;', ...DOOR, ...GOAL, 'at;Hall;3.4;7', 'at;Tower;3;6'],
      ...[
        'option;choose-start',
        'option;aliases-only',
        'alias;N;go north',
        'alias;t;take gear',
        'alias;q;quit',
      ],
      ...['riddle;Hall;gear;text;q|queue;Which?', 'challenge;Hall;north;python;[1, 2];List?'],
    );
    const { walkthrough, problems } = analyse(world);
    expect(walkthrough?.commands).toEqual(['7', '3', 't', 'queue', 'N', '[1, 2]']);
    expect(problems).toMatchObject([
      { code: 'unwinnable-start', line: 2 },
      { code: 'no-alias', message: expect.stringContaining('"go south"') },
    ]);
  });

  test('the answers hold for the seed', () => {
    const world = worldOf(...ROOMS, ...DOOR, ...PIT, 'bury;gear', 'goal;Tower;gear;');
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 20; seed++) {
      const { verdict, walkthrough } = analyse(world, { seed });
      verdicts.add(verdict);
      expect(verdict).toBe(burialsOf(world, seed)[0]?.room === 2 ? 'unwinnable' : 'winnable');
      if (walkthrough) expect(replay(world, walkthrough.commands, { seed }).at(-1)?.game.ending).toBe('won');
    }
    expect(verdicts.size).toBe(2);
  });

  test('a trap names its step and its cause', () => {
    expect(analyse(worldOf(...ROOMS, ...DOOR, ...GOAL, ...PIT)).trap).toEqual({
      ...{
        commands: ['go down'],
        moves: 1,
        rooms: 2,
        exits: [7],
        from: 'Hall',
        to: 'Pit',
        command: 'go down',
      },
      reason: 'Pit has no way out',
      cause: 'room;2',
    });
    expect(
      analyse(worldOf(...ROOMS, ...PIT, 'exit;Pit;on;Tower', 'exit;Tower;back;Pit', ...GOAL)).trap,
    ).toMatchObject({
      reason: 'the gear lies in Hall, but no way leads from Pit to Hall',
      carrying: [],
    });
  });

  test('a lock without a key and a room without a way out are flagged, and a spare item is not', () => {
    const { problems } = analyse(
      worldOf(...ROOMS, ...DOOR, ...GOAL, ...PIT, 'lock;Hall;down;gaer', 'item;Hall;bun'),
    );
    expect(problems).toMatchObject([
      { code: 'lock-without-key', line: 9, message: expect.stringContaining('Did you mean "gear"?') },
      { code: 'no-way-out', line: 3 },
    ]);
  });
});
