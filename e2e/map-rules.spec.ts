import type { Author } from './driver/author';
import { expect, HOUSE, test } from './driver/fixture';

const CAVE = `room;Shed;Tools.
room;Yard;Mud.
room;Pit;Damp.
room;Vault;Gold.
room;Moon;Far off.
exit;Shed;east;Yard
exit;Yard;west;Shed
exit;Shed;south;Pit
exit;Pit;north;Shed
item;Shed;spade
scenery;Yard;well
scenery;Moon;crater
carry;lamp
npc;Pit;Mole;Hello.
gate;Shed;south;if dug
on;Yard;dig;if has spade;set dug;give coin
on;Pit;xyzzy;go Vault
on;Pit;plugh;if dug;go Vault
on;;pray;set devout
at;Shed;0;0
at;Yard;1;0
at;Pit;0;1
at;Vault;1;1
at;Moon;60;0
`;

/** What a screen reader is told of the selection. */
const narration = (author: Author) => author.map.locator('[aria-live]');
const outline = (author: Author) => author.page.getByRole('region', { name: 'Outline' });
const listed = (author: Author, list: string, name: string) =>
  outline(author).getByRole('list', { name: list }).getByRole('button', { name, exact: true });

test('gates, go lines, flags and rules explain themselves, and are selected by a click', async ({ home }) => {
  const author = await home.open(CAVE);
  const gate = await author.beside('Shed', 0, 0.5);
  await author.page.mouse.move(gate.x, gate.y);
  const secret = 'The secret exit south from Shed is there only while dug is set.';
  await expect(author.page.getByText(`${secret} Click to edit it.`)).toBeVisible();
  await author.click(gate);
  await expect(narration(author)).toHaveText(secret);

  await author.click(author.beside('Pit', 0.5, 0));
  await expect(narration(author)).toHaveText('On "xyzzy" in Pit: move the player to Vault.');
  await author.click(author.beside('Pit', 0.5, 0));
  await expect(narration(author)).toContainText('On "plugh" in Pit, if dug is set');
  await author.select('Pit');
  await expect(narration(author)).toHaveText(
    'Pit. Leads north to Shed. Rules lead to Vault (xyzzy). Here: Mole.',
  );

  const show = (name: string) => outline(author).getByRole('tab', { name }).click();
  await show('Flags');
  await listed(author, 'Flags', 'dug').click();
  await expect(narration(author)).toHaveText('Flag dug. Changed by 1 rule, tested by 2 lines.');
  await expect(author.rooms.locator('.concerned')).toHaveText(['Shed', 'Yard', 'Pit']);
  await show('Rules');
  await listed(author, 'Rules for anywhere', 'pray').click();
  await expect(narration(author)).toHaveText('On "pray" anywhere: set devout.');

  await show('Items');
  await expect(listed(author, 'Items', 'lamp')).toHaveAttribute('title', 'lamp: carried at the start');
  const isInView = async (room: string) => {
    const [{ x }, box] = [await author.at(room), await author.map.boundingBox()];
    return x > box.x && x < box.x + box.width;
  };
  await listed(author, 'Items', 'crater').click();
  await expect(narration(author)).toHaveText('Item crater: scenery, in Moon.');
  expect(await isInView('Moon')).toBe(true);
  await listed(author, 'Items', 'coin').click();
  await expect(narration(author)).toContainText('Item coin: brought in by a rule.');
  expect(await isInView('Yard')).toBe(true);
});

test('an item that is dropped on a thing starts a rule, and beside it moves', async ({ home }) => {
  const author = await home.open(CAVE);
  const target = author.page.locator('.drop-target');
  const chip = (name: string) => author.middleOf(listed(author, 'Items', name));
  await author.drag(author.chip('Shed'), author.chip('Yard'), { midway: () => expect(target).toBeVisible() });
  await author.drag(author.chip('Shed'), author.chip('Yard'), {
    midway: () =>
      expect(author.page.getByText('Let go to open the rule for "use spade on well"')).toBeVisible(),
  });
  await author.drag(chip('lamp'), author.at('Pit', -50, -36));
  await author.drag(chip('coin'), chip('spade'));
  await author.select('Pit');
  const mole = author.inspector.getByRole('group', { name: 'character Mole' });
  await mole.scrollIntoViewIfNeeded();
  await author.drag(chip('coin'), author.middleOf(mole));
  expect(
    (await home.saved(author, 'on')).filter((line) => /;(use|give) \w+ (on|to) /.test(line)).sort(),
  ).toEqual([
    ';use coin on spade;if has coin;if near spade;say Nothing happens.',
    'Pit;give coin to Mole;if has coin;say Mole does not want it.',
    'Pit;give lamp to Mole;if has lamp;say Mole does not want it.',
    'Yard;use spade on well;if has spade;if near well;say Nothing happens.',
  ]);

  await author.drag(author.chip('Yard'), author.at('Vault'), { midway: () => expect(target).toBeHidden() });
  await author.holding('Alt', () => author.drag(author.chip('Shed'), author.chip('Vault')));
  expect(await home.saved(author, 'scenery')).toEqual(['Vault;well', 'Moon;crater']);
  expect(await home.saved(author, 'item')).toEqual(['Vault;spade']);
});

test('Delete and the menu act on the one thing that was pointed at', async ({ home }) => {
  const author = await home.open(`${CAVE}scenery;Vault;well\non;Yard;drink;if here well;say Cold.\n`);
  await author.click(author.chip('Vault'));
  await author.press('Delete');
  expect(await home.saved(author, 'scenery')).toEqual(['Yard;well', 'Moon;crater']);

  const choose = (name: string) => author.page.getByRole('menuitem', { name }).click();
  await author.click(author.beside('Pit', 0.5, 0));
  await author.click(author.beside('Pit', 0.5, 0), { button: 'right' });
  await choose('Delete');
  await outline(author).getByRole('tab', { name: 'Rules' }).click();
  await listed(author, 'Rules for anywhere', 'pray').click({ button: 'right' });
  await choose('Delete');
  await expect(outline(author).getByRole('tab', { name: 'Rules' })).toBeHidden();
  expect((await home.saved(author, 'on')).map((line) => line.split(';')[1])).toEqual([
    'dig',
    'plugh',
    'drink',
  ]);

  await outline(author).getByRole('tab', { name: 'Flags' }).click();
  await listed(author, 'Flags', 'dug').click({ button: 'right' });
  await choose('Rename');
  await expect(author.field('Flag name')).toBeFocused();
});

test('an exit that its gate covers is selected by the arrow', async ({ home }) => {
  const author = await home.open(`${CAVE}gate;Shed;east;if has spade;if dug;say No.\n`);
  await author.click(author.at('Yard', -92, 0));
  await expect(narration(author)).toHaveText('Exit east from Shed to Yard (gated), two-way.');
});

test('a drop doubles neither a rule nor a carried item, and tells of the rules that scenery leaves', async ({
  home,
}) => {
  const rule = 'on;Yard;Use the spade on the well;if here well;say Clang.';
  const author = await home.open(`option;friendly\n${CAVE}${rule}\n`);
  await author.drag(author.chip('Shed'), author.chip('Yard'));
  await expect(author.field('Say')).toHaveValue('Clang.');

  await author.drag(author.middleOf(listed(author, 'Items', 'lamp')), author.at('Pit'));
  await expect(author.notice).toContainText('The player no longer starts with the lamp.');
  expect(await home.saved(author, 'carry')).toEqual([]);
  expect(await home.saved(author, 'item')).toEqual(['Shed;spade', 'Pit;lamp']);

  await author.drag(author.chip('Yard'), author.at('Vault'));
  await expect(author.notice).toContainText('"Yard" still has 1 rule about the well.');
});

test('a drop on another item leaves a classic world classic unless the author agrees', async ({ home }) => {
  const author = await home.open(`${HOUSE}item;Hall;cog\n`);
  await author.drag(author.chip('Kitchen'), author.chip('Hall'));
  await expect(author.page.getByText('This is a classic world')).toBeVisible();
  await author.button('Move the Item').click();
  expect(await home.saved(author, 'on')).toEqual([]);
  expect((await home.saved(author, 'item')).sort()).toEqual(['Hall;cog', 'Hall;key']);
  await author.press('Mod+Z');
  await author.drag(author.chip('Kitchen'), author.chip('Hall'));
  await author.button('Write the Rule').click();
  await expect(author.field('Say')).toBeFocused();
});
