// The search that the analysis is held to must be right itself.
import { expect, test } from 'vitest';
import { replay } from '../play/playthrough';
import { exhaust } from './exhaustive';
import { worldOf } from './worlds';

const GUARDED = [
  ...['room;Hall;', 'room;Vault;', 'exit;Hall;in;Vault', 'item;Hall;gem', 'goal;Vault;gem;'],
  ...['exit;Vault;out;Hall', 'challenge;Hall;in;number;2;Two?'],
];

test('a lost game is no win, no perfect game and no trap', () => {
  const world = worldOf(...GUARDED, 'lives;1');
  expect(exhaust(world)).toMatchObject({
    verdict: 'unwinnable',
    canLose: true,
    unreachable: ['Vault'],
  });
  expect(exhaust(world, { replies: ['1', '2'] })).toMatchObject({
    verdict: 'winnable',
    moves: 1,
    hasTrap: false,
  });
  const alone = worldOf(
    'room;Hall;',
    'item;Hall;gem',
    'goal;Hall;gem;',
    'riddle;Hall;gem;number;2;',
    'lives;1',
  );
  expect(exhaust(alone)).toMatchObject({ canLose: true, hasPerfect: false });
});

test('games that differ in more than the room and the inventory are told apart', () => {
  const world = worldOf(...GUARDED, 'lives;3');
  const { canLose, canWin } = exhaust(world, { replies: ['1', '2'] });
  // The loss lies behind two games that differ from the opening only in their lives.
  expect(canLose).toBe(true);
  const games = replay(world, ['go in', '1', 'go in', '1', 'go in', '1']).map(({ game }) => game);
  expect(games.map(canWin)).toEqual([true, true, true, true, true, true, false]);
  // Without the key, with it, and with the lock gone.
  const locked = worldOf('room;A;', 'exit;A;in;A', 'lock;A;in;key', 'item;A;key');
  expect(exhaust(locked).states).toBe(3);
});
