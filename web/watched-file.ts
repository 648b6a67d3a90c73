import { guardFile, QUIET_MS, type GuardedFile } from '../renderer/host/guarded-file';
import type { OnDisk } from '../renderer/host/host';
import { readState, writeWhole } from './files';

let pauses = 0;

/** Does a job during which no change to a file is reported. */
export async function unwatched<Result>(job: () => Promise<Result>): Promise<Result> {
  pauses++;
  try {
    return await job();
  } finally {
    pauses--;
  }
}

/** Watches a file that held this text when the author last saw it. It is polled, since only some browsers can observe one. */
export function watchFile(
  handle: FileSystemFileHandle,
  base: string,
  onChange: (now: OnDisk) => void,
): GuardedFile {
  /** How the file stood at the last poll, and when it was last read. */
  let [seen, checked] = ['', ''];
  async function read(): Promise<OnDisk> {
    const now = await readState(handle);
    // It may come back just as it stood before.
    if ('gone' in now && now.gone) checked = '';
    return now;
  }
  const file = guardFile(
    {
      name: handle.name,
      read,
      write: (text, mayReplace) => writeWhole(handle, text, mayReplace),
      // A browser has no digest without HTTPS.
      digestOf: (text) => text,
    },
    base,
    onChange,
  );

  async function poll(): Promise<void> {
    const stamp = await handle.getFile().then(({ size, lastModified }) => `${size} ${lastModified}`, String);
    if (stamp === seen && stamp !== checked && pauses === 0) {
      checked = stamp;
      void file.check();
    }
    seen = stamp;
  }
  const timer = setInterval(() => void poll(), 2 * QUIET_MS);

  return {
    ...file,
    close() {
      file.close();
      clearInterval(timer);
    },
  };
}
