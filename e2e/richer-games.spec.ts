// Authoring and playing the added lines, without the text view.
import { expect, HOUSE, test } from './driver/fixture';

test('a room gets a character with hints and a command, which rename, copy and undo', async ({ home }) => {
  const author = await home.open(HOUSE);
  await expect(author.page.getByRole('contentinfo')).toContainText('Plays in any plain front end');
  await author.select('Hall');
  await author.button('Add character').click();
  await author.enter('Old Butler');
  await author.enter('Wipe your feet.');
  await author.press('Tab');
  await author.page.keyboard.type('Try the kitchen.\nMind the cat.');
  await author.button('Add command').click();
  await author.enter('ring bell');
  await author.enter('Dong.');
  await author.play('talk to butler', 'RING BELL');
  await expect(author.transcript).toContainText('Old Butler says: Wipe your feet. > RING BELL Dong.');
  await expect(author.page.getByRole('contentinfo')).toContainText('Plain front ends skip action, npc, hint');

  await author.retype(author.field('Character name'), 'Jeeves');
  await expect(author.transcript).toContainText('> talk to Jeeves Jeeves says: Wipe your feet.');
  await author.select('Hall');
  await author.press('Mod+D');
  expect(await home.saved(author, 'npc')).toEqual([
    'Hall;Jeeves;Wipe your feet.',
    'Hall 2;Jeeves;Wipe your feet.',
  ]);
  expect(await home.saved(author, 'action')).toEqual(['Hall;ring bell;Dong.', 'Hall 2;ring bell;Dong.']);
  await author.press('Mod+Z');
  await author.button('Remove character Jeeves').click();
  expect(await home.saved(author, 'hint')).toEqual([]);
  await author.press('Mod+Z');
  expect(await home.saved(author, 'hint')).toEqual(['Jeeves;Try the kitchen.', 'Jeeves;Mind the cat.']);
});

test('riddles, challenges, texts and further items are written from the forms, and the route answers them', async ({
  home,
}) => {
  const before = `${HOUSE}lock;Hall;north;key\nitem;Hall;lamp\n`;
  const author = await home.open(before);
  await author.select('Kitchen');
  await author.button('Add riddle').click();
  await expect(author.field('Question')).toBeFocused();
  await author.enter('Is fire hot?');
  await author.page.getByLabel('Kind of answer').selectOption('boolean');
  await author.inspector.getByRole('combobox', { name: 'Answer', exact: true }).selectOption('true');
  await author.button('Add item text').click();
  await author.enter('Small and sooty.');

  await author.select('Hall');
  await author.button('Add challenge').click();
  await author.button('Add a challenge on north').click();
  await author.enter('Six sevens?');
  await author.page.getByLabel('Kind of answer').selectOption('number');
  await author.retype(author.field('Answer'), '6*7');
  await expect(author.inspector.getByRole('alert')).toContainText('the answer must be a number');
  await author.retype(author.field('Answer'), '42');
  await author.button('Add lock text').click();
  await author.enter('It will not budge.');

  await author.select('Study');
  await author.button('Add a further item').click();
  await author.enter('lamp');
  await author.save();
  expect(
    home
      .read()
      .split('\n')
      .filter((line) => !before.split('\n').includes(line))
      .sort(),
  ).toEqual([
    'about;key;Small and sooty.',
    'challenge;Hall;north;number;42;Six sevens?',
    'locktext;Hall;north;closed;It will not budge.',
    'needs;Study;lamp',
    'riddle;Kitchen;key;boolean;true;Is fire hot?',
  ]);

  await expect(author.verdict).toHaveText('Winnable in 3 moves');
  await expect(author.verdict).not.toHaveClass(/stale/);
  await author.app.menu('play-route');
  await author.button('To the end').click();
  await expect(author.transcript).toContainText(
    /Six sevens\?\s+> 42\s+That's right\..*You won in 3 moves\./s,
  );
});

test('the World panel edits the story, the options, the aliases and the messages', async ({ home }) => {
  const author = await home.open(HOUSE.replace(/^at;.*\n/gm, ''));
  const page = (name: string) => author.page.getByRole('tab', { name }).click();
  await author.select('Hall');
  await author.button('World').click();
  await author.retype(author.field('Title'), 'Home');
  await author.field('Intro').click();
  await author.page.keyboard.type('Once.\nTwice.');
  await author.retype(author.field('Help'), 'Walk.');
  await expect(author.transcript).toContainText('*** Home *** Once. Twice. Walk. == Hall ==');

  await page('Options');
  await author.page.getByRole('checkbox', { name: /^Score/ }).check();
  await author.page.getByRole('checkbox', { name: /^Map/ }).check();
  await author.retype(author.field('Lives'), '3');
  await author.button('Add buried item').click();
  await author.enter('coin');
  expect(await home.saved(author, 'at')).toHaveLength(3);
  expect(await home.saved(author, 'bury')).toEqual(['coin']);
  await expect(author.page.getByRole('group', { name: 'Standing' })).toContainText('Score 1 of 3 Lives 3');

  await page('Aliases');
  await author.button('Add alias').click();
  await author.enter('map');
  await expect(author.inspector.getByRole('alert')).toContainText('is a command of this game');
  await author.retype(author.field('New alias'), 'bag');
  await author.enter('inventory');
  await author.button('Add n, s, e, w, i, l').click();

  await page('Messages');
  await author.overtype(author.field('Find a message'), 'carry nothing');
  await author.retype(author.field('Message inventory-empty'), 'Only lint.');
  await author.play('BAG', 'e', 'map');
  await expect(author.transcript).toContainText('> BAG Only lint. > e == Kitchen ==');
  await expect(author.transcript).toContainText('@ Kitchen');
  await author.button('Reset inventory-empty').click();
  expect(await home.saved(author, 'message')).toEqual([]);
});

test('the console offers the usual aliases outside the transcript', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.play('e');
  await expect(author.transcript).toHaveText(/I don't understand that\.\s*$/);
  await author.button('Add the aliases n, s, e, w, i, l').click();
  await expect(author.transcript).toContainText('> e == Kitchen ==');
  expect(await home.saved(author, 'alias')).toContain('n;go north');
});

test('the seed moves the treasure for the console, the proof and a kept playthrough alike', async ({
  home,
}) => {
  const author = await home.open(HOUSE.replace('item;Kitchen;key', 'bury;key'));
  await author.play('clue');
  const seen = new Set<string>();
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    await author.retype(author.field('Seed'), seed);
    const clue = (await author.transcript.innerText()).trim().split('\n').at(-1) ?? '';
    seen.add(clue);
    await expect(author.verdict).toHaveText(
      `${clue.includes('east') ? 'Winnable in 3 moves' : 'Winnable in 1 move'} with seed ${seed}`,
    );
  }
  expect(seen.size).toBe(3);
  await author.button('Keep').click();
  await author.enter('hunt');
  await expect(author.page.getByRole('list', { name: 'Playthroughs' })).toContainText('passes');
  expect(await home.kept('hunt')).toMatch(/^# seed 6\n/);
});

test('a grid is inserted in one step, and the checklist names the rooms that fall short', async ({
  home,
}) => {
  const author = await home.open('');
  await author.app.menu('insert-grid');
  await expect(author.field('Rows')).toBeFocused();
  await author.page.keyboard.type('3\t4');
  await author.page.getByRole('radio', { name: 'up, down' }).check();
  await author.button('Insert').click();
  expect(await home.saved(author, 'at')).toEqual(expect.arrayContaining(['Room 1-1;1;1', 'Room 3-4;4;3']));
  expect(await home.saved(author, 'exit')).toContain('Room 1-1;right;Room 1-2');

  await author.app.menu('course');
  const rules = author.page.getByRole('list', { name: 'Course rules' });
  await expect(rules.getByRole('img', { name: 'Not met:' })).toHaveCount(2);
  await expect(rules).toContainText('Room 2-2 has 4');
  await author.button('Turn it on').click();
  await expect(rules.getByRole('img', { name: 'Not met:' })).toHaveCount(1);
  await rules.getByRole('button', { name: 'Room 1-1' }).click();
  await expect(author.field('Room name')).toHaveValue('Room 1-1');
  await author.press('Mod+Z', 'Mod+Z');
  await author.save();
  expect(home.read()).toBe('');
});
