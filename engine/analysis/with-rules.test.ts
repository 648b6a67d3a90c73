import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start, step } from '../play/step';
import { withExtras } from '../testing/puzzles';
import { smallWorld } from '../testing/small-worlds';
import { worldOf } from '../testing/worlds';
import { analyse } from './analyse';
import { thinRooms } from './course';

const BASE = ['room;Hall;', 'room;Pit;', 'exit;Hall;down;Pit', 'lock;Hall;down;key', 'goal;Hall;gem;Yes.'];
const codesIn = (...lines: string[]) => analyse(worldOf(...BASE, ...lines)).problems.map(({ code }) => code);

test('the plain mistakes of a world with rules are found too', () => {
  const analysis = analyse(worldOf(...BASE, 'on;Hall;sing;win', 'onturn;;if in Hall;go Hall', 'dark;Pit'));
  expect(analysis.problems.map(({ code }) => code)).toEqual([
    'lock-without-key',
    'goal-without-item',
    'no-way-out',
  ]);
});

test.each(['on;;xyzzy;go Hall', 'onenter;Pit;lose'])(
  'carried and made items count, and so does %j as a way out',
  (line) => {
    expect(codesIn('carry;key', 'on;;wish;replace key with gem', line)).toEqual([]);
  },
);

test("a room's scenery and rules count for the course, each command once", () => {
  const lines = [
    'scenery;Hall;mat',
    'on;Hall;hum;if a;say A',
    'on;Hall;hum;set a',
    'on;Hall;go down;continue',
    'on;Hall;quit;say No',
  ];
  expect(thinRooms(worldOf(...BASE, ...lines))[0]?.commands).toBe(3);
});

test('the friendly parser and changing texts leave the answers as they were, and every walkthrough wins', () => {
  fc.assert(
    fc.property(smallWorld, fc.nat(), (text, seed) => {
      const plain = worldOf(withExtras(seed, text));
      const [room, item] = [
        plain.rooms[0]?.name ?? '',
        plain.rooms.flatMap(({ items }) => items)[0] ?? 'none',
      ];
      const more = [
        'option;friendly',
        `shown;${room};Here`,
        `while;${room};if has ${item};say Heavy.`,
        `called;${item};all`,
      ];
      const world = worldOf(...plain.document.lines.map((line) => line.text), ...more);
      const analysis = analyse(world);
      if (world.settings.options.has('aliases-only')) {
        expect(analysis.verdict).toBe('undecided');
        return;
      }
      // "unlock" gives other ways to a goal behind another.
      const rest = { problems: [], endings: [] };
      expect({ ...analysis, ...rest }).toEqual({ ...analyse(plain), ...rest });
      const end = analysis.walkthrough?.commands.reduce(
        (game, each) => step(world, game, each).game,
        start(world).game,
      );
      expect(end?.ending).toBe(analysis.verdict === 'winnable' ? 'won' : undefined);
    }),
    { numRuns: 150 },
  );
});

test('so it is with names that the friendly parser could take for its own words', () => {
  const world = worldOf(
    ...['room;A;', 'room;B;', 'room;C;', 'exit;A;n;B', 'exit;A;north;A', 'exit;B;then;C', 'exit;B;North;A'],
    ...[
      'item;A;all',
      'item;A;it',
      'item;B;the',
      'item;B;Key.',
      'item;B;key',
      'lock;A;n;it',
      'lock;B;then;Key.',
    ],
    ...['goal;C;all;Done.', 'needs;C;the', 'option;friendly'],
  );
  expect(analyse(world)).toMatchObject({ verdict: 'winnable', walkthrough: { moves: 2 } });
});
