// Choosing, reading and downloading files. A browser that has handles gives real files, and any other gives uploads.
import { fileOpen, fileOpenLegacy, fileSaveLegacy, supported } from 'browser-fs-access';
import { MAX_BYTES, NOT_UTF8, TOO_BIG } from '../engine/document/decode';
import { decodeFile, IMPORTABLE } from '../engine/formats/recognise';
import type { OnDisk } from '../renderer/host/host';
import { ENDING } from '../renderer/host/playthrough-files';
import type { Purpose } from '../renderer/host/world-files';
import { hasFreshClick } from './questions.svelte';

export interface ChosenFile {
  readonly file: File;
  readonly handle?: FileSystemHandle | undefined;
}

const CAUSES = new Map([
  ['NotFoundError', 'The file or its folder is no longer there.'],
  ['NotAllowedError', 'The browser has not been given permission.'],
  ['SecurityError', 'The browser has not been given permission.'],
  ['NotReadableError', 'The browser could not read it.'],
  ['NoModificationAllowedError', 'The file or its folder is read-only.'],
  ['QuotaExceededError', 'The disk is full.'],
]);

const nameOf = (error: unknown) => (error instanceof DOMException ? error.name : '');

/** Why something failed, as a sentence for the user. */
export function causeOf(error: unknown): string {
  return CAUSES.get(nameOf(error)) ?? (error instanceof Error ? error.message : String(error));
}

/** A school may forbid real files, which shows only once they are asked for. */
const isForbidden = (error: unknown) => ['NotAllowedError', 'SecurityError'].includes(nameOf(error));

let onlyUploads = false;
let hasDialog = false;

/** Cancels a dialog while another is open. The browser would refuse it in the same words as when it is forbidden. */
async function alone<Result>(show: () => Promise<Result>): Promise<Result> {
  if (hasDialog) throw new DOMException('A file dialog is open.', 'AbortError');
  hasDialog = true;
  return show().finally(() => (hasDialog = false));
}

function unlessCancelled(error: unknown): undefined {
  if (nameOf(error) !== 'AbortError') throw error;
}

/** Asks for files to open. There are none if the author cancels. */
export async function chooseFiles(purpose: Purpose): Promise<ChosenFile[]> {
  const extensions = [
    ...(purpose === 'open' ? ['.txt', ENDING] : []),
    ...IMPORTABLE.map((each) => `.${each}`),
  ];
  const options = { multiple: true as const, id: 'worlds', description: 'Worlds and maps', extensions };
  const files = await (supported && !onlyUploads ? alone(() => fileOpen(options)) : fileOpenLegacy(options))
    .catch(async (error: unknown) => {
      if (!isForbidden(error)) throw error;
      onlyUploads = true;
      return (await hasFreshClick('Choose a file?', 'Choose…')) ? fileOpenLegacy(options) : [];
    })
    .catch(unlessCancelled);
  return (files ?? []).map((file) => ({ file, handle: file.handle }));
}

/** A dropped file's handle, if it has one that works. That of a symbolic link does not. */
async function handleOf(item: DataTransferItem): Promise<FileSystemHandle | undefined> {
  try {
    // Without HTTPS, Chromium has this too, and ends the page that calls it.
    const handle = supported ? await item.getAsFileSystemHandle() : null;
    if (handle instanceof FileSystemFileHandle) await handle.getFile();
    return handle ?? undefined;
  } catch {
    return undefined;
  }
}

/** The files of a drop. Call it while the event lasts. */
export function droppedFiles({ dataTransfer }: DragEvent): Promise<ChosenFile[]> {
  return Promise.all(
    [...(dataTransfer?.items ?? [])].flatMap((item) => {
      const file = item.getAsFile();
      return file ? handleOf(item).then((handle) => ({ file, handle })) : [];
    }),
  );
}

/** A text without the signs that some system bars from a file's name, or a browser takes off its ends. */
export const plainName = (text: string) => text.replace(/[\\/:*?"<>|]/g, '-').replace(/^[\s.]+|[\s.]+$/g, '');

/** Asks where to save. The browser empties the file as it is chosen. */
export async function chooseTarget(
  suggestedName: string,
  startIn: FileSystemHandle | undefined,
): Promise<FileSystemFileHandle | 'download' | 'cancelled'> {
  if (!supported) return 'download';
  if (!(await hasFreshClick('Choose where to save?', 'Choose…'))) return 'cancelled';
  try {
    const types = [{ description: 'Worlds', accept: { 'text/plain': '.txt' as const } }];
    return await alone(() =>
      showSaveFilePicker({
        id: 'worlds',
        suggestedName,
        startIn,
        types,
        excludeAcceptAllOption: true,
      }),
    );
  } catch (error) {
    if (isForbidden(error)) return 'download';
    unlessCancelled(error);
    return 'cancelled';
  }
}

/** Hands the browser a file for its downloads. Whether and where it arrives, no page can tell. */
export async function download(fileName: string, content: string | Uint8Array): Promise<void> {
  // With any other type, a browser may add an extension of its own.
  await fileSaveLegacy(new Blob([content as BlobPart], { type: 'application/octet-stream' }), { fileName });
}

/** A file's bytes. Throws if there are too many. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_BYTES) throw new Error(TOO_BIG);
  return new Uint8Array(await file.arrayBuffer());
}

/** What a world's file holds now. One that has become UTF-16 is a fault, since a save would not give its bytes back. */
export async function readState(handle: FileSystemFileHandle): Promise<OnDisk> {
  try {
    const { text, isUtf16 } = decodeFile(await bytesOf(await handle.getFile()), handle.name);
    return isUtf16 ? { fault: NOT_UTF8, gone: false } : { text };
  } catch (error) {
    return { fault: causeOf(error), gone: nameOf(error) === 'NotFoundError' };
  }
}

/** Replaces a file whole, if `mayReplace` agrees at the last moment. The browser writes beside it, and renames. */
export async function writeWhole(
  handle: FileSystemFileHandle,
  content: string | Uint8Array<ArrayBuffer>,
  mayReplace = () => Promise.resolve(true),
): Promise<boolean> {
  const stream = await handle.createWritable();
  await stream.write(content);
  const agreed = await mayReplace();
  await (agreed ? stream.close() : stream.abort());
  return agreed;
}

/** Whether two handles lead to one file. */
export async function isSameFile(a: FileSystemHandle | undefined, b: FileSystemHandle): Promise<boolean> {
  return a !== undefined && a.isSameEntry(b).catch(() => false);
}
