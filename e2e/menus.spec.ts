// The native menu bar. What only macOS does is reached by telling the main process that it runs there.
import { without } from '../engine/testing/machine';
import type { DesktopApp } from './driver/desktop-app';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';

/** Fires an item as macOS would, and gives what the app then asked of the system's text field. */
const fireOnMac = (app: DesktopApp, id: string, event: Electron.KeyboardEvent) =>
  app.electron.evaluate(
    ({ Menu }, call) => {
      const { platform } = process;
      const asked: string[] = [];
      Menu.sendActionToFirstResponder = (action) => void asked.push(action);
      Object.defineProperty(process, 'platform', { value: 'darwin' });
      Menu.getApplicationMenu()?.getMenuItemById(call.id)?.click(call.event);
      Object.defineProperty(process, 'platform', { value: platform });
      return asked;
    },
    { id, event },
  );

test('Undo, Redo, Cut, Copy, Paste and Select All act on the map, or on the text field that has the keys', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const { app, page } = author;
  const clipboard = () => app.clipboard();
  const labelOf = (id: string) => app.menuLabel(id);
  const rooms = async () => Object.keys((await author.drawn()).rooms).sort();
  const all = ['Hall', 'Kitchen', 'Study'];

  await test.step('on the map', async () => {
    await author.click(author.at('Study'));
    await app.menu('copy');
    await expect.poll(clipboard).toContain('room;Study;Books to the ceiling.');
    await app.menu('paste');
    await expect.poll(rooms).toHaveLength(4);
    await expect.poll(() => labelOf('undo')).toBe('Undo Paste');
    await app.menu('undo');
    await expect.poll(rooms).toEqual(all);

    await author.click(author.at('Study'));
    await app.menu('cut');
    await expect.poll(rooms).toEqual(['Hall', 'Kitchen']);
    await app.menu('undo');
    await expect.poll(rooms).toEqual(all);
    await expect.poll(() => labelOf('redo')).toBe('Redo Cut');
    await app.menu('redo');
    await expect.poll(rooms).toEqual(['Hall', 'Kitchen']);
    await app.menu('undo');
    await expect.poll(rooms).toEqual(all);
    await app.menu('select-all');
    await expect(author.selected()).toHaveCount(3);
  });

  await test.step("in a field of the world, whose undo is the editor's", async () => {
    const description = author.field('Description');
    await author.select('Hall');
    await description.click();
    await app.menu('select-all');
    await expect(description).toHaveJSProperty('selectionStart', 0);
    await app.menu('copy');
    await expect.poll(clipboard).toBe('A draughty hall.');
    await app.menu('cut');
    await expect(description).toHaveValue('');
    await app.menu('undo');
    await expect(description).toHaveValue('A draughty hall.');
    await app.menu('redo');
    await expect(description).toHaveValue('');
    await app.menu('paste');
    await expect(description).toHaveValue('A draughty hall.');
    await page.keyboard.type(' Cold.');
  });

  await test.step('in the console, which has an undo of its own, even when the world has nothing to redo', async () => {
    const command = author.field('Command');
    await command.click();
    await page.keyboard.type('say ');
    await app.menu('paste');
    await expect(command).toHaveValue('say A draughty hall.');
    await app.menu('undo');
    await expect(command).toHaveValue('say ');
    await app.menu('redo');
    await expect(command).toHaveValue('say A draughty hall.');
  });

  await author.save();
  expect(home.read()).toBe(HOUSE.replace('hall.', 'hall. Cold.'));
});

test(
  'on macOS, keys that the page declined run no command, and the first Quit with no window quits',
  ON_DESKTOP,
  async ({ home }) => {
    const author = await home.open(HOUSE);
    const { app } = author;
    await author.select('Study');
    await author.field('Description').click();

    const cmd = { triggeredByAccelerator: true, metaKey: true };
    expect(await fireOnMac(app, 'duplicate', cmd)).toEqual([]);
    expect(await fireOnMac(app, 'select-all', cmd)).toEqual(['selectAll:']);
    expect(await fireOnMac(app, 'undo', cmd)).toEqual(['undo:']);
    // Chosen with the arrow keys, it does run. Commands arrive in order, so this shows that the first did not.
    await fireOnMac(app, 'duplicate', { triggeredByAccelerator: true });
    await expect(author.page.getByRole('banner')).toContainText('edited');
    expect(await home.saved(author, 'room')).toHaveLength(4);

    // There, the app outlives its windows.
    await app.inMain(
      ({ app }) => void app.removeAllListeners('window-all-closed').on('window-all-closed', () => undefined),
    );
    await Promise.all([author.page.waitForEvent('close'), app.menu('close')]);
    await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
    const child = app.electron.process();
    // Like Cmd+Q, a signal starts the quit from outside any script. The fault needs that, and nothing left to write.
    test.skip(...without('posix'));
    await new Promise((resolve) => setTimeout(resolve, 500));
    child.kill('SIGTERM');
    await expect.poll(() => child.exitCode).toBe(0);
  },
);
