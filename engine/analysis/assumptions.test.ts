// What the answers assume: the starting cell, the seed, and a player who drops nothing.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draw } from '../base/chance';
import { wholeCellOf } from '../model/grid';
import { replay } from '../play/playthrough';
import { burialDraws, burialsOf } from '../play/treasure';
import { exhaust } from '../testing/exhaustive';
import { dice } from '../testing/puzzles';
import { smallWorld } from '../testing/small-worlds';
import { gridWorld, worldOf } from '../testing/worlds';
import type { World } from '../world/world';
import { analyse } from './analyse';
import type { Analysis } from './answers';
import { burialWarning } from './burials';
import { listedProblems } from './listed';
import { noPerfectGame, noPlayEnters, noTrapText, trapText, verdictText } from './wording';

const RUNS = { numRuns: Number(process.env.FC_RUNS ?? 3000) / 10 };

function truthOf(world: World, player: Parameters<typeof exhaust>[1]) {
  const truth = exhaust(world, { ...player, most: Number(process.env.FC_STATES ?? 1000) });
  fc.pre(truth !== undefined);
  return truth;
}

const coded = ({ problems }: Analysis, wanted: string) => problems.find(({ code }) => code === wanted);

/** Lets the player choose a start. Some rooms share a cell, of which only the first can be chosen. */
function choosing(text: string, seed: number): string {
  const roll = dice(seed);
  const { rooms } = worldOf(text);
  return [text, 'option;choose-start', ...rooms.map(({ name }) => `at;${name};${roll(8)};${roll(2)}`)].join(
    '\n',
  );
}

const startsOf = (world: World) =>
  world.settings.options.has('choose-start') ? world.rooms.map(wholeCellOf) : [undefined];

describe('against exhaustive search', { timeout: 600_000 }, () => {
  test('a world is winnable if any starting cell wins, and a cell that cannot win is named', () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(smallWorld, fc.nat(), (text, seed) => {
        const world = worldOf(choosing(text, seed));
        fc.pre(world.rooms.some(({ goal }) => goal));
        const wins = startsOf(world).map((cell) => truthOf(world, { cell }).verdict === 'winnable');
        const analysis = analyse(world);
        expect(analysis.verdict).toBe(wins.includes(true) ? 'winnable' : 'unwinnable');
        if (wins[0]) expect(analysis.assumes.start).toEqual(startsOf(world)[0]);
        const warning = coded(analysis, 'unwinnable-start');
        expect(warning !== undefined).toBe(wins.includes(true) && wins.includes(false));
        const [, row, column] = /row (\d), column (\d)/.exec(warning?.message ?? '')?.map(Number) ?? [];
        if (warning) expect(truthOf(world, { cell: { row, column } }).verdict).toBe('unwinnable');
        seen.add([wins[0], wins.includes(true), wins.includes(false)].join());
      }),
      RUNS,
    );
    expect(seen.size).toBe(4);
  });

  test('the lowest seed that cannot be won is named, and without a warning every burial can be won', () => {
    const seen = new Set<boolean>();
    fc.assert(
      fc.property(smallWorld, fc.nat(), fc.constantFrom(1, 2), (text, pick, count) => {
        const roll = dice(pick);
        let left = count;
        const buried = text.replace(/^item;\w+;/gm, (start) =>
          roll(2) === 0 && left-- > 0 ? 'bury;' : start,
        );
        const world = worldOf(roll(5) === 0 ? choosing(buried, pick) : buried);
        const analysis = analyse(world);
        fc.pre(analysis.verdict === 'winnable' && world.settings.buried.length > 0);

        // Two items in eight rooms can lie in 56 ways, which so many seeds all bring about.
        const firstSeeds = new Map<string, number>();
        for (let seed = 600; seed >= 0; seed--) firstSeeds.set(JSON.stringify(burialsOf(world, seed)), seed);
        const losing = [...firstSeeds.values()]
          .sort((a, b) => a - b)
          .find((seed) =>
            startsOf(world).every((cell) => truthOf(world, { seed, cell }).verdict !== 'winnable'),
          );
        expect(coded(analysis, 'undecided-seeds')).toBeUndefined();
        expect(burialWarning(world)?.match(/^Seed (\d+) /)?.[1]).toBe(losing?.toString());
        seen.add(losing === undefined);
      }),
      { numRuns: RUNS.numRuns / 2 },
    );
    expect(seen.size).toBe(2);
  });

  test('what is said without naming drops holds for a player who drops things', () => {
    let helped = 0;
    fc.assert(
      fc.property(smallWorld, (text) => {
        const world = worldOf(text);
        const truth = truthOf(world, { drops: true });
        const { verdict, walkthrough, unreachable, perfect, dropsMayHelp } = analyse(world);
        expect([verdict, walkthrough?.moves]).toEqual([truth.verdict, truth.moves]);
        if (!dropsMayHelp)
          expect([unreachable, perfect !== undefined]).toEqual([truth.unreachable, truth.hasPerfect]);
        else helped++;
      }),
      { numRuns: RUNS.numRuns / 2 },
    );
    expect(helped).toBeGreaterThan(0);
  });
});

test('each item is buried in the drawn one of the rooms that are still free', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), fc.integer({ min: 1, max: 20 }), (seed, items, rooms) => {
      let free: number[] = [];
      const expected = Array.from({ length: items }, (_, index) => {
        if (free.length === 0) free = [...Array(rooms).keys()];
        return free.splice(draw(seed, 'bury', index, free.length), 1)[0];
      });
      expect(burialDraws(seed, items, rooms)).toEqual(expected);
    }),
  );
});

const TOWER = ['room;Hall;', 'room;Tower;', 'exit;Hall;north;Tower', 'exit;Tower;south;Hall'];
const GOAL = ['item;Hall;gear', 'goal;Tower;gear;'];

test('a key that may be buried behind its own lock is warned of, with a seed that shows it', () => {
  const world = worldOf(...TOWER, ...GOAL, 'lock;Hall;north;key', 'bury;key');
  const seeds = [...Array(9).keys()];
  const [good, bad] = [0, 1].map((room) => seeds.find((seed) => burialsOf(world, seed)[0]?.room === room));
  const analysis = analyse(world, { seed: good });
  expect(verdictText(analysis)).toBe(`Winnable in 1 move with seed ${good}`);
  expect(analysis.problems).toMatchObject([
    {
      code: 'unwinnable-seed',
      line: 8,
      message: `Seed ${bad} buries the key in "Tower", and then the game cannot be won: the key to north from Hall lies behind that lock: the key is in Tower. Each new game picks its own seed.`,
    },
  ]);
  expect(verdictText(analyse(world, { seed: bad }))).toBe(`Cannot be won with seed ${bad}`);
  expect(burialWarning(world)).toMatch(new RegExp(`seed ${bad}\\b`, 'i'));
  expect(analyse(world, { seed: good, limits: { seeds: 0 } }).problems).toMatchObject([
    { severity: 'note', code: 'undecided-seeds' },
  ]);
});

test('one bad room in 2,501 is found, and many items in an open world are proved safe', () => {
  const open = [gridWorld(50, 50), 'goal;Room 1-1;gem0;', 'bury;gem0'];
  const more = [1, 2, 3, 4, 5].flatMap((gem) => [`needs;Room 1-1;gem${gem}`, `bury;gem${gem}`]);
  expect(analyse(worldOf(...open, ...more), { verdictOnly: true }).problems).toEqual([]);
  const world = worldOf(...open, 'room;Pit;', 'exit;Room 9-9;down;Pit');
  const seed = Number(/^Seed (\d+) buries the gem0 in "Pit"/.exec(burialWarning(world) ?? '')?.[1]);
  expect(analyse(world, { seed }).verdict).toBe('unwinnable');
});

test('a reason that two goals share is given once', () => {
  const hall = ['room;Hall;', 'item;Hall;cog', 'goal;Hall;cog;', 'exit;Hall;down;Pit'];
  const pit = ['room;Pit;', 'goal;Pit;gem;', 'exit;Pit;in;Vault', 'lock;Pit;in;gem'];
  const analysis = analyse(worldOf(...hall, ...pit, 'room;Vault;', 'goal;Vault;cog;', 'item;Vault;cog'));
  const { trap } = analysis;
  expect(typeof trap === 'object' && trapText(trap, analysis).match(/no gem exists/g)).toHaveLength(1);
});

test('a world that is won only from another cell is winnable from there', () => {
  const lines = ['room;Hall;', 'room;Tower;', 'exit;Tower;down;Hall', 'item;Tower;gear', 'goal;Hall;gear;'];
  const choice = ['at;Hall;1;2', 'at;Tower;3;1', 'option;choose-start'];
  const world = worldOf(...lines, ...choice);
  const analysis = analyse(world);
  expect(verdictText(analysis)).toBe('Winnable in 1 move from row 1, column 3');
  expect(analysis.walkthrough?.commands).toEqual(['1', '3', 'take gear', 'go down']);
  expect(replay(world, analysis.walkthrough?.commands ?? []).at(-1)?.game.ending).toBe('won');
  expect(analysis.problems[0]?.message).toMatch(
    /^A player who starts at row 2, column 1, in Hall, cannot win: /,
  );
  expect(analyse(worldOf(...lines.toSpliced(2, 1), ...choice)).problems[0]?.message).toMatch(
    /^The goal in Hall cannot be won from any starting cell\. From Hall: /,
  );
  expect(analyse(world, { limits: { starts: 0 } }).verdict).toBe('undecided');
});

test('"no way to get stuck" names the drops and the lives that could end the game', () => {
  const oneWay = [
    'room;Hall;',
    'room;Tower;',
    'exit;Hall;down;Tower',
    'lock;Hall;down;gear',
    'item;Hall;gear',
  ];
  const world = worldOf(...oneWay, 'exit;Tower;on;End', 'room;End;', 'goal;End;gear;');
  expect(noTrapText(analyse(world))).toBe('There is no way to get stuck for a player who drops nothing.');
  expect([false, true].map((drops) => exhaust(world, { drops }).hasTrap)).toEqual([false, true]);
  expect(noTrapText(analyse(worldOf(...TOWER, ...GOAL, 'lives;3', 'riddle;Hall;gear;number;1;One?')))).toBe(
    'There is no way to get stuck for a player who drops nothing and keeps a life. 3 wrong answers end the game.',
  );
  expect(noTrapText(analyse(worldOf(...TOWER, ...GOAL, 'lives;3')))).not.toContain('life');
});

test('a trap that depends on what is carried says so', () => {
  const analysis = analyse(worldOf(...TOWER.slice(0, 3), ...GOAL));
  expect(trapText(analysis.trap, analysis)).toMatch(
    /^After "go north" from Hall, carrying nothing, the game/,
  );
});

test('a room behind a goal is unreachable only for a player who drops nothing', () => {
  const gate = ['room;Attic;', 'exit;Tower;up;Attic', 'exit;Attic;down;Tower'];
  const world = worldOf(
    ...['room;Yard;', 'exit;Yard;in;Hall', 'exit;Hall;out;Yard', 'lock;Yard;in;gear', 'item;Yard;gear'],
    ...[...TOWER, 'goal;Tower;gear;', ...gate],
  );
  const analysis = analyse(world);
  expect(noPlayEnters(analysis, analysis.unreachable)).toBe(
    'no play enters "Attic" without dropping an item',
  );
  expect(noPerfectGame(analysis)).toBe(
    'no single play enters every room and then wins without dropping an item',
  );
  expect(exhaust(world, { drops: true })).toMatchObject({ unreachable: [], hasPerfect: true });
  expect(noPlayEnters(analyse(worldOf(...TOWER, ...GOAL, 'room;Isle;')), ['Isle'])).toBe(
    'no play enters "Isle"',
  );
});

describe('one mistake is listed once', () => {
  const listed = (...lines: string[]) =>
    listedProblems(analyse(worldOf(...lines))).map(({ line, message, fix }) => [
      line,
      message,
      fix?.revisions,
    ]);

  test('a missing goal item, with the advice and the fix', () => {
    expect(listed(...TOWER, 'item;Hall;gear', 'goal;Tower;gaer;Won.', 'needs;Tower;gaer')).toEqual([
      [
        6,
        'The goal in Tower cannot be won: no gaer exists. Did you mean "gear"?',
        [{ rewrite: 5, text: 'goal;Tower;gear;Won.' }],
      ],
    ]);
    expect(listed(...TOWER, ...GOAL, 'item;Hall;lamp', 'needs;Tower;lapm')).toEqual([
      [8, expect.stringContaining('no lapm exists'), [{ rewrite: 7, text: 'needs;Tower;lamp' }]],
    ]);
  });

  test('a missing key, while another lock with it keeps its own warning', () => {
    expect(listed(...TOWER, ...GOAL, 'lock;Hall;north;key', 'lock;Tower;south;key')).toEqual([
      [
        7,
        expect.stringMatching(/cannot be won: north from Hall .* no key exists\. Put one in a room\.$/),
        undefined,
      ],
      [8, expect.stringContaining('The way south from "Tower"'), undefined],
    ]);
  });

  test('a pit, as a trap, as the start or as a starting cell', () => {
    const pit = [...TOWER, ...GOAL, 'room;Pit;', 'exit;Hall;down;Pit'];
    expect(listed(...pit)).toEqual([]);
    expect(listed(...pit, 'at;Hall;0;0', 'at;Tower;0;1', 'at;Pit;0;2', 'option;choose-start')).toEqual([]);
    expect(listed('room;Pit;', ...TOWER, ...GOAL)).toEqual([
      [1, 'The goal in Tower cannot be won: Pit has no way out.', undefined],
    ]);
  });

  test('programs are still given both codes', () => {
    const codes = analyse(worldOf(...TOWER, 'goal;Tower;gear;')).problems.map(({ code }) => code);
    expect(codes).toEqual(['unwinnable', 'goal-without-item']);
  });
});
