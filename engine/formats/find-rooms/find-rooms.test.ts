import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { imported, linesOf } from '../../testing/conversions';
import { worldOf } from '../../testing/worlds';
import { hasErrors } from '../../world/world';
import { importWorld } from '../import';

const read = (data: unknown) => imported(JSON.stringify(data), 'json');
const lines = (data: unknown) => read(data).text.trim().split('\n');

const SHAFT = ['room;Pit;', 'room;Loft;', 'exit;Pit;up;Loft', 'exit;Loft;down;Pit'];

test.each<[string, unknown]>([
  ['capitals', { Pit: { UP: 'Loft' }, Loft: { Down: 'Pit' } }],
  ['longer keys', { Pit: { 'go up': 'Loft', exit_n: '' }, Loft: { d_to: 'Pit', n_to: null } }],
  ['another letter case', { Pit: { up: 'loft' }, Loft: { down: 'PIT ' } }],
  [
    'a list of exits',
    { Pit: { doors: [{ dir: 'up', room: 'Loft' }] }, Loft: { doors: [{ name: 'down', 'room id': 'Pit' }] } },
  ],
  ['pairs', { Pit: { exits: [['up', 'Loft']] }, Loft: { exits: [['Pit', 'down']] } }],
  ['a text', { Pit: { exits: 'up:Loft|east:none' }, Loft: { exits: ['down -> Pit'] } }],
  ['rooms as keys', { Pit: { exits: { Loft: 'up' } }, Loft: { exits: [{ down: 'Pit' }] } }],
  ['ids', { 7: { title: 'Pit', up: 9 }, 9: { roomName: 'Loft', down: '7' } }],
  [
    'places from 0',
    [
      { name: 'Pit', up: 1, down: -1 },
      { name: 'Loft', down: 0 },
    ],
  ],
  [
    'places from 1',
    [
      { name: 'Pit', up: 2, down: 0 },
      { name: 'Loft', up: 0, down: 1 },
    ],
  ],
  ['a list of keyed rooms', [{ Pit: { up: 'Loft' } }, { Loft: { down: 'Pit' } }]],
  [
    'settings beside the rooms',
    { player: { at: 'Pit' }, Pit: { up: 'Loft' }, Loft: { down: 'Pit' }, version: 2 },
  ],
  ['two floors', { lower: { rooms: { Pit: { up: 'Loft' } } }, upper: { rooms: { Loft: { down: 'Pit' } } } }],
  [
    'only exits',
    [
      { from: 'Pit', direction: 'up', to: 'Loft' },
      { from: 'Loft', direction: 'down', to: 'Pit' },
    ],
  ],
  [
    'exits apart from the rooms',
    {
      rooms: [
        { id: 'a', name: 'Pit', description: '' },
        { id: 'b', name: 'Loft', description: '' },
      ],
      connections: [
        { from: 'a', dir: 'up', to: 'b' },
        { from: 'b', dir: 'down', to: 'a' },
      ],
    },
  ],
  ['names apart from the exits', { places: { 1: 'Pit', 2: 'Loft' }, exits: { 1: { U: 2 }, 2: { D: 1 } } }],
])('two rooms are found in %s', (_shape, data) => {
  expect(lines(data)).toEqual(SHAFT);
});

test("an author's own words stay, and any key whose value names a room is an exit", () => {
  const { text, notes } = read({
    Cueva: {
      n: 'Río',
      'back door': 'Río',
      exits: { next: 'Río', back: 'Cueva' },
      region: 'Río',
      smell: 'damp',
    },
    Río: { Arriba: 'Cueva', type: 'Cueva' },
  });
  expect(linesOf(text, 'exit')).toEqual([
    'Cueva;n;Río',
    'Cueva;back-door;Río',
    'Cueva;next;Río',
    'Cueva;back;Cueva',
    'Río;arriba;Cueva',
  ]);
  expect(notes).toContain('Read keys as exits, since their values name rooms: "Arriba".');
  expect(notes).toContain('Left out unknown keys: "smell", "type".');
});

test('an exit to no room becomes a note, unless a room of nearly that name leads back', () => {
  const { text, notes } = read({
    Hall: { north: 'Libary', south: 'Exit', east: 'Cell 2' },
    Library: { south: 'Hall' },
    'Cell 1': { west: 'Hall' },
  });
  expect(linesOf(text, 'exit')).toEqual(['Hall;north;Library', 'Library;south;Hall', 'Cell 1;west;Hall']);
  expect(linesOf(text, 'note')[0]).toBe('Hall;The way south to "Exit" leads to no room.');
  expect(notes).toContain('Led exits to the rooms of nearly the same name: "Libary" to "Library".');
  expect(notes.join()).toContain(
    'lead to no room: south from "Hall" to "Exit", east from "Hall" to "Cell 2".',
  );
});

test('exits without a direction, or with one that is taken, get words of their own', () => {
  const { text } = read({
    Hall: { up: ['Old Attic', 'Roof'], choices: [{ text: 'Climb out.', next: 'Roof' }] },
    'Old Attic': { exits: ['Hall'] },
    Roof: '',
  });
  expect(linesOf(text, 'exit')).toEqual([
    'Hall;up;Old Attic',
    'Hall;up-2;Roof',
    'Hall;roof;Roof',
    'Old Attic;hall;Hall',
  ]);
  expect(linesOf(text, 'note')).toEqual(['Hall;The way roof: Climb out.']);
});

test('a room may be only a list of its neighbours, or a tuple', () => {
  const exits = ['Pit;loft;Loft', 'Loft;pit;Pit'];
  expect(linesOf(read({ Pit: ['Loft'], Loft: ['Pit'] }).text, 'exit')).toEqual(exits);
  const { text } = read([
    ['Pit', 'It is damp.', 1, null],
    ['Loft', 'It is dry.', null, 0],
  ]);
  expect([linesOf(text, 'room'), linesOf(text, 'exit')]).toEqual([
    ['Pit;It is damp.', 'Loft;It is dry.'],
    exits,
  ]);
});

test.each([
  [
    [null, 'B', null, null],
    [null, null, null, 'A'],
  ],
  [
    ['', '', 'B', ''],
    ['', '', '', 'A'],
  ],
])('in lists of four, %j and %j lead east and west', (first, second) => {
  expect(linesOf(read({ A: { exits: first }, B: { exits: second } }).text, 'exit')).toEqual([
    'A;east;B',
    'B;west;A',
  ]);
});

test('of a list of actions, those that lead to a room are exits', () => {
  const actions = [
    { name: 'sing', result: 'La.' },
    { name: 'go up', next_room: 'Loft' },
  ];
  const { text, notes } = read({
    rooms: { Pit: { actions }, Loft: { actions: [{ action_command: 'Down', next: 'Pit' }] } },
  });
  expect(text.trim().split('\n')).toEqual(SHAFT);
  expect(notes).toContain('Left out the entries that are no exits: "actions" of "Pit".');
});

test('a room may list its locks by direction', () => {
  const { text } = read({
    Pit: { up: 'Loft', east: 'Loft', item: 'pick', locked_exits: { Up: 'Pick', east: 'wand' } },
    Loft: {},
  });
  expect(linesOf(text, 'lock')).toEqual(['Pit;up;pick']);
});

test("a room's own keys are not taken for rooms", () => {
  const items = { description: 'Odd.', exits: { up: 'items' }, items: ['cup'], locks: {} };
  expect(lines({ rooms: { items } })).toEqual(['room;items;Odd.', 'exit;items;up;items', 'item;items;cup']);
});

test('an exit is locked only if its key lies somewhere', () => {
  const { text, notes } = read({
    Hall: {
      item: 'Iron Key',
      exits: {
        up: { to: 'Loft', requires: 'iron_key' },
        down: { to: 'Loft', key: 'wand' },
        east: { to: 'Loft', locked: true },
        west: { to: 'Loft', locked: false, key: 'Iron Key' },
      },
    },
    Loft: {},
  });
  expect(linesOf(text, 'lock')).toEqual(['Hall;up;Iron-Key']);
  expect(notes).toContain(
    'Left locked exits open, since no room has a key for them: down from "Hall", east from "Hall".',
  );
});

test('items are read from the rooms, from a list of items, and from a dictionary by room', () => {
  const { text, notes } = read({
    rooms: {
      Hall: { up: 'Loft', items: ['i1', 'None', { name: 'mat', desc: 'Worn.', weight: 2 }] },
      Loft: { loot: { owl: 'It blinks.' }, item: ['Old Map', 'It shows the way north.'] },
    },
    items: { i1: { name: 'oil lamp', description: 'Dented.' }, pin: { location: 'Loft' }, gem: {} },
    room_items: { Hall: 'cane' },
  });
  expect(linesOf(text, 'item')).toEqual([
    'Hall;oil-lamp',
    'Hall;mat',
    'Hall;cane',
    'Loft;owl',
    'Loft;Old-Map',
    'Loft;pin',
  ]);
  expect(linesOf(text, 'about')).toEqual([
    'oil-lamp;Dented.',
    'mat;Worn.',
    'owl;It blinks.',
    'Old-Map;It shows the way north.',
  ]);
  expect(notes).toEqual(
    expect.arrayContaining([
      'Read as no item: "None".',
      'Left out items that lie in no room: "gem".',
      'Left out unknown keys: "weight".',
    ]),
  );
});

test('rooms that share a name are numbered, and locks and rules follow the new names', () => {
  expect(
    lines({
      rooms: {
        a: { name: 'Maze', North: 'b', item: 'key', locks: { North: 'key' } },
        b: { name: 'Maze', description: 'Cold.\nWet.' },
      },
      on: [{ room: 'b', command: 'pray', clauses: 'go a' }],
    }),
  ).toEqual([
    'room;Maze;',
    'room;Maze 2;Cold.',
    'more;Maze 2;Wet.',
    'exit;Maze;north;Maze 2',
    'item;Maze;key',
    'lock;Maze;north;key',
    'on;Maze 2;pray;go Maze',
  ]);
});

test.each<[object, object, string]>([
  [{ startRoom: 'Loft' }, {}, 'Loft'],
  [{ meta: { start: 'loft' } }, {}, 'Loft'],
  [{ player: { location: 'Loft' } }, {}, 'Loft'],
  [{}, { is_start: true }, 'Loft'],
  [{ end_room: 'Loft', npcs: { owl: { location: 'Loft' } } }, {}, 'Pit'],
  [{ start: 'Attic' }, {}, 'Pit'],
])('with %j around the rooms and %j in the second, play starts in %s', (around, inside, start) => {
  expect(lines({ ...around, rooms: { Pit: { up: 'Loft' }, Loft: inside } })[0]).toBe(`room;${start};`);
});

test.each<[string, unknown]>([
  ['a package', { name: 'a', description: 'b', main: 'a', scripts: { build: 'test', test: 'build' } }],
  [
    'services',
    { services: { web: { image: 'web', depends_on: ['db'], links: ['db'] }, db: { image: 'db' } } },
  ],
  [
    'jobs',
    { jobs: { build: { steps: [{ name: 'a' }] }, ship: { needs: 'build' }, tell: { after: 'ship' } } },
  ],
  [
    'marks',
    [
      { id: 1, name: 'Ann', d: 2, e: 3 },
      { id: 2, name: 'Bo', d: 3, e: 3 },
      { id: 3, name: 'Cy', d: 3, e: 5 },
    ],
  ],
  [
    'sales',
    [
      { id: 1, north: 120, south: 2 },
      { id: 2, north: 95, south: 40 },
    ],
  ],
  [
    'a hotel',
    {
      rooms: [
        { number: 1, beds: 2 },
        { number: 2, beds: 3 },
        { number: 3, beds: 2 },
      ],
    },
  ],
])('there are no rooms in %s', (_what, data) => {
  expect(() => read(data)).toThrow('This JSON holds no rooms');
});

function asPython(value: unknown): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (Array.isArray(value)) return `[${value.map(asPython).join(', ')}]`;
  if (typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, each]) => `${JSON.stringify(key)}: ${asPython(each)}`)
    .join(',\n')}}`;
}

const names = fc.constantFrom(
  'Hall',
  'Old Mill',
  '12',
  '2',
  '__proto__',
  'Café',
  'a;b',
  'no',
  'null',
  "Bo's\nden",
);
const keys = fc.constantFrom(
  ...[
    'north',
    'South',
    'exit_e',
    'exits',
    'links',
    'item',
    'items',
    'name',
    'id',
    'description',
    'to',
    'key',
  ],
  ...['locked', 'direction', 'start', 'rooms', 'goal', 'locks', 'from', 'location', '', ' ', 'norden'],
);
const { anything } = fc.letrec((tie) => ({
  anything: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(names, keys, fc.integer({ min: -1, max: 3 }), fc.constantFrom(null, true, false, '\x07')),
    fc.array(tie('anything'), { maxLength: 3 }),
    fc.dictionary(fc.oneof(keys, names), tie('anything'), { maxKeys: 4 }),
  ),
}));
const room = fc.dictionary(keys, fc.oneof(names, anything), { maxKeys: 5 });

test('the same data gives the same world as JSON, YAML and Python', () => {
  fc.assert(
    fc.property(fc.dictionary(names, room, { maxKeys: 5 }), names, (others, start) => {
      const data = { start, rooms: { Pit: { up: 'Loft' }, ...others, Loft: { down: 'Pit' } } };
      const { text } = read(data);
      expect(imported(stringify(data), 'yaml').text).toBe(text);
      expect(imported(`world = ${asPython(data)}`, 'py').text).toBe(text);
    }),
  );
});

test('any data either gives a world without errors, or is refused in a sentence', () => {
  const data = fc.oneof(anything, fc.dictionary(names, room), fc.array(room));
  fc.assert(
    fc.property(data, (each) => {
      let text: string;
      try {
        ({ text } = read(each));
      } catch (error) {
        expect((error as Error).message).toMatch(/^This JSON holds no rooms: /);
        return;
      }
      expect(worldOf(text).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

const INPUTS = join(import.meta.dirname, '../../../../shared/inputs');

describe.skipIf(!existsSync(INPUTS))("miniatures of students' worlds", () => {
  const textOf = (file: string) => readFileSync(join(INPUTS, file), 'utf8');

  test('each has the rooms, exits, items and start that its README gives', () => {
    const rows = [...textOf('README.md').matchAll(/^\| `(.+?)` \| (.*)\|$/gm)];
    expect(rows.length).toBeGreaterThan(10);
    for (const [, file = '', result = ''] of rows) {
      const world = worldOf(importWorld(textOf(file), file)?.text ?? textOf(file));
      const { rooms, problems } = world;
      const counts = [rooms, rooms.flatMap(({ exits }) => exits), rooms.flatMap(({ items }) => items)];
      const [, start] = /start(?:s|ing) in (\w+)/i.exec(result) ?? [];
      expect(hasErrors(world), file).toBe(result.startsWith('Refused'));
      if (hasErrors(world)) expect(problems[0]?.message).toContain('no format that Roomwright reads');
      if (/^\d/.test(result)) expect(result, file).toContain(counts.map(({ length }) => length).join(' / '));
      if (start) expect(rooms[0]?.name, file).toBe(start);
    }
  });
});
