import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Cell } from '../model/records';
import { cleanLines } from '../testing/arbitraries';
import { gridWorld, worldOf } from '../testing/worlds';
import { COMPASS } from '../world/directions';
import type { World } from '../world/world';
import { cardsTouch, centreOf } from './geometry';
import { layOut } from './lay-out';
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
