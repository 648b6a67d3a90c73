// Systems other than this one, by giving the code their platform, their user and their programs.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { without } from '../../engine/testing/machine';
import { explainSignal, installMissing, runtimeFlags } from './system';

let folder: string;
beforeEach(({ skip }) => {
  skip(...without('posix'));
  folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  return () => rmSync(folder, { recursive: true });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function become(platform: NodeJS.Platform, user: number, programs: Record<string, string> = {}): void {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(process, 'getuid').mockReturnValue(user);
  vi.stubEnv('PATH', folder);
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

const LDD = 'echo "  libc.so.6 => /lib/libc.so.6"; echo "  libasound.so.2 => not found"';

test('a user is told what is missing, with a command that suits old and new Debian and Ubuntu', () => {
  become('linux', 1000, { ldd: LDD });
  expect(() => installMissing('electron', false)).toThrow(
    /^This system lacks libasound\.so\.2\. Install the/,
  );
  become('linux', 1000, { 'apt-get': 'exit 1' });
  expect(() => installMissing('electron', true)).toThrow(
    /lacks libasound\.so\.2, xvfb-run, xauth\..* sudo apt-get satisfy ".*libasound2t64 \| libasound2.*xvfb, xauth"$/,
  );
  expect(runtimeFlags()).toEqual([]);
});

test('root has only what is missing installed', () => {
  become('linux', 0, { ldd: '', 'apt-get': `echo "$@" >> "${folder}/log"` });
  vi.spyOn(console, 'error').mockReturnValue();
  installMissing('electron', false);
  installMissing('electron', true);
  expect(readFileSync(join(folder, 'log'), 'utf8')).toMatch(/^update -qq\nsatisfy -y -qq xvfb, xauth\n$/);
  expect(runtimeFlags()).toEqual(['--no-sandbox']);
});

test('an abort under AppArmor gets its remedy, and other ends get none', () => {
  const restriction = join(folder, 'restriction');
  const explain = (signal: NodeJS.Signals) =>
    explainSignal("/home/o'neil/my app/electron", signal, restriction);
  become('linux', 1000);
  expect(explain('SIGTRAP')).toMatch(/this system denies it.*chmod/s);
  writeFileSync(restriction, '1\n');
  expect(explain('SIGTRAP')).toContain('AppArmor denies it');
  expect(explain('SIGABRT')).toContain(`sudo chmod 4755 '/home/o'\\''neil/my app/chrome-sandbox'`);
  expect(explain('SIGKILL')).toBe('Electron was ended by SIGKILL.');
  become('darwin', 501);
  expect(explain('SIGTRAP')).toBe('Electron was ended by SIGTRAP.');
});
