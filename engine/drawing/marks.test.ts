import { expect, test } from 'vitest';
import { cardAround, CELL, contains } from '../layout/geometry';
import { richWorld } from '../testing/rich-worlds';
import { EVERY_KIND, sceneOf, worldOf } from '../testing/worlds';
import { marksOf } from './marks';

test('the marks of a world are its lines, then its cards, then what is on its lines', () => {
  const world = worldOf(EVERY_KIND, 'region;Study;Wing', 'room;Pit;', 'exit;Hall;east;Pit', 'at;Pit;1;1');
  expect(marksOf(world, sceneOf(world))).toMatchObject([
    { mark: 'line', oneWay: false },
    { mark: 'line', oneWay: true },
    { mark: 'card', isStart: true, goal: [], characters: ['Old Sailor'], hasHints: true, regionName: 'Wing' },
    { mark: 'card', isStart: false, goal: ['key', 'gem'], hasHints: false, regionName: undefined },
    { mark: 'card', centre: { x: CELL.width, y: CELL.height } },
    { mark: 'lock', text: '? key', step: { y: expect.closeTo(-1, 1) } },
    { mark: 'label', text: 'down' },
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
      if (mark !== 'label') continue;
      const own = route.centres[text === route.link.exit.direction ? 0 : 1];
      if (route.link.back?.direction !== route.link.exit.direction)
        expect(contains(cardAround(own), centreFor(30))).toBe(false);
    }
  }
});
