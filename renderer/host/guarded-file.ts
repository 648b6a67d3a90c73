// A world's file, which is never overwritten when it holds something that the author has not seen.
import type { OnDisk } from './host';
import { serialQueue } from './serial-queue';
import { isWorld } from './world-files';

/** Other programs save in several steps, so a host has a file checked once it has been quiet for this long. */
export const QUIET_MS = 150;

/** Reloading it would make a file of another sort the one that Save writes to. */
const NO_WORLD = { fault: 'Another program put something in it that is not a world.', gone: false };

/** A host's way to a file. */
interface FileAccess {
  readonly name: string;
  readonly read: () => Promise<OnDisk>;
  /** Replaces the file whole if `mayReplace` agrees at the last moment, and tells whether it did. */
  readonly write: (text: string, mayReplace: () => Promise<boolean>) => Promise<boolean>;
  /** Something that stands for a text, to tell whether it has changed. */
  readonly digestOf: (text: string) => string;
}

export interface GuardedFile {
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

/** Guards a file whose text, when the author last saw it, had this digest. Our own writes are known by their content. */
export function guardFile(
  { name, read, write, digestOf }: FileAccess,
  digest: string,
  onChange: (now: OnDisk) => void,
): GuardedFile {
  const queue = serialQueue();
  let base = digest;
  let reported = digest;
  /** How the file stood when it last stopped a save. */
  let stoppedBy: string | undefined;
  let closed = false;

  const stateOf = (now: OnDisk) => ('text' in now ? digestOf(now.text) : now.fault);
  const check = () =>
    queue(async () => {
      const found = await read();
      const isOther = 'text' in found && digestOf(found.text) !== base && !isWorld(found.text, name);
      const now = isOther ? NO_WORLD : found;
      const state = stateOf(now);
      if (state !== reported && !closed) onChange(now);
      reported = state;
    });
  void check();

  return {
    base: () => base,
    acknowledge: (text) => (base = digestOf(text)),
    check,
    save: (text, overwrite) =>
      queue(async () => {
        const isHarmless = async () => {
          const now = await read();
          if ('text' in now ? now.text === text || digestOf(now.text) === base : now.gone) return true;
          if (overwrite && stateOf(now) === stoppedBy) return true;
          stoppedBy = stateOf(now);
          return false;
        };
        // No write is free of the risk that it replaces another program's, so none is made for nothing.
        const before = await read();
        const isThere = 'text' in before && before.text === text;
        if (!isThere && !(await write(text, isHarmless))) return false;
        base = reported = digestOf(text);
        return true;
      }),
    close: () => (closed = true),
  };
}
