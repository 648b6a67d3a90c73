import { describe, expect, test } from 'vitest';
import { repliesIn } from '../testing/replies';
import { worldOf } from '../testing/worlds';
import { replay } from './playthrough';
import { start } from './step';

const HOUSE = ['room;A;a', 'room;B;b', 'room;C;c', 'exit;A;east;B', 'exit;B;west;A'];
const [A, B, C] = ['== A == / a / Exits: east', '== B == / b / Exits: west', '== C == / c'];
const UNKNOWN = "I don't understand that.";
const replies = (lines: string[], ...inputs: string[]) => repliesIn([...HOUSE, ...lines], ...inputs);
const last = (lines: string[], ...inputs: string[]) => replay(worldOf(...HOUSE, ...lines), inputs).at(-1);

describe('which rule answers', () => {
  test('the first in the file that fits, whatever its room', () => {
    const rules = ['on;B;sing;say In B.', 'on;;sing;if sung;say Again.', 'on;A;sing;set sung;say In A.'];
    expect(replies(rules, 'sing', 'sing', 'go east', 'sing')).toEqual(['In A.', 'Again.', B, 'In B.']);
  });

  test('a command has alternatives, ignores case and spacing, and may end in *', () => {
    const rules = ['on;;Lift  Mat | move mat;say Up.', 'on;;rub *;say Shiny.', 'on;;a * b;say Star.'];
    expect(
      replies(rules, ' LIFT   mat', 'move mat', 'rub it hard', 'rub', 'rubber duck', 'a x b', 'a * b'),
    ).toEqual(['Up.', 'Up.', 'Shiny.', UNKNOWN, UNKNOWN, UNKNOWN, 'Star.']);
  });

  test('rules see what an alias stands for, and never quit, an empty line or an answer', () => {
    const lines = [
      'alias;n;sing',
      'on;;sing;say La.',
      'challenge;A;east;number;1;One?',
      'on;;go east;continue',
    ];
    expect(replies([...lines, 'on;;*;unless x;say Caught.'], 'n', '', 'look', 'quit')).toEqual([
      ...['La.', UNKNOWN, 'Caught.', 'Goodbye!'],
    ]);
    expect(replies([...lines, 'on;;1;say Caught.'], 'go east', '1')).toEqual([
      'One?',
      `That's right. / ${B}`,
    ]);
  });

  test('continue goes on to later rules, to the game and to actions', () => {
    const rules = [
      'on;;*;set seen;continue;say First.',
      'on;;look;if seen;continue;say Second.',
      'action;A;hum;Hm.',
    ];
    expect(replies(rules, 'look', 'hum')).toEqual([`First. / Second. / ${A}`, 'First. / Hm.']);
  });

  test('a line with a clause that cannot be read, or a room that is not there, is left out with a warning', () => {
    const lines = [
      'on;;a;sett x;say No.',
      'on;Z;a;say No.',
      'on;;a;go Z',
      'gate;A;east;if in Z',
      'dark;A;set x',
      'while;A;if x',
    ];
    expect(worldOf(...HOUSE, ...lines).problems.map(({ severity, code }) => `${severity} ${code}`)).toEqual(
      ['bad-clause', 'unknown-room', 'unknown-room', 'unknown-room', 'bad-clause', 'bad-clause'].map(
        (code) => `warning ${code}`,
      ),
    );
    expect(replies(lines, 'a', 'look')).toEqual([UNKNOWN, A]);
  });

  test('a turn tells which rules were tried, and the first condition that failed', () => {
    const { trace, unanswered } = last(
      ['on;B;hum;say 1', 'on;;hum;unless x;if has key;if x', 'onturn;;set y'],
      'hum',
    );
    expect(trace.map(({ failed }) => failed)).toEqual([
      { test: 'in', room: 'B' },
      { test: 'has', item: 'key' },
    ]);
    expect(unanswered).toBe('hum');
  });
});

describe('conditions and effects', () => {
  test.each([
    ['has gem', 'no no yes no'],
    ['here gem', 'no yes no no'],
    ['near gem', 'no yes yes no'],
    ['lies gem in B', 'yes yes no no'],
    ['in B', 'no yes yes no'],
  ])('if %s', (condition, expected) => {
    const lines = [
      'item;B;gem',
      `on;;?;if ${condition};say yes`,
      `on;;?;unless ${condition};say no`,
      'on;;end;remove gem;go A',
    ];
    const all = replies(lines, '?', 'go east', '?', 'take gem', '?', 'end', '?');
    expect(all.filter((_, index) => index % 2 === 0).join(' ')).toBe(expected);
  });

  test('a flag starts at 0, stays within 0 to 999, and compares', () => {
    const flags = (clauses: string) => Object.fromEntries(last([`on;;do;${clauses}`], 'do').game.flags);
    expect(flags('set a;set b 7;add b -2;set c 5000;add c 1;add d -4;add d 1;set e;clear e')).toEqual({
      a: 1,
      b: 5,
      c: 999,
      d: 1,
    });
    const rules = [
      'on;;up;add n 1',
      'on;;?;if n = 1;say one',
      'on;;?;if n > 1;say more',
      'on;;?;if n < 1;say less',
    ];
    expect(replies(rules, '?', 'up', '?', 'up', '?')).toEqual(['less', '', 'one', '', 'more']);
  });

  test('a turn leaves the game before it as it was', () => {
    const turns = replay(worldOf(...HOUSE, 'onturn;;add n 1;add n 1'), ['look', 'look']);
    expect(turns.map(({ game }) => game.flags.get('n'))).toEqual([undefined, 2, 4]);
  });

  test('an effect takes the item from the inventory, else here, else the first room, else the ground', () => {
    const lines = ['carry;gem', 'item;A;gem', 'item;B;gem', 'item;C;gem', 'bury;gem', 'on;;lose;remove gem'];
    const world = worldOf(...HOUSE, ...lines);
    const left = replay(world, ['go east', ...Array(6).fill('lose')]).map(({ game }) =>
      [game.inventory, ...world.rooms.map(({ id, items }) => game.contents.get(id) ?? items), game.buried]
        .map(({ length }) => length)
        .join(''),
    );
    expect(left.slice(1)).toEqual(['11111', '01111', '01011', '00011', '00001', '00000', '00000']);
  });

  test('give and put move an item to the end of a list, or make one', () => {
    const lines = ['item;A;x', 'item;A;y', 'item;B;z', 'on;;do;put x;give z;give new;put made in B'];
    expect(replies(lines, 'do', 'look', 'inventory', 'go east').slice(1)).toEqual([
      ...[`${A} / You see: y, x`, 'You carry: z, new', `${B} / You see: made`],
    ]);
  });

  test('replace removes the other item and puts it in the place of the first, if there is one', () => {
    const lines = [
      'item;A;x',
      'item;A;y',
      'item;A;z',
      'on;;1;replace ghost with x',
      'on;;2;replace y with x',
      'on;;3;replace z with z',
    ];
    expect(replies(lines, '1', 'look', '2', '3', 'look').filter(Boolean)).toEqual([
      `${A} / You see: x, y, z`,
      `${A} / You see: x, z`,
    ]);
  });

  test('go shows the room after the text, and is a move only into another room', () => {
    const lines = ['on;;stay;go A', 'on;;fly;go C;put egg;say Whee.', 'on;;end;go B;win Done.'];
    expect(replies(lines, 'stay', 'fly', 'end')).toEqual([
      A,
      `Whee. / ${C} / You see: egg`,
      'Done. / You won in 2 moves.',
    ]);
  });

  test('points are scored once, add to those for rooms, and end every ending', () => {
    const lines = ['on;;a;points 2;points 1', 'on;;die;points 4;lose Oops.'];
    expect(replies(lines, 'a', 'a', 'score', 'die').slice(2)).toEqual([
      'Score: 3 of 7.',
      'Oops. / Game over. / Score: 7 of 7.',
    ]);
    expect(replies([...lines, 'option;score'], 'a', 'quit')[1]).toBe('Goodbye! / Score: 4 of 10.');
    expect(replies(['on;;a;say A.'], 'score')).toEqual([UNKNOWN]);
  });
});

describe('arrivals and the end of a turn', () => {
  test('onenter runs after the room at the start, by an exit and by go, each tested in its turn', () => {
    const lines = ['onenter;;set in;say Any.', 'onenter;B;if in;say B.', 'on;;fly;go B'];
    expect(start(worldOf(...HOUSE, ...lines)).output.at(-1).text).toBe('Any.');
    expect(replies(lines, 'go east', 'look', 'fly')).toEqual([`${B} / Any. / B.`, B, `${B} / Any. / B.`]);
  });

  test('no rule runs twice in a turn, so rules that send the player to and fro come to rest', () => {
    expect(replies(['onenter;B;go C;say 1', 'onenter;C;go B;say 2'], 'go east')).toEqual([
      `${B} / 1 / ${C} / 2 / ${B}`,
    ]);
  });

  test('an arrival can end the game in its opening', () => {
    const { game, output } = start(worldOf(...HOUSE, 'onenter;A;points 1;lose Too soon.'));
    expect([game.ending, ...output.slice(-3).map(({ text }) => text)]).toEqual([
      'lost',
      'Too soon.',
      'Game over.',
      'Score: 1 of 1.',
    ]);
  });

  test('onturn passes over what takes no time', () => {
    const lines = [
      'onturn;;add turns 1',
      'help;H',
      'option;score',
      'lives;3',
      'challenge;A;east;number;1;One?',
      'action;A;hum;Hm.',
      'on;;map;say No.',
    ];
    const ticks = (...inputs: string[]) => last(lines, ...inputs).game.flags.get('turns') ?? 0;
    expect(ticks('help', 'score', 'lives', 'dance', '', 'go east', '')).toBe(0);
    expect(['look', 'go up', 'hum', 'map'].map((input) => ticks(input))).toEqual([1, 1, 1, 1]);
    expect([ticks('go east', '2'), ticks('go east', '1')]).toEqual([1, 1]);
  });

  test('the goal is checked before the onturn rules and after them', () => {
    expect(replies(['carry;gem', 'goal;B;gem;Home.', 'onturn;B;lose Late.'], 'go east')).toEqual([
      `${B} / Home. / You won in 1 move.`,
    ]);
    expect(replies(['goal;A;gem;Home.', 'onturn;;give gem', 'onturn;;say On.'], 'inventory')).toEqual([
      'You carry nothing. / On. / Home. / You won in 0 moves.',
    ]);
  });

  test('nothing is won or run before a start has been chosen', () => {
    const lines = [
      'at;A;1;1',
      'at;B;2;1',
      'at;C;3;1',
      'option;choose-start',
      'carry;gem',
      'goal;A;gem;Home.',
      'onenter;;say In.',
      'onturn;;say On.',
    ];
    expect(replies(lines, '1', '2')).toEqual(['Starting column (1-3)?', `${B} / In.`]);
  });
});

describe('what rooms show', () => {
  test('a gate hides its exit, or refuses in its own words, before the lock', () => {
    const lines = ['lock;A;east;key', 'on;;open;set open'];
    expect(replies([...lines, 'gate;A;east;if open'], 'look', 'go east', 'open', 'go east')).toEqual([
      ...['== A == / a', "You can't go east from here.", '', 'The way east is locked.'],
    ]);
    expect(
      replies([...lines, 'gate;A;east;if never', 'gate;A;east;if open;say No; sorry.'], 'look', 'go east'),
    ).toEqual([A, 'No; sorry.']);
  });

  test('changing lines follow the further ones while their conditions hold', () => {
    const lines = ['while;A;unless x;say Off.', 'while;A;if x;say On.', 'more;A;More.', 'on;;x;set x'];
    expect(replies(lines, 'look', 'x', 'look').filter(Boolean)).toEqual(
      ['Off.', 'On.'].map((line) => `== A == / a / More. / ${line} / Exits: east`),
    );
  });

  test('in the dark there is no taking or examining, but going and dropping work', () => {
    const dark = 'It is too dark to see.';
    expect(
      replies(
        ['dark;A', 'item;A;gem', 'carry;hat', 'about;hat;Red.'],
        'look',
        'take gem',
        'examine hat',
        'drop hat',
        'go east',
      ),
    ).toEqual([...[`== A == / ${dark}`, dark, dark, 'You drop the hat.', B]]);
  });

  test('scenery is not listed and cannot be taken, wherever it comes to lie', () => {
    const lines = ['scenery;A;mat', 'scenery;;ghost', 'item;A;ghost', 'item;A;gem'];
    expect(replies(lines, 'look', 'take mat', 'take ghost', 'examine mat', 'go east', 'take mat')).toEqual([
      ...[
        `${A} / You see: gem`,
        "You can't take the mat.",
        "You can't take the ghost.",
        'You see nothing special.',
        B,
        'There is no mat here.',
      ],
    ]);
  });

  test('the map gives away neither a real name nor a secret exit', () => {
    const lines = [
      'at;A;0;0',
      'at;B;1;0',
      'at;C;5;5',
      'option;map',
      'shown;A;Maze',
      'exit;A;down;C',
      'gate;A;down;if x',
    ];
    const [look, map] = replies(lines, 'look', 'map');
    expect(look).toBe('== Maze == / a / Exits: east');
    expect(map).toContain('@ Maze');
    expect(map).not.toMatch(/A|down|\\/);
  });
});

test('a head start has its flags and items, beside those that the player starts with', () => {
  const world = worldOf(...HOUSE, 'carry;hat', 'carry;map', 'item;B;gem');
  const { game } = start(world, {
    headStart: {
      room: world.rooms[1].id,
      items: ['gem', 'hat'],
      without: ['map'],
      flags: [
        ['lit', 3],
        ['off', 0],
      ],
    },
  });
  expect([game.inventory, [...game.flags], [...game.contents.values()]]).toEqual([
    ['hat', 'gem'],
    [['lit', 3]],
    [[]],
  ]);
});
