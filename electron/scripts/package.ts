// Runs electron-builder with the arguments given, on the runtime that is at hand where Electron's download is not.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findRuntime } from '../runtime/find';
import { findProgram } from '../runtime/system';

async function runtimeSettings(): Promise<string[]> {
  const { path, origin, official } = await findRuntime();
  console.error(`Electron: ${origin}`);
  if (official) return [];
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? dirname(path);
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

try {
  // Without one of the system's, electron-builder downloads a 7-Zip to make archives.
  const archiver = findProgram('7za');
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  const words = [builder, '--publish', 'never', ...(await runtimeSettings()), ...process.argv.slice(2)];
  // Its usual level takes minutes longer, for a slightly smaller archive.
  const env = {
    ELECTRON_BUILDER_7ZIP_PATH: archiver,
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
    ...process.env,
  };
  process.exitCode = spawnSync(process.execPath, words, { stdio: 'inherit', env }).status ?? 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
