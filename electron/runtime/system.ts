import { execFileSync, spawnSync } from 'node:child_process';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const DISPLAY = ['xvfb', 'xauth'];

/** Whether there is a screen to open a window on. */
export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);
}

/** Installs the Debian packages that the runtime, and a virtual display if asked for, lack. Only root can; others are told the command. */
export function installMissing(runtime: string, virtualDisplay: boolean): void {
  if (process.platform !== 'linux') return;
  const lacks = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0;
  const links = spawnSync('ldd', [runtime], { encoding: 'utf8' });
  const missing = [
    ...(!links.error && links.stdout.includes('not found') ? LIBRARIES : []),
    ...(virtualDisplay && ['xvfb-run', 'xauth'].some(lacks) ? DISPLAY : []),
  ];
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || lacks('apt-get')) {
    throw new Error(
      `Electron needs more packages. On Debian, run: sudo apt-get install ${missing.join(' ')}`,
    );
  }
  console.error(`Installing ${missing.join(', ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { env });
  execFileSync('apt-get', ['install', '-y', '-qq', ...missing], { env, maxBuffer: Infinity });
}
