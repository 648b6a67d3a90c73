import { describe, expect, test } from 'vitest';
import { imported, linesOf } from '../../testing/conversions';

const read = (data: unknown) =>
  typeof data === 'string' ? imported(data, 'csv') : imported(JSON.stringify(data), 'json');
const lines = (data: unknown, kind: Parameters<typeof linesOf>[1]) => linesOf(read(data).text, kind);
/** Two joined rooms, with more fields for each and around them. */
const shaft = (pit: object, loft: object = {}, around: object = {}) => ({
  rooms: { Pit: { up: 'Loft', ...pit }, Loft: { down: 'Pit', ...loft } },
  ...around,
});

describe('other languages', () => {
  test('keys are understood, and directions keep their words', () => {
    const { text, notes } = read({
      salle_de_départ: 'b',
      salles: {
        a: { nom: 'Puits', description_longue: 'Humide.', objets: [{ nom: 'seau' }], Nord: 'b' },
        b: { nom: 'Tour', sorties: [{ direction: 'sud', vers: 'a', clé: 'seau' }] },
      },
    });
    expect(text.trim().split('\n')).toEqual([
      'room;Tour;',
      'room;Puits;Humide.',
      'exit;Tour;sud;Puits',
      'exit;Puits;nord;Tour',
      'item;Puits;seau',
      'lock;Tour;sud;seau',
    ]);
    expect(notes.join()).toContain('Read keys in another language: "nom" as "name"');
  });

  test('a table has its header, and 0 is no exit', () => {
    const table = 'Nr;Raumname;Norden;Süden;Gegenstände\n1;Hof;2;0;Eimer\n2;Turm;0;1;';
    expect(lines(table, 'exit')).toEqual(['Hof;norden;Turm', 'Turm;süden;Hof']);
    expect(lines(table, 'item')).toEqual(['Hof;Eimer']);
  });
});

describe('descriptions', () => {
  test("under an unknown key, they are the rooms' longest text", () => {
    const { text, notes } = read(
      shaft({ tip: 'Try going up.', kuvaus: 'Water runs down the walls.' }, { kuvaus: ['Hay lies here.'] }),
    );
    expect(linesOf(text, 'room')).toEqual(['Pit;Water runs down the walls.', 'Loft;Hay lies here.']);
    expect(notes).toContain('Took descriptions from other keys: "kuvaus".');
  });

  test('none is guessed where another room has its own', () => {
    expect(lines(shaft({ desc: 'Wet.' }, { tip: 'Try going down.' }), 'room')).toEqual(['Pit;Wet.', 'Loft;']);
  });

  test('of several, one is kept, with a note', () => {
    const descriptions = [
      { needs: ['lamp'], text: 'Bright.' },
      { needs: [], text: 'Dim.' },
    ];
    const { text, notes } = read(
      shaft({ desc: { day: 'It is wet.', night: 'It is dark.' } }, { descriptions }),
    );
    expect(linesOf(text, 'room')).toEqual(['Pit;It is wet.', 'Loft;Dim.']);
    expect(notes).toContain('Kept one description of rooms that have several: "Pit", "Loft".');
  });

  test("a room's parts may be wrapped", () => {
    const data = shaft({ info: { title: 'Deep Pit', text: 'Wet.' } });
    expect(lines(data, 'room')).toEqual(['Deep Pit;Wet.', 'Loft;']);
  });
});

describe('items', () => {
  const catalogue = { items: [{ name: 'cup' }, { name: 'hat' }] };
  const both = ['Pit;cup', 'Loft;hat'];

  test.each<[string, unknown, string[]]>([
    ['any name', shaft({ loot: [{ 'prize name': 'cup', worth: 2 }] }), ['Pit;cup']],
    ['a type', shaft({ item: { type: 'cup', worth: 2 } }), ['Pit;cup']],
    ['a first word', shaft({ items: [{ nimi: 'cup', worth: 2 }] }), ['Pit;cup']],
    ['a list in a text', shaft({ items: 'cup, hat' }), ['Pit;cup', 'Pit;hat']],
    ['a list within', shaft({ contents: { items: ['cup'] } }), ['Pit;cup']],
    ['places from 0', shaft({ items: [0] }, { items: [1] }, catalogue), both],
    ['places from 1', shaft({ item: 1 }, { item: 2 }, catalogue), both],
    ['the id 0', shaft({ items: [0] }, {}, { items: [{ id: 0, name: 'cup' }] }), ['Pit;cup']],
    [
      'where they start',
      shaft(
        {},
        {},
        {
          ...catalogue,
          setup: [
            { item: 'cup', room: 'Pit' },
            { room: 'Loft', item: 'hat' },
          ],
        },
      ),
      both,
    ],
    ['rooms that await them', shaft({ items: ['cup'], treasure: ['hat'] }, { item: 'hat' }), both],
  ])('are found by %s', (_shape, data, items) => {
    expect(lines(data, 'item')).toEqual(items);
  });

  test('a text is under any key that ends in "description"', () => {
    const data = shaft({ item: 'cup' }, {}, { items: [{ name: 'cup', floorDescription: 'Tin.' }] });
    expect(lines(data, 'about')).toEqual(['cup;Tin.']);
  });
});

describe('exits', () => {
  const rooms = [
    { name: 'Pit', desc: '' },
    { name: 'Loft', desc: '' },
  ];

  test.each<[string, unknown]>([
    [
      'an area',
      [
        {
          id: 1,
          name: 'Pit',
          exits: [{ dir: 'north', room: 'farm:2' }],
          doors: { 'farm:2': { shut: true } },
        },
        { id: 2, name: 'Loft', south: 'farm:1', east: 'town:1' },
      ],
    ],
    [
      'a first key that is no id',
      [
        { size: 1, name: 'Pit', north: 1 },
        { size: 1, name: 'Loft', south: 0 },
      ],
    ],
    [
      'numbered directions',
      { Pit: { exits: [{ dir: 0, to: 'Loft' }] }, Loft: { exits: [{ dir: 2, to: 'Pit' }] } },
    ],
    ['two lists', 'name,directions,neighbours\nPit,north,Loft\nLoft,south,Pit'],
    ['numbered columns', 'name,exit1_dir,exit1_to,choice2,next2\nPit,north,Loft,,\nLoft,,,south,Pit'],
    ['pairs of words', 'id,name,exits\n1,Pit,north 2 north 2\n2,Loft,south 1'],
    [
      'triples',
      {
        rooms,
        links: [
          ['Pit', 'north', 'Loft'],
          ['Loft', 'Pit', 'south'],
        ],
      },
    ],
    ['a two-way passage', { rooms, exits: [{ from: 'Pit', to: 'Loft', dir: 'north', twoWay: true }] }],
    ['a door between two rooms', { rooms, doors: [{ room1: 'Pit', room2: 'Loft', dir: 'north' }] }],
    ['coordinates that grow northward', 'name,x,y,exits\nPit,0,0,north\nLoft,0,1,south up'],
    [
      'coordinates that grow southward',
      { Pit: { pos: [0, 1], north: true }, Loft: { pos: { x: 0, y: 0 }, south: true } },
    ],
  ])('are found with %s', (_shape, data) => {
    expect(lines(data, 'exit')).toEqual(['Pit;north;Loft', 'Loft;south;Pit']);
  });

  test('a list of the directions that a room has anyway adds nothing', () => {
    expect(lines(shaft({ exits: ['up'] }), 'note')).toEqual([]);
  });

  test('what is seen in a direction is no exit, even if it names a room', () => {
    const views = { up: 'Shed', east: 'a wall', west: 'a wall' };
    expect(lines({ Pit: { exits: { up: 'Loft' }, views }, Loft: {}, Shed: {} }, 'exit')).toEqual([
      'Pit;up;Loft',
    ]);
  });

  test('columns of 0 and 1 say whether there is an exit, and not where it leads', () => {
    const table = (y: string) =>
      `name,text,x,${y},north,south\nA,Wet.,0,0,0,1\nB,Dry.,0,1,1,1\nC,Hot.,0,2,1,0`;
    expect(lines(table('y'), 'exit')).toEqual(['A;south;B', 'B;north;A', 'B;south;C', 'C;north;B']);
    expect(() => read(table('size'))).toThrow('No row of this table is a room');
  });

  test("numbers that mostly lead back to their own rooms are not rooms'", () => {
    expect(lines({ 1: { exits: [1, 2] }, 2: { exits: [2] } }, 'exit')).toEqual([]);
  });

  test("a row for each exit may give its room's description and items", () => {
    const table = 'room,description,direction,to,item\nPit,Wet.,up,Loft,cup\nPit,Wet.,east,Loft,';
    expect([lines(table, 'room'), lines(table, 'item')]).toEqual([['Pit;Wet.', 'Loft;'], ['Pit;cup']]);
  });
});

test.each<[string, object, object, string[]]>([
  ['a list of keys', { up: { to: 'Loft', validKeyNames: ['cup'] } }, {}, ['Pit;up;cup']],
  ["a direction's key", { up_key: 'cup' }, {}, ['Pit;up;cup']],
  ['what a room requires', {}, { required_item: 'cup' }, ['Pit;up;cup']],
  ["a locked room's key", {}, { locked: true, key: 'cup' }, ['Pit;up;cup']],
  ['no key of an open room', {}, { key: 'cup' }, []],
  ['nothing that lies within', { requires: 'cup' }, {}, []],
])('locks are read from %s', (_what, pit, loft, locks) => {
  expect(lines(shaft({ item: 'cup', ...pit }, loft), 'lock')).toEqual(locks);
});

test('a room may be called "start", and play then starts there', () => {
  const data = [{ exit: { down: 'start' } }, { start: { up: 'exit' } }];
  expect(lines(data, 'room')).toEqual(['start;', 'exit;']);
});

test.each<[string, unknown]>([
  [
    'filters',
    {
      where: [
        ['size', 'in', 'sizes'],
        ['colour', 'in', 'colours'],
      ],
    },
  ],
  ['patterns', { states: { code: [['\\s+', 'blank']], blank: [['#', 'remark']] } }],
  ['translations', { es: { norte: 'Hacia arriba' }, pt: { norte: 'Para cima' } }],
  [
    'estimates',
    [
      { id: 1, text: 'Plan.', est: 2 },
      { id: 2, text: 'Do.', est: 3 },
      { id: 3, text: 'See.', est: 2 },
    ],
  ],
])('there are no rooms in %s', (_what, data) => {
  expect(() => read(data)).toThrow('This JSON holds no rooms');
});
