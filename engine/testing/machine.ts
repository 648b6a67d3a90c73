// What a test may need of the machine, beyond Node and Electron.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { interpreterFor } from '../runner/interpreters';

const BROWSERS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/** The path of Python 3, whatever this system calls it. Empty if there is none. */
export function pythonPath(): string {
  return interpreterFor('python') ?? '';
}

/** The path of a browser: that in ROOMWRIGHT_CHROMIUM or ROOMWRIGHT_FIREFOX, or one on the PATH. Empty if there is none. */
export function browserPath(browser: keyof typeof BROWSERS): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = BROWSERS[browser].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[`ROOMWRIGHT_${browser.toUpperCase()}`] ?? onPath.find(existsSync) ?? '';
}

function canSymlink(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  try {
    symlinkSync('target', join(folder, 'link'), 'file');
    return true;
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const NEEDS = {
  python: { what: 'Python 3', has: () => pythonPath() !== '' },
  symlinks: { what: 'the right to make symbolic links (on Windows, Developer Mode)', has: canSymlink },
  trash: {
    what: 'gio, for the trash',
    has: () => process.platform !== 'linux' || spawnSync('gio', ['version']).status === 0,
  },
  poppler: {
    what: "Poppler's pdfinfo and pdftotext",
    // Git for Windows has only Xpdf's pdftotext, whose options differ.
    has: () =>
      ['pdfinfo', 'pdftotext'].every((name) => /poppler/i.test(String(spawnSync(name, ['-v']).stderr))),
  },
  firefox: { what: 'Firefox', has: () => browserPath('firefox') !== '' },
  posix: { what: "Unix's file modes, file names and sh", has: () => process.platform !== 'win32' },
};

/**
 * The arguments for Playwright's `test.skip` or the `skip` of Vitest's context: `skip(...without('python'))`.
 * With ROOMWRIGHT_NO_SKIPS set, as in `.ci/run`, it throws when something is lacking.
 */
export function without(...needs: (keyof typeof NEEDS)[]): [lacking: boolean, why: string] {
  const lacking = needs.filter((need) => !NEEDS[need].has()).map((need) => NEEDS[need].what);
  const why = `This test needs ${lacking.join(' and ')}.`;
  if (lacking.length > 0 && process.env.ROOMWRIGHT_NO_SKIPS) throw new Error(why);
  return [lacking.length > 0, why];
}
