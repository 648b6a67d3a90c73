// Follows docs/first-world.md step by step.
import { expect, test } from './driver/fixture';
import { blocksOf } from './driver/manual';

test('the first world comes out as the manual shows it', async ({ home }) => {
  const shown = blocksOf('docs/first-world.md').find(({ mark }) => mark === 'world.txt')?.code ?? '';
  const author = await home.start();
  await author.startNew();
  await expect(author.rooms.getByRole('listitem')).toHaveCount(0);

  await author.click(author.middleOf(author.map), { clickCount: 2 });
  await author.enter('Beach');
  await author.drag(author.dot('Beach', 'east'), author.beside('Beach', 1, 0));
  await author.enter('Cave');
  await author.drag(author.dot('Beach', 'north'), author.beside('Beach', 0, -1));
  await author.enter('Lighthouse');
  for (const [, room = '', description = ''] of shown.matchAll(/^room;(.*);(.*)$/gm)) {
    await author.click(author.at(room));
    await author.press('Mod+E');
    await author.page.keyboard.type(description);
  }

  for (const [room, item] of Object.entries({ Cave: 'key', Beach: 'lamp' })) {
    await author.click(author.at(room));
    await author.press('Mod+I');
    await author.enter(item);
  }
  await author.drag(author.chip('Cave'), author.between('Beach', 'Lighthouse'));
  await author.click(author.at('Lighthouse'));
  await author.button('Add goal').click();
  await author.enter('lamp');
  await author.page.keyboard.type('The ship turns for home.');
  await expect(author.verdict).toHaveText('Winnable in 3 moves');
  await author.button('Route').click();
  await expect.poll(async () => (await author.drawn()).route).toHaveLength(2);

  await author.drag(author.chip('Cave'), author.at('Lighthouse'));
  await expect(author.verdict).toHaveText('Cannot be won');
  await expect(author.problems).toContainText('lies behind that lock');
  await author.press('Mod+Z', 'Mod+P');
  for (const command of ['take lamp', 'go north', 'go east', 'take key', 'go west', 'go north'])
    await author.enter(command);
  await expect(author.transcript).toContainText('The ship turns for home. You won in 3 moves.');

  await author.app.answer({ path: home.path('world.txt') });
  await author.save();
  expect(home.read()).toBe(shown);
});
