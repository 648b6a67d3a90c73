import { gridWorld } from '../engine/testing/worlds';
import { expect, ON_DESKTOP, test } from './driver/fixture';
import { pixelsOf } from './driver/pixels';

test('in a crowd of long exits that only pass by, each is still drawn and can be picked', async ({
  home,
}) => {
  const pairs = Array.from({ length: 40 }, (_, pair) => {
    const row = pair === 0 ? 0.5 : -0.5 - pair / 100;
    return `room;W${pair};\nroom;E${pair};\nexit;W${pair};over;E${pair}\nat;W${pair};${-40 - pair};${row}\nat;E${pair};${40 + pair};${row}\n`;
  });
  const author = await home.open(`room;Here;\nat;Here;0;0\n${pairs.join('')}`);
  expect((await author.drawn()).exits).toEqual([]);
  const onThread = await author.beside('Here', 0.1, 0.5);
  const strip = await author.page.screenshot({
    clip: { x: onThread.x, y: onThread.y - 2, width: 200, height: 4 },
  });
  const { bytes } = await pixelsOf(author.page, strip);
  const isDark = (pixel: number) => Math.abs((bytes[4 * pixel] ?? 0) - (bytes[0] ?? 0)) > 15;
  const darkColumns = Array.from({ length: 200 }, (_, x) => [1, 2].some((y) => isDark(200 * y + x))).filter(
    Boolean,
  ).length;
  expect(darkColumns).toBe(200);

  await author.click(onThread);
  await expect(author.field('Leads to')).toHaveValue('E0');
  expect((await author.drawn()).exits).toEqual(['W0 over']);
});

test('a room can be picked in the overview', async ({ home }) => {
  const author = await home.open(gridWorld(51, 51));
  await author.map.focus();
  await author.press('Alt+W');
  await expect.poll(async () => (await author.drawn()).rooms).toEqual({});
  // Fitting leaves more room below the map than above it.
  const { x, y } = await author.middleOf(author.map);
  await author.page.mouse.move(x, y - 16);
  // The room in the middle may lie under a neighbour's name.
  const card = author.map.getByRole('tooltip');
  await expect(card).toHaveAccessibleName(/^Room 2[4-8]-2[4-8]$/);
  const name = await card.getAttribute('aria-label');
  await author.click({ x, y: y - 16 });
  await expect(author.field('Room name')).toHaveValue(name);
});

test('opening, tidying and importing a huge world each show progress', async ({ home }) => {
  const author = await home.open('');
  const seen = await author.page.evaluateHandle(() => {
    const labels = new Set<string | null>();
    const look = () => {
      for (const bar of document.querySelectorAll('[role="progressbar"]')) labels.add(bar.ariaLabel);
      requestAnimationFrame(look);
    };
    look();
    return labels;
  });
  const labels = () => seen.evaluate((set) => [...set]);
  const huge = gridWorld(120, 120);
  home.write('world.txt', huge);
  await expect(author.page.getByRole('contentinfo')).toContainText('14,400 rooms');
  await author.app.menu('tidy');
  await expect.poll(labels).toContain('Tidy…');

  await author.app.answer({ path: home.write('huge.csv', huge) });
  const second = await author.app.opens(() => author.app.menu('import'));
  await expect(second.page.getByRole('contentinfo')).toContainText('14,400 rooms');
  expect(await labels()).toContain('Importing huge.csv…');

  await second.page.evaluate(() => {
    const note = () =>
      Object.assign(globalThis, document.querySelector('[aria-label="Opening next…"]') && { heralded: true });
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await author.app.answer({ path: home.write('next.txt', huge) });
  await author.app.menu('open');
  await expect.poll(() => second.page.evaluate(() => 'heralded' in globalThis)).toBe(true);
  await expect(second.page.getByRole('banner')).toContainText('next.txt');
});

test("a room's form shows the start and the end of a long list, and the rest on request", async ({
  home,
}) => {
  const lines = (make: (index: number) => string) =>
    Array.from({ length: 3000 }, (_, index) => make(index)).join('');
  const author = await home.open(
    `room;Hall;\nnpc;Hall;Tom;Hello.\n${lines((n) => `item;Hall;coin-${n}\nhint;Tom;Hint ${n}.\n`)}`,
  );
  const coins = author.inspector.getByRole('button', { name: /^Remove coin/ });
  await author.select('Hall');
  await expect(coins).toHaveCount(41);
  await expect(coins.last()).toHaveAccessibleName('Remove coin-2999');
  await author.button('Show 200 of 2,959 more').click();
  await expect(coins).toHaveCount(241);
  await author.button('Hints: too long for this field. Edit it in the text.').click();
  await expect(author.text).toBeFocused();
});

test(
  'a menu command does not overtake one that is waiting to show its progress',
  ON_DESKTOP,
  async ({ home }) => {
    const author = await home.open(gridWorld(70, 70));
    await author.drawn();
    await author.press('Mod+A');
    // Chosen together, the two arrive within one frame.
    await author.app.electron.evaluate(({ Menu }) => {
      for (const id of ['delete', 'undo'])
        (Menu.getApplicationMenu()?.getMenuItemById(id)?.click as () => void)();
    });
    await expect(author.button('Redo')).toBeEnabled();
    await expect(author.page.getByRole('contentinfo')).toContainText('4,900 rooms');
  },
);
