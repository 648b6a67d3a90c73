// What deleting, copying and changing exits do to the lines that have clauses.
import { expect, test } from 'vitest';
import { printDocument } from '../document/document';
import { NO_PLACEMENT, place } from '../layout/placement';
import { edited } from '../testing/edited';
import { worldOf } from '../testing/worlds';
import { linkOf, type Link } from '../world/links';
import { roomNamed, type Room, type World } from '../world/world';
import { copyRooms, duplicate, paste } from './clipboard';
import type { Edit } from './edit';
import { disconnect, reattach, redirect, reverse } from './exits';
import { deleteFlag } from './flags';
import { deleteItem, removeItem } from './items';
import { deleteRooms } from './rooms';

const BASE = [
  'room;Hall;',
  'room;Loft;',
  'room;Barn;',
  'exit;Hall;up;Loft',
  'exit;Loft;down;Hall',
  'item;Hall;lamp',
];

const room = (world: World, name: string) => roomNamed(world, name) as Room;
const cellsOf = (world: World) => place(world, NO_PLACEMENT).cells;
const onStairs = (edit: (world: World, link: Link) => Edit) => (world: World) =>
  edit(world, linkOf(world, room(world, 'Hall'), room(world, 'Hall').exits[0] as Link['exit']));

test('a deleted flag counts as 0: a line that needs more goes, and the others lose their clauses', () => {
  const lines = [
    'on;;pull;unless open;set open;say Creak.',
    'gate;Hall;up;if open',
    'onturn;;add open 1',
    'while;Hall;if open < 2;say Shut.',
  ];
  expect(edited(BASE, lines, (world) => deleteFlag(world, 'open'))).toMatchObject({
    lines: ['on;;pull;say Creak.', 'while;Hall;say Shut.'],
    notice:
      'Took "unless open", "set open" and "if open < 2" out of the changing line in "Hall" and the rule "pull". Also removed the gate up from "Hall" and 1 turn rule.',
  });
  expect(edited(BASE, ['on;;pull;set a'], (world) => deleteFlag(world, 'a')).notice).toBe(
    'Also removed the rule "pull".',
  );
});

test('a gate keeps its other conditions when one of them is deleted', () => {
  const lines = ['gate;Hall;up;if has lamp;if open;say Shut.'];
  expect(edited(BASE, lines, (world) => deleteFlag(world, 'open'))).toMatchObject({
    lines: ['gate;Hall;up;if has lamp;say Shut.'],
    notice: 'Took "if open" out of the gate up from "Hall".',
  });
});

test('a deleted item leaves its clauses, and takes along the text of what only they made', () => {
  const lines = [
    'on;;light lamp;replace lamp with flare;say Oh.',
    'on;;wave;if has lamp;win',
    'dark;Loft;unless near lamp',
    'about;flare;Red.',
    'carry;lamp',
  ];
  const after = edited(BASE, lines, (world) => deleteItem(world, 'lamp'));
  expect(after.lines).toEqual(['on;;light lamp;say Oh.', 'dark;Loft;']);
  expect(after.notice).toContain(
    'It is still named in the command of 1 rule. Also removed 1 item text and the rule "wave".',
  );
  expect(after.world.problems).toEqual([]);
});

test("a deleted room takes its rules, leaves others' clauses, and makes no scenery takeable", () => {
  const lines = [
    ...[
      'on;Barn;moo;say Moo.',
      'on;;fly;points 1;go Barn',
      'onturn;;unless in Barn;say Drip.',
      'while;Hall;if lies lamp in Barn;say Glow.',
    ],
    ...['scenery;Barn;hay', 'scenery;Barn;lamp', 'about;hay;Dry.'],
  ];
  const after = edited(BASE, lines, (world) => deleteRooms(world, [room(world, 'Barn')]));
  expect(after.lines).toEqual(['on;;fly;points 1', 'onturn;;say Drip.', 'scenery;;lamp']);
  expect(after.notice).toBe(
    'Took "go Barn" and "unless in Barn" out of the rule "fly" and 1 turn rule. Also removed 1 item text, the scenery "hay", the changing line in "Hall" and the rule "moo".',
  );
});

test.each([
  ['scenery;Loft;lamp', 3],
  ['carry;lamp', 3],
  ['on;;wish;give lamp', 3],
  ['on;Loft;wish;put lamp', 3],
  ['on;Hall;wish;put lamp', 4],
  ['on;;wish;if has lamp;say No.', 1],
])("with %j, an item's last copy leaves %i lines", (line, count) => {
  const lines = [line, 'about;lamp;Brass.', 'called;lamp;light', 'riddle;Hall;lamp;text;yes;Sure?'];
  const after = edited(BASE, lines, (world) => removeItem(world, room(world, 'Hall'), 0));
  expect(after.lines).toEqual(lines.slice(0, count));
  expect(after.world.problems.filter(({ code }) => code.endsWith('-without-item'))).toEqual([]);
});

test('a gate goes along with its exit, and a rule for a way that has gone is told of', () => {
  const gate = ['gate;Hall;up;if has lamp'];
  const gateAfter = (edit: (world: World, link: Link) => Edit, more: string[] = []) =>
    edited(BASE, [...gate, ...more], onStairs(edit)).lines;
  expect(gateAfter((world, link) => redirect(world, link, 'north'))).toEqual(['gate;Hall;north;if has lamp']);
  expect(gateAfter((world, link) => reattach(world, link, 'from', room(world, 'Barn')))).toEqual([
    'gate;Barn;up;if has lamp',
  ]);
  expect(gateAfter(reverse, ['lock;Loft;down;lamp'])).toEqual([
    'gate;Loft;down;if has lamp',
    'lock;Loft;down;lamp',
  ]);
  expect(gateAfter(reverse, ['gate;Loft;down;if a'])).toEqual(['gate;Loft;down;if a']);
  expect(
    edited(
      BASE,
      [...gate, 'on;Hall;go up;lose Ow.'],
      onStairs((_world, link) => disconnect(link)),
    ).notice,
  ).toBe('Also removed the gate up from "Hall". Kept the rule "go up", for a way that is no longer there.');
});

test('so is a rule that an exit is turned into', () => {
  const turn = onStairs((world, link) => redirect(world, link, 'north'));
  expect(edited(BASE, ['on;Hall;go north;say A wall.'], turn).notice).toContain(
    'The new way may be barred by the rule "go north".',
  );
});

const HALL = [
  ...[
    'scenery;Hall;mat',
    'scenery;;hatch',
    'called;hatch;trap',
    'dark;Hall;unless lies lamp in Hall',
    'gate;Hall;up;if open',
  ],
  ...[
    'on;Hall;lift mat;set open;put hatch in Hall',
    'on;;jump;if in Hall;go Barn',
    'on;;home;go Hall',
    'on;;*;say No.',
  ],
];

test('a duplicate has its own rules in their old order, and says what it shares and lacks', () => {
  const { lines, notice } = edited(BASE, HALL, (world) =>
    duplicate(world, cellsOf(world), [room(world, 'Hall')]),
  );
  expect(lines.filter((line) => /^(on|dark|gate|scenery|called);/.test(line))).toEqual([
    ...HALL.slice(0, 2),
    'scenery;Hall 2;mat',
    ...HALL.slice(2, 4),
    'dark;Hall 2;unless lies lamp in Hall 2',
    ...HALL.slice(4, 7),
    ...['on;Hall 2;lift mat;set open;put hatch in Hall 2', 'on;;jump;if in Hall 2;go Barn', ...HALL.slice(7)],
  ]);
  expect(notice).toBe(
    'The new lines share the flag "open" with the old ones. The copy lacks the gate up from "Hall" and the rule "home".',
  );
});

test('in another world, a rule that names a room which is not there is left out and counted', () => {
  const source = worldOf(...BASE, ...HALL);
  const text = copyRooms(source, cellsOf(source), [room(source, 'Hall')]);
  const { world, notice } = edited(['room;Yard;'], [], (target) => paste(target, cellsOf(target), text));
  expect(printDocument(world.document)).toContain(
    'scenery;Hall;mat\nscenery;;hatch\ncalled;hatch;trap\ndark;Hall;unless lies lamp in Hall\non;Hall;lift mat;set open;put hatch in Hall\nat;',
  );
  expect(notice).toBe('Pasted 1 room, and left out 1 line that did not fit this world.');
});
