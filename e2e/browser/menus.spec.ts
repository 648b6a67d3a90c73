// The menus in the page, and the keys that a browser leaves.
import { expectAccessible } from '../driver/axe';
import { Fingers } from '../driver/fingers';
import { expect, HOUSE, test } from '../driver/fixture';
import { dialog } from './visitor';

test('the menus work by keys, and give the keys back to where they were', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { page } = author;
  const item = (name: string) => page.getByRole('menuitem', { name });
  const title = (name: string) => page.getByRole('menuitem', { name, exact: true });
  await author.click(author.at('Study'));
  await author.press('F10');
  await expect(page.getByRole('menu', { name: 'File' })).toBeVisible();
  await author.press('Escape');
  await expect(author.map).toBeFocused();
  await expect(author.selected()).toHaveText('Study');

  await author.press('Alt+F');
  await expect(item('New…')).toBeFocused();
  await author.press('ArrowRight');
  await expect(item('Cut')).toBeFocused();
  await page.keyboard.type('du');
  await expect(item('Duplicate')).toBeFocused();
  await author.press('Enter');
  await expect(author.selected()).toHaveText('Study 2');
  await expect(author.map).toBeFocused();

  await author.field('Description').click();
  await title('View').click();
  await title('Play').hover();
  await expect(page.getByRole('menu')).toHaveAccessibleName('Play');
  await page.waitForTimeout(400);
  await title('Play').click();
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(author.field('Description')).toBeFocused();
});

test("no menu, sheet or search offers a student's program, or a key that the browser keeps", async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const { page } = author;
  let offered = '';
  for (const name of ['File', 'Play']) {
    await author.press(`Alt+${name.charAt(0)}`);
    offered += await page.getByRole('menu', { name }).innerText();
    await author.press('Escape');
  }
  await author.press('F1');
  offered += await dialog(author).innerText();
  await author.press('Escape', 'Mod+K', 'c', 'h', 'e', 'c', 'k');
  await expect(dialog(author)).toContainText('Course Checklist');
  offered += await dialog(author).innerText();
  expect(offered).toMatch(/Close World[^]*Ctrl\+P/);
  expect(offered).not.toMatch(/Program|Quit|Ctrl\+[NW]\b|Ctrl\+Shift\+P|Ctrl\+Pg|F5/);
});

test('the theme follows the system until one is chosen, in the map too, and is remembered', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const { page, app } = author;
  const card = async () => {
    const { x, y } = await author.at('Study', 50, 20);
    return (await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).toString('hex');
  };
  const light = await card();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(card).not.toBe(light);
  await app.menu('theme-light');
  await expect.poll(card).toBe(light);
  await page.reload();
  await expect(author.map).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('Paste from the menu names its keys where the browser will not give the clipboard', async ({ home }) => {
  const { app } = await home.open(HOUSE);
  await app.context.clearPermissions();
  await app.context.grantPermissions([]);
  await app.menu('paste');
  await expect.poll(() => app.asked()).toEqual([expect.stringContaining('Press Ctrl+V instead.')]);
});

test('a tap goes from one menu to the next, and a drag on the map closes it', async ({ home }) => {
  const author = await home.open(HOUSE);
  const fingers = await Fingers.on(author);
  const menu = author.page.getByRole('menu');
  for (const name of ['File', 'Edit']) {
    await fingers.tap(author.middleOf(author.page.getByRole('menuitem', { name, exact: true })));
    await expect(menu).toHaveAccessibleName(name);
  }
  await fingers.drag(author.at('Kitchen'), author.beside('Kitchen', 0, 1));
  await expect(menu).toHaveCount(0);
});

test("in a dialog, Save's keys are kept from the browser", async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('F1');
  const heard = await author.page.evaluateHandle(() => {
    const presses: KeyboardEvent[] = [];
    addEventListener('keydown', (event) => event.key === 'S' && presses.push(event));
    return presses;
  });
  await author.press('Mod+S');
  expect(await heard.evaluate((presses) => presses.map((each) => each.defaultPrevented))).toEqual([true]);
});

test("half a Chromebook's screen cuts no control off", async ({ home }) => {
  const author = await home.start();
  await author.app.resize(683, 620);
  await author.page.reload();
  await expect(author.verdict).toContainText('Winnable');
  await expect(author.page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
  await expectAccessible(author);
});
