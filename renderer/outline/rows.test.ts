import { expect, test } from 'vitest';
import { readDocument, readWorld } from '../../engine/editor';
import { groupsOf, isGroup, roomsBetween, rowsOf, stepFrom } from './rows';

const { rooms } = readWorld(
  readDocument('room;A;\nroom;B;\nroom;C;\nroom;D;\nregion;B;Wood\nregion;C;Cave\nregion;D;Wood\n'),
);
const rowsWithout = (...closed: string[]) => rowsOf(groupsOf(rooms), new Set(closed));
const named = (...closed: string[]) =>
  rowsWithout(...closed).map((row) => (isGroup(row) ? `[${row.region}]` : row.name));

test('regions come in the order of their first rooms, and the rooms without one last', () => {
  expect(named()).toEqual(['[Wood]', 'B', 'D', '[Cave]', 'C', '[]', 'A']);
  expect(named('Wood', '')).toEqual(['[Wood]', '[Cave]', 'C', '[]']);
  expect(groupsOf(rooms.slice(0, 1))).toEqual([]);
});

test('a step to a room passes headings by, and stays in the list', () => {
  const rows = rowsWithout();
  expect([1, Infinity, -Infinity].map((steps) => stepFrom(rows, 2, steps, true))).toEqual([4, 6, 1]);
  expect(stepFrom(rows, 4, -1, true)).toBe(2);
  expect(stepFrom(rows, 2, 1, false)).toBe(3);
  expect(stepFrom(rowsWithout('Wood', 'Cave', ''), 0, Infinity, true)).toBe(2);
});

test('a range holds the rooms that are shown, from its anchor on', () => {
  const [a, b, , d] = rooms.map(({ id }) => id);
  expect(roomsBetween(rowsWithout('Cave'), 5, 1)).toEqual([a, d, b]);
});
