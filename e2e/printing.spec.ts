import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { without } from '../engine/testing/machine';
import { pagesIn, poppler } from '../engine/testing/pdf';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, test } from './driver/fixture';

const HILL = readFileSync(join(PROJECT, 'worlds/hollow-hill/world.txt'), 'utf8');

test('the editor and the command print the same pages, for the author and for a player', async ({ home }) => {
  test.skip(...without('poppler'));
  const author = await home.open(HILL);
  const dialog = author.page.getByRole('dialog');
  const bytesOf = (name: string) => readFileSync(home.path(name));
  const convert = (name: string, ...flags: string[]) =>
    roomwright(['convert', home.path('world.txt'), home.path(name), ...flags]);
  const exportAs = async (format: string, name: string, paper?: string) => {
    await author.app.answer({ path: home.path(name) });
    await author.app.menu(`export-${format}`);
    if (paper) await author.button(paper).click();
    await author.app.exported(author.page, name);
    const said = await dialog.innerText();
    await author.press('Escape');
    return said;
  };

  await author.app.menu('export-pdf');
  await author.button('Cancel').click();
  expect(await exportAs('pdf', 'map.pdf', 'US Letter')).toMatch(/Took \d pages of US Letter/);
  expect(convert('again.pdf', '--paper', 'letter').status).toBe(0);
  expect(bytesOf('map.pdf').equals(bytesOf('again.pdf'))).toBe(true);
  expect(pagesIn(bytesOf('map.pdf')).map(({ width, height }) => width * height)).toContain(612 * 792);

  const secrets = ['Crystal Grotto', 'ombravel', 'pickaxe', 'if dug', 'Maze 1', 'WIN'];
  const secretsIn = (text: string) => secrets.filter((secret) => text.includes(secret));
  expect(secretsIn(poppler('pdftotext', bytesOf('map.pdf')))).toEqual(secrets);
  expect(await exportAs('player-pdf', 'player.pdf', 'A4')).toContain(
    'Left out the secret exits: north from "Old Gallery".',
  );
  expect(secretsIn(poppler('pdftotext', bytesOf('player.pdf')))).toEqual([]);
  await exportAs('player-svg', 'player.svg');
  expect(secretsIn(home.read('player.svg'))).toEqual([]);
  for (const extension of ['pdf', 'svg']) {
    expect(convert(`again.${extension}`, '--player').stderr).toContain('"Crystal Grotto"');
    expect(bytesOf(`player.${extension}`).equals(bytesOf(`again.${extension}`)), extension).toBe(true);
  }

  await exportAs('player-png', 'player.png');
  const [width, height] = [16, 20].map((at) => bytesOf('player.png').readUInt32BE(at) / 2);
  expect(home.read('player.svg')).toContain(`width="${width}" height="${height}"`);

  home.write('world.txt', 'room;Near;\nroom;Far;\nat;Near;0;0\nat;Far;9000;0\n');
  await expect(author.page.getByRole('list', { name: 'Rooms' })).toContainText('Near');
  await author.app.menu('export-pdf');
  await author.button('A4').click();
  await expect(dialog).toContainText('more than 1,000 pages', { timeout: 30_000 });
  const refusals = [convert('no.pdf'), convert('no.html', '--player'), convert('no.svg', '--paper', 'a4')];
  expect(refusals).toMatchObject(
    ['1,000 pages', '--player is only for', '--paper is only for'].map((why) => ({
      status: 2,
      stderr: expect.stringContaining(why),
    })),
  );
  expect(['no.pdf', 'no.html', 'no.svg'].filter((name) => existsSync(home.path(name)))).toEqual([]);
});
