// The editor on a touch screen.
import { distance, type Point } from '../engine/editor';
import { ChartView } from './driver/chart';
import { Fingers } from './driver/fingers';
import { expect, HOUSE, test } from './driver/fixture';

const LABELLED = `${HOUSE}label;1;-1;Upstairs\n`;
const off = ({ x, y }: Point, across: number, down: number) => ({ x: x + across, y: y + down });

test('a tap selects, and a double tap on the paper makes a room to name', async ({ home }) => {
  const author = await home.open(LABELLED);
  const fingers = await Fingers.on(author);
  await fingers.tap(author.at('Study'));
  await expect(author.selected()).toHaveText(['Study']);
  await fingers.tap(author.chip('Kitchen'));
  await expect(author.field('Item name')).toHaveValue('key');
  await fingers.tap(off(await author.between('Hall', 'Kitchen'), 0, 13));
  await expect(author.field('Locked with').first()).toBeVisible();
  await fingers.tap(author.beside('Study', 1, 0));
  await expect(author.field('Label text')).toHaveValue('Upstairs');
  // A room that is not selected shows no dots, so its edge is no way to dig.
  await fingers.tap(off(await author.dot('Hall', 'west'), 3, 0));
  await expect(author.selected()).toHaveText(['Hall']);
  await fingers.tap(author.beside('Hall', 0, 1));
  await expect(author.selected()).toHaveCount(0);

  await fingers.doubleTap(author.beside('Hall', 0, 1));
  await expect(author.field('Name on the card')).toBeFocused();
  await author.enter('Cellar');
  await fingers.doubleTap(author.at('Study'));
  await author.enter('Library');
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Library;0;-1', 'Kitchen;1;0', 'Cellar;0;1']);
});

test('a finger drags rooms, labels, items, dots and ends, each as one step', async ({ home }) => {
  const author = await home.open(LABELLED);
  const fingers = await Fingers.on(author);
  await fingers.drag(author.beside('Study', 1, 0), author.beside('Study', 0.5, -0.5));
  await fingers.drag(author.chip('Kitchen'), author.at('Hall'));
  await fingers.tap(author.at('Kitchen'));
  // A dot's reach is long outside its card, and short inside.
  await fingers.drag(off(await author.dot('Kitchen', 'northeast'), 8, -16), author.at('Study'));
  await fingers.tap(author.at('Kitchen'));
  const inside = off(await author.dot('Kitchen', 'east'), -14, 0);
  await fingers.drag(inside, off(inside, 0, 80 * (await author.drawn()).zoom));
  await fingers.tap(author.between('Hall', 'Study'));
  await fingers.drag(off(await author.dot('Study', 'south'), 14, 8), author.at('Kitchen'));
  await fingers.drag(author.middleOf(author.button('key').first()), author.at('Study'));

  expect(await home.saved(author, 'label')).toEqual(['0.5;-1.5;Upstairs']);
  expect(await home.saved(author, 'item')).toEqual(['Study;key']);
  expect(await home.saved(author, 'at')).toContain('Kitchen;1;0.5');
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining(['Kitchen;northeast;Study', 'Hall;north;Kitchen']),
  );
  const undo = author.page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  for (let step = 0; step < 6; step++) {
    await expect(undo).toBeEnabled();
    await fingers.tap(author.middleOf(undo));
  }
  await expect(undo).toBeDisabled();
  await author.save();
  expect(home.read()).toBe(LABELLED);
});

test('fingers pan and pinch, and a drag that is cut short changes nothing', async ({ home }) => {
  const author = await home.open(HOUSE);
  const fingers = await Fingers.on(author);
  const expectHallAt = async (place: Point) =>
    expect.poll(async () => distance(await author.at('Hall'), place)).toBeLessThan(2);
  const start = await author.at('Hall');
  const { zoom } = await author.drawn();
  await fingers.drag(off(start, 0, 110), off(start, 60, 70));
  const hall = off(start, 60, -40);
  await expectHallAt(hall);

  // Both land on the card, which is neither selected nor moved.
  await fingers.land(off(hall, -40, 0));
  await fingers.land(off(hall, 40, 0));
  await fingers.slide(off(hall, -60, 30), off(hall, 60, 30));
  await fingers.land(off(hall, 0, 150));
  await fingers.lift(2);
  await fingers.lift(0);
  await fingers.slide(off(hall, 60, 50));
  await fingers.lift();
  await expectHallAt(off(hall, 0, 50));
  expect((await author.drawn()).zoom).toBeCloseTo(zoom * 1.5, 1);
  await expect(author.selected()).toHaveCount(0);
  expect(await author.page.evaluate(() => [visualViewport?.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

  await fingers.land(off(hall, 0, 50));
  await fingers.slide(off(hall, 0, 200));
  await fingers.land(off(hall, 100, 200));
  await fingers.lift();
  await fingers.land(off(hall, 0, 50));
  await fingers.slide(off(hall, 0, 200));
  await fingers.cancel();
  await expectHallAt(off(hall, 0, 50));

  // Far out, a mouse at rest on a room gets a hover card, and a finger none.
  await fingers.land(off(hall, -150, 50));
  await fingers.land(off(hall, 150, 50));
  await fingers.slide(off(hall, -50, 50), off(hall, 50, 50));
  await fingers.lift();
  const study = await author.at('Study');
  await author.page.mouse.move(study.x, study.y);
  await expect(author.page.getByRole('tooltip')).toBeVisible();
  await fingers.tap(author.at('Kitchen'));
  await expect(author.selected()).toHaveText(['Kitchen']);
  await expect(author.page.getByRole('tooltip')).toHaveCount(0);
  await author.drag(author.at('Study'), author.beside('Study', 1, 0));
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;1;-1', 'Kitchen;1;0']);
});

test('a long press on the map opens the menu, and a drag from there selects', async ({ home }) => {
  const author = await home.open(HOUSE);
  const fingers = await Fingers.on(author);
  const menu = author.page.getByRole('menu', { name: 'Actions' });
  const choose = (name: string) => fingers.tap(author.middleOf(menu.getByRole('menuitem', { name })));

  await fingers.hold(author.at('Study'));
  await fingers.lift();
  await expect(author.selected()).toHaveText(['Study']);
  await choose('Delete');
  await expect(menu).toHaveCount(0);
  await fingers.hold(author.beside('Hall', 0, 1));
  await fingers.lift();
  await choose('New Room');
  await expect(author.field('Name on the card')).toBeFocused();
  await author.enter('Cellar');
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Kitchen;1;0', 'Cellar;0;1']);

  const kitchen = await author.at('Kitchen');
  await fingers.hold(author.beside('Hall', -0.3, -0.5));
  await fingers.slide(kitchen);
  await fingers.lift();
  await expect(menu).toHaveCount(0);
  await expect(author.selected()).toHaveText(['Hall', 'Kitchen']);
  await fingers.hold(kitchen);
  await fingers.lift();
  await fingers.tap(author.at('Cellar'));
  await expect(menu).toHaveCount(0);
  await expect(author.selected()).toHaveText(['Cellar']);
});

test('a long press in a list opens one menu, whenever the browser sends its own event', async ({ home }) => {
  const author = await home.open(HOUSE);
  const fingers = await Fingers.on(author);
  const menu = author.page.getByRole('menu', { name: 'Actions' });
  const row = author.rooms.getByRole('button', { name: 'Kitchen', exact: true });

  await fingers.hold(author.middleOf(row));
  const opened = await menu.elementHandle();
  // Android sends it while the finger is down, and Windows as it lifts.
  await row.dispatchEvent('contextmenu');
  await fingers.lift();
  await row.dispatchEvent('contextmenu');
  await expect(author.selected()).toHaveText(['Kitchen']);
  expect(await opened?.isVisible()).toBe(true);
  await fingers.tap(author.middleOf(author.page.getByRole('contentinfo')));
  await expect(menu).toHaveCount(0);

  // The item's form takes this chip from under the finger.
  await fingers.hold(author.middleOf(author.inspector.getByRole('button', { name: 'key', exact: true })));
  await fingers.lift();
  await fingers.tap(author.middleOf(menu.getByRole('menuitem', { name: 'Delete' })));
  await expect(menu).toHaveCount(0);
  expect(await home.saved(author, 'item')).toEqual([]);
});

test('the minimap, a divider and the chart follow fingers', async ({ home }) => {
  const author = await home.open(`${HOUSE}lock;Hall;north;key\n`);
  const fingers = await Fingers.on(author);
  const minimap = await author.middleOf(author.map.locator('.minimap'));
  const hall = await author.at('Hall');
  await fingers.drag(minimap, off(minimap, 20, 0));
  await expect.poll(async () => (await author.at('Hall')).x).toBeLessThan(hall.x - 50);

  const divider = author.page.getByRole('separator', { name: 'Outline width' });
  const line = await author.middleOf(divider);
  await fingers.drag(off(line, 7, 0), off(line, 67, 0));
  await expect.poll(async () => (await author.middleOf(divider)).x).toBeCloseTo(line.x + 60, -1);

  await fingers.tap(author.middleOf(author.button('Chart')));
  const chart = new ChartView(author);
  await expect(chart.steps).toHaveCount(3);
  await fingers.tap(chart.card('take key'));
  await expect(author.field('Item name')).toHaveValue('key');
  const [first, second] = [await chart.card('take key'), await chart.card('unlock north')];
  await fingers.drag(second, off(second, 50, 20));
  const middle = off(first, 50, 20);
  await fingers.land(off(middle, -100, 0));
  await fingers.land(off(middle, 100, 0));
  await fingers.slide(off(middle, -75, 0), off(middle, 75, 0));
  await fingers.lift();
  expect(distance(await chart.card('take key'), middle)).toBeLessThan(2);
  expect(distance(await chart.card('unlock north'), middle)).toBeCloseTo(distance(first, second) * 0.75, -1);
  await expect(chart.current).toContainText('take key');
  await fingers.doubleTap(chart.card('unlock north'));
  await expect(author.field('Locked with').first()).toBeFocused();
});
