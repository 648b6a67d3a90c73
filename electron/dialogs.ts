// What the dialogs for saving, exporting and opening share.
import { app, dialog, type SaveDialogOptions } from 'electron';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname } from 'node:path';
import { settings } from './stores';
import type { WindowSession } from './window';

/** What follows the dot of `castle.v2` or `Dr.Who` is part of the name. */
const EXTENSION = /.\.([a-z]+|[A-Z]+)$/;

/** The folder where a file dialog starts: that of this window's file, or of the last one used. */
export function startingFolder(session: WindowSession | undefined): string {
  const path = session?.file?.path ?? session?.source ?? settings.get().recent[0];
  if (path !== undefined) return dirname(path);
  try {
    return app.getPath('documents');
  } catch {
    // Windows has none while Documents is redirected to a place that it cannot reach.
    return homedir();
  }
}

/** Whether a file that no file dialog has asked about may be written. If it is there, the author is asked. */
export async function mayWrite({ window }: WindowSession, path: string, why: string): Promise<boolean> {
  if (!existsSync(path)) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Replace "${basename(path)}"?`,
    detail: why,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}

/** Asks where a file is to go, and adds `extension` to a new name without one, as the dialogs of Linux do not. */
export async function askWhere(
  session: WindowSession,
  extension: string,
  options: SaveDialogOptions,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(session.window, {
    ...options,
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return undefined;
  // The dialog has asked about replacing a file that is there, so that is the one meant.
  if (EXTENSION.test(basename(filePath)) || existsSync(filePath)) return filePath;
  const path = `${filePath.replace(/\.$/, '')}.${extension}`;
  const why = `The name that you typed gets .${extension} at its end, and a file of that name is already there.`;
  return (await mayWrite(session, path, why)) ? path : undefined;
}
