import { expect, test } from 'vitest';
import { NOTHING_KNOWN, type Analysis, type Play } from '../analysis/answers';
import { openAnswer, statesText } from '../analysis/wording';
import { worldOf } from '../testing/worlds';
import { answersOf } from './answer-lines';

const playOf = (...commands: string[]): Play => ({ commands, moves: 0, rooms: 1, exits: [] });

/** The lines for some answers about a world, in a file whose lines are ten further down. A line's id is its index. */
function linesFor(lines: string[], answers: Partial<Analysis>, effort = 1): string[] {
  const loaded = { world: worldOf(...lines), notes: [], problems: [], lineOf: (line: number) => line + 10 };
  return answersOf('w', loaded, { ...NOTHING_KNOWN, mayDrop: true, ...answers }, effort);
}

const WORLD = [
  'room;Hall;',
  'on;Hall;sing|hum;win Bravo.',
  'onturn;;if late;lose',
  'on;;jump;if late;lose Ow.',
];

test('what is not proved says how far it looked, and which effort to try next', () => {
  const answers: Partial<Analysis> = {
    verdict: 'winnable',
    walkthrough: playOf('sing'),
    endings: [
      { id: 1, ending: 'won', play: playOf(...'abcdefghijklm'.split('')) },
      { id: 2, ending: 'lost', play: 'undecided' },
      { id: 3, ending: 'lost', play: undefined },
    ],
    unusedSoFar: { never: [3], doubtful: [2] },
    looked: { shortest: 1, trap: 2_090_000, endings: 5000, unused: 6000 },
    canLookFurther: true,
  };
  expect(linesFor(WORLD, answers, 8)).toEqual([
    'w: Winnable in 0 moves or fewer.',
    '  Walkthrough: sing',
    '  A win with fewer moves: none in 1 state; not proved',
    '  Unreachable rooms: undecided',
    '  Trap: no trap in 2 million states; not proved',
    '  Perfect game: undecided',
    '  Endings: of 3 endings, 1 can be reached, 1 can never be reached and 1 is undecided (not reached in 5,000 states; not proved)',
    '    Loss at line 14, "jump": "Ow."',
    '      never',
    '    Win at line 12, "sing" in Hall: "Bravo."',
    '      5 commands (see --json), then f, g, h, i, j, k, l, m',
    '    Loss at line 13, every turn',
    '      undecided',
    '  Rules: 1 rule never runs in any play',
    '    Line 14, "jump"',
    '  Rules: 1 rule is in doubt (not run in 6,000 states; not proved)',
    '    Line 13, every turn',
    '  To keep looking for what is not proved, use --effort 64.',
  ]);
});

test('"never" names the seed that it holds for, and a long list is cut short', () => {
  const rules = Array.from({ length: 100 }, (_, index) => `on;;word${index};if late;say No.`);
  const unused = rules.map((_, index) => index + 1);
  const lines = linesFor(['room;Hall;', ...rules], { unused, assumes: { seed: 3 } });
  expect(lines.at(-32)).toBe('  Rules: 100 rules never run in any play with seed 3');
  expect(lines.slice(-2)).toEqual(['    Line 41, "word29"', '    and 70 more']);
});

test('a lone goal is not listed as an ending, and two are', () => {
  const world = ['room;A;', 'room;B;', 'goal;A;gem;Home.', 'goal;B;gem;'];
  const endings = [2, 3].map((id) => ({ id, ending: 'won', play: playOf('take gem') }) as const);
  expect(linesFor(world.slice(0, 3), { endings: endings.slice(0, 1) }).join()).not.toContain('Endings');
  expect(linesFor(world, { endings }).slice(-5)).toEqual([
    '  Endings: both endings can be reached',
    '    Win at line 13, the goal in A: "Home."',
    '      take gem',
    '    Win at line 14, the goal in B',
    '      take gem',
  ]);
});

test('a question that is still being worked on is not called undecided', () => {
  const analysis: Analysis = { ...NOTHING_KNOWN, pending: ['trap'], looked: { trap: 5 } };
  expect(openAnswer(analysis, 'trap')).toBe('still being worked out');
  expect(openAnswer(analysis, 'perfect')).toBe('undecided: there are too many ways to try');
});

test.each([
  [999_999, '999,999 states'],
  [1_999_999, '1.9 million states'],
  [12_900_000, '12 million states'],
])('%i states are never rounded up', (states, text) => {
  expect(statesText(states)).toBe(text);
});

test('the verdict names a mistyped rule that it leaves out, but not a line of an unknown kind', () => {
  const [verdict] = linesFor([...WORLD, 'music;Hall;drums', 'on;Hall;wait;sett late'], {
    verdict: 'no-goal',
  });
  expect(verdict).toBe('w: No goal yet, leaving out line 16, which cannot be used.');
});
