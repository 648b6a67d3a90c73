import fc from 'fast-check';
import { expect, test } from 'vitest';
import { polyline, roundRect } from '../../../drawing/display-list';
import { between, boxAt, contains, encloses, grown, meets } from '../../../layout/geometry';
import { without } from '../../../testing/machine';
import { pagesIn, poppler, type ReadPage } from '../../../testing/pdf';
import { worldOf } from '../../../testing/worlds';
import { exportPdf } from '../../export';
import type { ExportOptions } from '../../format';
import { nameOf, tile } from './tiles';

const printed = (lines: string[], options?: ExportOptions) => exportPdf(worldOf(...lines), 'World', options);
const textsOn = (page: ReadPage | undefined) => page?.words.map(({ text }) => text) ?? [];

/** Rooms called `r0c0` and so on, each joined to the next in its row. */
const block = (rows: number, columns: number, left = 0) =>
  Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), left + (index % columns)];
    const name = `r${row}c${column}`;
    const exit = column > left ? [`exit;${name};west;r${row}c${column - 1}`] : [];
    return [`room;${name};`, `at;${name};${column};${row}`, ...exit];
  }).flat();

test('every card is whole on a page, every line is on the pages, and no page is empty', () => {
  const point = fc.record({
    x: fc.integer({ min: -3000, max: 3000 }),
    y: fc.integer({ min: -3000, max: 3000 }),
  });
  fc.assert(
    fc.property(
      fc.array(point, { minLength: 1, maxLength: 60 }),
      fc.array(fc.tuple(point, point), { maxLength: 4 }),
      (centres, lines) => {
        const cards = centres.map((centre) => boxAt(centre, 152, 72));
        const shapes = [
          ...cards.map((box) => roundRect(box, 0, {})),
          ...lines.map((line) => polyline(line, {})),
        ];
        const boxes = (tile(shapes, { width: 900, height: 600 }, 1000) ?? []).map(({ box }) => box);
        const points = lines.flatMap(([from, to]) =>
          Array.from({ length: 400 }, (_, step) => between(from, to, (step + 0.5) / 400)),
        );
        expect(cards.filter((card) => !boxes.some((box) => encloses(box, card)))).toEqual([]);
        expect(points.filter((each) => !boxes.some((box) => contains(grown(box, 0.01), each)))).toEqual([]);
        const isUsed = (box: (typeof boxes)[0]) =>
          cards.some((card) => meets(box, card)) || points.some((each) => contains(grown(box, 32), each));
        expect(boxes.filter((box) => !isUsed(box))).toEqual([]);
      },
    ),
    { numRuns: 40 },
  );
  expect([0, 25, 26, 702].map((column) => nameOf({ column, row: 9 }))).toEqual([
    'A10',
    'Z10',
    'AA10',
    'AAA10',
  ]);
});

test('a small map is one page, with other alphabets as text and lacking letters named', async ({ skip }) => {
  skip(...without('poppler'));
  const world = [
    ...[
      'title;Ωμέγα (и) \\ <Co>',
      'room;Библиотека;',
      'room;Cafe\u0301 Łódź;',
      'room;Κήπος 漢 👩‍🚀;',
      'room;שלום עולם;',
    ],
    ...['exit;Библиотека;east;Café Łódź', 'item;Библиотека;ключ', 'label;0;-1;Here be dragons'],
  ];
  const { bytes, notes } = await printed(world);
  const text = poppler('pdftotext', bytes);
  for (const words of [
    'Ωμέγα (и) \\ <Co>',
    'Библиотека',
    'ключ',
    'Café Łódź',
    'Κήπος □ □',
    'שלום עולם',
    'Here be dragons',
    'one way',
  ])
    expect(text).toContain(words);
  expect(notes).toContain('Drew a box for each letter that the font lacks. An SVG keeps them: 漢 👩‍🚀.');
  const info = poppler('pdfinfo', bytes);
  expect(info).toMatch(/Title: +Ωμέγα \(и\) \\ <Co>\n[^]*Pages: +1\n[^]*\(A4\)/);
  expect(info).not.toContain('Date');
  expect((await printed(world)).bytes).toEqual(bytes);
  expect(poppler('pdfinfo', (await printed(world, { paper: 'letter' })).bytes)).toContain('(letter)');
});

test('a big map has an overview, then pages that name their neighbours and have every name at 8 points', async ({
  skip,
}) => {
  skip(...without('poppler'));
  const crowded = [
    'room;Lumber;',
    'at;Lumber;0;-1',
    ...Array.from({ length: 9 }, (_, n) => `item;Lumber;thing-${n}`),
  ];
  for (const extra of [[], crowded]) {
    const rooms = [...block(9, 10), ...block(2, 2, 40), ...extra];
    const { bytes, notes } = await printed(['title;Big', ...rooms, 'region;r0c0;North', 'region;r8c0;South']);
    const [front, ...pages] = pagesIn(bytes);
    expect(notes[0]).toBe(`Took ${pages.length + 1} pages of A4. The first shows the whole map.`);
    const inBorder = ({ words, width, height }: ReadPage) =>
      words
        .filter(({ text }) => /^[A-Z]\d$/.test(text))
        .map((word) => ({ ...word, x: word.left / width, y: word.top / height }));
    const names = pages.map((page) => inBorder(page).find(({ x, y }) => x < 0.1 && y < 0.1)?.text ?? '');
    expect(textsOn(front)).toEqual(expect.arrayContaining(['Big', 'North', 'South', '1', '2', ...names]));

    const moved = (name: string, x: number, y: number) =>
      `${String.fromCharCode(name.charCodeAt(0) + x)}${Number(name[1]) + y}`;
    pages.forEach((page, index) => {
      const own = names[index] ?? '';
      const around = [moved(own, 0, -1), moved(own, -1, 0), moved(own, 1, 0), moved(own, 0, 1)];
      const found = inBorder(page).filter(({ text }) => text !== own);
      expect(found.map(({ text }) => text).sort()).toEqual(
        around.filter((name) => names.includes(name)).sort(),
      );
      for (const { text, x, y } of found)
        expect(text).toBe(around[y < 0.1 ? 0 : y > 0.9 ? 3 : x < 0.5 ? 1 : 2]);
      expect(textsOn(page).join(' '), own).toMatch(/r\dc\d|Lumber/);
    });
    // The columns between the two blocks are not printed.
    expect(new Set(names.map((name) => name[0])).size).toBeLessThan(
      (names.toSorted().at(-1) ?? '').charCodeAt(0) - 66,
    );

    // Arimo's line is 1.117 times its size.
    const readable = pages.flatMap(({ words, width, height }) =>
      words.filter(
        (word) =>
          encloses({ left: 50, top: 47, right: width - 50, bottom: height - 47 }, word) &&
          word.bottom - word.top > 7.99 * 1.117,
      ),
    );
    const wanted = worldOf(...rooms).rooms.map(({ name }) => name);
    expect(readable.map(({ text }) => text)).toEqual(expect.arrayContaining(wanted));
  }
});

test('the paper is turned to need fewer pages, and a long legend follows on its own', async ({ skip }) => {
  skip(...without('poppler'));
  const isLandscape = async (lines: string[]) =>
    pagesIn((await printed(lines)).bytes).map(({ width, height }) => width > height);
  expect(await isLandscape(block(1, 9))).toEqual([true, true, true]);
  expect(await isLandscape(block(14, 1))).toEqual([false, false, false]);

  const regions = Array.from(
    { length: 150 },
    (_, n) => `region;r${Math.floor(n / 15)}c${n % 15};The-wide-and-windy-county-of-${n}`,
  );
  const { bytes } = await printed([...block(10, 15), ...regions]);
  const onPaper = pagesIn(bytes).flatMap(({ words, width, height }) =>
    words.filter(
      ({ text, right, bottom }) => text.startsWith('The-wide') && right < width - 28 && bottom < height - 28,
    ),
  );
  expect(onPaper).toHaveLength(150);
});

test('a map that would take too many pages is refused', async () => {
  const far = (column: number, row: number) =>
    printed(['room;A;', 'room;B;', 'exit;A;east;B', 'at;A;0;0', `at;B;${column};${row}`]);
  await expect(far(90_000, 0)).rejects.toThrow('more than 1,000 pages');
  await expect(far(2800, 4000)).rejects.toThrow('more than 1,000 pages');
});
