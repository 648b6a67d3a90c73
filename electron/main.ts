import { app, nativeTheme } from 'electron';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { checksSettled } from './checking';
import { refreshMenu } from './menu';
import { openFile, openSample, openWelcome } from './opening';
import { answerRequests } from './requests';
import { SAMPLES } from '../renderer/host/samples';
import { lockDown } from './security';
import { startSpelling } from './spelling';
import { recovery, settings } from './stores';
import { sessions } from './window';

const files = process.argv
  .slice(1)
  .filter((word) => !word.startsWith('-'))
  // Unless it is packaged, the first word is the app's own folder.
  .slice(process.defaultApp ? 1 : 0)
  .map((file) => resolve(file));

function open(paths: readonly string[]): void {
  for (const path of paths) void openFile(path);
  if (paths.length === 0) openWelcome();
}

function start(): void {
  nativeTheme.themeSource = settings.get().theme;
  answerRequests();
  refreshMenu();
  startSpelling().catch(console.error);
  if (files.length === 0 && !settings.get().startedBefore) openSample(SAMPLES[0]?.id);
  else open(files);
  settings.set({ startedBefore: true });

  app.on('second-instance', (_event, _words, _folder, data) =>
    open(v.is(v.array(v.string()), data) ? data : []),
  );
  app.on('activate', () => {
    if (sessions.length === 0) openWelcome();
  });
  // After the window's own handlers, which put it in front.
  app.on('browser-window-focus', () => setImmediate(refreshMenu));
}

// The files go as data, because a second instance's arguments may arrive reordered.
if (app.requestSingleInstanceLock(files)) {
  lockDown();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    // macOS sends this before the app is ready, too.
    if (app.isReady()) void openFile(path);
    else files.push(path);
  });
  app.on('window-all-closed', () => {
    if (process.platform === 'darwin') refreshMenu();
    else app.quit();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a quit until this event is over, and with nothing left to write the promise settles sooner.
    void Promise.all([settings.settled(), recovery.settled(), checksSettled()]).then(() =>
      setImmediate(() => app.quit()),
    );
  });
  // Awaiting this at the top level would hang.
  void app.whenReady().then(start);
} else {
  app.quit();
}
