import { spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Kills a process and all that it started, and waits for its end. Except on Windows, it must lead a process group. */
export async function killTree(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null || child.pid === undefined) return;
  const gone = once(child, 'exit');
  // On Windows the child is the cmd.exe that Playwright started the app with, and there are no groups.
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else process.kill(-child.pid, 'SIGKILL');
  await gone;
}
