// The recent worlds, which the browser keeps whole, with their playthroughs.
import { parseEntry } from '../engine/document/entry';
import type { Library } from '../renderer/host/host';
import { keptWorlds, newId, playthroughKeys, playthroughsOf, withDatabase, type KeptWorld } from './database';
import { causeOf, isSameFile, readState } from './files';
import { announce, claim, claimed } from './other-tabs';
import { ask } from './questions.svelte';
import { orphanedWork } from './recovery';
import { send, tab } from './tab.svelte';

/** Older worlds are let go only if they have a real file and no playthrough, since then nothing goes with them. */
const MOST_RECENT = 10;

const VIA = { file: '', upload: 'a copy of ', download: 'downloaded as ' };

/** Tells this page and every other that the lists have changed. */
export function announceLibrary(removed?: string): void {
  send('library-changed', null);
  announce(removed);
}

/** What to call the world in a file. A browser does not tell the folder, which names a `world.txt` on the desktop. */
export function titleOf(fileName: string, text: string, otherwise = 'world'): string {
  if (fileName !== 'world.txt') return fileName.replace(/(?!^)\.[^.]*$/, '');
  const [title = ''] = parseEntry(/^title;.*/im.exec(text)?.[0] ?? '')?.fields ?? [];
  return title.trim() || otherwise;
}

/** A record of a world as it is now. It has a new id, unless it is given one. */
export function recordOf(world: Omit<KeptWorld, 'version' | 'time' | 'id'>, id = newId()): KeptWorld {
  return { ...world, version: 1, time: Date.now(), id };
}

/** The recent world that is in this file. */
export async function worldInFile(handle: FileSystemHandle): Promise<KeptWorld | undefined> {
  for (const world of await keptWorlds()) if (await isSameFile(world.handle, handle)) return world;
  return undefined;
}

const remove = (id: string) =>
  withDatabase(async (database) => {
    const both = database.transaction(['worlds', 'playthroughs'], 'readwrite');
    const [worlds, playthroughs] = [both.objectStore('worlds'), both.objectStore('playthroughs')];
    await Promise.all([worlds.delete(id), playthroughs.delete(playthroughKeys(id)), both.done]);
  });

async function letOldGo(): Promise<void> {
  const old = (await keptWorlds()).slice(MOST_RECENT).filter(({ handle }) => handle);
  if (old.length === 0) return;
  const inUse = new Set([...(await claimed()), ...(await orphanedWork()).map(({ world }) => world?.id)]);
  for (const { id, handle } of old) {
    if (!handle || inUse.has(id) || (await playthroughsOf(id)).length > 0) continue;
    const now = await readState(handle);
    if (!('gone' in now && now.gone)) await remove(id);
  }
}

/**
 * Makes this the tab's world, and keeps it at the top of the list. A world without a real file replaces only the text that
 * this tab knew, and is kept beside whatever another tab has put there.
 */
export async function keepWorld(world: KeptWorld): Promise<void> {
  const isShown = () => tab.world?.id === world.id;
  if (!isShown()) {
    void claim('world', world.id);
    tab.keptText = world.text;
  }
  const known = tab.keptText;
  tab.world = world;
  try {
    const kept = await withDatabase(async (database) => {
      const { store, done } = database.transaction('worlds', 'readwrite');
      const write = async () => {
        const there = world.handle ? undefined : await store.get(world.id);
        const own = there && there.text !== known ? { ...world, id: newId() } : world;
        await store.put(own);
        return own;
      };
      return (await Promise.all([write(), done]))[0];
    });
    if (isShown()) {
      if (kept !== world) void claim('world', kept.id);
      [tab.world, tab.worldFault, tab.keptText] = [kept, undefined, kept.text];
    }
    void letOldGo()
      .finally(announceLibrary)
      .catch(() => undefined);
  } catch (error) {
    if (isShown()) tab.worldFault = causeOf(error);
  }
}

/** Takes a world out of the browser, once the author has heard what goes with it. */
export async function forgetRecent(id: string): Promise<void> {
  const world = (await keptWorlds()).find((each) => each.id === id);
  if (!world) return;
  const title = `Remove "${world.title}" from this browser?`;
  if ((await claimed()).has(id))
    return void ask({ title: `"${world.title}" is open in another tab.`, detail: 'Close it there first.' });
  const { length } = await playthroughsOf(id);
  const isInFile = world.handle && 'text' in (await readState(world.handle));
  const losses = [
    !isInFile && `If you no longer have ${world.fileName}, this is the only copy.`,
    length > 0 &&
      `${length === 1 ? 'Its kept playthrough goes' : `Its ${length} kept playthroughs go`} with it.`,
  ].filter(Boolean);
  const detail = [...losses, 'No file is deleted.'].join(' ');
  if (losses.length > 0 && !(await ask({ title, detail, buttons: ['Remove'], isRisky: true }))) return;
  await remove(id).catch((error: unknown) => ask({ title: 'Could not remove it.', detail: causeOf(error) }));
  announceLibrary(id);
}

/** The worlds and the unsaved work that the welcome screen offers. */
export async function library(): Promise<Library> {
  const when = (time: number) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const [worlds, unsaved] = await Promise.all([keptWorlds(), orphanedWork()]);
  const worldOf = (id: string | undefined) => worlds.find((each) => each.id === id);
  return {
    recent: worlds.map(({ id, title, time, via, fileName }) => ({
      id,
      title,
      detail: `${when(time)} · ${VIA[via]}${fileName}`,
    })),
    unsaved: unsaved.map(({ id, title, time, world }) => ({
      id,
      title,
      detail: `${when(time)} · ${worldOf(world?.id)?.fileName ?? 'never saved'}`,
    })),
  };
}
