// Copies of unsaved work. Each tab writes only under an id of its own, so none can overwrite another's.
import { unsavedWork, withDatabase, type UnsavedWork } from './database';
import { causeOf } from './files';
import { claimed } from './other-tabs';
import { tab } from './tab.svelte';

/** Deletes a copy. */
export const dropCopy = (id: string) => withDatabase((database) => database.delete('unsaved', id));

/** Sets the tab's copy, or with null drops it. Gives the cause if that failed. */
export async function writeRecovery(text: string | null): Promise<string | undefined> {
  const { copyId: id, title, world, file, state } = tab;
  // A page without a state is on its way out, and speaks of a world that the tab no longer has.
  if (!state) return undefined;
  const from = world && { id: world.id, base: file?.base() ?? world.text };
  const fault = await withDatabase(async (database) => {
    const change = database.transaction('unsaved', 'readwrite', { durability: 'strict' });
    const request =
      text === null
        ? change.store.delete(id)
        : change.store.put({ version: 1, id, title, time: Date.now(), text, world: from });
    // The page may have ended by the time that the request is answered.
    change.commit();
    await Promise.all([request, change.done]);
  }).then(() => undefined, causeOf);
  if (id === tab.copyId) tab.copy = fault === undefined ? (text === null ? undefined : 'kept') : 'failed';
  return fault;
}

/** Moves a copy under this tab's id. If that fails, it stays where it is. */
export async function takeOver(id: string): Promise<void> {
  const own = tab.copyId;
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('unsaved', 'readwrite');
    const move = async () => {
      const copy = await store.get(id);
      if (copy) await Promise.all([store.delete(id), store.put({ ...copy, id: own })]);
    };
    await Promise.all([move(), done]);
  }).catch(() => undefined);
}

/** The copies that no open tab has, newest first. */
export async function orphanedWork(): Promise<UnsavedWork[]> {
  const copies = await unsavedWork();
  if (copies.length === 0) return [];
  const inUse = await claimed();
  return copies.filter(({ id }) => id !== tab.copyId && !inUse.has(id));
}
