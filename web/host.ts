// The page's host in a browser.
import type { Host } from '../renderer/host/host';
import { clipboard } from './clipboard';
import { closeWorld, guardLeaving } from './closing';
import { chooseExport, writeExport } from './exporting';
import { droppedFiles } from './files';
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
  chooseExport,
  writeExport,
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

guardLeaving();
addEventListener('drop', (event) => void droppedFiles(event).then((files) => openFiles(files, 'open')), {
  capture: true,
});
addEventListener('hashchange', () => void openLink());
onAnnouncement((removedCopy) => {
  send('library-changed', null);
  // Without locks, another tab may take this one's work for lost.
  if (removedCopy === tab.copyId) send('write-recovery', null);
});
