// Copies of unsaved work. They live here, in the main process, because the page can crash.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { writeWhole } from '../../engine/disk/write';
import { serialQueue } from '../../renderer/host/serial-queue';
import { digestOf, readState } from './watched-file';

const KnownFile = v.object({ path: v.string(), base: v.string() });

/** A file, and the digest of a text that it held. */
export type KnownFile = v.InferOutput<typeof KnownFile>;

// Every later release must still read this shape.
const Copy = v.object({
  version: v.literal(1),
  title: v.string(),
  /** The world's file, and the digest of its text when the work began. An untitled world has neither. */
  file: v.optional(KnownFile),
  /** What `file` becomes if the save that was under way got through. */
  saving: v.optional(KnownFile),
  time: v.pipe(v.string(), v.isoTimestamp()),
  text: v.string(),
});

type RecoveryCopy = v.InferOutput<typeof Copy>;

export interface RecoveryStore {
  readonly write: (id: string, copy: Omit<RecoveryCopy, 'version' | 'time'>) => Promise<void>;
  readonly drop: (id: string) => Promise<void>;
  /**
   * The copies by id, newest first, leaving out those `inUse`. One whose text is already in its file is removed, and
   * one that cannot be read is left where it is.
   */
  readonly list: (inUse: readonly string[]) => Promise<Map<string, RecoveryCopy>>;
  /** Resolves when everything asked for so far is on the disk. */
  readonly settled: () => Promise<void>;
}

/** A copy as it stands to the disk now. None if its text was saved, and only the app's end kept it from being dropped. */
async function stillUnsaved({ saving, ...copy }: RecoveryCopy): Promise<RecoveryCopy | undefined> {
  const digestAt = async (file: KnownFile | undefined) => {
    const now = file && (await readState(file.path));
    return now && 'text' in now ? digestOf(now.text) : undefined;
  };
  const file = saving && (await digestAt(saving)) === saving.base ? saving : copy.file;
  return (await digestAt(file)) === digestOf(copy.text) ? undefined : { ...copy, file };
}

/** The store of recovery copies in a folder. */
export function recoveryStore(folder: string): RecoveryStore {
  const queue = serialQueue();
  const pathOf = (id: string) => join(folder, `${id}.json`);
  return {
    write: (id, copy) =>
      queue(async () => {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeWhole(pathOf(id), JSON.stringify({ version: 1, time: new Date().toISOString(), ...copy }));
      }),
    drop: (id) => queue(() => rm(pathOf(id), { force: true })),
    list: (inUse) =>
      queue(async () => {
        const copies: [string, RecoveryCopy][] = [];
        for (const name of await readdir(folder).catch(() => [])) {
          const id = name.replace(/\.json$/, '');
          if (id === name || inUse.includes(id)) continue;
          try {
            const copy = await stillUnsaved(v.parse(Copy, JSON.parse(await readFile(pathOf(id), 'utf8'))));
            if (copy) copies.push([id, copy]);
            else await rm(pathOf(id), { force: true });
          } catch (error) {
            console.error(`Skipping the unreadable recovery copy ${name}: ${String(error)}`);
          }
        }
        return new Map(copies.sort(([, a], [, b]) => b.time.localeCompare(a.time)));
      }),
    settled: () => queue(() => Promise.resolve()),
  };
}
