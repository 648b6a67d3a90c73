import { expect, HOUSE, test } from './driver/fixture';

test('twenty rooms are made without the mouse, each by a chord, a name and Enter', async ({ home }) => {
  const author = await home.open('');
  await author.press('Alt+R');
  await author.enter('Room 1');
  const chords = ['Shift+ArrowRight', 'Mod+ArrowUp', 'Shift+PageUp', 'PageDown'];
  for (let number = 2; number <= 20; number++) {
    await author.press(chords[number % 4] ?? '');
    await author.enter(`Room ${number}`);
  }
  expect(await home.saved(author, 'room')).toEqual(
    Array.from({ length: 20 }, (_, index) => `Room ${index + 1};`),
  );
  const exits = await home.saved(author, 'exit');
  expect(exits).toHaveLength(38);
  expect(exits).toEqual(
    expect.arrayContaining(['Room 1;northeast;Room 2', 'Room 3;northwest;Room 2', 'Room 19;east;Room 20']),
  );

  const { x, y } = await author.at('Room 20');
  expect(
    await author.map.evaluate((map, at) => map.contains(document.elementFromPoint(at.x, at.y)), { x, y }),
  ).toBe(true);
  await author.press('Mod+Z');
  await expect(author.selected()).toHaveText(['Room 19']);
  await expect(author.rooms.getByRole('listitem')).toHaveCount(19);
});

test('a chord follows an exit, or else joins the room that lies there', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Shift+ArrowUp', 'Shift+ArrowUp');
  await expect(author.selected()).toHaveText(['Study']);
  await author.press('Shift+PageDown');
  await expect(author.selected()).toHaveText(['Kitchen']);
  await author.press('ArrowRight', 'ArrowRight', 'ArrowDown');
  expect(await home.saved(author, 'exit')).toContain('Kitchen;northwest;Study');
  expect(await home.saved(author, 'at')).toContain('Kitchen;1.5;0.25');
});

test('an exit is chosen and changed by keys', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Shift+ArrowUp', 'Alt+X', 'Alt+U');
  expect((await home.saved(author, 'exit')).slice(0, 2)).toEqual(['Hall;up;Study', 'Study;down;Hall']);
  await author.press('Alt+I', 'Alt+A', 'Alt+L');
  await author.enter('key');
  await author.press('Alt+S');
  expect(await home.saved(author, 'exit')).toEqual([
    'Study;out;Hall',
    'Hall;east;Kitchen',
    'Kitchen;west;Hall',
  ]);
  expect(await home.saved(author, 'lock')).toEqual(['Study;out;key']);
  await author.press('Delete');
  expect(await home.saved(author, 'exit')).toHaveLength(2);
  expect(await home.saved(author, 'lock')).toEqual([]);
});

test('the outline is walked, extended and edited by keys', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Shift+F6', 'Enter', 'ArrowDown');
  await expect(author.selected()).toHaveText(['Study']);
  await author.press('Shift+ArrowDown');
  await expect(author.selected()).toHaveText(['Study', 'Kitchen']);
  await author.press('Home', 'Mod+ArrowLeft');
  await author.enter('Porch');
  await author.press('Shift+F10');
  await expect(author.page.getByRole('menu').getByRole('menuitem').first()).toBeFocused();
  await author.press('ArrowDown', 'Enter');
  await expect(author.field('Description')).toBeFocused();
  await author.page.keyboard.type('Rain drips.');
  expect(await home.saved(author, 'room')).toContain('Porch;Rain drips.');
});

test('Find goes to rooms, items, text and commands', async ({ home }) => {
  const author = await home.open(HOUSE.replaceAll('Kitchen', 'Café'));
  const find = async (query: string, first: string) => {
    await author.press('Mod+K');
    await expect(author.page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await author.page.keyboard.type(query);
    await expect(author.page.getByRole('option', { selected: true })).toContainText(first);
    await author.press('Enter');
  };
  await find('cafe', 'Café');
  await expect(author.field('Room name')).toHaveValue('Café');
  await find('ceiling', 'Books to the ceiling.');
  await expect(author.field('Room name')).toHaveValue('Study');
  await find('start h', 'Start Here');
  await expect(author.rooms.getByRole('listitem')).toHaveText(['Study', 'Hall', 'Café']);
  await find('key', 'key');
  await expect(author.field('Item name')).toHaveValue('key');
  await expect(author.map).toBeFocused();
});

test('rooms are copied as world.txt lines, between windows and from other programs', async ({ home }) => {
  const author = await home.open(`${HOUSE}lock;Hall;north;key\n`);
  const clipboard = () => author.app.clipboard();
  await author.select('Hall');
  await author.press('Shift+ArrowDown', 'Mod+C');
  await expect.poll(clipboard).toContain('exit;Study;south;Hall\nlock;Hall;north;key\n');
  expect(await clipboard()).not.toContain('Kitchen');

  await author.press('Mod+V');
  await expect(author.selected()).toHaveText(['Hall 2', 'Study 2']);
  await author.press('Mod+D');
  await expect(author.selected()).toHaveText(['Hall 3', 'Study 3']);
  await author.press('Mod+X');
  await expect.poll(clipboard).toContain('room;Hall 3;');
  expect(await home.saved(author, 'lock')).toEqual(['Hall;north;key', 'Hall 2;north;key']);

  const other = await author.openNew();
  await expect(other.map).toBeFocused();
  await other.press('Mod+V');
  await expect(other.selected()).toHaveText(['Hall 3', 'Study 3']);
  await author.app.setClipboard('room;Cave;Dark.\r\nexit;Cave;up;Hall 3\r\n');
  await other.press('Mod+V');
  await expect(other.field('Leads to')).toHaveValue('Hall 3');
});

test('Tidy lays out the selection, or everything', async ({ home }) => {
  const author = await home.open(
    HOUSE.replace('at;Study;0;-1', 'at;Study;-2;2').replace('at;Kitchen;1;0', 'at;Kitchen;-1;-1'),
  );
  await author.select('Study');
  await author.press('Shift+ArrowDown', 'Alt+T');
  await author.save();
  expect(home.read()).toBe(HOUSE);
  await author.press('Mod+Z', 'Escape', 'Alt+T');
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test('Escape leaves a field for the map with the room still selected, ready for the next chord', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  await author.select('Kitchen');
  for (const chord of ['Mod+E', 'Mod+I', 'Mod+P', 'F2']) {
    await author.press(chord, 'Escape');
    await expect(author.map).toBeFocused();
    await expect(author.selected()).toHaveText(['Kitchen']);
  }
});
