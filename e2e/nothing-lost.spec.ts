// Crashes, bad disks and other programs, with real processes and real files.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
} from 'node:fs';
import { without } from '../engine/testing/machine';
import type { Author } from './driver/author';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';

const EDITED = HOUSE.replace('A draughty hall.', 'Mine.');

async function edit(author: Author): Promise<void> {
  await author.select('Hall');
  await author.overtype(author.field('Description'), 'Mine.');
}

test('after a kill, the work of two seconds before is offered back, half-typed field and untitled world too', async ({
  home,
}) => {
  const first = await home.open(HOUSE);
  const untitled = await first.openNew();
  await expect(untitled.map).toBeFocused();
  await untitled.press('Alt+R');
  await untitled.enter('Cave');
  await edit(first);
  await first.overtype(first.field('Room name'), 'Great Ha');
  await first.page.waitForTimeout(2000);
  await first.app.kill();
  expect(home.read()).toBe(HOUSE);

  const second = await home.start();
  const restore = (author: Author, text: string) =>
    author.page
      .getByRole('dialog')
      .getByRole('listitem')
      .filter({ hasText: text })
      .getByRole('button', { name: 'Restore' })
      .click();
  await restore(second, 'world.txt');
  await expect(second.page.getByRole('banner')).toContainText('world.txt · edited');
  const third = await second.app.opens(() => restore(second, 'never saved'));
  await third.press('Mod+Z');
  await expect(third.rooms).toHaveText('Cave');
  await expect(third.page.getByRole('banner')).toContainText('edited');
  await expect(second.page.getByRole('dialog')).toHaveCount(0);
  await second.save();
  expect(home.read()).toBe(EDITED.replaceAll('Hall', 'Great Ha'));
  await expect.poll(() => home.recoveryCopies()).toHaveLength(1);
});

test('after the page crashes, its work is offered back', async ({ home }) => {
  const first = await home.open(HOUSE);
  await edit(first);
  await first.page.waitForTimeout(2000);
  const second = await first.app.crashPage(first.page);
  await second.button('Restore').click();
  await expect(second.page.getByRole('banner')).toContainText('edited');
  await second.save();
  expect(home.read()).toBe(EDITED);
});

test('restored work does not overwrite a file that has changed since', async ({ home }) => {
  const first = await home.open(HOUSE);
  await edit(first);
  await expect.poll(() => home.recoveryCopies()).toHaveLength(1);
  await first.app.kill();
  home.write('world.txt', 'room;Theirs;\n');
  const second = await home.start();
  await second.button('Restore').click();
  await expect(second.page.getByRole('alert')).toContainText('Another program changed the file');
  await second.button('Save').click();
  await expect(second.page.getByRole('dialog')).toContainText('would replace its changes');
  expect(home.read()).toBe('room;Theirs;\n');
});

test('a kill in the middle of a save leaves the whole old text or the whole new', async ({ home }) => {
  const padding = `# ${'padding '.repeat(2000)}\n`.repeat(1000);
  const author = await home.start(home.write('big/world.txt', HOUSE + padding));
  await edit(author);
  const killed = new Promise((resolve) => {
    const watcher = watch(home.path('big'), () => {
      watcher.close();
      resolve(author.app.kill());
    });
  });
  await author.press('Mod+S').catch(() => undefined);
  await killed;
  const left = home.read('big/world.txt');
  expect([HOUSE, EDITED].some((text) => left === text + padding)).toBe(true);
});

async function expectRescue(author: Author, cause: string, path: string): Promise<void> {
  await author.press('Mod+S');
  const banner = author.page.getByRole('alert').filter({ hasText: 'Not saved' });
  await expect(banner).toContainText(cause);
  await author.select('Study');
  await expect(author.page.getByRole('banner')).toContainText('edited');
  await author.app.answer({ path });
  await banner.getByRole('button', { name: 'Save As' }).click();
  await expect(author.page.getByRole('alert')).toHaveCount(0);
}

test('a read-only file stays untouched, and the message lasts until Save As', async ({ home }) => {
  const author = await home.open(HOUSE);
  chmodSync(home.path('world.txt'), 0o444);
  await edit(author);
  await expectRescue(author, 'read-only', home.path('rescued.txt'));
  expect([home.read(), home.read('rescued.txt')]).toEqual([HOUSE, EDITED]);
});

test('a folder that has vanished is named as the cause', async ({ home }) => {
  const author = await home.start(home.write('stick/world.txt', HOUSE));
  await edit(author);
  rmSync(home.path('stick'), { recursive: true });
  await expectRescue(author, 'folder is no longer there', home.path('rescued.txt'));
  expect(home.read('rescued.txt')).toBe(EDITED);
});

test('a full disk keeps the old file whole', async ({ home }) => {
  const disk = home.path('disk');
  mkdirSync(disk);
  test.skip(
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64k', 'tmpfs', disk]).status !== 0,
    'Making a small disk needs root on Linux.',
  );
  try {
    const padding = `# ${'x'.repeat(40_000)}\n`;
    const author = await home.start(home.write('disk/world.txt', HOUSE + padding));
    await edit(author);
    await expectRescue(author, 'The disk is full.', home.path('rescued.txt'));
    expect([home.read('disk/world.txt'), home.read('rescued.txt')]).toEqual([
      HOUSE + padding,
      EDITED + padding,
    ]);
    expect(readdirSync(disk)).toEqual(['world.txt']);
  } finally {
    spawnSync('umount', ['-l', disk]);
  }
});

test('a symbolic link and the file mode survive a save', ON_DESKTOP, async ({ home }) => {
  test.skip(...without('symlinks', 'posix'));
  chmodSync(home.write('real/story.txt', HOUSE), 0o660);
  symlinkSync('real/story.txt', home.path('world.txt'));
  const author = await home.start(home.path('world.txt'));
  await edit(author);
  await author.save();
  expect(lstatSync(home.path('world.txt')).isSymbolicLink()).toBe(true);
  expect(statSync(home.path('real/story.txt')).mode & 0o777).toBe(0o660);
  expect(home.read('real/story.txt')).toBe(EDITED);
});

test('with no edits, a change from outside is reloaded as a step that can be undone', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.select('Study');
  renameSync(home.write('next.txt', HOUSE.replace('Books', 'Scrolls')), home.path('world.txt'));
  await expect(author.field('Description')).toHaveValue('Scrolls to the ceiling.');
  await expect(author.page.getByRole('banner')).not.toContainText('edited');

  rmSync(home.path('world.txt'));
  await expect(author.page.getByRole('alert')).toContainText('moved or deleted');
  home.write('world.txt', HOUSE.replace('Books', 'Maps'));
  await expect(author.field('Description')).toHaveValue('Maps to the ceiling.');

  await author.press('Mod+Z', 'Mod+Z');
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test('Save leaves alone a file that already holds the world, where it could only overwrite another program', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const stamp = () => {
    const { ino, mtimeMs } = statSync(home.path('world.txt'));
    return { ino, mtimeMs };
  };
  const before = stamp();
  await author.save();
  expect(stamp()).toEqual(before);

  rmSync(home.path('world.txt'));
  await author.save();
  expect(home.read()).toBe(HOUSE);
});

test('with edits, a change from outside asks, and is never overwritten unasked', async ({ home }) => {
  const author = await home.open(HOUSE);
  await edit(author);
  const theirs = `${HOUSE}room;Theirs;\n`;
  home.write('world.txt', theirs);
  await author.press('Mod+S');
  await author.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  expect(home.read()).toBe(theirs);

  await author.button('Reload').click();
  await expect(author.rooms).toContainText('Theirs');
  await author.press('Mod+Z');
  await expect(author.field('Description')).toHaveValue('Mine.');

  home.write('world.txt', `${theirs}# more\n`);
  await author.button('Keep Mine').click();
  await author.save();
  expect(home.read()).toBe(EDITED);
});
