import { expect, test } from 'vitest';
import { edited } from '../testing/edited';
import { worldOf } from '../testing/worlds';

const BASE = [
  'room;Hall;',
  'room;Great Loft;',
  'exit;Hall;up;Great Loft',
  'exit;Great Loft;rope;Hall',
  'item;Hall;lamp',
];
const HATCH = 'on;;pull;unless hatch;set hatch';
const FRIENDLY = 'option;friendly';

const problemsIn = (lines: readonly string[]) => worldOf(...BASE, ...lines).problems;

test.each([
  ['flag-never-set', 'gate;Hall;up;if hacth;say hacth', 'gate;Hall;up;if hatch;say hacth'],
  ['flag-never-tested', 'onturn;;clear Hatch', 'onturn;;clear hatch'],
  [
    'item-never-exists',
    'dark;Hall;unless near lmap; unless has lmap',
    'dark;Hall;unless near lamp; unless has lamp',
  ],
  ['item-never-exists', 'scenery;;lamps', 'scenery;;lamp'],
  ['unknown-room', 'on;;fly;go Great Lfot', 'on;;fly;go Great Loft'],
  ['bad-clause', 'on;;fly;if hatch;remvoe lamp', 'on;;fly;if hatch;remove lamp'],
  ['bad-clause', 'on;;fly;unless hsa lamp;say No', 'on;;fly;unless has lamp;say No'],
  [
    'clause-in-text',
    'on;;fly;if hatch;say Up; away.;go Hall; points 2',
    'on;;fly;if hatch;go Hall;points 2;say Up; away.',
  ],
  ['clause-in-text', 'while;Hall;say Open.; if hatch', 'while;Hall;if hatch;say Open.'],
])('%s is found in %j, and its fix leaves no problem', (code, line, mended) => {
  const [problem, ...others] = problemsIn([HATCH, line]);
  expect([problem, others]).toMatchObject([{ code, line: BASE.length + 2 }, []]);
  const after = edited([...BASE, HATCH], [line], () => ({
    name: 'Fix',
    revisions: problem?.fix?.revisions ?? [],
  }));
  expect([after.lines, after.world.problems]).toEqual([[mended], []]);
});

test.each([
  [
    'on;;fly;if lamp;say Up.',
    'No rule sets the flag "lamp", so it is always 0. To test the item, write "has lamp".',
  ],
  ['onturn;;if n;clear n;add n -1', 'No rule sets the flag "n"'],
  ['on;;fly;say Up.;win Done.', '"win Done." is printed as part of the text'],
  ['gate;Hall;up;if has lamp;say No.;remove lamp', '"remove lamp" is printed'],
  ['on;;fly;sat on the mat', 'Did you mean'],
  ['alias;f;fly', 'This alias stands for "fly"'],
  ['scenery;Hall;mat\naction;Hall;take mat;No.', 'While the mat is there, the game itself answers'],
  ['on;Great Loft;wish;put gem\nriddle;Hall;gem;text;a;A?', 'has no item "gem" for this riddle'],
])('%j is told of, without a fix that rewrites it', (line, message) => {
  const problems = problemsIn([line]);
  expect(problems.map((each) => each.message)).toEqual([expect.stringContaining(message)]);
  expect(problems[0]?.fix?.revisions.some((each) => 'rewrite' in each)).toBeFalsy();
});

test('names for the friendly parser offer to turn it on', () => {
  const [problem] = problemsIn(['called;lamp;light']);
  expect(problem?.code).toBe('called-without-friendly');
  const after = edited(BASE, ['called;lamp;light'], () => ({
    name: 'Fix',
    revisions: problem?.fix?.revisions ?? [],
  }));
  expect(after.world.problems).toEqual([]);
});

test.each([
  [['on;;fly;say No; give up; go back; if only; say no more']],
  [
    [
      'scenery;;gem',
      'on;;wish;replace lamp with gem',
      'dark;Hall;unless has gem',
      'riddle;Hall;gem;text;a;A?',
    ],
  ],
  [['on;;fly|rub *;say Up.', 'alias;f;Fly', 'alias;r;rub lamp']],
  [
    [
      FRIENDLY,
      'on;;rub lamp;say Oh.',
      'alias;a;get all',
      'alias;b;n',
      'alias;c;rub it. look',
      'alias;o;undo',
      'alias;r;rope',
    ],
  ],
  [['gate;Hall;up;if has lamp', 'action;Hall;go up;Too dark.']],
])('nothing is wrong with %j', (lines) => {
  expect(problemsIn(lines)).toEqual([]);
});

test('a line that is left out is not also blamed for the flag that it would set', () => {
  expect(problemsIn(['on;;pull;set hatch;oops', 'gate;Hall;up;if hatch'])).toMatchObject([
    { code: 'bad-clause' },
  ]);
});
