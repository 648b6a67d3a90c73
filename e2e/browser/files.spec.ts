// Files as only a browser has them: uploads and downloads, the recent worlds that it keeps, and playthroughs.
import { rmSync, symlinkSync } from 'node:fs';
import { without } from '../../engine/testing/machine';
import type { Author } from '../driver/author';
import { roomwright } from '../driver/command';
import { expect, HOUSE, test } from '../driver/fixture';
import { describeHall, dialog, EDITED, fragmentFor, header, startBrowser, whereabouts } from './visitor';

const playthroughs = ({ page }: Author) =>
  page.getByRole('list', { name: 'Playthroughs' }).getByRole('listitem');
const recent = ({ page }: Author) => page.getByRole('list', { name: 'Recent' }).getByRole('listitem');

test('where a school forbids real files, Open uploads and Save downloads', async ({ home }) => {
  const settings = { file_system_read_guard: 2, file_system_write_guard: 2 };
  const { app, site } = await startBrowser(home, { settings, ownDialogs: true, ownAnswers: true });
  const author = await app.visit(site);
  // While Playwright waits for a file dialog it stops the other kind, before the browser can refuse that.
  await author.press('Mod+O');
  await author.page.waitForTimeout(1000);
  const chooser = author.page.waitForEvent('filechooser');
  await author.drawn();
  await author.press('Mod+O');
  await (await chooser).setFiles(home.write('house.txt', HOUSE));
  await expect(whereabouts(author)).toHaveText(
    'A copy of house.txt, kept in this browser. Save downloads it',
  );
  await describeHall(author);
  await author.save();
  await expect(whereabouts(author)).toHaveText(
    'Sent to your downloads as house.txt, and kept in this browser',
  );
  await expect.poll(() => app.downloaded).toEqual(['house.txt']);
  expect([home.read('house.txt'), home.read('downloads/house.txt')]).toEqual([HOUSE, EDITED]);

  await author.press('Mod+Shift+S');
  await expect(author.field('File name')).toBeFocused();
  await author.enter('map.json');
  await expect(author.page.getByRole('alert')).toContainText('end its name in .txt');
  await author.button('Try Again').click();
  await expect(author.field('File name')).toBeFocused();
  await author.enter('castle.v2');
  await expect(header(author)).toContainText('castle.v2.txt');
  await expect.poll(() => app.downloaded).toEqual(['house.txt', 'castle.v2.txt']);
});

test('playthroughs come in and go out as files, and deleting one asks first', async ({ home }) => {
  const world = home.write('house.txt', HOUSE);
  const win = roomwright(['play', world], 'go east\ntake key\ngo west\ngo north\n').stdout;
  const { app, site } = await startBrowser(home, { ownAnswers: true });
  const author = await app.visit(site, world);
  await author.drop(author.map, home.write('later/house.win.transcript', win));
  await expect(playthroughs(author)).toHaveText([/^\s*win\s*passes/]);
  await author.drop(
    author.map,
    home.path('later/house.win.transcript'),
    home.write('later/WIN.transcript', 'other'),
  );
  await expect(playthroughs(author)).toHaveText([/WIN 2/, /win\s*passes/]);

  await author.button('Download win').click();
  await expect.poll(() => app.downloaded).toEqual(['house.win.transcript']);
  expect(home.read('downloads/house.win.transcript')).toBe(win);

  await author.button('Delete WIN 2').click();
  await expect(dialog(author)).toContainText('A browser has no trash');
  await expect(author.button('Cancel')).toBeFocused();
  await author.press('Enter');
  await expect(playthroughs(author)).toHaveCount(2);
  await author.button('Delete WIN 2').click({ delay: 500 });
  await dialog(author).getByRole('button', { name: 'Delete' }).click();
  await expect(playthroughs(author)).toHaveCount(1);

  await app.answer({ path: home.path('castle.txt') });
  await author.press('Mod+Shift+S');
  await expect(author.notice).toContainText('Copied 1 kept playthrough');
  await app.closeWorld();
  await expect(recent(author)).toHaveText([/castle/, /house/]);
  await author.button('Remove house from this browser').click();
  await expect(dialog(author)).toContainText('Its kept playthrough goes with it. No file is deleted.');
  await author.button('Remove').click();
  await expect(recent(author)).toHaveText([/castle/]);
  expect([home.read('house.txt'), await app.stored('playthroughs')]).toEqual([
    HOUSE,
    [expect.objectContaining({ text: win })],
  ]);
});

test('a recent world whose file has gone opens as it was last saved', async ({ home }) => {
  const author = await home.open(HOUSE);
  await describeHall(author);
  await author.save();
  await author.app.closeWorld();
  rmSync(home.path('world.txt'));
  await author.button('Remove world from this browser').click();
  await expect.poll(() => author.app.asked()).toEqual([expect.stringContaining('this is the only copy')]);
  await recent(author).getByRole('button').first().click();
  await expect(author.page.getByRole('alert')).toContainText('The file was moved or deleted.');
  await expect(author.transcript).toContainText('Mine.');
  await expect(whereabouts(author)).toContainText('Unsaved changes');
});

test('a Python export downloads its program and its data under one name that no other export has', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site, home.write('house.txt', HOUSE));
  await app.menu('export-python');
  await app.exported(author.page);
  const [data, program] = app.downloaded.toSorted();
  expect([data, program]).toEqual([
    expect.stringMatching(/^house-\d{6}\.json$/),
    data?.replace('.json', '.py'),
  ]);
});

test('a file that may be read but not written, or is a symbolic link, opens as a copy', async ({ home }) => {
  test.skip(...without('symlinks'));
  const world = home.write('house.txt', HOUSE);
  symlinkSync(world, home.path('link.txt'));
  for (const [name, guard] of [
    ['house.txt', 2],
    ['link.txt', 1],
  ] as const) {
    const { app, site } = await startBrowser(home, { settings: { file_system_write_guard: guard } });
    await expect(whereabouts(await app.visit(site, home.path(name)))).toContainText(`A copy of ${name}`);
    await app.quit();
  }
});

test('a slow save stays with its own world, and a file that is dropped meanwhile gets another tab', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site + fragmentFor(HOUSE));
  const drive = await author.page.evaluateHandle(() => {
    const { createWritable } = FileSystemFileHandle.prototype;
    const [asked, ready] = [Promise.withResolvers(), Promise.withResolvers()];
    FileSystemFileHandle.prototype.createWritable = function () {
      asked.resolve();
      return ready.promise.then(() => createWritable.call(this));
    };
    return { asked, ready };
  });
  await app.answer({ path: home.path('mine.txt') });
  await author.press('Mod+S');
  await drive.evaluate(({ asked }) => asked.promise);
  await author.drop(author.map, home.write('other.txt', 'room;Cave;\n'));
  await author.page.waitForTimeout(500);
  const other = await app.opens(() => drive.evaluate(({ ready }) => ready.resolve()));
  await expect(whereabouts(other)).toHaveText('Saved in the file other.txt');
  await expect(whereabouts(author)).toHaveText('Saved in the file mine.txt');
  expect([await author.rooms.getByRole('listitem').count(), home.read('mine.txt')]).toEqual([3, HOUSE]);
});

test('a change from outside is reloaded, though it comes while slow storage holds up the end of a save', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  await describeHall(author);
  const storage = await author.page.evaluateHandle(async () => {
    const opening = indexedDB.open('roomwright');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const worlds = opening.result.transaction('worlds', 'readwrite').objectStore('worlds');
    const state = { isBusy: true };
    const keepBusy = () => state.isBusy && (worlds.count().onsuccess = keepBusy);
    keepBusy();
    return state;
  });
  await author.press('Mod+S');
  await expect.poll(() => home.read()).toBe(EDITED);
  home.write('world.txt', `${EDITED}room;Theirs;\n`);
  await author.page.waitForTimeout(1500);
  await storage.evaluate((state) => (state.isBusy = false));
  await expect(author.rooms).toContainText('Theirs');
  await expect(whereabouts(author)).toHaveText('Saved in the file world.txt');
});

test('Save does nothing while the dialog of Open is up, and takes real files afterwards', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site);
  const opening = await author.page.evaluateHandle(() => {
    const [held, { showSaveFilePicker: choose }] = [Promise.withResolvers(), globalThis];
    // As Chromium does.
    const refuse = () => Promise.reject(new DOMException('File picker already active.', 'NotAllowedError'));
    Object.assign(globalThis, { showOpenFilePicker: () => held.promise, showSaveFilePicker: refuse });
    return () => (Object.assign(globalThis, { showSaveFilePicker: choose }), held.resolve([]));
  });
  await author.press('Mod+O', 'Mod+S');
  await author.page.waitForTimeout(300);
  await opening.evaluate((close) => close());
  await app.answer({ path: home.path('tower.txt') });
  await author.save();
  await expect(whereabouts(author)).toHaveText('Saved in the file tower.txt');
  expect(app.downloaded).toEqual([]);
});

test('uploads with one text are one world only under one name', async ({ home }) => {
  const { app, site } = await startBrowser(home, { settings: { file_system_write_guard: 2 } });
  const author = await app.visit(site, home.write('ada.txt', HOUSE));
  await author.drop(author.map, home.write('ada (1).txt', HOUSE));
  await expect(author.notice).toContainText('ada.txt is the world that this tab already has.');
  const other = await app.opens(() => author.drop(author.map, home.write('bob.txt', HOUSE)));
  await expect(header(other)).toContainText('bob.txt');
});

test('a refused Save As says that the browser has emptied the chosen file', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.app.answer({ path: home.write('map.json', '{}') });
  await author.press('Mod+Shift+S');
  await expect(author.page.getByRole('alert')).toContainText(
    /end its name in \.txt.*has left map\.json empty/,
  );
  await expect(whereabouts(author)).toHaveText('Saved in the file world.txt');
});
