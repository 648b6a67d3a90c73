import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_PLACEMENT, place } from '../layout/placement';
import { cardsTouch } from '../model/cards';
import type { Cell, Exit } from '../model/records';
import { edited } from '../testing/edited';
import { linkOf } from '../world/links';
import { roomNamed, type Room } from '../world/world';
import { splitExit } from './split-exit';

const ROOMS = ['room;A;', 'room;B;', 'room;C;'];
const BOTH_WAYS = ['exit;A;east;B', 'exit;B;west;A'];
const APART = ['at;A;0;0', 'at;B;6;0', 'at;C;0;3'];

/** Splits the first exit of A. The lines of `kept` are not given back. */
function split(kept: string[], lines: string[], name = '', near?: Cell) {
  return edited([...ROOMS, ...kept], lines, (world) => {
    const from = world.rooms[0] as Room;
    const link = linkOf(world, from, from.exits[0] as Exit);
    return splitExit(world, place(world, NO_PLACEMENT).cells, link, { room: roomNamed(world, name), near });
  });
}

const ofKind = (kind: string, { lines }: { lines: string[] }) =>
  lines.flatMap((line) => (line.startsWith(`${kind};`) ? line.slice(kind.length + 1) : [])).sort();

test('a new room is joined as the two were, and all that barred a way stays on it', () => {
  const bars = [
    'lock;A;east;key',
    'locktext;A;east;open;Click.',
    'gate;B;west;if has key',
    'on;A;go east;continue',
  ];
  const result = split([...APART, 'item;A;key', 'region;A;Wing', 'region;B;Wing'], [...BOTH_WAYS, ...bars]);
  expect(ofKind('exit', result)).toEqual([
    'A;east;New room',
    'B;west;New room',
    'New room;east;B',
    'New room;west;A',
  ]);
  expect(result.lines).toEqual(expect.arrayContaining([...bars, 'at;New room;3;0', 'region;New room;Wing']));
  expect(result.world.reading.skipped).toEqual([]);
  expect(result.notice).toBeUndefined();
});

test('a one-way exit stays one-way, a loop passes through the room, and two ways of one name are told apart', () => {
  expect(ofKind('exit', split(APART, ['exit;A;down;B']))).toEqual(['A;down;New room', 'New room;down;B']);
  expect(ofKind('exit', split(APART, ['exit;A;in;A']))).toEqual(['A;in;New room', 'New room;in;A']);
  const bent = split(APART, ['exit;A;north;B', 'exit;B;n;A']);
  expect(ofKind('exit', bent)).toEqual([
    'A;north;New room',
    'B;n;New room',
    'New room;north;B',
    'New room;south;A',
  ]);
  expect(bent.notice).toBe('Both ways were north, so the way on to "A" is south.');
});

test('where there is no space, all that is joined on the far side moves along, with its labels', () => {
  const straight = split(
    [...BOTH_WAYS, 'exit;C;north;B'],
    ['at;A;0;0', 'at;B;1;0', 'at;C;1;1', 'label;0;1;Near', 'label;2;1;Far'],
  );
  expect(ofKind('at', straight)).toEqual(['A;0;0', 'B;2;0', 'C;2;1', 'New room;1;0']);
  expect(ofKind('label', straight)).toEqual(['0;1;Near', '3;1;Far']);
  expect(straight.notice).toBe('Moved 2 rooms east to make way.');

  const slanting = split(['exit;A;northwest;B', 'exit;A;north;C'], ['at;A;0;0', 'at;B;-1;-1', 'at;C;0;-1']);
  expect(ofKind('at', slanting)).toEqual(['A;0;0', 'B;-2;-2', 'C;0;-2', 'New room;-1;-1']);
  expect(slanting.notice).toBe('Moved 2 rooms to make way.');
});

test('an island stays, with its labels, unless it would be run into', () => {
  const apart = split(BOTH_WAYS, ['at;A;0;0', 'at;B;1;0', 'at;C;1;1', 'label;2;1;Isle']);
  expect(ofKind('at', apart)).toEqual(['A;0;0', 'B;2;0', 'C;1;1', 'New room;1;0']);
  expect(ofKind('label', apart)).toEqual(['2;1;Isle']);
  expect(apart.notice).toBe('Moved "B" east to make way.');

  const islands = [...BOTH_WAYS, 'room;D;', 'room;E;', 'room;F;', 'exit;D;north;C'];
  const places = ['at;A;0;0', 'at;B;1;0', 'at;C;2;0', 'at;D;2;1', 'at;E;3;1', 'at;F;6;0'];
  expect(ofKind('at', split(islands, places))).toEqual([
    'A;0;0',
    'B;2;0',
    'C;3;0',
    'D;3;1',
    'E;4;1',
    'F;6;0',
    'New room;1;0',
  ]);
});

test('a room without exits goes on the line near where it is dropped, but not against an end', () => {
  const dropped = (column: number) => split(BOTH_WAYS, APART, 'C', { column, row: 0.25 }).world.rooms[2];
  expect(dropped(4.5)).toMatchObject({ at: { column: 4.5, row: 0 }, exits: { length: 2 } });
  expect(dropped(0.5)?.at).toEqual({ column: 0.75, row: 0 });
  expect(() => split([...BOTH_WAYS, 'exit;B;down;C'], APART, 'C')).toThrow('has exits already');
});

test('whatever lies around a tight exit, no room ends up on another', () => {
  const half = fc.integer({ min: -4, max: 8 }).map((halves) => halves / 2);
  const others = fc.array(fc.record({ column: half, row: half, joins: fc.nat(40) }), {
    maxLength: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(others, fc.constantFrom(0, 1), (wanted, slope) => {
      const cells = [
        { column: 0, row: 0 },
        { column: 1, row: slope },
        { column: -9, row: 0 },
      ];
      const names = ['A', 'B', 'C'];
      const lines = [...BOTH_WAYS];
      for (const { joins, ...cell } of wanted) {
        if (cells.some((each) => cardsTouch(each, cell))) continue;
        const name = `R${cells.push(cell)}`;
        lines.push(`room;${name};`, ...(joins < names.length ? [`exit;${name};in;${names[joins]}`] : []));
        names.push(name);
      }
      const places = cells.map(({ column, row }, index) => `at;${names[index]};${column};${row}`);
      const { world } = split(lines, places);
      expect(world.reading.overlaps).toEqual([]);
      expect(roomNamed(world, 'B')?.at).toEqual({ column: 2, row: 2 * slope });
    }),
  );
});
