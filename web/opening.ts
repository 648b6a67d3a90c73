// Opening worlds: new ones, samples, files, recent worlds and unsaved work.
import { decodeFile } from '../engine/formats/recognise';
import { NEW_WORLDS, type Importing, type ImportResult, type NewWorld } from '../renderer/host/host';
import { ENDING } from '../renderer/host/playthrough-files';
import { sampleText } from '../renderer/host/sample-texts';
import { SAMPLES } from '../renderer/host/samples';
import { serialQueue } from '../renderer/host/serial-queue';
import { isWorld, openingOf, type Purpose } from '../renderer/host/world-files';
import { keptWorlds, type KeptWorld, type UnsavedWork } from './database';
import { bytesOf, causeOf, chooseFiles, readState, type ChosenFile } from './files';
import { claimed } from './other-tabs';
import { addPlaythroughFiles } from './playthroughs';
import { ask } from './questions.svelte';
import { announceLibrary, recordOf, titleOf, worldInFile } from './recent';
import { dropCopy, orphanedWork } from './recovery';
import { show, type Showing } from './showing';
import { send, tab } from './tab.svelte';

const queue = serialQueue();

/** Takes the page's answer to the import that it was handed. */
export let finishImport: ((result: ImportResult) => void) | undefined;

const imported = (file: Importing) =>
  new Promise<ImportResult>((resolve) => {
    finishImport = resolve;
    send('import', file);
  });

/** A world that has no file. */
export const untitled = (title: string, text: string, more = {}): Showing => ({
  opening: { fileName: undefined, title, text, ...more },
});

/** An untitled copy of a sample. */
export async function sampleCalled(id: string | undefined): Promise<Showing | undefined> {
  const sample = SAMPLES.find((each) => each.id === id);
  if (!sample) return undefined;
  // It is fetched before a tab is chosen for it, since the author may work on meanwhile.
  const text = await sampleText(sample.id).catch((cause: unknown) => {
    throw new Error('The sample could not be fetched. Check the network, and reload the page.', { cause });
  });
  return untitled(sample.title, text);
}

/** Opens whatever `find` gives, one request after another. If that throws, says why and changes nothing. */
export function opens(
  failure: string,
  find: () => Showing | undefined | Promise<Showing | undefined>,
): Promise<void> {
  const whenAsked = tab.opening;
  return queue(async () => {
    try {
      const showing = await find();
      if (showing && (await show(showing, whenAsked))) await addPlaythroughFiles(showing.playthroughs ?? []);
    } catch (error) {
      void ask({ title: failure, detail: causeOf(error) });
    }
  });
}

/** Starts a world with no rooms. */
export const openNew = (kind: NewWorld) =>
  opens('Could not start a world.', () => untitled('Untitled', NEW_WORLDS[kind]));

/** Opens an untitled copy of a sample. */
export const openSample = (id: string) => opens('Could not open the sample.', () => sampleCalled(id));

/** Throws if another tab has this world. No page can bring another tab forward. */
async function refuseIfOpen({ id }: KeptWorld): Promise<void> {
  if ((await claimed()).has(id)) throw new Error('It is open in another tab.');
}

/** A file's name without the number that a browser gives a second download. */
const unnumbered = (fileName: string) => fileName.replace(/ ?\(\d+\)(?=\.[^.]*$)/, '');

async function inFile({ file, handle: entry }: ChosenFile, purpose: Purpose): Promise<Showing | undefined> {
  if (entry?.kind === 'directory') throw new Error('It is a folder, not a file.');
  // Where reading is allowed and writing is not, the file is as good as an upload.
  const isReadOnly = (await entry?.queryPermission({ mode: 'readwrite' })) === 'denied';
  const handle = isReadOnly ? undefined : (entry as FileSystemFileHandle | undefined);
  const [fileName, bytes] = [file.name, await bytesOf(file)];
  const decoded = decodeFile(bytes, fileName);
  const opening = await openingOf(
    { ...decoded, fileName, title: titleOf(fileName, decoded.text) },
    purpose,
    imported,
  );
  if (opening?.fileName === undefined) return opening && { opening, source: handle && { handle, bytes } };
  const { title, text } = opening;
  // An upload has no identity but its name and its text, by which it finds its playthroughs again.
  const known = handle
    ? await worldInFile(handle)
    : (await keptWorlds()).find(
        (each) => !each.handle && each.text === text && unnumbered(each.fileName) === unnumbered(fileName),
      );
  if (known && known.id === tab.world?.id) return alreadyHere(known);
  if (known) await refuseIfOpen(known);
  return {
    opening,
    world: recordOf({ title, fileName, text, handle, via: handle ? 'file' : 'upload' }, known?.id),
  };
}

function alreadyHere({ fileName }: KeptWorld): undefined {
  send('notice', `${fileName} is the world that this tab already has.`);
}

/** Opens files. Playthroughs among them go to the first world, or else to the one in this tab. */
export async function openFiles(chosen: readonly ChosenFile[], purpose: Purpose): Promise<void> {
  const isPlaythrough = ({ file }: ChosenFile) => file.name.toLowerCase().endsWith(ENDING);
  const playthroughs = chosen.filter(isPlaythrough).map(({ file }) => file);
  const worlds = chosen.filter((each) => !isPlaythrough(each));
  if (worlds.length === 0) return addPlaythroughFiles(playthroughs);
  await Promise.all(
    worlds.map((each, index) =>
      opens(`Could not ${purpose} "${each.file.name}".`, async () => {
        const showing = await inFile(each, purpose);
        if (index > 0) return showing;
        if (!showing) await addPlaythroughFiles(playthroughs);
        return showing && { ...showing, playthroughs };
      }),
    ),
  );
}

/** Asks for files and opens them. */
export async function chooseFile(purpose: Purpose): Promise<void> {
  await chooseFiles(purpose).then(
    (chosen) => openFiles(chosen, purpose),
    (error: unknown) => ask({ title: `Could not ${purpose} a file.`, detail: causeOf(error) }),
  );
}

/** After a restart, a browser reads a file only once the author has agreed again. It can ask just after a click. */
export async function mayRead({ handle }: KeptWorld, asks: boolean): Promise<boolean> {
  const state = asks ? handle?.requestPermission({ mode: 'readwrite' }) : handle?.queryPermission();
  return !handle || (await state?.catch(() => 'denied')) === 'granted';
}

/** A recent world as its file holds it now, or as it was kept if that cannot be read, with any unsaved work over it. */
export async function fromRecord(world: KeptWorld, work?: UnsavedWork): Promise<Showing> {
  const { title, fileName, handle } = world;
  const now = handle ? await readState(handle) : { text: world.text };
  const isOther = 'text' in now && now.text !== world.text && !isWorld(now.text, fileName);
  if (isOther) throw new Error('Its file no longer holds a world. File > Open may import it.');
  const base = work?.world?.base ?? ('text' in now ? now.text : world.text);
  const text = 'text' in now ? now.text : base;
  const outside = 'text' in now && now.text === base ? undefined : now;
  const recovered = work?.text === text && !outside ? undefined : work?.text;
  return {
    opening: { fileName, title, text, recovered, outside },
    world: recordOf({ ...world, text }, world.id),
    base,
    restores: work?.id,
  };
}

/** Opens one of the library's recent worlds. */
export const openRecent = (id: string) =>
  opens('Could not open that world.', async () => {
    const world = (await keptWorlds()).find((each) => each.id === id);
    if (!world) throw new Error('This browser no longer has it.');
    if (id === tab.world?.id) return alreadyHere(world);
    await refuseIfOpen(world);
    await mayRead(world, true);
    return fromRecord(world);
  });

/** Unsaved work over its world. It comes back untitled if that has moved on in another tab, or is no world now. */
export async function restored(
  work: UnsavedWork,
  world: KeptWorld | undefined,
  under = untitled(work.title, ''),
) {
  const isFree =
    world && !(await claimed()).has(world.id) && (world.handle ?? world.text === work.world?.base);
  const over = isFree ? await fromRecord(world, work).catch(() => undefined) : undefined;
  return over ?? { opening: { ...under.opening, recovered: work.text }, restores: work.id };
}

/** Opens unsaved work. The copy stays until that tab saves or abandons it. */
export const restoreUnsaved = (id: string) =>
  opens('Could not restore that work.', async () => {
    const work = (await orphanedWork()).find((each) => each.id === id);
    if (!work) return undefined;
    const world = (await keptWorlds()).find((each) => each.id === work.world?.id);
    if (world) await mayRead(world, true);
    if (!world || world.id !== tab.world?.id || !tab.state?.untouched) return restored(work, world);
    return fromRecord(world, work).catch(() => restored(work, undefined));
  });

/** Deletes a copy of unsaved work that no tab has. */
export async function discardUnsaved(id: string): Promise<void> {
  if ((await orphanedWork()).some((each) => each.id === id)) await dropCopy(id).catch(() => undefined);
  announceLibrary(id);
}
