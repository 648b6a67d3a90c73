// Writing a window's world in another format.
import { dialog } from 'electron';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { outputsOf, refuseOverwritingSources, writeOutputs, type Output } from '../engine/disk/export-files';
import { causeOf } from '../engine/disk/world-file';
import { readDocument } from '../engine/document/document';
import { exportWorld } from '../engine/formats/export';
import { FORMATS, type Exported, type Format } from '../engine/formats/format';
import { readWorld } from '../engine/world/read';
import type { ExportFormat, ExportResult } from './contract';
import { sessionWith, startingFolder } from './saving';
import type { WindowSession } from './window';

const PNG = { label: 'PNG picture', extensions: ['png'] } as const;

/** A world's text in another format. */
export function converted({ title }: WindowSession, format: Format, text: string): Exported {
  return exportWorld(readWorld(readDocument(text)), format, title);
}

async function choosePath(session: WindowSession, format: ExportFormat): Promise<string | undefined> {
  const { label, extensions } = format === 'png' ? PNG : FORMATS[format];
  const name = session.title.replace(/[\\/:*?"<>|]/g, '-') + (format === 'classic' ? '-classic' : '');
  const { canceled, filePath } = await dialog.showSaveDialog(session.window, {
    title: `Export as ${label}`,
    buttonLabel: 'Export',
    defaultPath: join(startingFolder(session), `${name}.${extensions[0]}`),
    filters: [{ name: label, extensions: [...extensions] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled || !filePath ? undefined : filePath;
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

/** Asks where, and exports. `content` is the world's text, or for a PNG the finished picture. */
export async function exportFrom(
  session: WindowSession,
  format: ExportFormat,
  content: string | Uint8Array,
): Promise<ExportResult> {
  try {
    const path = await choosePath(session, format);
    if (path === undefined) return { outcome: 'cancelled' };
    const exported =
      format !== 'png' && typeof content === 'string' ? converted(session, format, content) : undefined;
    const outputs = exported ? outputsOf(path, exported) : [[path, content] as const];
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
      notes: exported?.notes ?? [],
    };
  } catch (error) {
    return { outcome: 'failed', cause: causeOf(error) };
  }
}
