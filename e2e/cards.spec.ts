import { Cards } from './driver/cards';
import { expect, HOUSE, test } from './driver/fixture';

test('rules are reordered, duplicated and removed, and a hidden one says so', async ({ home }) => {
  const rules = ['on;;ring *;say Silence.', 'on;Hall;knock;say Nobody.', 'on;Hall;ring bell;say Ding.'];
  const world = HOUSE + rules.join('\n');
  const author = await home.open(world);
  const cards = new Cards(author);
  const commands = async () => (await home.saved(author, 'on')).map((rule) => rule.split(';')[1]);
  await author.select('Hall');
  await cards.closed.filter({ hasText: 'This never runs' }).click();
  await author.button('Move it above that rule').click();
  await author.play('ring bell');
  await expect(author.transcript).toContainText('> ring bell Ding.');

  await author.button('Move later').click();
  expect(await commands()).toEqual(['ring *', 'knock', 'ring bell']);
  await author.page.getByRole('checkbox', { name: /^Show the order/ }).check();
  await author.button('Move earlier').click();
  await author.press('Enter');
  await author.button('Duplicate command rule').click();
  expect(await commands()).toEqual(['ring bell', 'ring bell', 'ring *', 'knock']);
  await author.button('Remove command rule').dblclick();
  await expect(author.field('Room name')).toHaveValue('Hall');
  expect(await commands()).toEqual(['ring bell', 'ring *', 'knock']);

  await author.press('Mod+Z');
  await expect(cards.open).toBeVisible();
  await author.press('Mod+Z', 'Mod+Z', 'Mod+Z', 'Mod+Z', 'Mod+Z');
  await author.save();
  expect(home.read()).toBe(world);
});

test('every part of a rule can be changed, and an unfinished one is kept out of the file', async ({
  home,
}) => {
  const author = await home.open(
    `${HOUSE}on;Hall;polish key;if has key;set shiny;say It gleams; a little.\n`,
  );
  const cards = new Cards(author);
  const rule = async (kind = 'on') => (await home.saved(author, kind)).join();
  await author.select('Hall');
  await cards.closed.click();
  await cards.addEffect('replace the item with the other item', 'key');
  await author.select('Study');
  expect(await rule()).toBe('Hall;polish key;if has key;set shiny;say It gleams; a little.');
  await author.select('Hall');
  await cards.closed.filter({ hasText: 'unfinished' }).click();
  await author.retype(author.field('Other item'), 'gold key');
  await cards.pick(author.button('Change effect').last(), 'Do it earlier');
  await cards.pick(author.button('Change effect').last(), 'take number from flag', '1000');
  await expect(author.inspector.getByRole('alert')).toHaveText('"1000" is not a whole number from 0 to 999.');
  await author.retype(author.field('Number'), '3');
  await cards.pick(author.button('Change condition'), 'the item does not lie in room', 'Attic');
  await expect(author.notice).toContainText('Added the room "Attic".');
  await author.retype(author.field('Where'), '');
  const clauses = 'unless lies key in Attic;replace key with gold-key;add shiny -3;say It gleams; a little.';
  expect(await rule()).toBe(`;polish key;${clauses}`);
  await author.press('Alt+Q');
  await expect(author.field('Where')).toHaveAttribute('aria-expanded', 'false');

  await cards.addCondition('flag is set');
  await author.page.keyboard.type('half');
  // The suggestions lie over Add condition.
  await cards.addEffect('replace the item with the other item');
  await author.press('Mod+Z');
  await author.button('Remove condition').last().click();
  await cards.addCondition('the item lies here', 'rag');
  await author.button('Put it in Hall').click();
  await author.button('Remove condition').last().click();
  await cards.choose('When', 'a turn ends');
  expect(await rule('onturn')).toBe(`;${clauses}`);
  expect(await home.saved(author, 'item')).toContain('Hall;rag');
  await author.press('Home');
  expect(await rule()).toBe(`;polish key;${clauses}`);
});

test('the forms of an exit, a room and an item write their own lines', async ({ home }) => {
  const author = await home.open(`${HOUSE}option;friendly\nabout;key;Rusty.\n`);
  const cards = new Cards(author);
  await author.click(author.between('Hall', 'Study'));
  await author.button('Add a gate on north').click();
  await cards.addCondition('the player has the item', 'key');
  await author.button('Done').click();
  await expect(cards.closed).toHaveText(
    'The way north is open if the player has the key. If not, it is secret.',
  );
  await expect(author.transcript).toContainText('Exits: east');
  await author.press('Enter');
  await author.page.keyboard.type('The butler bars the way.');
  await author.play('n');
  await expect(author.transcript).toContainText('Exits: north, east > n The butler bars the way.');
  await author.select('Hall');
  await expect(author.field('Locked with').first()).toHaveAttribute('placeholder', 'gated');

  await author.select('Hall');
  await author.button('Add shown name').click();
  await author.enter('A Passage');
  await author.button('Add changing line').click();
  await author.page.keyboard.type('Something jingles.');
  await cards.addCondition('the player has the item', 'key');

  await author.click(author.chip('Kitchen'));
  await expect(author.inspector.getByRole('group', { name: 'Tested by' }).getByRole('button')).toHaveCount(2);
  await author.retype(author.field('Also called'), 'latchkey');
  const tick = (name: RegExp) => author.page.getByRole('checkbox', { name }).click();
  await tick(/^Scenery/);
  expect(await home.saved(author, 'scenery')).toEqual(['Kitchen;key']);
  await tick(/^Scenery/);
  await tick(/^Carried/);
  await expect(author.notice).toContainText('The key no longer lies in "Kitchen".');
  await expect(author.transcript).toContainText('== A Passage == A draughty hall. Something jingles.');
  await author.button('Restart').first().click();
  await author.play('x latchkey');
  await expect(author.transcript).toContainText('Rusty.');
});

test('one of 2,000 rules is found and edited', async ({ home }) => {
  const rules = Array.from(
    { length: 2000 },
    (_, n) => `on;;dial ${n};if line = ${n % 999};add line 1;say Ring.\n`,
  );
  const author = await home.open(HOUSE + rules.join(''));
  const cards = new Cards(author);
  await author.inspector.getByRole('tab', { name: 'Rules' }).click();
  await author.overtype(author.field('Find a rule'), 'dial 1234');
  await cards.closed.click();
  await expect(cards.open).toBeInViewport();
  expect(await cards.closed.count()).toBeLessThan(50);
  await author.overtype(author.field('Say'), 'Engaged.');
  await author.button('Move earlier').click();
  await author.button('Done').click();
  expect((await home.saved(author, 'on'))[1233]).toBe(';dial 1234;if line = 235;add line 1;say Engaged.');
});

test("a flag's form shows its uses, and renames and deletes it", async ({ home }) => {
  const author = await home.open(`${HOUSE}on;;knock;set heard\ngate;Hall;north;if heard\n`);
  await author.page.getByRole('tab', { name: 'Flags' }).click();
  await author.page.getByRole('list', { name: 'Flags' }).getByRole('button').click();
  await author.retype(author.field('Flag name'), 'awake');
  await expect(new Cards(author).closed).toHaveText([
    'When the player types knock, anywhere, set awake.',
    'The way north from Hall is open if awake is set. If not, it is secret.',
  ]);
  await author.button('Delete Everywhere').click();
  await author.save();
  expect(home.read()).not.toContain('awake');
  await expect(author.notice).toContainText('gate');
});

test('saving, undoing or removing in the middle of a word changes no other part of a card', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const cards = new Cards(author);
  const type = (text: string) => author.page.keyboard.type(text);
  await author.select('Hall');
  await cards.pick(author.button('Add rule'), 'When the player types…');
  await type('ring');
  await author.save();
  await author.enter(' bell');
  await author.button('Or another way to say it').click();
  await type('pull');
  await author.save();
  await author.enter(' rope');
  expect(await home.saved(author, 'on')).toEqual(['Hall;ring bell|pull rope;']);

  await cards.addCondition('the item lies in room', 'key');
  await cards.addCondition('the player is in room');
  await type('Atti');
  await author.button('Remove condition').last().click();
  await cards.addCondition('flag is set');
  await author.overtype(author.field('Room'), 'Study');
  await author.button('Remove condition').last().click();
  await cards.addCondition('flag is set');
  await type('oops');
  await author.press('Mod+Z');
  await expect(cards.open).toBeFocused();
  await author.press('Backspace');

  await cards.addEffect('score number points', '5000');
  await cards.pick(author.button('Change effect'), 'set flag to number', 'rung');
  await cards.addEffect('clear flag', 'rung');
  await author.overtype(author.field('Flag').first(), 'rang');
  await author.button('Remove effect').last().click();
  await cards.addEffect('give the player the item', 'key');
  await cards.pick(author.button('Change effect').last(), 'put the item in room');
  await author.press('Escape');
  await expect(cards.open).not.toContainText('Not stored');
  expect(await home.saved(author, 'on')).toEqual([
    'Hall;ring bell|pull rope;if lies key in Study;set rang 1;give key',
  ]);
  expect(home.read()).not.toContain('Atti');
});

test('scenery that is named after an item says what becomes of that item', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Hall');
  await author.button('Add scenery').click();
  await author.enter('key');
  await expect(author.notice).toContainText('Every key is now scenery, and cannot be taken.');
});

test('Undo takes back a tick while its box has the keys', async ({ home }) => {
  const author = await home.open(HOUSE);
  const undoes = async (name: RegExp) => {
    const box = author.page.getByRole('checkbox', { name });
    await box.check();
    await author.press('Mod+Z');
    await expect(box).not.toBeChecked();
  };
  await author.inspector.getByRole('tab', { name: 'Options' }).click();
  await undoes(/^Friendly/);
  await author.click(author.chip('Kitchen'));
  await undoes(/^Scenery/);
  await undoes(/^Carried/);
});

test("Delete takes the one piece of scenery in a room's form, and counts those of the outline's", async ({
  home,
}) => {
  const pieces = ['Hall;mat', 'Study;mat', 'Kitchen;mat'];
  const author = await home.open(HOUSE + pieces.map((piece) => `scenery;${piece}\n`).join(''));
  await author.select('Study');
  await author.inspector.getByRole('button', { name: 'mat', exact: true }).click();
  await author.press('Delete');
  expect(await home.saved(author, 'scenery')).toEqual(['Hall;mat', 'Kitchen;mat']);
  await author.page.getByRole('list', { name: 'Items' }).getByRole('button', { name: 'mat' }).click();
  await author.press('Delete');
  await expect(author.notice).toContainText('Deleted all 2 copies of "mat".');
});
