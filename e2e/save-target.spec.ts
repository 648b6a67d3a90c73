// A write goes only where the author meant, and only a world is ever written to.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import type { Author } from './driver/author';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';

const EDITED = HOUSE.replace('A draughty hall.', 'Mine.');

async function edit(author: Author, description = 'Mine.'): Promise<void> {
  await author.select('Hall');
  await author.overtype(author.field('Description'), description);
}

async function saveAs(author: Author, path: string, button?: string): Promise<void> {
  await author.app.answer({ path, ...(button && { button }) });
  await author.press('Mod+Shift+S');
}

const header = ({ page }: Author) => page.getByRole('banner');
const banner = ({ page }: Author) => page.getByRole('alert');

test(
  'Try Again after a failed Save As writes the chosen file, unless that has changed since',
  ON_DESKTOP,
  async ({ home }) => {
    const author = await home.open(HOUSE);
    await edit(author);
    chmodSync(home.write('copy.txt', 'old'), 0o444);
    await saveAs(author, home.path('copy.txt'));
    await expect(banner(author)).toContainText('Not saved as copy.txt. The file is read-only.');
    chmodSync(home.path('copy.txt'), 0o644);
    await author.app.answer({});
    await author.button('Try Again').click();
    await expect(header(author)).toContainText('copy.txt');
    await expect(banner(author)).toHaveCount(0);
    expect([home.read(), home.read('copy.txt')]).toEqual([HOUSE, EDITED]);

    await edit(author, 'Later.');
    await saveAs(author, home.path('stick', 'world.txt'));
    await expect(banner(author)).toContainText('Its folder is no longer there.');
    home.write('stick/world.txt', 'room;Theirs;\n');
    await author.app.answer({ path: home.path('third.txt') });
    await author.button('Try Again').click();
    await expect(header(author)).toContainText('third.txt');
    expect([home.read('stick/world.txt'), home.read('copy.txt')]).toEqual(['room;Theirs;\n', EDITED]);

    // After a failed Save, it is the window's own file again.
    await edit(author);
    chmodSync(home.path('third.txt'), 0o444);
    await author.press('Mod+S');
    await expect(banner(author)).toContainText('Not saved. The file is read-only.');
    chmodSync(home.path('third.txt'), 0o644);
    await author.app.answer({});
    await author.button('Try Again').click();
    await expect(banner(author)).toHaveCount(0);
    expect(home.read('third.txt')).toBe(EDITED);
  },
);

test('a name without an extension gets one, which replaces no file unasked', ON_DESKTOP, async ({ home }) => {
  const author = await home.open(HOUSE);
  const { app } = author;
  home.write('keep.txt', 'theirs');
  home.write('map.svg', 'theirs');
  await saveAs(author, home.path('keep'));
  await expect.poll(() => app.asked()).toEqual([expect.stringContaining('Replace "keep.txt"?')]);
  await app.answer({ path: home.path('map') });
  await app.menu('export-svg');
  await expect.poll(async () => (await app.asked())[1]).toContain('Replace "map.svg"?');

  await saveAs(author, home.path('castle.v2'));
  await expect(header(author)).toContainText('castle.v2.txt');
  expect(['castle.v2.txt', 'keep.txt', 'map.svg'].map(home.read)).toEqual([HOUSE, 'theirs', 'theirs']);
  await saveAs(author, home.path('keep'), 'Replace');
  await expect(header(author)).toContainText('keep.txt');
  expect([home.read('keep.txt'), existsSync(home.path('keep'))]).toEqual([HOUSE, false]);

  await saveAs(author, home.path('sheet.tsv'));
  await expect(banner(author)).toContainText('end its name in .txt');
});

test('a file that is no world is never saved to, and an empty or broken world can be mended', async ({
  home,
}) => {
  const author = await home.start();
  const { app, page } = author;
  const others = {
    'rooms.yaml': 'rooms:\n  - name: Hall\n',
    'game.map': '{"Hall": {"description": "Mine."}}',
    'cut.txt': '{"Hall": ',
    'letter.txt': 'Dear Ada,\nthe key is under the mat.\n',
  };
  const choose = async (command: string, name: keyof typeof others) => {
    await app.answer({ path: home.write(name, others[name]) });
    await app.menu(command);
  };
  const causes: unknown[] = [];
  for (const [command, name, cause] of [
    ['import', 'rooms.yaml', 'This YAML holds no rooms'],
    ['open', 'rooms.yaml', 'This YAML holds no rooms'],
    ['import', 'letter.txt', 'It holds no world'],
  ] as const) {
    await choose(command, name);
    causes.push(expect.stringContaining(cause));
    await expect.poll(() => app.asked()).toEqual(causes);
  }

  await choose('open', 'game.map');
  await expect(author.rooms).toHaveText('Hall');
  await expect(header(author)).toContainText('no file yet');
  await choose('open', 'cut.txt');
  await expect(page.getByRole('dialog')).toContainText('shown as it is');
  await author.button('OK').click();
  await choose('open', 'letter.txt');
  await expect(page.getByRole('dialog')).toContainText('No line of the file is a room');
  await author.button('OK').click();
  await app.menu('new-room');
  await author.enter('Cave');
  await author.press('Mod+S');
  await expect(banner(author)).toContainText('would overwrite letter.txt');
  expect(Object.keys(others).map(home.read)).toEqual(Object.values(others));

  for (const [name, text] of [
    ['empty/world.txt', ''],
    ['commas/world.txt', 'room,Hall,Cold.\n'],
  ] as const) {
    await app.answer({ path: home.write(name, text) });
    const mender = await app.opens(() => app.menu('open'));
    await mender.press('Mod+2');
    await mender.overtype(mender.text, 'room;Hall;Mended.');
    await mender.save();
    expect(home.read(name)).toBe('room;Hall;Mended.');
  }
});

test('a file that another program turns into JSON is not reloaded, nor saved to unasked', async ({
  home,
}) => {
  const author = await home.start(home.write('copy.txt', HOUSE));
  home.write('copy.txt', '{"Hall": {}}');
  await expect(banner(author)).toContainText('not a world');
  await author.select('Study');
  await author.press('Mod+D', 'Mod+S');
  await expect(author.page.getByRole('dialog')).toContainText('The file has changed');
  expect(home.read('copy.txt')).toBe('{"Hall": {}}');

  // Overwrite is leave to replace what was there when it was asked for.
  const asked = await author.page.getByRole('dialog').elementHandle();
  home.write('copy.txt', 'room;Newer;\n');
  await author.button('Overwrite').click();
  await expect.poll(() => asked.isHidden()).toBe(true);
  await expect(author.page.getByRole('dialog')).toContainText('The file has changed');
  expect(home.read('copy.txt')).toBe('room;Newer;\n');
  await author.button('Overwrite').click();
  await expect.poll(() => home.read('copy.txt')).toContain('room;Hall;');
});

test(
  'UTF-16 opens as an untitled world, which is offered a free name and saved as UTF-8',
  ON_DESKTOP,
  async ({ home }) => {
    const text = HOUSE.replaceAll('Kitchen', 'Café 🍵');
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
    const author = await home.start(home.write('world.txt', bytes));
    await expect(author.page.getByRole('dialog')).toContainText('The file is UTF-16');
    await author.button('OK').click();
    await author.app.inMain(({ dialog }) => {
      const accept = (_window: unknown, { defaultPath }: Electron.SaveDialogOptions) =>
        Promise.resolve({ filePath: defaultPath });
      Object.assign(dialog, { showSaveDialog: accept });
    });
    await author.save();
    expect([readFileSync(home.path('world.txt')), home.read('world-2.txt')]).toEqual([bytes, text]);

    await author.app.answer({
      path: home.write('sheet.txt', Buffer.from('\ufeffroom\tCafé\t"Warm, dry."\r\n', 'utf16le')),
    });
    const sheet = await author.app.opens(() => author.app.menu('open'));
    await expect(sheet.transcript).toContainText('== Café ==\nWarm, dry.');
    await expect(header(sheet)).toContainText('no file yet');
  },
);

test('a world past a limit is not saved, since it would not open again', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.app.answer({ path: home.path('copy.txt') });
  // The page is asked to pass these on, since showing them would take a test too long.
  const causes = await author.page.evaluate(async () => {
    const texts = [
      `room;A;${'é'.repeat(2 ** 25)}`,
      `room;A;${'\n'.repeat(5_000_001)}`,
      Array.from({ length: 100_001 }, (_, index) => `room;${index};\n`).join(''),
    ];
    const results = [];
    for (const [index, text] of texts.entries())
      results.push(await globalThis.roomwright.save(text, index === 1 ? 'save-as' : 'save'));
    return results.map(({ cause }) => cause);
  });
  expect(causes).toEqual(
    ['64 MB', '5,000,000 lines', '100,000 rooms'].map((limit) => expect.stringContaining(limit)),
  );
  expect([home.read(), existsSync(home.path('copy.txt'))]).toEqual([HOUSE, false]);
});

test('a folder that is renamed away and back is watched as before, as is the one above it', async ({
  home,
}) => {
  const author = await home.start(home.write('games/house/world.txt', HOUSE));
  await author.select('Study');
  for (const [folder, word] of [
    ['games/house', 'Maps'],
    ['games', 'Scrolls'],
  ] as const) {
    renameSync(home.path(folder), home.path('away'));
    await expect(banner(author)).toContainText('moved or deleted');
    renameSync(home.path('away'), home.path(folder));
    await expect(banner(author)).toHaveCount(0);
    await expect(header(author)).not.toContainText('edited');
    home.write('games/house/world.txt', HOUSE.replace('Books', word));
    await expect(author.field('Description')).toHaveValue(`${word} to the ceiling.`);
  }
});

for (const [keys, file] of [
  ['Mod+S', 'world.txt'],
  ['Mod+Shift+S', 'copy.txt'],
] as const) {
  test(`a kill just after ${keys} leaves nothing to restore`, ON_DESKTOP, async ({ home }) => {
    const first = await home.open(HOUSE);
    await edit(first, 'Mi');
    await expect.poll(() => home.recoveryCopies()).toHaveLength(1);
    await first.app.answer({ path: home.path(file) });
    // The app dies in the very step that puts the file in place.
    await first.app.inMain((_electron, name) => {
      const fs = process.getBuiltinModule('node:fs');
      const rename = fs.renameSync;
      fs.renameSync = (from, to) => {
        rename(from, to);
        if (String(to).endsWith(name)) process.kill(process.pid, 'SIGKILL');
      };
      process.getBuiltinModule('node:module').syncBuiltinESMExports();
    }, file);
    await first.page.keyboard.type('ne.');
    await Promise.all([first.app.electron.waitForEvent('close'), first.press(keys).catch(() => undefined)]);
    expect([home.read(file), (await home.recoveryCopies()).length]).toEqual([EDITED, 1]);

    const second = await home.start();
    await expect(second.button('Import…')).toBeVisible();
    expect([await second.page.getByRole('dialog').count(), await home.recoveryCopies()]).toEqual([0, []]);
  });
}

test('unsaved work on a file that is no world comes back untitled', ON_DESKTOP, async ({ home }) => {
  const yaml = 'rooms: []\n';
  const file = {
    path: home.write('rooms.yaml', yaml),
    base: createHash('sha256').update(yaml).digest('hex'),
  };
  const copy = {
    version: 1,
    title: 'rooms',
    time: new Date().toISOString(),
    file,
    text: `${yaml}room;Cave;\n`,
  };
  home.write('data/recovery/old.json', JSON.stringify(copy));
  const author = await home.start();
  await author.button('Restore').click();
  await expect(author.rooms).toHaveText('Cave');
  await expect(header(author)).toContainText('no file yet');
});

test(
  'a file that is opened before the page is up takes the place of the sample',
  ON_DESKTOP,
  async ({ home }) => {
    const { app } = await home.start(home.write('house.txt', HOUSE));
    const cave = await app.opens(() =>
      app.electron.evaluate(
        ({ app, Menu }, path) => {
          (Menu.getApplicationMenu()?.getMenuItemById('clock-tower')?.click as () => void)();
          app.emit('second-instance', {}, [], '', [path]);
        },
        home.write('cave.txt', 'room;Cave;Dark.\n'),
      ),
    );
    await expect(cave.rooms).toHaveText('Cave');
    expect(app.windows()).toHaveLength(2);
  },
);

test('without a Documents folder, the dialogs start in the home folder', ON_DESKTOP, async ({ home }) => {
  const author = await home.start();
  mkdirSync(home.path('out'));
  await author.app.inMain(
    ({ app, dialog }, filePath) => {
      app.getPath = (name) => {
        throw new Error(`Failed to get '${name}' path`);
      };
      const note = (_window: unknown, { defaultPath }: Electron.SaveDialogOptions) => {
        process.env.STARTED_AT = defaultPath;
        return Promise.resolve({ filePath });
      };
      Object.assign(dialog, { showSaveDialog: note });
    },
    home.path('out', 'tower.txt'),
  );
  await author.save();
  expect(readdirSync(home.path('out'))).toEqual(['tower.txt']);
  expect(await author.app.inMain(() => process.env.STARTED_AT)).toContain(homedir());
});
