// The editor on a big grid, by real input. The method is in docs/performance.md.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Point } from '../../engine/editor';
import { gridWorld } from '../../engine/testing/worlds';
import { App } from '../driver/app';
import type { Author } from '../driver/author';
import { percentile, spread, timeFrames, timeKeys, timeOpening } from './measures';

const SIDE = 100;
const MOVES = 180;

/** Starts the app on its sample, opens a world in that window, and measures. */
async function withWorld<Result>(
  text: string,
  measure: (author: Author, opening: number) => Result | Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'roomwright-'));
  const app = await App.start(home);
  try {
    const author = await app.author();
    await author.drawn();
    await author.page.waitForTimeout(500);
    writeFileSync(join(home, 'world.txt'), text);
    return await measure(author, await timeOpening(author, join(home, 'world.txt')));
  } finally {
    await app.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Drags in a wide circle, one move a frame. */
function circle(author: Author, from: Point, button: 'left' | 'right'): Promise<number[]> {
  const { mouse } = author.page;
  return timeFrames(author, async () => {
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    for (let move = 1; move <= MOVES; move++) {
      const angle = (4 * Math.PI * move) / MOVES;
      await mouse.move(from.x + 300 * Math.sin(angle), from.y + 150 * (1 - Math.cos(angle)));
    }
    await mouse.up({ button });
  });
}

async function interact(author: Author): Promise<Record<string, string>> {
  const room = `Room ${SIDE / 2}-${SIDE / 2}`;
  await author.press('Mod+K');
  await author.page.keyboard.type(room, { delay: 60 });
  await author.press('Enter');
  await author.page.waitForTimeout(1500);
  const middle = await author.at(room);

  const rows: Record<string, string> = {};
  rows['Drag a room, frame'] = spread(await circle(author, middle, 'left'));
  rows['Move a room by key, to paint'] = spread(
    await timeKeys(
      author,
      Array.from({ length: 20 }, (_, index) => (index % 2 ? 'ArrowLeft' : 'ArrowRight')),
    ),
  );
  await author.press('Mod+E');
  rows['Type in a description, to paint'] = spread(await timeKeys(author, [...'thequickbrownfoxjumps']));
  await author.press('Escape');
  rows['Delete a room or undo that, to paint'] = spread(
    await timeKeys(
      author,
      Array.from({ length: 10 }, (_, index) => (index % 2 ? 'Mod+Z' : 'Delete')),
    ),
  );
  for (const zoomOut of [[], Array(3).fill('Mod+-'), Array(3).fill('Mod+-'), ['f']] as string[][]) {
    await author.press(...zoomOut);
    await author.page.waitForTimeout(1500);
    const zoom = await author.page.getByRole('button', { name: /%$/ }).innerText();
    rows[`Pan at ${zoom}, frame`] = spread(await circle(author, middle, 'right'));
  }
  return rows;
}

/** Rows of what was measured, and its milliseconds. */
export async function benchEditor(): Promise<Record<string, string>> {
  const rows: Record<string, string> = {};
  for (const positions of [true, false]) {
    const times = [];
    for (let run = 0; run < 3; run++)
      times.push(await withWorld(gridWorld(SIDE, SIDE, positions), (_author, opening) => opening));
    rows[`Open, ${positions ? 'with' : 'without'} positions (median of 3)`] = percentile(times, 0.5).toFixed(
      0,
    );
  }
  return { ...rows, ...(await withWorld(gridWorld(SIDE, SIDE), interact)) };
}
