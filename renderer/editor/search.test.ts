import { expect, test } from 'vitest';
import { searchIn } from './search';

const cells = Array.from(
  { length: 900 },
  (_, at) => `Row ${Math.floor(at / 30) + 1}, column ${(at % 30) + 1}`,
);
const search = searchIn([...cells, "Keeper's Nook", 'Tom’s Café', '> ???', 'iron-key'], (name) => name);

test.each([
  ['Row 12 column 2', 'Row 12, column 2'],
  ['row 2, column 12', 'Row 2, column 12'],
  ['column 7 row 21', 'Row 7, column 21'],
  ['keeper’s', "Keeper's Nook"],
  ['keepers nook', "Keeper's Nook"],
  ["tom's cafe", 'Tom’s Café'],
  ['iron key', 'iron-key'],
  ['??', '> ???'],
])('%j finds %j first', (query, first) => {
  expect(search(query, 8).best[0]).toBe(first);
});

test('the matches that are not shown are counted', () => {
  expect(search('column', 8)).toEqual({ best: cells.slice(0, 8), more: 892 });
  expect(search('nook', 8).more).toBe(0);
});
