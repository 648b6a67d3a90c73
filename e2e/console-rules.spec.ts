// The console in a world with rules.
import { expect, HOUSE, test } from './driver/fixture';

const SHED = `option;friendly
room;Shed;Tools hang from nails.
room;Cellar;Damp steps end at a well.
exit;Shed;down;Cellar
exit;Cellar;up;Shed
item;Shed;oil-lamp
scenery;Shed;mat
carry;match
gate;Shed;down;if hatch
on;Shed;lift mat;unless hatch;set hatch;points 5;say There is a hatch under it.
on;;knock;if knocks > 1;give coin;say A coin rolls out.
on;;knock;add knocks 1;say Knock.
on;Cellar;jump;lose The well is deep.
`;

test('the console shows the flags, explains a turn, and writes a rule for an old one', async ({ home }) => {
  const author = await home.open(SHED);
  const { page, transcript } = author;
  await author.play('knock', 'rub the lamp', 'lift mat');
  await expect(page.getByRole('group', { name: 'Standing' })).toHaveText(/Score 5 of 5\s+hatch 1\s*knocks 1/);
  await page.getByRole('group', { name: 'Flags in the game' }).getByRole('button', { name: 'hatch' }).click();
  await expect(author.field('Flag name')).toHaveValue('hatch');

  await author.button('Explain turn 3').focus();
  await author.press('ArrowUp', 'Enter', 'ArrowUp', 'Enter');
  await expect(transcript).toContainText(
    'knock runs only if knocks is more than 1, but it was 0. knock answered.',
  );
  await transcript.selectText();
  await author.press('Mod+C');
  await expect.poll(() => author.app.clipboard()).toMatch(/> knock\s+Knock\.\s+> rub the lamp/);

  await author.button('Write a rule for this').dblclick();
  await expect(transcript).toContainText('> rub the lamp Nothing happens. rub oil-lamp answered.');
  expect((await home.saved(author, 'on')).slice(4)).toEqual([
    'Shed;rub oil-lamp;if near oil-lamp;say Nothing happens.',
  ]);
});

test('From… sets flags that follow a rename, and undo and restart work after an ending', async ({ home }) => {
  const author = await home.open(SHED);
  const { page, transcript } = author;
  const flags = page.getByRole('group', { name: 'Flags in the game' }).getByRole('button');
  await author.button('From…').click();
  await expect(page.getByRole('group', { name: 'Carrying' }).locator('label')).toHaveText([
    'oil-lamp',
    'match',
    'coin',
  ]);
  await author.field('hatch').check();
  await author.overtype(author.field('knocks'), '2');
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();

  await flags.first().click();
  await author.retype(author.field('Flag name'), 'open');
  await expect(flags).toHaveText(['open 1', 'knocks 2']);
  await author.press('Mod+Z');
  await expect(flags).toHaveText(['hatch 1', 'knocks 2']);

  await author.play('d', 'jump');
  await expect(transcript).toContainText('Game over.');
  await author.play('undo');
  await expect(transcript).toHaveText(/Exits: up\s*$/);
  await author.play('jump', 'Restart.');
  await expect(transcript).not.toContainText('Cellar');
});

test('a game from elsewhere loses a deleted item, and is not called over once it goes on', async ({
  home,
}) => {
  const author = await home.open(SHED);
  const { page } = author;
  await author.select('Cellar');
  await author.button('From…').click();
  await author.field('coin').check();
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  const carrying = page.getByRole('region', { name: 'Play-test' }).getByText(/^Carrying/);
  await expect(carrying).toHaveText('Carrying match, coin');
  await author.button('coin').click();
  await author.press('Delete');
  await expect(carrying).toHaveText('Carrying match');
  await author.press('Mod+Z');
  await expect(carrying).toHaveText('Carrying match, coin');

  await author.play('jump', 'look');
  await expect(author.notice).toContainText('The game is over.');
  await author.button('Back').click();
  await expect(author.notice).not.toContainText('The game is over.', { timeout: 1000 });
});

test('a classic world stays classic unless the author agrees', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.play('sing');
  await expect(author.transcript.getByRole('button')).toHaveCount(0);
  await author.button('Write a rule for this').click();
  await expect(author.page.getByText('This is a classic world')).toBeVisible();
  await author.button('Write the Rule').click();
  await expect(author.transcript).toContainText('> sing Nothing happens.');
});
