import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT } from './app';

/** Runs the built command without a display. */
export function roomwright(words: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(PROJECT, 'out/main/bin.js'), ...words],
    {
      input,
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    },
  );
  return { status, stdout, stderr };
}
