// Runs the exported program with the real `python3`, and compares it with the engine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { possibleCommands } from '../../play/offers';
import { replay, transcriptOf, type PlayedTurn } from '../../play/playthrough';
import { bestReply } from '../../play/questions';
import { exported } from '../../testing/conversions';
import { dice } from '../../testing/puzzles';
import { REPLIES, richWorld } from '../../testing/rich-worlds';
import { worldOf } from '../../testing/worlds';
import { MESSAGE_KEYS } from '../../model/messages';

const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

const STRAYS = [
  ...[
    '',
    'go',
    'GO north',
    'go  west ',
    'take gem',
    'drop key',
    'n',
    'S',
    'sing   SONG',
    'talk to old',
    'ask to',
    'talk TO zoe\u0308',
  ],
  ...[
    'take cle\u0301',
    'talk ghost',
    'examine 7',
    'look around',
    'help',
    'score',
    'lives',
    'map',
    'go \x1b[2J',
    'go\u00a0up',
    'take\x1fkey',
  ],
];

function python(text: string, input: string, seed = 0, name = 'game') {
  const { text: program, beside } = exported(text, 'python');
  const home = mkdtempSync(join(folder, 'run-'));
  writeFileSync(join(home, `${name}.py`), program);
  writeFileSync(join(home, `${name}.json`), beside?.text ?? '');
  const { stdout, stderr, status } = spawnSync('python3', [join(home, `${name}.py`), `--seed=${seed}`], {
    input,
    encoding: 'utf8',
    env: { ...process.env, PYTHONIOENCODING: 'ascii' },
  });
  return { stdout: stdout.replaceAll('\r\n', '\n'), stderr, status };
}

test('random games in random worlds give the same transcripts, and show every message that it covers', () => {
  // Random games seldom win in one move, so this one does.
  const quick = 'room;A;\nroom;B;\nexit;A;in;B\nitem;A;gem\ngoal;B;gem;Done.';
  const win = replay(worldOf(quick), ['take gem', 'go in']);
  const printed = python(quick, 'take gem\ngo in').stdout;
  expect(printed).toMatch(/\nDone\.\nYou won in 1 move\.\n$/);
  expect(printed).toBe(transcriptOf(worldOf(quick), win));

  const shown = new Set(win.flatMap(({ output }) => output.map(({ key }) => key)));
  for (let seed = 0; seed < Number(process.env.FC_RUNS ?? 70); seed++) {
    const [text, roll] = [richWorld(seed), dice(seed)];
    const [world, setup] = [worldOf(text), { seed: seed % 2 ? seed : -(2 ** 40) - seed }];
    const pick = (pool: readonly string[]) => pool[roll(pool.length)] ?? '';
    const commands: string[] = [];
    let turns = replay(world, commands, setup);
    while (commands.length < 150) {
      const { game } = turns.at(-1) as PlayedTurn;
      if (game.asking) commands.push(roll(4) === 0 ? (bestReply(world, game.asking) ?? '') : pick(REPLIES));
      else
        commands.push(
          roll(300) === 0
            ? pick(['q', 'quit'])
            : pick(roll(3) === 0 ? STRAYS : possibleCommands(world, game)),
        );
      turns = replay(world, commands, setup, turns);
    }
    for (const { output } of turns) for (const { key } of output) shown.add(key);
    expect(python(text, `${commands.join(seed % 3 ? '\n' : '\r\n')}\n`, setup.seed), `seed ${seed}`).toEqual({
      stdout: transcriptOf(world, turns),
      stderr: '',
      status: 0,
    });
  }
  const leftOut = /^(prompt|clue|dig|ask-|out-of-range|empty-cell|map-exit)/;
  expect(MESSAGE_KEYS.filter((key) => !shown.has(key) && !leftOut.test(key))).toEqual([]);
});

test('it plays under the name of a module that it imports', () => {
  expect(python('room;Hall;', 'quit', 0, 'random')).toEqual({
    stdout: '== Hall ==\n\n> quit\nGoodbye!\n',
    stderr: '',
    status: 0,
  });
});

test('what it does not cover is listed', () => {
  const { notes } = exported(
    'room;A;\nat;A;1;1\nbury;gold\noption;map\noption;score\noption;aliases-only',
    'python',
  );
  expect(notes.slice(0, 2)).toEqual([
    'Left out options: map, aliases-only.',
    'Left out 1 buried item ("bury").',
  ]);
});
