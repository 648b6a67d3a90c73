// Random inputs for property tests. Names come from small pools, so that they often meet.
import fc from 'fast-check';

export const roomName = fc.constantFrom('Hall', 'Hall 2', 'Cave', '__proto__', '12', 'Café', '台所');
export const itemName = fc.constantFrom('key', 'gem', 'constructor', 'clé');
export const direction = fc.constantFrom(
  'north',
  'south',
  'east',
  'west',
  'northeast',
  'up',
  'down',
  'xyzzy',
);
const prose = fc.constantFrom('', 'Dark.', 'It is {room}, "they" say.');

const line = (...fields: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...fields.map((field) => (typeof field === 'string' ? fc.constant(field) : field)))
    .map((parts) => parts.join(';'));

function recordAmong(room: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const number = fc.integer({ min: -8, max: 8 }).map((quarters) => String(quarters / 4));
  return fc.oneof(
    { weight: 5, arbitrary: line('exit', room, direction, room) },
    { weight: 3, arbitrary: line('item', room, itemName) },
    { weight: 2, arbitrary: line('lock', room, direction, itemName) },
    line('goal', room, itemName, prose),
    line('at', room, number, number),
    line('note', room, prose),
    line('region', room, 'Wing'),
    fc.constantFrom('', '# A comment', 'weather;rain'),
  );
}

/** The lines of a world that a plain front end can read. */
export const cleanLines = fc
  .uniqueArray(roomName, { minLength: 1 })
  .chain((names) =>
    fc.tuple(
      fc.tuple(...names.map((name) => line('room', name, prose))),
      fc.array(recordAmong(fc.constantFrom(...names)), { maxLength: 30, size: 'max' }),
    ),
  )
  .map(([rooms, records]) => [...rooms, ...records]);

export const cleanText = cleanLines.map((lines) => `${lines.join('\n')}\n`);

const damaged = fc.constantFrom(
  'Room; Hall ;a;b;;',
  'room;Hall',
  'exit;Hall',
  'exti;Hall;up;Cave',
  'item;Hall;two words',
  'room;Cafe\u0301;\u0007',
  ' ',
);

/** Anything that might be in a file: records in any order, faults, every line end, and perhaps a byte-order mark. */
export const messyText = fc
  .tuple(
    fc.constantFrom('', '\ufeff'),
    fc.array(
      fc.tuple(
        fc.oneof(line('room', roomName, prose), recordAmong(roomName), damaged),
        fc.constantFrom('\n', '\n', '\r\n', '\r'),
      ),
      { maxLength: 30, size: 'max' },
    ),
    fc.constantFrom('', 'room;Last;'),
  )
  .map(([mark, lines, last]) => mark + lines.flat().join('') + last);
