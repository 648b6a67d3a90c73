// What the editor proves while the author draws.
import { satWorld } from '../engine/testing/puzzles';
import { expect, HOUSE, test } from './driver/fixture';

const WITH_PIT = `${HOUSE}room;Pit;Dark.\nexit;Kitchen;down;Pit\nat;Pit;1;1\n`;

test('the verdict follows each edit, and says why a world cannot be won', async ({ home }) => {
  const author = await home.open(HOUSE);
  await expect(author.verdict).toHaveText('Winnable in 3 moves');

  await author.drag(author.chip('Kitchen'), author.at('Hall'));
  await expect(author.verdict).toHaveText('Winnable in 1 move');
  await author.press('Mod+Z');
  await author.drag(author.chip('Kitchen'), author.between('Hall', 'Kitchen'));
  await expect(author.verdict).toHaveText('Cannot be won');
  await expect(author.problems).toContainText('the key to east from Hall lies behind that lock');
  await expect(author.problems).toContainText('No play enters "Kitchen".');

  await author.select('Study');
  await author.button('Remove goal').click();
  await expect(author.verdict).toHaveText('No goal yet');
});

test('unreachable rooms are marked, and can be selected', async ({ home }) => {
  const author = await home.open(`room;Hall;\nroom;Island;\n${HOUSE.replace(/^room;Hall.*\n/, '')}`);
  await author.button('1 unreachable').click();
  await expect(author.selected()).toHaveText(['Island']);
  await expect(author.selected()).toHaveAttribute('title', 'Island (unreachable)');
  expect((await author.drawn()).dashed).toEqual(['Island']);

  await author.drag(author.dot('Hall', 'west'), author.at('Island'));
  await expect(author.button('1 unreachable')).toHaveCount(0);
  expect((await author.drawn()).dashed).toEqual([]);
});

test('a trap is replayed by a click, and mended by another', async ({ home }) => {
  const author = await home.open(WITH_PIT);
  await expect(author.problems).toContainText('After "go down" from Kitchen the game can no longer be won');
  await author.button('Has a trap').click();
  await expect(author.transcript).toContainText(/> go east\n.*> go down\n== Pit ==\nDark\.\n$/s);

  await author.button('Add the way back').click();
  await expect(author.button('Has a trap')).toHaveCount(0);
  await expect(author.transcript).toContainText('== Pit == Dark. Exits: up');
});

test('the route is drawn on the map and stepped through in the console', async ({ home }) => {
  const author = await home.open(WITH_PIT);
  await author.button('Route').click();
  expect((await author.drawn()).route.toSorted()).toEqual(['Hall east', 'Hall north']);
  await author.button('Route').click();
  expect((await author.drawn()).route).toEqual([]);

  await author.verdict.getByRole('button').click();
  await expect(author.page.getByRole('dialog')).toContainText('3 moves, and no win is shorter');
  await author.button('Step through it').click();
  await expect(author.button('Next: go east')).toBeFocused();
  await author.press('Enter', 'Enter');
  await expect(author.transcript).toContainText('You take the key.');

  await author.play('go down');
  await author.button('Start it again').click();
  await author.button('To the end').click();
  await expect(author.transcript).toContainText('You won in 3 moves.');
});

test('a long search gives way to a newer edit, and its answer is never shown', async ({ home }) => {
  const author = await home.open(satWorld(1, 60, 400));
  await expect(author.verdict).toHaveText('Undecided', { timeout: 20_000 });
  await author.select('R1');
  await author.press('Mod+I');
  await author.enter('spare');
  await author.press('Mod+A', 'Delete', 'Alt+R');
  await author.enter('Hall');
  await expect(author.verdict).toHaveText('No goal yet');
  await author.press('Mod+I');
  await author.enter('gem');
  await author.button('Add goal').click();
  await author.enter('gem');
  await expect(author.verdict).toHaveText('Winnable in 0 moves');
});

test('Keep looking settles a hard world of locks, and its answer outlasts a change of prose', async ({
  home,
}) => {
  test.slow();
  const author = await home.open(satWorld(1, 32, 200));
  await expect(author.verdict).toHaveText('Undecided', { timeout: 30_000 });
  await author.verdict.getByRole('button').click();
  await expect(author.findings).toContainText('Undecided: there are too many ways to try.');
  await author.button('Keep looking').dblclick({ timeout: 30_000 });
  await expect(author.findings.getByRole('progressbar')).not.toHaveAttribute('value');
  await author.press('Escape');
  await author.select('R1');
  await author.overtype(author.field('Description'), 'Bare.');
  await expect(author.verdict).toHaveText('Cannot be won', { timeout: 60_000 });

  await author.page.keyboard.type(' Cold.');
  await author.verdict.getByRole('button').click();
  await expect(author.findings.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
  await expect(author.verdict).toHaveText('Cannot be won');
  await expect(author.button('Keep looking')).toHaveCount(0);
  await expect(author.findings).not.toContainText(/Endings|Rules/);
});
