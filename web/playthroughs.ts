// Kept playthroughs. A browser that is given a file cannot reach those beside it, so it keeps them itself.
import { counted } from '../engine/base/text';
import { decodeFile } from '../engine/formats/recognise';
import type { Transcript } from '../renderer/host/host';
import {
  ENDING,
  folded,
  GONE,
  numbered,
  prefixFor,
  refuseBadName,
  TAKEN,
  type Copied,
} from '../renderer/host/playthrough-files';
import { playthroughsOf, withDatabase } from './database';
import { bytesOf, causeOf, download } from './files';
import { ask } from './questions.svelte';
import { send, tab } from './tab.svelte';

/** The playthroughs of the tab's world. */
export async function transcripts(): Promise<(Transcript & { text: string })[]> {
  const kept = tab.world ? await playthroughsOf(tab.world.id) : [];
  return kept.map(({ name, text }) => ({ name, text }));
}

const store = (how: 'add' | 'put', world: string, name: string, text: string) =>
  withDatabase((database) => database[how]('playthroughs', { version: 1, world, name, text }));

/** Keeps or rewrites a playthrough. Gives the cause if that failed. */
export async function writeTranscript(
  name: string,
  text: string,
  how: 'new' | 'replace',
): Promise<string | undefined> {
  const { world } = tab;
  if (!world) return 'Save the world first.';
  try {
    if (how === 'new') refuseBadName(name);
    const isThere = (await transcripts()).some((each) => folded(each.name) === folded(name));
    if (isThere === (how === 'new')) return isThere ? TAKEN : GONE;
    await store(how === 'new' ? 'add' : 'put', world.id, name, text);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Deletes a playthrough, if the author agrees. */
export async function trashTranscript(name: string): Promise<string | undefined> {
  const { world } = tab;
  const detail = 'A browser has no trash, so this cannot be undone.';
  if (!world || !(await ask({ title: `Delete "${name}"?`, detail, buttons: ['Delete'], isRisky: true })))
    return undefined;
  return withDatabase((database) => database.delete('playthroughs', [world.id, name])).catch(
    causeOf,
  ) as Promise<string | undefined>;
}

/** Downloads a playthrough under the name that it would have beside the world. */
export async function downloadTranscript(name: string): Promise<void> {
  const kept = (await transcripts()).find((each) => each.name === name);
  if (kept && tab.world) await download(prefixFor(tab.world.fileName) + name + ENDING, kept.text);
}

/** Gives a world a playthrough with this text, under this name or else a numbered one, and says which. */
async function copyAs(world: string, name: string, text: string): Promise<string> {
  const there = new Map((await playthroughsOf(world)).map((each) => [folded(each.name), each.text]));
  for (let number = 1; ; number++) {
    const wanted = numbered(name, number);
    if (!there.has(folded(wanted))) await store('add', world, wanted, text);
    else if (there.get(folded(wanted)) !== text) continue;
    return wanted;
  }
}

async function copyAll(
  world: string,
  playthroughs: readonly { name: string; read: () => string | Promise<string> }[],
): Promise<Copied> {
  const names = new Map<string, string>();
  const faults: string[] = [];
  for (const { name, read } of playthroughs) {
    try {
      names.set(name, await copyAs(world, name, await read()));
    } catch (error) {
      faults.push(`"${name}" was not copied. ${causeOf(error)}`);
    }
  }
  return { names, faults };
}

/** Copies a world's playthroughs for the one that it has been saved as. It replaces none that is there. */
export async function copyPlaythroughs(from: string, to: string): Promise<Copied> {
  const kept = await playthroughsOf(from);
  return copyAll(
    to,
    kept.map(({ name, text }) => ({ name, read: () => text })),
  );
}

/** Keeps `.transcript` files as playthroughs of the tab's world. */
export async function addPlaythroughFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  const { world } = tab;
  const title = 'Could not add every playthrough.';
  if (!world)
    return void ask({ title, detail: 'A playthrough is kept with its world, so open or save that first.' });
  const prefix = prefixFor(world.fileName);
  const { names, faults } = await copyAll(
    world.id,
    files.map((file) => ({
      name:
        file.name.slice(file.name.startsWith(prefix) ? prefix.length : 0, -ENDING.length) || 'playthrough',
      read: async () => decodeFile(await bytesOf(file), file.name).text,
    })),
  );
  send('transcripts-changed', null);
  if (faults.length > 0) void ask({ title, detail: faults.join(' ') });
  else send('notice', `This browser now keeps ${counted(names.size, 'playthrough')} from those files.`);
}
