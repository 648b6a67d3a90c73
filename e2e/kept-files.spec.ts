// Kept playthroughs, as files beside the world.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { roomwright } from './driver/command';
import type { Author } from './driver/author';
import { expect, HOUSE, ON_DESKTOP, test, type Home } from './driver/fixture';

const WIN = 'go east\ntake key\ngo west\ngo north\n';
const rows = ({ page }: Author) => page.getByRole('list', { name: 'Playthroughs' }).getByRole('listitem');

/** Writes the house into a folder with its win kept beside it, and gives the world's path and the transcript. */
function houseWithWin(home: Home): [world: string, win: string] {
  const world = home.write('house/world.txt', HOUSE);
  const win = roomwright(['play', world], WIN).stdout;
  home.write('house/win.transcript', win);
  return [world, win];
}

test('a name that is taken, or that some system bars, is refused and writes nothing', async ({ home }) => {
  const [world, win] = houseWithWin(home);
  const author = await home.start(world);
  await author.play('look');
  await author.app.menu('play-keep');
  const fault = author.page.getByRole('dialog').getByRole('alert');
  // The two sorts take turns, so that each message is a new one.
  for (const [name, cause] of [
    ['win', 'already'],
    ['../up', 'cannot be a file name'],
    ['WIN', 'already'],
    ['what?', 'cannot be a file name'],
    ['Win ', 'already'],
    ['aux', 'cannot be a file name'],
  ] as const) {
    await author.retype(author.field('Playthrough name'), name);
    await expect(fault).toContainText(cause);
  }
  await author.retype(author.field('Playthrough name'), 'a look');
  await expect(rows(author)).toHaveText([/a look/, /win/]);
  const added = author.app.inBrowser ? [] : ['a look.transcript'];
  expect(readdirSync(home.path('house'))).toEqual([...added, 'win.transcript', 'world.txt']);
  expect(await home.kept('house/win')).toBe(win);
});

test(
  "the trash button uses the system's trash, and where there is none the file stays",
  ON_DESKTOP,
  async ({ home }) => {
    const [world, win] = houseWithWin(home);
    const author = await home.start(world);
    const isLinux = process.platform === 'linux';
    const trash = author.button('Move win to the trash');
    await author.app.inMain(({ shell }) => {
      const { trashItem } = shell;
      shell.trashItem = () => {
        shell.trashItem = trashItem;
        return Promise.reject(new Error('Failed to move item to trash'));
      };
    });
    await rows(author).hover();
    await trash.click();
    await expect(author.notice).toContainText('could not be moved to the trash');
    expect(home.read('house/win.transcript')).toBe(win);

    test.skip(
      isLinux && spawnSync('gio', ['version']).status !== 0,
      'On Linux, Electron needs gio for the trash.',
    );
    // On Linux the test has a trash of its own, which it can look into.
    mkdirSync(home.path('share'));
    await author.app.inMain(
      (_electron, folder) =>
        Object.assign(process.env, { XDG_DATA_HOME: folder, ELECTRON_TRASH: 'gio' }) && undefined,
      home.path('share'),
    );
    await trash.click({ delay: 500 });
    await expect(rows(author)).toHaveCount(0);
    expect(readdirSync(home.path('house'))).toEqual(['world.txt']);
    if (isLinux) expect(home.read('share/Trash/files/win.transcript')).toBe(win);
  },
);

test(
  'Save As takes copies of the playthroughs along, and replaces none that is there',
  ON_DESKTOP,
  async ({ home }) => {
    const [world, win] = houseWithWin(home);
    const author = await home.start(world);
    const saveAs = async (name: string) => {
      await author.app.answer({ path: home.path(name) });
      await author.press('Mod+Shift+S');
    };
    mkdirSync(home.path('other'));
    await saveAs('other/castle.txt');
    await expect(author.notice).toContainText('Copied 1 kept playthrough');
    await expect(rows(author)).toHaveText([/win\s*passes/]);
    expect(['house/win.transcript', 'other/castle.win.transcript'].map(home.read)).toEqual([win, win]);

    home.write('third/WIN.transcript', 'theirs');
    await saveAs('third/world.txt');
    await expect(author.page.getByRole('dialog')).toContainText('"win" is called "win 2" there');
    expect(['third/WIN.transcript', 'third/win 2.transcript'].map(home.read)).toEqual(['theirs', win]);
  },
);
