// Runs the command given as arguments with ELECTRON_EXEC_PATH set, on a virtual display if there is no real one.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findRuntime } from '../runtime/find';
import { hasDisplay, installMissing } from '../runtime/system';

/** npm's programs are .cmd files on Windows, which need a shell and its quoting, so Node runs their scripts. */
const SCRIPTS = new Map([
  ['playwright', '@playwright/test/cli'],
  ['tsx', 'tsx/cli'],
]);

try {
  const runtime = await findRuntime();
  console.error(`Electron: ${runtime.origin}`);
  installMissing(runtime.path, !hasDisplay());
  const display = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'];
  const [name = '', ...rest] = process.argv.slice(2);
  const script = SCRIPTS.get(name);
  const command = script ? [process.execPath, createRequire(import.meta.url).resolve(script)] : [name];
  const [program = '', ...words] = [...display, ...command, ...rest];
  const { status, error } = spawnSync(program, words, {
    stdio: 'inherit',
    // Some code editors set ELECTRON_RUN_AS_NODE in their terminals, and it turns Electron into plain Node.
    env: { ...process.env, ELECTRON_EXEC_PATH: runtime.path, ELECTRON_RUN_AS_NODE: undefined },
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
