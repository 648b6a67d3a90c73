// The page's host in a browser.
import type { Host } from '../renderer/host/host';
import { clipboard } from './clipboard';
import { closeWorld, guardLeaving } from './closing';
import { onCleared } from './database';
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
import { forgetRecent, keepWorld, library } from './recent';
import { writeRecovery } from './recovery';
import { acknowledge, save } from './saving';
import { rememberPlace } from './showing';
import { openLink, start } from './starting';
import { inTurn, on, send, tab } from './tab.svelte';

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);
let started: Promise<void> | undefined;

/** Has the browser keep the tab's world, which it has lost or had no room for. */
const keepAgain = () =>
  inTurn(async () => {
    if (tab.world) await keepWorld(tab.world);
    rememberPlace();
  });

function onLost(): void {
  send('write-recovery', null);
  void keepAgain().then(() => send('transcripts-changed', null));
}

const host: Host = {
  isMac,
  inBrowser: true,
  on,
  opening: () => (started ??= start()).then(() => tab.opening),
  // Until then, the work that a reload is about to bring back would be offered as lost.
  library: () =>
    (started ?? Promise.resolve()).then(library).finally(() => setTimeout(() => (tab.isUp = true))),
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
  async writeRecovery(text) {
    const fault = await writeRecovery(text);
    if (fault === undefined && tab.worldFault !== undefined) await keepAgain();
    return fault ?? tab.worldFault;
  },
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
// What is written while the browser is still clearing goes with the rest.
onCleared(() => setTimeout(onLost, 500));
onAnnouncement((removed) => {
  send('library-changed', null);
  // A tab that missed this one may remove what it is using.
  if (removed !== undefined && (removed === tab.copyId || removed === tab.world?.id)) onLost();
});
