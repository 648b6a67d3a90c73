// Runs the exported program with a real Python, and compares it with the engine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { EFFECT_FORMS, TEST_FORMS } from '../../model/clauses';
import { MESSAGE_KEYS } from '../../model/messages';
import { RULE_KINDS } from '../../model/records';
import type { Game } from '../../play/game';
import { possibleCommands } from '../../play/offers';
import { replay, transcriptOf, type PlayedTurn } from '../../play/playthrough';
import { bestReply } from '../../play/questions';
import { exported } from '../../testing/conversions';
import { pythonPath, without } from '../../testing/machine';
import { dice } from '../../testing/puzzles';
import { REPLIES, richWorld, sampleWorlds } from '../../testing/rich-worlds';
import { ruleWorld } from '../../testing/rule-worlds';
import { randomPlayer } from '../../testing/typed-inputs';
import { worldOf } from '../../testing/worlds';
import type { World } from '../../world/world';

const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(({ skip }) => skip(...without('python')));

/** The lines that `richWorld` never has. */
const PLACED = [
  ...['option;map', 'option;map', 'option;field', 'option;choose-start', 'bury;gem', 'bury;clé\nbury;gem'],
  'option;aliases-only\nalias;c;clue\nalias;x;dig\nalias;m;map\nalias;e;go east\nalias;t;take key',
];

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

function python(text: string, input: string, seed = 0, name = 'game', json?: string) {
  const { text: program, beside } = exported(text, 'python');
  const home = mkdtempSync(join(folder, 'run-'));
  writeFileSync(join(home, `${name}.py`), program);
  writeFileSync(join(home, `${name}.json`), json ?? beside?.text ?? '');
  const { stdout, stderr, status } = spawnSync(pythonPath(), [join(home, `${name}.py`), `--seed=${seed}`], {
    input,
    encoding: 'utf8',
    env: { ...process.env, PYTHONIOENCODING: 'ascii' },
  });
  return { stdout: stdout.replaceAll('\r\n', '\n'), stderr, status };
}

/** Plays some commands in both, expects one transcript, and gives it. */
function expectSameGame(text: string, commands: readonly string[], seed = 0): string {
  const stdout = transcriptOf(worldOf(text), replay(worldOf(text), commands, { seed }));
  expect(python(text, `${commands.join('\n')}\n`, seed)).toEqual({ stdout, stderr: '', status: 0 });
  return stdout;
}

function randomCommands(world: World, seed: number, roll: (limit: number) => number): string[] {
  const pick = (pool: readonly string[]) => pool[roll(pool.length)] ?? '';
  const commands: string[] = [];
  let turns = replay(world, commands, { seed });
  while (commands.length < 150) {
    const { game } = turns.at(-1) as PlayedTurn;
    const replies = game.asking?.for === 'answer' ? REPLIES : ['-1', '0', '+1', '3', '1.0', '99', ''];
    if (game.asking) commands.push(roll(4) === 0 ? (bestReply(world, game.asking) ?? '') : pick(replies));
    else if (roll(300) === 0) commands.push(pick(['q', 'quit']));
    else commands.push(pick(roll(3) === 0 ? STRAYS : possibleCommands(world, game)));
    turns = replay(world, commands, { seed }, turns);
  }
  return commands;
}

/** The turns of a game of so many lines, as a player might type them. */
function randomGame(world: World, seed: number, lines: number): PlayedTurn[] {
  return replay(world, Array<(game: Game) => string>(lines).fill(randomPlayer(world, dice(seed))), { seed });
}

const inputsOf = (turns: readonly PlayedTurn[]) => turns.flatMap(({ input }) => input ?? []);

/** The messages that only rules and the friendly parser bring. */
const NEWER_KEYS = MESSAGE_KEYS.slice(MESSAGE_KEYS.indexOf('dark'));

test('random games with rules and the friendly parser give the same transcripts, and use all of both', () => {
  const used = new Set<string | undefined>();
  for (let seed = 0; seed < Number(process.env.FC_RUNS ?? 60); seed++) {
    const text = ruleWorld(seed, seed % 3 > 0);
    const world = worldOf(text);
    const turns = randomGame(world, seed, 200);
    expect(python(text, `${inputsOf(turns).join('\n')}\n`, seed), `seed ${seed}`).toEqual({
      stdout: transcriptOf(world, turns),
      stderr: '',
      status: 0,
    });
    for (const { output, trace = [], game } of turns) {
      for (const { key } of output) used.add(`message ${key}`);
      for (const { line, failed } of trace) {
        const rule = world.settings.rules.find(({ id }) => id === line);
        if (failed) used.add(rule ? `fails ${failed.test}` : 'gate');
        if (failed ?? !rule) continue;
        used.add(rule.kind).add(game.ending && `ending ${game.ending}`);
        for (const { test: word } of rule.conditions) used.add(`holds ${word}`);
        for (const effect of rule.effects) used.add(`effect ${effect.do}`);
      }
    }
  }
  const all = [
    ...[...RULE_KINDS, 'gate', 'ending won', 'ending lost'],
    ...NEWER_KEYS.map((key) => `message ${key}`),
    ...Object.keys(EFFECT_FORMS).map((word) => `effect ${word}`),
    ...Object.keys(TEST_FORMS).flatMap((word) => [`holds ${word}`, `fails ${word}`]),
  ];
  expect(all.filter((each) => !used.has(each))).toEqual([]);
});

test('random games in random worlds give the same transcripts, and show every older message', () => {
  // Random games seldom win in one move, so this one does.
  const quick = 'room;A;\nroom;B;\nexit;A;in;B\nitem;A;gem\ngoal;B;gem;Done.';
  const win = replay(worldOf(quick), ['take gem', 'go in']);
  const printed = python(quick, 'take gem\ngo in').stdout;
  expect(printed).toMatch(/\nDone\.\nYou won in 1 move\.\n$/);
  expect(printed).toBe(transcriptOf(worldOf(quick), win));

  const shown = new Set(win.flatMap(({ output }) => output.map(({ key }) => key)));
  for (let seed = 0; seed < Number(process.env.FC_RUNS ?? 70); seed++) {
    const roll = dice(seed);
    const text = richWorld(seed) + PLACED.filter(() => roll(3) === 0).join('\n');
    const [world, setup] = [worldOf(text), { seed: seed % 2 ? seed : -(2 ** 40) - seed }];
    const commands = randomCommands(world, setup.seed, roll);
    const turns = replay(world, commands, setup);
    for (const { output } of turns) for (const { key } of output) shown.add(key);
    expect(python(text, `${commands.join(seed % 3 ? '\n' : '\r\n')}\n`, setup.seed), `seed ${seed}`).toEqual({
      stdout: transcriptOf(world, turns),
      stderr: '',
      status: 0,
    });
  }
  // These two are parts of other lines.
  const leftOut = /^(prompt|map-exit)$/;
  expect(MESSAGE_KEYS.filter((key) => !shown.has(key) && !leftOut.test(key))).toEqual(NEWER_KEYS);
});

test('it plays under the name of a module that it imports', () => {
  expect(python('room;Hall;', 'quit', 0, 'random')).toEqual({
    stdout: '== Hall ==\n\n> quit\nGoodbye!\n',
    stderr: '',
    status: 0,
  });
});

test('it plays the samples with every command of their help, and on a long walk', () => {
  for (const { path, text } of sampleWorlds()) {
    const world = worldOf(text);
    const helped = world.settings.options.has('field')
      ? ['0', '3', '99', '80', 'C', 'u', 'U', 'U', 'R', 'L', 'D', 'h', 'dig', 'clue', 'Q']
      : ['map', 'help', 'score', 'lives', 'look', 'inventory', 'quit'];
    expect(expectSameGame(text, helped, 5), path).toContain(`> ${helped.at(-1)}\n`);
    expectSameGame(text, randomCommands(world, 7, dice(7)), 7);
  }
});

test('it plays the samples with rules to the ends of their transcripts, and as a player might', () => {
  const samples = sampleWorlds().filter(({ text }) => worldOf(text).settings.rules.length > 0);
  expect(samples.length).toBeGreaterThan(2);
  for (const { path, text } of samples) {
    const names = readdirSync(dirname(path)).filter((name) => name.endsWith('.transcript'));
    const played = names.map((name) =>
      expectSameGame(text, readFileSync(join(dirname(path), name), 'utf8').match(/(?<=^> ).*/gm) ?? []),
    );
    expect(played.join(''), path).toContain('\nYou won');
    expectSameGame(text, inputsOf(randomGame(worldOf(text), 1, 300)), 1);
  }
});

test('a game that its opening ends asks for nothing', () => {
  const printed = expectSameGame('room;Pit;\nonenter;Pit;points 2;lose You fall.', ['look']);
  expect(printed).toBe('== Pit ==\n\nYou fall.\nGame over.\nScore: 2 of 2.\n');
});

test('it plays the JSON of the release before rules', () => {
  const stored = (name: string) =>
    readFileSync(join(import.meta.dirname, '../../../e2e/released/2c806a9', name), 'utf8');
  const [, seed, transcript = ''] = /^# seed (\d+)\n(.*)/s.exec(stored('win.transcript')) ?? [];
  const input = (transcript.match(/(?<=^> ).*\n/gm) ?? []).join('');
  expect(python('room;Other;', input, Number(seed), 'game', stored('export.json'))).toEqual({
    stdout: transcript,
    stderr: '',
    status: 0,
  });
});

test.each([
  ['"say Hi."', '"sya Hi."', 'The world has a clause that cannot be read: "sya Hi.".'],
  ['"say Hi."', '"go Attic"', 'The world has no room called "Attic".'],
  ['"room": "== {room} ==",', '', 'The world has no text for "room". Add one to its "messages".'],
])('it says what is wrong when %s in the JSON is changed to %s', (old, edited, error) => {
  const text = 'room;Hall;\non;;wave;say Hi.';
  const json = exported(text, 'python').beside?.text.replace(old, edited);
  const { stderr, status } = python(text, 'wave', 0, 'game', json);
  expect([stderr.trim(), status]).toEqual([error, 1]);
});

test('its map lines up names in any script as the engine does', () => {
  const names = [
    '钥匙之间的房间很大',
    'Cafe\u0301',
    'किला',
    '한글',
    'ｶﾞ',
    'שַׁעַר',
    '❤️ 👍🏽 🇫🇷',
    '👩‍👩‍👧 1️⃣ 😀',
    'x'.repeat(40),
  ];
  const text = names
    .map(
      (name, index) => `room;${name};\nat;${name};${index};0\nexit;${name};on;${names[index + 1] ?? name}\n`,
    )
    .join('');
  expectSameGame(
    `${text}option;map`,
    names.flatMap(() => ['map', 'go on']),
  );
});

test('curly quotation marks count as plain ones', () => {
  const riddles = ["a;text;it's me", 'b;json;{"a": 1}', 'c;json;["it’s"]', "d;python;['a']"];
  const text = `room;A;\nnpc;A;O'Brien;Hi.\naction;A;ring tom's bell;Dong.\n${riddles.map((each) => `item;A;${each[0]}\nriddle;A;${each};?\n`).join('')}`;
  const typed = ['take a', 'it’s me', 'take b', '{“a”: 1}', 'take c', `["it's"]`, 'take d', '[‘a’]'];
  const printed = expectSameGame(text, [...typed, 'talk o’brien', 'ring tom’s bell', 'inventory']);
  expect(printed).toMatch(/Hi\.\n.*\nDong\.\n.*\nYou carry: a, b, d\n$/);
});
