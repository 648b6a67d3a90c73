import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { exported, imported, meaningOf } from '../../testing/conversions';
import { richWorld, sampleWorlds } from '../../testing/rich-worlds';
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
    ...Array.from({ length: 80 }, (_, seed) => richWorld(seed)),
    ...sampleWorlds().map(({ text }) => text),
  ];
  for (const text of texts) {
    const json = exported(text, 'json').text;
    expect(isValid(JSON.parse(json)), JSON.stringify(isValid.errors)).toBe(true);
    const back = imported(json, 'json');
    expect(meaningOf(back.text)).toEqual(meaningOf(text));
    expect(back.notes).toEqual([]);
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
    rooms: {
      A: {
        ...{ description: 'Dim.', more: [], exits: { in: 'A' }, items: ['key'], locks: { in: 'key' } },
        ...{ goal: { item: 'key', message: 'Won.' }, needs: [], lock_texts: {}, actions: {}, characters: {} },
        ...{ riddles: {}, challenges: {}, at: null, region: null, notes: [] },
      },
    },
  });
  expect(isValid({ ...json, rooms: { A: { ...json.rooms.A, exits: ['A'] } } })).toBe(false);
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
  const { notes, origins } = imported('{"A": {\n"smell": "damp",\n"exits": {\n"up": "B"}}}', 'json');
  expect([notes, origins]).toEqual([['Left out unknown keys: "smell".'], [1, 4]]);
});

test.each(
  [
    ['[1, 2]', 'The shape expected is {"Hall"'],
    ['{"name": "pkg", "description": "A package", "scripts": {"start": "x"}}', 'The shape expected'],
    ['{"compilerOptions": {"strict": true}}', 'The shape expected'],
    ['{"A": {\n"exits": ["B"]}}', 'At line 2, the "exits" of "A" must have the shape {"DIRECTION": "TO"}'],
    ['{"start": "B", "A": {"description": ""}}', 'There is no room called "B"'],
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
