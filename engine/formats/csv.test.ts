import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exported, imported } from '../testing/conversions';
import { richWorld, sampleWorlds } from '../testing/rich-worlds';
import { importWorld } from './import';
import { decodeFile } from './recognise';

test('every line comes back unchanged, and no cell would be worked out', () => {
  const texts = [
    ...Array.from({ length: 60 }, (_, seed) => richWorld(seed)),
    ...sampleWorlds().map(({ text }) => text),
  ];
  for (const text of [...texts, 'room;A;\n# a, b; c\n\n=weather;-rain\nexit;A\n']) {
    const csv = exported(text, 'csv').text;
    expect(imported(csv, 'csv').text).toBe(text);
    const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+@]|^-(?![\d.]+$)/.test(cell))).toEqual([]);
  }
});

test.each([
  [
    'commas, padded',
    '\ufeffroom,Hall,"Cold; a ""big"", bare hall",\r\nroom,Loft,,\r\nat,Hall,-0.5,1\r\n,,,\r\n',
  ],
  ['semicolons and decimal commas', 'room;Hall;"Cold; a ""big"", bare hall";\nroom;Loft;;\nat;Hall;-0,5;1'],
  [
    'tabs, all text quoted',
    '"room"\t"Hall"\t"Cold; a ""big"", bare hall"\r"room"\t"Loft"\r"at"\t"Hall"\t-0.5\t1\r',
  ],
  ['typed by hand', 'Room, Hall, Cold; a "big", bare hall\nroom,Loft\nat,Hall,"-0,5",1\n'],
])('reads %s', (_name, csv) => {
  expect(imported(csv, 'csv').text).toBe('room;Hall;Cold; a "big", bare hall\nroom;Loft;\nat;Hall;-0.5;1\n');
});

test('cells that a world cannot hold are respelt everywhere, without merging rooms, and rows keep their numbers', () => {
  const { text, notes, origins } = imported('room,A;B,"One\nTwo"\nroom,"A,B",\nitem,A;B,brass key\n', 'csv');
  expect(text).toBe('room;A,B 2;One\nmore;A,B 2;Two\nroom;A,B;\nitem;A,B 2;brass-key\n');
  expect(origins).toEqual([1, 1, 2, 3]);
  expect(notes[0]).toBe('Respelt what a world cannot hold: "A;B" as "A,B 2", "brass key" as "brass-key".');
});

test('a table that is not a world, or is not UTF-8, is refused with the cause', () => {
  expect(() => imported('name,age\nBo,7', 'csv')).toThrow('No row of this table is a room');
  expect(() => imported('room,A,\nroom,B,"open\nroom,C,', 'csv')).toThrow(
    'Row 2 has a cell that starts with "',
  );
  expect(() => decodeFile(Buffer.from('room,Café,', 'latin1'), 'a.csv')).toThrow('"CSV UTF-8"');
});

test('a .txt is read as a table only when asked, and a world is a world under any name', () => {
  expect(importWorld('room\tHall\tCold.', 'sheet.txt')).toBeUndefined();
  expect(importWorld('room\tHall\tCold.', 'sheet.txt', true)?.text).toBe('room;Hall;Cold.\n');
  for (const name of ['a.json', 'a.xml', 'a.py', 'a'])
    expect(importWorld('room;Hall;', name, true)).toBeUndefined();
});

test('names that a spreadsheet would turn into dates or numbers are guarded, and real numbers are not', () => {
  const { text } = exported('room;Jan-5;007\nroom;12;1-2\nat;12;-1;0.50', 'csv');
  expect(text).toBe("\ufeffroom,'Jan-5,'007\r\nroom,12,'1-2\r\nat,12,-1,0.50\r\n");
});
