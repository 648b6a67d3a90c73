// Runs the starter with a real Python, and compares it with the engine.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { MESSAGES } from '../../model/messages';
import type { Game } from '../../play/game';
import { possibleCommands } from '../../play/offers';
import { replay, type PlayedTurn } from '../../play/playthrough';
import { promptOf } from '../../play/say';
import { exported, imported, linesOf, meaningOf } from '../../testing/conversions';
import { pythonPath, without } from '../../testing/machine';
import { dice } from '../../testing/puzzles';
import { richWorld, richWorldWithRules, sampleWorlds } from '../../testing/rich-worlds';
import { worldOf } from '../../testing/worlds';
import { STARTER_PROGRAM } from './write';

const REFERENCES = join(import.meta.dirname, '../../../../shared/transcripts');
const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

const HUT = `room;Hut;Low and smoky.
room;Yard;Muddy.
exit;Hut;out;Yard
exit;Yard;in;Hut
item;Hut;key
item;Hut;egg
lock;Hut;out;key
goal;Yard;egg;Breakfast!
`;
const SCORED = `${HUT}option;score\n`;
/** Between them, these games of `HUT` print every message. */
const TOURS = [
  ['inventory', 'go up', 'go out', 'take hat', 'drop hat', 'take key', 'inventory', 'sing', 'score', 'quit'],
  ['take egg', 'drop egg', 'take key', 'go out', 'go in', 'take egg', 'go out'],
  ['take egg', 'take key', 'go out'],
];
// prettier-ignore
const STRAYS = [
  '', ' ', 'go', 'GO north', ' go  west ', 'go\u00a0up', 'go north now', 'take gem', 'drop key', 'take {item}',
  'look around', 'inventory x', 'quit now', 'score', 'score x', 'help', 'examine key',
];

const jsonOf = (text: string) => exported(text, 'starter').beside?.text ?? '';
const notesOf = (text: string) => exported(text, 'starter').notes;
const only = (kinds: string, text: string) =>
  `${text.match(new RegExp(`^(${kinds});.*`, 'gm'))?.join('\n') ?? ''}\n`;

/** What the starter prints, when it is run from another folder in a locale that knows only ASCII. */
function python(json: string, commands: readonly string[], program = STARTER_PROGRAM): string {
  const home = mkdtempSync(join(folder, 'run-'));
  writeFileSync(join(home, 'game.py'), program);
  writeFileSync(join(home, 'game.json'), json);
  const { stdout, stderr, status } = spawnSync(pythonPath(), [join(home, 'game.py')], {
    cwd: folder,
    input: commands.map((command) => `${command}\n`).join(''),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', PYTHONUTF8: '0', PYTHONCOERCECLOCALE: '0' },
  });
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout.replaceAll('\r\n', '\n');
}

/** Expects the engine's game from the starter, whose `input` prompts before it reads and does not echo. */
function expectSameGame(
  text: string,
  commands: Parameters<typeof replay>[1],
  json = jsonOf(text),
): PlayedTurn[] {
  const world = worldOf(text);
  const turns = replay(world, commands);
  const printed = turns.map(
    ({ output, game }) =>
      output.map((line) => `${line.text}\n`).join('') + (game.ending ? '' : promptOf(world)),
  );
  const typed = turns.flatMap(({ input }) => input ?? []);
  expect(python(json, typed), text).toBe(printed.join(''));
  return turns;
}

function randomCommands(text: string, seed: number): ((game: Game) => string)[] {
  const [world, roll] = [worldOf(text), dice(seed)];
  const next = (game: Game) => {
    const offered = possibleCommands(world, game).filter((command) => command !== 'quit');
    const pool = roll(150) === 0 ? ['quit'] : roll(4) === 0 ? STRAYS : offered;
    return pool[roll(pool.length)] ?? '';
  };
  return Array<typeof next>(120).fill(next);
}

describe('in Python', () => {
  beforeEach(({ skip }) => skip(...without('python')));

  test('it prints the reference runs', ({ skip }) => {
    skip(!existsSync(REFERENCES), 'The reference runs are not part of the project.');
    const names = readdirSync(REFERENCES);
    expect(names.length).toBeGreaterThanOrEqual(5);
    for (const name of names) {
      const read = (file: string) => readFileSync(join(REFERENCES, name, file), 'utf8');
      const expected = read('expected.transcript');
      const printed = python(jsonOf(read('world.txt')), expected.match(/(?<=^> ).*/gm) ?? []);
      expect(printed.replace(/> $/, ''), name).toBe(expected.replace(/^> .*\n/gm, '> '));
    }
  });

  test.each(['', 'option;score'])('it plays random classic worlds with "%s" as the engine does', (option) => {
    const endings = new Set<string | undefined>();
    for (let seed = 0; seed < Number(process.env.FC_RUNS ?? 40); seed++) {
      const text = only('room|exit|item|lock|goal', richWorld(seed)) + option;
      endings.add(expectSameGame(text, randomCommands(text, seed)).at(-1)?.game.ending);
    }
    expect(endings).toEqual(new Set(['won', 'quit', undefined]));
  });

  test('of the samples and of worlds with rules, it plays what its JSON imports as', () => {
    const generated = Array.from({ length: 20 }, (_, seed) => richWorldWithRules(seed));
    for (const [seed, text] of [...sampleWorlds().map((sample) => sample.text), ...generated].entries()) {
      const rest = imported(jsonOf(text), 'json').text;
      expectSameGame(rest, randomCommands(rest, seed), jsonOf(text));
    }
  });

  test('it wins the classic sample, also from the full JSON', () => {
    const sample = join(import.meta.dirname, '../../../worlds/clock-tower');
    const text = readFileSync(join(sample, 'world.txt'), 'utf8');
    const commands = readFileSync(join(sample, 'win.transcript'), 'utf8').match(/(?<=^> ).*/gm) ?? [];
    for (const json of [jsonOf(text), exported(text, 'json').text])
      expect(expectSameGame(text, commands, json).at(-1)?.game.ending).toBe('won');
  });

  test('it starts in the first room, counts no move for an exit to the same room, and wins only after a command', () => {
    const text = 'room;__proto__;\nroom;12;\nexit;__proto__;9;__proto__\nexit;__proto__;1;12\ncarry;gem\n';
    expect(python(jsonOf(`${text}goal;12;gem;Done.`), ['go 9', 'go 1'])).toMatch(/You won in 1 move\.\n$/);
    for (const command of ['', 'quit']) expectSameGame(`${text}goal;__proto__;gem;\noption;score`, [command]);
  });

  test('it prints the title, the intro, further lines and reworded messages, and braces stay text', () => {
    const keys = Object.keys(JSON.parse(jsonOf(HUT)).messages);
    const all = '{title} {room} {exits} {items} {direction} {item} {moves} {score} {rooms}';
    const reworded = keys.map((key) => `message;${key};${key} ${all} {{item}} {} {0} {item.x} } {\n`);
    const text = `${SCORED}title;{title}\nintro;{\nintro;}\nmore;Hut;{room}\n${reworded.join('')}`;
    const renamed = (each: string) => each.replace(/\bkey\b/g, '{direction}').replace(/\bout\b/g, '{item}');
    for (const tour of TOURS) expectSameGame(renamed(text), tour.map(renamed));
  });

  test('an accent may be written or typed in either way', () => {
    const text = 'room;A;\nitem;A;cle\u0301\nitem;A;épée';
    expect(python(jsonOf(text), ['take clé', 'take e\u0301pe\u0301e', 'inventory'])).toContain(
      'You carry: clé, épée\n',
    );
    expect(notesOf(text)).toContain('Respelt names in the usual Unicode form, NFC: "clé".');
  });

  test('every text comes from the JSON, and every text there is printed', () => {
    const data = JSON.parse(jsonOf(`${SCORED}title;Eggs\nintro;Dawn.\nmore;Hut;Warm.`));
    let count = 0;
    const mark = () => `<${count++}>`;
    for (const key of Object.keys(data.messages)) data.messages[key] = mark();
    data.messages.title += '{title}';
    Object.assign(data, { title: mark(), intro: [mark()] });
    Object.assign(data.rooms.Hut, { description: mark(), more: [mark()] });
    Object.assign(data.rooms.Yard, { description: mark(), goal: { item: 'egg', message: mark() } });
    const printed = TOURS.map((tour) => python(JSON.stringify(data), tour)).join('');
    expect(printed.replace(/<\d+>|\s/g, '')).toBe('');
    expect(new Set(printed.match(/<\d+>/g)).size).toBe(count);
  });

  test('the score can be turned on in the JSON, as the note says', () => {
    expect(notesOf(HUT)).toEqual([expect.stringMatching(/option;score.*"score" to "options"/)]);
    const json = jsonOf(HUT).replace('"options": []', '"options": ["score"]');
    expectSameGame(SCORED, ['score', 'quit'], json);
  });

  test('a command can be added at the marked place', () => {
    const program = STARTER_PROGRAM.replace(
      /# ADD YOUR OWN COMMAND HERE.*/,
      'elif words == ["sing"]:\n        print(message("sing"))',
    );
    const json = jsonOf(HUT).replace('"messages": {', '$& "sing": "La la.",');
    expect(python(`\ufeff${json}`, ['sing'], program)).toMatch(/\n> La la\.\n> $/);
  });
});

test('the program is short and plain', () => {
  const lines = STARTER_PROGRAM.trimEnd().split('\n');
  expect(lines.length).toBeLessThan(100);
  expect(lines.filter((line) => line.length > 110)).toEqual([]);
  expect(STARTER_PROGRAM).not.toMatch(/\b(class|lambda|yield|global|import re)\b|[[({].* for .* in /);
});

test('the JSON imports as the same game, with only the messages that were reworded', () => {
  for (let seed = 0; seed < 40; seed++) {
    const text = only('room|more|exit|item|lock|goal|title|intro|option|message', richWorld(seed));
    const back = imported(jsonOf(text), 'json');
    expect([meaningOf(back.text), back.notes]).toEqual([meaningOf(text), []]);
  }
  expect(linesOf(imported(jsonOf(SCORED), 'json').text, 'message')).toEqual([]);
});

test('the JSON has only what the program reads', () => {
  const { rooms, messages, ...rest } = JSON.parse(jsonOf(`${SCORED}message;dig;Aha.`));
  expect(Object.keys(rest).join(' ')).toBe('format version start title intro options carried');
  expect(Object.keys(rooms.Hut).join(' ')).toBe('description more exits items locks goal');
  expect(MESSAGES).toMatchObject(messages);
});

test('the notes name what is not played, and say whether the rest can be won', () => {
  const partly = 'The starter plays only a part of this game. The full Python export plays all of it.';
  expect(notesOf(SCORED)).toEqual([]);
  expect(notesOf(`${SCORED}note;Hut;Mine.`)).toEqual(['Left out 1 note.']);
  expect(notesOf(`${SCORED}option;friendly\ngate;Hut;out;if has egg`)).toEqual([
    'Left out options: friendly.',
    'Left out 1 gate.',
    'Kept exits without their gates: out from "Hut".',
    partly,
    'What is left can be won.',
  ]);
  expect(notesOf(SCORED.replace('item;Hut;egg', 'bury;egg')).slice(-2)).toEqual([
    partly,
    expect.stringContaining('What is left cannot be won'),
  ]);
  expect(notesOf('room;Hut;\non;;sleep;win Zzz.').at(-1)).toContain('has no goal');
});
