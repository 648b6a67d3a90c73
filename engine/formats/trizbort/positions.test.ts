import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutLabel } from '../../drawing/labels';
import { cardAround, cardsTouch, centreOf, meets } from '../../layout/geometry';
import type { Cell } from '../../model/records';
import { exported, imported, linesOf } from '../../testing/conversions';
import { worldOf } from '../../testing/worlds';

type Spot = readonly [column: number, row: number];
type Join = readonly [from: number, to: number];

/** A Trizbort.io map of rooms called `R0`, `R1` and so on, at Trizbort's usual pitch. */
function importOf(
  rooms: readonly Spot[],
  joins: readonly Join[],
  labels: readonly (readonly [Spot, string])[] = [],
) {
  const at = ([column, row]: Spot) => ({ x: column * 160, y: row * 128 });
  const elements = [
    ...rooms.map((spot, index) => ({ type: 'Room', id: index + 1, name: `R${index}`, ...at(spot) })),
    ...joins.map(([from, to]) => ({ type: 'Connector', dockStart: from + 1, dockEnd: to + 1, endDir: 8 })),
    ...labels.map(([spot, text]) => ({ type: 'Note', text, ...at(spot) })),
  ];
  const { text, notes } = imported(JSON.stringify({ startRoom: 1, elements }), 'json');
  const world = worldOf(text);
  return { world, cells: world.rooms.map((room) => room.at as Cell), notes: notes.join('\n') };
}

const chain = (first: number, count: number) =>
  Array.from({ length: count - 1 }, (_, index): Join => [first + index, first + index + 1]);
const block = (left: number, top: number, columns: number, rows: number) =>
  Array.from({ length: columns * rows }, (_, index): Spot => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    return [left + (row % 2 === 0 ? along : columns - 1 - along), top + row];
  });
const spread = (values: readonly number[]) => Math.max(...values) - Math.min(...values);
const touching = (cells: readonly Cell[]) =>
  cells.filter((cell, index) => cells.slice(0, index).some((other) => cardsTouch(cell, other)));
const spot = (reach: number) =>
  fc
    .tuple(fc.integer({ min: -reach, max: reach }), fc.integer({ min: -reach, max: reach }))
    .map(([column, row]): Spot => [column / 5, row / 4]);

test('a loose map is closed up and says so, and a snug one stays as it is', () => {
  const snug = importOf(block(3, 5, 3, 2), chain(0, 6));
  expect(snug.cells).toEqual(block(0, 0, 3, 2).map(([column, row]) => ({ column, row })));
  expect(snug.notes).not.toMatch(/Closed up|Moved/);
  const loose = importOf(
    block(0, 0, 3, 2).map(([column, row]) => [column * 2, row * 7]),
    chain(0, 6),
  );
  expect(loose.cells).toEqual(snug.cells);
  expect(loose.notes).toContain('Closed up');
});

test('within each island, rooms keep their order and their lines, and no two cards of the map touch', () => {
  // Islands are too narrow to have a long line, but may lie far apart or among each other.
  const island = fc.tuple(spot(150), fc.array(spot(6), { minLength: 1, maxLength: 12 }));
  const property = fc.property(fc.array(island, { minLength: 1, maxLength: 8 }), (islands) => {
    const all = islands.flatMap(([[left, top], spots], part) =>
      spots.map(([column, row]) => ({ part, x: Math.round((left + column) * 5), y: (top + row) * 4 })),
    );
    const rooms = [...new Map(all.map((room) => [`${room.x};${room.y}`, room])).values()].sort(
      (a, b) => a.part - b.part,
    );
    const joins = chain(0, rooms.length).filter(([from, to]) => rooms[from]?.part === rooms[to]?.part);
    const { cells } = importOf(
      rooms.map(({ x, y }) => [x / 5, y / 4]),
      joins,
    );
    expect(touching(cells)).toEqual([]);
    const placed = rooms.map((room, index) => ({ ...room, ...(cells[index] as Cell) }));
    const turned = placed.filter((a) =>
      placed.some(
        (b) =>
          a.part === b.part &&
          (Math.sign(a.x - b.x) !== Math.sign(a.column - b.column) ||
            Math.sign(a.y - b.y) !== Math.sign(a.row - b.row)),
      ),
    );
    expect(turned).toEqual([]);
  });
  fc.assert(property, { numRuns: 40 });
});

test('islands in a long row are brought in, each on its own side', () => {
  const rooms = [...block(0, 0, 7, 4), ...block(-60, 0, 3, 3), ...block(90, 0, 3, 3)];
  const { cells, notes } = importOf(rooms, [...chain(0, 28), ...chain(28, 9), ...chain(37, 9)]);
  expect(spread(cells.map(({ column }) => column))).toBeLessThanOrEqual(7);
  expect(spread(cells.map(({ row }) => row))).toBeLessThanOrEqual(8);
  const [middle = 0, west = 0, east = 0] = [3, 32, 41].map((index) => cells[index]?.column);
  expect([west < middle, middle < east]).toEqual([true, true]);
  expect(notes).toContain('Moved outlying parts');
});

test('a cluster on one long line comes in, and the line still runs the same way', () => {
  const { cells } = importOf(
    [...block(0, 0, 7, 3), ...block(12, 2, 7, 3)],
    [...chain(0, 21), ...chain(21, 21), [0, 41]],
  );
  expect(spread(cells.map(({ column }) => column))).toBeLessThan(9);
  const [from, to] = [cells[0], cells[41]] as [Cell, Cell];
  expect([to.column > from.column, to.row > from.row]).toEqual([true, true]);
});

test('thousands of islands along a diagonal become one block', () => {
  const rooms = Array.from({ length: 1500 }, (_, index) => block(index * 9, index * 9, 2, 1)).flat();
  const { cells } = importOf(
    rooms,
    chain(0, 3000).filter(([from]) => from % 2 === 0),
  );
  expect(spread(cells.map(({ column }) => column)) * spread(cells.map(({ row }) => row))).toBeLessThan(
    2 * 3000,
  );
  expect(touching(cells)).toEqual([]);
});

test('a label follows its room, and lies on no card and no other label', () => {
  const far = importOf(
    [
      [0, 0],
      [40, 0],
    ],
    [[0, 1]],
    [[[40, -3], '**East** end, 2*3*4']],
  );
  expect(far.world.settings.labels).toMatchObject([{ text: 'East end, 2*3*4', at: { column: 1, row: -1 } }]);

  const text = fc.constantFrom('Wing', 'A note of\nseveral lines. '.repeat(6), 'long '.repeat(400));
  const labels = fc.array(fc.tuple(spot(12), text), { minLength: 1, maxLength: 25 });
  const property = fc.property(
    fc.array(spot(10), { minLength: 1, maxLength: 50 }),
    labels,
    (rooms, notes) => {
      const { world, cells } = importOf(rooms, chain(0, rooms.length), notes);
      const boxes = world.settings.labels.map((label) => layOutLabel(label).box);
      const cards = cells.map((cell) => cardAround(centreOf(cell)));
      expect(boxes).toHaveLength(notes.length);
      expect(
        boxes.filter((box, index) => [...cards, ...boxes.slice(0, index)].some((other) => meets(box, other))),
      ).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 25 });
});

test.each([
  ['trizbort', 'trizbort'],
  ['trizbort-io', 'json'],
] as const)('our own %s export comes back with every place as it was', (format, extension) => {
  const number = fc.oneof(
    fc.integer({ min: -9, max: 9 }).map((whole) => whole + 0.5),
    fc.integer({ min: -1e10, max: 1e10 }).map((parts) => parts / 1e4),
  );
  const places = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 6 });
  const words = fc.constantFrom('Wing', '**Bold**; <b> & "so"', 'word '.repeat(90).trim(), '');
  const property = fc.property(
    places,
    fc.array(fc.tuple(number, number, words), { maxLength: 3 }),
    (rooms, labels) => {
      const text = [
        ...rooms.map((_, index) => `room;R${index};`),
        ...rooms.map((place, index) => `at;R${index};${place.join(';')}`),
        ...labels.map((label) => `label;${label.join(';')}`),
      ].join('\n');
      const back = imported(exported(text, format).text, extension);
      for (const kind of ['room', 'at', 'label'])
        expect(linesOf(back.text, kind)).toEqual(linesOf(text, kind));
      expect(back.notes.join()).not.toMatch(/Closed up|Moved|labels/);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test('an export that a mapper has saved again is closed up like any other map', () => {
  const text = 'room;A;\nroom;B;\nexit;A;east;B\nat;A;0;0\nat;B;9;0\n';
  const saved = [
    imported(exported(text, 'trizbort').text.replace('<settings>', '<settings><colors />'), 'trizbort'),
    imported(exported(text, 'trizbort-io').text.replace('"settings":{', '$&"grid":{}'), 'json'),
  ];
  for (const each of saved) expect(linesOf(each.text, 'at')).toEqual(['A;0;0', 'B;1;0']);
});
