// Labels, regions as one, lining rooms up, and putting a room in an exit.
import type { Author } from './driver/author';
import { expect, HOUSE, test } from './driver/fixture';

const hint = ({ page }: Author) => page.getByRole('contentinfo');
const menuItem = ({ page }: Author, name: string) => page.getByRole('menuitem', { name, exact: true });

test('a label is typed on the paper, moved, edited, found, copied and deleted', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { page } = author;
  const labels = () => home.saved(author, 'label');
  const box = author.field('Label on the map');

  await author.press('Alt+B');
  await expect(box).toBeFocused();
  await author.enter('  ');
  await expect(box).toBeHidden();
  await expect(author.button('Undo')).toBeDisabled();

  await author.click(author.beside('Study', 1, 0), { button: 'right' });
  await menuItem(author, 'New Label').click();
  await expect(box).toBeFocused();
  await author.enter('Old wing; <b>shut</b>');
  await expect(author.map).toContainText('Label: Old wing; <b>shut</b>');
  await author.press('ArrowDown');
  await author.drag(author.beside('Study', 1, 0.125), author.beside('Study', 1, 0.375));
  expect(await labels()).toEqual(['1;-0.625;Old wing; <b>shut</b>']);

  // Escape drops what was typed, and saving takes it.
  await author.click(author.beside('Study', 1, 0.375), { clickCount: 2 });
  await page.keyboard.type('Never');
  await author.press('Escape', 'F2');
  await expect(box).toHaveValue('Old wing; <b>shut</b>');
  await page.keyboard.type('Cellar door');
  expect(await labels()).toEqual(['1;-0.625;Cellar door']);

  await author.press('Mod+D');
  await author.retype(author.field('Label text'), 'Attic');
  await author.press('Alt+N');
  await expect(author.field('Label text')).toHaveValue('Cellar door');
  await author.press('Mod+K');
  await page.keyboard.type('attic');
  await page.getByRole('option', { name: 'Attic' }).click();
  await expect(author.field('Label text')).toHaveValue('Attic');
  await author.press('Enter', 'Backspace', 'Enter');
  expect(await labels()).toEqual(['1;-0.625;Cellar door']);
  await author.press('Mod+Z', 'Delete', 'Alt+N');
  await page.mouse.move(0, 0);
  await author.press('Mod+X');
  expect(await labels()).toEqual([]);
  await author.click(author.beside('Study', 1, 0.5));
  await author.press('Mod+V');
  expect(await labels()).toEqual(['1;-0.5;Cellar door']);

  // A box takes the label with the room, and Select All takes it with them all.
  await author.drag(author.beside('Study', 0.6, 0), author.at('Kitchen'));
  await expect(author.inspector).toContainText('1 room and 1 label');
  await author.drag(author.at('Kitchen'), author.beside('Kitchen', 0, 0.25));
  await author.press('Mod+A', 'ArrowLeft');
  expect(await labels()).toEqual(['0.75;-0.25;Cellar door']);

  await author.press('Escape', 'Mod+2');
  await author.text.getByText('Cellar door').click();
  await expect(author.field('Label text')).toHaveValue('Cellar door');
  await author.press('Mod+1');
  while (await author.button('Undo').isEnabled()) await author.press('Mod+Z');
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test('a region is selected, coloured, renamed, moved and lined up as one', async ({ home }) => {
  const author = await home.open(
    `${HOUSE}region;Study;Wing\nregion;Kitchen;Wing\nlabel;1;0.5;Hot\nlabel;0;0.5;Cold\nlabel;0;-4;Far north\n`,
  );
  const colour = (name: string) => author.inspector.getByRole('radio', { name });
  await author.button('Fit').click();
  const top = (await author.map.boundingBox())?.y ?? 0;
  expect((await author.beside('Hall', 0, -4)).y).toBeGreaterThan(top);

  await author.click(author.at('Study'));
  await expect(colour('Automatic')).toBeChecked();
  await colour('Red').click();
  await colour('Blue').click();
  await author.press('Mod+Z');
  await expect(colour('Red')).toBeChecked();
  await colour('Green').click();
  await author.press('ArrowRight');
  expect(await home.saved(author, 'colour')).toEqual(['Wing;teal']);

  await author.click(author.at('Study'), { button: 'right' });
  await menuItem(author, 'Select Region').click();
  await expect(author.inspector).toContainText('A region of 2 rooms and 1 label.');
  await author.retype(author.field('Custom colour'), 'mauvish');
  await expect(author.inspector.getByRole('alert')).toContainText('"mauvish" is no colour.');
  await author.retype(author.field('Custom colour'), '#a05');
  await expect(colour('Custom #aa0055')).toBeChecked();
  await author.drag(author.at('Study'), author.beside('Study', 0.25, 0));
  await author.press('F2');
  await author.enter('East wing');
  expect(await home.saved(author, 'colour')).toEqual(['East wing;#a05']);
  expect(await home.saved(author, 'label')).toEqual(['1.25;0.5;Hot', '0;0.5;Cold', '0;-4;Far north']);

  await author.button('Align Top').click();
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0.25;-1', 'Kitchen;1.25;-1']);
  await author.holding('Shift', () => author.click(author.at('Hall')));
  await author.app.menu('space-across');
  await expect(author.button('Undo')).toHaveAttribute('title', /Space rooms/);
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0.625;-1', 'Kitchen;1.25;-1']);
  await author.button('Align in a Column').click();
  await expect(author.notice).toContainText('"Kitchen" also moved along the column');

  await author.press('Mod+Z', 'Mod+2');
  await author.text.getByText('#a05').click();
  await expect(author.field('Region name')).toHaveValue('East wing');
  await author.press('End', ...Array<string>(4).fill('Backspace'));
  await author.page.keyboard.type('pur');
  await expect(author.page.getByRole('option', { name: 'purple' })).toBeVisible();
  await author.press('Tab');
  await expect(colour('Purple')).toBeChecked();
  await author.press(...Array<string>(8).fill('ArrowLeft'), 'F2');
  await author.enter('Annexe');
  await expect(author.text).toContainText(/region;Kitchen;Annexe.*colour;Annexe;purple/s);
  await author.button('Remove the region, and keep its rooms').click();
  await expect(author.notice).toContainText('Also removed the colour of "Annexe".');
});

test('a double click or a dropped room splits an exit, and its lock stays', async ({ home }) => {
  const world = `${HOUSE}lock;Hall;north;key\nroom;Shed;\nat;Shed;1;-1\n`;
  const author = await home.open(world);
  await author.click(author.beside('Hall', 0, -0.5), { clickCount: 2 });
  await expect(author.inspector.locator('input:focus')).toHaveValue('north');

  await author.click(author.between('Hall', 'Kitchen'), { clickCount: 2 });
  await expect(author.notice).toContainText('Moved "Kitchen" east to make way.');
  await author.enter('Passage');
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining([
      'Hall;east;Passage',
      'Passage;east;Kitchen',
      'Kitchen;west;Passage',
      'Passage;west;Hall',
    ]),
  );
  await author.press('Mod+Z');
  await expect(author.button('Undo')).toBeDisabled();

  // Far out, the room's own plate goes along under the pointer.
  await author.press('Mod+0', 'Mod+-', 'Mod+-', 'Mod+-');
  const line = await author.between('Hall', 'Study');
  await author.drag(
    author.at('Shed'),
    { x: line.x + 24, y: line.y },
    {
      async midway() {
        await author.page.mouse.move(line.x, line.y, { steps: 12 });
        await expect(hint(author)).toContainText('Let go to put Shed between Hall and Study.');
        await author.holding('Alt', () => expect(hint(author)).toContainText('Let go to put it here.'));
      },
    },
  );
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0;-2', 'Kitchen;1;0', 'Shed;0;-1']);
  expect(await home.saved(author, 'lock')).toEqual(['Hall;north;key']);

  await author.press('Alt+X');
  await author.button('Insert a Room').click();
  await author.enter('Stairs');
  await author.play('go east', 'take key', 'go west', 'go north', 'go north', 'go north');
  await expect(author.transcript).toContainText(/Shed.*Stairs.*Home at last/s);
});
