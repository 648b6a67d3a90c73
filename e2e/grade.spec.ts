import Papa from 'papaparse';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { without } from '../engine/testing/machine';
import { isRunning, planted, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../engine/testing/students';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE, test } from './driver/fixture';

test.beforeEach(() => test.skip(...without('python')));

const BIN = join(PROJECT, 'out/main/bin.js');
const objectsIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a class is reported on in order, with what each student needs', ({ home }) => {
  const slip = home.write('class/ada.py', planted('bag.append(item)', 'bag.insert(0, item)'));
  home.write('class/bo/game.js', RIGHT_JAVASCRIPT);
  const { status, stdout, stderr } = roomwright(['grade', home.path('class/*'), '--milestone', '3']);
  expect(stdout.replace(/^.*\/class\//gm, 'class/').split('\n')).toEqual([
    'class/ada.py: fails at milestone 3 (items)',
    '  Milestone 1 (rooms): passed',
    '  Milestone 2 (exits): passed',
    '  Milestone 3 (items): failed',
    '    After "inventory", it printed "You carry: coin, rake" where it should have printed "You carry: rake, coin".',
    '    The rule: "inventory" prints "You carry: a, b", in the order in which the items were taken.',
    '    With this world.txt:',
    '        room;Potting Shed;Rakes, pots and twine: everything has its hook.',
    '        item;Potting Shed;coin',
    '        item;Potting Shed;rake',
    '    Type these 3 commands:',
    '        > take rake',
    '        > take coin',
    '        > inventory',
    '    Expected:',
    '    ! | You carry: rake, coin',
    '      | > ',
    '    Got:',
    '    ! | You carry: coin, rake',
    '      | > ',
    '    These rules also applied, and the mistake may lie in one of them:',
    '      - "take I" moves I from the room to the end of the inventory, and prints "You take the I."',
    '',
    'class/bo (game.js): passes milestones 1 to 3',
    '1 of 2 programs passes milestones 1 to 3.',
    '',
  ]);
  expect(stderr).toMatch(
    /^Checking 2 programs\..*your rights, and this is no sandbox.*\n\[1\/2\] .*\n\[2\/2\] /,
  );
  expect(status).toBe(1);
  expect(roomwright(['grade', slip, '--milestone', '2']).status).toBe(0);
});

test('--json has one object a program, also for one that hangs and one that is missing', ({ home }) => {
  const programs = [
    home.write('a.py', 'import time; time.sleep(600)'),
    home.path('gone.py'),
    home.write('b.py', RIGHT_PYTHON),
  ];
  const { status, stdout } = roomwright(['grade', ...programs, '--json', '--timeout', '3']);
  const [hung, gone, right] = objectsIn(stdout);
  expect([hung, gone, right].map(({ program }) => program)).toEqual(programs);
  expect(hung.milestones[0].failure.fault).toBe('hang');
  expect(gone).toMatchObject({ passed: false, error: 'There is no such file or folder.' });
  expect(right).toEqual({
    ...{ program: programs[2], main: null, passed: true, error: null, hint: null },
    milestones: ['rooms', 'exits', 'items', 'locks', 'goal'].map((name, at) => ({
      ...{ milestone: at + 1, name, passed: true, run: true },
      ...{ failure: null, sameAs: null, untried: [] },
    })),
  });
  expect(status).toBe(2);
});

test('what a program prints stays text in the terminal, the spreadsheet and the page', async ({ home }) => {
  const printed = '=1+1;@SUM(A1)\\x1b[2J</pre><img src=x onerror=alert(1)>';
  const programs = [
    home.write('=a.py', `print("${printed}")\nraise SystemExit("-2+3\\n=4")`),
    home.write('b.py', RIGHT_PYTHON),
  ];
  const { stdout, stderr } = roomwright([
    'grade',
    ...programs,
    '--milestone',
    '1',
    '--csv',
    home.path('out.csv'),
    '--html',
    home.path('out.html'),
  ]);
  expect(stdout + stderr).not.toContain('\x1b');

  const [first, second] = Papa.parse<Record<string, string>>(home.read('out.csv'), { header: true }).data;
  expect(first).toMatchObject({ Passed: 'no', 'Milestone 1: rooms': 'failed', 'Error output': "'-2+3 ⏎ =4" });
  expect(first.Got).toBe("'=1+1;'@SUM(A1)\ufffd[2J</pre><img src=x onerror=alert(1)>");
  expect(second).toMatchObject({ Program: programs[1], Passed: 'yes', Problem: '' });

  const { page } = await home.open(HOUSE);
  const found = await page.evaluate((html) => {
    const body = new DOMParser().parseFromString(html.replace(/<style>[^]*?<\/style>/, ''), 'text/html').body;
    const texts = (selector: string) => [...body.querySelectorAll(selector)].map((each) => each.textContent);
    return { cells: texts('td:nth-child(2)'), marked: texts('mark').at(-1), active: texts('img, script') };
  }, home.read('out.html'));
  expect(found).toEqual({
    cells: ['failed', 'passed'],
    marked: `${printed.replace('\\x1b', '\ufffd')}\n`,
    active: [],
  });
});

test('--world plays the given world, says what it could not try, and fails in that world too', ({ home }) => {
  const world = home.write('café.txt', `${HOUSE.replaceAll('Kitchen', 'Café')}option;score\n`);
  const right = roomwright([
    'grade',
    home.write('a.py', planted(', encoding="utf-8"', '')),
    '--world',
    world,
  ]);
  expect(right.stdout).toMatch(
    /passes what was tried in this world, which is nothing of milestone 4 \(locks\)\n[^]*\(locks\): not tried[^]*\(goal\): passed, but .*winning by taking/,
  );
  expect(right.stderr).toContain('note: Left out options: score.');
  expect(right.status).toBe(0);

  const [{ milestones }] = objectsIn(
    roomwright(['grade', home.write('b.py', planted('str(moves)', 'moves')), '--world', world, '--json'])
      .stdout,
  );
  expect(milestones[4].failure).toMatchObject({
    commands: ['take key'],
    inGivenWorld: { commands: ['go east', 'take key', 'go west', 'go north'] },
  });
});

test("Roomwright's own front end passes, by --command", () => {
  const command = `"${process.execPath}" "${BIN}" play world.txt`;
  expect(roomwright(['grade', 'ours', '--command', command]).stdout).toBe('ours: passes milestones 1 to 5\n');
});

test('wrong usage is status 2, before anything is run or written', ({ home }) => {
  const source = `open(${JSON.stringify(home.path('ran'))}, "w")`;
  const [one, other] = [home.write('a.py', source), home.write('b.py', source)];
  const table = home.write('world.csv', 'room,Hall,Dark.\n');
  for (const [words, message] of [
    [[], 'missing required argument'],
    [[one, '--milestone', '6'], '5 (goal)'],
    [[one, '--timeout', 'soon'], 'a number of seconds'],
    [[one, '--command', 'make && ./game'], 'No shell reads it'],
    [['--csv', one, other], 'which is no .csv file'],
    [[one, '--html', home.path('no/out.html')], 'its folder does not exist'],
    [[one, '--world', table, '--csv', table], 'would overwrite world.csv'],
    [[one, '--world', home.write('bad.txt', `${HOUSE}exit;Hall;up;Loft\n`)], 'bad.txt:13: error'],
  ] as const) {
    const { status, stderr } = roomwright(['grade', ...words]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  expect([existsSync(home.path('ran')), home.read('a.py')]).toEqual([false, source]);
});

test('the status and the table are right when the reader leaves early', async ({ home }) => {
  const programs = [home.write('a.py', RIGHT_PYTHON), home.write('b.py', '')];
  const grader = spawn(process.execPath, [
    BIN,
    'grade',
    ...programs,
    '--milestone',
    '1',
    '--csv',
    home.path('out.csv'),
  ]);
  for (const pipe of [grader.stdout, grader.stderr]) pipe.destroy();
  expect((await once(grader, 'exit'))[0]).toBe(1);
  expect(home.read('out.csv')).toContain('b.py,no');
});

test('Ctrl+C ends the program that is running, and removes its folder', async ({ home }) => {
  test.skip(...without('posix'));
  const program = home.write(
    'a.py',
    `import os, time\nopen("${home.path('ran')}", "w").write(f"{os.getpid()} {os.getcwd()}")\ntime.sleep(600)`,
  );
  const grader = spawn(process.execPath, [BIN, 'grade', program]);
  await expect.poll(() => (existsSync(home.path('ran')) ? home.read('ran') : '')).toContain(' ');
  grader.kill('SIGINT');
  expect((await once(grader, 'exit'))[0]).toBe(130);
  const [pid, folder] = home.read('ran').split(' ');
  await expect.poll(() => isRunning(Number(pid))).toBe(false);
  expect(existsSync(folder)).toBe(false);
});
