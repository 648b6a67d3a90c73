import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../play/playthrough';
import { exhaustRules } from '../testing/exhaustive-rules';
import { smallRuleWorld } from '../testing/small-rule-worlds';
import { worldOf } from '../testing/worlds';
import type { World } from '../world/world';
import { hintFor } from './hint';

const LINES = ['room;Shed;', 'room;Yard;', 'exit;Shed;out;Yard', 'exit;Yard;in;Shed', 'item;Yard;lamp'];
const SHED = worldOf(
  ...LINES,
  'on;;sell lamp;if has lamp;remove lamp',
  'on;Shed;light lamp;if has lamp;win',
  'on;;jump;lose',
);

/** The ending that a player comes to who does as each hint says. */
function followed(world: World, seed = 0, most = 60) {
  const commands: string[] = [];
  for (let hint, left = most; left > 0 && (hint = hintFor(world, commands, { seed })).kind === 'step'; left--)
    commands.push(...hint.commands);
  return replay(world, commands, { seed }).at(-1)?.game.ending;
}

test('a hint walks to the next useful step', () => {
  expect(hintFor(SHED, [])).toEqual({
    kind: 'step',
    text: 'Go to Yard, starting with "go out", and there try "take lamp".',
    commands: ['go out', 'take lamp'],
  });
  expect(hintFor(SHED, ['go out']).text).toBe('Try "take lamp".');
});

test("a hint uses a rule's first command, where others do the same", () => {
  expect(
    hintFor(worldOf(...LINES, 'carry;bone', 'on;Shed;feed dog|drop bone;if has bone;win'), []).text,
  ).toBe('Try "feed dog".');
});

test('a lost game goes back to before the command that lost it', () => {
  expect(hintFor(SHED, ['go out', 'take lamp', 'look', 'sell lamp', 'go in', 'look', 'go out'])).toEqual({
    kind: 'lost',
    keep: 3,
    text: 'This game can no longer be won. It was lost with command 4, "sell lamp": the lamp is gone, and "light lamp" on line 7 needs it.',
  });
  expect(hintFor(SHED, ['go out', 'jump'])).toEqual({
    kind: 'lost',
    keep: 1,
    text: 'This game is over. It was lost with command 2, "jump".',
  });
});

test('there is no turn to go back to in a world that cannot be won, and no hint in one with nothing to win', () => {
  expect(hintFor(worldOf(...LINES, 'goal;Shed;gem;Yes'), ['go out'])).toMatchObject({
    kind: 'lost',
    keep: undefined,
  });
  expect(hintFor(worldOf(...LINES), []).kind).toBe('none');
  expect(hintFor(SHED, ['go out', 'take lamp', 'go in', 'light lamp'])).toEqual({
    kind: 'none',
    text: 'This game is won.',
  });
});

test('a hint starts from a head start, and answers a question that waits', () => {
  const [yard] = SHED.rooms.slice(1);
  expect(hintFor(SHED, [], { headStart: { room: yard.id, items: ['lamp'] } })).toMatchObject({
    commands: ['go in', 'light lamp'],
  });
  const riddled = worldOf(...LINES, 'riddle;Yard;lamp;text;echo;Well?', 'goal;Shed;lamp;Yes');
  expect(hintFor(riddled, ['go out', 'take lamp'])).toMatchObject({
    text: 'Answer "echo".',
    commands: ['echo'],
  });
});

test('a hint names a starting cell that wins', () => {
  const lines = ['room;Pit;', 'room;Ledge;', 'exit;Ledge;down;Pit', 'item;Ledge;gem', 'goal;Pit;gem;Yes'];
  const world = worldOf(...lines, 'at;Pit;1;2', 'at;Ledge;1;1', 'option;choose-start');
  expect(hintFor(world, []).text).toBe('Start at row 1, column 1.');
  expect(followed(world)).toBe('won');
});

test.each(['velvet-cloak', 'signal-box', 'clock-tower'])('following the hints wins %s', (name) => {
  expect(followed(worldOf(readFileSync(`worlds/${name}/world.txt`, 'utf8')))).toBe('won');
});

test('in small worlds the hints win, and after a trap they go back to the last good turn', () => {
  let traps = 0;
  for (let seed = 0; seed < 300; seed++) {
    const world = worldOf(smallRuleWorld(seed));
    const truth = !world.settings.options.has('choose-start') && exhaustRules(world, { seed, most: 80 });
    if (!truth || truth.verdict !== 'winnable') continue;
    expect(followed(world, seed), `seed ${seed}`).toBe('won');
    if (!truth.trap) continue;
    const hint = hintFor(world, truth.trap, { seed });
    const keep = hint.kind === 'lost' ? hint.keep : undefined;
    const settled = replay(world, truth.trap, { seed }).map(
      ({ game }) => !game.asking && !game.memory.which && truth.canWin(game),
    );
    expect(keep, `seed ${seed}`).toBe(settled.lastIndexOf(true));
    traps++;
  }
  expect(traps).toBeGreaterThan(10);
});
