import { expect, test } from 'vitest';
import { layOutLabel } from '../drawing/labels';
import { meets } from '../layout/geometry';
import { NO_PLACEMENT, place } from '../layout/placement';
import type { Label } from '../model/records';
import { edited } from '../testing/edited';
import { worldOf } from '../testing/worlds';
import type { World } from '../world/world';
import { copyRooms, duplicate, paste } from './clipboard';
import { cardBoxes, labelsBeside } from './label-places';
import { addLabel, deleteFromMap, moveOnMap, rewordLabel } from './labels';
import { tidy } from './positions';
import { putBack } from './put-back';

const BASE = ['room;Hall;', 'room;Shed;', 'exit;Hall;east;Shed', 'exit;Shed;west;Hall'];
const PLACED = ['at;Hall;0;0', 'at;Shed;1;0'];
const cellsOf = (world: World) => place(world, NO_PLACEMENT).cells;
const firstLabel = ({ settings }: World) => settings.labels[0] as Label;
const idsOf = ({ rooms }: World, ...indexes: number[]) => new Set(indexes.map((at) => rooms[at]?.id ?? -1));

test('a first label pins the rooms down, and one without words is not added', () => {
  const adding = (text: string) =>
    edited(BASE, [], (world) => addLabel(world, cellsOf(world), { column: 0.5, row: -1 }, text)).lines;
  expect(adding(' Keep out;\nreally; ')).toEqual([...PLACED, 'label;0.5;-1;Keep out; really']);
  expect(adding(' ; ')).toEqual([]);
});

test('rewording touches one of two equal labels, and emptying deletes it', () => {
  const twins = ['label; 0 ;1;Old', 'label; 0 ;1;Old'];
  const reword = (text: string) =>
    edited(BASE, twins, (world) => rewordLabel(world, firstLabel(world), text));
  expect(reword('New').lines).toEqual(['label; 0 ;1;New', twins[1]]);
  expect(reword(' ')).toMatchObject({ lines: [twins[1]], step: { name: 'Delete label' }, notice: undefined });
});

test('a label that is moved with a room goes as far as the room really does', () => {
  const { lines, step } = edited(BASE, [...PLACED, 'label;0;0.50;Here'], (world) =>
    moveOnMap(
      world,
      cellsOf(world),
      idsOf(world, 0),
      world.settings.labels,
      { column: 1, row: 0 },
      { x: 1, y: 0 },
    ),
  );
  expect(step.name).toBe('Move room and label');
  expect(lines).toEqual(['at;Hall;1.75;0', 'at;Shed;1;0', 'label;1.75;0.50;Here']);
});

test('Tidy takes a label along with its room, and puts no card on another label', () => {
  const lines = ['at;Hall;0;0', 'at;Shed;5;5', 'label;5;5.5;By the shed', 'label;1;0;In the way'];
  for (const only of [undefined, [1]]) {
    const { world } = edited(BASE, lines, (old) => tidy(old, cellsOf(old), only && idsOf(old, ...only)));
    expect(world.rooms[1]?.at).toEqual({ column: 1, row: 0 });
    expect(firstLabel(world).at).toEqual({ column: 1, row: 0.5 });
    const { box } = layOutLabel(world.settings.labels[1] as Label);
    expect(cardBoxes(cellsOf(world)).filter((card) => meets(card, box))).toEqual([]);
  }
});

test('a label is beside its nearest room, unless that is far off', () => {
  const world = worldOf(...BASE, ...PLACED, 'label;0.25;1;Hall', 'label;0.75;1;Shed', 'label;0;9;Title');
  expect(labelsBeside(world, cellsOf(world), idsOf(world, 0)).map(({ text }) => text)).toEqual(['Hall']);
});

test('copied labels keep their place beside their rooms, and alone go to open paper', () => {
  const source = worldOf(...BASE, ...PLACED, 'label;0;0.5;Here');
  const { rooms, settings } = source;
  const text = copyRooms(source, cellsOf(source), rooms.slice(0, 1), settings.labels);
  const there = { column: 7, row: 7 };
  expect(edited([], [], (world) => paste(world, cellsOf(world), text, there)).lines).toEqual([
    'room;Hall;',
    'at;Hall;7;7',
    'label;7;7.5;Here',
  ]);

  const { world } = edited([...BASE, ...PLACED], ['label;0;2;Twice'], (old) =>
    duplicate(old, cellsOf(old), [], old.settings.labels),
  );
  expect(world.settings.labels).toMatchObject([
    { text: 'Twice', at: { column: 0, row: 2 } },
    { text: 'Twice', at: { column: 0, row: 2.125 } },
  ]);
});

test('labels that are cut with a room come back with it', () => {
  const lines = [...PLACED, 'label;1;0.5;Here'];
  const before = worldOf(...BASE, ...lines);
  const cut = {
    world: before,
    cells: cellsOf(before),
    rooms: before.rooms.slice(1),
    labels: before.settings.labels,
  };
  const { world } = edited(BASE, lines, (old) => deleteFromMap(old, cut.rooms, cut.labels));
  expect(world.settings.labels).toEqual([]);
  expect(putBack(cut, world, cellsOf(world), { column: 3, row: 0 })?.revisions).toContainEqual({
    add: { kind: 'label', fields: ['3', '0.5', 'Here'] },
  });
});
