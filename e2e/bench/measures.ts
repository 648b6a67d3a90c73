// Stopwatches around the real app.
import type { Point } from '../../engine/editor';
import type { Author } from '../driver/author';

/** The value below which this share of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN
  );
}

export const mean = (samples: readonly number[]) => samples.reduce((a, b) => a + b, 0) / samples.length;

/** Median and 95th percentile, as `17 / 20`. */
export function spread(samples: readonly number[]): string {
  return [0.5, 0.95].map((share) => percentile(samples, share).toFixed(0)).join(' / ');
}

/** Milliseconds from choosing a file in Open to the frame after the one that drew its map. */
export async function timeOpening(author: Author, path: string): Promise<number> {
  await author.app.answer({ path });
  const holder = '.__________cytoscape_container';
  const old = await author.page.locator(holder).elementHandle();
  const asked = Date.now();
  // In a browser the driver's way through the menus and the file dialog is no part of it.
  await (author.app.inBrowser ? author.press('Mod+O') : author.app.menu('open'));
  // Cytoscape's nodes are no sign of a drawn map, since a world that opens far out is drawn by the overview alone.
  const painted = await author.page.evaluate(
    async ([before, selector]) => {
      const frame = () => new Promise(requestAnimationFrame);
      while ([null, before].includes(document.querySelector<HTMLElement>(selector))) await frame();
      // The first frame gives the map its size and draws it.
      await frame();
      await frame();
      return Date.now();
    },
    [old, holder] as const,
  );
  await old.dispose();
  return painted - ((await author.page.evaluate(() => globalThis.chosenAt)) ?? asked);
}

/** The time between frames while some input goes on. */
export async function timeFrames(
  { page }: Pick<Author, 'page'>,
  input: () => Promise<void>,
): Promise<number[]> {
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

/** For each key pressed and button let go during some input, the time from its event to the end of the next frame. */
export async function timeInputs(
  { page }: Pick<Author, 'page'>,
  input: () => Promise<void>,
): Promise<{ name: string; ms: number }[]> {
  const recorder = await page.evaluateHandle(() => {
    const record = { times: [] as { name: string; ms: number }[], stop: new AbortController() };
    const time = (event: Event) => {
      const name = event instanceof KeyboardEvent ? event.key : 'drop';
      if (['Control', 'Meta', 'Shift'].includes(name)) return;
      const finish = () => record.times.push({ name, ms: performance.now() - event.timeStamp });
      requestAnimationFrame(() => void scheduler.postTask(finish, { priority: 'user-blocking' }));
    };
    for (const type of ['keydown', 'pointerup'])
      addEventListener(type, time, { capture: true, signal: record.stop.signal });
    return record;
  });
  await input();
  return recorder.evaluate(({ times, stop }) => (stop.abort(), times));
}

/** The page's JavaScript heap in MB, typed arrays included, once its garbage is collected. */
export async function heapOf({ page }: Pick<Author, 'page'>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 2 ** 20;
}

/** Drags in a wide circle, one move a frame, and gives the frames' times. */
export function circle(
  { page }: Pick<Author, 'page'>,
  from: Point,
  button: 'left' | 'right',
  moves = 90,
): Promise<number[]> {
  return timeFrames({ page }, async () => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    for (let move = 1; move <= moves; move++) {
      const angle = (2 * Math.PI * move) / moves;
      await page.mouse.move(from.x + 300 * Math.sin(angle), from.y + 150 * (1 - Math.cos(angle)));
    }
  }).finally(() => page.mouse.up({ button }));
}
