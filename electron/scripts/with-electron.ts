// Runs the command given as arguments with ELECTRON_EXEC_PATH set, on a virtual display if there is no real one.
import { spawnSync } from 'node:child_process';
import { findRuntime } from '../runtime/find';
import { hasDisplay, installMissing } from '../runtime/system';

try {
  const runtime = findRuntime();
  console.error(`Electron: ${runtime.origin}`);
  installMissing(runtime.path, !hasDisplay());
  const display = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'];
  const [program = '', ...words] = [...display, ...process.argv.slice(2)];
  const { status, error } = spawnSync(program, words, {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_EXEC_PATH: runtime.path },
    // npm's programs are .cmd files on Windows, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
