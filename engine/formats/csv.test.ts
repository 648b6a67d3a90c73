import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exported, imported, linesOf } from '../testing/conversions';
import { richWorldWithRules, sampleWorlds } from '../testing/rich-worlds';
import { worldOf } from '../testing/worlds';
import { importWorld } from './import';
import { decodeFile } from './recognise';

test('every line comes back unchanged, and no cell would be worked out', () => {
  const texts = [
    ...Array.from({ length: 60 }, (_, seed) => richWorldWithRules(seed)),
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

/** A table as a spreadsheet that expects `delimiter` saves it again. */
function resaved(csv: string, delimiter: string): string {
  // A quotation mark counts only at the start of a cell, and the export has none there in these worlds.
  const rows = Papa.parse<string[]>(csv.trimEnd(), { delimiter }).data;
  const width = Math.max(...rows.map(({ length }) => length));
  const filled = rows.map((cells) =>
    Array.from({ length: width }, (_, index) =>
      (cells[index] ?? '').replace(/^(true|false)$/i, (word) => word.toUpperCase()),
    ),
  );
  return `\ufeff${Papa.unparse(filled, { delimiter })}\r\n`;
}

test('spaces around quoted cells do not count, and those inside a text do', () => {
  const csv = '"room", "Café" , "Warm, ""snug"", dry."\n room,\u00a0"Loft", "Open" says a sign\n';
  expect(imported(csv, 'csv').text).toBe('room;Café;Warm, "snug", dry.\nroom;Loft;"Open" says a sign\n');
  expect(imported('room,A,\nroom, "B",It says, "Keep out, please"', 'csv').text).toBe(
    'room;A;\nroom;B;It says, "Keep out, please"\n',
  );
});

test('a remark in a spare column becomes a comment, and a sentence with commas stays whole', () => {
  const sheet = 'room,Hall,Cold.,,fix this\nroom,Loft,,TODO,\nexit,Hall,up,Loft,ask Bo\nitem,Hall,key,,\n';
  const { text, notes, origins } = imported(`\ufeff${sheet}`, 'csv');
  expect(text).toBe(
    'room;Hall;Cold.\n# fix this\nroom;Loft;\n# TODO\nexit;Hall;up;Loft\n# ask Bo\nitem;Hall;key\n',
  );
  expect(notes).toEqual(['Made comments of the cells in spare columns: row 1, row 2, row 3.']);
  expect(origins).toEqual([1, 1, 2, 2, 3, 3, 4]);
  expect(imported('room,Hall,Cold, damp, 1,000 years old.,check', 'csv').text).toBe(
    'room;Hall;Cold, damp, 1,000 years old.\n# check\n',
  );
});

test('a file that a spreadsheet saved again comes back, whichever delimiter that expected', () => {
  const answers = ['python;True', 'json;true', 'boolean;false', 'python;False'].map(
    (answer, index) => `item;A;i${index}\nriddle;A;i${index};${answer};So?\n`,
  );
  const plain = 'room;A;Dry.\nroom;B;\n';
  const texts = [
    `${plain}room;C;Cold, "damp".\n`,
    `${plain}room;C;Cold; damp; dark.\n`,
    plain + answers.join(''),
  ];
  for (const text of [
    ...texts,
    ...sampleWorlds().map((sample) => sample.text.replace(/^#.*\n/gm, '').trimStart()),
  ]) {
    for (const delimiter of [',', ';'])
      expect(imported(resaved(exported(text, 'csv').text, delimiter), 'csv').text).toBe(text);
  }
});

const RULES = `room;A;
dark;A;
gate;A;up;if has key;say No, not yet; "later".
scenery;;mat
onenter;;
onturn;;add x -1
on;;*;
on;A;=1|rub *;unless x > 1;set x;go A;win Done.
`;

test('rules come back from a spreadsheet that was given the export, or world.txt itself', () => {
  for (const delimiter of [',', ';'])
    expect(imported(resaved(exported(RULES, 'csv').text, delimiter), 'csv').text).toBe(RULES);
  const rich = Array.from({ length: 30 }, (_, seed) => richWorldWithRules(seed));
  for (const text of [RULES, ...rich]) {
    const rows = text.split('\n').map((line) => line.split(';'));
    const width = Math.max(...rows.map(({ length }) => length));
    const filled = rows.map((cells) => Array.from({ length: width }, (_, index) => cells[index] ?? ''));
    const back = imported(Papa.unparse(filled, { delimiter: ';' }), 'csv').text;
    for (const kind of ['on', 'onenter', 'onturn', 'gate', 'while', 'dark', 'scenery', 'carry', 'called'])
      expect(linesOf(back, kind)).toEqual(linesOf(text, kind));
  }
});

test("a spreadsheet's quotation marks around a clause are named in a world, and taken off in a table", () => {
  const text = 'room;A;\nwhile;A;"say A ""big"" mat."\n';
  expect(
    worldOf(text)
      .problems.map(({ message }) => message)
      .join(),
  ).toContain('Remove the quotation marks');
  expect(imported(text, 'csv').text).toBe('room;A;\nwhile;A;say A "big" mat.\n');
});

test.each([
  ['a cell each', 'if x,set y,"say Hi, you",,', 'if x;set y;say Hi, you'],
  ['columns that are not all filled', ',"if x;if z",,set y,,say Hi', 'if x;if z;set y;say Hi'],
  ['lines in one cell', '"if x\r\nset y\r\nsay Hi"', 'if x;set y;say Hi'],
  ['a sentence typed bare', 'if x,say It says, "Go, now", twice', 'if x;say It says, "Go, now", twice'],
  ['a misspelt cell, which stays for its warning', 'if x,sett y', 'if x;sett y'],
  ['a remark after a gap', 'if x,set y,,ask Bo', 'if x;set y\n# ask Bo'],
  ['a remark after the text', 'say Hi,ask Bo', 'say Hi\n# ask Bo'],
])('reads clauses in %s', (_name, cells, clauses) => {
  expect(imported(`room,A,\non,,wave,${cells}\n`, 'csv').text).toBe(`room;A;\non;;wave;${clauses}\n`);
});

test('an untouched export keeps its faulty lines, its capitals and its apostrophes', () => {
  const text = `room;A;'True\nexit;A;up;A;extra\nriddle;A;x;python;TRUE;?\nriddle;A;y;boolean;TRUE;?\nroom,B,c\n`;
  expect(imported(exported(text, 'csv').text, 'csv').text).toBe(text);
});
