// What each added kind of line does to a game.
import { describe, expect, test } from 'vitest';
import { draw } from '../base/chance';
import { gridWorld, worldOf } from '../testing/worlds';
import { possibleCommands } from './offers';
import { replay } from './playthrough';
import { burialsOf } from './treasure';

const HOUSE = [
  'room;Hall;Cold.',
  'room;Loft;Dusty.',
  'exit;Hall;up;Loft',
  'exit;Loft;down;Hall',
  'item;Hall;key',
];
const HALL = '== Hall == / Cold. / Exits: up / You see: key';
const LOFT = '== Loft == / Dusty. / Exits: down';

/** The opening and each reply in the house with some more lines, each as one string. */
function played(lines: string[], commands: string[], seed = 0): string[] {
  return replay(worldOf(...HOUSE, ...lines), commands, { seed }).map(({ output }) =>
    output.map(({ text }) => text).join(' / '),
  );
}
const replies = (...[lines, commands, seed]: Parameters<typeof played>) =>
  played(lines, commands, seed).slice(1);

test('the opening is the title, the intro, the help and the room', () => {
  expect(played(['help;Go up.', 'intro;One.', 'intro;Two.', 'title;Home'], ['help'])).toEqual([
    `*** Home *** / One. / Two. / Go up. / ${HALL}`,
    'Go up.',
  ]);
});

test('an action takes the place of a refusal, in its own room and any letter case', () => {
  const actions = [
    'action;Hall;Rub  key;Shiny.',
    'action;Hall;go west;A wall.',
    'action;Hall;take key;Gone.',
    'alias;r;rub key',
  ];
  expect(replies(actions, [' RUB key', 'R', 'go west', 'take key', 'take key', 'go up', 'rub key'])).toEqual([
    ...['Shiny.', 'Shiny.', 'A wall.', 'You take the key.', 'Gone.', LOFT, "I don't understand that."],
  ]);
});

test('items are examined in the room or in hand', () => {
  expect(
    replies(
      ['about;key;Brass.', 'item;Loft;box'],
      ['examine key', 'examine box', 'take key', 'go up', 'examine key', 'examine box'],
    ).toSpliced(2, 2),
  ).toEqual([...['Brass.', 'There is no box here.', 'Brass.', 'You see nothing special.']]);
});

test('a challenge comes after its lock, and is never asked again', () => {
  const lines = [
    'lock;Hall;up;key',
    'locktext;Hall;up;closed;Shut.',
    'locktext;Hall;up;OPEN;Click.',
    'challenge;Hall;up;python;4;Two twos?',
  ];
  expect(
    replies(lines, [
      'go up',
      'take key',
      'go up',
      'four',
      '5',
      'go up',
      '',
      'go up',
      '2 * 2',
      'go down',
      'go up',
    ]).toSpliced(9, 1),
  ).toEqual([
    ...[
      'Shut.',
      'You take the key.',
      'Click. / Two twos?',
      "I can't work that out. / Two twos?",
      "That's wrong.",
    ],
    ...['Two twos?', '', 'Two twos?', `That's right. / ${LOFT}`, LOFT],
  ]);
});

describe('a riddle', () => {
  const RIDDLE = [
    'riddle;Hall;key;boolean;false;Is it?',
    'lives;3',
    'option;score',
    'alias;n;go up',
    'alias;q;quit',
  ];

  test('costs a life when wrong, and the last life ends the game', () => {
    expect(
      replies(RIDDLE, ['lives', 'take key', 'maybe', 'y', 'take key', 'y', 'take key', 'y', 'look']).filter(
        (reply) => reply !== 'Is it?',
      ),
    ).toEqual([
      'You have 3 lives left.',
      "That's wrong. / You have 2 lives left.",
      "That's wrong. / You have 1 life left.",
      "That's wrong. / You have no lives left. Game over. / Score: 1 of 2.",
    ]);
  });

  test('knows no alias but that of quit', () => {
    expect(replies(RIDDLE, ['take key', 'n', 'drop key', 'take key'])).toEqual([
      'Is it?',
      "That's right. / You take the key.",
      'You drop the key.',
      'You take the key.',
    ]);
    for (const word of ['Q', 'quit'])
      expect(replies(RIDDLE, ['take key', word])[1]).toBe('Goodbye! / Score: 1 of 2.');
  });
});

test('a goal waits for all that it needs, and the score ends the game', () => {
  const lines = ['goal;Loft;key;Done.', 'needs;Loft;box', 'item;Loft;box', 'option;score'];
  expect(replies(lines, ['score', 'take key', 'go up', 'take box'])).toEqual([
    ...[
      'Score: 1 of 2.',
      'You take the key.',
      `${LOFT} / You see: box`,
      'You take the box. / Done. / You won in 1 move. / Score: 2 of 2.',
    ],
  ]);
});

test('a game that is taken back and played another way keeps its own score', () => {
  const world = worldOf(gridWorld(2, 2), 'option;score');
  const first = replay(world, ['go east', 'go south']);
  const second = replay(world, ['go south', 'go east', 'go north', 'score'], {}, first);
  expect(second.at(-1)?.output[0]?.text).toBe('Score: 4 of 4.');
  expect(replay(world, ['go east', 'go south', 'go west', 'score'], {}, first).at(-1)?.output[0]?.text).toBe(
    'Score: 4 of 4.',
  );
});

test('aliases are whole inputs, not recursive, and can be all there is', () => {
  const aliases = ['alias;U;go up', 'alias;uu;u', 'alias;look;inventory'];
  expect(replies(aliases, ['uu', 'u now', 'look', 'u'])).toEqual([
    "I don't understand that.",
    "I don't understand that.",
    HALL,
    LOFT,
  ]);
  const only = [...aliases, 'option;aliases-only', 'message;unknown;Eh, {you}?'];
  expect(replies(only, ['go up', 'quit', 'u'])).toEqual(['Eh, {you}?', 'Eh, {you}?', LOFT]);
  const world = worldOf(...HOUSE, ...only);
  expect(possibleCommands(world, replay(world, [])[0].game)).toEqual(['U']);
});

describe('characters', () => {
  const CAST = ['npc;Hall;Old Sailor;Ahoy.', 'npc;Hall;Old Miner;Mind out.'];

  test('answer to any case, and to one word that is theirs alone', () => {
    expect(
      played(CAST, ['talk to old SAILOR', 'talk miner', 'talk old', 'talk to Bob', 'ask sailor', 'talk']),
    ).toEqual([
      `${HALL} / Here: Old Sailor, Old Miner`,
      ...[
        'Old Sailor says: Ahoy.',
        'Old Miner says: Mind out.',
        'There is nobody called old here.',
        'There is nobody called Bob here.',
      ],
      ...['Old Sailor has nothing more to tell you.', "I don't understand that."],
    ]);
  });

  test('give five hints at most, by chance and without repeats', () => {
    const hints = [...'abcd'].flatMap((text) => [`hint;Old Sailor;${text}`, `hint;*;${text.toUpperCase()}`]);
    const heard = (seed: number, who: string) =>
      replies([...CAST, ...hints], Array(6).fill(`ask ${who}`), seed);
    expect(new Set(heard(1, 'sailor')).size).toBe(6);
    expect(heard(1, 'sailor')[5]).toBe('Old Sailor has nothing more to tell you.');
    expect(heard(1, 'sailor')).not.toEqual(heard(2, 'sailor'));
    expect(
      heard(1, 'miner')
        .slice(0, 4)
        .map((line) => line.at(-1))
        .sort(),
    ).toEqual([...'ABCD']);
  });
});

describe('chance', () => {
  test('never changes', () => {
    const seeds = [0, 1, -1, 2 ** 32, 123456789];
    expect(seeds.map((seed) => [draw(seed, 'bury', 0, 1e6), draw(seed, 'hint', 3, 1e6)]))
      .toMatchInlineSnapshot(`
      [
        [
          203034,
          109546,
        ],
        [
          140373,
          537211,
        ],
        [
          2541,
          231823,
        ],
        [
          586320,
          637279,
        ],
        [
          453799,
          48230,
        ],
      ]
    `);
  });

  test('buries evenly among the rooms in reach, locks ignored', () => {
    const world = worldOf(
      gridWorld(2, 2),
      'room;Island;',
      'lock;Room 1-1;east;x',
      'lock;Room 1-1;south;x',
      'bury;gold',
    );
    const counts = new Map<number, number>();
    for (let seed = 0; seed < 4000; seed++)
      for (const { room } of burialsOf(world, seed)) counts.set(room, (counts.get(room) ?? 0) + 1);
    expect([...counts.keys()].sort()).toEqual([0, 1, 2, 3]);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  test('following the clues leads to the treasure', () => {
    const world = worldOf(gridWorld(1, 3), 'bury;gold');
    const seed = [...Array(20).keys()].find((each) => burialsOf(world, each)[0]?.room === 2);
    const turns = replay(
      world,
      ['dig', 'clue', 'go east', 'clue', 'go east', 'clue', 'dig', 'clue', 'inventory'],
      { seed },
    );
    expect(turns.flatMap(({ output }) => (output.length === 1 ? output[0].text : []))).toEqual([
      ...[
        'You find nothing.',
        'The gold is 2 moves away. Try going east.',
        'The gold is 1 move away. Try going east.',
      ],
      ...[
        'The gold is right here.',
        'You dig up the gold.',
        'There is nothing left to find.',
        'You carry: gold',
      ],
    ]);
  });
});

describe('cells', () => {
  const CELLS = ['at;Hall;2;5', 'at;Loft;3.6;4.2'];

  test('the start is asked for until it is a room', () => {
    const [row, column] = ['Starting row (4-5)?', 'Starting column (2-4)?'];
    expect(
      played(
        [...CELLS, 'option;choose-start', 'option;score', 'title;T'],
        ['6', '', '4', '2.0', '3', ' 4 ', '4', 'score'],
      ),
    ).toEqual([
      ...[
        `*** T *** / ${row}`,
        `Enter a whole number from 4 to 5. / ${row}`,
        `Enter a whole number from 4 to 5. / ${row}`,
        column,
      ],
      ...[
        `Enter a whole number from 2 to 4. / ${column}`,
        `There is no room there. / ${row}`,
        column,
        LOFT,
        'Score: 1 of 2.',
      ],
    ]);
  });

  test('the field stands in for the room, before each reply to an understood command', () => {
    const commands = ['go west', 'xyzzy', 'go up', 'quit'];
    const hall = '== Hall == /   . / @  ';
    expect(played([...CELLS, 'option;field'], commands)).toEqual([
      ...[
        hall,
        `${hall} / You can't go west from here.`,
        "I don't understand that.",
        '== Loft == /   @ / .  ',
        'Goodbye!',
      ],
    ]);
    expect(
      replay(worldOf(...HOUSE, ...CELLS, 'option;field'), commands).map(({ clears }) => clears === true),
    ).toEqual([false, true, false, true, false]);
  });

  test('these options are off while a room has no position', () => {
    expect(played(['at;Hall;1;1', 'option;field', 'option;map', 'option;choose-start'], ['map'])).toEqual([
      HALL,
      "I don't understand that.",
    ]);
  });
});
