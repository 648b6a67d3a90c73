// The main job in Firefox, which has uploads and downloads in place of real files. Playwright drives only its own build.
import { existsSync } from 'node:fs';
import puppeteer, { type Page } from 'puppeteer-core';
import { CARD, CELL, type Point } from '../../engine/editor';
import { browserPath, without } from '../../engine/testing/machine';
import { playPlainly } from '../../engine/testing/plain-front-end';
import { expect, test } from '../driver/fixture';

const textOf = (page: Page, selector: string) => () =>
  page.$eval(selector, ({ textContent }) => textContent).catch(() => '');

/** A point some cells and some map pixels from a room's centre, in the window. */
const near = (page: Page, room: string, x = 0, y = 0): Promise<Point> =>
  page.$eval(
    '.__________cytoscape_container',
    async (container, name, dx, dy) => {
      await new Promise(requestAnimationFrame);
      const { cy } = container._cyreg;
      const { left, top } = container.getBoundingClientRect();
      const centre = cy
        .nodes()
        .filter((node) => node.data('name') === name)
        .renderedPosition();
      return { x: left + centre.x + dx * cy.zoom(), y: top + centre.y + dy * cy.zoom() };
    },
    room,
    x,
    y,
  );

test('in Firefox a world is drawn, won, saved, reloaded, opened and shared', async ({ home }) => {
  test.slow();
  test.skip(...without('firefox'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: browserPath('firefox'),
    userDataDir: home.path('profile'),
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': home.path() },
  });
  try {
    const page = await browser.newPage();
    const { mouse, keyboard } = page;
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('dialog', (question) => void question.accept().catch(() => undefined));
    await page.evaluateOnNewDocument(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => reportError(violatedDirective)),
    );
    const press = (name: string) => page.locator(`::-p-aria(${name})`).click();
    const enter = (text: string) => keyboard.type(`${text}\n`);
    const click = ({ x, y }: Point, count = 1) => mouse.click(x, y, { count });
    async function drag(from: Point, to: Point): Promise<void> {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 6 });
      await mouse.up();
    }
    async function withControl(key: string): Promise<void> {
      await keyboard.down('Control');
      await keyboard.press(key);
      await keyboard.up('Control');
    }
    const [title, whereabouts, transcript] = ['h1', '[role="note"]', '[role="log"]'].map((each) =>
      textOf(page, each),
    );

    await page.goto((await home.site()).address);
    await expect.poll(title).toBe('The Clock Tower');
    await press('File');
    await press('New…');
    await page.waitForSelector('.kinds button:focus');
    await keyboard.press('Enter');
    await expect.poll(title).toBe('Untitled');

    await click({ x: 640, y: 460 }, 2);
    await enter('Hall');
    for (const [x, y, name] of [
      [1, 0, 'Garden'],
      [0, -1, 'Attic'],
    ] as const) {
      const dot = await near(page, 'Hall', (x * CARD.width) / 2, (y * CARD.height) / 2);
      await drag(dot, await near(page, 'Hall', x * CELL.width, y * CELL.height));
      await enter(name);
    }
    await click(await near(page, 'Garden'));
    await press('Add item');
    await enter('key');
    await drag(await near(page, 'Garden', 0, 16), await near(page, 'Hall', 0, -0.42 * CELL.height));
    await click(await near(page, 'Attic'));
    await press('Add goal');
    await enter('key');
    await keyboard.type('Long may you reign.');
    await expect.poll(textOf(page, '[aria-label="Verdict"]')).toContain('Winnable');

    const commands = ['go north', 'go east', 'take key', 'go west', 'go north'];
    await page.click('input[aria-label="Command"]');
    for (const command of commands) await enter(command);
    await expect.poll(transcript).toMatch(/The way north is locked[^]*You won in 3 moves/);
    const played = await transcript();

    await expect.poll(whereabouts).toBe('Unsaved changes are kept in this browser only');
    await page.reload();
    await expect.poll(textOf(page, 'footer')).toContain('3 rooms');
    await withControl('s');
    await expect.poll(whereabouts).toBe('Sent to your downloads as world.txt, and kept in this browser');
    await expect.poll(() => existsSync(home.path('world.txt')) && home.read()).toContain('goal;');
    expect(playPlainly(home.read(), commands)).toBe(played);
    await withControl('3');
    await expect.poll(textOf(page, '.cm-content')).toContain('lock;Hall;north;key');

    await press('File');
    await press('Close World');
    await page.waitForSelector('[aria-label="Recent"]');
    // Without a display, Firefox cancels its file dialog before the test can answer it.
    await page.evaluate(() =>
      addEventListener('cancel', (event) => event.stopPropagation(), { capture: true }),
    );
    const [chooser] = await Promise.all([page.waitForFileChooser(), withControl('o')]);
    await chooser.accept([home.path('world.txt')]);
    await expect.poll(whereabouts).toBe('A copy of world.txt, kept in this browser. Save downloads it');

    await press('Share');
    const link = () => page.$eval('input[aria-label="Link to play"]', ({ value }) => value).catch(() => '');
    await expect.poll(link).toContain('#world=');
    await page.goto(await link());
    await expect.poll(transcript).toContain('== Hall ==');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
