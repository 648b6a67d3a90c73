// What the app keeps between starts, in the user's data folder.
import { app } from 'electron';
import { join } from 'node:path';
import { recoveryStore } from './disk/recovery';
import { settingsStore } from './disk/settings';

const MOST_RECENT = 10;

export const settings = settingsStore(join(app.getPath('userData'), 'settings.json'));
export const recovery = recoveryStore(join(app.getPath('userData'), 'recovery'));

/** Takes a file off the list of recent ones. */
export function forgetRecent(path: string): void {
  settings.set({ recent: settings.get().recent.filter((each) => each !== path) });
}

/** Puts a file at the top of the list of recent ones. */
export function noteRecent(path: string): void {
  settings.set({ recent: [...new Set([path, ...settings.get().recent])].slice(0, MOST_RECENT) });
}
