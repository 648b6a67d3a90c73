// The page's host on the desktop.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Host, HostRequests } from '../renderer/host/host';
import { CHANNELS } from './channels';

/** Passes a request on to the main process, which checks it. */
function passing<Name extends keyof HostRequests>(name: Name): HostRequests[Name] {
  return (...values: unknown[]) => ipcRenderer.invoke(CHANNELS.request, name, values);
}

const host: Host = {
  isMac: process.platform === 'darwin',
  inBrowser: false,
  opening: passing('opening'),
  library: passing('library'),
  openNew: passing('openNew'),
  openSample: passing('openSample'),
  openRecent: passing('openRecent'),
  chooseFile: passing('chooseFile'),
  finishImport: passing('finishImport'),
  restoreUnsaved: passing('restoreUnsaved'),
  save: passing('save'),
  acknowledge: passing('acknowledge'),
  chooseExport: passing('chooseExport'),
  writeExport: passing('writeExport'),
  chooseProgram: passing('chooseProgram'),
  checkProgram: passing('checkProgram'),
  stopChecking: passing('stopChecking'),
  writeRecovery: passing('writeRecovery'),
  discardUnsaved: passing('discardUnsaved'),
  transcripts: passing('transcripts'),
  writeTranscript: passing('writeTranscript'),
  trashTranscript: passing('trashTranscript'),
  reportState: passing('reportState'),
  clipboard: passing('clipboard'),
  close: passing('close'),
  on(name, listener) {
    const relay = (_event: unknown, value: Parameters<typeof listener>[0]) => listener(value);
    ipcRenderer.on(`${CHANNELS.event}:${name}`, relay);
    return () => ipcRenderer.off(`${CHANNELS.event}:${name}`, relay);
  },
  openDropped(file) {
    // Only a file that really came from the system has a path, so the page cannot make one up.
    const path = webUtils.getPathForFile(file as File);
    if (path) ipcRenderer.send(CHANNELS.dropped, path);
  },
};

contextBridge.exposeInMainWorld('roomwright', host);
