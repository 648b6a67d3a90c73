// The puzzle chart, and the map's stages.
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { distance } from '../engine/editor';
import { SALT_ABBEY } from '../engine/testing/salt-abbey';
import type { Author } from './driver/author';
import { Cards } from './driver/cards';
import { ChartView } from './driver/chart';
import { expect, HOUSE, test } from './driver/fixture';
import { sample } from './driver/samples';

const LOCKED = `${HOUSE}lock;Hall;north;key\n`;
/** Two ways to open a safe, and a hatch that needs a flag that nothing sets. */
const SAFE = `room;Office;A safe.
item;Office;crowbar
item;Office;note
on;Office;force safe;if has crowbar;set open;say It gives.
on;Office;dial code;if has note;set open;say It clicks.
on;Office;grab gold;if open;win Rich.
on;Office;open hatch;if lit;set below;say It opens.
on;Office;climb down;if below;lose Lost.
`;

const chartWorkers = ({ page }: Author) =>
  page.workers().filter((each) => each.url().includes('chart')).length;

test('a click on a step selects its lock, item or room, and a double click goes to its form', async ({
  home,
}) => {
  const author = await home.open(LOCKED);
  await author.button('Chart').click();
  const chart = new ChartView(author);
  await expect(chart.steps).toHaveText([
    'take key (Kitchen).',
    'unlock north (Hall). Needs take key (Kitchen).',
    'bring key (Study). A winning ending. Needs unlock north (Hall).',
  ]);

  await author.click(chart.card('unlock north'));
  await expect(author.field('Locked with').first()).toHaveValue('key');
  await expect(chart.list).toBeFocused();
  await expect(author.page.getByRole('contentinfo')).toContainText('Needs take key (Kitchen)');
  await author.click(chart.card('take key'));
  await expect(author.field('Item name')).toHaveValue('key');
  await author.click(chart.card('bring key'));
  await expect(author.selected()).toHaveAccessibleName('Study');
  expect((await chart.card('bring key')).classes).toContain('selected');

  await author.click(chart.card('unlock north'), { clickCount: 2 });
  await expect(author.field('Locked with').first()).toBeFocused();
  const { x, y } = await chart.card('take key');
  await author.click({ x: x + 200, y });
  await expect(chart.current).toHaveCount(0);
  await author.select('Study');
  await expect(chart.current).toContainText('bring key');
});

test('the keys go through the steps and along the arrows, and change nothing', async ({ home }) => {
  const author = await home.open(SAFE);
  const chart = await ChartView.open(author);
  const visited = new Set<string>();
  for (let left = await chart.steps.count(); left > 0; left--) {
    await author.press('ArrowRight');
    visited.add(await chart.current.innerText());
  }
  expect([...visited]).toEqual(await chart.steps.allInnerTexts());

  await author.click(chart.card('take crowbar'));
  await author.press('ArrowDown', 'ArrowDown');
  await expect(chart.current).toContainText(/^grab gold .* Needs either .*force safe/);
  await expect(chart.list).toHaveAttribute(
    'aria-activedescendant',
    (await chart.current.getAttribute('id')) ?? '',
  );
  const { open } = new Cards(author);
  await expect(open.locator('textarea')).toHaveValue('Rich.');
  await author.press('Delete', 'Shift+ArrowUp', 'Enter');
  await expect(open.locator('textarea')).toBeFocused();
  await author.press('Escape');
  await expect(chart.list).toBeFocused();
  await author.press('Escape');
  await expect(chart.current).toHaveCount(0);
  await expect(author.button('Undo')).toBeDisabled();
});

test('alternatives, and what can never happen, show in words as well as colours', async ({ home }) => {
  const chart = await ChartView.open(await home.open(SAFE));
  expect((await chart.card('or')).classes).toContain('junction');
  expect(await chart.withBadge('NEVER')).toEqual(['climb down', 'open hatch']);
  expect(await chart.withBadge('MISSING')).toEqual([expect.stringContaining('lit')]);
  expect((await chart.card('open hatch')).classes).toContain('dashed');
  await expect(chart.steps.filter({ hasText: /^open hatch/ })).toContainText('Never: no play gets here');
});

test('the play-test ticks steps off, and Back, undo and Restart take the ticks away', async ({ home }) => {
  const author = await home.open(`option;friendly\n${SAFE}`);
  const chart = await ChartView.open(author);
  const ticked = () => expect.poll(() => chart.withBadge('✓ DONE'));
  await author.play('take crowbar', 'force safe');
  await ticked().toEqual(['force safe', 'take crowbar']);
  await expect(chart.steps.filter({ hasText: 'Done in the play-test' })).toHaveCount(2);
  await author.play('undo');
  await ticked().toEqual(['take crowbar']);
  await author.play('force safe', 'grab gold');
  await ticked().toEqual(['force safe', 'grab gold', 'take crowbar']);
  await author.button('Back').click();
  await ticked().toEqual(['force safe', 'take crowbar']);
  await author.button('Restart').click();
  await ticked().toEqual([]);
});

test('the view stays where it was put through a rename, a new step, an undo and a visit to the map', async ({
  home,
}) => {
  const author = await home.open(`${LOCKED}item;Hall;card\n`);
  const chart = await ChartView.open(author);
  await author.play('go east', 'take key');
  await author.press('Mod+=');
  const opened = await chart.card('bring key');
  await author.drag(opened, { x: opened.x - 90, y: opened.y + 40 });
  await expect(chart.current).toHaveCount(0);
  const put = await chart.card('unlock north');
  expect(put.x).toBeCloseTo(opened.x - 90, -1.5);
  const expectUnmoved = async () => expect(distance(await chart.card('unlock north'), put)).toBeLessThan(2);

  await author.click(chart.card('take key'));
  await author.retype(author.field('Item name'), 'pass');
  await expect(chart.current).toHaveText('take pass (Kitchen). Done in the play-test.');
  await expectUnmoved();

  await author.select('Hall');
  await author.retype(author.field('Locked with').last(), 'card');
  await expect(chart.steps).toHaveCount(5);
  await expectUnmoved();
  await author.press('Mod+Z');
  await expect(chart.steps).toHaveCount(3);
  await expectUnmoved();

  await author.press('Mod+1');
  await ChartView.open(author);
  await expectUnmoved();
});

test('a large chart opens readable, and is panned, zoomed and fitted as the map is', async ({ home }) => {
  const author = await home.open(sample('hollow-hill'));
  const chart = await ChartView.open(author);
  const zoom = chart.pane.getByRole('button', { name: /%$/ });
  await expect(zoom).toHaveText('70%');
  const box = await chart.list.boundingBox();
  const inView = async () =>
    (await chart.cards()).filter(
      ({ x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height,
    );
  await author.press('End');
  expect((await inView()).filter(({ classes }) => classes.includes('current'))).toHaveLength(1);
  await author.press('Alt+W');
  expect((await inView()).filter(({ classes }) => !classes.includes('junction'))).toHaveLength(
    await chart.steps.count(),
  );

  const { x, y } = await chart.card('take plank');
  await author.drag({ x, y }, { x: x + 30, y: y + 20 }, { button: 'right' });
  const moved = await chart.card('take plank');
  expect(distance(moved, { x: x + 30, y: y + 20 })).toBeLessThan(2);
  const fitted = await zoom.innerText();
  await author.page.mouse.wheel(0, -240);
  await expect(zoom).not.toHaveText(fitted);
  expect(distance(await chart.card('take plank'), moved)).toBeLessThan(2);
  await zoom.click();
  await expect(zoom).toHaveText('100%');
});

test('with no ending the chart says so, exports nothing, and appears once there is one', async ({ home }) => {
  const author = await home.open(LOCKED);
  const chart = await ChartView.open(author);
  await author.select('Study');
  await author.press('Delete');
  await expect(chart.pane.getByRole('status')).toContainText('no ending yet');
  expect(await chart.cards()).toEqual([]);
  await author.app.menu('export-chart-svg');
  await expect(author.page.getByRole('dialog')).toContainText('no ending yet');
  await author.press('Escape');
  await author.button('Undo').click();
  await expect(chart.steps).toHaveCount(3);
  await expect(chart.pane.getByRole('status')).toHaveText('');
});

test('a chart with too many steps is refused in words', async ({ home }) => {
  const rules = Array.from({ length: 520 }, (_, n) => `on;;do ${n};if f${n};set f${n + 1}\n`).join('');
  const author = await home.open(`room;Cell;\non;;begin;set f0\n${rules}on;;leave;if f520;win Out.\n`);
  await author.press('Mod+4');
  await expect(new ChartView(author).pane.getByRole('status')).toContainText(/too (many|big) to chart/);
});

test('the chart is exported as SVG with its words as text, and as PNG', async ({ home }) => {
  const author = await home.open(SAFE.replaceAll('Office', '<b>R&D</b>'));
  await author.export('chart-svg', home.path('chart.svg'));
  expect(home.read('chart.svg')).toContain('>force safe</text>');
  expect(home.read('chart.svg')).not.toContain('<b>');

  await ChartView.open(author);
  await author.app.answer({ path: home.path('chart.png') });
  await author.button('Export…').click();
  await author.app.exported(author.page, 'chart.png');
  const width = Number(/width="(\d+)"/.exec(home.read('chart.svg'))?.[1]);
  expect(readFileSync(home.path('chart.png')).readUInt32BE(16)).toBe(2 * width);
});

test('the stages tint and number the map, follow edits, and are worked out only while shown', async ({
  home,
}) => {
  const author = await home.open(`${LOCKED}room;Island;\nat;Island;2;0\n`);
  const legend = author.map.getByRole('note', { name: 'Legend' });
  const fills = () =>
    author.map.locator('.__________cytoscape_container').evaluate((container) => {
      const { cy } = container._cyreg;
      return Object.fromEntries(cy.nodes().map((node) => [node.data('name'), node.data('fill')]));
    });
  await expect(author.verdict).toContainText('Winnable');
  const plain = await fills();
  expect(chartWorkers(author)).toBe(0);

  await author.button('Stages').dblclick();
  await expect(legend).toHaveText(/order:\s*1\s*2\s*No play gets to a room without a number/);
  const { Hall, Kitchen, Study, Island } = await fills();
  expect([Kitchen, Island]).toEqual([Hall, plain.Island]);
  expect(new Set([Hall, Study, Island]).size).toBe(3);
  await author.select('Study');
  await expect(author.map).toContainText('Stage 2 of 2.');
  expect(chartWorkers(author)).toBe(1);

  await author.press('Delete');
  await expect(legend).toContainText('Open from the start');
  await author.press('Mod+Z');
  await expect(legend).toContainText('order');
  await author.app.menu('stages');
  await expect(legend).toBeHidden();
  expect(await fills()).toEqual(plain);
  await expect.poll(() => chartWorkers(author)).toBe(0);

  await author.press('Mod+3', 'Mod+Shift+G');
  await expect(legend).toContainText('order');
});

test('a chart that is larger than the pane opens with its first row at the top', async ({ home }) => {
  const author = await home.open(SALT_ABBEY);
  const chart = await ChartView.open(author);
  const { y: top = 0 } = (await chart.pane.boundingBox()) ?? {};
  const firstRow = async () => Math.min(...(await chart.cards()).map(({ y }) => y - top));
  await expect.poll(firstRow).toBeLessThan(120);
  expect(await firstRow()).toBeGreaterThan(20);
});

test('the chart, the verdict and the picture say when they leave out a mistyped rule', async ({ home }) => {
  const author = await home.open(`${SAFE}on;Ofice;light lamp;set lit;say It burns.\nmusic;Office;drums\n`);
  const chart = await ChartView.open(author);
  const leftOut = 'out line 9, which cannot be used.';
  await expect(chart.pane).toContainText(leftOut);
  await author.verdict.getByRole('button').click();
  await expect(author.findings).toContainText(leftOut);
  await author.press('Escape');
  await author.app.answer({ path: home.path('chart.png') });
  await author.button('Export…').click();
  await expect(author.page.getByText(`Left ${leftOut}`)).toBeVisible();
});

test('the stages never call a room out of reach because it is new', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.button('Stages').click();
  const legend = author.map.getByRole('note', { name: 'Legend' });
  await expect(legend).toContainText('Open from the start');
  const said = await legend.evaluateHandle((note) => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(note.textContent)).observe(note, {
      subtree: true,
      childList: true,
    });
    return texts;
  });
  await author.select('Hall');
  await author.click(author.dot('Hall', 'west'));
  await author.enter('Porch');
  await author.select('Porch');
  await expect(author.map).toContainText('Stage 1 of 1.');
  expect((await said.jsonValue()).join()).not.toContain('No play');
});

for (const theme of ['light', 'dark'])
  test(`axe finds nothing in the chart or the stages in the ${theme} theme`, async ({ home }) => {
    const author = await home.open(SAFE);
    const { page, app } = author;
    await app.resize(1024, 700);
    await page.evaluate(axe.source);
    const violations = () =>
      page.evaluate(async () => (await (window as unknown as { axe: typeof axe }).axe.run()).violations);
    await ChartView.open(author);
    await app.menu(`theme-${theme}`);
    await expect(page.locator('html')).toHaveCSS('color-scheme', theme);
    await author.press('ArrowDown');
    expect(await violations()).toEqual([]);
    await app.menu('stages');
    await expect(author.map.getByRole('note')).toContainText('1');
    expect(await violations()).toEqual([]);
  });
