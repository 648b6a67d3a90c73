import { expect, test } from 'vitest';
import { worldOf } from '../testing/worlds';
import { cellChoices, possibleCommands } from './offers';
import { start, step } from './step';

test('the first few commands are the start of them all', () => {
  const world = worldOf('room;A;\nexit;A;up;A\nitem;A;key\nitem;A;key\naction;A;sing;La.\n');
  const all = ['go up', 'take key', 'sing', 'look', 'inventory'];
  expect(possibleCommands(world, start(world).game)).toEqual(all);
  expect(possibleCommands(world, start(world).game, 3)).toEqual(all.slice(0, 3));
});

test('only rows and columns that have a room are offered to start in', () => {
  const world = worldOf('room;A;\nroom;B;\nat;A;1;1\nat;B;5;3\noption;choose-start\n');
  const { game } = start(world);
  expect(cellChoices(world, game)).toEqual(['1', '3']);
  expect(cellChoices(world, step(world, game, '3').game)).toEqual(['5']);
});

const CELLAR = `room;Shed;
room;Cellar;
exit;Shed;down;Cellar
exit;Shed;out;Shed
exit;Cellar;up;Shed
gate;Shed;down;if hatch
gate;Shed;out;if never;say It rains.
scenery;Shed;mat
carry;oil-lamp
item;Cellar;ring
npc;Cellar;Rat;Squeak.
action;Cellar;kick barrel;Ow.
dark;Cellar;unless lit
on;Shed;lift mat;set hatch
on;;light oil-lamp;set lit
`;

function offersAfter(text: string, ...inputs: string[]): string[] {
  const world = worldOf(text);
  const game = inputs.reduce((now, input) => step(world, now, input).game, start(world).game);
  return possibleCommands(world, game).filter((command) => !/^(look|inventory|help)$/.test(command));
}

test('no secret exit, no rule and nothing in the dark is offered, and scenery only to be examined', () => {
  expect(offersAfter(CELLAR)).toEqual(['go out', 'drop oil-lamp', 'examine mat', 'examine oil-lamp']);
  expect(offersAfter(CELLAR, 'lift mat')).toContain('go down');
  expect(offersAfter(CELLAR, 'lift mat', 'go down')).toEqual(['drop oil-lamp']);
  expect(offersAfter(CELLAR, 'lift mat', 'go down', 'light oil-lamp')).toEqual(
    expect.arrayContaining(['go up', 'take ring', 'talk Rat', 'kick barrel']),
  );
});

test('with the friendly parser an item is offered by its shown name, wherever that takes just it', () => {
  const items = ['fake-gem', 'oil-lamp', 'red-key', 'blue-key', 'now-and-then'];
  const text = `room;A;\noption;friendly\ncalled;fake-gem;ruby\ncalled;red-key;key\ncalled;blue-key;key
${items.map((item) => `item;A;${item}\n`).join('')}`;
  const takes = offersAfter(text).slice(0, items.length);
  expect(takes).toEqual(['ruby', 'oil lamp', ...items.slice(2)].map((name) => `take ${name}`));
  const world = worldOf(text);
  expect(takes.flatMap((take) => step(world, start(world).game, take).game.inventory)).toEqual(items);
  expect(offersAfter(text, 'take key').slice(0, 2)).toEqual(['red key', 'blue key']);
  expect(offersAfter(text, 'take key', 'blue key')).toContain('drop blue-key');
});
