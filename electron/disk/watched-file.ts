import { createHash } from 'node:crypto';
import { unwatchFile, watchFile as pollFile } from 'node:fs';
import { basename, dirname } from 'node:path';
import { causeOf, codeOf, readTextFile } from '../../engine/disk/world-file';
import { realPathOf, removeStaleTempFiles, stampOf, writeWhole } from '../../engine/disk/write';
import { NOT_UTF8 } from '../../engine/document/decode';
import { treatmentOf } from '../../engine/formats/recognise';
import type { OnDisk } from '../../renderer/host/host';
import { serialQueue } from './serial-queue';

/**
 * The path is polled. `fs.watch` follows a folder when that is renamed, hears nothing of the folders above it or on
 * many network disks, and on Windows keeps the folder from being moved.
 */
const POLL_MS = 250;
/** Other programs save in several steps, so the file is read once it has been quiet for this long. */
const QUIET_MS = 150;

/** Reloading it would make a file of another sort the one that Save writes to. */
const NO_WORLD = { fault: 'Another program put something in it that is not a world.', gone: false };

/** A world's file, which is never overwritten when it holds something that the author has not seen. */
export interface WatchedFile {
  readonly path: string;
  /** The digest of the text that a save may replace. */
  readonly base: () => string;
  readonly acknowledge: (text: string) => void;
  /** Looks at the disk now, and reports a change. */
  readonly check: () => Promise<void>;
  /**
   * False, with nothing written, if the file changed outside. `overwrite` passes over the change that stopped the last save,
   * but no later one. Throws if it cannot write.
   */
  readonly save: (text: string, overwrite: boolean) => Promise<boolean>;
  readonly close: () => void;
}

/** A short stand-in for a text, to tell whether it has changed. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

const stateOf = (now: OnDisk) => ('text' in now ? digestOf(now.text) : now.fault);

/** What a world's file holds now. One that has become UTF-16 is a fault, since a save would not give its bytes back. */
export async function readState(path: string): Promise<OnDisk> {
  try {
    const { text, isUtf16 } = await readTextFile(path);
    return isUtf16 ? { fault: NOT_UTF8, gone: false } : { text };
  } catch (error) {
    return { fault: causeOf(error), gone: codeOf(error) === 'ENOENT' };
  }
}

/** Watches a file whose text, when the author last saw it, had this digest. Our own writes are known by their content. */
export function watchFile(path: string, digest: string, onChange: (now: OnDisk) => void): WatchedFile {
  const queue = serialQueue();
  let base = digest;
  let reported = digest;
  /** How the file stood when it last stopped a save. */
  let stoppedBy: string | undefined;
  let closed = false;
  let timer: NodeJS.Timeout | undefined;

  const isWorld = (text: string) =>
    treatmentOf({ text, isUtf16: false }, basename(path), 'open').as === 'in-place';
  const check = () =>
    queue(async () => {
      const read = await readState(path);
      const now = 'text' in read && digestOf(read.text) !== base && !isWorld(read.text) ? NO_WORLD : read;
      const state = stateOf(now);
      if (state !== reported && !closed) onChange(now);
      reported = state;
    });
  function checkOnceQuiet(): void {
    const stamp = stampOf(path);
    clearTimeout(timer);
    timer = setTimeout(() => (stampOf(path) === stamp ? void check() : checkOnceQuiet()), QUIET_MS);
  }
  pollFile(path, { interval: POLL_MS }, checkOnceQuiet);
  void check();

  return {
    path,
    base: () => base,
    acknowledge: (text) => (base = digestOf(text)),
    check,
    save: (text, overwrite) =>
      queue(async () => {
        const isHarmless = async () => {
          const now = await readState(path);
          if ('text' in now ? now.text === text || digestOf(now.text) === base : now.gone) return true;
          if (overwrite && stateOf(now) === stoppedBy) return true;
          stoppedBy = stateOf(now);
          return false;
        };
        if (!(await writeWhole(path, text, isHarmless))) return false;
        base = reported = digestOf(text);
        await realPathOf(path)
          .then((real) => removeStaleTempFiles(dirname(real)))
          .catch(() => undefined);
        return true;
      }),
    close() {
      closed = true;
      clearTimeout(timer);
      unwatchFile(path, checkOnceQuiet);
    },
  };
}
