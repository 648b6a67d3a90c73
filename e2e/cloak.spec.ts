// The puzzle of docs/first-puzzle.md, made with the forms alone and played to both its endings.
import { Cards } from './driver/cards';
import { expect, test } from './driver/fixture';
import { blocksOf } from './driver/manual';

test('the cloak puzzle is built with the forms, and can be won and lost', async ({ home }) => {
  test.slow();
  const author = await home.open('room;Foyer;Gilt and red plush. A cloakroom lies west, and a bar south.\n');
  const { page } = author;
  const cards = new Cards(author);
  const add = async (part: string, ...texts: string[]) => {
    await author.button(`Add ${part}`).click();
    for (const text of texts) await author.enter(text);
  };
  const describe = async (room: string, text: string) => {
    await author.select(room);
    await author.overtype(author.field('Description'), text);
  };

  await author.select('Foyer');
  await add('exit', 'west', 'Cloakroom');
  await add('exit', 'south', 'Bar');
  await author.button('World').click();
  await page.getByRole('tab', { name: 'Options' }).click();
  await page.getByRole('checkbox', { name: /^Friendly parser/ }).check();
  await add('carried item', 'cloak');

  await describe('Cloakroom', 'Bare walls, and one brass hook.');
  await add('scenery', 'hook');
  await cards.addRule('hang cloak');
  await page.keyboard.type('You hang the cloak on the hook.');
  for (const command of ['hang cloak on hook', 'put cloak on hook']) {
    await author.button('Or another way to say it').click();
    await author.enter(command);
  }
  await cards.addCondition('the player has the item', 'cloak');
  await cards.addEffect('put the item here', 'cloak');
  await cards.addEffect('score number points');

  await describe('Bar', 'Empty stools. Somebody has written a message in the dust.');
  await add('scenery', 'message');
  await add('darkness');
  await cards.addCondition('the item is carried or here', 'cloak');

  await cards.addRule('*');
  await page.keyboard.type('You blunder about, and scuff something on the floor.');
  await cards.addCondition('the item is carried or here', 'cloak');
  await cards.addEffect('add number to flag', 'scuffs');

  await cards.addRule('go north');
  await cards.addCondition('the item is carried or here', 'cloak');
  await cards.addEffect('move the player to room', 'Foyer');
  await expect(cards.open).toContainText('This never runs');
  await author.button('Move earlier').click();
  await expect(cards.open).not.toContainText('This never runs');

  await cards.addRule('read message|examine message');
  await page.keyboard.type('The dust spells out: WELL DONE.');
  await cards.addCondition('flag is less than number', 'scuffs', '2');
  await cards.addEffect('score number points');
  await cards.choose('Outcome', 'the player wins');

  await cards.addRule('read message|examine message');
  await page.keyboard.type('Your own footprints have wiped it out.');
  await cards.choose('Outcome', 'the player loses');
  await author.button('Done').click();

  await expect(cards.closed).toHaveText([
    'It is dark while the cloak is carried or here.',
    'When the player types go north, if the cloak is carried or here, then move the player to Foyer.',
    'When the player types *, if the cloak is carried or here, then add 1 to scuffs and say “You blunder about, and scuff something on the floor.”',
    'When the player types read message or examine message, if scuffs is less than 2, then score 1 point, say “The dust spells out: WELL DONE.” and win the game.',
    'When the player types read message or examine message, say “Your own footprints have wiped it out.” and lose the game.',
  ]);
  await expect(author.verdict).toHaveText('Winnable in 1 move');
  await expect(author.problems.getByRole('listitem')).toHaveText([/Trap .* "scuffs" came to 2/]);

  await author.play('w', 'hang the cloak on the hook', 'e', 's', 'x message');
  await expect(author.transcript).toContainText('WELL DONE. You won in 3 moves. Score: 2 of 2.');

  await author.button('Restart').first().click();
  await author.play('s', 'read message', 'go east');
  await expect(author.transcript).toContainText(
    '== Bar == It is too dark to see. > read message You blunder',
  );
  await author.play('n', 'w', 'hang cloak', 'e', 's', 'read message');
  await expect(author.transcript).toContainText('wiped it out. Game over. Score: 1 of 2.');

  await author.save();
  expect(home.read()).toBe(blocksOf('docs/first-puzzle.md')[0]?.code);
});
