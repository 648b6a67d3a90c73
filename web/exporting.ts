// Exports are downloads in every browser. A file dialog would empty the chosen file before the export is known to work.
import { EXPORTS, type Exported, type ExportFormat } from '../engine/formats/format';
import type { ExportResult } from '../renderer/host/host';
import { download, plainName } from './files';
import { tab } from './tab.svelte';

let chosen = { stem: '', extension: '' };

/** Names the tab's next export. */
export function chooseExport(format: ExportFormat): Promise<boolean> {
  const { extensions, suffix = '' } = EXPORTS[format];
  chosen = { stem: plainName(tab.title) + suffix, extension: extensions[0] };
  return Promise.resolve(true);
}

/** Downloads the export that was just named, and the file that goes beside it. */
export async function writeExport(
  content: string | Uint8Array,
  beside: Exported['beside'],
): Promise<ExportResult> {
  // A browser numbers a name that is taken. If it did so to only one of two, the program would read an older file.
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  const stem = beside ? `${chosen.stem}-${time}` : chosen.stem;
  const files = [[`${stem}.${chosen.extension}`, content] as const];
  if (beside) files.push([`${stem}.${beside.extension}`, beside.text]);
  for (const file of files) await download(...file);
  return { outcome: 'downloaded', fileNames: files.map(([name]) => name) };
}
