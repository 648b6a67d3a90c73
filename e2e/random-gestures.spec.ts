// What must hold whatever the author's hands do. GESTURES sets the length of each run, and FC_SEED the seed.
import { CARD } from '../engine/editor';
import { EVERY_KIND } from '../engine/testing/worlds';
import type { Author } from './driver/author';
import { expect, test } from './driver/fixture';
import { randomGestures } from './driver/random-gestures';
import { sample } from './driver/samples';

const LENGTH = Number(process.env.GESTURES ?? 150);
const SEED = Number(process.env.FC_SEED ?? 1851);

/** The pairs of rooms whose cards overlap on the map, or nothing if it is not showing cards. */
async function overlaps(author: Author): Promise<string[] | undefined> {
  if ((await author.map.count()) === 0) return undefined;
  const { rooms, zoom } = await author.drawn();
  const cards = Object.entries(rooms);
  const pairs = cards.flatMap(([name, a], index) =>
    cards
      .slice(0, index)
      .filter(([, b]) => Math.abs(a.x - b.x) < CARD.width * zoom && Math.abs(a.y - b.y) < CARD.height * zoom)
      .map(([other]) => `${other} and ${name}`),
  );
  return cards.length > 0 ? pairs : undefined;
}

const WORLDS = {
  'the Clock Tower': sample('clock-tower'),
  'a world with every kind of line and no positions': EVERY_KIND.replace(
    /^(at;|option;(map|field|choose)).*\n/gm,
    '',
  ).replaceAll('\n', '\r\n'),
};

for (const [index, [name, world]] of Object.entries(WORLDS).entries()) {
  test(`random gestures in ${name} raise no error, overlap no rooms, and can all be undone`, async ({
    home,
  }) => {
    test.setTimeout(90_000 + 1000 * LENGTH);
    const author = await home.open(world);
    const gesture = randomGestures(author, SEED + index);
    const log: string[] = [];
    const story = () => `Seed ${SEED}, gesture ${log.length}, after:\n${log.slice(-12).join('\n')}`;
    // In the text view an author may write any position. Overlaps made there are let be, also when undo comes back to them.
    const written = new Set<string>();
    let inText = false;
    while (log.length < LENGTH) {
      log.push(await gesture());
      inText ||= await author.page.evaluate(() => document.activeElement?.matches('.cm-content') ?? false);
      const found = await overlaps(author);
      for (const pair of inText ? (found ?? []) : []) written.add(pair);
      if (found)
        inText = await author.page.evaluate(() => document.activeElement?.matches('.cm-content') ?? false);
      expect(found?.filter((pair) => !written.has(pair)) ?? [], story()).toEqual([]);
      expect(author.app.errors, story()).toEqual([]);
    }

    await author.press('Escape', 'Escape', 'Escape', 'Mod+1');
    await expect(author.map, story()).toBeFocused();
    let steps = 0;
    for (; await author.button('Undo').isEnabled(); steps++) await author.press('Mod+Z');
    expect(steps, 'The run must have made edits to undo.').toBeGreaterThan(0);
    await author.save();
    expect(home.read(), story()).toBe(world);
  });
}
