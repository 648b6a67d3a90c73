// Random worlds that between them use every kind of line, with names and texts that other formats trip over.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dice } from './puzzles';

const ROOMS = [
  'Hall',
  '10',
  '2',
  '__proto__',
  'Café',
  '台所',
  '=SUM(A1)',
  '"Den", west',
  '<b>&amp',
  '1-2',
  'rooms',
];
const ITEMS = ['key', 'gem', 'constructor', 'clé', '7', '-rope', 'a|b'];
const DIRECTIONS = ['north', 'south', 'east', 'west', 'up', 'down', 'in', 'Ladder', '3', 'northeast'];
const PEOPLE = ['Old Sailor', 'Old Miner', 'Zoë', 'to'];
const AWKWARD_TEXTS = [
  ...['', 'Dark.', 'It is {room}; "they" say, too.', '=1+1', "'=1+1", '+44 20', '@me', '- a dash', "'Tis"],
  ...['</script><img src=x onerror=alert(1)>', '<!-- ]]> $& \\n', 'a\tb', '😀 007', '3.10'],
];
const QUESTIONS = [
  'text;Echo|an echo',
  'boolean;false',
  'number;42',
  'json;{"a": [1, true]}',
  "python;[2 ** 3, 'a']",
];

/** What a player might type at a question. */
export const REPLIES = [
  ...[
    '',
    ' AN echo ',
    'No',
    'y',
    '42.0',
    '4.2e1',
    '41+1',
    '{"a":[1.0,true]}',
    '{"a":[1,1]}',
    'NaN',
    "[8.0, 'a']",
  ],
  ...[
    "[7 + True, 'a' * 1]",
    "(8, 'a')",
    '9**9**9',
    "'a' * 10**9",
    '__import__("os")',
    '{1}',
    '1 if 1 else 2',
    '1/0',
  ],
];

/** A seeded world without errors. It has no buried items, no rules, and no option but the score. */
export function richWorld(seed: number): string {
  const roll = dice(seed);
  const pick = (pool: readonly string[]) => pool[roll(pool.length)] as string;
  const rooms = ROOMS.filter((_, index) => index === seed % ROOMS.length || roll(3) === 0);
  const text = () => pick(AWKWARD_TEXTS);
  const lines = rooms.map((room) => `room;${room};${text()}`);
  const maybe = (odds: number, line: string) => roll(odds) === 0 && lines.push(line);
  for (const [index, room] of rooms.entries()) {
    for (const direction of DIRECTIONS) {
      if (!maybe(3, `exit;${room};${direction};${pick(rooms)}`)) continue;
      if (maybe(4, `lock;${room};${direction};${pick(ITEMS)}`))
        for (const state of ['closed', 'Open']) maybe(2, `locktext;${room};${direction};${state};${text()}`);
      maybe(5, `challenge;${room};${direction};${pick(QUESTIONS)};${text()}`);
    }
    for (const item of [pick(ITEMS), pick(ITEMS), pick(ITEMS)])
      if (maybe(2, `item;${room};${item}`)) maybe(3, `riddle;${room};${item};${pick(QUESTIONS)};${text()}`);
    if (maybe(4, `goal;${room};${pick(ITEMS)};${text()}`)) maybe(2, `needs;${room};${pick(ITEMS)}`);
    for (const name of PEOPLE) maybe(5, `npc;${room};${name};${text()}`);
    for (const command of ['Sing  Song', 'go west', 'take gem', 'drop key', 'talk ghost'])
      maybe(4, `action;${room};${command};${text()}`);
    for (const kind of ['more', 'more', 'note']) maybe(3, `${kind};${room};${text()}`);
    maybe(3, `region;${room};${pick(ROOMS)}`);
    lines.push(`at;${room};${(index % 3) - 1};${Math.floor(index / 3) * 1.25}`);
  }
  for (const kind of [
    'title',
    'intro',
    'intro',
    'help',
    'about;key',
    'about;7',
    'message;unknown',
    'message;room',
  ])
    maybe(2, `${kind};${text()}`);
  for (let count = 0; count < 12; count++) maybe(2, `hint;${pick([...PEOPLE, '*', '*'])};Hint ${roll(9)}`);
  for (const line of [
    'option;score',
    `lives;${1 + roll(4)}`,
    'alias;N;go north',
    'alias;s;sing song',
    'alias;q;quit',
    'message;prompt;What now?',
  ])
    maybe(2, line);
  return `${lines.join('\n')}\n`;
}

const COMMANDS = ['lift mat|move mat', 'rub *', '*', '=1', 'say "hi", twice', '1-2'];
const FLAGS = ['lit', 'été', '7', '-x', '__proto__'];

/** A `richWorld` with rules and the lines that go with them, in no order of kinds or rooms. All of these can be used. */
export function richWorldWithRules(seed: number): string {
  const base = richWorld(seed);
  const roll = dice(seed + 1000);
  const pick = (pool: readonly string[]) => pool[roll(pool.length)] as string;
  const some = (most: number, make: () => string) => Array.from({ length: roll(most + 1) }, make);
  const rooms = base.match(/(?<=^room;)[^;]*/gm) ?? [];
  const exits = base.match(/(?<=^exit;)[^;]*;[^;]*/gm) ?? [];
  const [room, item, flag] = [() => pick(rooms), () => pick(ITEMS), () => pick(FLAGS)];
  const anywhere = () => pick(['', room()]);
  const conditions = () =>
    some(2, () => {
      const ofThings = [`has ${item()}`, `near ${item()}`, `lies ${item()} in ${room()}`, `in ${room()}`];
      return `${pick(['if', 'Unless'])} ${pick([...ofThings, flag(), `${flag()} > 2`, `${flag()}=0`])}`;
    });
  const effects = () =>
    some(3, () =>
      pick([
        ...[`set ${flag()}`, `add  ${flag()} -1`, `give ${item()}`, `put ${item()} in ${room()}`],
        ...[`replace ${item()} with ${item()}`, `go ${room()}`, 'points 5'],
      ]),
    );
  const speech = (words = ['say']) => `${pick(words)} ${pick(AWKWARD_TEXTS)}`.trim();
  const rule = () =>
    [...conditions(), ...effects(), ...some(1, () => speech(['say', 'win', 'lose']))].join(';');
  const lines = [
    ...Array.from({ length: 12 }, () =>
      pick([
        `on;${anywhere()};${pick(COMMANDS)};${rule()}`,
        `${pick(['on;;wave', 'onenter;', `onenter;${room()}`, 'onturn;', `onturn;${room()}`])};${rule()}`,
        `while;${room()};${[...conditions(), speech()].join(';')}`,
        pick([`scenery;${anywhere()};${item()}`, `carry;${item()}`]),
      ]),
    ),
    ...rooms.flatMap((each) => some(1, () => `dark;${each};${conditions().join(';')}`)),
    ...rooms.flatMap((each) => some(1, () => `shown;${each};${pick(ROOMS)}`)),
    ...exits.flatMap((exit) =>
      some(1, () => `gate;${exit};${[...conditions(), ...some(1, speech)].join(';')}`),
    ),
    ...some(1, () => 'carry;lamp\ncalled;lamp;=brass lantern|"light", dim'),
    ...some(1, () => 'option;friendly'),
  ];
  return `${base}${lines.join('\n')}\n`;
}

/** The path and text of each sample world. */
export function sampleWorlds(): { path: string; text: string }[] {
  const folder = join(import.meta.dirname, '../../worlds');
  return readdirSync(folder)
    .map((name) => join(folder, name, 'world.txt'))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}
