import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { printDocument } from '../document/document';
import { revise, type Revision } from '../document/revise';
import { cardsTouch } from '../model/cards';
import { worldOf } from '../testing/worlds';
import { updateWorld } from './read';
import type { World } from './world';

const after = (world: World, revisions: readonly Revision[]) =>
  updateWorld(world, applyChange(world.document, revise(world.document, revisions)));
const fixesOf = ({ problems }: World) => problems.flatMap(({ fix }) => fix?.revisions ?? []);
const overlapsIn = ({ rooms }: World) =>
  rooms.some((one) => rooms.some((other) => one !== other && cardsTouch(one.at, other.at)));

test('a room on top of another is warned of, and its fix puts it where its exit says', () => {
  const world = worldOf(
    'room;Hall;',
    'room;Attic;',
    'exit;Attic;south;Hall',
    'at;Hall;2;2',
    'at;Attic;2.25;2',
  );
  expect(world.problems).toMatchObject([
    {
      severity: 'warning',
      code: 'overlapping-rooms',
      line: 5,
      message: '"Attic" overlaps "Hall" on the map. Move one of them.',
    },
  ]);
  expect(printDocument(after(world, fixesOf(world)).document)).toMatch(/\nat;Hall;2;2\nat;Attic;2;1$/);
});

test('there is a warning just when cards touch, after any move, and the fixes leave none', () => {
  const quarters = fc.integer({ min: -10, max: 10 }).map((count) => count / 4);
  const cell = fc.tuple(quarters, quarters).map((numbers) => numbers.join(';'));
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 1, maxLength: 14 }),
      fc.array(fc.tuple(fc.nat(), cell)),
      (cells, moves) => {
        let world = worldOf(
          ...cells.map((_, room) => `room;${room};`),
          ...cells.map((at, room) => `at;${room};${at}`),
        );
        for (const [pick, at] of moves) {
          const room = pick % cells.length;
          world = after(world, [{ rewrite: cells.length + room, text: `at;${room};${at}` }]);
          expect(world.problems.length > 0).toBe(overlapsIn(world));
          expect(world.problems).toEqual(worldOf(printDocument(world.document)).problems);
        }
        expect(overlapsIn(after(world, fixesOf(world)))).toBe(false);
      },
    ),
  );
});

test('a pile of rooms at the edge of the map is spread out within it', () => {
  const rooms = [...Array(500).keys()];
  const world = worldOf(
    ...rooms.map((room) => `room;${room};`),
    ...rooms.map((room) => `at;${room};1000000;-1000000`),
  );
  expect(world.problems).toHaveLength(499);
  expect(after(world, fixesOf(world)).problems).toEqual([]);
});
