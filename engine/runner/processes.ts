// Starting a program so that all that it starts in turn can be found and ended.
import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';

const IS_WINDOWS = process.platform === 'win32';

/** Output is not held back or coloured, is UTF-8 on every system, and a set has the same order in every run. */
const SETTINGS = {
  PYTHONUNBUFFERED: '1',
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
  // Reading a school's certificates takes Node twice as long as starting does, and a game needs none.
  NODE_EXTRA_CA_CERTS: undefined,
};

export interface Started {
  readonly child: ChildProcessByStdio<Writable | null, Readable, Readable>;
  /** Whether a process that it started is still running, once it has stopped itself. Windows cannot tell. */
  readonly hasChildren: () => boolean;
  /** Ends it, and whatever it started. */
  readonly end: () => void;
}

/** Sends a signal to a process, or to a group by its negative number. False if there is none. */
function signal(pid: number, name: 'SIGKILL' | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** The processes on Linux that have inherited a variable, which finds even those that have left their group. */
function heirsOf(variable: string): number[] {
  const hasIt = (pid: number) => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${variable}\0`);
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').map(Number).filter(Number.isInteger).filter(hasIt);
}

/** Starts a program in a folder that is its alone, as the leader of a process group. It reads a file, or else a pipe. */
export function startIn(
  folder: string,
  [file = '', ...words]: readonly string[],
  inputFile?: string,
): Started {
  const input = inputFile === undefined ? 'pipe' : openSync(inputFile, 'r');
  const child = spawn(file, words, {
    cwd: folder,
    env: { ...process.env, ...SETTINGS, PWD: folder, ROOMWRIGHT_RUN: folder },
    detached: !IS_WINDOWS,
    windowsHide: true,
    stdio: [input, 'pipe', 'pipe'],
  }) as Started['child'];
  if (input !== 'pipe') closeSync(input);
  const { pid } = child;
  const heirs = () => (process.platform === 'linux' ? heirsOf(`ROOMWRIGHT_RUN=${folder}`) : []);
  return {
    child,
    hasChildren() {
      if (pid === undefined || IS_WINDOWS) return false;
      // On Linux a group lasts while it has a member that has stopped and that nobody has waited for.
      return process.platform === 'linux' ? heirs().length > 0 : signal(-pid, 0);
    },
    end() {
      if (pid === undefined) return;
      if (!IS_WINDOWS) signal(-pid, 'SIGKILL');
      else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      for (const heir of heirs()) if (heir !== pid) signal(heir, 'SIGKILL');
    },
  };
}
