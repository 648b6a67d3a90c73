// Kept playthroughs and the console's game, through renames, Accept and replays.
import { replay, transcriptOf } from '../engine/editor';
import { worldOf } from '../engine/testing/worlds';
import type { Author } from './driver/author';
import { expect, HOUSE, ON_DESKTOP, test, type Home } from './driver/fixture';

const WIN = ['go east', 'take key', 'go west', 'go north'];

const keptIn = (text: string, commands = WIN) => transcriptOf(worldOf(text), replay(worldOf(text), commands));
const listOf = ({ page }: Author) => page.getByRole('list', { name: 'Playthroughs' });

function openWithWin(home: Home, text = HOUSE, commands = WIN): Promise<Author> {
  home.write('win.transcript', keptIn(text, commands));
  return home.open(text);
}

async function renameItem(author: Author, from: string, to: string): Promise<void> {
  await author.page.getByRole('list', { name: 'Items' }).getByRole('button', { name: from }).click();
  await author.retype(author.field('Item name'), to);
}

test('a kept win follows renames and their undo, and its file keeps to the saved world', async ({ home }) => {
  const author = await openWithWin(home);
  const kept = listOf(author);
  await renameItem(author, 'key', 'pin');
  await author.select('Kitchen');
  await author.retype(author.field('Room name'), 'Galley');
  await author.retype(author.field('Direction'), 'hatch');
  await kept.getByRole('button', { name: 'win passes' }).click();
  await expect(author.transcript).toContainText(/> take pin[^]*> go hatch[^]*You won/);
  expect(await home.kept('win')).toBe(keptIn(HOUSE));

  await author.button('Keep').click();
  await author.enter('again');
  await expect(kept.getByRole('listitem')).toHaveText(['again passes', 'win passes']);
  expect(await home.kept('again')).toBe(keptIn(HOUSE));

  await author.save();
  const renamed = keptIn(home.read(), ['go east', 'take pin', 'go hatch', 'go north']);
  expect(renamed).toContain('You won');
  await expect.poll(() => Promise.all(['again', 'win'].map(home.kept))).toEqual([renamed, renamed]);

  for (let step = 0; step < 3; step++) await author.app.menu('undo');
  await expect(author.transcript).toContainText(/> take key[^]*> go west[^]*You won/);
  await expect(kept.getByRole('listitem')).toHaveText(['again passes', 'win passes']);
  expect(await home.kept('win')).toBe(renamed);
  await author.save();
  await expect.poll(() => home.kept('win')).toBe(keptIn(HOUSE));
});

test('Replace All is a rename, and a reload takes an unsaved one back', async ({ home }) => {
  const author = await openWithWin(home);
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+F');
  await author.retype(author.field('Find'), 'key');
  await author.field('Replace').pressSequentially('pin');
  await author.button('replace all').click();
  await listOf(author).getByRole('button', { name: 'win passes' }).click();
  await expect(author.transcript).toContainText(/> take pin[^]*You won/);

  home.write('world.txt', `${HOUSE}# Seen.\n`);
  await author.page.getByRole('button', { name: /^Reload/ }).click();
  await expect(author.transcript).toContainText(/> take key[^]*You won/);
  await expect(listOf(author)).toHaveText('win passes');
  await author.save();
  expect(await home.kept('win')).toBe(keptIn(HOUSE));
});

test('undoing a merge brings back the very commands, in the console and in the file', async ({ home }) => {
  const text = `${HOUSE}item;Kitchen;pin\naction;Hall;Polish Key;It shines.\n`;
  const commands = [
    'take pin',
    'polish key',
    'go east',
    'take key',
    'take pin',
    'drop pin',
    'go west',
    'go north',
  ];
  const author = await openWithWin(home, text, commands);
  await author.play(...commands);
  await renameItem(author, 'key', 'pin');
  await author.button('Merge them').click();
  await expect(author.page.getByText('The command "Polish Key" is now "Polish Pin".')).toBeVisible();
  await expect(author.transcript).toContainText('> Polish Pin It shines.');
  await author.save();
  await expect.poll(() => home.kept('win')).not.toMatch(/key/i);

  await author.press('Mod+Z');
  await expect.poll(() => author.transcript.textContent()).toBe(keptIn(text, commands));
  await author.save();
  await expect.poll(() => home.kept('win')).toBe(keptIn(text, commands));
});

test('an Accept that loses the win or a command asks first, and can be undone', async ({ home }) => {
  const author = await openWithWin(home);
  const [kept, dialog] = [listOf(author), author.page.getByRole('dialog')];
  const accept = async () => {
    await kept.getByRole('button', { name: 'win differs' }).click();
    await author.button('Accept').click();
  };
  await author.select('Kitchen');
  await author.button('Remove key').click();
  await accept();
  await expect(dialog).toContainText('It was kept as a win, and no longer wins.');
  await expect(dialog).toContainText('worked before and not now: "take key"');
  await author.button('Cancel').click();
  expect(await home.kept('win')).toBe(keptIn(HOUSE));

  await accept();
  await author.button('Accept Anyway').click();
  await expect(kept).toHaveText('win passes, no win');
  await author.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(kept).toHaveText('win differs');
  expect(await home.kept('win')).toBe(keptIn(HOUSE));

  await accept();
  await author.button('Accept Anyway').click();
  await expect(kept.getByRole('button', { name: 'win passes, no win' })).toBeFocused();
  await expect(author.notice).toContainText('now holds');
  await author.press('Mod+Z');
  await expect(author.notice).toContainText('is as it was');
  await expect(kept).toHaveText('win differs');

  await author.press('Mod+Z', 'Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+End');
  await author.enter('goal;Kitchen;key;Got it.');
  await expect(kept).toHaveText('win differs');
  await accept();
  await expect(dialog).toContainText('accepting drops 2 commands: "go west", "go north"');
  await author.button('Accept Anyway').click();
  await expect(kept).toHaveText('win passes');
  await author.button('Undo accepting win').click();
  await expect(kept).toHaveText('win differs');
  expect(await home.kept('win')).toBe(keptIn(HOUSE));
});

test(
  'Save As gives the new world renamed copies, and touches no other file',
  ON_DESKTOP,
  async ({ home }) => {
    const other = keptIn(HOUSE, ['go east', 'take key']);
    home.write('next/win.transcript', other);
    const author = await openWithWin(home);
    await renameItem(author, 'key', 'pin');
    await author.app.answer({ path: home.path('next/world.txt') });
    await author.app.menu('save-as');
    await author.button('OK').click();
    await expect(listOf(author).getByRole('button', { name: 'win 2 passes' })).toBeVisible();
    await expect.poll(() => home.read('next/win 2.transcript')).toBe(keptIn(HOUSE).replaceAll('key', 'pin'));
    expect([home.read('win.transcript'), home.read('next/win.transcript')]).toEqual([keptIn(HOUSE), other]);

    await author.press('Mod+3');
    await expect(author.text).toBeFocused();
    await author.press('Mod+End');
    await author.enter('exit;Hall;up;Nowhere');
    await expect(listOf(author).getByRole('button', { name: 'win 2 passes here' })).toBeVisible();
  },
);

test('Accept takes no prose for a command, and no prompt for part of one', async ({ home }) => {
  const text = `${HOUSE.replace('Something is burning.', '> Mind the stove')}message;prompt;> What now?\n`;
  const author = await openWithWin(home, text);
  await author.select('Kitchen');
  await author.overtype(author.field('Description'), 'Toast.');
  await author.press('Mod+3');
  await author.text.getByText('> What now?').click();
  await author.press('End', ...Array<string>(' What now?'.length).fill('Backspace'));
  await listOf(author).getByRole('button', { name: 'win differs' }).click();
  await author.button('Accept').click();
  await expect(listOf(author)).toHaveText('win passes');
  expect(await home.kept('win')).toBe(keptIn(HOUSE.replace('Something is burning.', 'Toast.')));
});

test('a game that was not kept comes back after a replay, the route or a chosen start', async ({ home }) => {
  const author = await openWithWin(home);
  const mine = keptIn(HOUSE, ['look', 'go east']);
  const replayWin = () => listOf(author).getByRole('button', { name: 'win passes' }).click();
  const { notice } = author;
  await author.play('look', 'go east');
  await replayWin();
  await expect(author.transcript).toContainText('You won');
  await expect(notice).toContainText('This replaced your game of 2 commands in the console.');
  await notice.getByRole('button', { name: 'Undo' }).click();
  expect(await author.transcript.textContent()).toBe(mine);

  await author.app.menu('play-route');
  await author.button('Next: go east').click();
  await replayWin();
  await author.button('From…').click();
  await author.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await author.button('Bring that game back').click();
  expect(await author.transcript.textContent()).toBe(mine);
  await expect(author.button('Keep')).toBeEnabled();
});
