// Saving a window's world.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { refuseOverwritingSources } from '../engine/disk/export-files';
import { causeOf, codeOf, titleOf } from '../engine/disk/world-file';
import { realPathOf, stampOf, writeWhole } from '../engine/disk/write';
import { refuseUnopenable } from '../engine/document/decode';
import type { SaveKind, SaveResult } from '../renderer/host/host';
import { copiedInWords } from '../renderer/host/playthrough-files';
import { refuseOtherFormat, refuseUnderName } from '../renderer/host/world-files';
import { askWhere, startingFolder } from './dialogs';
import type { KnownFile } from './disk/recovery';
import { copyTranscripts } from './disk/transcripts';
import { digestOf, type WatchedFile } from './disk/watched-file';
import { noteRecent, recovery } from './stores';
import { sessions, setFile, showTitle, type WindowSession } from './window';

/** Where Save As is to write, and how that file stood when the author chose it. */
interface Target {
  readonly path: string;
  readonly stamp: string;
}

/** The windows whose last failed save was a Save As, each with its target if it got as far as having one. */
const failedTargets = new WeakMap<WindowSession, Target | undefined>();
/** What the file of each window with a save under way is about to be. */
const savesUnderWay = new WeakMap<WindowSession, KnownFile>();

/** The window that has this file open, under any of its names. */
export async function sessionWith(path: string): Promise<WindowSession | undefined> {
  const real = (each: string) => realPathOf(each).catch(() => each);
  const wanted = await real(path);
  for (const session of [...sessions])
    if (session.file && (await real(session.file.path)) === wanted) return session;
  return undefined;
}

/** Writes the text to the window's file, asking for one where needed. */
export async function save(session: WindowSession, text: string, how: SaveKind): Promise<SaveResult> {
  const { file } = session;
  const isSaveAs = how === 'save-as' || (how === 'retry' && failedTargets.has(session));
  let target = how === 'retry' ? failedTargets.get(session) : undefined;
  try {
    // Before any dialog, since no choice of file would help.
    refuseUnopenable(text);
    if (file && !isSaveAs) return await saveInPlace(session, file, text, how === 'overwrite');
    // The author agreed to replace the file as it was then.
    if (!target || stampOf(target.path) !== target.stamp) target = await chooseTarget(session, target);
    return target ? await saveAs(session, target, text) : { outcome: 'cancelled' };
  } catch (error) {
    if (file && !isSaveAs) failedTargets.delete(session);
    else failedTargets.set(session, target);
    const cause = codeOf(error) === 'ENOENT' ? 'Its folder is no longer there.' : causeOf(error);
    return { outcome: 'failed', cause, fileName: target && basename(target.path) };
  }
}

/** A name for a world that has none, which no file in the folder has. */
function unusedPath(folder: string, number = 1): string {
  const path = join(folder, number === 1 ? 'world.txt' : `world-${number}.txt`);
  return existsSync(path) ? unusedPath(folder, number + 1) : path;
}

async function chooseTarget(session: WindowSession, last: Target | undefined): Promise<Target | undefined> {
  const path = await askWhere(session, 'txt', {
    defaultPath: last?.path ?? session.file?.path ?? unusedPath(startingFolder(session)),
    filters: [
      { name: 'Worlds', extensions: ['txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  return path === undefined ? undefined : { path, stamp: stampOf(path) };
}

/** Writes a world. Its recovery copy first gets the same text, so that a kill leaves no copy that is older than the file. */
async function writeWorld(
  session: WindowSession,
  path: string,
  text: string,
  write: () => Promise<boolean>,
): Promise<boolean> {
  refuseUnderName(text, basename(path));
  savesUnderWay.set(session, { path, base: digestOf(text) });
  try {
    // The save matters more than its copy, and the page reports it when copies cannot be written.
    if (session.state?.edited) await writeRecovery(session, text).catch(() => undefined);
    return await write();
  } finally {
    savesUnderWay.delete(session);
  }
}

async function saveInPlace(
  session: WindowSession,
  file: WatchedFile,
  text: string,
  overwrite: boolean,
): Promise<SaveResult> {
  const isSaved = await writeWorld(session, file.path, text, () => file.save(text, overwrite));
  if (!isSaved) return { outcome: 'changed-outside' };
  return { outcome: 'saved', fileName: basename(file.path), title: session.title };
}

async function saveAs(session: WindowSession, { path, stamp }: Target, text: string): Promise<SaveResult> {
  const holder = await sessionWith(path);
  if (holder && holder !== session) throw new Error('That file is open in another window.');
  if (session.source !== undefined) await refuseOverwritingSources([[path, text]], [session.source]);
  refuseOtherFormat(basename(path));
  const isAsChosen = () => Promise.resolve(stampOf(path) === stamp);
  if (!(await writeWorld(session, path, text, () => writeWhole(path, text, isAsChosen))))
    throw new Error('Another program changed that file after you chose it.');
  const from = holder ? undefined : session.file?.path;
  setFile(session, { path, base: digestOf(text) });
  session.title = titleOf(path);
  showTitle(session);
  noteRecent(path);
  const playthroughs = from === undefined ? undefined : copiedInWords(await copyTranscripts(from, path));
  return { outcome: 'saved', fileName: basename(path), title: session.title, playthroughs };
}

/** Sets the window's recovery copy, or drops it. */
export function writeRecovery(session: WindowSession, text: string | null): Promise<void> {
  const { recoveryId, title, file } = session;
  if (text === null) return recovery.drop(recoveryId);
  return recovery.write(recoveryId, {
    title,
    text,
    file: file && { path: file.path, base: file.base() },
    saving: savesUnderWay.get(session),
  });
}
