import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE } from './driver/fixture';
import { enter, linesOn, tap, test } from './driver/phone';

const MARKUP =
  '</script><script>document.title="run"</script><img src=x onerror=alert(1)> <!-- $& &amp; {world}';

test('it plays by buttons and by typing as the terminal does, and resumes', async ({ home, phone }) => {
  const page = await phone(`${HOUSE}note;Hall;A secret plan\n`);
  await tap(page, 'go east');
  await enter(page, 'take key');
  await page.reload();
  await tap(page, 'go west');
  await tap(page, 'go north');
  const { stdout } = roomwright(['play', home.path('world.txt')], 'go east\ntake key\ngo west\ngo north\n');
  expect(await linesOn(page)).toEqual(stdout.trimEnd().split('\n'));

  await tap(page, 'Play again');
  await page.reload();
  expect(await linesOn(page)).toEqual(['== Hall ==', 'A draughty hall.', 'Exits: north, east']);
  expect(home.read('game.html')).not.toContain('secret');
  expect(readFileSync(home.path('game.html')).length).toBeLessThan(100_000);

  await tap(page, 'go east');
  expect(await linesOn(await phone(HOUSE.replace('draughty', 'changed')))).toHaveLength(3);
});

test("the world's markup stays text", async ({ phone }) => {
  const page = await phone(
    `room;<b>Hall</b>;${MARKUP}\nitem;<b>Hall</b>;<i>x</i>\ntitle;</title>${MARKUP}\n`,
  );
  await tap(page, 'take <i>x</i>');
  expect(await linesOn(page)).toEqual([
    `*** </title>${MARKUP} ***`,
    '== <b>Hall</b> ==',
    MARKUP,
    'You see: <i>x</i>',
    '> take <i>x</i>',
    'You take the <i>x</i>.',
  ]);
  expect(await page.title()).toBe(`</title>${MARKUP}`);
  await expect(page.locator('img, b, i')).toHaveCount(0);
});

test('an 80-column field fits the phone, and the page is accessible in both themes', async ({ phone }) => {
  const page = await phone(readFileSync(join(PROJECT, 'worlds/treasure-hunter/world.txt'), 'utf8'));
  for (const typed of ['3', '80']) {
    await page.getByLabel('Command', { exact: true }).pressSequentially(typed);
    await tap(page, 'Enter');
  }
  const field = page.locator('.picture');
  await expect(field).toContainText('.@');
  expect(await field.evaluate((each) => each.scrollWidth - each.clientWidth)).toBeLessThanOrEqual(0);
  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual(
      [],
    );
  }
});
