import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE } from './driver/fixture';
import { enter, linesOn, resize, tap, test } from './driver/phone';

const MARKUP =
  '</script><script>document.title="run"</script><img src=x onerror=alert(1)> <!-- $& &amp; {world}';

const sample = (name: string) => readFileSync(join(PROJECT, 'worlds', name, 'world.txt'), 'utf8');
const typedOn = async (page: Page) => (await linesOn(page)).filter((line) => line.startsWith('> '));

/** Where each button in view is, by its name. */
const placesOn = (page: Page) =>
  page
    .getByRole('button')
    .evaluateAll((all) =>
      all.map((each) => [each.textContent, JSON.stringify(each.getBoundingClientRect())] as const),
    )
    .then((places) => new Map(places));

test('it plays by buttons and by typing as the terminal does, and resumes', async ({ home, phone }) => {
  const page = await phone(`${HOUSE}note;Hall;A secret plan\n`);
  await tap(page, 'go east');
  await enter(page, 'take key');
  await page.reload();
  await tap(page, 'go west');
  await tap(page, 'go north');
  const { stdout } = roomwright(['play', home.path('world.txt')], 'go east\ntake key\ngo west\ngo north\n');
  expect(await linesOn(page)).toEqual(stdout.trimEnd().split('\n'));
  await expect(page.getByText(/^You won/)).toBeInViewport({ ratio: 1 });
  expect((await page.locator('footer').boundingBox())?.height).toBeLessThan(80);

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

test('Treasure Hunter fits the phone, is accessible in both themes, and is played by buttons alone', async ({
  phone,
}) => {
  const page = await phone(sample('treasure-hunter'));
  await tap(page, '3');
  await tap(page, '80');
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
  await tap(page, 'L', 2);
  await expect(field).toContainText(/\.@\.\.\n/);
  await page.evaluate(() => (window.confirm = () => true));
  await tap(page, 'Q');
  expect((await linesOn(page)).at(-1)).toContain('You trudge home');
});

test('buttons keep their places, and neither a double tap nor typing presses one unseen', async ({
  phone,
}) => {
  const page = await phone(`${HOUSE}item;Hall;cog\nitem;Hall;iron-key\n`);
  for (const [name, times] of [
    ['take iron-key', 1],
    ['take cog', 2],
    ['go east', 1],
    ['take key', 1],
    ['go west', 1],
  ] as const) {
    const before = await placesOn(page);
    await tap(page, name, times);
    const kept = [...(await placesOn(page))].filter(([label]) => before.has(label));
    expect(kept.length).toBeGreaterThan(4);
    expect(kept).toEqual(kept.map(([label]) => [label, before.get(label)]));
  }
  expect(await typedOn(page)).toEqual([
    '> take iron-key',
    '> take cog',
    '> go east',
    '> take key',
    '> go west',
  ]);

  await tap(page, 'go north');
  await page.getByRole('button', { name: 'Play again' }).press('Enter');
  await page.keyboard.type('go west\n');
  await tap(page, 'look');
  await page.keyboard.type('go east\n');
  expect(await typedOn(page)).toEqual(['> go west', '> look', '> go east']);
});

test("a second tab goes on with the first one's game, and never overwrites it", async ({ phone }) => {
  const [first, second] = [await phone(HOUSE), await phone(HOUSE)];
  await enter(first, 'go east');
  await expect(second.getByRole('status')).toContainText('another tab');
  await enter(second, 'look');
  await expect.poll(() => typedOn(first)).toEqual(['> go east', '> look']);

  // As for a tab that was asleep, the store changes with no event.
  await second.getByLabel('Command', { exact: true }).pressSequentially('go west');
  await second.evaluate(() => {
    const key = localStorage.key(0) ?? '';
    localStorage.setItem(key, localStorage.getItem(key)?.replace('"look"', '"look","take key"') ?? '');
  });
  await second.keyboard.press('Enter');
  await expect(second.getByLabel('Command', { exact: true })).toHaveValue('go west');
  await second.reload();
  expect(await typedOn(second)).toEqual(['> go east', '> look', '> take key']);
});

test('the question stays in view above a keyboard, and Hebrew runs from the right', async ({ phone }) => {
  const page = await phone(
    `room;Hall;שלום עולם!\nitem;Hall;cog\nriddle;Hall;cog;text;yes;Well?\n${'more;Hall;A line.\n'.repeat(20)}`,
  );
  const [firstLetter = 0, mark = 0] = await page.getByText('שלום').evaluate(({ firstChild }) =>
    [0, 9].map((at) => {
      const range = new Range();
      range.setStart(firstChild as Node, at);
      range.setEnd(firstChild as Node, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(mark).toBeLessThan(firstLetter);
  expect(firstLetter).toBeGreaterThan(300);

  await tap(page, 'take cog');
  const expectInView = async () => {
    await expect(page.getByText('Well?')).toBeInViewport({ ratio: 1 });
    const field = await page.getByLabel('Command', { exact: true }).boundingBox();
    expect(field && field.y + field.height).toBeLessThanOrEqual(300);
  };
  // Chrome shrinks the page for its keyboard. Safari only says how much of the page is left in view.
  await resize(page, 300);
  await expect(page.locator('body')).toHaveCSS('height', '300px');
  await expectInView();
  await resize(page, 640);
  await expect(page.locator('body')).toHaveCSS('height', '640px');
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 300 });
    visualViewport?.dispatchEvent(new Event('resize'));
  });
  await expectInView();
});

test('it plays in a browser whose arrays have no copying methods', async ({ home, phone }) => {
  const page = await phone(
    `${HOUSE}option;map\nbury;gem\nexit;Hall;up;Study\n`.replaceAll('Kitchen', '台所 ❤️'),
  );
  await page.addInitScript(() => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
      Reflect.deleteProperty(Array.prototype, name);
  });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const commands = ['go east', 'take key', 'drop key', 'clue', 'dig', 'map'];
  for (const command of commands) await enter(page, command);
  const seed = await page.evaluate(() => String(JSON.parse(Object.values(localStorage).join()).seed));
  const { stdout } = roomwright(['play', home.path('world.txt'), '--seed', seed], commands.join('\n'));
  expect((await linesOn(page)).join('\n')).toBe(stdout.trimEnd());
});
