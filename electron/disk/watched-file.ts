import { createHash } from 'node:crypto';
import { unwatchFile, watchFile as pollFile } from 'node:fs';
import { basename, dirname } from 'node:path';
import { causeOf, codeOf, readTextFile } from '../../engine/disk/world-file';
import { realPathOf, removeStaleTempFiles, stampOf, writeWhole } from '../../engine/disk/write';
import { NOT_UTF8 } from '../../engine/document/decode';
import { guardFile, QUIET_MS, type GuardedFile } from '../../renderer/host/guarded-file';
import type { OnDisk } from '../../renderer/host/host';

/**
 * The path is polled. `fs.watch` follows a folder when that is renamed, hears nothing of the folders above it or on
 * many network disks, and on Windows keeps the folder from being moved.
 */
const POLL_MS = 250;

export interface WatchedFile extends GuardedFile {
  readonly path: string;
}

/** A short stand-in for a text, to tell whether it has changed. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** What a world's file holds now. One that has become UTF-16 is a fault, since a save would not give its bytes back. */
export async function readState(path: string): Promise<OnDisk> {
  try {
    const { text, isUtf16 } = await readTextFile(path);
    return isUtf16 ? { fault: NOT_UTF8, gone: false } : { text };
  } catch (error) {
    return { fault: causeOf(error), gone: codeOf(error) === 'ENOENT' };
  }
}

/** Watches a file whose text, when the author last saw it, had this digest. */
export function watchFile(path: string, digest: string, onChange: (now: OnDisk) => void): WatchedFile {
  async function write(text: string, mayReplace: () => Promise<boolean>): Promise<boolean> {
    if (!(await writeWhole(path, text, mayReplace))) return false;
    await realPathOf(path)
      .then((real) => removeStaleTempFiles(dirname(real)))
      .catch(() => undefined);
    return true;
  }
  const file = guardFile(
    { name: basename(path), read: () => readState(path), write, digestOf },
    digest,
    onChange,
  );

  let timer: NodeJS.Timeout | undefined;
  function checkOnceQuiet(): void {
    const stamp = stampOf(path);
    clearTimeout(timer);
    timer = setTimeout(() => (stampOf(path) === stamp ? void file.check() : checkOnceQuiet()), QUIET_MS);
  }
  pollFile(path, { interval: POLL_MS }, checkOnceQuiet);

  return {
    ...file,
    path,
    close() {
      file.close();
      clearTimeout(timer);
      unwatchFile(path, checkOnceQuiet);
    },
  };
}
