// The window's layouts: folding, Play, the header, and the smallest size.
import type { Locator } from '@playwright/test';
import type { Author } from './driver/author';
import { expect, HOUSE, test } from './driver/fixture';

const widthOf = async (element: Locator) => (await element.boundingBox())?.width ?? 0;
const heightOf = async (element: Locator) => (await element.boundingBox())?.height ?? 0;
const fromEnd = ({ transcript }: Author) =>
  transcript.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);

test('folded panes give up their room, come back for whatever needs them, and are remembered', async ({
  home,
}) => {
  const author = await home.open(`${HOUSE}note;Study;Zebra stripes.\non;;hum;set hummed\ncarry;lamp\n`);
  const { app, page, map, inspector } = author;
  await app.resize(1366, 680);
  const [width, side, height] = [await widthOf(map), await widthOf(inspector), await heightOf(inspector)];
  await author.select('Hall');
  await author.button('Fold the outline').dblclick();
  await expect(map).toBeFocused();
  expect(await widthOf(map)).toBeGreaterThan(width + 180);
  expect(await widthOf(inspector)).toBeCloseTo(side, 0);
  await author.button('Play-test').click();
  expect(await heightOf(inspector)).toBeGreaterThan(height + 240);
  await map.focus();
  await author.press('F6', 'F6');
  await expect(map).toBeFocused();
  await author.button('Items').click();
  await author.button('Fold this column').click();
  expect(await widthOf(map)).toBeGreaterThan(1290);

  await author.enter('go east');
  await expect(author.transcript).toContainText('> go east');
  await expect(inspector).toBeHidden();
  await author.press('Mod+B', 'Mod+E', 'End');
  await page.keyboard.type(' Cold.');
  await author.press('Mod+7', 'Mod+I');
  await page.keyboard.type('mat');
  await author.press('Mod+7', 'Alt+X', 'Alt+L');
  await page.keyboard.type('ma');
  await expect(page.getByRole('listbox')).toBeVisible();
  await author.save();
  await expect(page.getByRole('listbox')).toBeHidden();
  await page.keyboard.type('t');
  // Folding applies what is half typed.
  await author.press('Mod+7');
  await expect(map).toBeFocused();
  expect(await home.saved(author, 'lock')).toEqual(['Hall;north;mat']);
  expect(home.read()).toContain('A draughty hall. Cold.');
  expect(home.read()).toContain('item;Hall;mat');
  await app.menu('play-hint');
  await expect(page.getByRole('status', { name: 'Hint' })).toBeVisible();

  // What is found may be in no place but the inspector.
  const find = async (query: string) => {
    await author.press('Mod+7', 'Mod+K');
    await expect(inspector).toBeHidden();
    await page.keyboard.type(query);
    await expect(page.getByRole('option').first()).toContainText(query);
    await author.press('Enter');
    await expect(inspector).toBeVisible();
  };
  await author.press('Mod+7');
  for (const query of ['hummed', 'lamp', 'Zebra']) await find(query);
  await author.button('Notes').click();
  await find('Zebra');
  await expect(author.field('Notes')).toHaveValue('Zebra stripes.');
  await author.press('Mod+7', 'Mod+J');
  await page.getByRole('dialog').getByText('Reach a room to win').click();
  await author.button('Add Puzzle').click();
  await expect(inspector).toBeVisible();
  await author.press('Mod+Z', 'Mod+7');

  // The verdict's findings give way to a command from the menu bar.
  await author.verdict.getByRole('button').click();
  await app.menu('world');
  await expect(author.findings).toBeHidden();
  await expect(inspector.getByRole('tab', { name: 'Story' })).toBeFocused();

  await author.click(author.at('Hall', 0, -20));
  await author.button('Exits').click();
  await app.menu('fold-console');
  await expect(author.transcript).toBeHidden();
  await app.quit();
  const later = await home.start(home.path('world.txt'));
  await expect(later.transcript).toBeHidden();
  await later.button('Outline').click();
  await later.select('Study');
  await expect(later.button('Exits 1')).toHaveAttribute('aria-expanded', 'false');
});

test('Play has 80 columns beside the map, and the way there and back loses nothing', async ({ home }) => {
  const line = `${'1234567 '.repeat(9)}12345678`;
  const author = await home.open(
    `${HOUSE}more;Hall;${line}\nroom;Far;\nat;Far;-9;0\nexit;Hall;west;Far\non;;sing;add songs 1;points 1\n`,
  );
  const { app, page, transcript } = author;
  await app.resize(1366, 680);
  await author.play(...Array<string>(14).fill('look'), 'sing', 'go east');
  await page.keyboard.type('take k');
  const read = transcript.getByText('> look').nth(4);
  await read.evaluate((turn) => turn.scrollIntoView());
  // This leaves the player just out of view.
  await author.drag(author.at('Kitchen'), { x: 1100, y: 300 }, { button: 'middle' });
  const before = await author.at('Hall');

  const inMap = async (room: string) => {
    const [{ x = -1 } = {}, box] = [(await author.drawn()).rooms[room], await author.map.boundingBox()];
    return box !== null && x > box.x && x < box.x + box.width;
  };
  await author.button('Play').click();
  await expect(author.field('Command')).toBeFocused();
  await expect(read).toBeInViewport();
  expect(await heightOf(transcript.getByText(line).first())).toBeLessThan(20);
  expect(await widthOf(author.map)).toBeGreaterThan(600);
  await expect.poll(() => inMap('Kitchen')).toBe(true);
  await author.press('Mod+1');
  await expect.poll(async () => Math.abs((await author.at('Hall')).x - before.x)).toBeLessThan(2);
  await author.press('Mod+8', 'Mod+8');
  await expect(read).toBeInViewport();

  await author.press('Mod+5', 'End');
  await author.enter('ey');
  await expect(transcript).toContainText('> take key');
  await author.play('go west', 'go west');
  await expect.poll(() => inMap('Far')).toBe(true);
  await author.enter('dance');
  await author.button('Write a rule for this').click();
  await expect(author.inspector.locator(':focus')).toBeVisible();
  await author.press('Mod+1', 'Mod+5');
  await expect(author.inspector).toBeHidden();

  await author.button('Keep').click();
  await expect(author.field('Playthrough name')).toBeFocused();
  await author.press('Enter');
  await expect(author.notice).toContainText('Kept "playthrough". The outline lists it');

  // Folding in Play has no part in what comes back elsewhere.
  await author.press('Mod+1');
  await page.getByRole('tab', { name: 'Flags' }).click();
  await author.press('Mod+B', 'Mod+5', 'Mod+B', 'Mod+1', 'Mod+B');
  await expect(author.inspector).toBeVisible();
  await expect(page.getByRole('list', { name: 'Flags' })).toBeVisible();
  await author.play('go east');
  // The smallest window, less its frame and menu bar.
  await app.resize(900, 540);
  await expect.poll(() => fromEnd(author)).toBeLessThan(2);
  expect(await heightOf(transcript)).toBeGreaterThan(5 * 18.75);
});

test('the header has the title and the exports, and a small window cuts nothing off', async ({ home }) => {
  const author = await home.open(`${HOUSE}exit;Hall;northwest;Study\nexit;Hall;southwest;Study\n`);
  const { app, page } = author;
  const header = page.getByRole('banner');

  // As an earlier release stored a wide outline, in a window of 1440 pixels.
  await app.resize(1440, 760);
  const limits =
    '1:{"defaultSize":16,"maxSize":40,"minSize":13},2:{"defaultSize":58,"minSize":21},3:{"defaultSize":26,"maxSize":55,"minSize":22}';
  await expect.poll(() => page.evaluate(() => localStorage.getItem('paneforge:columns'))).toContain(':13}');
  await app.resize(900, 600);
  await expect.poll(() => page.evaluate(() => localStorage.getItem('paneforge:columns'))).toContain(':36}');
  await page.evaluate(
    (stored) => localStorage.setItem('paneforge:columns', stored),
    JSON.stringify({ [limits]: { expandToSizes: {}, layout: [30, 48, 22] } }),
  );
  await app.resize(1440, 760);
  await expect.poll(async () => (await author.map.boundingBox())?.x).toBeCloseTo(432, 0);
  await author.select('Hall');
  const overflows = await author
    .field('Direction')
    .evaluateAll((fields) => fields.map((field) => field.scrollWidth - field.clientWidth));
  expect(overflows).toEqual([0, 0, 0, 0]);

  await app.resize(900, 600);
  await author.button('Kitchen').click({ button: 'right' });
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await author.press('Escape');
  await author.press('Mod+5', 'Mod+6');
  const [route, paper] = [await author.button('Route').boundingBox(), await author.map.boundingBox()];
  expect((route?.x ?? Infinity) + (route?.width ?? 0)).toBeLessThan((paper?.x ?? 0) + (paper?.width ?? 0));
  await author.press('Mod+1');
  await author.button('World').click();
  const title =
    'The Long and Winding Tale of a House <b>With</b> Three Rooms, a Key, and a Fire in the Kitchen';
  await author.retype(author.field('Title'), title);
  await expect(header.getByRole('heading')).toHaveText(title);
  await expect(header.getByText('world.txt · edited')).toBeInViewport({ ratio: 1 });
  await expect(author.button('Save')).toBeInViewport({ ratio: 1 });

  await app.answer({ path: home.path('house.json') });
  await author.button('Export').dblclick();
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('menu').getByRole('separator')).toHaveCount(3);
  await expect(page.getByRole('group', { name: "Player's Map" }).getByRole('menuitem')).toHaveText([
    /PDF/,
    /SVG/,
    /PNG/,
  ]);
  await page.getByRole('menuitem', { name: 'JSON…', exact: true }).click();
  await app.exported(page, 'house.json');
  expect(home.read('house.json')).toContain(title);
  await expect(author.button('Export')).toBeFocused();
});
