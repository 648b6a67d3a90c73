import fc from 'fast-check';
import { expect, test } from 'vitest';
import { retypeAll } from '../document/retype';
import { start, step as play } from '../play/step';
import { ruleText } from '../testing/arbitraries';
import { worldOf } from '../testing/worlds';
import { edited } from '../testing/edited';
import { linkOf } from '../world/links';
import { roomNamed, type Room, type World } from '../world/world';
import { redirect } from './exits';
import { renameFlag } from './flags';
import { renameCharacter } from './game';
import { renameItem } from './items';
import { renamingsIn } from './renamings-in';
import { renameRoom } from './rooms';

const BASE = ['room;Hall;', 'room;Loft;', 'exit;Hall;north;Loft', 'item;Hall;lamp', 'npc;Hall;Old Tom;Hm.'];
const FRIENDLY = [...BASE, 'option;friendly', 'item;Loft;lit-lamp', 'scenery;Hall;door-mat'];

const item = (from: string, to: string) => (world: World) => renameItem(world, from, to);
const north = (world: World) => {
  const hall = roomNamed(world, 'Hall') as Room;
  return redirect(world, linkOf(world, hall, hall.exits[0] as Room['exits'][number]), 'hatch');
};

test('a rename says so if players go on seeing another name', () => {
  const noticeFor = (to: string) =>
    edited(FRIENDLY, ['called;lamp;brass lamp|light'], item('lamp', to)).notice;
  expect(noticeFor('torch')).toBe(
    'Players still see it as "brass lamp", the first name under "Also called".',
  );
  expect(noticeFor('brass-lamp')).toBeUndefined();
});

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

test('renames in clauses and commands are recognised in new text', () => {
  const text = [...BASE, 'scenery;Hall;mat', 'on;Hall;lift mat;unless open;set open;give coin'].join('\n');
  const world = worldOf(text);
  const found = (now: string) =>
    renamingsIn(world, retypeAll(world.document, now)).map(({ role, from, to }) => `${role} ${from} ${to}`);
  expect(found(text.replaceAll('mat', 'rug').replaceAll('open', 'ajar').replace('coin', 'cent'))).toEqual([
    'item mat rug',
    'item coin cent',
    'flag open ajar',
    'command lift mat lift rug',
  ]);
  expect(found(text.replace('open', 'ajar'))).toEqual([]);
});

test('after a rename, the game answers the same commands in the same way', () => {
  const typed = fc.array(
    fc.constantFrom('rub key', 'take key', 'drop key', 'rub gem', 'hum', 'h', 'go north', 'go up', 'look'),
    { minLength: 15, maxLength: 15 },
  );
  const output = (world: World, commands: readonly string[]) => {
    const turns = [start(world)];
    for (const command of commands) {
      const game = turns.at(-1)?.game;
      if (game && !game.ending) turns.push(play(world, game, command));
    }
    return turns.flatMap((turn) => turn.output.map(({ text }) => text)).join('\n');
  };
  const renames = [
    [item('key', 'zither'), /\bkey\b/g, 'zither'],
    [(world: World) => renameFlag(world, 'open', 'ajar'), /\bopen\b/g, 'ajar'],
    [
      (world: World) => renameRoom(world, roomNamed(world, 'Cave') as Room, 'Inn in Go'),
      /Cave/g,
      'Inn in Go',
    ],
  ] as const;
  fc.assert(
    fc.property(ruleText, typed, (text, commands) => {
      const lines = [text, 'room;Cave;', 'item;Cave;key'];
      const before = output(worldOf(...lines), commands);
      for (const [edit, from, to] of renames) {
        const after = output(
          edited([], lines, edit).world,
          commands.map((each) => each.replace(from, to)),
        );
        expect(after).toBe(before.replace(from, to));
      }
    }),
  );
});
