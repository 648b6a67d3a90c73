// Checking a student's program against a window's world. Nothing is run unless the author has agreed in a native dialog.
import { dialog } from 'electron';
import { basename } from 'node:path';
import { NO_SANDBOX } from '../engine/grading/grade';
import { LANGUAGES } from '../engine/runner/interpreters';
import type { CheckedProgram } from '../renderer/host/host';
import { startingFolder } from './dialogs';
import { send, type WindowSession } from './window';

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
  const path = again ? session.program?.path : await askWhich(session);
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
  return basename(path);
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
  // It brings the whole engine, which the main process needs for nothing else.
  const { gradeInWorld } = await import('../engine/runner/in-world');
  return gradeInWorld(program.path, world, {
    signal,
    onMilestone: (milestone) => send(session, 'milestone', milestone),
  }).catch((error: unknown) => {
    if (signal.aborted) return undefined;
    throw error;
  });
}
