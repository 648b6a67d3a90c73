// Saving the tab's world: to a real file where the browser can, and else as a download.
import { refuseUnopenable } from '../engine/document/decode';
import type { SaveKind, SaveResult } from '../renderer/host/host';
import { copiedInWords } from '../renderer/host/playthrough-files';
import { refuseOtherFormat, refuseUnderName } from '../renderer/host/world-files';
import type { KeptWorld } from './database';
import { causeOf, chooseTarget, download, isSameFile, plainName, writeWhole } from './files';
import { claimed } from './other-tabs';
import { copyPlaythroughs } from './playthroughs';
import { ask } from './questions.svelte';
import { keepWorld, recordOf, titleOf, worldInFile } from './recent';
import { rememberPlace, setFile } from './showing';
import { inTurn, tab } from './tab.svelte';
import { unwatched } from './watched-file';

let wasSaveAs = false;
let isChoosing = false;

/** Saves the text, asking for a file where needed. */
export async function save(text: string, how: SaveKind): Promise<SaveResult> {
  // Unlike the desktop's dialogs, a browser's leave the page its keys.
  if (isChoosing) return { outcome: 'cancelled' };
  const { copyId } = tab;
  return inTurn(async () => {
    const { world } = tab;
    // The page that asked has gone, or is on its way out.
    if (copyId !== tab.copyId || !tab.state) return { outcome: 'cancelled' };
    wasSaveAs = how === 'retry' ? wasSaveAs : how === 'save-as' || !world;
    try {
      refuseUnopenable(text);
      const inPlace = wasSaveAs ? undefined : world;
      isChoosing = !inPlace;
      // The page forgets what it has heard of the file once a save succeeds, so news waits until then.
      return await unwatched(() =>
        inPlace ? saveInPlace(inPlace, text, how === 'overwrite') : saveAs(text, how !== 'save'),
      );
    } catch (error) {
      return { outcome: 'failed', cause: causeOf(error), fileName: undefined };
    } finally {
      isChoosing = false;
    }
  });
}

/** Takes note of a save, after which the playthroughs go with the new file. */
async function saved(world: KeptWorld): Promise<SaveResult> {
  const before = tab.world;
  tab.title = world.title;
  await keepWorld(world);
  rememberPlace();
  const now = tab.world ?? world;
  const copied = before && before.id !== now.id ? await copyPlaythroughs(before.id, now.id) : undefined;
  const { fileName, title } = world;
  return { outcome: 'saved', fileName, title, playthroughs: copied && copiedInWords(copied) };
}

async function saveInPlace(world: KeptWorld, text: string, overwrite: boolean): Promise<SaveResult> {
  const { file } = tab;
  refuseUnderName(text, world.fileName);
  if (!file) await download(world.fileName, text);
  else if (!(await file.save(text, overwrite))) return { outcome: 'changed-outside' };
  return saved(recordOf({ ...world, text, via: file ? 'file' : 'download' }, world.id));
}

function refuseName(text: string, fileName: string): void {
  refuseOtherFormat(fileName);
  refuseUnderName(text, fileName);
}

async function askName(value: string): Promise<string | undefined> {
  const field = { label: 'File name', value };
  const detail = 'This browser cannot write to your files, so the world goes to its downloads.';
  if (!(await ask({ title: 'Save as', detail, field, buttons: ['Download'] }))) return undefined;
  const name = plainName(field.value) || value;
  return /^([a-z]+|[A-Z]+)$/.test(name.split('.').slice(1).at(-1) ?? '') ? name : `${name}.txt`;
}

/** Throws if a chosen file is not for this world, after putting back what the browser emptied it of, if that is known. */
async function refuseTarget(handle: FileSystemFileHandle, there: KeptWorld | undefined): Promise<void> {
  const { source, world } = tab;
  if (source && (await isSameFile(source.handle, handle))) {
    await writeWhole(handle, source.bytes);
    throw new Error(`That would overwrite ${handle.name}, which the world came from. Choose another name.`);
  }
  if (there && there.id !== world?.id && (await claimed()).has(there.id)) {
    if ((await handle.getFile()).size === 0) await writeWhole(handle, there.text);
    throw new Error('That file is open in another tab.');
  }
}

async function saveAs(text: string, asksName: boolean): Promise<SaveResult> {
  const suggested = tab.world?.fileName ?? 'world.txt';
  const target = await chooseTarget(suggested, tab.world?.handle ?? tab.source?.handle);
  if (target === 'cancelled') return { outcome: 'cancelled' };
  const titled = (fileName: string) => ({
    text,
    fileName,
    title: titleOf(fileName, text, tab.title === 'Untitled' ? undefined : tab.title),
  });

  if (target === 'download') {
    const fileName = asksName ? await askName(suggested) : suggested;
    if (fileName === undefined) return { outcome: 'cancelled' };
    refuseName(text, fileName);
    await download(fileName, text);
    const same = tab.world?.fileName === fileName && !tab.file ? tab.world.id : undefined;
    setFile(undefined, '');
    return saved(recordOf({ ...titled(fileName), via: 'download' }, same));
  }
  const there = await worldInFile(target);
  await refuseTarget(target, there);
  try {
    refuseName(text, target.name);
    await writeWhole(target, text);
  } catch (cause) {
    throw new Error(`${causeOf(cause)} The browser has left ${target.name} empty.`, { cause });
  }
  setFile(target, text);
  return saved(recordOf({ ...titled(target.name), via: 'file', handle: target }, there?.id));
}

/** Lets a save replace this text, which the author has seen come from the file. */
export async function acknowledge(text: string): Promise<void> {
  tab.file?.acknowledge(text);
  if (tab.world) await keepWorld({ ...tab.world, text });
}
