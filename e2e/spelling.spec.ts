// Chromium's own spell checker with the bundled dictionary. macOS and Windows use the system's, whose words vary.
import type { Locator } from '@playwright/test';
import { readdirSync } from 'node:fs';
import type { Author } from './driver/author';
import { expect, HOUSE, test } from './driver/fixture';

declare const shown: Electron.Menu[];

const NONSENSE = 'xqzzyxqzzyxqzzyxqzzy';

test.skip(process.platform !== 'linux', 'Only Linux always uses the bundled dictionary.');

/** Right-clicks the first word of a field, and gives the labels of the native menu, which Playwright cannot see. */
async function menuOf({ app }: Author, field: Locator): Promise<string[]> {
  await app.inMain(({ Menu }) => {
    Object.assign(globalThis, { shown: [] });
    Menu.prototype.popup = function () {
      shown.push(this);
    };
  });
  await field.click({ button: 'right', position: { x: 20, y: 14 } });
  const labels = () => app.inMain(() => shown[0]?.items.map(({ label }) => label) ?? []);
  await expect.poll(labels).toContain('Paste');
  return labels();
}

/** Whether a red line is painted under the first word of a field, and under the long one after it. */
async function underlines({ app }: Author, field: Locator): Promise<boolean[]> {
  const { x = 0, y = 0 } = (await field.boundingBox()) ?? {};
  const strips = [12, 130].map((left) => ({
    x: Math.round(x) + left,
    y: Math.round(y) + 4,
    width: 16,
    height: 26,
  }));
  return app.inMain(async ({ BrowserWindow }, areas) => {
    const page = await BrowserWindow.getAllWindows()[0]?.capturePage();
    return areas.map((area) => {
      const bgra = page?.crop(area).toBitmap() ?? Buffer.alloc(0);
      return bgra.some((red, at) => at % 4 === 2 && red > 220 && bgra[at - 1] < 100 && bgra[at - 2] < 100);
    });
  }, strips);
}

const choose = ({ app }: Author, wanted: string) =>
  app.electron.evaluate(
    (_electron, label) => shown[0]?.items.find((item) => item.label === label)?.click(),
    wanted,
  );

async function turnOn({ app }: Author): Promise<void> {
  // It starts off where the system's language is not English.
  if (!(await app.inMain(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('spelling')?.checked)))
    await app.menu('spelling');
}

test('prose is checked and corrected with no request, and names, commands and the text are not', async ({
  home,
}) => {
  const author = await home.start(`--log-net-log=${home.path('net.json')}`, home.write('world.txt', HOUSE));
  const { app, page } = author;
  const description = author.field('Description');
  const marks = () => expect.poll(() => underlines(author, description), { timeout: 30_000 });
  // Chromium checks when it is idle. The line under the long word shows that it has.
  const write = async (word: string) => {
    await description.click();
    await author.press('Mod+A', 'Backspace');
    await page.keyboard.type(`${word} ${NONSENSE} here.`);
  };
  await turnOn(author);
  await author.select('Hall');

  await write('Misterious');
  await marks().toEqual([true, true]);
  expect(await menuOf(author, description)).toContain('Mysterious');
  await choose(author, 'Mysterious');
  await expect(description).toHaveValue(`Mysterious ${NONSENSE} here.`);
  expect(await home.saved(author, 'room')).toContain(`Hall;Mysterious ${NONSENSE} here.`);

  for (const word of ['Colour', 'Color', 'Keeper’s']) {
    await write(word);
    await marks().toEqual([false, true]);
  }

  await write('Zorkmid');
  await marks().toEqual([true, true]);
  await menuOf(author, description);
  await choose(author, 'Add to Dictionary');
  await marks().toEqual([false, true]);
  await app.menu('spelling');
  await marks().toEqual([false, false]);

  await author.press('Mod+2');
  for (const field of [author.field('Command'), author.field('Room name'), author.text])
    await expect(field).toHaveJSProperty('spellcheck', false);

  // The log is whole only once the app has quit.
  await author.save();
  await app.quit();
  const { events } = JSON.parse(home.read('net.json')) as {
    events: { params?: { url?: string; host?: string } }[];
  };
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? [])).toEqual([]);
  expect(readdirSync(home.path('data/Dictionaries'))).toContainEqual(expect.stringContaining('license'));

  const next = await home.start(home.path('world.txt'));
  expect(await next.app.inMain(({ session }) => session.defaultSession.spellCheckerEnabled)).toBe(false);
});
