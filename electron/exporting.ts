// Putting an export that the page has made on the disk.
import { dialog } from 'electron';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { outputsOf, refuseOverwritingSources, writeOutputs, type Output } from '../engine/disk/export-files';
import { causeOf } from '../engine/disk/world-file';
import { EXPORTS, type Exported, type ExportFormat } from '../engine/formats/format';
import type { ExportResult } from '../renderer/host/host';
import { sessionWith, startingFolder } from './saving';
import type { WindowSession } from './window';

/** Asks where a window's next export is to go. False if the author cancels. */
export async function chooseExport(session: WindowSession, format: ExportFormat): Promise<boolean> {
  const { label, extensions } = EXPORTS[format];
  const name = session.title.replace(/[\\/:*?"<>|]/g, '-') + (format === 'classic' ? '-classic' : '');
  const { canceled, filePath } = await dialog.showSaveDialog(session.window, {
    title: `Export as ${label}`,
    buttonLabel: 'Export',
    defaultPath: join(startingFolder(session), `${name}.${extensions[0]}`),
    filters: [{ name: label, extensions: [...extensions] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  session.exportPath = canceled || !filePath ? undefined : filePath;
  return session.exportPath !== undefined;
}

/** The file dialog has asked about the first file only. */
async function mayReplace({ window }: WindowSession, [, second]: readonly Output[]): Promise<boolean> {
  if (!second || !existsSync(second[0])) return true;
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Replace "${basename(second[0])}"?`,
    detail: "The program's data goes in a file of that name.",
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}

/** Writes an export where the author has just chosen. One choice serves once. */
export async function writeExport(
  session: WindowSession,
  content: string | Uint8Array,
  beside: Exported['beside'],
): Promise<ExportResult> {
  const path = session.exportPath;
  session.exportPath = undefined;
  if (path === undefined) return { outcome: 'cancelled' };
  try {
    const outputs = outputsOf(path, content, beside);
    await refuseOverwritingSources(
      outputs,
      [session.file?.path, session.source].filter((each) => each !== undefined),
    );
    for (const [each] of outputs)
      if (await sessionWith(each)) throw new Error(`${basename(each)} is open in another window.`);
    if (!(await mayReplace(session, outputs))) return { outcome: 'cancelled' };
    await writeOutputs(outputs);
    return {
      outcome: 'exported',
      fileNames: outputs.map(([each]) => basename(each)),
    };
  } catch (error) {
    return { outcome: 'failed', cause: causeOf(error) };
  }
}
