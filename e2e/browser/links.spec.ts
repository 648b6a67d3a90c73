// Opening links, in the editor and in the page for players.
import { expect, HOUSE, test } from '../driver/fixture';
import { enter } from '../driver/phone';
import { describeHall, fragmentFor, header, startBrowser } from './visitor';

test('the links that Share makes open a copy to edit, and a game that can be won', async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site, home.write('house.txt', `${HOUSE}# Mine.\n`));
  await author.button('Share').click();
  await expect(author.page.getByRole('dialog')).toContainText('open only on this computer');
  await expect(author.field('Link to edit a copy')).toHaveValue(/#world=/);
  const [play, edit] = [
    await author.field('Link to play').inputValue(),
    await author.field('Link to edit a copy').inputValue(),
  ];

  const copy = await app.newTab(edit);
  await expect(copy.notice).toContainText('your own copy');
  await expect(header(copy)).toContainText('house no file yet');
  expect(copy.page.url()).toBe(site);
  await app.answer({ path: home.path('copy.txt') });
  await copy.save();
  expect(home.read('copy.txt')).toBe(home.read('house.txt'));

  const { page } = await app.newTab(play);
  await expect(page).toHaveTitle('house');
  for (const command of ['go east', 'take key', 'go west']) await enter(page, command);
  await page.reload();
  await expect(page.getByRole('log')).toContainText('You take the key.');
  await enter(page, 'go north');
  await expect(page.getByRole('log')).toContainText('You won in 3 moves.');
  expect((await home.site()).requests().filter(({ path }) => path.includes('world='))).toEqual([]);
});

test('a link that is pasted over unsaved work opens in a tab of its own', async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site + fragmentFor(HOUSE));
  await describeHall(author);
  const other = await app.opens(() => author.page.goto(site + fragmentFor('room;Cave;\n', 'Cave')));
  await expect(other.rooms).toHaveText('Cave');
  await expect(author.field('Description')).toHaveValue('Mine.');
});

test('a link that is cut short, changed or too big says so on both pages', async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const whole = fragmentFor(HOUSE);
  const links = [
    [whole.slice(0, -9), 'cut short: its last 9 characters did not arrive'],
    [whole.replace(/.(?=.{30}$)/, (letter) => (letter === 'A' ? 'B' : 'A')), 'changed on its way'],
    [fragmentFor(Buffer.alloc(300 * 2 ** 20)), 'more than the limit of 64 MB'],
  ];
  for (const [index, [fragment, cause]] of links.entries()) {
    const author = await app.newTab(site + fragment);
    await expect.poll(async () => (await app.asked())[index]).toContain(cause);
    await expect(author.button('Import…')).toBeVisible();
    await author.page.goto(`${site}play.html${fragment}`);
    await expect(author.page.getByRole('alert')).toContainText(cause);
  }
  for (const [fragment, cause] of [
    ['', 'holds no world'],
    [fragmentFor(`${HOUSE}exit;Hall;up;Loft\n`), 'There is no room called "Loft"'],
  ]) {
    const { page } = await app.newTab(`${site}play.html${fragment}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('button')).toHaveCount(0);
  }
});

test("markup in a link's world and title stays text", async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const markup = '</script><img src=x onerror=alert(1)><i>';
  for (const path of ['', 'play.html']) {
    const { page } = await app.newTab(site + path + fragmentFor(`room;${markup};${markup}\n`, markup));
    await expect(page.getByRole('log')).toContainText(`== ${markup} ==`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
    await expect(page.locator('img, i')).toHaveCount(0);
  }
});
