import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lineNumbers } from '../../document/difference';
import { replay } from '../../play/playthrough';
import { lightRing } from '../../testing/hostile-worlds';
import { SALT_ABBEY } from '../../testing/salt-abbey';
import { workshops } from '../../testing/workshops';
import { gridWorld, worldOf } from '../../testing/worlds';
import { analyse } from '../analyse';
import { openQuestions, QUESTIONS, type Analysis, type SearchProgress, type Trap } from '../answers';
import { listedProblems } from '../listed';

const SHED = [
  ...['room;Shed;', 'room;Cellar;', 'room;Yard;', 'exit;Shed;down;Cellar', 'exit;Cellar;up;Shed'],
  ...['exit;Shed;out;Yard', 'exit;Yard;in;Shed', 'item;Yard;lamp'],
];
const shed = (...lines: string[]) => analyse(worldOf(...SHED, ...lines));
const problem = ({ problems }: Analysis, wanted: string) => problems.find(({ code }) => code === wanted);
const HATCH = [
  'item;Cellar;oil',
  'gate;Shed;down;if lit',
  'on;;light lamp;if has lamp;if has oil;set lit',
  'on;Cellar;search well;win',
];

describe('an unwinnable world', () => {
  test('names the first thing that can never happen, and has the furthest play', () => {
    const analysis = shed(...HATCH);
    expect(problem(analysis, 'unwinnable')).toMatchObject({
      line: 10,
      message:
        'The game cannot be won: the way down from Shed needs "lit", which only line 11 sets, and that needs the oil, which lies in Cellar, beyond the way down from Shed.',
    });
    expect(analysis.furthest?.commands).toEqual(['go out', 'take lamp', 'go in']);
    expect(analysis.unreachable).toEqual(['Cellar']);
  });

  test('names lines as its caller numbers them', () => {
    const analysis = analyse(worldOf(...SHED, ...HATCH), { lineOf: (line) => line + 29 });
    expect(problem(analysis, 'unwinnable')?.message).toContain('which only line 40 sets');
  });

  test.each([
    ['gate;Shed;down;if lit|on;Cellar;dig;win', 'the way down from Shed needs "lit", which no line sets'],
    [
      'item;Cellar;gem|dark;Cellar;unless near torch|goal;Shed;gem;Yes',
      'taking the gem needs light in Cellar, and so the torch, which is nowhere in the game',
    ],
    [
      'onenter;Cellar;unless has torch;lose|goal;Cellar;lamp;Yes',
      'staying in Cellar needs line 9 not to run, and so the torch',
    ],
    ['on;;take lamp;say Hot|goal;Shed;lamp;Yes', 'needs the lamp, which lies in Yard and cannot be taken'],
    [
      'on;;sing;say La|on;;sing;win',
      '"sing" on line 10 never happens, because its command always gets another answer',
    ],
    ['on;;sing;if a;unless a;win|on;;hum;set a', '"sing" on line 9 has conditions that cannot all hold'],
    [
      'on;;burn;if has lamp;remove lamp;add n 1|onturn;;if n > 1;win',
      'needs "n" above 1, which the rules cannot count up to',
    ],
    [
      'on;;a;if has lamp;remove lamp;set a|on;;b;if has lamp;remove lamp;set b|on;;end;if a;if b;win',
      '"a" on line 9 uses up the only lamp, which "b" on line 10 needs as well',
    ],
    [
      'on;;a;if has lamp;remove lamp;set a|gate;Shed;down;if a|on;Cellar;b;if has lamp;win',
      '"a" on line 9 uses up the only lamp, which "b" on line 11 needs as well',
    ],
    [
      'on;;a;set a;clear b|on;;b;set b;clear a|on;;end;if a;if b;win',
      'no play meets all that "end" on line 11 needs at one time',
    ],
    ['onenter;Shed;lose|goal;Shed;lamp;Yes', 'line 9 ends it before the first command'],
  ])('%s', (lines, reason) => {
    expect(problem(shed(...lines.split('|')), 'unwinnable')?.message).toContain(reason);
  });
});

describe('a trap', () => {
  test('names the command, its rule and the item that it lost', () => {
    const world = worldOf(
      ...SHED,
      'on;Yard;sell lamp;if has lamp;remove lamp',
      'on;Cellar;light lamp;if has lamp;win',
    );
    const trap = analyse(world).trap as Trap;
    expect(trap).toMatchObject({
      commands: ['go out', 'take lamp', 'sell lamp'],
      command: 'sell lamp',
      reason: 'the lamp is gone, and "light lamp" on line 10 needs it',
    });
    expect(lineNumbers(world.document)[trap.rule ?? 0]).toBe(9);
  });

  test('is the turn that leaves too little time, not the one that kills', () => {
    const trap = shed('onturn;;add t 1', 'onturn;;if t > 4;lose', 'goal;Cellar;lamp;Yes').trap as Trap;
    // The win takes four turns of the five that there are.
    expect(trap.commands.length).toBeLessThanOrEqual(3);
    expect(trap.reason).toMatch(
      /^"t", by which line 10 ends the game, came to \d, and every play from there falls short$/,
    );
  });

  test('says what the warning about a room without a way out does', () => {
    const analysis = shed('room;Pit;', 'exit;Shed;in;Pit', 'on;Shed;light lamp;if has lamp;win');
    expect((analysis.trap as Trap).reason).toBe(
      'there is no way back to Shed, where "light lamp" on line 11 needs the player',
    );
    expect([analysis.problems.length, listedProblems(analysis).length]).toEqual([1, 0]);
  });

  test('is not a death, nor something that only dropping does', () => {
    const lines = [
      'on;;jump;lose',
      'room;Pit;',
      'exit;Shed;in;Pit',
      'gate;Shed;in;if lit',
      'goal;Pit;lamp;Yes',
    ];
    expect(
      shed(...lines, 'on;;light lamp;if has lamp;set lit', 'onenter;Pit;unless has lamp;lose'),
    ).toMatchObject({
      verdict: 'winnable',
      trap: undefined,
    });
  });
});

test('a gain that the next move takes away does not stand for all else that can be done', () => {
  const lines = [
    'on;;rest;set fresh',
    'onenter;;clear fresh',
    'on;Yard;jump;if fresh;if tall;set x',
    'on;Cellar;dig;set dug',
  ];
  const world = worldOf(...SHED, ...lines, 'on;;grow;if dug;set tall', 'on;Shed;cheer;if x;win');
  expect(analyse(world, { rules: { isGreedy: false } }).verdict).toBe('winnable');
});

test('a friendly game is told which thing is meant when it asks', () => {
  const lines = [
    'carry;iron-key',
    'carry;brass-key',
    'on;;rub iron-key;say Dull.',
    'on;;rub key;win',
    'option;friendly',
  ];
  expect(shed(...lines).walkthrough?.commands).toEqual(['rub key', 'brass key']);
});

test('a seed that cannot be won is named, and nothing is said where every burial can be', () => {
  const lines = ['bury;gem', 'goal;Shed;gem;Yes', 'carry;rock'];
  const worlds = [worldOf(...SHED, ...lines), worldOf(...SHED, ...lines, 'on;Cellar;dig;say Stone.')];
  const seeds = [0, 1, 2, 3, 4, 5, 6, 7];
  const verdicts = seeds.map((seed) => analyse(worlds[1], { seed }).verdict);
  expect(analyse(worlds[0]).problems).toEqual([]);
  expect(
    problem(analyse(worlds[1], { seed: verdicts.indexOf('winnable') }), 'unwinnable-seed')?.message,
  ).toContain(`With seed ${verdicts.indexOf('unwinnable')} the game cannot be won`);
});

test('each goal of a lock-and-key world has its own play, and a replaced goal has none', () => {
  const world = worldOf(...SHED, 'goal;Shed;gem;Old', 'goal;Cellar;lamp;Deep', 'goal;Shed;lamp;Home');
  const endings = analyse(world).endings.map(({ play }) =>
    typeof play === 'object' ? replay(world, play.commands).at(-1)?.output.at(-2)?.text : play,
  );
  // The lamp wins in the Shed on its way to the Cellar.
  expect(endings).toEqual([undefined, undefined, 'Home']);
});

test('answers come one by one, the verdict first', () => {
  const early: Analysis[] = [];
  analyse(worldOf(...SHED, 'on;Cellar;light lamp;if has lamp;win'), { early: (soFar) => early.push(soFar) });
  const left = early.map(({ pending = [] }) => pending.length);
  expect(early[0]).toMatchObject({ verdict: 'winnable', pending: QUESTIONS.slice(1) });
  expect(left).toEqual([6, 5, 4, 3, 2, 1]);
});

test('an answer that is out of reach says how far it looked, and more effort settles it', () => {
  const world = worldOf(lightRing(13).text);
  const reports: SearchProgress[] = [];
  const short = analyse(world, { effort: 0.005 });
  const long = analyse(world, { effort: 2, verdictOnly: true, progress: (each) => reports.push(each) });
  expect(short).toMatchObject({ verdict: 'undecided', canLookFurther: true });
  expect(short.looked?.verdict).toBeGreaterThan(100);
  expect(long.verdict).toBe('unwinnable');
  expect(reports.length).toBeGreaterThan(0);
  expect(reports.filter(({ share, states }) => !(share > 0 && share <= 1 && states > 0))).toEqual([]);
});

test('what is easy is settled beside a verdict that is not', () => {
  const world = worldOf(lightRing(41).text, 'on;;sing;say La');
  const analysis = analyse(world, { rules: { limits: { win: 1e6, endings: 1e6 } } });
  expect(analysis).toMatchObject({ verdict: 'undecided', unreachable: [] });
  expect(analysis.unusedSoFar?.doubtful).toHaveLength(1);
});

describe('worlds of real size', () => {
  test('every room of a big map is found', () => {
    const analysis = analyse(worldOf(gridWorld(30, 30), 'on;;xyzzy;win'), {
      rules: { limits: { perfect: 0 } },
    });
    expect(analysis).toMatchObject({ verdict: 'winnable', unreachable: [], trap: undefined });
  });

  test.each(['velvet-cloak', 'signal-box', 'hollow-hill'])('every answer about %s is settled', (name) => {
    const analysis = analyse(worldOf(readFileSync(`worlds/${name}/world.txt`, 'utf8')));
    expect(openQuestions(analysis)).toEqual([]);
    expect(analysis).toMatchObject({ verdict: 'winnable', unused: [], unreachable: [] });
    expect(analysis.endings.filter(({ play }) => !play)).toEqual([]);
  });

  test('a treasure hunt with a lamp that burns down is won, with every ending and a trap', () => {
    const analysis = analyse(worldOf(SALT_ABBEY), { rules: { limits: { shortest: 0 } } });
    expect(openQuestions(analysis)).toEqual(['shortest']);
    expect(analysis).toMatchObject({ verdict: 'winnable', unused: [], trap: { command: 'eat fish' } });
  });

  test('it cannot be won once two of its puzzles use up one knife', () => {
    const text = SALT_ABBEY.replace('remove seed', 'if has knife;remove knife;remove seed').replace(
      'set cut',
      'remove knife;set cut',
    );
    expect(problem(analyse(worldOf(text), { verdictOnly: true }), 'unwinnable')?.message).toContain(
      'uses up the only knife',
    );
  });

  test.each([1, 2, 3])('the one way to waste an item among 30 puzzles is found (%i)', (seed) => {
    const { text, waste } = workshops(seed);
    const limits = { shortest: 0, perfect: 0, endings: 0, unused: 0 };
    expect(analyse(worldOf(text), { rules: { limits } })).toMatchObject({
      verdict: 'winnable',
      trap: { command: waste },
    });
  });
});
