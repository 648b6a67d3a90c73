import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from './contract';

const bridge: Bridge = {
  platform: process.platform,
  ask: (name, ...values) => ipcRenderer.invoke(CHANNELS.request, name, values),
  on(name, listener) {
    const relay = (_event: unknown, sent: string, value: Parameters<typeof listener>[0]) => {
      if (sent === name) listener(value);
    };
    ipcRenderer.on(CHANNELS.event, relay);
    return () => ipcRenderer.off(CHANNELS.event, relay);
  },
  openDropped(file) {
    // Only a file that really came from the system has a path, so the page cannot make one up.
    const path = webUtils.getPathForFile(file as File);
    if (path) ipcRenderer.send(CHANNELS.dropped, path);
  },
};

contextBridge.exposeInMainWorld('roomwright', bridge);
