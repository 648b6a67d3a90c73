import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { printDocument, readDocument } from '../document/document';
import { revise } from '../document/revise';
import { cleanLines } from '../testing/arbitraries';
import { worldOf } from '../testing/worlds';
import { readWorld } from './read';
import { roomAt, type World } from './world';

/** What a world means, apart from how its file is written. */
function meaningOf(world: World) {
  return world.rooms.map(({ name, description, items, goal, at, exits }) => ({
    ...{ name, description, items, goal: goal && { ...goal, id: 0 }, at },
    exits: exits.map(({ direction, to, lock }) => [direction, roomAt(world, to).name, lock]),
  }));
}

describe('a file as people write it reads like the clean one', () => {
  const each = (change: (line: string) => string) => (lines: string[]) => lines.map(change).join('\n');
  test.each<[string, (lines: string[]) => string]>([
    ['CRLF', (lines) => lines.join('\r\n')],
    ['CR', (lines) => lines.join('\r')],
    ['a byte-order mark', (lines) => `\ufeff${lines.join('\n')}`],
    ['a title and blank lines', (lines) => ['My World', ...lines].join('\n\n')],
    ['spaces around fields', each((line) => ` ${line.replaceAll(';', '\u00a0; ')}\t`)],
    ['kinds in capitals', each((line) => line.replace(/^\w+/, (kind) => kind.toUpperCase()))],
    ["a spreadsheet's empty fields", each((line) => `${line};;;`)],
    [
      'rooms last',
      (lines) =>
        lines.toSorted((a, b) => Number(a.startsWith('room')) - Number(b.startsWith('room'))).join('\n'),
    ],
    [
      'references in another Unicode form',
      each((line) => (line.startsWith('exit') ? line.normalize('NFD') : line)),
    ],
  ])('with %s', (_name, write) => {
    fc.assert(
      fc.property(cleanLines, (lines) => {
        const world = worldOf(write(lines));
        expect(meaningOf(world)).toEqual(meaningOf(worldOf(...lines)));
        expect(world.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });
});

test('a repeat takes the later value and keeps the earlier place', () => {
  const world = worldOf('room;A;old', 'room;B;', 'room;A;new', 'exit;A;up;A', 'exit;A;in;A', 'exit;A;up;B');
  expect(meaningOf(world)[0]).toMatchObject({
    description: 'new',
    exits: [
      ['up', 'B', undefined],
      ['in', 'A', undefined],
    ],
  });
  expect(world.problems.map(({ code, line }) => [code, line])).toEqual([
    ['repeated-room', 3],
    ['repeated-exit', 6],
  ]);
});

test('prose takes the rest of its line, and control characters are shown as U+FFFD', () => {
  expect(worldOf('room;A;one; two\u001b[2J;;').rooms[0]?.description).toBe('one; two\ufffd[2J');
});

describe('a problem has its severity, line and fix', () => {
  const START = 'room;Hall;\nroom;Cellar;\nexit;Hall;down;Cellar\n';
  test.each([
    ['exit;Hall;up;Celar', 'error', 'unknown-room', 'exit;Hall;up;Cellar'],
    ['item;Hall;brass key', 'error', 'not-one-word', 'item;Hall;brass-key'],
    ['goal;Hall;key', 'error', 'too-few-fields', 'goal;Hall;key;'],
    ['item;Hall;key;gem', 'error', 'too-many-fields', undefined],
    ['exit;Hall;;Cellar', 'error', 'empty-field', undefined],
    ['at;Hall;1,5;2', 'warning', 'not-a-number', undefined],
    ['note;Attic;Hello', 'warning', 'unknown-room', undefined],
    ['exti;Hall;up;Cellar', 'warning', 'unknown-kind', 'exit;Hall;up;Cellar'],
    ['and so it goes on', 'warning', 'no-separator', '# and so it goes on'],
    ['Item;Hall;key', 'warning', 'kind-case', 'item;Hall;key'],
    ['item;Hall; key', 'warning', 'stray-space', 'item;Hall;key'],
    ['item;Hall;key;;', 'warning', 'empty-last-fields', 'item;Hall;key'],
    ['goal;Hall;key;a; b', 'warning', 'semicolon-in-prose', 'goal;Hall;key;a, b'],
    ['goal;Hall;key;a\u0007', 'warning', 'control-character', 'goal;Hall;key;a'],
    ['lock;Hall;dwon;key', 'warning', 'lock-without-exit', 'lock;Hall;down;key'],
  ])('%s', (line, severity, code, mended) => {
    const { document, problems, rooms } = worldOf(START + line);
    expect(problems).toMatchObject([{ severity, code, line: 4 }]);
    expect(rooms).toHaveLength(2);
    const fix = problems[0]?.fix;
    expect(fix && printDocument(applyChange(document, revise(document, fix.revisions)))).toBe(
      mended && START + mended,
    );
  });

  test.each([
    ['\ufeffroom;A;\n', 'byte-order-mark', 'room;A;\n'],
    ['room;A;\rroom;B;\r', 'line-ends', 'room;A;\nroom;B;\n'],
    ['room;A;\nitem;A;key\nroom;B;\n', 'rooms-not-first', 'room;A;\nroom;B;\nitem;A;key\n'],
    ['room;\u00e9;\nitem;e\u0301;key\n', 'unicode-spelling', 'room;\u00e9;\nitem;\u00e9;key\n'],
    ['room;A;old\nroom;B;\nroom;A;new\n', 'repeated-room', 'room;A;new\nroom;B;\n'],
  ])('%j', (text, code, mended) => {
    const { document, problems } = readWorld(readDocument(text));
    expect(problems).toMatchObject([{ severity: 'warning', code }]);
    expect(printDocument(applyChange(document, revise(document, problems[0]?.fix?.revisions ?? [])))).toBe(
      mended,
    );
  });
});

test.each([
  ['room,Hall,Dark.', 'commas'],
  ['room\tHall\tDark.', 'tabs'],
  ['', 'This world has no room. A room is a line such as'],
  ['1\nHall\n-----\nUP 2', 'no format that Roomwright reads. Those are the lines of a world.txt, JSON, YAML'],
])('a file with no room says why: %j', (text, reason) => {
  expect(worldOf(text).problems[0]).toMatchObject({
    severity: 'error',
    code: 'no-room',
    message: expect.stringContaining(reason),
  });
});
