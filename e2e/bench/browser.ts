// The browser's host against the desktop's, in turns on one display. The method is in docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gridWorld, tangledWorld } from '../../engine/testing/worlds';
import { BrowserApp } from '../driver/browser-app';
import { firstVisit } from '../driver/first-visit';
import { serveSite } from '../driver/site';
import { benchFrames } from './editor';
import { mean, percentile, spread } from './measures';
import { inApp } from './session';

const STARTS = 5;
const HOSTS = ['desktop', 'browser'] as const;

/** A frame takes 17 ms or 33, so no percentile can show a difference of 20%. */
const withMean = (frames: readonly number[]) => `${spread(frames)}, mean ${mean(frames).toFixed(1)}`;

/** Kilobytes of gzip before a first visit's map shows. */
export async function benchFirstVisit(): Promise<number> {
  const home = mkdtempSync(join(tmpdir(), 'roomwright-'));
  const [site, app] = [await serveSite(), await BrowserApp.start(home)];
  try {
    return Math.round((await firstVisit(app, site)).bytes / 1000);
  } finally {
    await app.kill();
    site.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Opening and moving in 10,000 rooms, in each host. */
export async function benchHosts(): Promise<Record<string, object>> {
  const rows: Record<string, object> = {};
  for (const [sort, make] of Object.entries({ grid: gridWorld, tangled: tangledWorld })) {
    const text = make(100, 100, true);
    const times = { desktop: [] as number[], browser: [] as number[] };
    for (let start = 0; start < STARTS; start++)
      for (const host of HOSTS) times[host].push(await inApp(({ open }) => open(text), host));
    for (const host of HOSTS) {
      const frames = await inApp(
        async ({ open, author }) => (await open(text), benchFrames(author, 'Room 50-50', withMean)),
        host,
      );
      rows[`${sort}, ${host}`] = { open: percentile(times[host], 0.5), ...frames };
    }
  }
  return rows;
}
