// The page's host in a browser.
import { EXPORTS } from '../engine/formats/format';
import type { Host } from '../renderer/host/host';
import { clipboard } from './clipboard';
import { closeWorld, guardLeaving } from './closing';
import { download } from './files';
import {
  chooseFile,
  discardUnsaved,
  finishImport,
  openFiles,
  openNew,
  openRecent,
  openSample,
  restoreUnsaved,
} from './opening';
import { onAnnouncement } from './other-tabs';
import { downloadTranscript, transcripts, trashTranscript, writeTranscript } from './playthroughs';
import { forgetRecent, library } from './recent';
import { writeRecovery } from './recovery';
import { acknowledge, save } from './saving';
import { openLink, start } from './starting';
import { on, send, tab } from './tab.svelte';

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
let started: Promise<void> | undefined;
/** The name of the export that is being made. */
let exporting = { stem: '', extension: '' };

const host: Host = {
  isMac,
  inBrowser: true,
  on,
  opening: () => (started ??= start()).then(() => tab.opening),
  // Until then, the work that a reload is about to bring back would be offered as lost.
  library: () => (started ?? Promise.resolve()).then(library),
  openNew,
  openSample,
  openRecent,
  forgetRecent,
  chooseFile,
  finishImport: (result) => Promise.resolve(finishImport?.(result)),
  restoreUnsaved,
  discardUnsaved,
  save,
  acknowledge,
  // Exports are downloads in every browser. A file dialog would empty the chosen file before the export is known to work.
  chooseExport(format) {
    const { extensions, suffix = '' } = EXPORTS[format];
    exporting = { stem: tab.title.replace(/[\\/:*?"<>|]/g, '-') + suffix, extension: extensions[0] };
    return Promise.resolve(true);
  },
  async writeExport(content, beside) {
    const { stem, extension } = exporting;
    const files = [[`${stem}.${extension}`, content] as const];
    if (beside) files.push([`${stem}.${beside.extension}`, beside.text]);
    for (const file of files) await download(...file);
    return { outcome: 'downloaded', fileNames: files.map(([name]) => name) };
  },
  writeRecovery,
  transcripts,
  writeTranscript,
  trashTranscript,
  downloadTranscript,
  reportState(state) {
    if (tab.opening) tab.state = state;
    return Promise.resolve();
  },
  clipboard: (action) => clipboard(action, isMac),
  close: closeWorld,
};
Object.assign(globalThis, { roomwright: host });

/** A drop's handles can be asked for only while its event lasts. */
function onDrop({ dataTransfer }: DragEvent): void {
  const dropped = [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile();
    const handle = 'getAsFileSystemHandle' in item ? item.getAsFileSystemHandle().catch(() => null) : null;
    return file ? Promise.resolve(handle).then((found) => ({ file, handle: found })) : [];
  });
  void Promise.all(dropped).then((files) => openFiles(files, 'open'));
}

guardLeaving();
addEventListener('drop', onDrop, { capture: true });
addEventListener('hashchange', () => void openLink());
onAnnouncement((removedCopy) => {
  send('library-changed', null);
  // Without locks, another tab may take this one's work for lost.
  if (removedCopy === tab.copyId) send('write-recovery', null);
});
