import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { exported, imported, linesOf, meaningOf } from '../../testing/conversions';
import { richWorldWithRules, sampleWorlds } from '../../testing/rich-worlds';
import { MESSAGES } from '../../model/messages';
import { WORLD_SCHEMA } from './schema';

const isValid = new Ajv({ allowUnionTypes: true }).compile(WORLD_SCHEMA);

test('the published schema is the one in the code (vitest -u writes it)', async () => {
  await expect(`${JSON.stringify(WORLD_SCHEMA, null, 2)}\n`).toMatchFileSnapshot(
    '../../../docs/world.schema.json',
  );
});

test('a world fits the schema, and comes back whole and in order', () => {
  const texts = [
    ...Array.from({ length: 80 }, (_, seed) => richWorldWithRules(seed)),
    ...sampleWorlds().map(({ text }) => text),
  ];
  for (const text of texts) {
    const json = exported(text, 'json').text;
    expect(isValid(JSON.parse(json)), JSON.stringify(isValid.errors)).toBe(true);
    const back = imported(json, 'json');
    expect(meaningOf(back.text)).toEqual(meaningOf(text));
    expect(back.notes).toEqual([]);
    expect(linesOf(back.text, 'on')).toEqual(linesOf(text, 'on'));
  }
});

test('the keys that programs read are these, and the schema refuses others in their place', () => {
  const json = JSON.parse(
    exported('room;A;Dim.\nexit;A;in;A\nitem;A;key\nlock;A;in;key\ngoal;A;key;Won.\nmessage;quit;Bye', 'json')
      .text,
  );
  expect(json).toEqual({
    ...{
      format: 'roomwright',
      version: 1,
      start: 'A',
      title: null,
      intro: [],
      help: [],
      options: [],
      lives: null,
    },
    ...{ aliases: {}, about: {}, hints: {}, buried: [], messages: { ...MESSAGES, quit: 'Bye' } },
    ...{ scenery: [], carried: [], called: {}, on: [], on_enter: [], on_turn: [], colours: {}, labels: [] },
    rooms: {
      A: {
        ...{ description: 'Dim.', more: [], exits: { in: 'A' }, items: ['key'], locks: { in: 'key' } },
        ...{ goal: { item: 'key', message: 'Won.' }, needs: [], lock_texts: {}, actions: {}, characters: {} },
        ...{ riddles: {}, challenges: {}, at: null, region: null, notes: [] },
        ...{ shown: null, while: [], dark: null, gates: {} },
      },
    },
  });
  expect(isValid({ ...json, rooms: { A: { ...json.rooms.A, exits: ['A'] } } })).toBe(false);
});

test('rules keep their order and their clauses, in which each name has one spelling', () => {
  const json = JSON.parse(
    exported(
      `room;Café;\nroom;B;\nexit;B;up;Café\nscenery;;mat\ncarry;clé\ncalled;clé;a|b\nshown;B;Maze\ndark;B\ndark;Café;if e\u0301
gate;B;up;if has cle\u0301\nwhile;B;say Wet.\non;B;a|b;set é;go Cafe\u0301;say Cafe\u0301; yes\non;;*\non;B;c;continue\nonenter;;points 1\nonturn;Cafe\u0301;win`,
      'json',
    ).text,
  );
  expect(json).toMatchObject({
    ...{ scenery: [{ room: null, item: 'mat' }], carried: ['clé'], called: { clé: 'a|b' } },
    on: [
      { room: 'B', command: 'a|b', clauses: 'set e\u0301;go Café;say Cafe\u0301; yes' },
      { room: null, command: '*', clauses: '' },
      { room: 'B', command: 'c', clauses: 'continue' },
    ],
    on_enter: [{ room: null, clauses: 'points 1' }],
    on_turn: [{ room: 'Café', clauses: 'win' }],
    rooms: {
      Café: { dark: 'if e\u0301' },
      B: { shown: 'Maze', dark: '', gates: { up: 'if has clé' }, while: ['say Wet.'] },
    },
  });
});

test('what a release without rules wrote fits the schema', () => {
  const path = join(import.meta.dirname, '../../../e2e/released/2c806a9/export.json');
  expect(isValid(JSON.parse(readFileSync(path, 'utf8'))), JSON.stringify(isValid.errors)).toBe(true);
});

test('a respelt name is followed into clauses, but not into what they print', () => {
  const { text, notes } = imported(
    JSON.stringify({
      rooms: {
        'A;B': { items: ['brass key', 'ship in bottle'], dark: 'unless near brass key' },
        'A,B': { description: '' },
      },
      on: [
        { command: 'x', clauses: 'if lies ship in bottle in A;B;go A;B; go A,B;say brass key; go A;B' },
        { room: 'A;B', command: 'y', clauses: ['IF has brass key', 'replace brass key with ship in bottle'] },
        { room: null, command: 'z', clauses: 'if x;\nput ship in bottle\nsay One\ntwo' },
      ],
    }),
    'json',
  );
  expect(linesOf(text, 'dark')).toEqual(['A,B 2;unless near brass-key']);
  expect(linesOf(text, 'on')).toEqual([
    ';x;if lies ship-in-bottle in A,B 2;go A,B 2; go A,B;say brass key; go A;B',
    'A,B 2;y;IF has brass-key;replace brass-key with ship-in-bottle',
    ';z;if x;put ship-in-bottle;say One two',
  ]);
  expect(notes).toContain('Put texts with line breaks on one line: "say One two".');
});

test("a dictionary's own use of a key of the rules is read if it can be, and otherwise named", () => {
  const { text, notes } = imported(
    `{"rooms": {
      "on": {"description": "", "dark": true, "shown": true},
      "dark": {"dark": false, "gates": ["north"], "while": ""}},
    "scenery": ["tree"], "carried": "lamp", "called": {"lamp": ["light", "torch"]},
    "on": [{"rom": "on", "command": "a", "clauses": "win"}, {"command": "b", "clauses": ["say Hi", "set x"]}]}`,
    'json',
  );
  expect(text).toBe('room;on;\nroom;dark;\ncarry;lamp\ncalled;lamp;light|torch\ndark;on;\n');
  expect(notes.map((note) => note.replace(/, which has the shape .*:/, ':'))).toEqual([
    'Found no start room, so play starts in the first.',
    'Left out what does not fit "scenery": line 4.',
    'Left out unknown keys: "rom".',
    'Left out what does not fit "on": line 5.',
    'Made rooms always dark, since the file does not say what lights them: "on".',
    'Left out what does not fit "shown": line 2.',
    'Left out what does not fit "gates": line 3.',
    'Found no exit between the rooms.',
  ]);
  expect(imported('{"on": {"up": "carried"}, "carried": {}}', 'json').text).toBe(
    'room;on;\nroom;carried;\nexit;on;up;carried\n',
  );
});

test.each([
  '{"10": {"description": "Ten.", "exits": {"north": "2"}, "items": ["key"], "goal": {"item": "key", "message": "Won."}}, "2": {}}',
  '\ufeff{"start": "10", "rooms": {"2": {"description": null}, "10": {"Desc": "Ten.", "north": "2", "item": "key", "goal": ["key", "Won."]}}}',
  '{ // mine\r\n"10": {"name": "10", "description": "Ten.", "exits": {"north": 2, "south": null}, "items": "key", "goal": ["key", "Won."],}, "2": {"goal": false},}',
])('reads a dictionary written by hand: %s', (json) => {
  expect(imported(json, 'json').text).toBe(
    'room;10;Ten.\nroom;2;\nexit;10;north;2\nitem;10;key\ngoal;10;key;Won.\n',
  );
});

test('unknown keys are named, and each record knows its line', () => {
  const { notes, origins } = imported('{"A": {\n"smell": "damp",\n"exits": {\n"up": "A"}}}', 'json');
  expect([notes, origins]).toEqual([['Left out unknown keys: "smell".'], [1, 4]]);
});

test.each(
  [
    ['[1, 2]', 'The shape expected is {"Hall"'],
    ['{"name": "pkg", "description": "A package", "scripts": {"start": "x"}}', 'The shape expected'],
    ['{"theme": {"dark": true}}', 'The shape expected'],
    ['{"compilerOptions": {"strict": true}}', 'The shape expected'],
    [
      '{"format": "roomwright", "rooms": {"A": {\n"exits": ["B"]}}}',
      'At line 2, the "exits" of "A" must have the shape {"DIRECTION": "TO"}',
    ],
    [
      '{"format": "roomwright", "start": "B", "rooms": {"A": {"description": ""}}}',
      'There is no room called "B"',
    ],
    ["{'A': {}}", 'Unlike Python'],
    ['{"A": {"description": "x"', 'ends too soon'],
    ['', 'ends too soon'],
    ['{"format": "roomwright", "version": 2, "rooms": {}}', 'Use a newer Roomwright'],
    ['['.repeat(200_000), 'nested too deeply'],
    [
      `{${Array.from({ length: 100_001 }, (_, room) => `"${room}":{"desc":""}`).join()}}`,
      'limited to 100,000 rooms',
    ],
  ].map(([json = '', cause = '']) => ({ json, cause })),
)('refuses with: $cause', ({ json, cause }) => {
  expect(() => imported(json, 'json')).toThrow(cause);
});
