// Putting an export that the page has made on the disk.
import { basename, join } from 'node:path';
import { outputsOf, refuseOverwritingSources, writeOutputs } from '../engine/disk/export-files';
import { causeOf } from '../engine/disk/world-file';
import { EXPORTS, type Exported, type ExportFormat } from '../engine/formats/format';
import type { ExportResult } from '../renderer/host/host';
import { askWhere, mayWrite, startingFolder } from './dialogs';
import { sessionWith } from './saving';
import type { WindowSession } from './window';

/** Asks where a window's next export is to go. False if the author cancels. */
export async function chooseExport(session: WindowSession, format: ExportFormat): Promise<boolean> {
  const { label, extensions, suffix = '' } = EXPORTS[format];
  const name = session.title.replace(/[\\/:*?"<>|]/g, '-') + suffix;
  session.exportPath = await askWhere(session, extensions[0], {
    title: `Export as ${label}`,
    buttonLabel: 'Export',
    defaultPath: join(startingFolder(session), `${name}.${extensions[0]}`),
    filters: [{ name: label, extensions: [...extensions] }],
  });
  return session.exportPath !== undefined;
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
    // The file dialog has asked about the first file only.
    for (const [each] of outputs.slice(1))
      if (!(await mayWrite(session, each, "The program's data goes in a file of that name.")))
        return { outcome: 'cancelled' };
    await writeOutputs(outputs);
    return {
      outcome: 'exported',
      fileNames: outputs.map(([each]) => basename(each)),
    };
  } catch (error) {
    return { outcome: 'failed', cause: causeOf(error) };
  }
}
