import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { gridText } from '../edits/grid';
import type { Cell, RoomId } from '../model/records';
import { cleanLines } from '../testing/arbitraries';
import { dice } from '../testing/puzzles';
import { gridWorld, worldOf } from '../testing/worlds';
import { COMPASS } from '../world/directions';
import type { World } from '../world/world';
import { cardsTouch, centreOf } from './geometry';
import { layOut, type Cells } from './lay-out';
import { NO_PLACEMENT, place } from './placement';
import { sceneIn } from '../drawing/scene';

function cellsOf(world: World): Record<string, Cell> {
  const cells = layOut(world);
  return Object.fromEntries(world.rooms.map(({ id, name }) => [name, cells.get(id) as Cell]));
}

const rooms = (names: string) => [...names].map((name) => `room;${name};`);

test('a room without a position never overlaps another, and always gets the same one', () => {
  fc.assert(
    fc.property(cleanLines, (lines) => {
      const world = worldOf(...lines);
      const { cells } = place(world, NO_PLACEMENT);
      expect(cells).toEqual(place(worldOf(...lines), NO_PLACEMENT).cells);
      for (const { id, at } of world.rooms) {
        const touching = [...cells].filter(([, cell]) => cardsTouch(cell, cells.get(id) as Cell));
        if (at) expect(cells.get(id)).toEqual(at);
        else expect(touching).toHaveLength(1);
      }
    }),
  );
});

const DIRECTIONS = [...COMPASS.map(({ word }) => word), 'up', 'down', 'left', 'right', 'in'];
const anyCell = fc
  .record({ column: fc.integer({ min: -12, max: 12 }), row: fc.integer({ min: -12, max: 12 }) })
  .map(({ column, row }) => ({ column: column / 4, row: row / 5 }));
/** Some rooms' cells, by the rooms' numbers. */
const someCells = fc.array(fc.tuple(fc.nat(11), anyCell), { maxLength: 10 }).map((pairs) => new Map(pairs));
const anyExits = fc
  .array(fc.tuple(fc.nat(11), fc.constantFrom(...DIRECTIONS), fc.nat(11)), { maxLength: 20 })
  .map((exits) => [
    ...Array.from({ length: 12 }, (_, room) => `room;${room};`),
    ...exits.map((exit) => `exit;${exit.join(';')}`),
  ]);

/** Those of some rooms that touch another. */
function touching(cells: Cells, ids: Iterable<RoomId>): RoomId[] {
  return [...ids].filter((id) =>
    [...cells].some(([other, cell]) => other !== id && cardsTouch(cell, cells.get(id) as Cell)),
  );
}

test('rooms that are laid out touch neither each other nor the fixed ones', () => {
  fc.assert(
    fc.property(anyExits, someCells, someCells, (lines, fixed, near) => {
      const cells = layOut(worldOf(...lines), fixed, near);
      expect(cells.size + fixed.size).toBe(12);
      expect(touching(new Map([...fixed, ...cells]), cells.keys())).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test('a room without a position gives way to any that is put on it, whatever came before', () => {
  fc.assert(
    fc.property(anyExits, fc.array(someCells, { minLength: 2, maxLength: 4 }), (lines, versions) => {
      let placement = NO_PLACEMENT;
      for (const cells of versions) {
        const world = worldOf(
          ...lines,
          ...[...cells].map(([room, { column, row }]) => `at;${room};${column};${row}`),
        );
        placement = place(world, placement);
        expect(placement.cells.size).toBe(12);
        expect(
          touching(
            placement.cells,
            world.rooms.flatMap(({ id, at }) => (at ? [] : id)),
          ),
        ).toEqual([]);
      }
    }),
    { numRuns: 100 },
  );
});

test('the rooms around a hub fill a square', () => {
  const lines = Array.from({ length: 899 }, (_, room) => [`room;${room};`, `exit;Hub;w${room};${room}`]);
  const cells = layOut(worldOf('room;Hub;', ...lines.flat()));
  expect(touching(cells, cells.keys())).toEqual([]);
  expect(
    Math.max(...[...cells.values()].flatMap(({ column, row }) => [Math.abs(column), Math.abs(row)])),
  ).toBeLessThan(25);
});

/** Expects that rooms which are laid out again among the rest, each moved by `move`, come back to their places. */
function expectToReturn(text: string, groups: (ids: RoomId[]) => RoomId[][], move = (cell: Cell) => cell) {
  const world = worldOf(text);
  const cells = new Map(world.rooms.map(({ id, at }) => [id, move(at as Cell)]));
  for (const ids of groups([...cells.keys()])) {
    const fixed = new Map([...cells].filter(([id]) => !ids.includes(id)));
    expect(new Map([...fixed, ...layOut(world, fixed, cells)])).toEqual(cells);
  }
}

const FOREST = readFileSync(new URL('../../worlds/enchanted-forest/world.txt', import.meta.url), 'utf8');
const SCREEN_GRID = gridText({ rows: 5, columns: 6, exits: 'screen' });

test('any one, two or several rooms of a grid are laid out where they were', () => {
  const roll = dice(1);
  const groups = (ids: RoomId[]) => [
    ...ids.flatMap((one, index) => [[one], ...ids.slice(0, index).map((other) => [one, other])]),
    ...Array.from({ length: 60 }, () => ids.filter(() => roll(2) === 0)),
  ];
  for (const text of [FOREST, SCREEN_GRID]) expectToReturn(text, groups);
});

test('two rooms stay in a grid from which a third has been nudged or dragged away', () => {
  const stray = worldOf(FOREST).rooms.find(({ name }) => name === 'Mushroom Ring');
  const pairs = (all: RoomId[]) => {
    const ids = all.filter((id) => id !== stray?.id);
    return ids.flatMap((one, index) => ids.slice(0, index).map((other) => [one, other]));
  };
  for (const to of [
    { column: 2.25, row: 2 },
    { column: 8, row: 4 },
  ])
    expectToReturn(FOREST, pairs, (cell) => (cell.column === 2 && cell.row === 2 ? to : cell));
});

test('one room lines up with a map that is off the whole cells, or spread out', () => {
  const each = (ids: RoomId[]) => ids.map((id) => [id]);
  expectToReturn(FOREST, each, ({ column, row }) => ({ column: column + 0.5, row: row - 0.25 }));
  expectToReturn(FOREST, each, ({ column, row }) => ({ column: 5 * column, row: 5 * row }));
});

test('up, down, left and right make a grid, also in a maze', () => {
  const { rooms: placed } = worldOf(SCREEN_GRID);
  const maze = SCREEN_GRID.replace(/^exit;Room [2-5]-\d;(left|right);.*\n/gm, '');
  for (const text of [SCREEN_GRID, maze]) {
    const cells = cellsOf(worldOf(text));
    for (const { name, at } of placed)
      expect(cells[name]).toEqual({ column: at.column - 1, row: at.row - 1 });
  }
});

test('any map that was drawn on squared paper gets all its directions right', () => {
  const walk = fc.array(fc.constantFrom(...COMPASS), { minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(walk, (steps) => {
      let [x, y] = [0, 0];
      const exits = steps.map((step) => ({
        from: `${x},${y}`,
        to: `${(x += step.x)},${(y += step.y)}`,
        step,
      }));
      const names = new Set(exits.flatMap(({ from, to }) => [from, to]));
      const cells = cellsOf(
        worldOf(
          ...[...names].map((name) => `room;${name};`),
          ...exits.map(({ from, to, step }) => `exit;${from};${step.word};${to}`),
        ),
      );
      for (const { from, to, step } of exits) {
        const [a, b] = [cells[from], cells[to]] as [Cell, Cell];
        expect([Math.sign(b.column - a.column), Math.sign(b.row - a.row)]).toEqual([step.x, step.y]);
      }
    }),
    { numRuns: 100 },
  );
});

test('an exit is stretched so that a ring can close', () => {
  const { A, C, D, E } = cellsOf(
    worldOf(
      ...rooms('ABCDE'),
      'exit;A;east;B',
      'exit;B;east;C',
      'exit;C;north;D',
      'exit;D;west;E',
      'exit;E;south;A',
    ),
  );
  expect([E?.column, D?.column, E?.row]).toEqual([A?.column, C?.column, D?.row]);
});

test('up is above, down is below, and an island stands apart', () => {
  const cells = cellsOf(
    worldOf(...rooms('ANUDXY'), 'exit;A;north;N', 'exit;A;up;U', 'exit;A;down;D', 'exit;X;east;Y'),
  );
  const { A, N, U, D, X } = cells as Record<'A' | 'N' | 'U' | 'D' | 'X', Cell>;
  expect([U.row - A.row, D.row - A.row]).toEqual([-1, 1]);
  expect(X.row - Math.max(...[A, N, U, D].map(({ row }) => row))).toBe(2);
});

test('a big grid comes out as the grid', () => {
  const cells = cellsOf(worldOf(gridWorld(60, 60, false)));
  expect([cells['Room 1-1'], cells['Room 60-41']]).toEqual([
    { column: 0, row: 0 },
    { column: 40, row: 59 },
  ]);
});

test('of a heap of lines between two rooms, the editor is given a hundred unless it picks them', () => {
  const exits = Array.from({ length: 300 }, (_, exit) => `exit;A;w${exit};B`);
  const world = worldOf(...rooms('AB'), ...exits, 'at;A;0;0', 'at;B;1;0');
  const centres = world.rooms.map(({ at }) => centreOf(at as Cell));
  const box = { left: -500, top: -500, right: 500, bottom: 500 };
  const counts = [undefined, () => true, () => false].map(
    (picks) => sceneIn(world, centres, box, picks).routes.length,
  );
  expect(counts).toEqual([300, 300, 100]);
});

test('a scene has one line for a two-way pair, and labels only what the line does not show', () => {
  const world = worldOf(
    ...rooms('ABC'),
    'exit;A;east;B',
    'exit;B;west;A',
    'exit;A;up;C',
    'exit;B;south;C',
    'at;A;0;0',
    'at;B;1;0',
    'at;C;0;-1',
  );
  const centres = world.rooms.map(({ at }) => centreOf(at as Cell));
  const { routes } = sceneIn(world, centres, { left: -500, top: -500, right: 500, bottom: 500 });
  expect(
    routes.map(({ link, labelled }) => [link.exit.direction, link.back?.direction, labelled[0]]),
  ).toEqual([
    ['east', 'west', false],
    ['up', undefined, true],
    ['south', undefined, true],
  ]);
});
