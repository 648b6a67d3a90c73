import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyChange } from '../../document/change';
import { revise } from '../../document/revise';
import { NO_PLACEMENT, place } from '../../layout/placement';
import { replay } from '../../play/playthrough';
import { worldOf } from '../../testing/worlds';
import { clauseRecordsById } from '../../world/clause-records';
import { itemUses } from '../../world/items';
import { updateWorld } from '../../world/read';
import type { World } from '../../world/world';
import { chiefLineOf, RECIPES, writePuzzle, type RecipeId } from './recipes';

type Order = readonly [RecipeId, Record<string, string>];

const HOUSE = [
  ...['room;Hall;A hall.', 'room;Study;Books.', 'room;Yard;Weeds.'],
  ...['exit;Hall;north;Study', 'exit;Study;south;Hall', 'exit;Hall;east;Yard', 'exit;Yard;west;Hall'],
];

const written = (world: World, [id, answers]: Order) =>
  writePuzzle({ world, items: itemUses(world) }, place(world, NO_PLACEMENT).cells, RECIPES[id], answers);

/** The world with a puzzle added, which must bring no problem and have a line to show. */
function withPuzzle(world: World, order: Order): World {
  const puzzle = written(world, order);
  if ('refused' in puzzle) throw new Error(puzzle.refused);
  const after = updateWorld(world, applyChange(world.document, revise(world.document, puzzle.revisions)));
  const known = world.problems.map(({ code }) => code);
  expect(after.problems.filter(({ code }) => !known.includes(code))).toEqual([]);
  expect(clauseRecordsById(after).has(chiefLineOf(after, puzzle) ?? -1)).toBe(true);
  return after;
}

/** Plays steps such as `open chest > It is locked`, each of whose replies must hold the words after the sign. */
function play(world: World, ...steps: string[]) {
  const pairs = steps.map((step) => step.split(' > '));
  const turns = replay(
    world,
    pairs.map(([command = '']) => command),
  );
  pairs.forEach(([command, words = ''], index) => {
    const reply = turns[index + 1]?.output.map(({ text }) => text).join('\n');
    expect(reply, `${index + 1}: ${command ?? ''}`).toContain(words);
  });
  return turns.at(-1)?.game;
}

const ORDERS = {
  use: { room: 'Hall', tool: 'knife', target: 'rope', verb: 'cut', direction: 'north', reward: 'cord' },
  combine: { first: 'stick', second: 'string', result: 'bow' },
  hide: { room: 'Hall', item: 'key', place: 'mat' },
  container: { room: 'Hall', box: 'chest', contents: 'coin;ring;', key: 'pin' },
  secret: { room: 'Hall', direction: 'down', to: 'Crypt', trigger: 'statue' },
  code: { room: 'Hall', code: '1234', device: 'keypad', direction: 'east' },
  dark: { room: 'Study', lamp: 'lamp' },
  give: { room: 'Yard', character: 'Old Troll', gift: 'fish', reward: 'gem' },
  deadly: { room: 'Yard', shield: 'mask' },
  treasures: { room: 'Hall', treasures: 'crown;orb', points: '5' },
  countdown: { turns: '5' },
  reach: { room: 'Study' },
} satisfies Record<RecipeId, Order[1]>;

const usual = (id: RecipeId, changes: Order[1] = {}): Order => [id, { ...ORDERS[id], ...changes }];

describe.each([
  ['the plain parser', []],
  ['the friendly parser', ['option;friendly']],
  [
    'rules that catch everything',
    ['option;friendly', 'on;;search *|open *|use *|cut *|light *|push *;say No.'],
  ],
])('with %s', (_name, extras) => {
  const build = (lines: string[], ...orders: Order[]) =>
    orders.reduce(withPuzzle, worldOf(...HOUSE, ...extras, ...lines));

  test('a tool works once, on its target, when it is carried', () => {
    play(
      build([], usual('use', { afterwards: 'used up' })),
      ...[
        'look > You notice the rope.',
        'go north > dealt with the rope',
        'cut rope > nothing to cut it with',
      ],
      ...[
        'use knife on rope > not carrying the knife',
        'take knife',
        'go east',
        'cut rope with knife',
        'go west',
      ],
      ...[
        'go north > You cannot',
        'use knife on rope > The way north is open.',
        'cut rope > done that already',
      ],
      ...['inventory > : cord', 'go north > Study'],
    );
  });

  test('two carried things become a third, in either order', () => {
    const game = play(
      build([], usual('combine')),
      ...['take stick', 'combine stick and string > carrying both', 'take string'],
      ...['tie string to stick > You now have the bow.', 'use stick on string > already'],
    );
    expect(game?.inventory).toEqual(['bow']);
  });

  test('a hidden item leaves its room, keeps its text, and is found once', () => {
    const world = build(['item;Study;key', 'about;key;Brass.'], usual('hide'));
    expect(play(world, 'take key', 'go north', 'take key')?.inventory).toEqual([]);
    const game = play(
      world,
      ...['examine mat > something under', 'look under mat > You find the key', 'take key'],
      ...['search mat > nothing more', 'examine key > Brass.'],
    );
    expect(game?.inventory).toEqual(['key']);
  });

  test('a container needs its key, and gives up its contents once', () => {
    const game = play(
      build([], usual('container')),
      ...[
        'open chest > locked',
        'search chest > closed',
        'close chest > closed already',
        'take coin',
        'take pin',
      ],
      ...['unlock chest with pin > the coin and the ring', 'take ring', 'open chest > open already'],
      ...['close chest > You close', 'look in chest > closed', 'open chest > empty', 'look > You see: coin'],
    );
    expect(game?.inventory).toEqual(['pin', 'ring']);
  });

  test('a secret door leads to a new room, once it is found', () => {
    play(
      build([], usual('secret')),
      ...["go down > can't go", 'push statue > hidden way down'],
      ...['pull statue > already', 'go down > Crypt', 'go up > Hall'],
    );
  });

  test('only the right code opens the way, and two codes share a room', () => {
    const spoken = usual('code', { code: 'open sesame', device: '', direction: 'north' });
    play(
      build([], usual('code'), spoken, usual('code', { code: '77', direction: '', reward: 'gem' })),
      ...['go east > needs a code', 'type 1235 > Nothing happens.', 'enter 12 > Nothing happens.'],
      ...['say 1234 > Nothing happens.', 'type 77 > the gem', 'type 77 > already', 'go east > shut'],
      ...['enter 1234 on keypad > east is open', 'go north > password', 'Open Sesame > north is open'],
      ...['go east > Yard'],
    );
  });

  test('one lamp lights two rooms, and nothing is found in the dark, whichever puzzle came first', () => {
    const hidden = (room: string, item: string) => usual('hide', { room, item });
    const orders = [
      hidden('Study', 'key'),
      usual('dark'),
      usual('dark', { room: 'Yard' }),
      hidden('Yard', 'orb'),
      hidden('Yard', 'gem'),
    ];
    play(
      build([], ...orders),
      ...[
        'go north > too dark',
        'search mat > too dark',
        'light lamp > not carrying',
        'go south',
        'take lamp',
      ],
      ...[
        'go east > too dark',
        'search mat > too dark',
        'turn lamp on > You light',
        'light lamp > lit already',
      ],
      ...[
        'search mat > gem',
        'go west',
        'go north > Books.',
        'lift mat > key',
        'turn off lamp',
        'look > too dark',
      ],
    );
  });

  test('a character takes only what is wanted, and only once', () => {
    const game = play(
      build(['carry;rock'], usual('give', { direction: 'west' })),
      ...['go east', 'talk to troll > Bring me the fish', 'go west > will not let you'],
      ...['give fish to troll > not carrying', 'give rock to troll > Nothing comes', 'take fish'],
      ...['give troll fish > the gem', 'give fish > already', 'talk to troll > thanks', 'go west > Hall'],
    );
    expect(game?.inventory).toEqual(['rock', 'gem']);
  });

  test('a deadly room kills before it can win, and kills whoever drops the protection', () => {
    const world = build([], usual('deadly'));
    expect(play(world, 'look > east looks deadly', 'go east')?.ending).toBe('lost');
    expect(play(world, 'take mask', 'go east', 'look')?.ending).toBeUndefined();
    expect(play(world, 'take mask', 'go east', 'drop mask')?.ending).toBe('lost');
    const goal = build([], usual('reach', { room: 'Yard' }), usual('deadly'));
    expect(play(goal, 'go east')?.ending).toBe('lost');
    expect(play(goal, 'take mask', 'go east')?.ending).toBe('won');
  });

  test('each treasure scores once, and all must be home together, those of a second recipe too', () => {
    const game = play(
      build([], usual('treasures'), usual('treasures', { treasures: 'pearl' })),
      ...[
        'go east',
        'take crown',
        'take orb',
        'take pearl',
        'go west',
        'drop crown > crown home',
        'drop orb',
      ],
      ...['take crown', 'drop pearl', 'drop crown > Every treasure is home.'],
    );
    expect(game).toMatchObject({ ending: 'won', points: 15 });
  });

  test('a countdown allows just its turns, from the start or from a room, and stops at safety', () => {
    const four = ['look', 'look > Only 3 turns', 'look', 'look'];
    expect(play(build([], usual('countdown')), ...four, 'look')?.ending).toBe('lost');
    const world = build([], usual('countdown', { from: 'Study', safety: 'Hall' }));
    const entering = ['go east', 'go west', 'go north > you have 5 turns'];
    expect(play(world, ...entering, ...four, 'look')?.ending).toBe('lost');
    expect(
      play(world, ...entering, ...four, 'go south > in time', 'go north', 'look')?.ending,
    ).toBeUndefined();
  });

  test('reaching a room wins only with the item, even on the last turn of a countdown', () => {
    const world = build([], usual('countdown', { turns: '4' }), usual('reach', { prize: 'map' }));
    expect(play(world, 'go north > still need the map', 'go south', 'take map', 'go north')?.ending).toBe(
      'won',
    );
  });

  test('two items can be hidden in one place, and a rule of the author’s still answers', () => {
    const own = 'on;Hall;lift mat;if has rock;say Your hands are full.';
    play(
      build(['carry;rock', own], usual('hide'), usual('hide', { item: 'coin' })),
      ...['move mat > coin', 'move mat > key', 'move mat > nothing more', 'lift mat > hands are full'],
    );
  });

  test('all twelve go into one world without a problem', () => {
    const orders = (Object.keys(ORDERS) as RecipeId[]).map((id) => usual(id));
    for (const each of [orders, orders.toReversed()]) play(build([], ...each), 'lift mat > You find the key');
  });
});

test('any run of recipes over a few shared names is refused or brings no problem', () => {
  const names = ['key', 'iron-key', 'box', 'lamp', 'in', 'all', 'a=b'];
  const pools: Partial<Record<string, string[]>> = {
    room: ['Hall', 'Study', 'Yard'],
    destination: ['Yard', 'Crypt'],
    direction: ['north', 'down'],
    character: ['Troll', 'old man'],
    words: ['open', 'north', '12'],
    number: ['1', '9'],
    text: ['Done; at last'],
  };
  const order = fc.constantFrom(...(Object.keys(RECIPES) as RecipeId[])).chain((id) => {
    const answers = Object.entries(RECIPES[id].choices).map(([key, { asks, optional }]) => {
      const answer = fc.constantFrom(...(typeof asks === 'string' ? (pools[asks] ?? names) : asks));
      return [key, optional ? fc.oneof(fc.constant(''), answer) : answer] as const;
    });
    return fc.tuple(fc.constant(id), fc.record(Object.fromEntries(answers)));
  });
  fc.assert(
    fc.property(fc.boolean(), fc.array(order, { minLength: 8, maxLength: 12 }), (isFriendly, orders) => {
      let world = worldOf(...HOUSE, isFriendly ? 'option;friendly' : '');
      for (const each of orders) if (!('refused' in written(world, each))) world = withPuzzle(world, each);
    }),
    { numRuns: 30 },
  );
});

test('a rule that answers every command hides no part of a puzzle', () => {
  const world = withPuzzle(worldOf(...HOUSE, 'on;;*;say Asleep.'), usual('code'));
  play(world, 'type 1 > Nothing happens.', 'type 1234 > is open', 'type 1234 > already', 'look > Asleep.');
});

test('a lit lamp keeps its text and its names, and the preview says where it will not do', () => {
  const lamp = ['item;Hall;lamp', 'about;lamp;Brass.', 'called;lamp;lantern', 'goal;Yard;lamp;Won.'];
  const before = worldOf(...HOUSE, 'option;friendly', ...lamp);
  const world = withPuzzle(before, usual('dark'));
  play(
    world,
    'take lantern',
    'light lantern',
    'x lantern > Brass.',
    'i > lit lantern',
    'drop lantern > You drop',
  );
  play(world, 'light lamp', 'turn off lantern > You put out', 'x lantern > Brass.');
  expect(JSON.stringify(written(before, usual('dark')))).toContain('will not take the lit-lamp');
  expect(JSON.stringify(written(world, usual('deadly', { shield: 'lamp' })))).toContain('will not do');
  expect(JSON.stringify(written(world, usual('dark', { room: 'Yard' })))).not.toContain('will not');
});

test('using its key opens a container, and the preview tells of a lock that a puzzle leaves shut', () => {
  play(withPuzzle(worldOf(...HOUSE), usual('container')), 'take pin', 'use pin > You unlock the chest');
  const locked = worldOf(...HOUSE, 'lock;Hall;north;key');
  expect(JSON.stringify(written(locked, usual('use')))).toContain('still needs the key');
});

test('a tool that unlocks something opens it too', () => {
  const world = withPuzzle(
    worldOf(...HOUSE, 'option;friendly'),
    usual('use', { target: 'door', verb: 'unlock' }),
  );
  play(world, 'open door > nothing to unlock it with', 'get knife', 'open the door > You unlock the door');
});

test('a puzzle speaks of things as the friendly parser shows them, and answers to their short names', () => {
  const order = usual('use', { tool: 'rusty-knife', target: 'old-rope' });
  play(
    withPuzzle(worldOf(...HOUSE, 'option;friendly'), order),
    ...['get the knife', 'Cut the rope using my knife. > You cut the old rope with the rusty knife.'],
  );
});

test.each<[Order, string[], string]>([
  [usual('use'), ['gate;Hall;north;if has cord'], 'has a gate already'],
  [usual('dark'), ['dark;Study;'], 'is dark already'],
  [usual('container'), ['on;;open chest;say Stuck.'], 'A rule opens "chest" already'],
  [usual('hide'), ['carry;key'], 'carried from the start'],
  [usual('hide'), ['on;;pray;give key'], 'comes from another rule'],
  [usual('use'), ['scenery;Hall;knife'], 'cannot be carried'],
  [usual('hide', { place: 'Key' }), [], 'two parts'],
  [usual('hide', { place: 'a|b' }), [], 'cannot hold "|"'],
  [usual('hide', { room: 'Attic' }), [], 'Attic'],
  [usual('secret', { to: '' }), [], 'Fill in "Which leads to"'],
  [usual('deadly', { room: 'Hall' }), [], 'lost at once'],
  [usual('deadly'), ['item;Yard;mask'], 'in the deadly room itself'],
  [usual('treasures'), ['item;Hall;orb'], 'home from the start'],
  [usual('countdown', { turns: '1e2' }), [], 'whole number'],
  [usual('reach'), ['onenter;Study;win You have made it.'], 'there already'],
])('%j is refused beside %j', (order, lines, words) => {
  expect(written(worldOf(...HOUSE, ...lines), order)).toEqual({
    refused: expect.stringContaining(words) as string,
  });
});

test('the preview tells of every line, the one that goes too', () => {
  expect(
    written(worldOf(...HOUSE, 'item;Study;key'), usual('hide', { text: 'A key; at last.' })),
  ).toMatchObject({
    preview: [
      'New scenery, mat, in Hall.',
      'A line in the description of Hall while the mat lies here: “You notice the mat.”',
      'The key no longer lies in Study: only this puzzle gives it.',
      'When the player types “look under mat” or the like in Hall, if key-found is not set: set key-found, put the key here and say “A key; at last.”',
      'Replies for other tries: “There is nothing more under the mat.” “There could be something under the mat.”',
    ],
  });
});
