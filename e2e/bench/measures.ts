// Stopwatches around the real app.
import type { Author } from '../driver/author';

/** The value below which this share of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN
  );
}

/** Median and 95th percentile, as `17 / 20`. */
export function spread(samples: readonly number[]): string {
  return [0.5, 0.95].map((share) => percentile(samples, share).toFixed(0)).join(' / ');
}

/** Milliseconds from choosing a file in Open to the frame after the one that drew its map. */
export async function timeOpening(author: Author, path: string): Promise<number> {
  await author.app.answer({ path });
  const painted = author.page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const holder = () =>
      document.querySelector<Element & { _cyreg?: { cy: cytoscape.Core } }>('.__________cytoscape_container');
    const old = holder();
    while (holder() === old || !holder()?._cyreg?.cy.nodes().length) await frame();
    await frame();
    return Date.now();
  });
  const start = Date.now();
  await author.app.menu('open');
  return (await painted) - start;
}

/** The time between frames while some input goes on. */
export async function timeFrames({ page }: Author, input: () => Promise<void>): Promise<number[]> {
  const recorder = await page.evaluateHandle(() => {
    const record = { times: [] as number[], running: true };
    const tick = (time: number) => record.running && record.times.push(time) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
    return record;
  });
  await input();
  const times = await recorder.evaluate((record) => Object.assign(record, { running: false }).times);
  return times.slice(1).map((time, index) => time - (times[index] ?? 0));
}

/** For each of some keys, the time from its press to the end of the next frame. */
export async function timeKeys(author: Author, keys: readonly string[]): Promise<number[]> {
  const recorder = await author.page.evaluateHandle(() => {
    const record = { times: [] as number[], stop: new AbortController() };
    const onKey = ({ key, timeStamp }: KeyboardEvent) => {
      if (['Control', 'Meta', 'Shift'].includes(key)) return;
      requestAnimationFrame(() => setTimeout(() => record.times.push(performance.now() - timeStamp)));
    };
    addEventListener('keydown', onKey, { capture: true, signal: record.stop.signal });
    return record;
  });
  for (const key of keys) {
    await author.press(key);
    await author.page.waitForTimeout(120);
  }
  return recorder.evaluate(({ times, stop }) => (stop.abort(), times));
}
