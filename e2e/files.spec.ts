import { dirname } from 'node:path';
import { expect, HOUSE, test } from './driver/fixture';

test('opening and saving changes no byte', async ({ home }) => {
  const odd =
    '\ufeffMy world\r\n\r\n# hello\rROOM ; Cafe\u0301 ;a;b\u0007;;\nexit;Café;up;Nowhere\r\nunknown;kind';
  const author = await home.open(odd);
  await author.press('Mod+2');
  await expect(author.text).toContainText('unknown;kind');
  await author.app.answer({ path: home.path('copy.txt') });
  await author.press('Mod+Shift+S');
  await expect(author.page.getByRole('banner')).toContainText('copy.txt');
  expect(home.read('copy.txt')).toBe(odd);
});

test('closing unsaved work asks, and a half-typed field is saved with it', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  await author.overtype(author.field('Room name'), 'Half typ');
  await expect(author.page.getByRole('banner')).toContainText('edited');
  await author.app.menu('close');
  await expect.poll(() => author.app.asked()).toEqual([expect.stringContaining('Save the changes')]);
  expect(home.read()).toBe(HOUSE);

  await author.app.answer({ button: 'Save' });
  await author.app.closeWorld();
  expect(home.read()).toBe(HOUSE.replaceAll('Study', 'Half typ'));
});

test('work that was given up is not offered back', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Mod+A', 'Delete');
  await expect.poll(() => home.recoveryCopies()).toHaveLength(1);
  await author.app.answer({ button: "Don't Save" });
  await author.app.closeWorld();
  expect(home.read()).toBe(HOUSE);
  expect(await home.recoveryCopies()).toEqual([]);
});

test('each world has one window, whether it is opened or dropped', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { app } = author;
  await app.answer({ path: home.path('world.txt') });
  await app.menu('open');

  const other = await app.opens(() => author.drop(author.map, home.write('cave.txt', 'room;Cave;Dark.\n')));
  await expect(other.rooms).toHaveText('Cave');
  expect(app.windows()).toHaveLength(2);
  await expect(author.rooms.getByRole('listitem')).toHaveCount(3);

  // The text view would take a dropped file for text to insert.
  await author.press('Mod+2');
  const table = await app.opens(() => author.drop(author.text, home.write('pit.csv', 'room,Pit,Deep.\n')));
  await expect(table.rooms).toHaveText('Pit');
  await expect(table.page.getByRole('banner')).toContainText('no file yet');
  await author.drop(
    author.text,
    home.path('world.txt'),
    dirname(home.write('folder/note.txt', '')),
    home.write('a.yaml', 'rooms: []'),
  );
  await expect
    .poll(() => app.asked())
    .toEqual([expect.stringContaining('It is a folder'), expect.stringContaining('holds no rooms')]);
  await expect(author.page.getByRole('banner')).not.toContainText('edited');
  expect(app.windows()).toHaveLength(3);
});

test('recent files, and the sizes of the window and its panes, are remembered', async ({ home }) => {
  const first = await home.open(HOUSE);
  await first.app.resize(1200, 760);
  const divider = await first.middleOf(first.page.getByRole('separator', { name: 'Outline width' }));
  await first.drag(divider, { x: divider.x + 90, y: divider.y });
  const map = await first.map.boundingBox();
  expect(map?.x).toBeGreaterThan(divider.x + 80);
  // The panes write their sizes once they have been still for a moment.
  await expect
    .poll(() => first.page.evaluate(() => localStorage.getItem('paneforge:columns')))
    .toMatch(/\[2\d/);
  await first.app.quit();

  const second = await home.start();
  // The size of a browser's window is not the page's to keep.
  if (second.app.inBrowser) await second.app.resize(1200, 760);
  await second.page.getByRole('list', { name: 'Recent' }).getByRole('button').first().click();
  await expect.poll(() => second.map.boundingBox()).toEqual(map);
});

test('a file that cannot be opened says why, and does not stop the next start', async ({ home }) => {
  const file = home.write('world.txt', Buffer.from('room;Caf\xe9;\n', 'latin1'));
  const first = await home.start();
  await first.app.answer({ path: file });
  await first.app.menu('open');
  await expect.poll(() => first.app.asked()).toEqual([expect.stringContaining('save it as UTF-8')]);
  await expect(first.rooms.getByRole('listitem')).toHaveCount(8);
  // A killed browser may or may not remember the visit.
  await (first.app.inBrowser ? first.app.quit() : first.app.kill());

  home.write('data/settings.json', '{"recent": [');
  home.write('data/recovery/broken.json', '{"version": 1, "te');
  const second = await home.start();
  // Without its settings, the desktop app starts as it does the first time.
  if (second.app.inBrowser) await expect(second.page.getByRole('list', { name: 'Samples' })).toBeVisible();
  else await expect(second.rooms.getByRole('listitem')).toHaveCount(8);
});
