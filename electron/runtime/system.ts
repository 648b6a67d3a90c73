// What Linux must have before Electron can start, and what to tell a user whose system lacks it.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** In the words of `apt-get satisfy`. Ubuntu 24.04 and Debian 13 have the t64 names, and older systems the others. */
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1'];
const DISPLAY = ['xvfb', 'xauth'];

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

const isRoot = () => process.getuid?.() === 0;

/** Whether there is a screen to open a window on. */
export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

/** The path of a Unix program on the PATH. */
export function findProgram(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Installs the Debian packages that the runtime, and a virtual display if asked for, lack. Only root can; others are told the command. */
export function installMissing(runtime: string, virtualDisplay: boolean): void {
  if (process.platform !== 'linux') return;
  const links = spawnSync('ldd', [runtime], { encoding: 'utf8' });
  const libraries = links.error ? [] : [...new Set(links.stdout.match(/\S+(?= => not found)/g))];
  const programs = virtualDisplay ? ['xvfb-run', 'xauth'].filter((name) => !findProgram(name)) : [];
  const packages = [...(libraries.length > 0 ? LIBRARIES : []), ...(programs.length > 0 ? DISPLAY : [])].join(
    ', ',
  );
  if (!packages) return;
  const lack = `This system lacks ${[...libraries, ...programs].join(', ')}.`;
  if (!findProgram('apt-get')) throw new Error(`${lack} Install the packages that hold them, and try again.`);
  if (!isRoot()) throw new Error(`${lack} Run: sudo apt-get update && sudo apt-get satisfy "${packages}"`);
  console.error(`Installing ${packages}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { env });
  execFileSync('apt-get', ['satisfy', '-y', '-qq', packages], {
    env,
    maxBuffer: Infinity,
  });
}

/** The flags that Electron needs for this user: it refuses to start as root with its sandbox on. */
export function runtimeFlags(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/**
 * What to tell the user about an Electron that a signal ended. The sandbox is not tried beforehand, since only
 * Electron itself can tell whether an AppArmor profile lets it through.
 */
export function explainSignal(
  runtime: string,
  signal: NodeJS.Signals,
  appArmorSwitch = APPARMOR_SWITCH,
): string {
  const ended = `Electron was ended by ${signal}.`;
  if (process.platform !== 'linux' || isRoot() || !['SIGTRAP', 'SIGABRT'].includes(signal)) return ended;
  const restricted = existsSync(appArmorSwitch) && readFileSync(appArmorSwitch, 'utf8').trim() === '1';
  const cause = restricted
    ? 'AppArmor denies it user namespaces, as on Ubuntu 24.04'
    : 'this system denies it user namespaces';
  const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return [
    `${ended} If the lines above speak of its sandbox, ${cause}.`,
    "Let the sandbox's helper run as root, and try again:",
    `  sudo chown root:root ${helper}`,
    `  sudo chmod 4755 ${helper}`,
    'docs/installing.md has another way, under "Ubuntu 24.04 and later".',
  ].join('\n');
}
