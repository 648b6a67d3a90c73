import { expect, test } from 'vitest';
import { repliesIn } from '../../testing/replies';
import { worldOf } from '../../testing/worlds';
import { replay } from '../playthrough';
import { metaCommandIn } from './lines';

const WORLD = [
  ...[
    'option;friendly',
    'room;Hall;Tools hang from rusty nails.',
    'room;Great Cellar;Damp.',
    'room;Yard;Open.',
  ],
  ...[
    'exit;Hall;down;Great Cellar',
    'exit;Great Cellar;u;Hall',
    'exit;Hall;north-east;Yard',
    'exit;Yard;in;Hall',
  ],
  ...['exit;Hall;out;Yard', 'exit;Hall;ladder;Yard', 'exit;Hall;north;Yard', 'lock;Hall;north;iron-key'],
  ...['item;Hall;oil-lamp', 'item;Hall;brass-key', 'item;Hall;iron-key', 'scenery;Hall;brass-hook'],
  ...['called;oil-lamp;old lantern|light', 'about;oil-lamp;Dented.', 'npc;Hall;Dr. Bell;Hello.'],
];
const replies = (...inputs: string[]) => repliesIn(WORLD, ...inputs);
const withRules = (rules: string[], ...inputs: string[]) => repliesIn([...WORLD, ...rules], ...inputs);
const each = (text: string) => text.split(', ');

test.each([
  ...each('d, D., down, go d, walk down, run down, go to the cellar, enter cellar, climb down the steps').map(
    (input) => [input, '== Great Cellar =='],
  ),
  ...each('ne, northeast, north east, go north-east, out, exit, get out, leave, ladder, Go To Ladder').map(
    (input) => [input, '== Yard =='],
  ),
  ...each('l, LOOK, look around').map((input) => [
    input,
    '== Hall == / Tools hang from rusty nails. / Exits: down, north-east, out, ladder, north / You see: old lantern, brass key, iron key / Here: Dr. Bell',
  ]),
  ...each('i, inv, Inventory?').map((input) => [input, 'You carry nothing.']),
  ...each(
    'x lamp, look at the lantern, look lamp, examine oil lamp, X OIL-LAMP!, inspect my light, read old lantern',
  ).map((input) => [input, 'Dented.']),
  ...each(
    'get the lamp, grab a lamp, pick up lamp, pick the lamp up, take oil-lamp, take “lamp”, take lamp from hook, take rusty lamp',
  ).map((input) => [input, 'You take the old lantern.']),
  ...each('talk to bell, speak to Dr. Bell, talk').map((input) => [input, 'Dr. Bell says: Hello.']),
  ...each('z, wait').map((input) => [input, 'Time passes.']),
  ...each('x nails, x nail, x me, x hook, x bell, look under hook').map((input) => [
    input,
    'You see nothing special.',
  ]),
  ['take hook', "You can't take the brass hook."],
  ['take nails', "You can't take the nails."],
  ['take unicorn', 'There is no unicorn here.'],
  ['put down lamp', "You don't have the old lantern."],
  ['take', 'Say what to take.'],
  ['go through the nails', 'Say which way to go.'],
  ['back', "You can't go back from here."],
  ['go', 'Say which way to go.'],
  ['s', "You can't go south from here."],
  ['x it', 'I don\'t know what "it" stands for yet.'],
  ['dance', 'I don\'t know the word "dance".'],
  ['put lamp on hook', "I don't understand that."],
  ['lamp', "I don't understand that."],
  ['', "I don't understand that."],
  ['...', "I don't understand that."],
  ['again', 'There is no command to repeat.'],
  ['undo', 'There is no turn to take back.'],
  ['help', 'Type a direction'],
  ['Quit.', 'Goodbye!'],
])('%j gets %j', (input, reply) => {
  expect(replies(input)[0].slice(0, reply.length)).toBe(reply);
});

test('an exit that the world abbreviates answers to its whole name', () => {
  expect(replies('d', 'up')[1]).toContain('== Hall ==');
});

test('a word that fits several things is asked about at no cost, and the reply completes the command', () => {
  const tick = ['onturn;;say Tick.'];
  expect(withRules(tick, 'take key', 'the iron one', 'take brass', 'i', 'key')).toEqual([
    'Which do you mean: brass key, iron key?',
    'You take the iron key. / Tick.',
    'Which do you mean: brass key, brass hook?',
    'You carry: iron key / Tick.',
    "I don't understand that.",
  ]);
});

test('both things of a command can be asked about', () => {
  const rule = ['on;;hang iron-key on brass-hook;say Hung.'];
  expect(withRules(rule, 'hang key on brass', 'iron', 'hook').at(-1)).toBe('Hung.');
});

test("a rule's command is read as the player's is", () => {
  const rules = [
    'on;;examine brass-hook;say Hook.',
    'on;;Get the Lantern;say Lamp.',
    'on;;turn on light;say On.',
    'on;;n;say North.',
    'on;;look at *;say Any.',
  ];
  expect(withRules(rules, 'x the hook', 'pick up oil lamp', 'turn lamp on', 'walk north', 'x nails')).toEqual(
    each('Hook., Lamp., On., North., Any.'),
  );
  expect(withRules(rules, 'take lamp from the hook', 'd', 'x brass hook')).toMatchObject({
    0: 'Lamp.',
    2: 'Hook.',
  });
});

test('a rule about one item does not catch another whose name holds its name', () => {
  const rules = ['item;Yard;key', 'on;;take key;lose Trapped.'];
  expect(withRules(rules, 'take brass key', 'drop it', 'take iron key')).toEqual(
    each('You take the brass key., You drop the brass key., You take the iron key.'),
  );
});

test('a name and "it" follow an item that has been replaced', () => {
  const rules = [
    'item;Hall;torch',
    'on;;light torch;if near torch;replace torch with lit-torch;say Lit.',
    'on;;light torch;say Already.',
  ];
  expect(withRules(rules, 'light torch', 'take it', 'light torch', 'drop torch')).toEqual(
    each('Lit., You take the lit torch., Already., You drop the lit torch.'),
  );
});

test.each([
  ['yank the hook', ['Clang.']],
  ['pull the hook again', ['Clang.']],
  ['pull hook hard', ['Crack.']],
  ['smash hook', ['I don\'t know the word "smash".']],
  ['pull hook and pick up lamp', ['Clang.', 'You take the old lantern.']],
  ['take brass key and light', ['You take the brass key.', 'You take the old lantern.']],
])('"%s" gets %j', (input, lines) => {
  const rules = [
    'on;;pull brass-hook;say Clang.',
    'on;;pull brass-hook hard;say Crack.',
    'on;;light *;say No.',
  ];
  expect(withRules(rules, input)).toEqual([lines.join(' / ')]);
});

test('all, lists and chains are that many turns', () => {
  const turns = (input: string) =>
    replay(worldOf(...WORLD, 'onturn;;add n 1'), [input])
      .at(-1)
      .game.flags.get('n');
  expect(
    [
      'take all',
      'take lamp, brass key and iron key',
      'd then u. z and then z',
      'take all. drop everything',
      'z. g',
    ].map(turns),
  ).toEqual([3, 3, 4, 6, 2]);
  expect(replies('drop all', 'd', 'take all')).toMatchObject({
    0: 'You carry nothing.',
    2: 'There is nothing here to take.',
  });
});

test('several things are put somewhere one by one, and two that a verb joins stay together', () => {
  const rules = ['on;;put brass-key on hook;say 1', 'on;;put oil-lamp on hook;say 2', 'on;;mix *;say Mixed.'];
  expect(withRules(rules, 'put the brass key and some light onto the hook', 'mix lamp and hook')).toEqual([
    '1 / 2',
    'Mixed.',
  ]);
});

test('back leads to the room before, if an exit does', () => {
  expect(
    replies('d', 'look', 'go back', 'back')
      .map((reply) => reply.split(' / ')[0])
      .slice(2),
  ).toEqual(['== Hall ==', '== Great Cellar ==']);
});

test('a chain stops at a question and at an ending', () => {
  expect(withRules(['riddle;Hall;oil-lamp;text;yes;Sure?'], 'take all', 'yes')).toEqual([
    'Sure?',
    "That's right. / You take the old lantern.",
  ]);
  expect(withRules(['on;;jump;lose Ouch.'], 'jump then d')).toEqual(['Ouch. / Game over.']);
});

test("a rule's own command is not cut at then, and aliases hold in a chain", () => {
  expect(
    withRules(['on;;say now and then;say Whole.', 'alias;t;take lamp'], 'say now and then', 'z. t'),
  ).toEqual(['Whole.', 'Time passes. / You take the old lantern.']);
});

test('unlock and use open a lock without going through', () => {
  const open = 'You unlock the way north with the iron key.';
  for (const input of each('unlock n, unlock north with iron key, unlock door, use iron key'))
    expect(replies('take iron', input, 'n')).toMatchObject({ 1: open, 2: '== Yard == / Open. / Exits: in' });
  expect(replies('unlock north', 'unlock d', 'unlock s', 'use iron key', 'use lamp')).toEqual([
    ...['The way north is locked.', 'The way down is not locked.', "You can't go south from here."],
    ...["You don't have the iron key.", 'That does nothing here.'],
  ]);
  expect(withRules(['gate;Hall;north;if x'], 'take iron', 'use it', 'unlock n').slice(1)).toEqual([
    'That does nothing here.',
    "You can't go north from here.",
  ]);
});

test('a key that is used on another thing opens no lock', () => {
  expect(replies('take iron', 'use it on the lamp')[1]).toBe('That does nothing here.');
});

test('a verb that some rule knows does nothing elsewhere, and a word that the game lacks is named', () => {
  expect(withRules(['on;Yard;rub lamp;say Genie.'], 'rub lamp', 'rub nails', 'rub lmap')).toEqual([
    ...['That does nothing here.', 'That does nothing here.', 'I don\'t know the word "lmap".'],
  ]);
});

test('actions answer friendly phrasings, and come before the replies that only this parser has', () => {
  const actions = [
    'action;Hall;examine nails;Rusty.',
    'action;Hall;wait;Zzz.',
    'action;Hall;polish oil-lamp;Shiny.',
  ];
  expect(withRules(actions, 'x the nails', 'z', 'Polish my lantern')).toEqual(each('Rusty., Zzz., Shiny.'));
});

test('undo takes back each line that took a turn, and restart all of them, whatever the rules say', () => {
  const inventory = (...inputs: string[]) =>
    replay(worldOf(...WORLD, 'on;;undo|restart;say No.'), inputs).at(-1).game.inventory;
  expect(inventory('take lamp', 'take all', 'dance', 'undo')).toEqual(['oil-lamp']);
  expect(inventory('take lamp', 'take all', 'undo', 'UNDO')).toEqual([]);
  expect(inventory('take lamp', 'restart')).toEqual([]);
  expect(inventory('take lamp', 'restart', 'undo')).toEqual(['oil-lamp']);
  expect([metaCommandIn(worldOf(...WORLD), ' Undo.'), metaCommandIn(worldOf('room;A;'), 'undo')]).toEqual([
    'undo',
    undefined,
  ]);
});

test('a command that is spelt as the world spells it always means that', () => {
  const odd = ['all', 'it', 'a', 'Key', 'key', 'then', 'etc.', '7', 'and'];
  const lines = [
    'option;friendly',
    'room;A;',
    'room;B;',
    'exit;A;then;B',
    ...odd.map((item) => `item;A;${item}`),
  ];
  const { game } = replay(worldOf(...lines), [...odd.map((item) => `take ${item}`), 'go then']).at(-1);
  expect([game.inventory, game.moves]).toEqual([odd, 1]);
});

test('without the option, none of it is understood', () => {
  expect(new Set(repliesIn(WORLD.slice(1), ...each('d, x lamp, get the lamp, undo, wait, help')))).toEqual(
    new Set(["I don't understand that."]),
  );
});
