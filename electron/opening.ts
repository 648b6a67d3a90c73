// Giving worlds their windows: one window a world.
import { app, dialog } from 'electron';
import { basename } from 'node:path';
import { causeOf, codeOf, readTextFile, titleOf } from '../engine/disk/world-file';
import { IMPORTABLE } from '../engine/formats/recognise';
import {
  NEW_WORLDS,
  type Importing,
  type ImportResult,
  type Library,
  type NewWorld,
  type OnDisk,
  type Opening,
} from '../renderer/host/host';
import { SAMPLES } from '../renderer/host/samples';
import { serialQueue } from '../renderer/host/serial-queue';
import { isWorld, openingOf, type Purpose } from '../renderer/host/world-files';
import { guardClosing } from './closing';
import { startingFolder } from './dialogs';
import { digestOf, readState } from './disk/watched-file';
import { sessionWith } from './saving';
import { forgetRecent, noteRecent, recovery, settings } from './stores';
import { createSession, send, sessions, setFile, showTitle, type WindowSession } from './window';

const queue = serialQueue();

/** Asking about unsaved work interrupts a quit, which goes on once that window has closed. */
let quitting = false;
app.on('before-quit', () => (quitting = true));

/** Calls off a quit that was waiting for a window. */
export function stayOpen(): void {
  quitting = false;
}

/** Opens a window with the welcome screen. */
export function openWelcome(): WindowSession {
  const session = createSession();
  guardClosing(session, stayOpen);
  session.window.on('closed', () => {
    if (quitting) setImmediate(() => app.quit());
  });
  session.window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && !session.window.isDestroyed()) replaceCrashed(session, reason);
  });
  return session;
}

/** Puts a fresh window in the place of a dead one. It offers the recovery copy, which no window now owns. */
function replaceCrashed(session: WindowSession, reason: string): void {
  const wasUp = session.state !== undefined;
  const path = session.file?.path;
  // A page that dies on its way up would do so again, so that world is not reopened.
  const next = wasUp || session.opening ? openWelcome() : undefined;
  next?.window.setBounds(session.window.getBounds());
  if (!wasUp)
    dialog.showErrorBox(
      `Could not open "${session.title || 'Roomwright'}"`,
      `The window stopped (${reason}).`,
    );
  session.window.once('closed', () => {
    if (wasUp && path !== undefined) void openFile(path);
  });
  session.onImported?.({ fault: `The window stopped (${reason}) before the import was done.` });
  session.window.destroy();
}

const shownWorlds = () => sessions.map(({ opening }) => opening);

/** The front window if it has nothing to lose, or a new one. Only a world that was there when the author asked may go. */
function vacantSession(whenAsked = shownWorlds()): WindowSession {
  const [front] = sessions;
  if (!front || front.file) return openWelcome();
  // A page that has yet to report has had no input, so all that it could lose is restored work.
  const untouched = front.state?.untouched ?? front.opening?.recovered === undefined;
  const vacant = !front.opening || (untouched && whenAsked.includes(front.opening));
  return vacant ? front : openWelcome();
}

function show(
  session: WindowSession,
  opening: Opening,
  file?: { path: string; base: string },
  source?: string,
): void {
  Object.assign(session, { opening, source, title: opening.title, state: undefined });
  setFile(session, file);
  showTitle(session);
  send(session, 'load', opening);
  session.window.focus();
}

/** Has the front window ask what kind of world to start. With no window, the welcome screen opens to ask. */
export async function askNew(): Promise<void> {
  const session = sessions[0] ?? openWelcome();
  await session.listening.promise;
  if (!sessions.includes(session)) return;
  if (session.window.isMinimized()) session.window.restore();
  send(session, 'ask-new', null);
}

/** Starts a world with no rooms. */
export function openNew(kind: NewWorld): void {
  show(vacantSession(), { fileName: undefined, title: 'Untitled', text: NEW_WORLDS[kind] });
}

/** Opens an untitled copy of a sample. */
export function openSample(id: string | undefined): void {
  const sample = SAMPLES.find((each) => each.id === id);
  if (sample)
    show(vacantSession(), { fileName: undefined, title: sample.title, text: '', sample: sample.id });
}

/** What a page that has just come up is to show. One with nothing yet waits for any file that is being opened. */
export async function openingFor(session: WindowSession): Promise<Opening | undefined> {
  session.listening.resolve();
  return session.opening ?? queue(() => Promise.resolve(session.opening));
}

/** Has the front window's page convert a file. There is no result if that window closes first. */
async function imported(file: Importing): Promise<ImportResult | undefined> {
  const session = sessions[0] ?? openWelcome();
  await session.listening.promise;
  if (!sessions.includes(session)) return undefined;
  return new Promise<ImportResult | undefined>((resolve) => {
    session.onImported = resolve;
    send(session, 'import', file);
  }).finally(() => (session.onImported = undefined));
}

async function showFile(path: string, purpose: Purpose, whenAsked: (Opening | undefined)[]): Promise<void> {
  const file = { ...(await readTextFile(path)), fileName: basename(path), title: titleOf(path) };
  const opening = await openingOf(file, purpose, imported);
  if (opening?.fileName !== undefined) {
    noteRecent(path);
    show(vacantSession(whenAsked), opening, { path, base: digestOf(opening.text) });
  } else if (opening) {
    show(vacantSession(whenAsked), opening, undefined, path);
  }
}

/** Opens a file, or brings its window forward. If it cannot be read, says why and changes nothing. */
export function openFile(path: string, purpose: Purpose = 'open'): Promise<void> {
  const whenAsked = shownWorlds();
  return queue(async () => {
    const holder = await sessionWith(path);
    if (holder) {
      if (holder.window.isMinimized()) holder.window.restore();
      holder.window.focus();
      return;
    }
    await showFile(path, purpose, whenAsked).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') forgetRecent(path);
      announceLibrary();
      void dialog.showMessageBox((sessions[0] ?? openWelcome()).window, {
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
export async function chooseFile(purpose: Purpose): Promise<void> {
  const { window } = sessions[0] ?? openWelcome();
  const worlds = { name: 'Worlds', extensions: ['txt'] };
  const others = { name: 'JSON, YAML, Python, tables and Trizbort maps', extensions: [...IMPORTABLE] };
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startingFolder(sessions[0]),
    filters: [...(purpose === 'open' ? [worlds] : []), others, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile', 'multiSelections'],
  });
  await Promise.all(filePaths.map((path) => openFile(path, purpose)));
}

const orphanedCopies = () => recovery.list(sessions.map(({ recoveryId }) => recoveryId));

function announceLibrary(): void {
  for (const session of sessions) send(session, 'library-changed', null);
}

const isNoWorld = (path: string, now: OnDisk | undefined) =>
  now && 'text' in now && !isWorld(now.text, basename(path));

/** Opens unsaved work over what its file holds now. The copy stays until that window saves or abandons it. */
export function restoreUnsaved(id: string): Promise<void> {
  const whenAsked = shownWorlds();
  return queue(async () => {
    const copy = (await orphanedCopies()).get(id);
    if (!copy) return;
    const holder = copy.file && (await sessionWith(copy.file.path));
    // This work comes back untitled if a window has moved on with that file, or the file is no world.
    const busy = holder?.state?.untouched === false;
    const there = copy.file && (await readState(copy.file.path));
    const file = busy || (copy.file && isNoWorld(copy.file.path, there)) ? undefined : copy.file;
    const now = file && there;
    const text = now && 'text' in now ? now.text : '';
    const session = holder && file ? holder : vacantSession(whenAsked);
    session.recoveryId = id;
    const outside = digestOf(text) === file?.base ? undefined : now;
    show(
      session,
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

/** The files and the unsaved work that the welcome screen offers. */
export async function library(): Promise<Library> {
  const when = (time: string) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return {
    recent: settings.get().recent.map((path) => ({ id: digestOf(path), title: titleOf(path), detail: path })),
    unsaved: [...(await orphanedCopies())].map(([id, { title, time, file }]) => ({
      id,
      title,
      detail: `${when(time)} · ${file?.path ?? 'never saved'}`,
    })),
  };
}

/** Opens one of the library's recent files. */
export async function openRecent(id: string): Promise<void> {
  const path = settings.get().recent.find((each) => digestOf(each) === id);
  if (path !== undefined) await openFile(path);
}
