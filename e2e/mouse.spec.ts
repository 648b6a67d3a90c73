import { gridWorld } from '../engine/testing/worlds';
import { expect, HOUSE, test } from './driver/fixture';

test('rooms move in quarter cells, and Escape cancels a drag', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.drag(author.at('Kitchen'), author.beside('Kitchen', 0.27, 0.52));
  await author.drag(author.at('Study'), author.beside('Study', 1, 0), {
    midway: () => author.press('Escape'),
  });
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0;-1', 'Kitchen;1.25;0.5']);
});

test('a band and Shift-clicks select rooms, which then move together', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.drag(author.beside('Hall', -0.45, 0.5), author.at('Kitchen'));
  await expect(author.selected()).toHaveText(['Hall', 'Kitchen']);
  await author.holding('Shift', async () => {
    await author.click(author.at('Study'));
    await author.click(author.at('Hall'));
  });
  await expect(author.selected()).toHaveText(['Study', 'Kitchen']);
  await author.drag(author.at('Study'), author.beside('Study', 0, -0.5));
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0;-1.5', 'Kitchen;1;-0.5']);
});

test('a dot joins two rooms both ways, or one way with Alt', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.drag(author.dot('Study', 'southeast'), author.at('Kitchen'));
  await author.holding('Alt', () => author.drag(author.dot('Kitchen', 'north'), author.at('Study')));
  const exits = await home.saved(author, 'exit');
  expect(exits.filter((exit) => !HOUSE.includes(exit))).toEqual([
    'Study;southeast;Kitchen',
    'Kitchen;northwest;Study',
    'Kitchen;north;Study',
  ]);
});

test('a direction that is taken asks before it is replaced', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.drag(author.dot('Hall', 'north'), author.at('Kitchen'));
  await expect(author.page.getByRole('dialog')).toContainText(
    '"Hall" already has an exit north, to "Study".',
  );
  await author.button('Cancel').click();
  await expect(author.button('Undo')).toBeDisabled();
  await author.drag(author.dot('Hall', 'north'), author.at('Kitchen'));
  await author.button('Replace it').click();
  expect((await home.saved(author, 'exit')).filter((exit) => exit.startsWith('Hall;north'))).toEqual([
    'Hall;north;Kitchen',
  ]);
});

test('an item locks the way out of the nearer room, and the outline drags items too', async ({ home }) => {
  const author = await home.open(HOUSE);
  const listed = () => author.middleOf(author.page.getByRole('list', { name: 'Items' }).getByRole('button'));
  await author.drag(author.chip('Kitchen'), author.between('Study', 'Hall'), {
    midway: () =>
      expect(author.page.getByRole('contentinfo')).toContainText(
        'lock the way south from Study with the key',
      ),
  });
  await author.drag(listed(), author.between('Hall', 'Kitchen'));
  expect(await home.saved(author, 'lock')).toEqual(['Study;south;key', 'Hall;east;key']);
  await author.drag(listed(), author.middleOf(author.rooms.getByRole('button', { name: 'Hall' })));
  expect(await home.saved(author, 'item')).toEqual(['Hall;key']);
});

test("an exit's end is dragged to another room", async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.click(author.between('Hall', 'Kitchen'));
  await author.drag(author.dot('Hall', 'east'), author.dot('Study', 'southeast'));
  expect((await home.saved(author, 'exit')).slice(2)).toEqual([
    'Study;southeast;Kitchen',
    'Kitchen;west;Study',
  ]);
});

test('a room is renamed in place and deleted from its menu, each as one step', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.click(author.at('Study'), { clickCount: 2 });
  await author.enter('Library');
  await author.save();
  expect(home.read()).toBe(HOUSE.replaceAll('Study', 'Library'));

  await author.click(author.at('Library'), { button: 'right' });
  await author.page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(author.rooms.getByRole('listitem')).toHaveText(['Hall', 'Kitchen']);
  await author.save();
  expect(home.read()).toBe(HOUSE.replace(/^.*Study.*\n/gm, ''));

  await author.app.menu('undo');
  await expect(author.selected()).toHaveText(['Library']);
  await author.press('Mod+Z');
  await author.save();
  expect(home.read()).toBe(HOUSE);
  await author.app.menu('redo');
  await expect(author.selected()).toHaveText(['Library']);
});

test('loops and parallel exits can each be picked', async ({ home }) => {
  const author = await home.open(`${HOUSE}exit;Hall;west;Hall\nexit;Hall;up;Study\n`);
  await author.click(author.at('Hall', -76 - 40, 0));
  await expect(author.field('Direction')).toHaveValue('west');
  const picked = new Set<string>();
  for (let x = -70; x <= 70; x += 10) {
    await author.click(author.at('Hall', x, -80));
    if (await author.field('Direction').first().isVisible())
      picked.add(await author.field('Direction').first().inputValue());
  }
  expect([...picked].sort()).toEqual(['north', 'up']);
});

test('the wheel zooms at the pointer, and the other buttons and Space pan', async ({ home }) => {
  const author = await home.open(HOUSE);
  const start = await author.at('Kitchen');
  await author.page.mouse.move(start.x, start.y);
  await author.page.mouse.wheel(0, 240);
  await expect.poll(async () => (await author.drawn()).zoom).toBeLessThan(0.8);
  expect((await author.at('Kitchen')).x).toBeCloseTo(start.x, 0);

  const away = { x: start.x - 20, y: start.y + 30 };
  await author.drag(start, away, { button: 'right' });
  await author.drag(start, away, { button: 'middle' });
  await author.holding('Space', () => author.drag(start, away));
  const end = await author.at('Kitchen');
  expect(Math.abs(end.x - start.x + 60) + Math.abs(end.y - start.y - 90)).toBeLessThan(3);
  await expect(author.button('Undo')).toBeDisabled();
});

test('a big world keeps only its view in Cytoscape, and rooms can be picked from far off', async ({
  home,
}) => {
  const author = await home.open(
    `${gridWorld(40, 40)}room;East;\nroom;West;\nexit;West;over;East\nat;West;-30;1\nat;East;70;1\n`,
  );
  const { rooms, exits } = await author.drawn();
  expect(Object.keys(rooms).length).toBeLessThan(100);
  expect(exits).toContain('West over');

  const first = await author.at('Room 1-1');
  await author.page.mouse.move(first.x, first.y);
  await author.page.mouse.wheel(0, 1500);
  await expect.poll(async () => (await author.drawn()).rooms).toEqual({});
  await author.click(first);
  await expect(author.field('Room name')).toHaveValue('Room 1-1');
});
