// Completion, renaming, Find, problems and copying, where the names are inside clauses.
import { expect } from '@playwright/test';
import { Cards } from './driver/cards';
import { test } from './driver/fixture';

const SHED = `room;Shed;Tools hang from nails.
room;Wine Cellar;Damp steps.
exit;Shed;down;Wine Cellar
exit;Wine Cellar;up;Shed
item;Shed;lamp
scenery;Shed;mat
gate;Shed;down;if hatch
on;Shed;lift mat|move mat;unless hatch;set hatch;points 5;say There is a trapdoor under it.
`;

test('in the text, clauses are completed, renamed by F2 and selected by the cursor', async ({ home }) => {
  const author = await home.open(SHED);
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+End');
  for (const [typed, offered] of [
    ['on;;kick lamp;unl', 'unless'],
    ['hat', 'hatch'],
    [';pu', 'put'],
    ['la', 'lamp'],
    [' i', 'in'],
    ['Wine C', 'Wine Cellar'],
  ] as const) {
    await author.page.keyboard.type(typed);
    await expect(author.page.getByRole('option').first()).toContainText(offered);
    await author.press('Tab');
  }
  await expect(new Cards(author).open).toBeVisible();

  await author.press('F2');
  await author.enter('Vault');
  for (const [role, name, to] of [
    ['flag', 'hatch', 'found'],
    ['item', 'lamp', 'pail'],
  ] as const) {
    await expect(author.text).toBeFocused();
    await author.text.locator(`.as-${role}`, { hasText: name }).last().click();
    await author.press('F2');
    await author.enter(to);
  }
  await author.save();
  expect(home.read()).toBe(
    `${SHED}on;;kick lamp;unless hatch;put lamp in Wine Cellar`
      .replaceAll('Wine Cellar', 'Vault')
      .replaceAll('hatch', 'found')
      .replaceAll('lamp', 'pail'),
  );
});

test('a problem and Find both lead to a rule, and a duplicate says what it lacks', async ({ home }) => {
  const author = await home.open(`${SHED}on;;rub lamp;if hacth;say A genie.\n`);
  const { page } = author;
  const { open } = new Cards(author);
  await author.problems.getByRole('button', { name: /No rule sets the flag "hacth"/ }).click();
  await expect(open).toContainText('Did you mean "hatch"?');
  await author.problems.getByRole('button', { name: 'Change to "hatch"' }).click();
  await expect(author.problems).toBeHidden();

  await author.press('Mod+K');
  await page.keyboard.type('trapdoor');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText([/^lift mat: .*trapdoor.*Shed$/]);
  await author.press('Enter');
  await expect(open.getByRole('textbox').first()).toHaveValue(/lift mat/);

  await author.select('Shed');
  await author.press('Mod+D');
  await expect(author.notice).toContainText(
    'The new lines share the flag "hatch" with the old ones. The copy lacks the gate down from "Shed".',
  );
  expect(await home.saved(author, 'scenery')).toEqual(['Shed;mat', 'Shed 2;mat']);
});
