import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { World } from '../world/world';
import { tangledWorld, worldOf } from '../testing/worlds';
import { anneal } from './anneal';
import { clashesInIndex, clashOf, indexShapes, toggleListed, toggleShown, trace } from './clashes';
import { constrainedNodes } from './constraints';
import { layOut, type Cells } from './lay-out';

function indexOf(world: World, cells: Cells) {
  const nodes = constrainedNodes(world, cells, new Map());
  const lines = nodes.flatMap((node) => node.constraints.filter(({ a }) => a === node));
  return { nodes, index: indexShapes(nodes, lines) };
}

/** The numbers of crossings and of lines through rooms, by comparing every pair. */
function clashesIn(world: World, cells: Cells): { crossings: number; throughRooms: number } {
  const { shapes } = indexOf(world, cells).index;
  const pairs = shapes.flatMap((one) =>
    shapes.slice(0, one.number).filter((other) => clashOf(one, other) > 0),
  );
  const crossings = pairs.filter(({ constraint }) => constraint).length;
  return { crossings, throughRooms: pairs.length - crossings };
}

const placed = ({ rooms }: World): Cells => new Map(rooms.flatMap(({ id, at }) => (at ? [[id, at]] : [])));

test('lines that cross or pass through a room clash, and annealing parts them', () => {
  const cells = { A: '0;0', B: '2;2', C: '2;0', D: '0;2', E: '4;4' };
  const world = worldOf(
    ...Object.entries(cells).flatMap(([name, cell]) => [`room;${name};`, `at;${name};${cell}`]),
    ...['A;in;E', 'C;in;D', 'B;in;C', 'A;out;D'].map((exit) => `exit;${exit}`),
  );
  expect(clashesIn(world, placed(world))).toEqual({ crossings: 1, throughRooms: 1 });
  const { nodes } = indexOf(world, placed(world));
  anneal(nodes, 100_000);
  const after = new Map(nodes.map(({ id, x, y }) => [id, { column: x, row: y }]));
  expect(clashesIn(world, after)).toEqual({ crossings: 0, throughRooms: 0 });
});

test('the index finds every clash once, however wide the map, and after rooms have moved', () => {
  const world = worldOf(tangledWorld(5, 6, false));
  const along = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -150, max: 150 }));
  const layout = fc.array(fc.record({ x: along, y: along }), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.array(layout, { minLength: 2, maxLength: 2 }), fc.nat(40), (layouts, hidden) => {
      const { nodes, index } = indexOf(world, new Map());
      toggleShown(index, index.shapes.slice(0, hidden));
      const shown = index.shapes.slice(hidden);
      for (const places of layouts) {
        toggleListed(index, index.shapes);
        nodes.forEach((node, at) => Object.assign(node, places[at]));
        toggleListed(index, index.shapes.map(trace));
        expect(index.shapes.map((shape) => clashesInIndex(index, shape))).toEqual(
          index.shapes.map((shape) => shown.reduce((sum, other) => sum + clashOf(shape, other), 0)),
        );
      }
    }),
  );
});

test('a tangled maze is laid out with under two thirds of the lines through rooms that its own grid has', () => {
  const totals = (cellsOf: (world: World) => Cells) =>
    [9, 10, 11]
      .map((rows) => worldOf(tangledWorld(rows, 10)))
      .map((world) => clashesIn(world, cellsOf(world)))
      .reduce((a, b) => ({
        crossings: a.crossings + b.crossings,
        throughRooms: a.throughRooms + b.throughRooms,
      }));
  const [grid, laidOut] = [totals(placed), totals(layOut)];
  expect(laidOut.throughRooms).toBeLessThan((2 * grid.throughRooms) / 3);
  expect(laidOut.crossings).toBeLessThan(1.2 * grid.crossings);
});
