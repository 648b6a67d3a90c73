import { randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { access, open, readdir, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf } from './world-file';

const TEMP_FILE = /^\.roomwright-(\d+)-[0-9a-f]{8}\.tmp$/;

/** The path with its symbolic links followed, even where the file at the end is not there yet. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const folder = await realpath(dirname(path));
    const target = await readlink(path).catch(() => undefined);
    return target === undefined ? join(folder, basename(path)) : realPathOf(resolve(folder, target));
  }
}

/**
 * Replaces a file so that it is at every moment the whole old text or the whole new. Links, mode and owner
 * survive, and a read-only file is refused.
 *
 * write-file-atomic and atomically both ignore a short write, so on a full disk they would put a truncated
 * file in place and report success.
 */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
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
    await rename(temp, target);
  } catch (error) {
    await rm(temp, { force: true });
    throw error;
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
