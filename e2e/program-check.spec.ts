import { existsSync, readFileSync } from 'node:fs';
import { without } from '../engine/testing/machine';
import { gridWorld } from '../engine/testing/worlds';
import { isRunning, planted, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../engine/testing/students';
import type { Author } from './driver/author';
import { expectAccessible } from './driver/axe';
import { expect, HOUSE, test } from './driver/fixture';
import { watchLettering } from './driver/lettering';

test.beforeEach(() => test.skip(...without('python')));

const LOCKED_HOUSE = `${HOUSE}lock;Hall;north;key\n`;

const panelOf = ({ page }: Author) => page.getByRole('group', { name: 'Program check' });
const resultOf = ({ page }: Author) => page.getByRole('status', { name: 'Result' });

async function check({ app }: Author, path: string): Promise<void> {
  await app.answer({ path, button: 'Run' });
  await app.menu('check-program');
}

/** Gives a function that names the room nearest to the map's YOU. */
async function watchPlayer(author: Author): Promise<() => Promise<string | undefined>> {
  const written = await watchLettering(author);
  return async () => {
    const you = (await written()).find(({ text }) => text === 'YOU');
    const rooms = you ? Object.entries((await author.drawn()).rooms) : [];
    const distance = ([, { x, y }]: (typeof rooms)[number]) => Math.hypot(x - you.x, y - you.y);
    return rooms.sort((a, b) => distance(a) - distance(b))[0]?.[0];
  };
}

/** A program that notes its process in a file, and then does something. */
const noting = (file: string, then: string) =>
  `import os\nopen(${JSON.stringify(file)}, "w").write(str(os.getpid()))\n${then}`;

async function startedProcess(file: string): Promise<number> {
  await expect.poll(() => (existsSync(file) ? readFileSync(file, 'utf8') : '')).toMatch(/\d/);
  return Number(readFileSync(file, 'utf8'));
}

test('a failing run is shown beside what the program printed, and the mended program passes', async ({
  home,
}) => {
  const author = await home.open(LOCKED_HOUSE);
  const { app, page } = author;
  const playersRoom = await watchPlayer(author);
  await check(author, home.write('ada/game.py', planted('del room["locks"][way]', 'pass')));
  await expect(resultOf(author)).toHaveText('ada/game.py fails at milestone 4 (locks)', { timeout: 30_000 });
  expect(await app.asked()).toEqual([
    expect.stringMatching(/^Run "game.py"\?[^]*your rights, and this is no sandbox/),
  ]);
  await expect(page.getByRole('tab', { selected: true })).toHaveAccessibleName('4 locks: failed');
  await expect(panelOf(author)).toContainText('A lock that has been opened is gone for good.');
  const run = page.getByRole('table', { name: 'The failing run' });
  await expect(run.locator('td:first-child .typed')).toHaveText([
    '> go east',
    '> take key',
    '> go west',
    '> go north',
    '> go south',
    '> go north',
  ]);
  await expect(run.locator('mark')).toHaveText(['== Study ==', 'You unlock the way north with the key.']);
  await expect(run.locator('mark').last()).toBeInViewport();
  await expectAccessible(author);
  await expect.poll(playersRoom).toBe('Study');
  await author.button('Earlier turn').dblclick();
  await author.button('Earlier turn').click();
  await expect(page.getByRole('status', { name: 'On the map' })).toHaveText('Turn 3 of 6');
  await expect.poll(playersRoom).toBe('Hall');
  await run.getByText('You take the key.').last().click();
  await expect.poll(playersRoom).toBe('Kitchen');
  await page.getByRole('tab', { name: '3 items: passed' }).click();
  await expect(run).toBeHidden();

  home.write('ada/game.py', RIGHT_PYTHON);
  await author.button('Check Again…').click();
  await expect(resultOf(author)).toHaveText(
    'ada/game.py passes milestones 1 to 5, as far as they were tried in this world',
    { timeout: 30_000 },
  );
  expect(await app.asked()).toHaveLength(2);
  await expect(panelOf(author)).toContainText('did not come to: winning by taking the item');

  await author.press('Escape');
  await expect(author.rooms).toBeVisible();
  await expect.poll(playersRoom).toBe('Hall');
  await expect(author.transcript).toContainText('A draughty hall.');
  expect(home.read()).toBe(LOCKED_HOUSE);
});

test('nothing is run without a yes in the native dialog, and one yes serves once', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { app, page } = author;
  const ask = () => page.evaluate((world) => globalThis.roomwright.checkProgram(world), HOUSE);
  await app.answer({ path: home.write('game.py', noting(home.path('ran'), '')), button: 'Cancel' });
  await app.menu('check-program');
  await expect.poll(() => app.asked()).toHaveLength(1);
  expect(await ask()).toBeUndefined();
  await expect(panelOf(author)).toBeHidden();
  expect(existsSync(home.path('ran'))).toBe(false);

  await check(author, home.path('game.py'));
  await expect(resultOf(author)).toContainText('fails at milestone 1');
  expect(existsSync(home.path('ran'))).toBe(true);
  expect(await ask()).toBeUndefined();
});

test('a traceback and markup stay text, and the own game comes back as it was', async ({ home }) => {
  const author = await home.open(`${HOUSE}title;The House\n`);
  await author.field('Command').click();
  await author.enter('go east');
  await check(author, home.write('game.py', 'print("<img src=x>\\x1b[2J")\nraise ValueError("<b>no</b>")'));
  await expect(panelOf(author).locator('mark').last()).toHaveText('<img src=x>\ufffd[2J', {
    timeout: 30_000,
  });
  await expect(panelOf(author).locator('pre').first()).toContainText('File "game.py", line 2');
  await expect(panelOf(author).locator('img, pre b')).toHaveCount(0);
  await panelOf(author).getByText("only this world's classic lines").click();
  await expect(panelOf(author).getByText('Left out the title.')).toBeVisible();

  await expect(panelOf(author)).toContainText('Its source never names world.txt.');
  // These would act on a game that is out of sight.
  await expect(author.button('Restart')).toBeHidden();
  await author.press('Mod+Shift+P');

  await author.field('Command').click();
  await author.enter('take key');
  await expect(author.transcript).toContainText(/go east[^]*You take the key/);
  await author.button('Show the check').click();
  await expect(resultOf(author)).toContainText('fails at milestone 1');
});

test('Stop ends a program that hangs, and so does closing the window', async ({ home }) => {
  const author = await home.open(HOUSE);
  await check(author, home.write('one.py', noting(home.path('one'), 'import time; time.sleep(600)')));
  const one = await startedProcess(home.path('one'));
  await expect(resultOf(author)).toContainText('one.py is being checked');
  await author.button('Stop').click();
  await expect(resultOf(author)).toContainText('one.py was stopped');
  await expect.poll(() => isRunning(one), { timeout: 3000 }).toBe(false);

  await check(author, home.write('two.py', noting(home.path('two'), 'import time; time.sleep(600)')));
  const two = await startedProcess(home.path('two'));
  await author.app.menu('close');
  await expect.poll(() => isRunning(two), { timeout: 3000 }).toBe(false);
});

test('JavaScript is run by Node, and a later edit is pointed out', async ({ home }) => {
  const author = await home.open(LOCKED_HOUSE);
  await check(author, home.write('game.js', RIGHT_JAVASCRIPT));
  await expect(resultOf(author)).toContainText('game.js passes milestones 1 to 5', { timeout: 30_000 });
  const changed = panelOf(author).getByText('The world has changed since this check.');
  await expect(changed).toBeHidden();
  await author.app.menu('new-room');
  await author.enter('Loft');
  await expect(changed).toBeVisible();
  await author.app.menu('undo');
  await expect(changed).toBeHidden();
});

test('a world with errors is refused before a program is asked for', async ({ home }) => {
  const author = await home.open(`${HOUSE}exit;Hall;west;Nowhere\n`);
  await check(author, home.write('game.py', RIGHT_PYTHON));
  await expect(author.notice).toContainText('The world has 1 error');
  expect(await author.app.asked()).toEqual([]);
});

test('a long run keeps the keys, stays in view in a low console, and follows a rename', async ({ home }) => {
  const author = await home.open(`${gridWorld(1, 40)}item;Room 1-1;key\ngoal;Room 1-40;key;There.\n`);
  const playersRoom = await watchPlayer(author);
  await author.app.resize(900, 600);
  await author.select('Room 1-2');
  await check(author, home.write('game.py', planted('moves == 1', 'True')));
  const wrong = panelOf(author).locator('mark').last();
  await expect(wrong).toHaveText('You won in 39 move.', { timeout: 60_000 });
  await expect(wrong).toBeInViewport();
  await expect(panelOf(author).getByRole('tab', { name: '4 locks: not tried' })).toBeVisible();
  await author.button('Show earlier turns').click();
  await author.press('Delete');
  await expect(panelOf(author).getByText('== Room 1-1 ==').first()).toBeAttached();
  expect(await home.saved(author, 'room')).toHaveLength(40);

  await author.page.mouse.click(...(Object.values(await author.at('Room 1-40')) as [number, number]));
  await author.press('F2');
  await author.enter('Journey End');
  await expect.poll(playersRoom).toBe('Journey End');
});

test('a hang at the opening is shown in the open world', async ({ home }) => {
  const author = await home.open('room;Quay;Wet.\nroom;Shed;Dry.\n');
  await check(author, home.write('game.py', 'import time; time.sleep(600)'));
  await expect(panelOf(author).locator('mark')).toHaveText('== Quay ==', { timeout: 30_000 });
  await expect(panelOf(author)).toContainText("Played with this world's rooms alone.");
  await expect(author.page.getByRole('tab', { name: '2 exits: not run' })).toBeVisible();
});
