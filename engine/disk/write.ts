// Replacing a file without ever leaving half of one.
import { randomBytes } from 'node:crypto';
import { constants, realpath as walkLinks, renameSync, statSync } from 'node:fs';
import { access, open, readdir, readlink, realpath, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import retry from 'p-retry';
import { codeOf } from './world-file';

const TEMP_FILE = /^\.roomwright-(\d+)-[0-9a-f]{8}\.tmp$/;

/** The system's own call also gives the disk's letter case, but fails on some virtual drives of Windows. */
const followLinks = (path: string) => realpath(path).catch(() => promisify(walkLinks)(path));

/** The path with its symbolic links followed, even where the file at the end is not there yet. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await followLinks(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const folder = await followLinks(dirname(path));
    const target = await readlink(path).catch(() => undefined);
    return target === undefined ? join(folder, basename(path)) : realPathOf(resolve(folder, target));
  }
}

/** A text that changes whenever a file is written to, replaced, made or removed. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs].join();
  } catch (error) {
    return String(codeOf(error));
  }
}

/** On Windows, virus scanners and indexers hold a new file for a moment, and a rename fails meanwhile. */
const isPassing = (error: unknown) =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '');

/** Renames the new file into place, if the old one may still be replaced at that moment. */
async function putInPlace(
  temp: string,
  target: string,
  mayReplace?: () => Promise<boolean>,
): Promise<boolean> {
  const attempt = async () => {
    const stamp = stampOf(target);
    if (mayReplace && !(await mayReplace())) return false;
    // Nothing is awaited between this look and the rename, so another program has only microseconds to come between.
    if (mayReplace && stampOf(target) !== stamp) return false;
    renameSync(temp, target);
    return true;
  };
  // graceful-fs retries too, but only while there is no file to replace.
  return retry(attempt, {
    retries: 12,
    minTimeout: 10,
    maxTimeout: 1000,
    shouldRetry: ({ error }) => isPassing(error),
  });
}

/**
 * Replaces a file so that it is at every moment the whole old text or the whole new. Links, mode and owner
 * survive, and a read-only file is refused. `mayReplace` is asked once the new text is safe on the disk. False, with
 * nothing changed, if it says no or the file changes after that.
 *
 * write-file-atomic and atomically both ignore a short write, so on a full disk they would put a truncated
 * file in place and report success.
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  mayReplace?: () => Promise<boolean>,
): Promise<boolean> {
  const target = await realPathOf(path);
  const old = await stat(target).catch(() => undefined);
  if (old?.isFile() === false) throw new Error('It is not an ordinary file.');
  if (old) {
    // Root passes the access test whatever the mode says.
    if ((old.mode & 0o222) === 0) throw new Error('The file is read-only.');
    await access(target, constants.W_OK);
  }

  const temp = join(dirname(target), `.roomwright-${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
  const file = await open(temp, 'wx', old?.mode);
  let isInPlace = false;
  try {
    try {
      await file.writeFile(content);
      if (old) {
        // Only root may give a file away, and some disks have neither owners nor modes.
        await file.chown(old.uid, old.gid).catch(() => undefined);
        await file.chmod(old.mode).catch(() => undefined);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    isInPlace = await putInPlace(temp, target, mayReplace);
    return isInPlace;
  } finally {
    // Whatever stopped the rename may stop this too, and it is the first cause that the author needs.
    if (!isInPlace) await rm(temp, { force: true }).catch(() => undefined);
  }
}

/** Removes the half-written files that a killed save left in a folder. */
export async function removeStaleTempFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const pid = TEMP_FILE.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) await rm(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
