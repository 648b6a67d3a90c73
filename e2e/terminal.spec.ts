// The built `roomwright` command, on Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './driver/app';
import { expect, HOUSE, test } from './driver/fixture';

function roomwright(words: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(PROJECT, 'out/main/bin.js'), ...words],
    {
      input,
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    },
  );
  return { status, stdout, stderr };
}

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
    [['play', home.write('old.txt', Buffer.from([0xff, 0xfe, 0x72, 0]))], 'save it as UTF-8'],
    [[home.path('none.txt')], 'no such file'],
  ];
  for (const [words, cause] of cases) {
    const { status, stderr } = roomwright(words);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
