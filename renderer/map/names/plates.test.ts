// Each letter is half its font's size wide here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Font } from '../../../engine/drawing/display-list';
import { boxAt, CARD, centreOf, contains, encloses, grown, meets } from '../../../engine/layout/geometry';
import { gridWorld, worldOf } from '../../../engine/testing/worlds';
import { LEAST_NAME, nameSizeAt, SHOWN_FROM } from '../detail';
import { BoxIndex } from './box-index';
import { lineBreaksOf } from './line-breaks';
import { placePlates, type Tag } from './plates';
import { namesAcross, namesBeside } from './region-names';

const theme = { widthOf: (text: string, { size }: Font) => (text.length * size) / 2 };
const cardsOf = (text: string) => worldOf(text).rooms.map((room) => ({ room, centre: centreOf(room.at) }));

function platesOf(text: string, zoom: number, first: Record<string, Tag[]> = {}) {
  const cards = cardsOf(text);
  const idOf = (name: string) => cards.find(({ room }) => room.name === name).room.id;
  const important = new Map(Object.entries(first).map(([name, tags]) => [idOf(name), tags]));
  return { cards, plates: [...placePlates({ theme, zoom, cards, important }).byRoom.values()] };
}
const namedIn = (...request: Parameters<typeof platesOf>) =>
  platesOf(...request).plates.map(({ room }) => room.name);

test('at any zoom, plates hold their whole names, cover their own cards, and hide no other plate or room', () => {
  const name = fc.array(fc.constantFrom('Hall', 'of', 'Mountain', 'North-South', 'Pit'), {
    minLength: 1,
    maxLength: 4,
  });
  const place = fc.tuple(fc.nat(8), fc.nat(8), name);
  const places = fc.uniqueArray(place, {
    selector: ([column, row]) => `${column};${row}`,
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 59 }), (rooms, percent) => {
      const zoom = percent / 100;
      const text = rooms.map(
        ([column, row, words], n) =>
          `room;${words.join(' ')} ${n};\nat;${words.join(' ')} ${n};${column};${row}\n`,
      );
      const { cards, plates } = platesOf(text.join(''), zoom);
      const size = nameSizeAt(zoom);
      expect(size).toBeGreaterThanOrEqual(LEAST_NAME);
      if (rooms.length === 1 || zoom < SHOWN_FROM.rooms) expect(plates).not.toEqual([]);
      for (const plate of plates) {
        const { room, centre, box, lines } = plate;
        expect(lines.join('').replaceAll(' ', '')).toBe(room.name.replaceAll(' ', ''));
        expect(Math.max(...lines.map((line) => theme.widthOf(line, { size })))).toBeLessThan(
          box.right - box.left,
        );
        const card = boxAt({ x: centre.x * zoom, y: centre.y * zoom }, CARD.width * zoom, CARD.height * zoom);
        expect(encloses(grown(box, 0.001), card)).toBe(true);
        expect(plates.filter((other) => meets(other.box, box))).toEqual([plate]);
        const hidden = cards.filter(({ centre: { x, y } }) => contains(box, { x: x * zoom, y: y * zoom }));
        if (zoom >= SHOWN_FROM.rooms) expect(hidden.map((each) => each.room)).toEqual([room]);
      }
    }),
  );
});

test('where names collide, an important room wins, and then a junction', () => {
  const row = `room;Observatory;\nroom;Conservatory;\nroom;Refectory;\nat;Observatory;0;0\nat;Conservatory;1;0\nat;Refectory;2;0\n`;
  const junction = `${row}exit;Conservatory;west;Observatory\nexit;Conservatory;east;Refectory\n`;
  expect(namedIn(row, 0.005)).toEqual(['Observatory']);
  expect(namedIn(junction, 0.005)).toEqual(['Conservatory']);
  expect(namedIn(junction, 0.005, { Refectory: ['GOAL'] })).toEqual(['Refectory']);
  expect(namedIn(junction, 0.1, { Conservatory: ['START'] })).toContain('Conservatory');
  expect(namedIn(junction, 0.3)).toHaveLength(3);
});

test("the start's tags give way to a goal just above it", () => {
  const stairs = 'room;Hall;\nroom;Study;\nat;Hall;0;0\nat;Study;0;-1\n';
  for (const zoom of [0.1, 0.14, 0.2, 0.3])
    expect(namedIn(stairs, zoom, { Hall: ['START', 'YOU'], Study: ['GOAL'] }), String(zoom)).toEqual([
      'Hall',
      'Study',
    ]);
});

test('in a crowd, a few names are spread over the whole of it', () => {
  const { plates } = platesOf(gridWorld(40, 40), 0.08);
  expect(plates.length).toBeGreaterThan(50);
  expect(plates.length).toBeLessThan(160);
  expect(Math.max(...plates.map(({ room }) => room.at.row))).toBeGreaterThan(35);
});

test('a name breaks evenly at spaces and hyphens, and is cut short only if three lines cannot hold it', () => {
  const ways = (name: string) => lineBreaksOf(theme, name).map(({ texts }) => texts.join('|'));
  expect(ways('North-South Passage')).toEqual([
    'North-South Passage',
    'North-South|Passage',
    'North-|South|Passage',
  ]);
  expect(ways('地下室の奥にある秘密の図書館')).toContain('地下室の奥に|ある秘密の図書館');
  expect(ways('x'.repeat(5000))).toEqual([`${'x'.repeat(23)}…`]);
  expect(ways('word '.repeat(99).trim()).at(-1)).toMatch(/…$/);
});

test("a region's name stays in view beside its rooms, and furthest out lies across them", () => {
  const cards = cardsOf(
    [0, 1, 2, 3, 4].map((row) => `room;R${row};\nat;R${row};0;${row}\nregion;R${row};Tower\n`).join(''),
  );
  const yIn = (top: number) =>
    namesBeside(theme, 1, [...cards], { left: -300, top, right: 300, bottom: 900 }, {})[0].box.bottom;
  expect(yIn(-200)).toBeLessThan(-CARD.height / 2);
  expect(yIn(200)).toBeGreaterThan(200);
  expect(yIn(200)).toBeLessThan(cards[2].centre.y - CARD.height / 2);
  const view = { left: -300, top: -200, right: 300, bottom: 900 };
  const [{ box: usual }] = namesBeside(theme, 1, [...cards], view, {});
  const [{ box: aside }] = namesBeside(theme, 1, [...cards], view, { words: [usual] });
  expect(meets(aside, usual)).toBe(false);
  expect(namesBeside(theme, 1, [...cards], view, { words: [view] })[0].box).toEqual(usual);
  const [across] = namesAcross(theme, 0.05, cards, new BoxIndex());
  expect(contains(across.box, { x: 0, y: cards[2].centre.y * 0.05 })).toBe(true);
});
