// The playthroughs that are kept beside a world, as `NAME.transcript` files.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import type { Transcript } from '../../renderer/host/host';
import { readState } from './watched-file';

const ENDING = '.transcript';

/** Several worlds may share a folder, so one that is not called `world.txt` puts its own name in front. */
function prefixOf(world: string): string {
  return basename(world) === 'world.txt' ? '' : `${parse(world).name}.`;
}

/** The file of each of a world's playthroughs, by name: all in its folder but those named after another world. */
async function filesBeside(world: string): Promise<Map<string, string>> {
  const files = (await readdir(dirname(world)).catch(() => [])).sort();
  const own = prefixOf(world);
  const others = files.filter((file) => file.endsWith('.txt')).map(prefixOf);
  const ownerOf = (file: string) =>
    others
      .filter((prefix) => file.startsWith(prefix))
      .sort()
      .at(-1) ?? '';
  const found = new Map<string, string>();
  for (const file of files) {
    if (!file.endsWith(ENDING) || ![own, ''].includes(ownerOf(file))) continue;
    const stem = file.slice(0, -ENDING.length);
    const short = stem.startsWith(own) ? stem.slice(own.length) : stem;
    found.set(found.has(short) ? stem : short, join(dirname(world), file));
  }
  return found;
}

/** A world's kept playthroughs. */
export async function readTranscripts(world: string): Promise<Transcript[]> {
  const kept: Transcript[] = [];
  for (const [name, path] of await filesBeside(world)) kept.push({ name, ...(await readState(path)) });
  return kept;
}

/** The file of the playthrough with this name, if there is one. */
export async function transcriptPath(world: string, name: string): Promise<string | undefined> {
  return (await filesBeside(world)).get(name);
}

/** The file for a new playthrough. Throws if the name is taken, or is no plain file name on every system. */
export async function freshPath(world: string, name: string): Promise<string> {
  if (
    !/^[^\p{Cc}<>:"/\\|?*.][^\p{Cc}<>:"/\\|?*]{0,79}$/u.test(name) ||
    /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  ) {
    throw new Error('That cannot be a file name. Use up to 80 letters, digits, spaces and hyphens.');
  }
  const file = `${prefixOf(world)}${name}${ENDING}`;
  const taken = [
    ...(await readdir(dirname(world))),
    ...[...(await filesBeside(world)).keys()].map((each) => `${prefixOf(world)}${each}${ENDING}`),
  ];
  if (taken.some((each) => each.toLowerCase() === file.toLowerCase()))
    throw new Error('There is already a playthrough with that name.');
  return join(dirname(world), file);
}
