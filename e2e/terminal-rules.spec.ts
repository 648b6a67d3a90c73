// Worlds with rules through the built `roomwright` command.
import { appendFileSync } from 'node:fs';
import { roomwright } from './driver/command';
import { expect, test } from './driver/fixture';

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
  expect(JSON.parse(checked.stdout).verdict).toMatch(/^(undecided|winnable)$/);
});

test('a game that is over in its opening reads no command', ({ home }) => {
  const file = home.write('world.txt', 'room;Pit;Deep.\nonenter;Pit;lose You fall.\n');
  const stdout = '== Pit ==\nDeep.\nYou fall.\nGame over.\n';
  expect(roomwright(['play', file], 'look\n')).toMatchObject({ status: 0, stdout });
  expect(roomwright(['test', file, home.write('a.transcript', stdout)]).status).toBe(0);
  expect(roomwright(['test', file, home.write('b.transcript', `${stdout}> look\n`)]).status).toBe(1);
});
