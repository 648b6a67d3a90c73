// An input acts on what the author was looking at, and what was typed is what is stored.
import { expect, HOUSE, test } from './driver/fixture';
import { sample } from './driver/samples';

const TOWER = sample('clock-tower');
const TWICE = { clickCount: 2, delay: 60 };

test('a second right-click gets a menu of its own, and a menu does not outlast its world', async ({
  home,
}) => {
  const author = await home.open(TOWER);
  const menu = author.page.getByRole('menu');
  await author.click(author.at('Fountain'), { button: 'right' });
  await expect(menu).toBeFocused();
  const nook = await author.at("Keeper's Nook", 0, -20);
  await author.click(nook, { button: 'right' });
  await expect.poll(async () => Math.abs(((await menu.boundingBox())?.x ?? 0) - nook.x)).toBeLessThan(10);
  await author.click(author.middleOf(menu.getByRole('menuitem', { name: 'Delete' })), TWICE);
  expect(await home.saved(author, 'room')).toHaveLength(7);
  expect(home.read()).not.toContain("Keeper's Nook");

  await author.click(author.at('Fountain'), { button: 'right' });
  await expect(menu).toBeFocused();
  await author.app.menu('undo');
  await expect(menu).toHaveCount(0);
});

test('a double click acts once: on a fix, an X, an offer, a dot, the + and a button that opens a dialog', async ({
  home,
}) => {
  const author = await home.open(
    `${TOWER}exit;Bakery;east;Market Square\nexit;Fountain;west;Market Square\n`,
  );
  const twice = async (locator: Parameters<typeof author.middleOf>[0]) => {
    await locator.scrollIntoViewIfNeeded();
    await author.click(author.middleOf(locator), TWICE);
  };
  await twice(author.problems.getByRole('button', { name: 'Keep the last' }).first());
  expect(await home.saved(author, 'exit')).toHaveLength(15);

  await author.play('go west', 'take iron-key', 'go east', 'go east', 'go south');
  await twice(author.button('take cog'));
  await expect(author.transcript).toContainText(/You take the cog\.\s*$/);
  await twice(author.page.getByRole('button', { name: /^From/ }));
  await author.button('Cancel').click();

  await author.select('Winding Room');
  await twice(author.button('Remove exit').first());
  await expect(author.button('Remove exit')).toHaveCount(2);

  await author.select('Bakery');
  await twice(author.button('Remove iron-key'));
  await expect(author.button('Remove iron-key')).toHaveCount(0);
  await expect(author.button('Remove bun')).toBeVisible();

  await author.select('Culvert');
  await author.click(author.dot('Culvert', 'south'), TWICE);
  await author.enter('Sump');
  await twice(author.button('Add a room'));
  await author.enter('Attic');
  expect((await home.saved(author, 'room')).slice(8)).toEqual(['Sump;', 'Attic;']);
});

test('a click is not lost when the field above shrinks or closes as it is left', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Kitchen');
  await author.overtype(author.field('Description'), 'One.\nTwo.\nThree.\n\n\n');
  await author.click(author.middleOf(author.button('Add exit')), { delay: 60 });
  await expect(author.page.getByRole('group', { name: 'New exit' })).toBeVisible();
  await author.click(author.middleOf(author.button('Add item')), { delay: 60 });
  await expect(author.field('New item')).toBeFocused();
});

test('an item that a goal names twice has a form of its own, and cannot be added so', async ({ home }) => {
  const author = await home.open(`${HOUSE}needs;Study;key\n`);
  await author.select('Hall');
  await author.click(author.chip('Kitchen'));
  await expect(author.field('Item name')).toHaveValue('key');

  await author.select('Study');
  await author.button('Remove further item key').click();
  await author.button('Add a further item').click();
  await author.enter('key');
  await expect(author.inspector.getByRole('alert')).toHaveText('The goal needs "key" already.');
});

test('the outline keeps the keys, on the current row, after Duplicate, Paste and Delete', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const row = (name: string) => author.rooms.getByRole('button', { name, exact: true });
  await author.select('Hall');
  await author.press('Mod+C', 'Mod+D');
  await expect(row('Hall 2')).toBeFocused();
  await author.press('Mod+V');
  await expect(row('Hall 3')).toBeFocused();
  await author.press('Delete');
  await expect(row('Hall 2')).toBeFocused();
  await author.press('ArrowUp', 'ArrowUp', 'Delete');
  await expect(row('Kitchen')).toBeFocused();
  const places = await home.saved(author, 'at');
  await author.press('Delete', 'Home', 'ArrowRight', 'End');
  await expect(author.selected()).toHaveText(['Hall 2']);
  expect(await home.saved(author, 'at')).toEqual(places);
  expect(places).toHaveLength(3);

  await author.button('Undo').click();
  await author.press('Home', 'ArrowDown', 'ArrowDown');
  await expect(author.selected()).toHaveText(['Kitchen']);
  await expect(row('Kitchen')).toBeFocused();
});

test('Undo in a field with a refused name takes back the typing alone', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  await author.retype(author.field('Room name'), 'Library');
  await author.retype(author.field('Room name'), 'Hall');
  await author.press('Mod+Z');
  await expect(author.field('Room name')).toHaveValue('Library');
  await expect(author.page.getByRole('alert')).toHaveCount(0);
  await author.press('Mod+Z');
  await expect(author.field('Room name')).toHaveValue('Study');
});

test('a name box can be left by a double click, an undo or a change of view', async ({ home }) => {
  const author = await home.open(HOUSE);
  const box = author.field('Name on the card');
  await author.click(author.beside('Hall', -1, 0), TWICE);
  await author.page.keyboard.type('Porch');
  await author.click(author.at('Kitchen', 0, -20), TWICE);
  await expect(box).toHaveValue('Kitchen');
  await author.press('Mod+Z');
  await expect(box).toHaveCount(0);
  await author.click(author.at('Study', 0, -20), TWICE);
  await author.page.keyboard.type('Den');
  await author.press('Mod+3');
  expect((await home.saved(author, 'room')).map((line) => line.split(';')[0])).toEqual([
    'Hall',
    'Den',
    'Kitchen',
  ]);
});

test('a field stores what was typed: not a suggestion, an unfinished syllable or a deleted semicolon', async ({
  home,
}) => {
  const world = HOUSE.replaceAll('Study', 'Cave Mouth');
  const author = await home.open(world);
  await author.select('Cave Mouth');
  await author.field('Description').click();
  await author.press('Mod+End', ';');
  await expect(author.inspector.getByRole('alert')).toContainText('is not stored');
  await author.press('Backspace');
  await author.save();
  expect(home.read()).toBe(world);

  await author.button('Add exit').click();
  await author.enter('north');
  await author.enter('Cave');
  expect(await home.saved(author, 'exit')).toContain('Cave Mouth;north;Cave');

  await author.press('Mod+I');
  const input = await author.page.context().newCDPSession(author.page);
  for (const text of ['yao', 'yao s', 'yao sh', 'yao shi'])
    await input.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await input.send('Input.insertText', { text: '钥匙' });
  await author.press('Enter');
  expect(await home.saved(author, 'item')).toContain('Cave Mouth;钥匙');
});

test('Undo takes an exit’s form away from under the keys, and they go back to the map', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  await author.retype(author.field('Room name'), 'Library');
  await author.click(author.between('Hall', 'Kitchen'));
  await author.press('F2');
  await expect(author.field('Direction').first()).toBeFocused();
  await author.button('Undo').click();
  await expect(author.field('Room name')).toHaveValue('Study');
  await author.press('Shift+ArrowDown');
  await expect(author.selected()).toHaveText(['Hall']);
});
