// Recipes, the question that New asks, and the editor's commands on rules and flags.
import type { Author } from './driver/author';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';

const dialogOf = ({ page }: Author) => page.getByRole('dialog');

test('a recipe starts from the selection, says what it adds, and is played and undone as one step', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const dialog = dialogOf(author);
  await author.click(author.chip('Kitchen'), { button: 'right' });
  await author.page.getByRole('menuitem', { name: 'Add Puzzle' }).click();
  await dialog.getByText('Hide an item').click();
  await expect(author.field('Room')).toHaveValue('Kitchen');
  await expect(dialog.getByLabel('Item', { exact: true })).toHaveValue('key');
  await expect(author.button('Add Puzzle')).toBeDisabled();

  await author.overtype(author.field('Hiding place'), 'key');
  await expect(dialog.getByRole('status')).toContainText('two parts');
  await author.overtype(author.field('Hiding place'), 'flour sack');
  await expect(dialog.getByRole('list')).toContainText('The key no longer lies in Kitchen');
  // Escape closes a field's suggestions, and loses no answer.
  await author.press('Escape');
  await expect(author.page.getByRole('listbox')).toBeHidden();
  await expect(author.field('Hiding place')).toHaveValue('flour-sack');
  await author.button('Add Puzzle').dblclick();

  await expect(author.inspector.getByRole('group', { name: 'Open command rule' })).toBeVisible();
  expect(await home.saved(author, 'scenery')).toEqual(['Kitchen;flour-sack']);
  await author.play('go east', 'take key', 'lift flour-sack', 'take key', 'go west', 'go north');
  await expect(author.transcript).toContainText('Home at last.');
  await author.press('Mod+Z');
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test('New asks, can be called off, and an adventure takes a recipe by keys alone', async ({ home }) => {
  const author = await home.start();
  await author.askNew();
  await expect(dialogOf(author)).toContainText('Adventure');
  await author.press('Escape');
  await expect(dialogOf(author)).toBeHidden();
  await expect(author.rooms.getByRole('listitem')).not.toHaveCount(0);

  await author.startNew('adventure');
  await expect(author.map).toBeFocused();
  await expect(author.problems).toBeHidden();
  await author.press('Alt+R');
  await author.enter('Attic');
  await author.press('Mod+J');
  await expect(author.page.getByRole('radio', { checked: true })).toBeFocused();
  await author.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  for (const answer of ['old coin', 'ring', '', 'trunk', '', '']) await author.enter(answer);
  await expect(dialogOf(author)).toBeHidden();
  await author.play('x trunk', 'Open the trunk.', 'take all', 'i');
  await expect(author.transcript).toContainText('old coin, ring');
});

test('with no window, as on macOS, New opens one to ask in', ON_DESKTOP, async ({ home }) => {
  const { app, page } = await home.open(HOUSE);
  await app.inMain(
    ({ app }) => void app.removeAllListeners('window-all-closed').on('window-all-closed', () => undefined),
  );
  await Promise.all([page.waitForEvent('close'), app.menu('close')]);
  // The page goes a moment before its window does.
  await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
  const author = await app.opens(() => app.menu('new'));
  await author.chooseNew();
  await expect(author.map).toBeFocused();
});

test('Add Rule, Escape, Duplicate, Rename and Delete act on rules and flags', async ({ home }) => {
  const author = await home.open(`${HOUSE}on;;pray;set blessed\ngate;Hall;north;if blessed\n`);
  const card = author.inspector.getByRole('group', { name: 'Open command rule' });
  await author.select('Study');
  await author.app.menu('add-rule');
  await expect(author.field("New rule's command")).toBeFocused();
  await author.enter('sing');
  await author.page.keyboard.type('La.');
  await author.map.focus();
  await author.press('Mod+D');
  expect(await home.saved(author, 'on')).toEqual([
    ';pray;set blessed',
    ...Array(2).fill('Study;sing;say La.'),
  ]);
  await author.press('Escape');
  await expect(author.selected()).toHaveText(['Study']);

  await author.click(author.chip('Kitchen'));
  await author.app.menu('add-rule');
  await expect(card).toBeVisible();
  expect(await home.saved(author, 'on')).toContain(';use key;if has key');
  await author.map.focus();
  await author.press('Delete', 'Delete');
  expect(await home.saved(author, 'on')).toHaveLength(3);
  expect(await home.saved(author, 'room')).toHaveLength(3);

  await author.page.getByRole('tab', { name: 'Flags' }).click();
  await author.page.getByRole('list', { name: 'Flags' }).getByRole('button', { name: 'blessed' }).click();
  await author.press('F2');
  await author.enter('holy');
  expect(await home.saved(author, 'gate')).toEqual(['Hall;north;if holy']);
  await author.press('Delete');
  await expect(author.notice).toContainText('gate');
  expect(await home.saved(author, 'gate')).toEqual([]);
});
