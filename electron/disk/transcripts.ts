// The playthroughs that are kept beside a world, as `NAME.transcript` files.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { causeOf, codeOf, readWorldFile } from '../../engine/disk/world-file';
import { writeWhole } from '../../engine/disk/write';
import type { Transcript } from '../../renderer/host/host';
import {
  ENDING,
  folded,
  GONE,
  numbered,
  prefixFor,
  refuseBadName,
  TAKEN,
  type Copied,
} from '../../renderer/host/playthrough-files';

const LONGEST_FILE_NAME = 255;

const prefixOf = (world: string) => prefixFor(basename(world));
const ownPath = (world: string, name: string) => join(dirname(world), `${prefixOf(world)}${name}${ENDING}`);
const filesIn = async (world: string) => (await readdir(dirname(world)).catch(() => [])).sort();

/** The prefix of the world, among a folder's files, that a file is named after. Empty if there is none. */
function ownerOf(file: string, files: readonly string[], own: string): string {
  const prefixes = [own, ...files.filter((each) => each.endsWith('.txt')).map(prefixOf)];
  return (
    prefixes
      .filter((prefix) => file.startsWith(prefix))
      .sort()
      .at(-1) ?? ''
  );
}

/** The file of each of a world's playthroughs, by name: its own, and the unprefixed ones for which it has none. */
async function filesBeside(world: string): Promise<Map<string, string>> {
  const [files, own] = [await filesIn(world), prefixOf(world)];
  const found = new Map<string, string>();
  for (const file of files.filter((each) => each.endsWith(ENDING))) {
    const stem = file.slice(0, -ENDING.length);
    const owner = ownerOf(stem, files, own);
    const name = stem.slice(owner.length);
    if (owner === own || (owner === '' && !found.has(name))) found.set(name, join(dirname(world), file));
  }
  return found;
}

/** A world's kept playthroughs. */
export async function readTranscripts(world: string): Promise<Transcript[]> {
  const kept: Transcript[] = [];
  for (const [name, path] of await filesBeside(world)) {
    try {
      kept.push({ name, text: await readWorldFile(path) });
    } catch (error) {
      kept.push({ name, fault: causeOf(error), gone: codeOf(error) === 'ENOENT' });
    }
  }
  return kept;
}

/** The file of the playthrough with this name. Throws if there is none. */
export async function transcriptPath(world: string, name: string): Promise<string> {
  const path = (await filesBeside(world)).get(name);
  if (path === undefined) throw new Error(GONE);
  return path;
}

/** Why a world can have no file of its own for a playthrough of this name, if it cannot. */
async function clashOf(world: string, name: string): Promise<string | undefined> {
  const [files, own] = [await filesIn(world), prefixOf(world)];
  const owner = ownerOf(own + name, files, own);
  if (owner !== own) return `A name that starts with "${owner.slice(own.length)}" belongs to ${owner}txt.`;
  return files.some((file) => folded(file) === folded(own + name + ENDING)) ? TAKEN : undefined;
}

async function writeNew(path: string, content: string | Uint8Array): Promise<void> {
  if (!(await writeWhole(path, content, () => Promise.resolve(!existsSync(path))))) throw new Error(TAKEN);
}

/** Keeps a new playthrough. Throws if the name is taken, or is no plain file name on every system. */
export async function addTranscript(world: string, name: string, text: string): Promise<void> {
  refuseBadName(name);
  if (Buffer.byteLength(basename(ownPath(world, name))) > LONGEST_FILE_NAME)
    throw new Error('That is too long for a file name.');
  const isListed = [...(await filesBeside(world)).keys()].some((each) => folded(each) === folded(name));
  const clash = isListed ? TAKEN : await clashOf(world, name);
  if (clash !== undefined) throw new Error(clash);
  await writeNew(ownPath(world, name), text);
}

/** Rewrites a playthrough. One that `world.txt` also uses stays as it is, and this world gets its own. */
export async function replaceTranscript(world: string, name: string, text: string): Promise<void> {
  const path = await transcriptPath(world, name);
  const isBorrowed = path !== ownPath(world, name) && existsSync(join(dirname(world), 'world.txt'));
  await (isBorrowed ? writeNew(ownPath(world, name), text) : writeWhole(path, text));
}

/** Gives a world a file of its own with these bytes, under this name or else a numbered one, and says which. */
async function copyAs(world: string, name: string, bytes: Buffer): Promise<string> {
  for (let number = 1; ; number++) {
    const wanted = numbered(name, number);
    const there = await readFile(ownPath(world, wanted)).catch(() => undefined);
    if (there?.equals(bytes)) return wanted;
    if ((await clashOf(world, wanted)) !== undefined) continue;
    await writeNew(ownPath(world, wanted), bytes);
    return wanted;
  }
}

/** Copies a world's playthroughs for the file that it has been saved as. It replaces none that is there. */
export async function copyTranscripts(from: string, to: string): Promise<Copied> {
  const names = new Map<string, string>();
  const faults: string[] = [];
  for (const [name, path] of await filesBeside(from)) {
    try {
      const bytes = await readFile(path);
      // An unprefixed file passes to a new world.txt beside it, so it is the old world that needs the copy.
      if (path === ownPath(to, name) && from !== to) await copyAs(from, name, bytes);
      names.set(name, await copyAs(to, name, bytes));
    } catch (error) {
      faults.push(`"${name}" was not copied. ${causeOf(error)}`);
    }
  }
  return { names, faults };
}
