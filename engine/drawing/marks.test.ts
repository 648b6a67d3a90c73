import { expect, test } from 'vitest';
import { boxAround, cardAround, CELL, centreOf, contains, distance } from '../layout/geometry';
import { richWorld } from '../testing/rich-worlds';
import { EVERY_KIND, sceneOf, worldOf } from '../testing/worlds';
import { marksOf } from './marks';
import { nearestOn, stretchIn } from './path';
import { sceneIn } from './scene';

test('the marks of a world are its lines, then its cards, then what is on its lines', () => {
  const world = worldOf(EVERY_KIND, 'region;Study;Wing', 'room;Pit;', 'exit;Hall;east;Pit', 'at;Pit;1;1');
  expect(marksOf(world, sceneOf(world))).toMatchObject([
    { mark: 'line', oneWay: false },
    { mark: 'line', oneWay: true },
    { mark: 'card', isStart: true, goal: [], characters: ['Old Sailor'], hasHints: true },
    { mark: 'card', isStart: false, goal: ['key', 'gem'], hasHints: false },
    { mark: 'card', centre: { x: CELL.width, y: CELL.height } },
    { mark: 'lock', text: '? key', step: { y: expect.closeTo(-1, 1) } },
    { mark: 'direction', text: 'down' },
    { mark: 'gate', text: 'unless in Hall', secret: false },
  ]);
});

test('locks on both sides of a line stand apart, and each points the way that it bars', () => {
  const world = worldOf(
    'room;A;',
    'room;B;',
    'exit;A;east;B',
    'exit;B;west;A',
    'lock;A;east;a',
    'lock;B;west;b',
  );
  const [out, back] = marksOf(world, sceneOf(world)).filter(({ mark }) => mark === 'lock');
  expect([out.text, out.step.x, back.text, back.step.x]).toEqual(['a', 1, 'b', -1]);
  expect(back.centre.y - out.centre.y).toBeGreaterThanOrEqual(22);
});

test('no label lies on its own card', () => {
  for (let seed = 0; seed < 30; seed++) {
    const world = worldOf(richWorld(seed));
    for (const { mark, route, text, centreFor } of marksOf(world, sceneOf(world), () => true)) {
      if (mark !== 'direction') continue;
      const own = route.centres[text === route.link.exit.direction ? 0 : 1];
      if (route.link.back?.direction !== route.link.exit.direction)
        expect(contains(cardAround(own), centreFor(30))).toBe(false);
    }
  }
});

const PAIR = ['room;A;', 'room;B;', 'exit;A;east;B', 'exit;B;west;A'];

function marked(sort: string, ...lines: string[]) {
  const world = worldOf(...lines);
  return marksOf(world, sceneOf(world)).filter(({ mark }) => mark === sort);
}

test.each(['1;0', '0;1'])('two gates and two locks on one line stand apart, with a room at %s', (cell) => {
  const lines = [
    ...['room;A;', 'room;B;', 'exit;A;in;B', 'exit;B;out;A', 'at;A;0;0', `at;B;${cell}`],
    ...['lock;A;in;a', 'lock;B;out;b', 'gate;A;in;if dug;if has spade', 'gate;B;out;unless dug;say No.'],
  ];
  const gates = marked('gate', ...lines);
  expect(gates).toMatchObject([
    { text: 'if dug +1', secret: true },
    { text: 'unless dug', secret: false },
  ]);
  const heights = [...gates, ...marked('lock', ...lines)].map(({ centre }) => centre.y).sort((a, b) => a - b);
  for (const index of [1, 2, 3]) expect(heights[index] - heights[index - 1]).toBeGreaterThan(22);
});

test('rules that move the player share a line for each way, from their room, their "if in" or anywhere', () => {
  const labels = marked(
    'go-label',
    ...PAIR,
    ...[
      'on;A;jump|leap;go B',
      'on;;fly;if in A;go A;go B',
      'onturn;B;if late;go A',
      'on;;pray;unless in B;go A',
    ],
    ...['on;A;spin;go A', 'on;B;fall;go A;lose Ouch.'],
  );
  expect(labels.map(({ link, text, more }) => [link.from, link.to, text, more])).toEqual([
    [0, 1, 'jump', 1],
    [1, 0, 'every turn', 0],
    [undefined, 0, 'anywhere: pray', 0],
  ]);
});

test('go lines keep clear of the exit and of each other', () => {
  const { routes, goRoutes } = sceneOf(worldOf(...PAIR, 'on;A;jump;go B', 'on;B;jump;go A'));
  const [out, back] = goRoutes.map(({ labelAt }) => labelAt);
  for (const label of [out, back]) expect(nearestOn(routes[0].path, label).gap).toBeGreaterThan(17);
  expect(distance(out, back)).toBeGreaterThan(34);
});

test('a card has its scenery, and the rules that end the game there', () => {
  const lines = [
    'scenery;B;well',
    'scenery;;ghost',
    'on;B;dive;lose',
    'onturn;;if in B;win',
    'on;;give up;lose',
  ];
  expect(marked('card', ...PAIR, ...lines).map(({ extras }) => extras)).toEqual([
    { scenery: [], win: [], lose: [] },
    { scenery: ['well'], win: [7], lose: [6] },
  ]);
});

test('a room that only a rule leads to lies beside the room of the rule, and rules move no room that exits place', () => {
  const row = [...PAIR, 'room;C;', 'exit;B;east;C'];
  const centres = (...lines: string[]) => sceneOf(worldOf(...lines)).cards.map(({ centre }) => centre);
  const [, , from, vault] = centres(...row, 'room;Vault;', 'on;C;xyzzy;go Vault');
  expect(distance(from, vault)).toBeLessThanOrEqual(CELL.width);
  expect(centres(...row, 'on;A;xyzzy;go C')).toEqual(centres(...row));
});

test('a crowd of go lines is cut short for the editor alone, and keeps the one that is picked', () => {
  const names = Array.from({ length: 200 }, (_, index) => `R${index}`);
  const world = worldOf(
    ...names.map((name) => `room;${name};`),
    ...names.map((name) => `on;R0;${name};go ${name}`),
  );
  const centres = names.map((_, index) => centreOf({ column: index % 20, row: Math.floor(index / 20) }));
  const ends = (keptFirst?: Parameters<typeof sceneIn>[4]) =>
    sceneIn(world, centres, boxAround(centres), undefined, keptFirst).goRoutes.map(({ link }) => link.to);
  expect(ends()).toHaveLength(199);
  expect(ends(({ to }) => to === 199)).toHaveLength(60);
  expect(ends(({ to }) => to === 199)).toContain(199);
});

test('a long line is cut to a box in whole strides', () => {
  const line = [0, 1024].map((x) => ({ x, y: 0 }));
  const cut = (top: number) =>
    stretchIn(line, { left: 300, right: 400, top, bottom: 9 }, 128).map(({ x }) => x);
  expect([cut(-9), cut(5)]).toEqual([[256, 384, 512], []]);
});
