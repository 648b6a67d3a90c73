import { expect, test } from 'vitest';
import { edited } from '../testing/edited';
import { linkOf } from '../world/links';
import { roomNamed, type Room, type World } from '../world/world';
import { redirect } from './exits';
import { renameFlag } from './flags';
import { renameCharacter } from './game';
import { renameItem } from './items';
import { renameRoom } from './rooms';

const BASE = ['room;Hall;', 'room;Loft;', 'exit;Hall;north;Loft', 'item;Hall;lamp', 'npc;Hall;Old Tom;Hm.'];
const FRIENDLY = [...BASE, 'option;friendly', 'item;Loft;lit-lamp', 'scenery;Hall;door-mat'];

const item = (from: string, to: string) => (world: World) => renameItem(world, from, to);
const north = (world: World) => {
  const hall = roomNamed(world, 'Hall') as Room;
  return redirect(world, linkOf(world, hall, hall.exits[0] as Room['exits'][number]), 'hatch');
};

test('a name follows into fields, clauses and commands, and texts and spacing stay', () => {
  const lines = [
    'on;Hall;rub lamp | Light Lamp|hum;if has lamp; put lamp in Hall;set lamp;say lamp in Hall',
    'carry;lamp',
  ];
  expect(edited(BASE, lines, item('lamp', 'torch')).lines).toEqual([
    'on;Hall;rub torch | Light Torch|hum;if has torch; put torch in Hall;set lamp;say lamp in Hall',
    'carry;torch',
  ]);
  const hall = (world: World) => renameRoom(world, roomNamed(world, 'Hall') as Room, 'Great Hall');
  expect(edited(BASE, [...lines, 'dark;Loft;if lies lamp in Hall;oops'], hall).lines).toEqual([
    'on;Great Hall;rub lamp | Light Lamp|hum;if has lamp; put lamp in Great Hall;set lamp;say lamp in Hall',
    'carry;lamp',
    'dark;Loft;if lies lamp in Great Hall;oops',
  ]);
  expect(
    edited(BASE, ['on;Hall;pay tom;say Ta.'], (world) => renameCharacter(world, 'Old Tom', 'Ann')).lines,
  ).toEqual(['on;Hall;pay ann;say Ta.']);
});

test('merging two flags asks first', () => {
  const lines = ['onturn;;if a=1;set b;say a', 'gate;Hall;north;unless a'];
  expect(edited(BASE, lines, (world) => renameFlag(world, 'a', 'b'))).toMatchObject({
    asked: 'There is already a flag called "b".',
    lines: ['onturn;;if b=1;set b;say a', 'gate;Hall;north;unless b'],
  });
  expect(edited(BASE, lines, (world) => renameFlag(world, 'a', 'c')).asked).toBeUndefined();
});

test("an alias and the playthroughs follow a rule's command", () => {
  const { lines, step } = edited(BASE, ['on;;rub lamp;say Ah.', 'alias;r;rub lamp'], item('lamp', 'torch'));
  expect(lines).toEqual(['on;;rub torch;say Ah.', 'alias;r;rub torch']);
  expect(step.renamings).toContainEqual({ role: 'command', from: 'rub lamp', to: 'rub torch' });
});

test("a direction reaches its own room's rules, and those for anywhere once no room has it", () => {
  const lines = [
    'on;Hall;go north;say A',
    'on;Loft;go north;say B',
    'on;;go north;if in Hall;say C',
    'on;;go north;say D',
  ];
  const commands = (more: string[]) => {
    const { lines: after, notice } = edited([...BASE, ...more], lines, north);
    return [...after.map((line) => line.split(';')[2]), notice];
  };
  expect(commands([]).slice(0, 4)).toEqual(['go hatch', 'go north', 'go hatch', 'go hatch']);
  expect(commands(['exit;Loft;north;Loft']).slice(3)).toEqual([
    'go north',
    expect.stringContaining('was left, because other rooms still use it'),
  ]);
});

test.each([
  ['on;;x lit lamp|rub lamp;say A', item('lamp', 'torch'), 'on;;x lit lamp|rub torch;say A'],
  ['on;;douse lamp;if has lit-lamp', item('lamp', 'torch'), 'on;;douse lamp;if has lit-lamp'],
  ['on;;douse lamp;if has lit-lamp', item('lit-lamp', 'flare'), 'on;;douse flare;if has flare'],
  [
    'on;;lift the mat|lift door mat;say A',
    item('door-mat', 'red-rug'),
    'on;;lift the red rug|lift red rug;say A',
  ],
  ['on;;lift mat;say A', item('door-mat', 'old-mat'), 'on;;lift mat;say A'],
  ['on;Hall;n|north;say A', north, 'on;Hall;go hatch|hatch;say A'],
])('under the friendly parser %j follows what its words mean: %#', (line, edit, wanted) => {
  expect(edited(FRIENDLY, [line], edit).lines).toEqual([wanted]);
});
