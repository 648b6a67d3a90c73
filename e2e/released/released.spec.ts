// The two promises: programs written against a release keep working, and what users stored with it opens whole.
// Each folder here holds files that the commit of its name wrote. FOLDER in them stands for the world's folder.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pythonPath, without } from '../../engine/testing/machine';
import { PROJECT } from '../driver/app';
import { roomwright } from '../driver/command';
import { expect } from '../driver/fixture';
import { linesOn, test } from '../driver/phone';
import { asReleased, outputsOf, programDataOf } from './outputs';

const pathOf = (name: string) => join(import.meta.dirname, '2c806a9', name);
const stored = (name: string) => readFileSync(pathOf(name), 'utf8');
const WORLD = stored('world.txt');

/** Plays a transcript's commands with its seed, and expects every byte of it. */
function expectReplay(world: string, transcript: string): void {
  const [header = '', seed = '0'] = /^# seed (\d+)\n/.exec(transcript) ?? [];
  const prompt = /^message;prompt;(.*)/m.exec(readFileSync(world, 'utf8'))?.[1] ?? '>';
  const typed = transcript
    .split('\n')
    .flatMap((line) => (line.startsWith(`${prompt} `) ? `${line.slice(prompt.length + 1)}\n` : []));
  expect(header + roomwright(['play', world, '--seed', seed], typed.join('')).stdout).toBe(transcript);
}

for (const [sample, digests] of Object.entries<object>(JSON.parse(stored('samples.json')))) {
  test(`the check, the exports and the transcripts of ${sample} are as released`, async () => {
    expect({ ...(await outputsOf(PROJECT, sample)), ...(await programDataOf(PROJECT, sample)) }).toEqual({
      ...digests,
      ...JSON.parse(stored('sample-programs.json'))[sample],
    });
    const folder = join(PROJECT, 'worlds', sample);
    const transcripts = readdirSync(folder).filter((name) => name.endsWith('.transcript'));
    expect(transcripts).not.toEqual([]);
    for (const name of transcripts)
      expectReplay(join(folder, 'world.txt'), readFileSync(join(folder, name), 'utf8'));
  });
}

test('a stored world, and its JSON and CSV, play the same seeded game and get the same check', () => {
  for (const name of ['world.txt', 'export.json', 'export.csv']) {
    expectReplay(pathOf(name), stored('win.transcript'));
    expect(JSON.parse(roomwright(['check', '--json', '--seed', '7', pathOf(name)]).stdout)).toMatchObject({
      ...JSON.parse(stored('check.json')),
      file: pathOf(name),
    });
  }
});

test('stored exports come back with every line that they hold', ({ home }) => {
  const linesOf = (name: string, kinds = /^\w+;/) => {
    expect(roomwright(['convert', pathOf(name), home.path('back.txt')]).status).toBe(0);
    return home
      .read('back.txt')
      .split('\n')
      .filter((line) => kinds.test(line))
      .sort();
  };
  expect(linesOf('export.csv')).toEqual(linesOf('world.txt'));
  expect(linesOf('export.json')).toEqual(linesOf('world.txt'));
  const [mapped, classic] = [/^(room|more|exit|item|region|at);/, /^(exit|item|lock|goal);/];
  expect(linesOf('export.trizbort', mapped)).toEqual(linesOf('world.txt', mapped));
  expect(linesOf('classic.txt', classic)).toEqual(linesOf('world.txt', classic));
});

test('the stored world is exported as it was', ({ home }) => {
  for (const name of ['export.json', 'export.csv', 'export.trizbort', 'export.svg', 'classic.txt']) {
    const to = name === 'classic.txt' ? ['--to', 'classic'] : [];
    roomwright(['convert', pathOf('world.txt'), home.path(name), ...to]);
    expect(asReleased(extname(name).slice(1), home.read(name))).toBe(stored(name));
  }
});

test('the Python export of the stored world plays its stored transcript', ({ home }) => {
  test.skip(...without('python'));
  roomwright(['convert', pathOf('world.txt'), home.path('game.py')]);
  const [header = '', seed = ''] = /^# seed (\d+)\n/.exec(stored('win.transcript')) ?? [];
  const input = (stored('win.transcript').match(/(?<=^> ).*\n/gm) ?? []).join('');
  const printed = execFileSync(pythonPath(), [home.path('game.py'), '--seed', seed], {
    input,
    encoding: 'utf8',
  });
  expect(header + printed.replaceAll('\r\n', '\n')).toBe(stored('win.transcript'));
});

test('stored settings, unsaved work and playthroughs open in the editor', async ({ home }) => {
  const here = (name: string) => stored(name).replaceAll('FOLDER', home.path().replaceAll('\\', '/'));
  home.write('world.txt', WORLD);
  home.write('win.transcript', stored('win.transcript'));
  home.write('data/settings.json', here('settings.json'));
  home.write('data/recovery/stored.json', here('recovery.json'));
  const author = await home.start();
  const { page } = author;
  await expect(page.getByRole('list', { name: 'Recent', includeHidden: true })).toContainText('world.txt');
  expect(await page.evaluate(() => [innerWidth, matchMedia('(prefers-color-scheme: dark)').matches])).toEqual(
    [1200, true],
  );

  await author.button('Restore').click();
  await expect(page.getByRole('banner')).toContainText('world.txt · edited');
  await author.save();
  expect(home.read()).toBe(WORLD.replace('room;Cellar;', 'room;Cellar;Barrels, mostly empty.'));
  const playthroughs = page.getByRole('list', { name: 'Playthroughs' });
  await expect(playthroughs).toContainText('differs');
  await author.press('Mod+Z');
  await expect(playthroughs).toContainText('passes');
});

test("a page that is exported again goes on with the player's stored game", async ({ phone }) => {
  const { storage, shown } = JSON.parse(stored('page-game.json'));
  const page = await phone(WORLD);
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await page.reload();
  expect(await linesOn(page)).toEqual(shown);
});
