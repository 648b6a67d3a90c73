import { expect, test } from 'vitest';
import { NO_PLACEMENT, place } from '../layout/placement';
import { edited } from '../testing/edited';
import { worldOf } from '../testing/worlds';
import type { World } from '../world/world';
import { copyRooms, paste } from './clipboard';
import type { Edit } from './edit';
import { colourRegion, removeRegion, renameRegion, setRegion } from './regions';
import { deleteRooms } from './rooms';

const ROOMS = ['room;A;', 'room;B;', 'room;C;'];
const LINES = ['region;A;Wing', 'region;B;Wing', 'region;C;Yard', 'colour;Wing;teal', 'colour;Yard;#123456'];
const cellsOf = (world: World) => place(world, NO_PLACEMENT).cells;

function coloursAfter(edit: (world: World) => Edit, more: string[] = []) {
  const { lines, notice } = edited(ROOMS, [...LINES, ...more], edit);
  return [...lines.flatMap((line) => /^colour;(.*)/.exec(line)?.[1] ?? []), notice];
}

test('a colour follows its region to a new name, however that is given', () => {
  const renamed = ['Hall;teal', 'Yard;#123456', undefined];
  expect(coloursAfter((world) => renameRegion(world, 'Wing', ' Hall '))).toEqual(renamed);
  expect(coloursAfter((world) => setRegion(world, world.rooms.slice(0, 2), 'Hall'))).toEqual(renamed);
  expect(coloursAfter((world) => renameRegion(world, 'Wing', 'Hall'), ['colour;Hall;red'])).toEqual([
    ...renamed.slice(0, 2),
    'Also removed the colour of "Hall".',
  ]);
});

test('a colour stays while its region has a room', () => {
  const same = ['Wing;teal', 'Yard;#123456', undefined];
  expect(coloursAfter((world) => setRegion(world, world.rooms.slice(0, 1), 'Hall'))).toEqual(same);
  expect(coloursAfter((world) => deleteRooms(world, world.rooms.slice(1, 2)))).toEqual(same);
  expect(coloursAfter((world) => renameRegion(world, 'Wing', 'Wing'))).toEqual(same);
});

test('a colour goes with the last room of its region, and the notice says so', () => {
  const gone = ['Wing;teal', 'Also removed the colour of "Yard".'];
  expect(coloursAfter((world) => deleteRooms(world, world.rooms.slice(2)))).toEqual(gone);
  expect(coloursAfter((world) => removeRegion(world, 'Yard'))).toEqual(gone);
  expect(coloursAfter((world) => setRegion(world, world.rooms, 'Wing'))).toEqual(gone);
  expect(coloursAfter((world) => renameRegion(world, 'Yard', 'Wing'))).toEqual([
    'Wing;teal',
    `The rooms of "Yard" are now in "Wing". ${gone[1]}`,
  ]);
});

test('a region has one colour line or none, and a word that is no colour is refused', () => {
  const colouring = (word: string) =>
    coloursAfter((world) => colourRegion(world, 'Wing', word), ['colour;Wing;mauvish']);
  expect(colouring('#abc')).toEqual(['Yard;#123456', 'Wing;#abc', undefined]);
  expect(colouring('')).toEqual(['Yard;#123456', undefined]);
  expect(() => colouring('red;blue')).toThrow('is no colour');
});

test('copied rooms bring their colour, unless the region is there already', () => {
  const source = worldOf(...ROOMS, ...LINES);
  const text = copyRooms(source, cellsOf(source), source.rooms.slice(0, 1));
  const pasted = (...lines: string[]) =>
    edited(['room;Z;', ...lines], [], (world) => paste(world, cellsOf(world), text)).lines.filter((line) =>
      line.startsWith('colour'),
    );
  expect(pasted()).toEqual(['colour;Wing;teal']);
  expect(pasted('region;Z;Wing')).toEqual([]);
});
