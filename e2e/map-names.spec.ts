// A map that can be read at every zoom.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from '../engine/editor';
import { gridWorld, worldOf } from '../engine/testing/worlds';
import { PROJECT } from './driver/app';
import type { Author } from './driver/author';
import { roomwright } from './driver/command';
import { expect, test } from './driver/fixture';
import { namesAmong, watchLettering } from './driver/lettering';

const MAPS = join(PROJECT, '../shared/maps');
const namesIn = (text: string) => worldOf(text).rooms.map(({ name }) => name);

/** Two regions of nine rooms by nine, side by side, with a goal in the last room. */
const TWO_TOWNS = `${gridWorld(9, 18)}${namesIn(gridWorld(9, 18))
  .map((name) => `region;${name};${Number(name.split('-')[1]) > 9 ? 'Eastfield' : 'Westmoor'}\n`)
  .join('')}item;Room 2-2;lantern\ngoal;Room 9-18;lantern;Done.\n`;

async function zoomOf(author: Author): Promise<number> {
  return parseInt(await author.map.getByRole('button', { name: /^\d+%$/ }).innerText());
}

test('at Fit, at least half the rooms of each real map are named', async ({ home }) => {
  test.skip(!existsSync(MAPS), 'The real maps are not there.');
  const author = await home.open('');
  await author.app.resize(1440, 900);
  const written = await watchLettering(author);
  for (const file of readdirSync(MAPS).filter((name) => /\.(json|trizbort)$/.test(name))) {
    roomwright(['convert', join(MAPS, file), home.path('map.txt')]);
    const names = namesIn(home.read('map.txt'));
    home.write('world.txt', home.read('map.txt'));
    await expect(author.page.getByRole('contentinfo')).toContainText(new RegExp(`\\b${names.length} rooms`));
    await author.button('Fit').click();
    const named = [...namesAmong(await written(), names).values()].filter(({ size }) => size > 8.99);
    test.info().annotations.push({
      type: file,
      description: `${named.length} of ${names.length} at ${await zoomOf(author)}%`,
    });
    expect(named.length, file).toBeGreaterThanOrEqual(names.length / 2);
  }
});

test('zooming out, names keep their size, the important ones stay, and the regions take over', async ({
  home,
}) => {
  const author = await home.open(TWO_TOWNS);
  const written = await watchLettering(author);
  const names = namesIn(TWO_TOWNS);
  await author.press('Mod+K');
  await author.enter('Room 5-9');
  await expect(author.field('Room name')).toHaveValue('Room 5-9');
  await author.press('Mod+0');
  while ((await zoomOf(author)) > 5) {
    await author.button('Zoom out').click();
    const [zoom, texts] = [await zoomOf(author), await written()];
    const named = namesAmong(texts, names);
    expect([...named.keys()], `at ${zoom}%`).toContain('Room 5-9');
    expect(Math.min(...[...named.values()].map(({ size }) => size))).toBeGreaterThan(8.99);
    expect(
      texts.map(({ text }) => text),
      `at ${zoom}%`,
    ).toEqual(expect.arrayContaining(zoom < 15 ? ['Eastfield', 'Westmoor'] : ['Westmoor']));
    if (zoom < 9) expect([...named.keys()].sort()).toEqual(['Room 1-1', 'Room 5-9', 'Room 9-18']);
  }
});

test('a small room shows its card under the pointer, and can be picked, renamed and moved by its name', async ({
  home,
}) => {
  const author = await home.open(TWO_TOWNS);
  const { page } = author;
  const written = await watchLettering(author);
  const nameOf = async (room: string) => namesAmong(await written(), [room]).get(room);
  await author.button('Fit').click();
  const hasLantern = async () =>
    (await written()).some(({ text, size }) => text === 'lantern' && size === 12);
  expect(await hasLantern()).toBe(false);

  const at = await nameOf('Room 2-2');
  await page.mouse.move(at.x, at.y);
  await expect(author.map.getByRole('tooltip')).toHaveAccessibleName('Room 2-2');
  expect(await hasLantern()).toBe(true);
  await page.mouse.dblclick(at.x, at.y);
  await expect(author.map.getByRole('tooltip')).toBeHidden();
  await author.enter('Den');
  const den = await nameOf('Den');
  expect(distance(den, at)).toBeLessThan(20);
  await author.drag(den, { x: den.x, y: den.y - 100 });
  expect((await nameOf('Den')).y).toBeLessThan(den.y - 80);
  expect((await home.saved(author, 'at')).find((line) => line.startsWith('Den;'))).toMatch(/^Den;2;-/);

  await author.click((await written()).find(({ text }) => text === 'GOAL'));
  await expect(author.field('Room name')).toHaveValue('Room 9-18');
});

test('a region is selected, moved and renamed by its name, and a label is picked while it is small', async ({
  home,
}) => {
  const author = await home.open(`${TWO_TOWNS}label;3;-3;Here be dragons\nlabel;9;-3;שלום!\n`);
  const written = await watchLettering(author);
  const find = async (wanted: string) => (await written()).find(({ text }) => text === wanted);
  await author.button('Fit').click();
  const [hebrew, dragons] = [await find('שלום!'), await find('Here be dragons')];
  expect([hebrew.direction, dragons.direction]).toEqual(['rtl', 'ltr']);
  await author.click(hebrew);
  await author.press('Delete');
  // The box touches only the end of the words.
  await author.drag({ x: dragons.x + 70, y: dragons.y - 20 }, { x: dragons.x + 28, y: dragons.y });
  await author.press('Delete');
  expect(await find('Here be dragons')).toBeUndefined();

  const name = await find('Eastfield');
  await author.click(name);
  await expect(author.inspector).toContainText('A region of 81 rooms');
  await author.drag(name, { x: name.x, y: name.y + 60 });
  await author.click(find('Eastfield'), { clickCount: 2 });
  await author.enter('Marsh');
  expect(await find('Marsh')).toBeDefined();
  const rows = new Map(
    (await home.saved(author, 'at')).map((line) => [line.split(';')[0], Number(line.split(';')[2])]),
  );
  expect([rows.get('Room 1-9'), rows.get('Room 9-18') - rows.get('Room 1-10')]).toEqual([1, 8]);
  expect(rows.get('Room 1-10')).toBeGreaterThan(2);
  expect(await home.saved(author, 'label')).toEqual([]);

  // A small region keeps its name in place when it is selected, and one room is enough for the region's form.
  const yard = ['5-4', '5-5', '6-4', '6-5'].map((place) => `region;Room ${place};Yard\n`).join('');
  const notes = Array.from({ length: 120 }, (_, index) => `label;${90 + index};0;Far\n`).join('');
  home.write('world.txt', `${gridWorld(7, 8)}${yard}region;Room 2-8;Well\n${notes}label;4;-3;Last\n`);
  await expect(author.page.getByRole('contentinfo')).toContainText('56 rooms');
  await author.press('Mod+K');
  await author.enter('Room 5-4');
  while ((await zoomOf(author)) > 8) await author.press('Mod+-');
  expect(await find('Last')).toBeDefined();
  // The selected room's plate has pushed the name aside, and it goes back between the two clicks.
  const aside = await find('Yard');
  await author.click(aside, { clickCount: 2 });
  await expect(author.field('Region name')).toBeFocused();
  expect(distance(await find('Yard'), aside)).toBeGreaterThan(12);
  await author.press('Escape', 'Escape');
  for (const region of ['Yard', 'Well']) {
    const before = await find(region);
    await author.click(before, { clickCount: 2 });
    await expect(author.field('Region name')).toBeFocused();
    await expect(author.field('Region name')).toHaveValue(region);
    expect(await find(region)).toEqual(before);
  }
  await author.retype(author.field('Custom colour'), '#a05');
  expect(await home.saved(author, 'colour')).toEqual(['Well;#a05']);
});

test('a big world opens on a pane full of rooms, with the first among them, and its straight lines can be split', async ({
  home,
}) => {
  const author = await home.open(gridWorld(40, 40));
  const { x, y, width, height } = await author.map.boundingBox();
  const { rooms } = await author.drawn();
  const inView = Object.entries(rooms).filter(
    ([, at]) => at.x > x && at.y > y && at.x < x + width && at.y < y + height,
  );
  expect(inView.map(([name]) => name)).toContain('Room 1-1');
  const quarters = new Set(
    inView.map(([, at]) => [at.x - x > width * 0.75, at.y - y > height * 0.75].join()),
  );
  expect(quarters.size).toBe(4);
  expect(rooms['Room 1-1'].x - x).toBeLessThan(width / 5);

  await author.select('Room 1-1');
  const written = await watchLettering(author);
  while ((await zoomOf(author)) > 30) await author.press('Mod+-');
  const named = namesAmong(await written(), ['Room 2-2', 'Room 2-3']);
  const [left, right] = [named.get('Room 2-2'), named.get('Room 2-3')];
  await author.click({ x: (left.x + right.x) / 2, y: left.y + 3 }, { clickCount: 2 });
  await author.enter('Gap');
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining(['Room 2-2;east;Gap', 'Gap;east;Room 2-3']),
  );
});
