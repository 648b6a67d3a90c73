// The Hint button in the console.
import type { Author } from './driver/author';
import { expect, HOUSE, test } from './driver/fixture';
import { CELLAR, COUNTERS } from './driver/rule-worlds';
import { sample } from './driver/samples';

const hintOf = (author: Author) => author.page.getByRole('status', { name: 'Hint' });

test('hints lead to a win, and are no part of the transcript', async ({ home }) => {
  const author = await home.open(CELLAR);
  const opening = await author.transcript.innerText();
  await author.button('Hint').dblclick();
  const play = hintOf(author).getByRole('button', { name: /^Play it/ });
  await expect(hintOf(author)).toContainText('oil');
  expect(await author.transcript.innerText()).toBe(opening);
  await expect(author.field('Command')).toBeFocused();

  for (const next of ['"light lamp"', '"open hatch"', 'This game is won.']) {
    await play.click();
    await author.app.menu('play-hint');
    await expect(hintOf(author)).toContainText(next);
  }
  await expect(author.transcript).toContainText('You won in 1 move.');
  await expect(play).toHaveCount(0);
});

test('a lost game is taken back only when asked, and can be brought back', async ({ home }) => {
  const author = await home.open(CELLAR);
  await author.play('take oil', 'drink oil', 'look');
  await author.button('Hint').click();
  await expect(author.button('Take back 2 commands')).toBeVisible();
  await expect(author.transcript).toContainText('> drink oil');

  await author.button('Take back 2 commands').dblclick();
  await expect(author.transcript).toContainText(/You take the oil\.\s*$/);
  await expect(hintOf(author)).toBeEmpty();
  await author.button('Bring that game back').click();
  await expect(author.transcript).toContainText('> drink oil');
});

test('a hint goes when the game or the world changes', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.button('Hint').click();
  await expect(hintOf(author)).toContainText('key');
  await author.enter('go east');
  await expect(hintOf(author)).toBeEmpty();

  await author.select('Hall');
  await author.button('Hint').click();
  await expect(hintOf(author)).toContainText('key');
  await author.overtype(author.field('Description'), 'Bare.');
  await expect(hintOf(author)).toBeEmpty();
});

test('a hint is for the chosen start and what is carried there', async ({ home }) => {
  const author = await home.open(CELLAR);
  await author.select('Cellar');
  await author.button('From…').click();
  await author.page.getByRole('checkbox', { name: 'oil' }).check();
  await author.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await author.button('Hint').click();
  await expect(hintOf(author)).toContainText('Try "light lamp".');
});

test('a slow hint says that it is being worked on, and neither holds up play nor outlasts it', async ({
  home,
}) => {
  test.slow();
  const author = await home.open(COUNTERS);
  await author.button('Hint').click();
  await expect(hintOf(author)).toContainText('Looking for a way to win from here…');
  await author.enter('turn a');
  await expect(author.transcript).toContainText('Click.');
  await expect(hintOf(author)).toBeEmpty();

  await author.press('Tab', 'Enter');
  await expect(hintOf(author)).toContainText('not proved', { timeout: 60_000 });
  await author.button('Close the hint').click();
  await expect(author.field('Command')).toBeFocused();
});

test('in a small window, a long hint leaves the last turn and its own offer in view', async ({ home }) => {
  const author = await home.open(sample('velvet-cloak'));
  await author.app.resize(900, 600);
  await author.play('s', 'e', 'e', 'e');
  const standing = author.page.getByRole('group', { name: 'Standing' });
  await author.button('Hint').click();
  await expect(hintOf(author).getByRole('button', { name: /^Take back/ })).toBeInViewport({ ratio: 1 });
  expect((await author.transcript.boundingBox())?.height).toBeGreaterThan(54);
  await author.button('Close the hint').click();
  await expect(standing).toBeVisible();
});
