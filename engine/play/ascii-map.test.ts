import fc from 'fast-check';
import widthOf from 'string-width';
import { expect, test } from 'vitest';
import { cleanLines, direction } from '../testing/arbitraries';
import { gridWorld, worldOf } from '../testing/worlds';
import { replay } from './playthrough';

const mapAfter = (lines: string[], commands: string[]) =>
  (replay(worldOf(...lines, 'option;map'), [...commands, 'map']).at(-1)?.output ?? []).map(
    ({ text }) => text,
  );

test('boxes keep their arrangement, and only visited rooms are named', () => {
  const lines = [
    ...['room;Hall;', 'room;台所;', 'room;Loft;', 'room;Shed;', 'room;Pit;'],
    ...['at;Hall;0;0', 'at;台所;4;0', 'at;Loft;0;-1', 'at;Shed;4;-1', 'at;Pit;9;-1'],
    ...[
      'exit;Hall;east;台所',
      'exit;台所;west;Hall',
      'exit;Hall;north;Loft',
      'exit;Hall;ne;Shed',
      'exit;Shed;sw;Hall',
    ],
    ...['exit;Pit;west;Shed', 'exit;Hall;down;Pit'],
  ];
  expect(mapAfter(lines, ['go east'])).toEqual([
    ' +--------+  +--------+  +--------+',
    ' |        |  |        |<-|        |',
    ' +--------+  +--------+  +--------+',
    '      ^    /',
    ' +--------+  +--------+',
    ' |  Hall  |--| @ 台所 |',
    ' +--------+  +--------+',
    'Hall: down to ?',
  ]);
});

test('a big world is shown around the player', () => {
  const lines = mapAfter([gridWorld(30, 30)], [...Array(12).fill('go east'), ...Array(12).fill('go south')]);
  expect(lines.join('\n')).toMatch(/Room 12-13.*\n(.*\n){3}.*@ Room 13-13/);
  expect(lines.join()).not.toContain('Room 1-');
  expect(Math.max(...lines.map(({ length }) => length))).toBe(80);
});

test('any map fits 80 columns and has one player', () => {
  const cells = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(cleanLines, cells, fc.array(direction), (lines, at, walk) => {
      const long = lines
        .filter((line) => !line.startsWith('goal'))
        .map((line) => line.replaceAll('Cave', 'The 台所 of very many words '.repeat(4).trim()));
      const places = worldOf(...long).rooms.map(
        ({ name }, index) => `at;${name};${at[index]};${at[index + 8]}`,
      );
      const map = mapAfter(
        [...long, ...places],
        walk.map((word) => `go ${word}`),
      );
      expect(map.join('').split('@')).toHaveLength(2);
      for (const line of map) expect(widthOf(line)).toBeLessThanOrEqual(80);
    }),
    { numRuns: 300 },
  );
});
