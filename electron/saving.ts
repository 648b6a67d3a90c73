// Saving a window's world.
import { app, dialog } from 'electron';
import { basename, dirname, join } from 'node:path';
import { refuseOverwritingSources } from '../engine/disk/export-files';
import { causeOf, codeOf, titleOf } from '../engine/disk/world-file';
import { realPathOf, writeWhole } from '../engine/disk/write';
import { formatOf } from '../engine/formats/format';
import type { SaveResult } from '../renderer/host/host';
import { digestOf } from './disk/watched-file';
import { noteRecent, recovery, settings } from './stores';
import { sessions, setFile, showTitle, type WindowSession } from './window';

/** The folder where a file dialog starts: that of this window's file, or of the last one used. */
export function startingFolder(session: WindowSession | undefined): string {
  const path = session?.file?.path ?? session?.source ?? settings.get().recent[0];
  return path === undefined ? app.getPath('documents') : dirname(path);
}

/** The window that has this file open, under any of its names. */
export async function sessionWith(path: string): Promise<WindowSession | undefined> {
  const real = (each: string) => realPathOf(each).catch(() => each);
  const wanted = await real(path);
  for (const session of [...sessions])
    if (session.file && (await real(session.file.path)) === wanted) return session;
  return undefined;
}

/** Writes the text to the window's file, asking for one where needed. */
export async function save(
  session: WindowSession,
  text: string,
  how: 'save' | 'save-as' | 'overwrite',
): Promise<SaveResult> {
  try {
    if (how === 'save-as' || !session.file) return await saveAs(session, text);
    if (!(await session.file.save(text, how === 'overwrite'))) return { outcome: 'changed-outside' };
    return { outcome: 'saved', fileName: basename(session.file.path), title: session.title };
  } catch (error) {
    return {
      outcome: 'failed',
      cause: codeOf(error) === 'ENOENT' ? 'Its folder is no longer there.' : causeOf(error),
    };
  }
}

async function saveAs(session: WindowSession, text: string): Promise<SaveResult> {
  const { canceled, filePath: path } = await dialog.showSaveDialog(session.window, {
    defaultPath: session.file?.path ?? join(startingFolder(session), 'world.txt'),
    filters: [
      { name: 'Worlds', extensions: ['txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !path) return { outcome: 'cancelled' };
  if (((await sessionWith(path)) ?? session) !== session)
    throw new Error('That file is open in another window.');
  if (session.source !== undefined) await refuseOverwritingSources([[path, text]], [session.source]);
  if ((formatOf(path) ?? 'world') !== 'world')
    throw new Error(
      'A world is saved as text, so end its name in .txt. For other formats, use File > Export As.',
    );
  await writeWhole(path, text);
  setFile(session, { path, base: digestOf(text) });
  session.title = titleOf(path);
  showTitle(session);
  noteRecent(path);
  return { outcome: 'saved', fileName: basename(path), title: session.title };
}

/** Sets the window's recovery copy, or drops it. */
export function writeRecovery(
  { recoveryId, title, file }: WindowSession,
  text: string | null,
): Promise<void> {
  if (text === null) return recovery.drop(recoveryId);
  return recovery.write(recoveryId, { title, text, file: file && { path: file.path, base: file.base() } });
}
