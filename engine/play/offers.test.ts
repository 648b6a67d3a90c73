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
