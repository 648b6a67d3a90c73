// The outline in a low window: its lists, and the rooms by region.
import type { Locator } from '@playwright/test';
import { expect, HOUSE, test } from './driver/fixture';

/** How many of some elements can be seen whole. */
const countInView = (elements: Locator) =>
  elements.evaluateAll(
    (all) =>
      all.filter((element) => {
        const { left, top, bottom } = element.getBoundingClientRect();
        return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(left + 20, y)));
      }).length,
  );

test('the rooms of a crowded world get the height and their names, and folded lists stay folded', async ({
  home,
}) => {
  const names = Array.from({ length: 66 }, (_, at) => `North-South Passage ${at}`);
  const lines = names.map((name, at) => `room;${name};\nitem;${name};thing-${at}\nregion;${name};Deep\n`);
  const first = await home.open(`${lines.join('')}exit;${names[0]};up;Nowhere\nbogus;line\n`);
  await first.app.resize(1366, 680);
  await first.button('Group by region').click();
  const rows = first.rooms.getByRole('button');
  const second = rows.nth(1);
  await expect(second).toHaveAccessibleDescription('North-South Passage 1 (unreachable)');
  expect(await second.locator('bdi').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await expect.poll(() => countInView(rows)).toBeGreaterThanOrEqual(12);
  await expect(first.problems.getByRole('listitem').first()).toBeInViewport({ ratio: 0.99 });

  await first.page.getByRole('button', { name: /^Problems/ }).click();
  await expect.poll(() => countInView(rows)).toBeGreaterThanOrEqual(18);
  await first.button('Items 66').click();
  await first.app.quit();

  const later = await home.start(home.path('world.txt'));
  await expect(later.page.getByRole('list', { name: 'Items' })).toBeVisible();
  await expect(later.page.getByRole('button', { name: /^Problems/ })).toHaveAttribute(
    'aria-expanded',
    'false',
  );
  await expect(later.button('Group by region')).toHaveAttribute('aria-pressed', 'false');
});

test('regions fold, are selected as one, and are walked by the keys', async ({ home }) => {
  const author = await home.open(
    `${HOUSE}room;Yard;\nat;Yard;0;1\nregion;Hall;Ground\nregion;Study;Upper\nregion;Kitchen;Ground\ncolour;Upper;#ff0000\nlabel;1;0.5;Smoke\n`,
  );
  const [ground, upper] = [author.button('Region Ground'), author.button('Region Upper')];
  const items = author.rooms.getByRole('listitem');
  await expect(items).toHaveText([/Ground\s+2/, 'Hall', 'Kitchen', /Upper/, 'Study', /No region/, 'Yard']);
  await expect(upper.locator('.swatch')).toHaveCSS('background-color', 'rgb(201, 94, 94)');

  await author.select('Kitchen');
  await author.press('ArrowDown');
  await expect(upper).toBeFocused();
  // A heading is no room, so these must not reach the one that is still selected.
  await author.press('Delete', 'F2', 'ArrowDown');
  await expect(author.selected()).toHaveText(['Study']);
  await author.press('Shift+ArrowUp', 'Shift+Home');
  await expect(author.selected()).toHaveText(['Hall', 'Kitchen', 'Study']);
  await expect(author.button('Hall')).toBeFocused();
  await author.press('End', 'ArrowLeft', 'ArrowLeft');
  await expect(author.button('Yard')).toBeHidden();
  await author.press('Enter', 'Home', 'ArrowLeft', 'ArrowLeft');
  await expect(items).toHaveText([/Ground/, /Upper/, 'Study', /No region/, 'Yard']);

  await author.press('Tab', 'Enter');
  await expect(author.field('Region name')).toHaveValue('Ground');
  await expect(author.inspector).toContainText('A region of 2 rooms and 1 label.');
  await expect(ground).toHaveAttribute('aria-expanded', 'false');
  await author.press('Escape');
  await author.click(author.at('Kitchen', 0, -20));
  await expect(author.selected()).toHaveText(['Kitchen']);

  // Clicking a room that is selected already takes the keys back from a heading.
  await upper.click();
  await author.select('Kitchen');
  await author.press('Mod+ArrowRight');
  await author.enter('Pantry');
  await expect(author.selected()).toHaveText(['Pantry']);
  await author.button('Select the 1 room in Upper').click();
  await author.press('Delete');
  await expect(upper).toBeHidden();
  await author.press('Mod+Z');
  await expect(author.selected()).toHaveText(['Study']);
});

test('among thousands of rooms, one that is found is shown in its closed region', async ({ home }) => {
  const lines = Array.from(
    { length: 3000 },
    (_, at) => `room;R${at};\nat;R${at};${at % 60};${Math.floor(at / 60)}\nregion;R${at};Part ${at % 3}\n`,
  );
  const author = await home.open(lines.join(''));
  for (const part of [0, 1, 2]) await author.button(`Region Part ${part}`).click();
  await expect(author.rooms.getByRole('listitem')).toHaveCount(3);
  await author.press('Mod+K');
  await author.page.keyboard.type('R2500');
  await author.page.getByRole('option', { name: /^R2500/ }).click();
  await expect(author.selected()).toHaveText(['R2500']);
  await expect(author.selected()).toBeInViewport();
  expect(await author.rooms.getByRole('listitem').count()).toBeLessThan(60);
  await author.press('Mod+6', 'Mod+6');
  await expect(author.selected()).toBeInViewport();
});
