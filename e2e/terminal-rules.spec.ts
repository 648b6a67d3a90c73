// Worlds with rules through the built `roomwright` command.
import { appendFileSync } from 'node:fs';
import { roomwright } from './driver/command';
import { expect, test } from './driver/fixture';
import { CELLAR, COUNTERS, HATCH } from './driver/rule-worlds';

test('new starts an adventure, whose rules are played, tested and checked', ({ home }) => {
  roomwright(['new', home.path('plain.txt')]);
  expect(home.read('plain.txt')).toBe('room;Start;Your adventure begins here.\n');
  const file = home.path('world.txt');
  expect(roomwright(['new', file, '--adventure']).stdout).toBe(`${file}: a new adventure of 1 room.\n`);
  appendFileSync(file, 'item;Start;brass-bell\non;;ring brass-bell;if has brass-bell;points 2;win Dong.\n');

  const { stdout } = roomwright(['play', file], 'Get the bell\nundo\ntake all then ring it\nlook\n');
  expect(stdout).toMatch(/You take the brass bell\.\nDong\.\nYou won in 0 moves\.\n.*2.*\n$/);
  const transcript = home.write('win.transcript', stdout);
  expect(roomwright(['test', file, transcript])).toMatchObject({
    status: 0,
    stdout: `${transcript}: passes (3 commands)\n`,
  });
  const checked = roomwright(['check', file, '--json']);
  expect(checked.status).toBe(0);
  const line = home.read('world.txt').trimEnd().split('\n').length;
  expect(JSON.parse(checked.stdout)).toMatchObject({
    verdict: 'winnable',
    endings: [{ line, ending: 'won', commands: ['take brass-bell', 'ring brass-bell'] }],
    unused: [],
  });
});

test('a game that is over in its opening reads no command', ({ home }) => {
  const file = home.write('world.txt', 'room;Pit;Deep.\nonenter;Pit;lose You fall.\n');
  const stdout = '== Pit ==\nDeep.\nYou fall.\nGame over.\n';
  expect(roomwright(['play', file], 'look\n')).toMatchObject({ status: 0, stdout });
  expect(roomwright(['test', file, home.write('a.transcript', stdout)]).status).toBe(0);
  expect(roomwright(['test', file, home.write('b.transcript', `${stdout}> look\n`)]).status).toBe(1);
});

test('check lists the endings, the trap and the rules that never run, with no control character', ({
  home,
}) => {
  const file = home.write('world.txt', CELLAR.replace('Daylight!', 'Day\u001b[2Jlight!'));
  const { status, stdout } = roomwright(['check', file]);
  expect(status).toBe(0);
  expect(stdout).toContain(`${file}: Winnable in 1 move.\n`);
  expect(stdout).toMatch(
    /After "drink oil" in Hall.* can no longer be won: .*oil.* See the rule at line 6\.\n/,
  );
  expect(stdout).toContain('    Loss at line 10, "sing" in Hall: "The roof falls in."\n      never\n');
  expect(stdout).toMatch(
    / {4}Win at line 8, "open hatch" in Cellar: "Day.*light!"\n {6}.*light lamp, open hatch\n/,
  );
  expect(stdout).toContain('  Rules: 1 rule never runs in any play\n    Line 10, "sing" in Hall\n');
  expect(stdout).not.toContain('\u001b');
  expect(stdout).not.toContain('--effort');
});

test('check says why a world with rules cannot be won, and how far a play gets', ({ home }) => {
  const { status, stdout } = roomwright(['check', home.write('world.txt', HATCH)]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/warning: .*line 11.*oil/);
  expect(stdout).toMatch(/Cannot be won\.\n {2}Furthest play found: .*take lamp/);
});

test('check names the effort to try next, and --effort looks further', ({ home }) => {
  test.slow();
  const file = home.write('world.txt', COUNTERS);
  const statesIn = (text: string) => {
    const [, count = '', million] =
      /Undecided: no win in ([\d,.]+)( million)? states; not proved\./.exec(text) ?? [];
    return Number(count.replaceAll(',', '')) * (million ? 1e6 : 1);
  };
  const [first, second] = [roomwright(['check', file]), roomwright(['check', file, '--effort', '1.5'])];
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('use --effort 8.') });
  expect(statesIn(second.stdout)).toBeGreaterThan(statesIn(first.stdout));

  for (const effort of ['0', '0.5', '-2', 'much', '', 'Infinity'])
    expect(roomwright(['check', file, `--effort=${effort}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('It must be a number, 1 or more.'),
    });
});
