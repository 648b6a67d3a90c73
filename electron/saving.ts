// Saving a window's world, and not closing it unsaved.
import { app, dialog } from 'electron';
import { basename, dirname, join } from 'node:path';
import { formatOf } from '../engine/formats/format';
import { spareSources } from '../engine/disk/export-files';
import { causeOf, codeOf, titleOf } from '../engine/disk/world-file';
import { realPathOf, writeWhole } from '../engine/disk/write';
import type { SaveResult } from './contract';
import { digestOf } from './disk/watched-file';
import { noteRecent, recovery, settings } from './stores';
import { desks, setFile, showTitle, tell, type Desk } from './window';

/** The folder where a file dialog starts: that of this window's file, or of the last one used. */
export function startingFolder(desk: Desk | undefined): string {
  const path = desk?.file?.path ?? desk?.source ?? settings.get().recent[0];
  return path === undefined ? app.getPath('documents') : dirname(path);
}

/** The window that has this file open, under any of its names. */
export async function deskWith(path: string): Promise<Desk | undefined> {
  const real = (each: string) => realPathOf(each).catch(() => each);
  const wanted = await real(path);
  for (const desk of [...desks]) if (desk.file && (await real(desk.file.path)) === wanted) return desk;
  return undefined;
}

/** Writes the text to the window's file, asking for one where needed. */
export async function save(
  desk: Desk,
  text: string,
  how: 'save' | 'save-as' | 'overwrite',
): Promise<SaveResult> {
  try {
    if (how === 'save-as' || !desk.file) return await saveAs(desk, text);
    if (!(await desk.file.save(text, how === 'overwrite'))) return { outcome: 'changed-outside' };
    return { outcome: 'saved', fileName: basename(desk.file.path), title: desk.title };
  } catch (error) {
    return {
      outcome: 'failed',
      cause: codeOf(error) === 'ENOENT' ? 'Its folder is no longer there.' : causeOf(error),
    };
  }
}

async function saveAs(desk: Desk, text: string): Promise<SaveResult> {
  const { canceled, filePath: path } = await dialog.showSaveDialog(desk.window, {
    defaultPath: desk.file?.path ?? join(startingFolder(desk), 'world.txt'),
    filters: [
      { name: 'Worlds', extensions: ['txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !path) return { outcome: 'cancelled' };
  if (((await deskWith(path)) ?? desk) !== desk) throw new Error('That file is open in another window.');
  if (desk.source !== undefined) await spareSources([[path, text]], [desk.source]);
  if ((formatOf(path) ?? 'world') !== 'world')
    throw new Error(
      'A world is saved as text, so end its name in .txt. For other formats, use File > Export As.',
    );
  await writeWhole(path, text);
  setFile(desk, { path, base: digestOf(text) });
  desk.title = titleOf(path);
  showTitle(desk);
  noteRecent(path);
  return { outcome: 'saved', fileName: basename(path), title: desk.title };
}

/** Sets the window's recovery copy, or drops it. */
export function keepCopy({ copyId, title, file }: Desk, text: string | null): Promise<void> {
  if (text === null) return recovery.drop(copyId);
  return recovery.keep(copyId, { title, text, file: file && { path: file.path, base: file.base() } });
}

/** Makes a window ask before it closes with unsaved work. `onStay` is called when the author keeps it open. */
export function guardClosing(desk: Desk, onStay: () => void): void {
  let asking = false;
  let abandoned = false;
  desk.window.on('close', (event) => {
    if (!desk.state?.edited || abandoned) {
      // A page that never came up has not taken over its recovered work, so the copy must stay.
      if (desk.state) keepCopy(desk, null).catch(console.error);
      desk.state = undefined;
      return;
    }
    event.preventDefault();
    if (asking) return;
    asking = true;
    void dialog
      .showMessageBox(desk.window, {
        type: 'warning',
        message: `Save the changes to "${desk.title}"?`,
        detail: "If you don't save, they will be lost.",
        buttons: ['Save', "Don't Save", 'Cancel'],
        defaultId: 0,
        cancelId: 2,
      })
      .then(({ response }) => {
        asking = false;
        abandoned = response === 1;
        if (response === 0) tell(desk, 'save-and-close', null);
        else if (abandoned) desk.window.close();
        else onStay();
      });
  });
}
