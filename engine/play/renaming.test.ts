import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { revise } from '../document/revise';
import type { Edit } from '../edits/edit';
import { redirect } from '../edits/exits';
import { renameCharacter } from '../edits/game';
import { renameItem } from '../edits/items';
import { renameRoom } from '../edits/rooms';
import { clauseLines, setTrigger } from '../edits/rules';
import { worldOf } from '../testing/worlds';
import { itemUses } from '../world/items';
import { linkOf } from '../world/links';
import { updateWorld } from '../world/read';
import type { World } from '../world/world';
import { replay, transcriptOf } from './playthrough';
import { renamingsBetween } from './renaming';
import { followRenames, rerun } from './transcript';

function made(world: World, edit: Edit) {
  const step = 'refused' in edit ? edit.choices?.[0]?.step : edit;
  if (!step) throw new Error('The edit was refused.');
  const document = applyChange(world.document, revise(world.document, step.revisions));
  return { renamed: updateWorld(world, document), renamings: step.renamings ?? [] };
}

const linksOf = (world: World) =>
  world.rooms.flatMap((room) => room.exits.map((exit) => linkOf(world, room, exit)));
const kept = (world: World, ...commands: string[]) => transcriptOf(world, replay(world, commands));

test.each([
  ['clock-tower', 'win'],
  ['enchanted-forest', 'win'],
  ['night-museum', 'perfect'],
  ['velvet-cloak', 'win'],
  ['signal-box', 'win'],
])("%s's win follows the rename of any name, and its undo", (sample, name) => {
  const read = (file: string) =>
    readFileSync(join(import.meta.dirname, '../../worlds', sample, file), 'utf8');
  const [world, saved] = [worldOf(read('world.txt')), read(`${name}.transcript`)];
  const edits = [
    ...world.rooms.map((room) => renameRoom(world, room, 'Zed Vault')),
    ...Array.from(itemUses(world).values(), ({ name: item }) => renameItem(world, item, 'zither')),
    ...world.rooms.flatMap((room) =>
      room.characters.map((each) => renameCharacter(world, each.name, 'Zoe Q')),
    ),
    ...linksOf(world).map((link) => redirect(world, link, 'zigzag')),
  ];
  for (const edit of edits) {
    const { renamed, renamings } = made(world, edit);
    const followed = followRenames(renamed, saved, renamings);
    expect(rerun(renamed, followed), JSON.stringify(renamings)).toMatchObject({ diff: [], wins: true });
    const back = followRenames(world, followed, renamingsBetween(renamings, []));
    expect(rerun(world, back), JSON.stringify(renamings)).toMatchObject({ diff: [], wins: true });
  }
});

const LINES = [
  ...['room;Hall;Dim.', 'room;Loft;', 'exit;Hall;ladder;Loft', 'exit;Loft;ladder;Hall', 'item;Hall;cog'],
  ...['item;Loft;gear', 'riddle;Hall;cog;text;take cog;Say it.', 'action;Hall;Spin Cog;Whirr.'],
  ...['alias;climb;go ladder', 'npc;Hall;Old Tom;Hm.'],
];
const world = worldOf(...LINES);

function commandsAfter(edit: Edit, ...commands: string[]) {
  const { renamed, renamings } = made(world, edit);
  const result = rerun(renamed, followRenames(renamed, kept(world, ...commands), renamings));
  expect(result.diff).toEqual([]);
  return result.commands;
}

test('commands follow, and answers do not', () => {
  expect(
    commandsAfter(renameItem(world, 'cog', 'pin'), 'spin cog', 'take cog', 'take cog', 'drop cog'),
  ).toEqual(['Spin Pin', 'take pin', 'take cog', 'drop pin']);
  expect(commandsAfter(renameCharacter(world, 'Old Tom', 'Ann'), 'talk to old tom', 'talk tom')).toEqual([
    'talk to Ann',
    'talk Ann',
  ]);
});

test('a direction follows only in its room, where an alias that was left is spelled out', () => {
  const edit = redirect(world, linksOf(world)[0], 'rope');
  expect(commandsAfter(edit, 'go ladder', 'go ladder', 'climb', 'climb')).toEqual([
    'go rope',
    'go ladder',
    'go rope',
    'climb',
  ]);
});

test('what was played after a merge is told apart again when that is undone', () => {
  const { renamed, renamings } = made(world, renameItem(world, 'cog', 'gear'));
  const saved = kept(renamed, 'take gear', 'take cog', 'go ladder', 'take gear');
  expect(rerun(world, followRenames(world, saved, renamingsBetween(renamings, [])))).toMatchObject({
    commands: ['take cog', 'take cog', 'go ladder', 'take gear'],
    diff: [],
  });
});

test('following a rename accepts no other change, and keeps the line ends', () => {
  const saved = `\ufeff# seed 4\n${kept(world, 'go ladder', 'take gear')}`.replaceAll('\n', '\r\n');
  const edited = worldOf(...LINES, 'room;Hall;Bright.', 'item;Loft;hay');
  const { renamed, renamings } = made(edited, renameItem(edited, 'gear', 'wheel'));
  expect(followRenames(renamed, saved, renamings)).toBe(
    saved.replace('take gear', 'take wheel').replace('the gear', 'the wheel'),
  );
});

const friendly = worldOf(
  ...['option;friendly', 'room;Hall;Dim.', 'room;Old Loft;An old book.', 'exit;Hall;north;Old Loft'],
  ...['exit;Old Loft;south;Hall', 'item;Hall;brass-hook', 'item;Hall;old-key', 'item;Old Loft;iron-key'],
  ...['npc;Hall;Dr. Tom;Hm.', 'on;;rub brass-hook;say It shines.', 'on;;rub *;say Dull.'],
  ...['on;;tap old-key *;say Tink.', 'about;brass-hook;Bent.', 'called;iron-key;iron key|opener'],
);
const [north] = linksOf(friendly);
const item = (from: string, to: string) => renameItem(friendly, from, to);

test.each<[string, Edit, string]>([
  ['X the brass hook.', item('brass-hook', 'iron-peg'), 'X the iron peg.'],
  ['pick the hook up then rub it', item('brass-hook', 'peg'), 'pick the peg up then rub it'],
  ['x key and walk north and x key', item('old-key', 'coin'), 'x coin and walk north and x key'],
  ['rub the hook', item('brass-hook', 'peg'), 'rub the peg'],
  ['x hook', item('brass-hook', 'tin-hook'), 'x hook'],
  ['take hook, key', item('brass-hook', 'peg'), 'take peg, key'],
  ['get key. n. get key', item('iron-key', 'coin'), 'get key. n. get key'],
  ['x key. n. x key', item('old-key', 'coin'), 'x coin. n. x key'],
  ['tap the old key on hook', item('old-key', 'coin'), 'tap the coin on hook'],
  ['take key then n then x old book', item('old-key', 'coin'), 'take coin then n then x old book'],
  ['Speak to Dr. Tom', renameCharacter(friendly, 'Dr. Tom', 'Ann'), 'Speak to Ann'],
  ['n then s then walk north', redirect(friendly, north, 'ladder'), 'go ladder then s then walk ladder'],
  ['go to the loft', renameRoom(friendly, friendly.rooms[1], 'Attic'), 'go to the Attic'],
])('friendly phrasing follows a rename: %s', (typed, edit, expected) => {
  const { renamed, renamings } = made(friendly, edit);
  const result = rerun(renamed, followRenames(renamed, kept(friendly, typed), renamings));
  expect(result).toMatchObject({ commands: [expected], diff: [] });
});

test("a rule's command follows, with whatever its last * stood for", () => {
  const plain = worldOf(
    'room;Hall;',
    'item;Hall;cog',
    'on;;spin cog|turn cog;say Whirr.',
    'on;;tap cog *;say Tink.',
  );
  const { renamed, renamings } = made(plain, renameItem(plain, 'cog', 'pin'));
  const saved = kept(plain, 'Turn Cog', 'tap cog on wall');
  expect(rerun(renamed, followRenames(renamed, saved, renamings))).toMatchObject({
    commands: ['turn pin', 'tap pin on wall'],
    diff: [],
  });
});

test('a reworded rule is followed, unless the old words still mean something', () => {
  const before = worldOf(
    ...['option;friendly', 'room;Hall;', 'item;Hall;bell', 'on;;ring bell|toll bell;say Dong.'],
    ...['on;;sing;if has bell;say La.', 'on;Hall;sing;say Hm.', 'on;;get bell;say Heavy.'],
  );
  const lines = clauseLines(
    before,
    before.settings.rules.map(({ id }) => id),
  );
  const saved = kept(before, 'Ring the bell.', 'sing', 'take bell');
  const after = (index: number, command: string) => {
    const { renamed, renamings } = made(before, setTrigger(before, lines[index], 'on', command));
    return rerun(renamed, followRenames(renamed, saved, renamings)).commands.join(', ');
  };
  expect(after(0, 'strike bell|toll bell')).toBe('strike bell, sing, take bell');
  expect(after(1, 'chant')).toBe('Ring the bell., sing, take bell');
  expect(after(3, 'lift bell')).toBe('Ring the bell., sing, take bell');
});
