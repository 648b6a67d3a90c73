import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cardsTouch } from '../../layout/geometry';
import type { Cell } from '../../model/records';
import { exported, imported, linesOf } from '../../testing/conversions';
import { richWorld, richWorldWithRules } from '../../testing/rich-worlds';
import { worldOf } from '../../testing/worlds';
import { hasErrors } from '../../world/world';
import { importFrom } from '../import';

const MAPS = join(import.meta.dirname, '../../../../shared/maps');

const room = (id: number, name: string, more = '', objects = '') =>
  `<room id="${id}" name="${name}" x="${id * 160 - 48}" y="-32" w="96" h="64" ${more}><objects>${objects}</objects></room>`;
const line = (from: string, to: string, more = '') => {
  const vertex = (end: string, index: number) => {
    const [id, port] = end.split(' ');
    return port
      ? `<dock index="${index}" id="${id}" port="${port}"/>`
      : `<point index="${index}" x="0" y="0"/>`;
  };
  return `<line ${more}>${vertex(to, 2)}${vertex('bend', 1)}${vertex(from, 0)}</line>`;
};
const map = (...parts: string[]) =>
  imported(`\ufeff<?xml version="1.0"?>\r\n<trizbort><map>${parts.join('')}</map></trizbort>`, 'trizbort');

test('each end of a line gives its own direction, and no exit is lost to another', () => {
  const { text } = map(
    ...[
      room(1, 'A'),
      room(2, 'B'),
      line('1 nne', '2 s'),
      line('1 n', '2 wsw'),
      line('1 n', '2 se', 'flow="oneWay"'),
    ],
    ...[
      line('1 e', '2 n', 'startText="U" endText="Out"'),
      line('1 s', '2 e', 'style="dashed" startText="by boat"'),
    ],
    ...[line('2 nw', 'nowhere'), line('1 w', '1 w')],
  );
  expect(linesOf(text, 'exit')).toEqual([
    ...['A;north-northeast;B', 'A;north;B', 'A;north-2;B', 'A;up;B', 'A;south;B', 'A;west;A'],
    ...['B;south;A', 'B;west;A', 'B;out;A', 'B;east;A'],
  ]);
  expect(linesOf(text, 'note')).toEqual([
    'A;The way south: conditional (dashed), by boat.',
    'A;The way west: unexplored, so it leads back here.',
    'B;The way east: conditional (dashed).',
    'B;The way northwest leads off the map.',
  ]);
});

test('repeats are numbered, signposts joined, and play starts where most can be reached', () => {
  const { text, notes } = map(
    ...[
      room(1, 'Maze'),
      room(2, 'Maze'),
      room(3, 'Maze 2'),
      room(4, 'To the maze', 'referenceRoom="1"'),
      room(5, ''),
    ],
    line('3 e', '4 w', 'flow="oneWay"'),
  );
  expect(linesOf(text, 'room')).toEqual(['Maze 2;', 'Maze;', 'Maze 3;', 'Room;']);
  expect(linesOf(text, 'exit')).toEqual(['Maze 2;east;Maze']);
  expect(notes.join()).toContain('play starts in "Maze 2"');
});

test('repeats keep the name that they share only under option;friendly', () => {
  const rooms = [room(1, 'Maze'), room(2, 'Maze', 'isDark="yes"'), room(3, ''), room(4, '')];
  const xml = (about: string, boxes = rooms) =>
    `<trizbort><info><description>${about}</description></info><map>${boxes.join('')}</map></trizbort>`;
  const plain = imported(xml('Mine'), 'trizbort');
  expect(plain.text).not.toMatch(/^(shown|option|dark);/m);
  expect(plain.notes.join()).toContain('add the line "option;friendly"');
  const friendly = plain.text.replace('note;', 'option;friendly\nshown;Maze 2;Maze\nnote;');
  expect(imported(xml('Mine\n Option; friendly'), 'trizbort').text).toBe(friendly);
  expect(importFrom('trizbort', xml('Mine'), { friendlyMazes: true }).text).toBe(friendly);
  const noMaze = xml('', rooms.slice(1));
  expect(importFrom('trizbort', noMaze, { friendlyMazes: true })).toEqual(imported(noMaze, 'trizbort'));
});

test.each([
  ['trizbort', 'trizbort'],
  ['trizbort-io', 'json'],
] as const)(
  '%s brings back shown names and the friendly parser, and marks dark rooms',
  (format, extension) => {
    for (let seed = 0; seed < 20; seed++) {
      const text = richWorldWithRules(seed);
      const { text: map, notes } = exported(text, format);
      const back = imported(map, extension).text;
      expect(linesOf(back, 'shown')).toEqual(linesOf(text, 'shown'));
      expect(linesOf(back, 'option')).toEqual(linesOf(text, 'option').filter((each) => each === 'friendly'));
      const darks = linesOf(text, 'dark');
      expect(linesOf(back, 'note').filter((note) => note.endsWith(';Dark.'))).toEqual(
        darks.map((dark) => dark.replace(/;.*/, ';Dark.')),
      );
      expect(notes.join().includes('without their conditions')).toBe(darks.some((dark) => /;./.test(dark)));
      expect(notes.join()).not.toMatch(/shown name|darkness|friendly/);
    }
  },
);

test('objects become words, and descriptions and regions survive', () => {
  const objects = "Old Man's hat [s]|  Boat, Alf|lamp (unlit)|a\\|b|";
  const { text } = map(
    room(2, 'A', 'description="One; two&#xD;&#xA;Three" region="Wing" isStartRoom="yes"', objects),
  );
  expect(text).toBe(
    'room;A;One; two\nmore;A;Three\nitem;A;old-mans-hat\nitem;A;boat\nitem;A;alf\nitem;A;lamp\nitem;A;a|b\nregion;A;Wing\nnote;A;lamp (unlit)\nat;A;0;0\n',
  );
});

test('rooms drawn over each other are moved apart', () => {
  const [a, b] = worldOf(map(room(1, 'A'), room(1, 'B').replace('id="1"', 'id="2"')).text).rooms;
  expect(cardsTouch(a?.at as Cell, b?.at as Cell)).toBe(false);
});

test.each(['', '_'])('reads Trizbort.io with keys like "%sname"', (mark) => {
  const json = JSON.stringify({
    title: 'Mine',
    startRoom: 2,
    elements: [
      {
        id: 1,
        $type: 'Room',
        $name: 'A',
        $x: -48,
        $y: -32,
        objects: [{ $name: 'Box', $content: [{ $name: 'Red pen' }] }],
      },
      { id: 2, $type: 'Room', $name: 'B', $x: 112, $y: -32, $w: 96, $h: 64 },
      { $type: 'Connector', $dockStart: 1, $dockEnd: 2, $startDir: 4, $endDir: 12, $endType: 3 },
      { $type: 'Connector', $dockStart: 2, $dockEnd: 1, $startDir: 0, $endDir: 0, $oneWay: true },
    ],
  }).replaceAll('$', mark);
  expect(imported(json, 'json').text).toBe(
    'room;B;\nroom;A;\nexit;B;up;A\nexit;B;north;A\nexit;A;east;B\nitem;A;box\nitem;A;red-pen\ntitle;Mine\nat;B;1;0\nat;A;0;0\n',
  );
});

test('an export comes back with its rooms, exits, items, regions and places', () => {
  for (let seed = 0; seed < 60; seed++) {
    const text = richWorld(seed).replaceAll('\t', ' ');
    const back = imported(exported(text, 'trizbort').text, 'trizbort').text;
    for (const kind of ['exit', 'item', 'region', 'at'])
      expect(linesOf(back, kind).sort(), `seed ${seed}`).toEqual(linesOf(text, kind).sort());
    const told = (each: string) =>
      worldOf(each).rooms.map(({ name, description, more }) => [
        name,
        [description, ...more].join('\n').trim(),
      ]);
    expect(told(back)).toEqual(told(text));
  }
});

test.each([
  ['<trizbort><map><room></map>', 'not valid XML'],
  ['<svg/>', 'it starts with <svg>'],
  ['<trizbort/>', 'has no room'],
  ['<!DOCTYPE t [<!ENTITY a SYSTEM "secret.txt">]><trizbort>&a;</trizbort>', 'not valid XML'],
])('refuses %s', (xml, cause) => {
  expect(() => imported(xml, 'trizbort')).toThrow(cause);
});

test.skipIf(!existsSync(MAPS))('real maps keep every room and exit, with no overlap, and play', () => {
  const sources = Papa.parse<Record<string, string>>(readFileSync(join(MAPS, 'SOURCES.tsv'), 'utf8').trim(), {
    header: true,
  }).data;
  expect(sources.length).toBeGreaterThanOrEqual(10);
  for (const { file = '', rooms, exits } of sources) {
    const world = worldOf(imported(readFileSync(join(MAPS, file), 'utf8'), file).text);
    const cells = world.rooms.map(({ at }) => at as Cell);
    expect([cells.length, world.rooms.flatMap((each) => each.exits).length], file).toEqual([
      Number(rooms),
      Number(exits),
    ]);
    expect(
      cells.filter((cell, index) => cells.slice(0, index).some((other) => cardsTouch(cell, other))),
    ).toEqual([]);
    expect(hasErrors(world)).toBe(false);
  }
});

test('only a box that is plainly no room becomes a label', () => {
  const bare = 'borderstyle="None"';
  const { text, notes } = map(
    ...[room(1, 'Hall'), room(2, 'To the yard', bare), line('1 e', '2 w'), room(3, 'Lone')],
    ...[room(4, 'Attic', `${bare} description="Dusty."`), room(5, 'Shed', bare, 'spade')],
    ...[room(6, 'Ground floor', `${bare} subtitle="by day"`), room(7, '', bare)],
  );
  expect(worldOf(text).rooms.map(({ name }) => name)).toEqual([
    'Hall',
    'To the yard',
    'Lone',
    'Attic',
    'Shed',
  ]);
  expect(worldOf(text).settings.labels.map((label) => label.text)).toEqual(['Ground floor by day']);
  expect(notes.join()).toMatch(/Made labels of boxes.*"Ground floor by day".*Left out empty boxes/);
  expect(linesOf(map(room(1, 'A', bare), room(2, 'B', bare)).text, 'room')).toEqual(['A;', 'B;']);
});

test("regions' colours are read as Trizbort saves them", () => {
  const fills = { 'At Sea': '#80FFFF', Wood: 'DarkOliveGreen', Sky: 'Navy', Plain: 'White', Odd: 'Thistle' };
  const rooms = Object.keys(fills).map((name, index) => room(index + 1, name, `region="${name}"`));
  const regions = Object.entries({ ...fills, Unused: 'Red' }).map(([name, fill], index) =>
    index === 0
      ? `<At____Sea>${fill}</At____Sea>`
      : `<${name} Name="${name.toUpperCase()}">${fill}</${name}>`,
  );
  const { text, notes } = imported(
    `<trizbort><map>${rooms.join('')}</map><settings><regions>${regions.join('')}</regions></settings></trizbort>`,
    'trizbort',
  );
  expect(linesOf(text, 'colour')).toEqual(['At Sea;#80ffff', 'Wood;green', 'Sky;#000080']);
  expect(notes.join()).toContain('does not know: "Thistle"');
});

test('colours are exported, and come back from XML as they were', () => {
  // The first is also what a region without a colour is given.
  const colours = ['A;#d5ebf2', 'B;teal', 'C;#ffffff', 'D;#101040'];
  const text = [
    ...['A', 'B', 'C', 'D', 'E'].map((name) => `room;${name};\nregion;${name};${name}`),
    ...[...colours, 'Nowhere;red'].map((colour) => `colour;${colour}`),
  ].join('\n');
  const [xml, json] = [exported(text, 'trizbort'), exported(text, 'trizbort-io')];
  expect(linesOf(imported(xml.text, 'trizbort').text, 'colour')).toEqual(colours);
  expect(xml.text).toContain('Name="D" TextColor="#FFFFFF">#101040<');
  expect(JSON.parse(json.text).elements).toMatchObject(
    ['#d5ebf2', '#40b5a6', '#ffffff', '#101040', '#F2E3D5'].map((fillColor) => ({ fillColor })),
  );
  for (const { notes } of [xml, json]) expect(notes).toContain('Left out 1 colour.');
  expect(json.notes.join()).toContain('an import does not take them back');
});
