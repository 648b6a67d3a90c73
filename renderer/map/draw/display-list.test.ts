// What the editor paints. Each colour is its token's name here, and each letter half its font's size wide.
import { expect, test } from 'vitest';
import type { Font, Shape } from '../../../engine/drawing/display-list';
import { boxAt, CARD, cardAround } from '../../../engine/layout/geometry';
import { EVERY_KIND, sceneOf, worldOf } from '../../../engine/testing/worlds';
import { itemUses } from '../../../engine/world/items';
import type { PointerState } from './controls';
import { drawScene } from './display-list';
import type { Screen } from './screen';
import { TOKENS } from './theme';

const theme = {
  ...Object.fromEntries(TOKENS.map((token) => [token, token])),
  widthOf: (text: string, { size }: Font) => (text.length * size) / 2,
};
const world = worldOf(EVERY_KIND.replace(/^(scenery|shown|dark|gate);.*\n/gm, ''));
const [hall, study] = world.rooms;

function drawn(
  changes: Partial<Screen> = {},
  pointer: Partial<PointerState> = {},
  withBlanks = false,
): Shape[] {
  const shown = changes.world ?? world;
  const screen = {
    ...{
      theme,
      world,
      items: itemUses(shown),
      tints: new Map([['Wing', { fill: 'tint', edge: 'tint-edge', ink: 'tint-ink' }]]),
    },
    ...{ selectedRooms: new Set(), highlightedItems: new Set(), highlightedRooms: new Set() },
    highlightedRules: new Set(),
    lineScale: 1,
    ...{ player: { visited: new Set() }, proof: { unreachable: new Set() } },
    ...changes,
  };
  return drawScene(screen, sceneOf(shown), { zoom: 1, ...pointer }, withBlanks);
}

const textsOf = (shapes: Shape[]) =>
  shapes.flatMap(({ shape, text, fill }) => (shape === 'text' ? `${text} (${fill})` : []));
/** The shapes that a change adds. */
function added(...change: Parameters<typeof drawn>): Shape[] {
  const plain = new Set(drawn().map((shape) => JSON.stringify(shape)));
  return drawn(...change).filter((shape) => !plain.has(JSON.stringify(shape)));
}

test('a world shows its names, items, badges, directions and locks', () => {
  expect(textsOf(drawn())).toEqual([
    ...['Hall (ink)', '? key (key)', 'START (on-solid)', '“…” Old Sailor (on-solid)', '> 1 (on-solid)'],
    ...['Study (ink)', 'bring the key +1 (good)', 'GOAL (on-solid)', 'down (muted)', '? key (key)'],
  ]);
  // The item has a text, and so has the lock.
  expect(drawn().filter(({ dash }) => dash)).toHaveLength(2);
});

test('the play-test and the proof add their badges', () => {
  const player = { visited: new Set([study.id]), here: study.id };
  expect(textsOf(added({ player }))).toEqual(['YOU (on-solid)']);
  expect(added({ player })[0]).toMatchObject({ fill: 'visited', box: cardAround({ x: 0, y: 0 }) });
  expect(textsOf(added({ proof: { unreachable: new Set([study.id]) } }))).toEqual(['UNREACHABLE (on-solid)']);
  expect(textsOf(added({ proof: { unreachable: new Set(), trapRoom: study.id } }))).toEqual([
    'TRAP (on-solid)',
  ]);
});

test('a selected room has eight dots, a selected exit two ends and both directions, and a key lights its lock', () => {
  expect(added({ selectedRooms: new Set([hall.id]) })).toHaveLength(8);
  const onExit = added({ selectedExit: hall.exits[0].id });
  expect(textsOf(onExit)).toEqual(['north (accent)', 'down (accent)']);
  expect(onExit.filter(({ shape }) => shape === 'rect')).toHaveLength(2);
  expect(textsOf(added({ highlightedItems: new Set(['key']) }))).toEqual(['? key (on-solid)']);
});

test("the lines and blank cards are drawn only in Cytoscape's place, under all else", () => {
  const route = new Set([hall.exits[0].id]);
  expect(drawn({ route }, {}, true)).toEqual([
    expect.objectContaining({ shape: 'path', stroke: 'route' }),
    expect.objectContaining({ shape: 'path', stroke: 'line' }),
    expect.objectContaining({ shape: 'rect', fill: 'tint', stroke: 'tint-edge' }),
    expect.objectContaining({ shape: 'rect', fill: 'card', stroke: 'card-edge' }),
    ...drawn(),
  ]);
});

test('a key that is held over a lock shows in its place', () => {
  const lock = { route: sceneOf(world).routes[0], exit: hall.exits[0], key: 'gem' };
  expect(textsOf(drawn({}, { preview: { lock } })).slice(-2)).toEqual(['down (muted)', '? gem (on-solid)']);
});

test.each([
  [[]],
  [['dark;LONG;', 'on;LONG;a;win', 'on;LONG;b;lose', 'scenery;LONG;LONG', 'shown;LONG;LONG']],
])('whatever is written on a card stays within its width, with %j', (more: string[]) => {
  const long = 'Abcdefghij'.repeat(9);
  const items = ['a', long, 'b', 'c', 'd'].map((item) => `item;${long};${item}`);
  const crowded = worldOf(
    `room;${long};`,
    ...items,
    `npc;${long};${long};`,
    `goal;${long};${long};`,
    `region;${long};${long}`,
    ...more.map((line) => line.replaceAll('LONG', long)),
  );
  const shapes = drawn({
    world: crowded,
    player: { visited: new Set(), here: 0 },
    proof: { unreachable: new Set([0]) },
  });
  expect(textsOf(shapes).length).toBeGreaterThan(9);
  for (const shape of shapes) {
    if (shape.shape === 'path') continue;
    const { left, right } = shape.box ?? boxAt(shape.at, theme.widthOf(shape.text, shape), 0);
    expect(Math.max(-left, right)).toBeLessThanOrEqual(CARD.width / 2);
  }
});

const cave = worldOf(
  ...[
    'room;Shed;',
    'room;Pit;',
    'exit;Shed;south;Pit',
    'exit;Pit;north;Shed',
    'item;Shed;oil',
    'scenery;Shed;mat',
  ],
  ...['gate;Shed;south;if dug', 'gate;Pit;north;if has rope;say Too steep.', 'on;Pit;xyzzy;go Shed'],
  ...['dark;Pit;', 'shown;Pit;Cave', 'on;Pit;dig;lose'],
);

test('a world with rules shows its scenery, shown names, endings, go lines and gates', () => {
  const shapes = drawn({ world: cave });
  expect(textsOf(shapes)).toEqual([
    ...['Shed (ink)', 'oil (ink)', 'mat (muted)', 'START (on-solid)'],
    ...['“Cave” (muted)', 'Pit (ink)', 'LOSE (on-solid)'],
    ...['xyzzy (clause)', 'secret if dug (clause)', 'if has rope (clause)'],
  ]);
  expect(shapes.filter(({ fill }) => fill === 'darkness')).toHaveLength(1);
  const gates = shapes.filter(({ shape, stroke }) => shape === 'rect' && stroke === 'clause');
  expect(gates.map(({ dash }) => dash !== undefined)).toEqual([true, false]);
});

test('a gate or a go line is filled in when it is pointed out or selected', () => {
  const shapes = drawn({ world: cave, highlightedRules: new Set([6]), selectedRule: 8 }, {}, true);
  expect(textsOf(shapes).slice(-3)).toEqual([
    'xyzzy (on-solid)',
    'secret if dug (on-solid)',
    'if has rope (clause)',
  ]);
  expect(shapes).toContainEqual(expect.objectContaining({ shape: 'path', stroke: 'accent', dash: [2, 4] }));
});

test("a stage is a number and a tint in place of the region's, and a room out of reach has neither", () => {
  const stages = { byRoom: new Map([[study.id, 1]]), count: 2 };
  expect(textsOf(added({ stages }))).toEqual(['2 (ink)']);
  const fills = (changes: Partial<Screen>) =>
    drawn(changes, {}, true).flatMap(({ box, fill }) =>
      box && box.right - box.left === CARD.width ? fill : [],
    );
  expect(fills({})).toEqual(['tint', 'card']);
  expect(fills({ stages })).toEqual(['card', expect.stringMatching(/^hsl\(230,/)]);
});
