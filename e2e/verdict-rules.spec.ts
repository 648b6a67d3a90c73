// What the verdict shows of a world with rules.
import { SALT_ABBEY } from '../engine/testing/salt-abbey';
import type { Author } from './driver/author';
import { expect, test } from './driver/fixture';
import { CELLAR, COUNTERS, HATCH } from './driver/rule-worlds';

const openFindings = (author: Author) => author.verdict.getByRole('button').click();
const rowsOf = ({ findings }: Author, name: string) =>
  findings.getByRole('list', { name }).getByRole('listitem');
const openRule = ({ inspector }: Author) => inspector.locator('.card.open');

/** The window's keys work again once the findings have given up the focus. */
async function closeFindings(author: Author): Promise<void> {
  await author.press('Escape');
  await expect(author.findings).toHaveCount(0);
}

test('every ending is listed, with a replay or as never reached', async ({ home }) => {
  const author = await home.open(CELLAR);
  await expect(author.verdict).toHaveText('Winnable in 1 move');
  await openFindings(author);
  const endings = rowsOf(author, 'Endings');
  await expect(endings).toHaveText([
    /The roof falls in\. Loss at line 10, "sing" in Hall never/,
    /Daylight! Win at line 8, "open hatch" in Cellar Replay/,
    /The well is deep\. Loss at line 9, "jump" in Cellar Replay/,
  ]);
  await endings.nth(2).getByRole('button', { name: 'Replay' }).dblclick();
  await expect(author.transcript).toContainText(/> jump\nThe well is deep\.\nGame over\.\n$/);

  await openFindings(author);
  await endings.nth(1).getByRole('button', { name: 'Daylight!' }).click();
  await author.overtype(author.inspector.locator('textarea').last(), 'Fresh air.');
  await openFindings(author);
  await expect(endings.nth(1)).toContainText('Fresh air.');
});

test('a long list of rules that never run opens on request, and each leads to its card', async ({ home }) => {
  const idle = Array.from({ length: 20 }, (_, index) => `on;Hall;chant ${index};if lit;if has oil;say Om.\n`);
  const author = await home.open(CELLAR + idle.join(''));
  await openFindings(author);
  await expect(author.findings).toContainText('21 rules never run in any play.');
  const rules = rowsOf(author, 'Rules that never run');
  await expect(rules).toHaveCount(4);
  await author.button('Show the other 17').click();
  await expect(rules).toHaveCount(21);
  await author.press('Enter');
  await expect(author.findings).toHaveCount(0);
  await expect(openRule(author).locator('input').first()).toHaveValue('chant 3');
});

test('a trap names its command and what was lost, and leads to its rule', async ({ home }) => {
  const author = await home.open(CELLAR);
  await expect(author.problems).toContainText(/After "drink oil" in Hall.* can no longer be won: .*oil/);
  await author.button('Replay it').click();
  await expect(author.transcript).toContainText(/> drink oil\nFoul\.\n$/);
  await author.button('Show the rule').click();
  await expect(openRule(author).locator('input').first()).toHaveValue('drink oil');

  await author.app.menu('delete');
  await expect(author.button('Has a trap')).toHaveCount(0);
  await openFindings(author);
  await expect(author.findings).toContainText(
    'There is no way to get stuck for a player who has dropped nothing so far; a losing ending does not count.',
  );
  await closeFindings(author);
  await author.press('Mod+Z');
  await expect(author.button('Has a trap')).toBeVisible();
});

test("an unwinnable world says why by the file's own line numbers, and replays the furthest play", async ({
  home,
}) => {
  const author = await home.open(`${HATCH}exit;Hall;up;Nowhere\n`);
  await expect(author.verdict).toHaveText('Cannot be won');
  await expect(author.problems).toContainText('line 11');
  await author.button('Replay the furthest play').click();
  await expect(author.transcript).toContainText('You take the lamp.');

  // A line that cannot be used moves the rest down, and changes nothing else.
  await author.button('Text').click();
  await author.text.getByText('A draughty hall.').click();
  await author.press('End');
  await author.page.keyboard.insertText('\nexit;Hall;west;Nowhere');
  await openFindings(author);
  await expect(author.findings).toContainText(/line 12.*oil/);
  await closeFindings(author);
  await author.press('Mod+Z');
  await openFindings(author);
  await expect(author.findings).toContainText(/line 11.*oil/);
});

test('what is not proved says how far it looked, and Cancel keeps that', async ({ home }) => {
  test.slow();
  const author = await home.open(COUNTERS);
  await expect(author.verdict).toHaveText('Undecided', { timeout: 40_000 });
  await openFindings(author);
  const looked = author.findings.getByText(/^\s*No win in .* states; not proved\.$/);
  await expect(author.button('Keep looking')).toBeVisible({ timeout: 40_000 });
  const before = await looked.innerText();

  await author.button('Keep looking').click();
  await expect(author.findings.getByRole('progressbar')).toHaveAttribute('value');
  await expect(author.findings).toContainText('Looking for a win…');
  await author.press('Enter');
  await expect(author.button('Keep looking')).toBeFocused();
  await expect(looked).toHaveText(before);

  await author.press('Enter', 'Escape');
  await author.button('Text').click();
  await author.text.getByText('Five dials.').click();
  await author.press('End');
  await author.page.keyboard.type('\non;;sing;win Bravo.');
  await expect(author.verdict).toHaveText('Winnable in 0 moves', { timeout: 20_000 });
  await openFindings(author);
  await expect(author.findings).toContainText('Bravo.');
  await expect(author.findings.getByRole('progressbar')).toHaveCount(0);
});

test("in a small window, a long verdict and both warnings leave room for the world's name", async ({
  home,
}) => {
  const author = await home.start(home.write('The Salt Abbey.txt', `${SALT_ABBEY}\nroom;Island;\n`));
  await author.app.resize(900, 600);
  for (const name of ['Has a trap', '1 unreachable', 'Save'])
    await expect(author.button(name)).toBeInViewport({ ratio: 1, timeout: 40_000 });
  const name = await author.page.getByRole('banner').getByRole('heading').boundingBox();
  expect(name?.width).toBeGreaterThan(50);
});
