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

export const flagName = fc.constantFrom('open', 'count', 'toString');

const words = (...parts: (string | fc.Arbitrary<string>)[]) =>
  line(...parts).map((text) => text.replaceAll(';', ' '));

/** A line of one of the kinds that rules bring. */
function ruleAmong(room: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const test = fc.oneof(
    words(fc.constantFrom('has', 'here', 'near'), itemName),
    words('lies', itemName, 'in', room),
    words('in', room),
    flagName,
    words(flagName, fc.constantFrom('= 1', '< 2', '> 0')),
  );
  const condition = words(fc.constantFrom('if', 'unless'), test);
  const effect = fc.oneof(
    words(fc.constantFrom('set', 'clear'), flagName),
    words(fc.constantFrom('give', 'put', 'remove'), itemName),
    words('put', itemName, 'in', room),
    words('replace', itemName, 'with', itemName),
    words('go', room),
    fc.constantFrom('add count 1', 'points 2', 'continue'),
  );
  const some = (clause: fc.Arbitrary<string>) =>
    fc.array(clause, { minLength: 1, maxLength: 3 }).map((each) => each.join(';'));
  const clauses = line(
    some(fc.oneof(condition, effect)),
    fc.constantFrom('say Done.', 'say Well; then.', 'lose Ow.', ''),
  );
  const anywhere = fc.oneof(room, fc.constant(''));
  const command = fc.oneof(
    words(fc.constantFrom('rub', 'take', 'hum|rub'), itemName),
    words('go', direction),
    fc.constantFrom('hum', 'rub *'),
  );
  return fc.oneof(
    { weight: 5, arbitrary: line('on', anywhere, command, clauses) },
    line(fc.constantFrom('onenter', 'onturn'), anywhere, clauses),
    line('gate', room, direction, some(condition)),
    line('while', room, some(condition), 'say Odd.'),
    line('dark', room, some(condition)),
    line('scenery', anywhere, itemName),
    line('carry', itemName),
    line('shown', room, 'Maze'),
    line(fc.constantFrom('called', 'about'), itemName, 'thing'),
    line('riddle', room, itemName, 'text;yes;Sure?'),
    fc.constantFrom('option;friendly', 'alias;h;hum'),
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

/** Such a world with rules added, which a plain front end skips. */
export const ruleText = cleanLines.chain((lines) => {
  const rooms = lines.flatMap((each) => /^room;(.*?);/.exec(each)?.[1] ?? []);
  const rules = fc.array(ruleAmong(fc.constantFrom(...rooms)), { maxLength: 20, size: 'max' });
  return rules.map((added) => `${[...lines, ...added].join('\n')}\n`);
});

const damaged = fc.constantFrom(
  'Room; Hall ;a;b;;',
  'room;Hall',
  'exit;Hall',
  'exti;Hall;up;Cave',
  'item;Hall;two words',
  'room;Cafe\u0301;\u0007',
  'on;Hall;hum;ste open;go Cave',
  'ON; ;hum; if open ;say A;set open',
  ' ',
);

/** Anything that might be in a file: records in any order, faults, every line end, and perhaps a byte-order mark. */
export const messyText = fc
  .tuple(
    fc.constantFrom('', '\ufeff'),
    fc.array(
      fc.tuple(
        fc.oneof(line('room', roomName, prose), recordAmong(roomName), ruleAmong(roomName), damaged),
        fc.constantFrom('\n', '\n', '\r\n', '\r'),
      ),
      { maxLength: 30, size: 'max' },
    ),
    fc.constantFrom('', 'room;Last;'),
  )
  .map(([mark, lines, last]) => mark + lines.flat().join('') + last);
