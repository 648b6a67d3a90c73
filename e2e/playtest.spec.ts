// The console, and the playthroughs that are kept from it.
import { readdirSync } from 'node:fs';
import { gridWorld } from '../engine/testing/worlds';
import { expect, HOUSE, test } from './driver/fixture';

const WIN = ['go east', 'take key', 'go west', 'go north'];

test('the console recalls commands, takes them back, and follows a rename', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.play('go east', 'take key');
  await author.press('ArrowUp', 'ArrowUp');
  await expect(author.field('Command')).toHaveValue('go east');
  await author.press('ArrowDown', 'ArrowDown');
  await expect(author.field('Command')).toHaveValue('');

  await author.page.getByRole('list', { name: 'Items' }).getByRole('button', { name: 'key' }).click();
  await author.retype(author.field('Item name'), 'brass key');
  await expect(author.transcript).toContainText('> take brass-key You take the brass-key.');
  await author.press('Mod+Z');
  await expect(author.transcript).toContainText('> take key You take the key.');

  await author.button('Back').click();
  await expect(author.transcript).not.toContainText('take key');
  await author.button('Restart').click();
  await expect(author.transcript).toHaveText('== Hall == A draughty hall. Exits: north, east');
});

test('an edit replays the game in place, and marks the first turn that changed', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.play('look', ...WIN);
  const firstTurn = await author.transcript.locator('div').first().elementHandle();

  await author.select('Kitchen');
  await author.button('Remove key').click();
  await expect(author.page.getByText('An edit changed turn 2')).toBeVisible();
  await expect(author.transcript.locator('.changed')).toHaveText(
    '> go east == Kitchen == Something is burning. Exits: west',
  );
  await expect(author.transcript).toContainText('There is no key here.');
  await expect(author.transcript).not.toContainText('You won');
  expect(await firstTurn?.evaluate((turn) => turn.isConnected)).toBe(true);

  await author.play('look');
  await expect(author.transcript.locator('.changed')).toHaveCount(0);
});

test('commands are clicked or completed, with the inventory and moves in view', async ({ home }) => {
  const author = await home.open(HOUSE);
  const offers = author.page.getByRole('group', { name: 'Things to try' }).getByRole('button');
  const pane = author.page.getByRole('region', { name: 'Play-test' });
  await expect(offers).toHaveText(['go north', 'go east']);
  await author.button('go east').click();
  await expect(offers).toHaveText(['go west', 'take key']);

  await author.page.keyboard.type('ta');
  await author.press('Tab');
  await expect(author.field('Command')).toHaveValue('take key');
  await author.press('Enter');
  await expect(pane).toContainText('Carrying key');
  await expect(pane).toContainText('1 move');
  await author.press('Shift+Tab');
  await expect(author.button('drop key')).toBeFocused();
});

test('the map follows the player', async ({ home }) => {
  const author = await home.open(gridWorld(1, 80));
  await author.play(...Array<string>(12).fill('go east'));
  const { x = 0, width = 0 } = (await author.map.boundingBox()) ?? {};
  const player = await author.at('Room 1-13');
  expect(player.x).toBeGreaterThan(x);
  expect(player.x).toBeLessThan(x + width);
});

test('walking into a wall offers to dig there, outside the transcript', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.play('go west');
  await expect(author.transcript).toHaveText(
    "== Hall == A draughty hall. Exits: north, east > go west You can't go west from here.",
  );
  await author.button('Dig a room west').click();
  await author.enter('Porch');
  await expect(author.transcript).toContainText('> go west == Porch ==');
  await expect(author.field('Command')).toBeFocused();
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining(['Hall;west;Porch', 'Porch;east;Hall']),
  );
});

test('a game from a chosen room, with chosen items, cannot be kept', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Kitchen');
  await author.button('From…').click();
  await author.page.getByRole('checkbox', { name: 'key' }).check();
  await author.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
  await author.play('go west', 'go north');
  await expect(author.transcript).toContainText(/^== Kitchen ==[^>]*Exits: west\s*> go west/);
  await expect(author.transcript).toContainText('You won in 2 moves.');
  await expect(author.button('Keep')).toBeDisabled();

  await author.button('Use the real start').click();
  await author.play('look');
  await expect(author.button('Keep')).toBeEnabled();
});

test('a kept playthrough reruns after each edit, shows its diff, and is accepted', async ({ home }) => {
  const author = await home.open(HOUSE);
  const kept = author.page.getByRole('list', { name: 'Playthroughs' });
  await author.play(...WIN);
  await author.button('Keep').click();
  await author.enter('../outside');
  await expect(author.page.getByRole('alert')).toContainText('cannot be a file name');
  await author.retype(author.field('Playthrough name'), 'quick win');
  await expect(kept).toHaveText('quick win passes');
  expect(await home.kept('quick win')).toBe(await author.transcript.textContent());

  await author.select('Kitchen');
  await author.overtype(author.field('Description'), 'Toast.');
  await kept.getByRole('button', { name: 'quick win differs' }).click();
  await expect(author.page.getByRole('group', { name: 'Differences' })).toContainText(
    /-Something is burning\.\s*\+Toast\./,
  );
  await author.button('Accept').click();
  await expect(kept).toHaveText('quick win passes');
  expect(await home.kept('quick win')).toContain('== Kitchen ==\nToast.\n');

  await author.press('Mod+Z');
  await expect(kept).toHaveText('quick win differs');
});

test('keeping a playthrough of an untitled world asks for its file first', async ({ home }) => {
  const author = await home.start();
  await author.play('go west');
  await author.app.answer({ path: home.write('tower/clock.txt', '') });
  await author.button('Keep').click();
  await author.enter('breakfast');
  await expect(author.page.getByRole('list', { name: 'Playthroughs' })).toHaveText(
    'breakfast passes, no win',
  );
  const beside = author.app.inBrowser ? [] : ['clock.breakfast.transcript'];
  expect(readdirSync(home.path('tower'))).toEqual([...beside, 'clock.txt']);
  expect(home.read('tower/clock.txt')).toContain('room;Bakery;');
});

test('right-to-left lines and commands run from the right, and a curly apostrophe is right', async ({
  home,
}) => {
  const author = await home.open(
    "room;אולם;חדר גדול.\nitem;אולם;key\nriddle;אולם;key;text;it's me;Who?\naction;אולם;שיר;לה לה!\n",
  );
  /** Whether a line's last character is drawn to the left of its first. */
  const runsLeft = (text: string) =>
    author.transcript.getByText(text, { exact: true }).evaluate((line, { length }) => {
      const node = [...line.childNodes].find(({ textContent }) => textContent?.trim()) ?? line;
      const [first = 0, last = 0] = [0, length - 1].map((at) => {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect().x;
      });
      return last < first;
    }, text);
  await author.play('take key', 'it’s me');
  await expect(author.transcript).toContainText("That's right.");
  await expect(author.field('Command')).toHaveCSS('direction', 'ltr');
  await author.page.keyboard.type('שיר');
  await expect(author.field('Command')).toHaveCSS('direction', 'rtl');
  await author.press('Enter');
  for (const line of ['חדר גדול.', '> שיר', 'לה לה!']) expect(await runsLeft(line), line).toBe(true);
  expect(await runsLeft('Who?')).toBe(false);
});

test('Find looks past punctuation, and shows more on request', async ({ home }) => {
  const rooms = Array.from({ length: 30 }, (_, at) => `room;Row 12, column ${30 - at};\n`);
  const author = await home.open(`${rooms.join('')}room;Keeper's Nook;\n`);
  const [options, chosen] = [
    author.page.getByRole('option'),
    author.page.getByRole('option', { selected: true }),
  ];
  const find = async (query: string) => {
    await author.press('Mod+K');
    await expect(author.page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await author.page.keyboard.type(query);
  };
  await find('keeper’s');
  await expect(chosen).toHaveText("Keeper's Nook");
  await author.press('Escape');
  await find('Row 12 column 2');
  await expect(chosen).toHaveText('Row 12, column 2');
  await expect(options.last()).toHaveText('22 more…');
  await author.press('ArrowUp', 'Enter');
  await expect(options).toHaveCount(30);
  await expect(chosen).toHaveText('Row 12, column 22');
  await author.press('Enter');
  await expect(author.field('Room name')).toHaveValue('Row 12, column 22');
});
