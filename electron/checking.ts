// Checking a student's program against a window's world. Nothing is run unless the author has agreed in a native dialog.
import { dialog } from 'electron';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { NO_SANDBOX } from '../engine/grading/grade';
import { LANGUAGES } from '../engine/runner/interpreters';
import type { CheckedProgram } from '../renderer/host/host';
import type { CheckerJob, CheckerNews } from './checker';
import { startingFolder } from './dialogs';
import { send, type WindowSession } from './window';

let allOver: Promise<unknown> = Promise.resolve();

async function askWhich(session: WindowSession): Promise<string | undefined> {
  const extensions = Object.values(LANGUAGES).flatMap((language) => language.extensions);
  const { filePaths } = await dialog.showOpenDialog(session.window, {
    title: 'Check a Program',
    buttonLabel: 'Choose',
    defaultPath: session.program?.path ?? startingFolder(session),
    filters: [{ name: 'Python or JavaScript', extensions }],
    properties: ['openFile'],
  });
  return filePaths[0];
}

/** Asks which program to check, unless it is the last one `again`, and then whether to run it. Gives its name if so. */
export async function chooseProgram(session: WindowSession, again: boolean): Promise<string | undefined> {
  const last = again ? session.program?.path : undefined;
  const path = last !== undefined && existsSync(last) ? last : await askWhich(session);
  if (path === undefined) return undefined;
  const { response } = await dialog.showMessageBox(session.window, {
    type: 'warning',
    message: `Run "${basename(path)}"?`,
    detail: `Roomwright will run ${path} many times, each time in a temporary folder with a world.txt made from this world.\n\n${NO_SANDBOX}`,
    buttons: ['Run', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  if (response !== 0) return undefined;
  session.program = { path, mayRun: true };
  // Every student's is called game.py.
  return `${basename(dirname(path))}/${basename(path)}`;
}

/** Checks the program that was just chosen, in place of any other. One choice serves once. */
export async function checkProgram(
  session: WindowSession,
  world: string,
): Promise<CheckedProgram | undefined> {
  const { program } = session;
  if (!program?.mayRun) return undefined;
  program.mayRun = false;
  session.checking?.abort();
  const { signal } = (session.checking = new AbortController());
  const workerData: CheckerJob = { path: program.path, world };
  const checker = new Worker(join(import.meta.dirname, 'checker.js'), { workerData });
  let checked: CheckedProgram | undefined;
  checker.on('message', (news: CheckerNews) => {
    if (typeof news !== 'number') checked = news;
    else if (!signal.aborted) send(session, 'milestone', news);
  });
  signal.addEventListener('abort', () => checker.postMessage('stop'));
  const over = once(checker, 'exit');
  allOver = Promise.allSettled([allOver, over]);
  await over;
  return checked;
}

/** Resolves once no check is left. Closing a window stops its check, but the program is ended only a moment later. */
export function checksSettled(): Promise<unknown> {
  return allOver;
}
