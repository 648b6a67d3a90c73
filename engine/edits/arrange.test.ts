import { expect, test } from 'vitest';
import type { Cells } from '../layout/lay-out';
import { NO_PLACEMENT, place } from '../layout/placement';
import type { RoomId } from '../model/records';
import { edited } from '../testing/edited';
import type { World } from '../world/world';
import { align, spaceEvenly, type Axis, type Edge } from './arrange';
import type { Edit } from './edit';

type Arranging = (world: World, cells: Cells, ids: Set<RoomId>) => Edit;

/** Arranges the rooms whose names are capitals. Each is given, and comes back, as `name;column;row`. */
function arranged(rooms: string, edit: Arranging) {
  const places = rooms.split(' ');
  const { lines, notice } = edited(
    places.map((each) => `room;${each.charAt(0)};`),
    places.map((each) => `at;${each}`),
    (world) => {
      const ids = new Set(world.rooms.flatMap(({ id, name }) => (/[A-Z]/.test(name) ? id : [])));
      return edit(world, place(world, NO_PLACEMENT).cells, ids);
    },
  );
  return [lines.join(' ').replaceAll('at;', ''), notice].filter(Boolean).join(': ');
}

const aligned = (rooms: string, axis: Axis, edge: Edge) =>
  arranged(rooms, (...rest) => align(...rest, axis, edge));
const spaced = (rooms: string, axis: Axis) => arranged(rooms, (...rest) => spaceEvenly(...rest, axis));

test('rooms line up with the middle one, or with an outermost', () => {
  const rooms = 'A;0;0.25 B;1;-1 C;2;3';
  expect(aligned(rooms, 'row', 'middle')).toBe('A;0;0.25 B;1;0.25 C;2;0.25');
  expect(aligned(rooms, 'row', 'least')).toBe('A;0;-1 B;1;-1 C;2;-1');
  expect(aligned(rooms, 'column', 'most')).toBe('A;2;0.25 B;2;-1 C;2;3');
  expect(() => aligned('A;0;1 B;1;1', 'row', 'middle')).toThrow('in one row already');
});

test('a room whose place in the line is taken goes along it, or nothing moves', () => {
  expect(aligned('A;0;0 B;0;1 C;1;1', 'row', 'least')).toBe(
    'A;0;0 B;-1;0 C;1;0: "B" also moved along the row, to keep clear of other rooms.',
  );
  const wall = ['s', 't', 'u', 'v', 'w', 'x'].map(
    (name, index) => `${name};${index - 2 - Number(index < 3)};0`,
  );
  expect(() => aligned(`A;0;0 B;0;1 ${wall.join(' ')} y;4;0`, 'row', 'least')).toThrow('no free place near');
});

test('spacing keeps the outermost rooms still, and rooms that share a column together', () => {
  expect(spaced('A;0;0 B;1;0 C;1;1 D;5;0', 'column')).toBe('A;0;0 B;2.5;0 C;2.5;1 D;5;0');
  expect(spaced('A;0;0 B;0;1 C;0;2 D;0;4', 'row')).toBe('A;0;0 B;0;1.3333 C;0;2.6667 D;0;4');
  expect(() => spaced('A;0;0 B;0;1.3333 C;0;2.6667 D;0;4', 'row')).toThrow('evenly spaced already');
  expect(() => spaced('A;0;0 B;0;1 C;1;2', 'column')).toThrow('three columns or more, and these are in 2');
  expect(() => spaced('A;0;0 B;1;0 x;2;0 C;4;0', 'column')).toThrow(/B.* would lie on .*x/);
});
