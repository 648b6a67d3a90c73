// Imports and exports, from the command line and from the File menu.
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { without } from '../engine/testing/machine';
import { gridWorld } from '../engine/testing/worlds';
import type { App } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE, ON_DESKTOP, test, WITHOUT_EDITOR } from './driver/fixture';
import { pixelsOf } from './driver/pixels';

const BROKEN = `${HOUSE}exit;Hall;up;Loft\n`;
const MAP = '<trizbort><map><room id="1" name="Cave"><objects>Brass Lamp</objects></room></map></trizbort>';

test(
  'convert goes by the extension, and the other commands read what it wrote',
  WITHOUT_EDITOR,
  ({ home }) => {
    const world = home.write('world.txt', HOUSE);
    const played = roomwright(['play', world], 'go east\n').stdout;
    for (const name of ['a.JSON', 'a.csv', 'a.trizbort']) {
      expect(roomwright(['convert', world, home.path(name)])).toMatchObject({
        status: 0,
        stdout: `${home.path(name)}: 3 rooms.\n`,
      });
      expect(roomwright(['play', home.path(name)], 'go east\n').stdout).toBe(played);
    }
    expect(roomwright(['convert', home.path('a.csv'), home.path('back.txt')]).stderr).toBe('');
    expect(home.read('back.txt')).toBe(HOUSE);
    expect(roomwright(['convert', world, home.path('plain'), '--to', 'classic']).stderr).toContain(
      'note: Left out 3 positions',
    );
    expect(roomwright(['convert', world, home.path('a.doc')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--to'),
    });
  },
);

test('every command reads UTF-16 as it does the clean file', WITHOUT_EDITOR, ({ home }) => {
  const text = HOUSE.replaceAll('Kitchen', 'Café').replace('A draughty', 'A cold, draughty');
  const utf16 = (name: string, content: string) =>
    home.write(name, Buffer.from(`\ufeff${content}`, 'utf16le'));
  const played = roomwright(['play', home.write('world.txt', text)], 'go east\n').stdout;
  const transcript = utf16('east.transcript', played);
  const files = {
    'notepad.txt': text,
    'excel.txt': text.replaceAll(';', '\t').replaceAll('\n', '\r\n'),
    'table.csv': text.replace(/;([^;\n]*)/g, ',"$1"'),
  };
  for (const [name, content] of Object.entries(files)) {
    const file = utf16(name, content);
    expect(roomwright(['test', file, transcript]).stdout).toContain('passes');
    expect(roomwright(['convert', file, home.path('back.txt')]).status).toBe(0);
    expect(home.read('back.txt'), name).toBe(text);
  }
  expect(roomwright(['play', home.path('excel.txt')], 'go east\n').stdout).toBe(played);
  expect(JSON.parse(roomwright(['check', '--json', home.path('notepad.txt')]).stdout)).toMatchObject({
    verdict: 'winnable',
    problems: [{ severity: 'warning', message: expect.stringContaining('UTF-16') }],
  });
});

test('convert never overwrites its source, under any name', WITHOUT_EDITOR, ({ home }) => {
  const json = '{"Hall": {"description": "Mine."}}';
  const source = home.write('game.json', json);
  linkSync(source, home.path('hard.csv'));
  for (const out of ['game.json', 'hard.csv', 'game.py'])
    expect(roomwright(['convert', source, home.path(out)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would overwrite game.json'),
    });
  expect([home.read('game.json'), existsSync(home.path('game.py'))]).toEqual([json, false]);
});

test('convert never overwrites its source through a symbolic link', WITHOUT_EDITOR, ({ home }) => {
  test.skip(...without('symlinks'));
  symlinkSync(home.write('world.txt', HOUSE), home.path('soft.csv'));
  expect(roomwright(['convert', home.path('world.txt'), home.path('soft.csv')]).status).toBe(2);
  expect(home.read()).toBe(HOUSE);
});

test(
  "a Python export's data replaces only an earlier export, to the same program or of the same world",
  WITHOUT_EDITOR,
  ({ home }) => {
    const convert = (out: string) => roomwright(['convert', home.path('world.txt'), home.path(out)]);
    home.write('world.txt', HOUSE);
    home.write('game.json', '{"scores": [3]}');
    const refusal = (name: string) => ({
      status: 2,
      stderr: expect.stringContaining(`would replace ${name}`),
    });
    expect(convert('game.py')).toMatchObject(refusal('game.json'));
    expect(existsSync(home.path('game.py'))).toBe(false);
    home.write('game.py', 'print(3)');
    expect(convert('game.py')).toMatchObject(refusal('game.json'));
    expect([home.read('game.json'), home.read('game.py')]).toEqual(['{"scores": [3]}', 'print(3)']);

    expect(['a.py', 'b.json', 'c.json'].map((out) => convert(out).status)).toEqual([0, 0, 0]);
    home.write('world.txt', HOUSE.replaceAll('Hall', 'Porch'));
    expect(convert('b.py').status).toBe(0);
    home.write('world.txt', 'room;Cave;\n');
    home.write('c.py', 'print(3)');
    expect(convert('a.py').status).toBe(0);
    expect(convert('c.py')).toMatchObject(refusal('c.json'));
    const starts = ['a.json', 'b.json', 'c.json'].map((name) => JSON.parse(home.read(name)).start);
    expect(starts).toEqual(['Cave', 'Porch', 'Hall']);
  },
);

test("errors stop a playable export, and are given at the source's own lines", WITHOUT_EDITOR, ({ home }) => {
  const source = home.write(
    'game.json',
    '{"format": "roomwright", "rooms": {"Hall": {\n\n\n"exits": {"up": "Loft"}}}}',
  );
  const { status, stderr } = roomwright(['convert', source, home.path('game.html')]);
  expect([status, existsSync(home.path('game.html'))]).toEqual([1, false]);
  expect(stderr).toContain(`${source}:4: error: There is no room called "Loft"`);
  expect(JSON.parse(roomwright(['check', '--json', source]).stdout).problems).toContainEqual(
    expect.objectContaining({ code: 'unknown-room', line: 4 }),
  );
});

test('the File menu exports what is on screen, as the command does', async ({ home }) => {
  const author = await home.start(home.write('house.txt', HOUSE));
  await author.select('Hall');
  await author.retype(author.field('Room name'), 'Porch');
  const names = {
    classic: 'c.txt',
    json: 'j.json',
    csv: 'c.csv',
    html: 'h.html',
    python: 'p.py',
    starter: 'first.py',
    trizbort: 't.trizbort',
    'trizbort-io': 'io.json',
    svg: 's.svg',
    png: 'p.png',
  };
  for (const [format, name] of Object.entries(names)) {
    // As on Linux, the dialog gives the name as it was typed.
    await author.export(format, home.path(name.replace(/\..*/, '')), name);
    await author.press('Escape');
  }
  expect(home.read('house.txt')).toBe(HOUSE);
  await author.save();
  for (const [format, name] of Object.entries(names).slice(0, -1)) {
    roomwright(['convert', home.path('house.txt'), home.path('again'), '--to', format]);
    expect(home.read(name), format).toBe(home.read('again'));
  }
  expect(JSON.parse(home.read('p.json')).start).toBe('Porch');

  const picture = await pixelsOf(author.page, readFileSync(home.path('p.png')));
  expect(readFileSync(home.path('s.svg'), 'utf8')).toContain(
    `width="${picture.width / 2}" height="${picture.height / 2}"`,
  );
  expect(picture.bytes.filter((byte) => byte < 100).length).toBeGreaterThan(5000);
});

test(
  "an export spares the world's file, asks about the Python data, and points to errors",
  ON_DESKTOP,
  async ({ home }) => {
    const author = await home.open(HOUSE);
    const dialog = author.page.getByRole('dialog');
    await author.app.answer({ path: home.path('world.txt') });
    await author.app.menu('export-classic');
    await expect(dialog).toContainText('would overwrite world.txt');
    await author.button('OK').click();

    home.write('game.json', 'mine');
    await author.app.answer({ path: home.path('game.py') });
    await author.app.menu('export-python');
    await expect.poll(() => author.app.asked()).toEqual([expect.stringContaining('Replace "game.json"?')]);
    expect([home.read(), home.read('game.json'), existsSync(home.path('game.py'))]).toEqual([
      HOUSE,
      'mine',
      false,
    ]);

    home.write('world.txt', BROKEN);
    await expect(author.problems).toContainText('Loft');
    await author.app.menu('export-html');
    await expect(dialog).toContainText('The world has 1 error');
    await author.button('Go to Line 13').click();
    await expect(author.text).toBeFocused();
  },
);

test('an import opens untitled with its notes, plays at once, and cannot be saved over its source', async ({
  home,
}) => {
  const author = await home.start(home.write('cave.trizbort', MAP));
  await expect(author.page.getByRole('dialog')).toContainText('"Brass Lamp" as brass-lamp');
  await author.button('OK').click();
  await author.play('take brass-lamp');
  await expect(author.transcript).toContainText('You take the brass-lamp.');

  await author.app.answer({ path: home.path('cave.trizbort') });
  await author.press('Mod+S');
  await expect(author.page.getByRole('alert')).toContainText('would overwrite cave.trizbort');
  await author.app.answer({ path: home.path('world.txt') });
  expect(await home.saved(author, 'room')).toEqual(['Cave;']);
  expect(home.read('cave.trizbort')).toBe(MAP);
});

test('a refused import leaves the open world alone', async ({ home }) => {
  const author = await home.open(HOUSE);
  const files = {
    'cut.trizbort': MAP.slice(0, 40),
    'list.json': '[1]',
    'page.html': '<html>',
    'huge.csv': Buffer.alloc(65 * 2 ** 20),
  };
  for (const [index, [name, content]] of Object.entries(files).entries()) {
    await author.app.answer({ path: home.write(name, content) });
    await author.app.menu('import');
    await expect.poll(() => author.app.asked()).toHaveLength(index + 1);
  }
  expect(await author.app.asked()).toEqual(
    ['not valid XML', 'The shape expected', 'not imported', '64 MB'].map((cause) =>
      expect.stringContaining(cause),
    ),
  );
  expect(author.app.windows()).toHaveLength(1);
  expect(Object.keys((await author.drawn()).rooms)).toEqual(['Hall', 'Study', 'Kitchen']);
});

test(
  'closing the window that is importing gives up that import, and later files still open',
  ON_DESKTOP,
  async ({ home }) => {
    const first = await home.open(HOUSE);
    const { app } = first;
    const second = await app.opens(() => app.menu('welcome'));
    await app.answer({ path: home.write('huge.csv', gridWorld(250, 250)) });
    await second.button('Import…').click();
    await expect(second.page.getByRole('progressbar')).toBeVisible();
    await Promise.all([second.page.waitForEvent('close'), app.menu('close')]);

    await app.answer({ path: home.write('cave.trizbort', MAP) });
    const third = await app.opens(() => app.menu('import'));
    await expect(third.page.getByRole('dialog')).toContainText('Imported cave.trizbort');
    expect(app.windows()).toHaveLength(2);
    expect(await app.asked()).toEqual([]);
  },
);

const titlesIn = async (app: App) =>
  (await app.titles()).map((title) => title.replace(' - Roomwright', '')).sort();

test('files that are imported together each get a window', async ({ home }) => {
  const files = [...'abcdef'].map((name) => home.write(`${name}.trizbort`, MAP));
  const { app } = await home.start(...files.slice(0, 3));
  await expect.poll(() => titlesIn(app)).toEqual([...'abc']);

  for (const page of app.windows()) await page.getByRole('button', { name: 'OK' }).click();
  await app.answer({ path: files.slice(3) });
  await app.menu('import');
  await expect.poll(() => titlesIn(app)).toEqual(expect.arrayContaining([...'def']));
});

test('an import spares a world that was opened while it ran', async ({ home }) => {
  const author = await home.start(home.write('house.txt', HOUSE));
  const { app, page } = author;
  await app.answer({ path: home.write('huge.csv', gridWorld(250, 250)) });
  await app.menu('import');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.menu('new');
  await author.chooseNew();
  await expect.poll(() => titlesIn(app), { timeout: 30_000 }).toEqual(['Untitled', 'house', 'huge']);
});

test('an import that is lost with its page says so', ON_DESKTOP, async ({ home }) => {
  const { app, page } = await home.start(home.write('house.txt', HOUSE));
  await app.answer({ path: home.write('huge.csv', gridWorld(250, 250)) });
  await app.menu('import');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.webContents.forcefullyCrashRenderer(),
  );
  await expect
    .poll(() => app.asked())
    .toEqual([expect.stringMatching(/^Could not import "huge.csv". The window stopped/)]);
  await expect.poll(() => titlesIn(app)).toEqual(['house']);
});

test(
  'while an export is under way, there is no second one, and closing asks first',
  ON_DESKTOP,
  async ({ home }) => {
    const author = await home.start(home.write('grid.txt', gridWorld(70, 70)));
    const { app, page } = author;
    await author.drawn();
    // The export lasts for as long as its dialog is left unanswered.
    const choice = await app.electron.evaluateHandle(({ dialog }) => {
      const held = Promise.withResolvers<Electron.SaveDialogReturnValue>();
      dialog.showSaveDialog = () => held.promise;
      return held;
    });
    const mayExport = () =>
      app.inMain(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('export-json')?.enabled);
    await author.press('Mod+A');
    await app.menu('export-csv');
    await expect.poll(mayExport).toBe(false);

    // A command on this many lines shows progress of its own.
    await author.press('Delete');
    await app.menu('undo');
    await expect(author.rooms).toContainText('Room');
    await expect(page.getByRole('progressbar')).toHaveAccessibleName('Exporting…');
    await app.menu('close');
    await expect.poll(() => app.asked()).toEqual([expect.stringContaining('"grid" is being exported.')]);
    expect(await mayExport()).toBe(false);

    await choice.evaluate(
      (held, filePath) => held.resolve({ canceled: false, filePath }),
      home.path('a.csv'),
    );
    await expect(page.getByText('Exported a.csv')).toBeVisible();
    expect(home.read('a.csv')).toContain('Room 1-1');
    await expect.poll(mayExport).toBe(true);

    await app.inMain(({ dialog }) => void (dialog.showSaveDialog = () => new Promise(() => undefined)));
    await app.menu('export-json');
    await expect.poll(mayExport).toBe(false);
    await app.opens(() => app.menu('welcome'));
    await app.answer({ button: 'Close Anyway' });
    await (await app.electron.browserWindow(page)).evaluate((window) => window.close());
    await expect.poll(() => titlesIn(app)).toEqual(['Roomwright']);
  },
);
