import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { richWorldWithRules } from '../../testing/rich-worlds';
import { worldOf } from '../../testing/worlds';
import { exportPdf, exportWorld } from '../export';

const forPlayers = (...lines: string[]) => exportWorld(worldOf(...lines), 'svg', 'World', { player: true });
const forAuthor = (...lines: string[]) => exportWorld(worldOf(...lines), 'svg').text;
const room = (name: string, column: number, row: number) => [`room;${name};`, `at;${name};${column};${row}`];
const joined = (a: string, way: string, b: string, back: string) => [
  `exit;${a};${way};${b}`,
  `exit;${b};${back};${a}`,
];

const open = (east: string) => [
  ...[...room('Hall', 0, 0), ...room(east, 1, 0), ...room('Yard', 0, 1), ...room('Island', 3, 0)],
  ...[...joined('Hall', 'east', east, 'west'), ...joined('Hall', 'south', 'Yard', 'north')],
  ...['region;Hall;House', 'colour;House;red'],
];
const SPOILERS = [
  ...['shown;Trap room;Parlour', 'item;Hall;key', 'scenery;Yard;well', 'carry;lamp', 'npc;Yard;Ghost;Boo.'],
  ...['lock;Hall;east;key', 'gate;Hall;south;if has lamp;say Too dark.', 'dark;Yard', 'goal;Yard;key;Won.'],
  ...['on;Yard;dive;lose', 'on;Hall;xyzzy;set dug;go Yard', 'label;-4;-4;The key is in the hall'],
  // A short cut between open rooms, rooms behind a secret, and one that only a magic word leads to.
  ...[...joined('Yard', 'northeast', 'Trap room', 'southwest'), 'gate;Yard;northeast;if dug'],
  ...[...room('Crypt', 0, 2), ...joined('Yard', 'down', 'Crypt', 'up'), 'gate;Yard;down;if dug'],
  ...[...room('Vault', 0, 3), ...joined('Crypt', 'south', 'Vault', 'north'), 'exit;Vault;out;Hall'],
  ...[
    ...room('Cloud', 5, -3),
    'on;;plugh;go Cloud',
    'exit;Island;up;Cloud',
    'region;Crypt;Tombs',
    'colour;Tombs;blue',
  ],
];

test("a player's map is, to the byte, that of a world which never had the secrets", async () => {
  const full = [...open('Trap room'), ...SPOILERS];
  expect(worldOf(...full).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const { text, notes } = forPlayers(...full);
  expect(text).toBe(forAuthor(...open('Parlour')));
  const pdf = await exportPdf(worldOf(...full), 'World', { player: true });
  expect(pdf.bytes).toEqual((await exportPdf(worldOf(...open('Parlour')))).bytes);
  expect(pdf.notes).toEqual(notes);
  expect(notes).toEqual([
    'Left out 3 rooms that only secret exits or rules lead to: "Crypt", "Vault", "Cloud".',
    'Left out the exits that would betray a secret: southwest from "Trap room", up from "Island".',
    'Left out the secret exits: northeast from "Yard", down from "Yard".',
    'Left out the regions that have no room left: "Tombs".',
    'Left out what could give the solution away: items, scenery, characters, goals, darkness, rules and their endings.',
    'Drew the exits that have a lock, a question or a gate that is no secret as plain ones.',
    'Left out 1 label, since a label may give something away.',
    'Gave each room only the name that players see.',
    'Kept the names of the regions: "House".',
    'Left out descriptions, notes and the other texts of the game.',
  ]);
});

test('the open side of a door that shuts is drawn if it is the way in, and so is what a game opens with', () => {
  const rooms = [...room('Title', 0, 0), ...room('Hall', 1, 0), ...room('Cell', 2, 0), ...room('Pit', 2, 1)];
  const ways = ['exit;Hall;east;Cell', ...joined('Cell', 'south', 'Pit', 'north')];
  const secrets = [
    ...['onenter;Title;go Hall', 'exit;Cell;west;Hall', 'gate;Cell;west;if free', 'on;Pit;pray;set free'],
    ...[...joined('Cell', 'down', 'Pit', 'up'), 'gate;Pit;up;if free'],
  ];
  expect(forPlayers(...rooms, ...ways, ...secrets).text).toBe(forAuthor(...rooms, ...ways));
});

test('the notes warn of a maze that is drawn, and of a gate that could not be read', () => {
  const { text, notes } = forPlayers(
    ...['room;M1;', 'room;M2;', 'exit;M1;east;M2', 'shown;M1;Maze', 'shown;M2;Maze', 'gate;M1;east;fi dug'],
  );
  expect(text.match(/>Maze<\/text>/g)).toHaveLength(2);
  expect(text).not.toMatch(/M[12]/);
  expect(notes).toContain(
    'Kept the exits between rooms of one name, which show the way through a maze: "Maze".',
  );
  expect(notes).toContain(
    'Left out line 6, which cannot be used. If a gate is among them, its exit is drawn.',
  );
});

test("a player's map has no word but the title, shown names, directions, regions and the legend", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { rooms, settings } = worldOf(richWorldWithRules(seed));
    const allowed = new Set([
      ...[settings.title ?? 'World', 'START', 'both ways; north is up', 'one way', 'not a compass direction'],
      ...rooms.flatMap(({ name, shown, region, exits }) => [
        shown ?? name,
        region,
        ...exits.map((exit) => exit.direction),
      ]),
    ]);
    const svg = parseXml(forPlayers(richWorldWithRules(seed)).text).root?.text ?? '';
    const rest = [...allowed]
      .sort((a = '', b = '') => b.length - a.length)
      .reduce((text = '', word) => text.replaceAll(word ?? '', ''), svg);
    expect(rest?.trim(), `seed ${seed}`).toBe('');
  }
});
