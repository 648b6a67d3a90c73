// What the browser keeps: through reloads and crashes, between tabs, and when it has no room or no leave.
import type { Route } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridWorld } from '../../engine/testing/worlds';
import type { Author } from '../driver/author';
import { expect, HOUSE, test } from '../driver/fixture';
import { describeHall, dialog, EDITED, fragmentFor, header, startBrowser, whereabouts } from './visitor';

const KEPT = 'Unsaved changes are kept in this browser only';
const recent = ({ page }: Author) => page.getByRole('list', { name: 'Recent' }).getByRole('listitem');

/** A name that is no secure context, as a school's own server without HTTPS has. It leads to this machine. */
const PLAIN_HTTP = { args: ['--host-resolver-rules=MAP school.test 127.0.0.1'] };
/** Has every tab fail to say what it has, as one does that is asleep. */
const answerNoRollCall = () => {
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = function (message) {
    if (!message.has) postMessage.call(this, message);
  };
};
const overPlainHttp = (site: string) => site.replace('127.0.0.1', 'school.test');

test('a reload asks, and brings back the last key, the file and the way to undo', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { page } = author;
  const asked: string[] = [];
  page.on('dialog', (question) => (asked.push(question.type()), question.accept()));
  await expect(whereabouts(author)).toHaveText('Saved in the file world.txt');
  await page.reload();
  await expect(whereabouts(author)).toHaveText('Saved in the file world.txt');
  expect(asked).toEqual([]);

  await describeHall(author);
  await page.reload();
  await expect(author.transcript).toContainText('Mine.');
  await page.reload();
  await expect(whereabouts(author)).toHaveText(KEPT);
  await expect(page).toHaveTitle('world (edited) - Roomwright');
  await expect(dialog(author)).toHaveCount(0);
  expect([asked[0], await home.recoveryCopies(), home.read()]).toEqual([
    'beforeunload',
    [expect.any(String)],
    HOUSE,
  ]);

  await author.press('Mod+Z');
  await expect(whereabouts(author)).toHaveText('Saved in the file world.txt');
  await author.press('Mod+Shift+Z');
  await author.save();
  expect(home.read()).toBe(EDITED);
  await expect.poll(home.recoveryCopies).toEqual([]);
});

test("a reload keeps a sample, and a link's world with the work on it", async ({ home }) => {
  const author = await home.start();
  await author.page.reload();
  await expect(author.page).toHaveTitle('The Clock Tower - Roomwright');
  await author.page.goto((await home.site()).address + fragmentFor(HOUSE));
  await expect(author.page).toHaveTitle('House - Roomwright');
  await describeHall(author);
  await author.page.reload();
  await expect(author.transcript).toContainText('Mine.');
  await author.press('Mod+Z');
  await expect(author.transcript).toContainText('A draughty hall.');
});

test("two tabs keep their own work, and neither is offered the other's or its file", async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const first = await app.visit(site, home.write('world.txt', HOUSE));
  await describeHall(first);
  await expect(whereabouts(first)).toHaveText(KEPT);

  const second = await app.newTab(site);
  await expect(recent(second)).toHaveCount(1);
  await expect(second.page.getByText('Unsaved work')).toHaveCount(0);
  await recent(second).getByRole('button').first().click();
  await second.drop(recent(second), home.path('world.txt'));
  await expect
    .poll(() => app.asked())
    .toEqual(Array(2).fill(expect.stringContaining('It is open in another tab.')));

  await second.page.goto(site + fragmentFor(HOUSE));
  await describeHall(second, 'Theirs.');
  await app.answer({ path: home.path('world.txt') });
  await second.press('Mod+S');
  await expect(second.page.getByRole('alert')).toContainText('That file is open in another tab.');
  expect(home.read()).toBe(HOUSE);
  await expect.poll(home.recoveryCopies).toHaveLength(2);

  await first.page.close();
  await second.page.reload();
  await expect(dialog(second).getByRole('listitem')).toHaveText([/world\.txt/]);
  await expect(second.transcript).toContainText('Theirs.');
});

test('without HTTPS, two tabs that miss each other and save one world keep both versions', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home, PLAIN_HTTP);
  await app.context.addInitScript(answerNoRollCall);
  const first = await app.visit(overPlainHttp(site), home.write('world.txt', HOUSE));
  expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(whereabouts(first)).toHaveText('A copy of world.txt, kept in this browser. Save downloads it');
  const second = await app.newTab(overPlainHttp(site));
  await recent(second).getByRole('button').first().click();
  await describeHall(second, 'Theirs.');
  await describeHall(first);
  await expect.poll(home.recoveryCopies).toHaveLength(2);
  await first.save();
  await second.save();
  await expect(whereabouts(second)).toHaveText(
    'Sent to your downloads as world.txt, and kept in this browser',
  );
  const texts = (await app.stored('worlds')).map(({ text }) => text);
  expect(texts.sort()).toEqual([EDITED, EDITED.replace('Mine', 'Theirs')]);
  await expect.poll(() => app.downloaded).toEqual(['world.txt', 'world.txt']);
  expect(home.read()).toBe(HOUSE);
});

test('without HTTPS, work that another tab discards is kept again by the tab that has it', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home, PLAIN_HTTP);
  await app.context.addInitScript(answerNoRollCall);
  const first = await app.visit(overPlainHttp(site) + fragmentFor(HOUSE));
  await describeHall(first);
  await expect.poll(async () => (await app.stored('unsaved'))[0]?.text).toBe(EDITED);
  const [{ time }] = await app.stored('unsaved');
  const second = await app.newTab(overPlainHttp(site));
  await second.button('Discard').click();
  await expect.poll(async () => (await app.stored('unsaved'))[0]?.time ?? 0).toBeGreaterThan(time);
});

test('full storage gives a message that lasts until there is room', async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const page = app.windows()[0];
  const devTools = await app.context.newCDPSession(page);
  const { origin } = new URL(site);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  const author = await app.visit(site, home.write('world.txt', HOUSE + gridWorld(40, 40, false)));
  await author.press('Mod+K');
  await author.enter('Hall');
  await author.overtype(author.field('Description'), 'Mine.');
  const alert = page.getByRole('alert');
  await expect(alert).toContainText("No recovery copy. The browser's storage is full.");
  await expect(whereabouts(author)).toHaveText('Unsaved changes are in this tab only');
  await page.keyboard.type(' More.');
  await page.waitForTimeout(1000);
  await expect(alert).toBeVisible();

  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.keyboard.type(' Again.');
  await expect(alert).toHaveCount(0);
  await expect(whereabouts(author)).toHaveText(KEPT);
});

test('with storage forbidden it says so from the start, and still edits and saves', async ({ home }) => {
  const { app, site } = await startBrowser(home, { settings: { cookies: 2 } });
  const author = await app.visit(site + fragmentFor(HOUSE));
  const alert = author.page.getByRole('alert');
  await expect(alert).toContainText('This browser does not let the site keep anything.');
  await author.press('Mod+6', 'Mod+6');
  await app.menu('theme-dark');
  await describeHall(author);
  await expect(whereabouts(author)).toHaveText('Unsaved changes are in this tab only');
  await app.answer({ path: home.path('world.txt') });
  await author.save();
  expect(home.read()).toBe(EDITED);
  await expect(alert).toContainText('does not let the site keep anything');
});

test('stored records open, and one from a later release is left as it is', async ({ home }) => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, 'stored-1.json'), 'utf8'));
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site);
  await author.page.evaluate(async (stores) => {
    const opening = indexedDB.open('roomwright');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const all = opening.result.transaction(Object.keys(stores), 'readwrite');
    for (const [name, records] of Object.entries(stores))
      for (const each of records) all.objectStore(name).put(each);
    await new Promise((resolve) => (all.oncomplete = resolve));
    opening.result.close();
  }, stored);
  await author.page.reload();
  await expect(dialog(author).getByRole('listitem')).toHaveText([/cave.*cave\.txt/]);
  await author.button('Restore').click();
  await expect(author.transcript).toContainText('Darker.');
  await expect(author.page.getByRole('list', { name: 'Playthroughs' })).toContainText('differs');
  await author.press('Mod+Z');
  await expect(author.page.getByRole('list', { name: 'Playthroughs' })).toContainText('passes');
  await expect(header(author)).toHaveText(/cave\.txt(?! · edited)/);
  await expect.poll(() => app.stored('unsaved')).toEqual([stored.unsaved[1]]);
});

test('a download that the browser has no room to keep stays a message, and a reload shows no older text', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home, { settings: { file_system_write_guard: 2 } });
  const author = await app.visit(site, home.write('world.txt', HOUSE));
  await expect.poll(() => app.stored('worlds')).toHaveLength(1);
  await author.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await describeHall(author);
  await author.save();
  await expect(whereabouts(author)).toHaveText(
    'Sent to your downloads as world.txt, but not kept in this browser',
  );
  await author.page.waitForTimeout(1000);
  await expect(author.page.getByRole('alert')).toContainText("The browser's storage is full.");
  await author.page.reload();
  await expect(author.transcript).toContainText('Mine.');
});

test("what an open tab has is kept again when the site's data is cleared", async ({ home }) => {
  const { app, site } = await startBrowser(home);
  const author = await app.visit(site, home.write('world.txt', HOUSE));
  await describeHall(author);
  await expect.poll(async () => (await app.stored('unsaved'))[0]?.text).toBe(EDITED);
  const devTools = await app.context.newCDPSession(author.page);
  await devTools.send('Storage.clearDataForOrigin', {
    origin: new URL(site).origin,
    storageTypes: 'indexeddb',
  });
  await author.page.waitForTimeout(2000);
  expect([...(await app.stored('worlds')), ...(await app.stored('unsaved'))].map(({ text }) => text)).toEqual(
    [HOUSE, EDITED],
  );
});

test("a closed tab's work does not break in on typing, nor hide why a link failed", async ({ home }) => {
  const { app, site } = await startBrowser(home, { ownAnswers: true });
  const first = await app.visit(site, home.write('world.txt', HOUSE));
  const second = await app.newTab(site + fragmentFor(HOUSE));
  await describeHall(second, 'Theirs.');
  await expect(whereabouts(second)).toHaveText(KEPT);
  await second.page.close();
  await describeHall(first);
  await first.save();
  await first.page.keyboard.type(' Then more words.', { delay: 30 });
  await expect(first.field('Description')).toHaveValue('Mine. Then more words.');

  const third = await app.context.newPage();
  await third.goto(site + fragmentFor(HOUSE).slice(0, -9));
  await third.getByRole('dialog', { name: 'Could not open the link.' }).getByRole('button').click();
  await expect(third.getByRole('dialog')).toContainText('Restore unsaved work?');
});

test('edits that are made while a sample is on its way stay, and one that never comes says so', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home, PLAIN_HTTP);
  const author = await app.visit(overPlainHttp(site) + fragmentFor(HOUSE));
  const routes: Route[] = [];
  await author.page.route('**/world-*.js', (route) => void routes.push(route));
  await app.menu('velvet-cloak');
  await describeHall(author);
  const sample = await app.opens(() => routes[0].continue());
  await expect(sample.page).toHaveTitle('The Velvet Cloak - Roomwright');
  await expect(sample.verdict).toContainText('Winnable');
  await expect(dialog(sample)).toHaveCount(0);
  await expect(author.field('Description')).toHaveValue('Mine.');

  (await home.site()).close();
  await app.menu('signal-box');
  await expect.poll(() => app.asked()).toEqual([expect.stringContaining('could not be fetched')]);
  expect(app.errors.splice(0).filter((error) => !error.includes('Failed to load resource'))).toEqual([]);
});
