import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { retypeAll } from '../document/retype';
import { revise } from '../document/revise';
import { printDocument } from '../document/document';
import { worldOf } from '../testing/worlds';
import { linkOf } from '../world/links';
import type { World } from '../world/world';
import type { Edit } from './edit';
import { redirect } from './exits';
import { renameCharacter } from './game';
import { renameItem } from './items';
import { changeRecord, recordsOf } from './records';
import { renamingsIn } from './renamings-in';

const BASE = [
  ...['room;Hall;', 'room;Loft;', 'room;Barn;', 'exit;Hall;ladder;Loft', 'exit;Loft;down;Hall'],
  ...['exit;Hall;north;Barn', 'item;Hall;lamp', 'item;Hall;iron-key', 'item;Hall;water', 'item;Hall;map'],
  ...['npc;Hall;Old Sailor;Ahoy.', 'option;map', 'at;Hall;0;0', 'at;Loft;1;0', 'at;Barn;0;-1'],
];

/** The commands of some added lines after an edit, and its notice. */
function after(lines: string[], edit: (world: World) => Edit) {
  const world = worldOf(...BASE, ...lines);
  const made = edit(world);
  const step = 'refused' in made ? made.choices?.[0]?.step : made;
  const { lines: all } = applyChange(world.document, revise(world.document, step?.revisions ?? []));
  const commands = all.flatMap(({ entry }) =>
    entry?.kind === 'action' || entry?.kind === 'alias' ? entry.fields[1] : [],
  );
  return { commands, notice: step?.notice };
}

const item = (from: string, to: string) => (world: World) => renameItem(world, from, to);
const sailor = (to: string) => (world: World) => renameCharacter(world, 'Old Sailor', to);
const way = (from: string, to: string) => (world: World) => {
  const [link] = world.rooms.flatMap((room) =>
    room.exits.flatMap((exit) => (exit.direction === from ? linkOf(world, room, exit) : [])),
  );
  return redirect(world, link, to);
};

test.each([
  ['Polish Lamp', item('lamp', 'torch'), 'Polish Torch'],
  ['RUB THE LAMP!', item('lamp', 'torch'), 'RUB THE TORCH!'],
  ['lamp on', item('lamp', 'torch'), 'torch on'],
  ['lamp', item('lamp', 'torch'), 'torch'],
  ['trim lamp’s wick', item('lamp', 'torch'), 'trim torch’s wick'],
  ['kick lamppost', item('lamp', 'torch'), 'kick lamppost'],
  ['go lamp', item('lamp', 'torch'), 'go lamp'],
  ['bend iron key', item('iron-key', 'brass-pin'), 'bend brass pin'],
  ['pour water', item('water', 'wine'), 'pour wine'],
  ['give coin to Old Sailor', sailor('Ann Bonny'), 'give coin to Ann Bonny'],
  ['old sailor, sing', sailor('Ann Bonny'), 'ann bonny, sing'],
  ['pay sailor', sailor('Ann'), 'pay ann'],
  ['pay sailor', sailor('Young Sailor'), 'pay sailor'],
  ['read old book', sailor('Ann'), 'read old book'],
  ['look ladder', way('ladder', 'stairs'), 'look stairs'],
  ['look north', way('north', 'east'), 'look east'],
  ['take north', way('north', 'east'), 'take north'],
])('the action %j follows a rename, or stays: %#', (command, edit, wanted) => {
  expect(after([`action;Hall;${command};Done.`], edit).commands).toEqual([wanted]);
});

test.each([
  ['t;talk to Old Sailor', sailor('Ann'), 'talk to Ann'],
  ['t;ask old', sailor('Ann'), 'ask Ann'],
  ['t;talk to sailor', sailor('Young Sailor'), 'talk to sailor'],
  ['t;take lamp', item('lamp', 'torch'), 'take torch'],
  ['m;map', item('map', 'chart'), 'map'],
  ['climb;go ladder', way('ladder', 'stairs'), 'go stairs'],
  ['n;go north', way('north', 'east'), 'go north'],
  ['n;go north', way('north', 'N'), 'go N'],
])('the alias %j follows a rename, or stays: %#', (alias, edit, wanted) => {
  expect(after([`alias;${alias}`], edit).commands).toEqual([wanted]);
});

test('an alias follows its action, and the author is told of both', () => {
  expect(after(['action;Hall;Polish Lamp;Done.', 'alias;p;polish lamp'], item('lamp', 'torch'))).toEqual({
    commands: ['Polish Torch', 'Polish Torch'],
    notice: 'The command "Polish Lamp" is now "Polish Torch". The alias "p" now means "Polish Torch".',
  });
  const reword = (world: World) =>
    changeRecord(world, recordsOf(world, 'action', { room: 'Hall' })[0], { command: 'hum' });
  expect(after(['action;Hall;sing;La.', 'alias;s;sing'], reword).commands).toEqual(['hum', 'hum']);
});

test("a direction's rename keeps to its room, and says which alias it left", () => {
  const lines = ['exit;Barn;ladder;Loft', 'action;Hall;kick ladder;Ow.', 'action;Barn;kick ladder;Ow.'];
  const { commands, notice } = after(
    [...lines, 'alias;climb;go ladder', 'alias;k;kick ladder'],
    way('ladder', 'stairs'),
  );
  expect(commands).toEqual(['kick stairs', 'kick ladder', 'go ladder', 'kick ladder']);
  expect(notice).toContain('The alias "climb" still means "go ladder", because other rooms still use it.');
  expect(notice).toContain('The alias "k" still means "kick ladder"');
});

test('a word that may be no name, and a command that would clash, are left with a word of why', () => {
  expect(after(['action;Hall;water plant;Done.'], item('water', 'wine'))).toEqual({
    commands: ['water plant'],
    notice: 'The command "water plant" was left, because "water" may mean something else there.',
  });
  const sits = after(['action;Loft;sit down;Ah.', 'action;Loft;look down;Eek.'], way('down', 'hatch'));
  expect(sits.commands).toEqual(['sit down', 'look hatch']);
  expect(after(['action;Hall;use lamp;A.', 'action;Hall;use map;B.'], item('lamp', 'map'))).toEqual({
    commands: ['use lamp', 'use map'],
    notice: 'The command "use lamp" was left, because its room has "use map" already.',
  });
  expect(after(['npc;Barn;Old Tom;Hm.', 'alias;t;talk old'], sailor('Ann'))).toEqual({
    commands: ['talk old'],
    notice: 'The alias "t" still means "talk old", because that fits another character too.',
  });
  const lines = ['item;Hall;sailor', 'action;Hall;give sailor to Old Sailor;Ta.'];
  expect(after(lines, item('sailor', 'doll')).commands).toEqual(['give doll to Old Sailor']);
});

test('renames are recognised in new text, and other changes are not', () => {
  const world = worldOf(...BASE, 'item;Barn;lamp');
  const found = (change: (text: string) => string) =>
    renamingsIn(world, retypeAll(world.document, change(printDocument(world.document)))).map(
      ({ role, from, to }) => `${role} ${from} ${to}`,
    );
  expect(
    found((text) =>
      text
        .replaceAll('lamp', 'torch')
        .replace('ladder', 'rope')
        .replace('Old', 'Mad')
        .replaceAll('Barn', 'Shed'),
    ),
  ).toEqual([
    'item lamp torch',
    'character Old Sailor Mad Sailor',
    'direction ladder rope',
    'room Barn Shed',
  ]);
  expect(found((text) => text.replace('lamp', 'torch'))).toEqual([]);
  expect(found((text) => text.replace('item;Hall;water\n', ''))).toEqual([]);
  expect(found((text) => text.replace('ladder;Loft', 'rope;Barn'))).toEqual([]);
});
