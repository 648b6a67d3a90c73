// The editor on one world, by real input. The method is in docs/performance.md.
import { expect } from '@playwright/test';
import type { Author } from '../driver/author';
import { circle, heapOf, mean, percentile, spread, timeFrames, timeInputs } from './measures';

/** A quick typist's pace. It is no multiple of a frame, so that keys fall at every point in one. */
const PAUSE_MS = 110;

async function goTo(author: Author, room: string): Promise<void> {
  await author.press('Mod+0', 'Mod+K');
  await author.page.keyboard.insertText(room);
  await expect(author.page.getByRole('option').first()).toContainText(room);
  await author.press('Enter');
  await author.page.waitForTimeout(700);
}

async function paced(author: Author, keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    await author.press(key);
    await author.page.waitForTimeout(PAUSE_MS);
  }
}

const repeated = (times: number, ...keys: string[]) => Array.from({ length: times }, () => keys).flat();

/** The frames of dragging a room and of panning, each at the zoom where they are worst, and of zooming through them all. */
export async function benchFrames(
  author: Author,
  room: string,
  summary = spread,
): Promise<Record<'drag' | 'pan' | 'wheel', string>> {
  await goTo(author, room);
  const middle = await author.at(room);
  const runs = { drag: [] as number[][], pan: [] as number[][] };

  // 100%, 51%, 41%, 33%, 17%, 11%, 7% and 3%.
  for (const steps of [0, 3, 1, 1, 3, 2, 2, 4]) {
    await author.page.mouse.move(middle.x, middle.y);
    for (let step = 0; step < steps; step++) await author.page.mouse.wheel(0, 149);
    await author.page.waitForTimeout(600);
    runs.drag.push(await circle(author, middle, 'left'));
    runs.pan.push(await circle(author, middle, 'right'));
  }
  const wheel = await timeFrames(author, async () => {
    for (const way of [-1, 1, -1])
      for (let notch = 0; notch < 48; notch++) await author.page.mouse.wheel(0, 50 * way);
  });
  const badness = (frames: number[]) => percentile(frames, 0.5) + percentile(frames, 0.95) + mean(frames);
  const worst = (all: number[][]) => summary(all.reduce((a, b) => (badness(b) > badness(a) ? b : a)));
  return { drag: worst(runs.drag), pan: worst(runs.pan), wheel: summary(wheel) };
}

/** The time to paint of each sort of edit, with the text open beside the map. */
export async function benchEdits(author: Author, room: string): Promise<Record<string, string>> {
  const results: Record<string, string> = {};
  const measure = async (input: () => Promise<void>, sortOf: (name: string) => string) => {
    const times = await timeInputs(author, input);
    for (const sort of new Set(times.map(({ name }) => sortOf(name)))) {
      const own = times.filter(({ name }) => sortOf(name) === sort).map(({ ms }) => ms);
      results[sort] = spread(own);
    }
  };
  const letters = repeated(2, ...'thequickbrownfoxjumps');
  await author.press('Mod+2');
  await goTo(author, room);
  await author.press('Mod+E');
  await measure(
    () => paced(author, letters),
    () => 'type',
  );
  await author.press('Escape');

  const drops = async () => {
    for (let drop = 0; drop < 42; drop++) {
      const { x, y } = await author.at(room, 0, -20);
      await author.drag({ x, y }, { x: x + (drop % 2 ? -66 : 66), y });
      await author.page.waitForTimeout(PAUSE_MS);
    }
    await paced(author, repeated(41, 'Mod+Z'));
  };
  await measure(drops, (name) => (name === 'drop' ? name : 'undo drop'));
  await measure(
    () => paced(author, repeated(42, 'Delete', 'Mod+Z')),
    (name) => (name === 'Delete' ? 'delete' : 'undo delete'),
  );

  await author.text.locator('.cm-line', { hasText: `room;${room};` }).click();
  await author.press('End', 'Enter');
  await measure(
    () => paced(author, [...`item;${room};the-quick-brown-fox-jumps`]),
    () => 'text',
  );
  await author.map.focus();
  return results;
}

/** The page's heap after 500 more edits, each a step that can be undone. */
export async function benchHeap(author: Author, room: string): Promise<number> {
  await goTo(author, room);
  await author.press(...repeated(250, 'Mod+D', 'ArrowRight'));
  await author.page.waitForTimeout(1500);
  return heapOf(author);
}

/** From Enter until the answer is in the page, and until it is painted, 5,000 turns into a game. */
export async function benchConsole(author: Author): Promise<{ answered: string; painted: string }> {
  const play = async (turns: number, pause: number) => {
    for (let turn = 0; turn < turns; turn++) {
      await author.page.keyboard.insertText(`go ${['east', 'west'][Math.floor(turn / 20) % 2]}`);
      if (pause > 0) await author.page.waitForTimeout(pause);
      await author.press('Enter');
      if (pause > 0) await author.page.waitForTimeout(pause);
    }
  };
  await author.field('Command').click();
  await play(5000, 0);
  const answers = await author.transcript.evaluateHandle((log) => {
    const times: number[] = [];
    let pressed = 0;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
    new MutationObserver(() => times.push(performance.now() - pressed)).observe(log, { childList: true });
    return times;
  });
  const paints = await timeInputs(author, () => play(40, PAUSE_MS));
  return { answered: spread(await answers.jsonValue()), painted: spread(paints.map(({ ms }) => ms)) };
}
