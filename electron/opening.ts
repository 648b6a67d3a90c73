// Giving worlds their windows: one window a world.
import { app, dialog } from 'electron';
import { once } from 'node:events';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { extensionOf } from '../engine/formats/format';
import { IMPORTABLE, importWorld } from '../engine/formats/import';
import { causeOf, codeOf, readWorldFile, titleOf } from '../engine/disk/world-file';
import type { Library, Opening } from './contract';
import { digestOf, lookAt } from './disk/watched-file';
import { inTurn } from './disk/in-turn';
import { SAMPLES } from './samples';
import { deskWith, guardClosing, startingFolder } from './saving';
import { forgetRecent, noteRecent, recovery, settings } from './stores';
import { createDesk, desks, setFile, showTitle, tell, type Desk } from './window';

const queue = inTurn();

/** Asking about unsaved work interrupts a quit, which goes on once that window has closed. */
let quitting = false;
app.on('before-quit', () => (quitting = true));

/** Calls off a quit that was waiting for a window. */
export function stayOpen(): void {
  quitting = false;
}

/** Opens a window with the welcome screen. */
export function openWelcome(): Desk {
  const desk = createDesk();
  guardClosing(desk, stayOpen);
  desk.window.on('closed', () => {
    if (quitting) setImmediate(() => app.quit());
  });
  desk.window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && !desk.window.isDestroyed()) replaceCrashed(desk, reason);
  });
  return desk;
}

/** Puts a fresh window in the place of a dead one. It offers the recovery copy, which no window now owns. */
function replaceCrashed(desk: Desk, reason: string): void {
  const wasUp = desk.state !== undefined;
  const path = desk.file?.path;
  // A page that dies on its way up would do so again, so that world is not reopened.
  const next = wasUp || desk.opening ? openWelcome() : undefined;
  next?.window.setBounds(desk.window.getBounds());
  if (!wasUp)
    dialog.showErrorBox(`Could not open "${desk.title || 'Roomwright'}"`, `The window stopped (${reason}).`);
  desk.window.once('closed', () => {
    if (wasUp && path !== undefined) void openFile(path);
  });
  desk.window.destroy();
}

function vacantDesk(): Desk {
  const [front] = desks;
  const vacant = front && !front.file && (!front.opening || front.state?.untouched);
  return vacant ? front : openWelcome();
}

function show(desk: Desk, opening: Opening, file?: { path: string; base: string }, source?: string): void {
  Object.assign(desk, { opening, source, title: opening.title, state: undefined });
  setFile(desk, file);
  showTitle(desk);
  tell(desk, 'load', opening);
  desk.window.focus();
}

/** Starts an empty world. */
export function openNew(): void {
  show(vacantDesk(), { fileName: undefined, title: 'Untitled', text: '' });
}

/** Opens an untitled copy of a sample. */
export function openSample(id: string | undefined): void {
  const sample = SAMPLES.find((each) => each.id === id);
  if (sample) show(vacantDesk(), { fileName: undefined, title: sample.title, text: sample.text });
}

/** A file of more characters than this may take a second to import. */
const LONG_IMPORT = 500_000;

type Purpose = 'open' | 'import';

/** Does a job that holds up this process, once the front window has had a moment to say so. */
async function withProgress<Result>(label: string, job: () => Result): Promise<Result> {
  const desk = desks[0] ?? openWelcome();
  if (desk.window.webContents.isLoading())
    await Promise.race([once(desk.window.webContents, 'did-finish-load'), sleep(2000)]);
  tell(desk, 'busy', label);
  await sleep(80);
  try {
    return job();
  } finally {
    tell(desk, 'busy', null);
  }
}

/** Shows the world in a file. One of another format becomes an untitled world, so that saving cannot touch the file. */
async function showFile(path: string, purpose: Purpose): Promise<void> {
  const text = await readWorldFile(path);
  const [fileName, title] = [basename(path), titleOf(path)];
  const slow = text.length > LONG_IMPORT && (purpose === 'import' || IMPORTABLE.includes(extensionOf(path)));
  const job = () => importWorld(text, path, purpose === 'import');
  const made = slow ? await withProgress(`Importing ${fileName}…`, job) : job();
  if (made) {
    show(
      vacantDesk(),
      { fileName: undefined, title, text: made.text, imported: { fileName, notes: made.notes } },
      undefined,
      path,
    );
    return;
  }
  noteRecent(path);
  show(vacantDesk(), { fileName, title, text }, { path, base: digestOf(text) });
}

/** Opens a file, or brings its window forward. If it cannot be read, says why and changes nothing. */
export function openFile(path: string, purpose: Purpose = 'open'): Promise<void> {
  return queue(async () => {
    const holder = await deskWith(path);
    if (holder) {
      if (holder.window.isMinimized()) holder.window.restore();
      holder.window.focus();
      return;
    }
    await showFile(path, purpose).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') forgetRecent(path);
      announceLibrary();
      void dialog.showMessageBox((desks[0] ?? openWelcome()).window, {
        type: 'error',
        message: `Could not ${purpose} "${basename(path)}".`,
        detail: causeOf(error),
        buttons: ['OK'],
        cancelId: 0,
      });
    });
  });
}

/** Asks for files and opens them. */
export async function chooseFile(purpose: Purpose = 'open'): Promise<void> {
  const { window } = desks[0] ?? openWelcome();
  const worlds = { name: 'Worlds', extensions: ['txt'] };
  const others = { name: 'Trizbort, JSON and CSV', extensions: [...IMPORTABLE] };
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startingFolder(desks[0]),
    filters: [...(purpose === 'open' ? [worlds] : []), others, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile', 'multiSelections'],
  });
  for (const path of filePaths) await openFile(path, purpose);
}

const orphanedCopies = () => recovery.list(desks.map(({ copyId }) => copyId));

function announceLibrary(): void {
  for (const desk of desks) tell(desk, 'library-changed', null);
}

/** Opens unsaved work over what its file holds now. The copy stays until that window saves or abandons it. */
function restoreUnsaved(id: string): Promise<void> {
  return queue(async () => {
    const copy = (await orphanedCopies()).get(id);
    if (!copy) return;
    const holder = copy.file && (await deskWith(copy.file.path));
    // A window that has moved on with that file keeps it, and this work comes back untitled.
    const busy = holder?.state?.untouched === false;
    const file = busy ? undefined : copy.file;
    const now = file && (await lookAt(file.path));
    const text = now && 'text' in now ? now.text : '';
    const desk = holder && !busy ? holder : vacantDesk();
    desk.copyId = id;
    const outside = digestOf(text) === file?.base ? undefined : now;
    show(
      desk,
      { fileName: file && basename(file.path), title: copy.title, text, recovered: copy.text, outside },
      file,
    );
    announceLibrary();
  });
}

/** Deletes a copy of unsaved work that no window owns. */
export async function discardUnsaved(id: string): Promise<void> {
  if ((await orphanedCopies()).has(id)) await recovery.drop(id);
  announceLibrary();
}

/** Everything that the welcome screen offers. */
export async function library(): Promise<Library> {
  const when = (time: string) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return {
    recent: settings.get().recent.map((path) => ({ id: digestOf(path), title: titleOf(path), detail: path })),
    samples: SAMPLES.map(({ id, title, detail }) => ({ id, title, detail })),
    unsaved: [...(await orphanedCopies())].map(([id, { title, time, file }]) => ({
      id,
      title,
      detail: `${when(time)} · ${file?.path ?? 'never saved'}`,
    })),
  };
}

/** Opens something from the library. */
export async function openListed(shelf: keyof Library, id: string): Promise<void> {
  const path = settings.get().recent.find((each) => digestOf(each) === id);
  if (shelf === 'samples') openSample(id);
  else if (shelf === 'unsaved') await restoreUnsaved(id);
  else if (path !== undefined) await openFile(path);
}
