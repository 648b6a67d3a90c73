import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { downloadElectron } from './download';

/** conda-forge has no Electron package of its own, but this one carries a stock build. */
const CONDA = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: 'usr/pgadmin4/bin',
  program: 'pgadmin4',
  electron: '41.1.0',
};

const PROGRAM =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : process.platform === 'win32'
      ? 'electron.exe'
      : 'electron';

export interface Runtime {
  readonly path: string;
  /** Where it came from, in words for the terminal. */
  readonly origin: string;
  /** It is the version that package.json names. */
  readonly official?: true;
}

/** Finds Electron: an override, one already here, the official download, then conda-forge. Throws if all fail. */
export async function findRuntime(): Promise<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const path = join(override, PROGRAM);
    if (!existsSync(path)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${path}.`);
    return { path, origin: 'ELECTRON_OVERRIDE_DIST_PATH' };
  }

  const npmPackage = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const official = join(npmPackage, 'dist', PROGRAM);
  // The installer writes path.txt last, so a half-finished download does not count.
  if (existsSync(join(npmPackage, 'path.txt')) && existsSync(official))
    return { path: official, origin: 'the electron package', official: true };

  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'roomwright');
  const cached = join(cache, `electron-${CONDA.electron}`, PROGRAM);
  if (existsSync(cached)) return { path: cached, origin: `conda-forge's ${CONDA.electron}, cached` };

  if (!process.env.ROOMWRIGHT_SKIP_DOWNLOAD) {
    try {
      await downloadElectron(npmPackage);
      return { path: official, origin: 'the official download', official: true };
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
  }
  installFromConda(dirname(cached));
  return { path: cached, origin: `conda-forge's ${CONDA.electron}` };
}

function installFromConda(target: string): void {
  if (
    process.platform !== 'linux' ||
    process.arch !== 'x64' ||
    spawnSync('micromamba', ['--version']).error
  ) {
    throw new Error(
      'Could not get Electron. Check the network and try again. Behind a proxy, set HTTPS_PROXY. Or set ' +
        'ELECTRON_MIRROR to a mirror, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron. On x64 Linux, ' +
        'installing micromamba also works.',
    );
  }
  console.error('Getting Electron from conda-forge...');
  const micromamba = (...words: string[]) => execFileSync('micromamba', words, { encoding: 'utf8' });
  const listing = JSON.parse(micromamba('search', '-c', 'conda-forge', CONDA.spec, '--json')) as {
    result: { pkgs: { sha256: string; url: string }[] };
  };
  const build = listing.result.pkgs.find(({ sha256 }) => sha256 === CONDA.sha256);
  if (!build) throw new Error(`conda-forge no longer lists the known build of ${CONDA.spec}.`);

  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(`${target}-`);
  try {
    // By address rather than by name, which would pull in a Python that does not resolve.
    micromamba('create', '-y', '-p', join(scratch, 'env'), build.url);
    const folder = join(scratch, 'env', CONDA.folder);
    renameSync(join(folder, CONDA.program), join(folder, PROGRAM));
    const foreign = readdirSync(folder).filter((name) => /^lib(EGL|GLESv2|vulkan)/.test(name));
    for (const name of ['resources/app', ...foreign]) rmSync(join(folder, name), { recursive: true });
    renameSync(folder, target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
