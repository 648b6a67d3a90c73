import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse } from '../analysis/analyse';
import { gridWorld, worldOf } from '../testing/worlds';
import { replay, transcriptOf } from './playthrough';
import { lossesOf, rerun, transcriptFileText } from './transcript';

const LINES = [
  'room;Hall;> a prompt in prose',
  'room;Cave;',
  'exit;Hall;down;Cave',
  'item;Cave;gem',
  'goal;Cave;gem;Rich!',
];
const COMMANDS = ['', 'look', 'go down', 'take gem'];
const world = worldOf(...LINES);
const saved = transcriptOf(world, replay(world, COMMANDS));

test.each([
  ['as printed', saved],
  ['under a seed', `# seed 7\n${saved}`],
  ['with CRLF and a byte-order mark', `\ufeff# seed 7\n${saved}`.replaceAll('\n', '\r\n')],
  ['with its spaces trimmed', saved.replace(/ +$/gm, '').trimEnd()],
  ['with blank lines after it', `${saved}\n\n`],
])('a transcript passes %s', (_how, text) => {
  expect(rerun(world, text)).toMatchObject({ commands: COMMANDS, diff: [], wins: true });
});

test('a change is shown with its line, and the new text passes', () => {
  const changed = worldOf(...LINES, 'room;Cave;Damp.');
  const { diff, text } = rerun(changed, `# seed 7\n${saved}`);
  expect(diff).toEqual([
    '@@ line 11 @@',
    ' > go down',
    ' == Cave ==',
    '-',
    '+Damp.',
    ' You see: gem',
    ' > take gem',
  ]);
  expect(text).toMatch(/^# seed 7\n== Hall ==/);
  expect(rerun(changed, text).diff).toEqual([]);
});

test('commands after the end of the game, and an empty file, fail', () => {
  expect(rerun(world, `${saved}> look\n`).diff).toContain('-> look');
  expect(rerun(world, '').diff).toContain('+== Hall ==');
});

test('a game of chance is kept under its seed, which outranks any other', () => {
  const lucky = worldOf(gridWorld(9, 9), 'bury;gold');
  const kept = transcriptFileText(lucky, replay(lucky, ['clue'], { seed: -12 }));
  expect(kept).toMatch(/^# seed -12\n/);
  expect(rerun(lucky, kept, 5)).toMatchObject({ seed: -12, diff: [] });
  const bare = kept.slice(kept.indexOf('\n') + 1);
  expect(rerun(lucky, bare, -12).diff).toEqual([]);
  expect(rerun(lucky, bare).diff).not.toEqual([]);
  expect(transcriptFileText(world, replay(world, COMMANDS, { seed: 3 }))).toBe(saved);
});

test('the commands survive a change of prompt', () => {
  const [first, second] = ['What now?', '$'].map((prompt) => worldOf(...LINES, `message;prompt;${prompt}`));
  const reworded = rerun(first, saved);
  expect(reworded).toMatchObject({
    commands: COMMANDS,
    text: expect.stringContaining('\nWhat now? go down\n'),
  });
  expect(rerun(first, reworded.text).diff).toEqual([]);
  expect(rerun(second, reworded.text).commands).toEqual(COMMANDS);
});

test.each(['>', '> What now?', 'What now?', '>>', 'go', '$'])(
  'the commands survive the prompt %j and any other',
  (old) => {
    const prose = ['intro;> Please take care', 'help;Lost? Type look', 'action;Hall;sing;La.'];
    const worded = (prompt: string) => worldOf(...LINES, ...prose, `message;prompt;${prompt}`);
    for (const commands of [['xyzzy', 'sing', ...COMMANDS], ['sing'], []]) {
      const kept = transcriptOf(worded(old), replay(worded(old), commands));
      for (const prompt of ['>', '> Well?', 'What', '%'])
        expect(rerun(worded(prompt), kept).commands, `${prompt} ${kept}`).toEqual(commands);
    }
  },
);

test.each([
  ['room;Hall;> look', 'room;Hall;Plain.'],
  ['room;Hall;> A sign.', 'room;Hall;> Another sign.'],
  ['more;Hall;> go down', ''],
  ['more;Hall;> One.\nmore;Hall;> Two.\nmore;Hall;Three.', 'more;Hall;Three.'],
  ['help;> go down\nhelp;takes you down', ''],
  ['action;Hall;sing;> La la.', 'action;Hall;sing;Hum.'],
  ['goal;Cave;gem;> THE END', ''],
  ['more;Cave;> Drip.\nmore;Cave;Drop.', 'more;Cave;> Drip.\nmore;Cave;Drop.\nlock;Hall;down;gem'],
])('the prose in %j is no command once the world has %j instead', (before, after) => {
  const [old, fresh] = [before, after].map((lines) => worldOf(...LINES, lines));
  const commands = ['sing', ...COMMANDS];
  expect(rerun(fresh, transcriptOf(old, replay(old, commands))).commands).toEqual(commands);
});

test('a prompt is found by a command that the game does not understand, too', () => {
  const old = worldOf(...LINES, 'message;prompt;What now?');
  expect(rerun(world, transcriptOf(old, replay(old, ['xyzzy']))).commands).toEqual(['xyzzy']);
});

test('a command stays one when the game no longer knows it, or when it was written down alone', () => {
  const old = worldOf(...LINES, 'action;Hall;sing;La.', 'riddle;Cave;gem;text;yes;Sure?');
  const commands = ['sing', 'go down', 'take gem', 'yes'];
  expect(rerun(world, transcriptOf(old, replay(old, commands))).commands).toEqual(commands);
  expect(rerun(world, '> xyzzy\n> go down\n> plugh\n').commands).toEqual(['xyzzy', 'go down', 'plugh']);
});

test('what accepting would lose is named', () => {
  const losses = (...lines: string[]) => lossesOf(rerun(worldOf(...lines), saved));
  expect(losses(...LINES, 'room;Cave;Damp.', 'message;won-one;Done.', 'message;unknown;Eh?')).toEqual([]);
  expect(losses(...LINES.map((line) => line.replace('gem', 'ruby')))).toEqual([
    'It was kept as a win, and no longer wins.',
    'It has 1 command that worked before and not now: "take gem".',
  ]);
  expect(losses(...LINES.slice(0, -1))).toEqual(['It was kept as a win, and no longer wins.']);
  const longer = transcriptOf(
    worldOf(...LINES.slice(0, -1)),
    replay(worldOf(...LINES.slice(0, -1)), [...COMMANDS, 'look', 'quit']),
  );
  expect(lossesOf(rerun(world, longer))).toEqual([
    'It was kept ending in "quit", and no longer ends that way.',
    'The game now ends sooner, so accepting drops 2 commands: "look", "quit".',
  ]);
});

const samples = join(import.meta.dirname, '../../worlds');

test.each(readdirSync(samples))('the sample %s is sound, and its transcripts pass', (name) => {
  const read = (file: string) => readFileSync(join(samples, name, file), 'utf8');
  const sample = worldOf(read('world.txt'));
  expect(sample.problems).toEqual([]);
  const analysis = analyse(sample);
  expect(analysis.problems).toEqual([]);
  if (sample.settings.rules.length > 0) expect(rerun(sample, read('win.transcript')).wins).toBe(true);
  else
    expect(analysis).toMatchObject({
      verdict: sample.rooms.some(({ goal }) => goal) ? 'winnable' : 'no-goal',
      unreachable: [],
      trap: undefined,
    });
  const transcripts = readdirSync(join(samples, name)).filter((file) => file.endsWith('.transcript'));
  expect(transcripts).not.toEqual([]);
  for (const file of transcripts) expect(rerun(sample, read(file)).diff).toEqual([]);
});

const RULED = ['option;friendly', 'room;Hall;Dim.', 'on;;jump;lose > Splat.'];
const ruled = worldOf(...RULED, 'on;;xyzzy;set magic', 'on;;rub *;say Shiny.');
const lost = transcriptOf(ruled, replay(ruled, ['xyzzy', 'xyzzy', 'Rub the wall.', 'undo', 'jump']));

test('a command that printed nothing is still one when its rule has gone', () => {
  expect(rerun(ruled, lost).diff).toEqual([]);
  expect(rerun(worldOf(...RULED), lost)).toMatchObject({
    commands: ['xyzzy', 'xyzzy', 'Rub the wall.', 'undo', 'jump'],
    failing: ['xyzzy', 'xyzzy', 'Rub the wall.', 'undo'],
  });
});

test("a rule's ending is missed when it goes, and its text is no command", () => {
  const safe = worldOf(...RULED.slice(0, 2), 'on;;jump|xyzzy|rub *;say Wheee.');
  const { commands, lostEnding } = rerun(safe, lost);
  expect([commands.at(-1), lostEnding]).toEqual(['jump', 'lost']);
});

test('friendly phrasings give a reworded prompt away', () => {
  const asking = worldOf(...RULED, 'message;prompt;What now?');
  const commands = ['l', 'X the wall', 'z then jump'];
  expect(rerun(worldOf(...RULED), transcriptOf(asking, replay(asking, commands))).commands).toEqual(commands);
});

test('the words that start a reply are not taken for a prompt', () => {
  const lines = ['option;friendly', 'room;Hall;', 'exit;Hall;north;Hall', 'item;Hall;cup', 'item;Hall;pen'];
  const before = worldOf(...lines);
  const text = transcriptOf(before, replay(before, ['take all. n. n. n.']));
  expect(rerun(worldOf(...lines, 'message;take;Taken.'), text).commands).toEqual(['take all. n. n. n.']);
});
