// The built `roomwright` command, on Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE, test } from './driver/fixture';

const references = join(PROJECT, '../shared/transcripts');

test('the reference runs match to the byte', () => {
  test.skip(!existsSync(references), 'The reference runs are not part of the project.');
  const names = readdirSync(references).filter((name) => existsSync(join(references, name, 'world.txt')));
  expect(names.length).toBeGreaterThanOrEqual(5);
  for (const name of names) {
    const expected = readFileSync(join(references, name, 'expected.transcript'), 'utf8');
    const input = [...expected.matchAll(/^> (.*\n)/gm)].map(([, line]) => line).join('');
    expect(roomwright(['play', join(references, name, 'world.txt')], input), name).toMatchObject({
      status: 0,
      stdout: expected,
    });
  }
});

test('play echoes piped commands, warns on standard error, and ends with its input', ({ home }) => {
  const file = home.write('world.txt', HOUSE.replace('item;', 'Item;'));
  expect(roomwright(['play', file], 'go west\r\n\ninventory')).toEqual({
    status: 0,
    stdout:
      "== Hall ==\nA draughty hall.\nExits: north, east\n> go west\nYou can't go west from here.\n> \nI don't understand that.\n> inventory\nYou carry nothing.\n",
    stderr: expect.stringContaining(`${file}:8: warning: `),
  });
});

test('a world with errors is not played', ({ home }) => {
  const file = home.write('world.txt', `${HOUSE}exit;Hall;up;Stdy\n`);
  expect(roomwright(['play', file])).toEqual({
    status: 1,
    stdout: '',
    stderr: `${file}:13: error: There is no room called "Stdy". Did you mean "Study"?\n`,
  });
});

test('wrong usage and unreadable files give status 2 and no stack trace', ({ home }) => {
  const file = home.write('world.txt', HOUSE);
  const cases: [string[], string][] = [
    [['play'], 'missing required argument'],
    [['play', file, '--seed', 'x'], 'whole number'],
    [['play', home.path('none.txt')], 'no such file'],
    [['play', home.path()], 'folder'],
    [['play', home.write('old.txt', Buffer.from('room;Café;', 'latin1'))], 'save it as UTF-8'],
    [[home.path('none.txt')], 'no such file'],
  ];
  for (const [words, cause] of cases) {
    const { status, stderr } = roomwright(words);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('check reports on many files, and exits with the worst status', ({ home }) => {
  const good = home.write('good.txt', HOUSE);
  const pit = home.write(
    'pit.txt',
    `${HOUSE}exit;Hall;down;Pit\n`.replace('exit;', 'room;Pit;\nroom;Attic;\nexit;Attic;down;Hall\nexit;'),
  );
  const stuck = home.write('stuck.txt', HOUSE.replace('item;Kitchen;key\n', ''));
  expect(roomwright(['check', good, pit])).toEqual({
    status: 0,
    stderr: '',
    stdout: `${good}: Winnable in 3 moves.
  Shortest walkthrough: go east, take key, go west, go north
  Unreachable rooms: none
  Trap: none for a player who drops nothing
  Perfect game: 3 moves
${pit}: Winnable in 3 moves.
  Shortest walkthrough: go east, take key, go west, go north
  Unreachable rooms: Attic
  Trap: go down
    After "go down" from Hall the game can no longer be won: Pit has no way out.
  Perfect game: none
`,
  });
  expect(roomwright(['check', stuck, good])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no key exists'),
  });
  expect(roomwright(['check', home.write('free.txt', 'room;Hall;\n')]).status).toBe(0);
  expect(roomwright(['check', home.path('none.txt'), stuck]).status).toBe(2);
});

test('check and test expand wildcards that no shell has', ({ home }) => {
  const worlds = ['ann', 'bo'].map((name) => home.write(`class/${name}/world.txt`, HOUSE));
  const { status, stdout } = roomwright(['check', '--json', home.path('class/*/world.txt')]);
  const files = stdout
    .trimEnd()
    .split('\n')
    .map((line) => normalize(JSON.parse(line).file));
  expect({ status, files }).toEqual({ status: 0, files: worlds });
  expect(roomwright(['check', home.path('class/*/none.txt')])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('no such file'),
  });

  const [world = ''] = worlds;
  for (const name of ['a', 'b'])
    home.write(`${name}.transcript`, roomwright(['play', world], 'look\n').stdout);
  expect(roomwright(['test', world, home.path('?.transcript')]).stdout.match(/passes/g)).toHaveLength(2);
});

test('check --json prints one object a file, also for those that cannot be used', ({ home }) => {
  const files = [
    home.write('good.txt', `${HOUSE}exit;Hall;east;Kitchen\n`),
    home.write('empty.txt', ''),
    home.path('none\u009b.txt'),
  ];
  const { status, stdout } = roomwright(['check', '--json', '--seed', '3', ...files]);
  const unknown = {
    verdict: 'undecided',
    walkthrough: null,
    moves: null,
    shortest: false,
    unreachable: 'undecided',
    trap: 'undecided',
    perfect: 'undecided',
    endings: [],
    unused: 'undecided',
  };
  const problem = (severity: string, code: string, line: number) => [
    { severity, code, line, message: expect.any(String) },
  ];
  expect(status).toBe(2);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      ...{ file: files[0], problems: problem('warning', 'repeated-exit', 13), verdict: 'winnable' },
      ...{ walkthrough: ['go east', 'take key', 'go west', 'go north'], moves: 3, shortest: true },
      ...{ unreachable: [], trap: null, perfect: expect.arrayContaining(['take key']) },
      endings: [
        {
          line: HOUSE.split('\n').findIndex((line) => line.startsWith('goal;')) + 1,
          ending: 'won',
          commands: ['go east', 'take key', 'go west', 'go north'],
        },
      ],
      unused: [],
    },
    { file: files[1], problems: problem('error', 'no-room', 1), ...unknown },
    { file: files[2], problems: problem('error', 'unreadable', 1), ...unknown },
  ]);
});

test("test passes play's own output, and shows a diff once the world has changed", ({ home }) => {
  const world = home.write('world.txt', HOUSE);
  const kept = home.write('east.transcript', roomwright(['play', world], 'go east\n').stdout);
  expect(roomwright(['test', world, kept])).toMatchObject({
    status: 0,
    stdout: `${kept}: passes (1 command)\n`,
  });
  expect(roomwright(['test', world, home.path('none.transcript'), kept]).status).toBe(2);
  home.write('world.txt', HOUSE.replace('burning', 'baking'));
  expect(roomwright(['test', world, kept])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('-Something is burning.\n+Something is baking.\n'),
  });
});

const sample = (name: string) => join(PROJECT, 'worlds', name, 'world.txt');

test('check --course passes the course sample, and names each shortfall of another world', ({ home }) => {
  expect(roomwright(['check', '--course', sample('night-museum')])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Course rules: met'),
  });
  const { status, stdout } = roomwright(['check', '--course', '--json', home.write('world.txt', HOUSE)]);
  expect(status).toBe(1);
  const { problems } = JSON.parse(stdout) as { problems: { code: string; message: string }[] };
  expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(['course']));
  expect(problems.map(({ message }) => message).join('\n')).toMatch(
    /10 rooms.*option;score.*"Hall" has 2 .*"Study" has 1 .*"Kitchen" has 2 /s,
  );
});

test('new writes a grid that plays, and never replaces a file', ({ home }) => {
  const file = home.path('world.txt');
  expect(roomwright(['new', file, '--grid', '2x3']).status).toBe(0);
  expect(roomwright(['play', file], 'go south\ngo east\n').stdout).toContain('== Room 2-2 ==');
  expect(roomwright(['new', file]).status).toBe(2);
  expect(home.read()).toContain('at;Room 2-3;3;2\n');
  expect(roomwright(['new', home.path('big.txt'), '--grid', '1000x1000']).status).toBe(2);
});

test('a seed gives one game, and without one each game differs', () => {
  const hunt = (...seed: string[]) =>
    roomwright(['play', sample('treasure-hunter'), ...seed], '1\n1\nc\n').stdout;
  expect(hunt('--seed', '5')).toBe(hunt('--seed', '5'));
  expect(new Set(Array.from({ length: 6 }, () => hunt())).size).toBeGreaterThan(1);
});

test('without a display, or without Electron, the editor says so and names the way to a browser', ({
  home,
}) => {
  const start = (env: NodeJS.ProcessEnv) =>
    spawnSync(process.execPath, [join(PROJECT, 'out/main/bin.js')], {
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
  const saying = (cause: string) => ({
    status: 2,
    stderr: expect.stringMatching(`^roomwright: .*${cause}.*\nThe same editor .*npm run web\n$`),
  });
  expect(start({ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: home.path() })).toMatchObject(
    saying('there is no'),
  );
  if (process.platform === 'linux')
    expect(start({ DISPLAY: '', WAYLAND_DISPLAY: '' })).toMatchObject(saying('needs a display'));
});
