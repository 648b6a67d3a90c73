// The menus in the page, and the keys that a browser leaves.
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
