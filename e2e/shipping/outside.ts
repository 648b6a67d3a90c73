// An editor that Playwright did not start, since a packaged one refuses Node's inspector. Only its page is reached.
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { expect, HOUSE, type Home } from '../driver/fixture';
import { killTree } from '../driver/processes';

/** The flags that let a test reach the page of an app that keeps its settings under `home`. */
export function flagsFor(home: Home): string[] {
  return ['--remote-debugging-port=0', `--user-data-dir=${home.path('data')}`];
}

/** Runs a command line with a world's name after it, then plays, edits and saves that world in the window that opens. */
export async function opensPlaysAndSaves(
  home: Home,
  [program = '', ...words]: string[],
  env: NodeJS.ProcessEnv = {},
) {
  home.write('world.txt', HOUSE);
  const child = spawn(program, [...words, 'world.txt'], {
    cwd: home.path(),
    env: { ...process.env, ...env },
    detached: true,
  });
  let said = '';
  child.stderr.on('data', (data) => (said += String(data)));
  try {
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\S+\s/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)?.[0] ?? '');
    const [context] = browser.contexts();
    const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
    if (!page) throw new Error('No window opened.');

    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Winnable in 3 moves');
    await page.getByLabel('Command', { exact: true }).click();
    await page.keyboard.type('go east\ntake key\ngo west\ngo north\n');
    await expect(page.getByRole('log', { name: 'Transcript' })).toContainText('You won in 3 moves.');
    await page
      .getByRole('list', { name: 'Rooms' })
      .getByRole('button', { name: 'Hall', exact: true })
      .click();
    await page.getByLabel('Description', { exact: true }).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('A warm hall.');
    await page.keyboard.press('Control+s');
    await expect.poll(() => home.read()).toBe(HOUSE.replace('draughty', 'warm'));

    await expect(page.getByRole('banner')).not.toContainText('edited');
    await page.keyboard.down('Control');
    // The window goes before the key is let go.
    await page.keyboard.down('w').catch(() => undefined);
    await expect.poll(() => child.exitCode).toBe(0);
  } finally {
    await killTree(child);
  }
}
