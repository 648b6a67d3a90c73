// The benchmark's worlds with rules must be what they are said to be.
import { expect, test } from 'vitest';
import { replay } from '../play/playthrough';
import { clockwork, gauges, leverField, lightRing, spells, statues } from './hostile-worlds';
import { SALT_ABBEY, SALT_ABBEY_WALKTHROUGH } from './salt-abbey';
import { workshops } from './workshops';
import { worldOf } from './worlds';

const endingOf = (text: string, commands: readonly string[]) =>
  replay(worldOf(text), commands).at(-1)?.game.ending;

test('the abbey has 35 rooms, 30 items and 100 rules, and its walkthrough wins', () => {
  const world = worldOf(SALT_ABBEY);
  const { rooms, settings } = world;
  const made = settings.rules
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => ('other' in effect ? effect.other : 'item' in effect ? effect.item : []));
  const items = new Set([...rooms.flatMap((room) => room.items), ...made]);
  expect([rooms.length, items.size, settings.rules.length]).toEqual([35, 30, 100]);
  expect(world.problems).toEqual([]);
  const turns = replay(world, SALT_ABBEY_WALKTHROUGH);
  expect(turns.filter(({ refused }) => refused).map(({ input }) => input)).toEqual([]);
  expect(turns.at(-1)?.game.ending).toBe('won');
});

test("the abbey's lamp allows a few idle turns but not many, and the lodestone must be left behind", () => {
  const lit = SALT_ABBEY_WALKTHROUGH.indexOf('light lamp') + 1;
  const idling = (turns: number) =>
    SALT_ABBEY_WALKTHROUGH.toSpliced(lit, 0, ...Array<string>(turns).fill('wait'));
  expect(endingOf(SALT_ABBEY, idling(10))).toBe('won');
  expect(endingOf(SALT_ABBEY, idling(25))).toBe('lost');
  const laden = SALT_ABBEY_WALKTHROUGH.filter((command) => command !== 'drop lodestone');
  expect(endingOf(SALT_ABBEY, laden)).toBe('lost');
});

test.each([0, 1, 2, 3, 4])('the workshops of seed %i are won, and differ only in the waste', (seed) => {
  const { text, walkthrough, waste } = workshops(seed);
  const world = worldOf(text);
  expect([world.rooms.length, world.settings.rules.length, world.problems]).toEqual([100, 92, []]);
  expect(endingOf(text, walkthrough)).toBe('won');
  const others = text.split('\n').filter((line) => !line.includes(waste));
  expect(workshops(seed, { waste: false }).text).toBe(others.join('\n'));
});

test.each([
  ['gauges', gauges(1, 8)],
  ['an even ring of lights', lightRing(40)],
  ['statues', statues(1, 20)],
  ['spells', spells(1, 5000)],
  ['a field of levers', leverField(40, 50)],
  ['clockwork', clockwork(150)],
])('the walkthrough of %s wins', (_, { text, walkthrough }) => {
  expect(endingOf(text, walkthrough)).toBe('won');
});

test('an odd ring of lights is left with one dark', () => {
  const { text, walkthrough } = lightRing(41);
  const { game } = replay(worldOf(text), walkthrough).at(-1) ?? {};
  expect([game?.ending, game?.flags.size]).toEqual([undefined, 40]);
});
