import { expect, test } from 'vitest';
import {
  boxAround,
  CARD,
  cardAround,
  centreOf,
  contains,
  encloses,
  grown,
} from '../../engine/layout/geometry';
import { openingBox } from './opening-view';

const PANE = { width: 770, height: 720 };
const grid = (columns: number, rows: number, left = 0) =>
  Array.from({ length: columns * rows }, (_, n) =>
    centreOf({ column: left + (n % columns), row: Math.floor(n / columns) }),
  );

function opened(centres: ReturnType<typeof grid>) {
  const extent = grown(boxAround(centres), CARD.width / 2, CARD.height / 2);
  const box = openingBox(centres, extent, PANE);
  expect(encloses(grown(box, 0.001), cardAround(centres[0]))).toBe(true);
  return { box, extent, rooms: centres.filter((centre) => contains(box, centre)).length };
}

test('a map opens whole if its cards can be read, or if its names can and it fills the pane', () => {
  for (const centres of [grid(1, 1), grid(4, 1), grid(8, 11)])
    expect(opened(centres).rooms).toBe(centres.length);
});

test('a big map opens on a pane full of rooms, even if play starts in its corner', () => {
  const { box, extent, rooms } = opened(grid(50, 50));
  expect(encloses(grown(extent, 0.001), box)).toBe(true);
  expect(rooms).toBeGreaterThan(25);
});

test('a wide map opens nearer, so that it does not leave half the pane empty', () => {
  const { box, extent } = opened(grid(12, 6));
  expect(box.bottom - box.top).toBeLessThan(1.7 * (extent.bottom - extent.top));
  expect(box.right).toBeLessThan(extent.right);
});

test('a map that would leave a band of empty paper above and below opens nearer', () => {
  const cross = [...grid(9, 1), ...[-3, -2, -1, 1, 2, 3].map((row) => centreOf({ column: 4, row }))];
  const { box, extent } = opened(cross);
  expect(box.right - box.left).toBeLessThan(0.7 * (extent.right - extent.left));
});

test('the view leans from the first room toward the side where the others are', () => {
  const { rooms } = opened([
    centreOf({ column: 0, row: 0 }),
    centreOf({ column: -4, row: 0 }),
    ...grid(30, 30, 2),
  ]);
  expect(rooms).toBeGreaterThan(15);
});
