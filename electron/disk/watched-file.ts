import { createHash } from 'node:crypto';
import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname } from 'node:path';
import { causeOf, codeOf, readWorldFile } from '../../engine/disk/world-file';
import { realPathOf, removeStaleTempFiles, writeWhole } from '../../engine/disk/write';
import type { OnDisk } from '../../renderer/host/host';
import { serialQueue } from './serial-queue';

/** Other programs save in several steps, so the file is read once it has been quiet for this long. */
const QUIET_MS = 150;

/** A world's file, which is never overwritten when it holds something that the author has not seen. */
export interface WatchedFile {
  readonly path: string;
  /** The digest of the text that a save may replace. */
  readonly base: () => string;
  readonly acknowledge: (text: string) => void;
  /** Looks at the disk now, and reports a change. */
  readonly check: () => Promise<void>;
  /** False, with nothing written, if the file changed outside and `overwrite` is not set. Throws if it cannot write. */
  readonly save: (text: string, overwrite: boolean) => Promise<boolean>;
  readonly close: () => void;
}

/** A short stand-in for a text, to tell whether it has changed. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** What a file holds now. */
export async function readState(path: string): Promise<OnDisk> {
  try {
    return { text: await readWorldFile(path) };
  } catch (error) {
    return { fault: causeOf(error), gone: codeOf(error) === 'ENOENT' };
  }
}

/** Watches a file whose text, when the author last saw it, had this digest. Our own writes are known by their content. */
export function watchFile(path: string, digest: string, onChange: (now: OnDisk) => void): WatchedFile {
  const queue = serialQueue();
  let base = digest;
  let reported = digest;
  let closed = false;
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;

  const check = () =>
    queue(async () => {
      // The folder, since other programs replace the file. Anew each time, since the folder may be replaced too.
      const real = await realPathOf(path).catch(() => path);
      watcher?.close();
      if (closed) return;
      try {
        watcher = watch(dirname(real), (_event, name) => {
          if (name && name !== basename(real) && name !== basename(dirname(real))) return;
          clearTimeout(timer);
          timer = setTimeout(() => void check(), QUIET_MS);
        }).on('error', () => watcher?.close());
      } catch {
        // Some disks cannot be watched. The checks on focus and before saving remain.
      }
      const now = await readState(path);
      const state = 'text' in now ? digestOf(now.text) : now.fault;
      if (state !== reported) onChange(now);
      reported = state;
    });
  void check();

  return {
    path,
    base: () => base,
    acknowledge: (text) => (base = digestOf(text)),
    check,
    save: (text, overwrite) =>
      queue(async () => {
        const now = await readState(path);
        const harmless = 'text' in now ? now.text === text || digestOf(now.text) === base : now.gone;
        if (!harmless && !overwrite) return false;
        await writeWhole(path, text);
        base = reported = digestOf(text);
        await removeStaleTempFiles(dirname(await realPathOf(path))).catch(() => undefined);
        return true;
      }),
    close() {
      closed = true;
      clearTimeout(timer);
      watcher?.close();
    },
  };
}
