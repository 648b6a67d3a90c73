import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARD, CELL, centreOf, type Point } from '../layout/geometry';
import { gridWorld, worldOf } from '../testing/worlds';
import { regionAreas, type Outline } from './region-areas';
import { regionHues } from './region-colours';

/** Whether a canvas would fill a point: the outlines wind round it. */
function holds(outlines: readonly Outline[] = [], { x, y }: Point): boolean {
  let turns = 0;
  for (const { path } of outlines) {
    path.forEach((to, index) => {
      const from = path.at(index - 1);
      if (from.y <= y === to.y <= y) return;
      if (from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x) > x) turns += Math.sign(to.y - from.y);
    });
  }
  return turns !== 0;
}

function areasOf(text: string) {
  const world = worldOf(text);
  return {
    world,
    areas: regionAreas(
      world,
      world.rooms.map(({ at }) => centreOf(at)),
    ),
  };
}

const roomsAt = (rooms: readonly (readonly [column: number, row: number, region?: string])[]) =>
  rooms
    .map(
      ([column, row, region], n) =>
        `room;R${n};\nat;R${n};${column};${row}\n${region ? `region;R${n};${region}\n` : ''}`,
    )
    .join('');

test("an area holds its own rooms' cards and no other room, wherever they lie", () => {
  const place = fc.tuple(
    fc.integer({ min: -4, max: 4 }),
    fc.integer({ min: -4, max: 4 }),
    fc.constantFrom('A', 'B', undefined),
  );
  const places = fc.uniqueArray(place, {
    selector: ([column, row]) => `${column};${row}`,
    minLength: 1,
    maxLength: 50,
    size: 'max',
  });
  fc.assert(
    fc.property(places, fc.constantFrom(0, 0.25, 0.37, -999_000.5), (rooms, aside) => {
      const { world, areas } = areasOf(
        roomsAt(rooms.map(([column, row, region]) => [column + aside, row + aside, region])),
      );
      for (const { at, region } of world.rooms) {
        const { x, y } = centreOf(at);
        const points = [-1, 1].flatMap((way) => [
          { x: x + (way * CARD.width) / 2, y },
          { x, y: y + (way * CARD.height) / 2 },
        ]);
        for (const name of ['A', 'B'])
          expect(points.map((point) => holds(areas.get(name), point))).toEqual(
            points.map(() => name === region),
          );
      }
    }),
  );
});

test('an area fills a gap of one cell and follows a short exit, but rooms far apart are islands', () => {
  const gap = areasOf(
    roomsAt([
      [0, 0, 'A'],
      [2, 0, 'A'],
      [9, 0, 'A'],
    ]),
  ).areas.get('A');
  expect([1, 5].map((column) => holds(gap, { x: column * CELL.width, y: 0 }))).toEqual([true, false]);
  expect(gap).toHaveLength(2);

  const apart = roomsAt([
    [0, 0, 'A'],
    [2, 2, 'A'],
  ]);
  expect(areasOf(apart).areas.get('A')).toHaveLength(2);
  expect(areasOf(`${apart}exit;R0;down;R1\n`).areas.get('A')).toHaveLength(1);
});

test('in a big world too, a room of another region is a hole', () => {
  const grid = gridWorld(20, 20);
  const regions = worldOf(grid).rooms.map(
    ({ name }) => `region;${name};${name === 'Room 5-5' ? 'Well' : 'Town'}\n`,
  );
  const { world, areas } = areasOf(grid + regions.join(''));
  expect([...areas].map(([name, outlines]) => [name, outlines.length])).toEqual([
    ['Town', 2],
    ['Well', 1],
  ]);
  for (const { at, region } of world.rooms)
    expect(holds(areas.get('Town'), centreOf(at))).toBe(region === 'Town');
});

test('the Unicode spellings of a name are one region, with one area and one hue', () => {
  const world = worldOf('room;A;', 'room;B;', 'region;A;Cafe\u0301', 'region;B;Caf\u00e9');
  const centres = [0, 1].map((column) => centreOf({ column, row: 0 }));
  expect([...regionAreas(world, centres).values()]).toMatchObject([{ length: 1 }]);
  expect([...regionHues(world).keys()]).toEqual(['Caf\u00e9']);
});
