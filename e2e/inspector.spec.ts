import { expect, HOUSE, test } from './driver/fixture';

test("a room's form edits its prose, region, notes and start", async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Kitchen');
  await author.field('Description').click();
  await author.press('Mod+End');
  await author.page.keyboard.type(' Still.\nOpen a window.');
  await author.button('Add region').click();
  await author.enter('Ground floor');
  await author.button('Add note').click();
  await author.page.keyboard.type('Needs a cook.\nAnd a cat.');
  await author.button('Start Here').click();
  expect((await home.saved(author, 'room'))[0]).toBe('Kitchen;Something is burning. Still.');
  expect(await home.saved(author, 'more')).toEqual(['Kitchen;Open a window.']);
  expect(await home.saved(author, 'region')).toEqual(['Kitchen;Ground floor']);
  expect(await home.saved(author, 'note')).toEqual(['Kitchen;Needs a cook.', 'Kitchen;And a cat.']);
  await expect(author.transcript).toContainText('== Kitchen == Something is burning. Still. Open a window.');

  await author.press('Mod+Z', 'Mod+Z', 'Mod+Z', 'Mod+Z');
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test("a room's form edits its exits, locks, items and goal", async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  await author.retype(author.field('Direction'), 'down');
  await author.field('Locked with').click();
  await author.page.getByRole('option', { name: 'key' }).click();
  await author.overtype(author.field('Leads to'), 'kit');
  await author.press('ArrowDown', 'Enter');
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining(['Study;down;Kitchen', 'Kitchen;up;Study']),
  );
  expect(await home.saved(author, 'lock')).toEqual(['Study;down;key']);

  await author.button('Two-way').click();
  await author.button('Add exit').click();
  await author.enter('west');
  await author.enter('Balcony');
  await author.button('Remove goal').click();
  const exits = await home.saved(author, 'exit');
  expect(exits.filter((exit) => exit.includes('Study'))).toEqual([
    'Study;down;Kitchen',
    'Study;west;Balcony',
    'Balcony;east;Study',
  ]);
  expect(await home.saved(author, 'goal')).toEqual([]);

  await author.select('Kitchen');
  await author.button('Remove key').click();
  expect(await home.saved(author, 'item')).toEqual([]);
});

test('a name that is taken, or holds a semicolon, is refused where it is typed', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  await author.retype(author.field('Room name'), 'Hall');
  await expect(author.page.getByRole('alert')).toHaveText('There is already a room called "Hall".');
  await author.page.keyboard.type(';');
  await expect(author.page.getByRole('alert')).toContainText('cannot hold ";"');
  await author.enter(' 2');
  await author.save();
  expect(home.read()).toBe(HOUSE.replaceAll('Study', 'Hall 2'));

  await author.overtype(author.field('Description'), 'Books; dust.');
  await expect(author.page.getByRole('alert')).toContainText('Plain front ends will split');
});

test('a key shows its locks, a lock shows its key, and an item is renamed everywhere', async ({ home }) => {
  const world = `${HOUSE}lock;Hall;north;key\n`;
  const author = await home.open(world);
  await author.click(author.chip('Kitchen'));
  await author.button('north from Hall').click();
  await expect(author.inspector).toContainText('The key lies in Kitchen');
  await author.click(author.chip('Kitchen'), { clickCount: 2 });
  await author.enter('crowbar');
  await author.save();
  expect(home.read()).toBe(world.replaceAll('key', 'crowbar'));
});
