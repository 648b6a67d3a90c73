// What the browser keeps, in IndexedDB. Every later release must still read these shapes, and a record that this one
// cannot read is left where it is.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';

const record = {
  version: v.literal(1),
  id: v.string(),
  title: v.string(),
  time: v.number(),
  text: v.string(),
};

/** A recent world, as it was last opened or saved. */
const KeptWorld = v.object({
  ...record,
  fileName: v.string(),
  /** How it came from its file or went to it. Only `file` has a handle. */
  via: v.picklist(['file', 'upload', 'download']),
  handle: v.optional(v.custom<FileSystemFileHandle>((value) => value instanceof FileSystemFileHandle)),
});

const UnsavedWork = v.object({
  ...record,
  /** Its recent world, and the text that the work began from. An untitled world has neither. */
  world: v.optional(v.object({ id: v.string(), base: v.string() })),
});

const Playthrough = v.object({
  version: v.literal(1),
  world: v.string(),
  name: v.string(),
  text: v.string(),
});

export type KeptWorld = v.InferOutput<typeof KeptWorld>;
export type UnsavedWork = v.InferOutput<typeof UnsavedWork>;
export type Playthrough = v.InferOutput<typeof Playthrough>;

interface Stores extends DBSchema {
  worlds: { key: string; value: KeptWorld };
  unsaved: { key: string; value: UnsavedWork };
  playthroughs: { key: [string, string]; value: Playthrough };
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

let cleared: (() => void) | undefined;

/** Sets what is done when the browser takes the database away, as it does when the site's data is cleared. */
export function onCleared(listener: () => void): void {
  cleared = listener;
}

async function connect(): Promise<IDBPDatabase<Stores>> {
  const database: IDBPDatabase<Stores> = await openDB<Stores>('roomwright', 1, {
    upgrade(made) {
      made.createObjectStore('worlds', { keyPath: 'id' });
      made.createObjectStore('unsaved', { keyPath: 'id' });
      made.createObjectStore('playthroughs', { keyPath: ['world', 'name'] });
    },
    blocking() {
      database.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
      cleared?.();
    },
  });
  return database;
}

const FORBIDDEN = 'This browser does not let the site keep anything.';
const CAUSES = new Map([
  ['QuotaExceededError', "The browser's storage is full."],
  ['VersionError', "A later Roomwright has taken over the browser's storage."],
  ['SecurityError', FORBIDDEN],
]);

/** Does something with the database. Throws, in words for the user, if the browser cannot. */
export async function withDatabase<Result>(
  job: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  let database: IDBPDatabase<Stores> | undefined;
  try {
    database = await (connection ??= connect());
    return await job(database);
  } catch (error) {
    if (!database) connection = undefined;
    if (!(error instanceof DOMException)) throw error;
    const unknown = database ? `The browser's storage failed (${error.name}).` : FORBIDDEN;
    throw new Error(CAUSES.get(error.name) ?? unknown, { cause: error });
  }
}

/** A name that no other record has. `crypto.randomUUID` needs HTTPS. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

const newestFirst = (a: { time: number }, b: { time: number }) => b.time - a.time;

/** The recent worlds, newest first. There are none where storage is forbidden. */
export async function keptWorlds(): Promise<KeptWorld[]> {
  const all = await withDatabase((database) => database.getAll('worlds')).catch(() => []);
  return all.filter((each) => v.is(KeptWorld, each)).sort(newestFirst);
}

/** Every tab's copy of unsaved work, newest first. */
export async function unsavedWork(): Promise<UnsavedWork[]> {
  const all = await withDatabase((database) => database.getAll('unsaved')).catch(() => []);
  return all.filter((each) => v.is(UnsavedWork, each)).sort(newestFirst);
}

/** The keys of a world's playthroughs. An array sorts after every string. */
export const playthroughKeys = (world: string) => IDBKeyRange.bound([world], [world, []]);

/** A world's playthroughs, by name. */
export async function playthroughsOf(world: string): Promise<Playthrough[]> {
  const all = await withDatabase((database) => database.getAll('playthroughs', playthroughKeys(world))).catch(
    () => [],
  );
  return all.filter((each) => v.is(Playthrough, each));
}
