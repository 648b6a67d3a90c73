import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { revise } from '../document/revise';
import { NO_PLACEMENT, place } from '../layout/placement';
import { worldOf } from '../testing/worlds';
import type { Room, World } from '../world/world';
import { copyRooms, paste } from './clipboard';
import type { Edit } from './edit';
import { connect } from './exits';
import { renameCharacter, setMessage } from './game';
import { insertGrid } from './grid';
import { deleteItem, renameItem } from './items';
import { moveRooms } from './positions';
import { deleteRooms, renameRoom } from './rooms';

function linesAfter({ document }: World, edit: Edit): string[] {
  if ('refused' in edit) throw new Error(edit.refused);
  return applyChange(document, revise(document, edit.revisions)).lines.map(({ text }) => text);
}

const world = worldOf(
  'room;Hall;The Hall.',
  'room;Cave;',
  'EXIT; Cave ;up;Hall',
  'exit;Hall;down;Cave',
  'item;Hall;key',
  'item;Cave;gem',
  'lock;Hall;down;key',
);
const [hall, cave] = world.rooms as [Room, Room];
const { cells } = place(world, NO_PLACEMENT);

test('a rename changes the references, and no other byte', () => {
  expect(linesAfter(world, renameRoom(world, hall, ' Porch ')).slice(0, 4)).toEqual([
    'room;Porch;The Hall.',
    'room;Cave;',
    'EXIT; Cave ;up;Porch',
    'exit;Porch;down;Cave',
  ]);
});

test.each([
  ['Cave', 'already a room'],
  ['a;b', 'cannot hold ";"'],
  ['a\nb', 'line break'],
  [' ', 'cannot be empty'],
])('a room cannot be called %j', (name, reason) => {
  expect(renameRoom(world, hall, name)).toEqual({ refused: expect.stringContaining(reason) });
});

test('deleting a room takes the exits that led there, and their locks', () => {
  expect(linesAfter(world, deleteRooms(world, [cave]))).toEqual(['room;Hall;The Hall.', 'item;Hall;key', '']);
});

test('the first move writes every position', () => {
  expect(
    linesAfter(world, moveRooms(world, cells, new Set([cave.id]), { column: 0.25, row: 0 })).slice(-2),
  ).toEqual(['at;Hall;0;0', 'at;Cave;0.25;1']);
});

test('a way back that is taken offers a one-way exit, and merging items is asked first', () => {
  const three = worldOf('room;A;', 'room;B;', 'room;C;', 'exit;B;s;C');
  const [a, b] = three.rooms as [Room, Room];
  expect(connect(three, a, 'north', b)).toMatchObject({
    choices: [{ label: 'Make it one-way' }, { label: 'Replace it' }],
  });
  expect(renameItem(world, 'key', 'gem')).toMatchObject({ choices: [{ label: 'Merge them' }] });
});

test('a paste numbers the names that clash, and keeps inner exits and locks', () => {
  const lines = linesAfter(world, paste(world, cells, copyRooms(world, cells, [hall, cave])));
  expect(lines.filter((line) => line.includes(' 2'))).toEqual([
    ...['room;Hall 2;The Hall.', 'room;Cave 2;', 'exit;Hall 2;down;Cave 2', 'exit;Cave 2;up;Hall 2'],
    ...['item;Hall 2;key', 'item;Cave 2;gem', 'lock;Hall 2;down;key', 'at;Hall 2;1;0', 'at;Cave 2;1;1'],
  ]);
});

test('a paste says what it left out', () => {
  expect(paste(world, cells, 'room;Pit;\nexit;Pit;up;Nowhere\nexit;Hall;down;Pit')).toMatchObject({
    notice: expect.stringContaining('left out 2 lines'),
  });
});

const rich = worldOf(
  'room;Hall;',
  'room;Cave;',
  'exit;Hall;down;Cave',
  'item;Cave;lamp',
  'lock;Hall;down;lamp',
  'alias;t;talk Old Tom',
  'action;Hall;rub lamp;Nothing.',
  'about;lamp;Brass.',
  'locktext;Hall;down;closed;Too dark.',
  'npc;Cave;Old Tom;Hello.',
  'hint;Old Tom;Dig.',
  'hint;*;Run.',
  'riddle;Cave;lamp;text;yes;Sure?',
  'challenge;Hall;down;number;1;One?',
);
const richCells = place(rich, NO_PLACEMENT).cells;
const kindsAfter = (edit: Edit) =>
  linesAfter(rich, edit)
    .flatMap((line) => line.split(';', 1))
    .join(' ')
    .trim();

test('renames reach the added lines, and the commands that name the thing', () => {
  expect(linesAfter(rich, renameItem(rich, 'lamp', 'torch')).join('\n')).not.toContain('lamp');
  expect(
    linesAfter(rich, renameCharacter(rich, 'Old Tom', 'Ann')).filter((line) => line.includes('Ann')),
  ).toEqual(['alias;t;talk Ann', 'npc;Cave;Ann;Hello.', 'hint;Ann;Dig.']);
});

test('a deletion takes the lines that hung on what went, and no others', () => {
  expect(kindsAfter(deleteRooms(rich, rich.rooms.slice(1)))).toBe('room alias action hint');
  expect(kindsAfter(deleteItem(rich, 'lamp'))).toBe('room room exit alias action npc hint hint challenge');
});

test("a copied room takes its characters' hints and its items' texts", () => {
  expect(copyRooms(rich, richCells, rich.rooms.slice(1)).replace(/^at;.*\n/m, '')).toBe(
    'room;Cave;\nitem;Cave;lamp\nabout;lamp;Brass.\nnpc;Cave;Old Tom;Hello.\nhint;Old Tom;Dig.\nriddle;Cave;lamp;text;yes;Sure?\n',
  );
});

test('a message may be empty, except for the prompt', () => {
  expect(linesAfter(rich, setMessage(rich, 'quit', ' '))).toContain('message;quit;');
  expect(setMessage(rich, 'prompt', '')).toEqual({ refused: expect.stringContaining('cannot be empty') });
});

test('a grid goes beside rooms that are in its way, and says so', () => {
  const taken = worldOf('room;Room 1-1;', 'at;Room 1-1;1;1');
  const edit = insertGrid(taken, place(taken, NO_PLACEMENT).cells, { rows: 2, columns: 2, exits: 'compass' });
  const after = worldOf(...linesAfter(taken, edit));
  expect(edit).toMatchObject({ notice: expect.stringContaining('beside') });
  expect(after.problems).toEqual([]);
  expect(new Set(after.rooms.map(({ at }) => `${at?.column} ${at?.row}`)).size).toBe(5);
});
