// What cannot be met on this machine is put into Node's own calls.
import fs, {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { refuseOverwritingSources } from './export-files';
import { realPathOf, writeWhole } from './write';

const { platform } = process;
const failure = (code: string) => Object.assign(new Error(code), { code });
let folder: string;
let path: string;
const left = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'roomwright-')));
  path = join(folder, 'world.txt');
  writeFileSync(path, 'old');
});

afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform });
  vi.useRealTimers();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  rmSync(folder, { recursive: true });
});

/** On this system, renames fail with these codes in turn, and then work. */
function failRenames(system: string, codes: string[], meanwhile?: () => void) {
  Object.defineProperty(process, 'platform', { value: system });
  const rename = vi.spyOn(fs, 'renameSync');
  for (const code of codes)
    rename.mockImplementationOnce(() => {
      meanwhile?.();
      throw failure(code);
    });
  syncBuiltinESMExports();
  return rename;
}

const isUnchanged = () => Promise.resolve(readFileSync(path, 'utf8') === 'old');

test('the question comes once the new text is on the disk, and a no leaves the old file alone', async () => {
  let seen: string[] = [];
  const refuse = () => ((seen = left().map(([, text = '']) => text)), Promise.resolve(false));
  expect(await writeWhole(path, 'new', refuse)).toBe(false);
  expect([seen.sort(), left()]).toEqual([['new', 'old'], [['world.txt', 'old']]]);
});

test('a change that comes after the comparison is not overwritten', async () => {
  const late = () => isUnchanged().finally(() => appendFileSync(path, ' and theirs'));
  expect(await writeWhole(path, 'new', late)).toBe(false);
  expect(left()).toEqual([['world.txt', 'old and theirs']]);
});

test('on Windows, a rename outlasts a virus scanner', async () => {
  failRenames('win32', ['EPERM', 'EACCES', 'EBUSY']);
  expect(await writeWhole(path, 'new', isUnchanged)).toBe(true);
  expect(left()).toEqual([['world.txt', 'new']]);
});

test('on Windows, what the program that held the file wrote is not overwritten', async () => {
  failRenames('win32', ['EBUSY'], () => writeFileSync(path, 'theirs'));
  expect(await writeWhole(path, 'new', isUnchanged)).toBe(false);
  expect(left()).toEqual([['world.txt', 'theirs']]);
});

test('on Windows, a file that stays held is given up, with the cause', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  failRenames('win32', Array<string>(50).fill('EBUSY'), () => void setImmediate(() => vi.runAllTimers()));
  await expect(writeWhole(path, 'new')).rejects.toThrow('EBUSY');
  expect(left()).toEqual([['world.txt', 'old']]);
});

test.each([
  ['linux', 'EACCES'],
  ['win32', 'ENOSPC'],
])('on %s, %s is not tried again', async (system, code) => {
  const rename = failRenames(system, [code]);
  await expect(writeWhole(path, 'new')).rejects.toThrow(code);
  expect([rename.mock.calls.length, left()]).toEqual([1, [['world.txt', 'old']]]);
});

test.each(['EISDIR', 'UNKNOWN', 'ENOENT'])(
  'a drive whose realpath fails with %s can be saved to',
  async (code) => {
    const native = vi.spyOn(fs.promises, 'realpath').mockRejectedValue(failure(code));
    syncBuiltinESMExports();
    expect(await realPathOf(join(folder, 'new.txt'))).toBe(join(folder, 'new.txt'));
    await writeWhole(path, 'new');
    expect(left()).toEqual([['world.txt', 'new']]);
    expect(native).toHaveBeenCalled();
  },
);

test('on a drive that numbers no files, only the source itself is taken for the source', async () => {
  const other = join(folder, 'game.json');
  writeFileSync(other, '');
  vi.spyOn(fs.promises, 'stat').mockResolvedValue({ dev: 1n, ino: 0n } as fs.BigIntStats);
  syncBuiltinESMExports();
  await expect(refuseOverwritingSources([[other, '']], [path])).resolves.toBeUndefined();
  await expect(refuseOverwritingSources([[path, '']], [path])).rejects.toThrow('would overwrite world.txt');
});
