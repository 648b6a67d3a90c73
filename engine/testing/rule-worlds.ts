// Small random worlds that use every line and clause of rules, mixed with the older kinds of line.
import { EFFECT_FORMS, TEST_FORMS } from '../model/clauses';
import { dice } from './puzzles';

const ROOMS = ['Hall', 'North Hall', 'Café', 'in the Well', '10', '__proto__', '台所', 'Key Room'];
// Some share words, and some are words that the friendly parser has a use for.
const ITEMS = [
  ...['key', 'iron-key', 'brass-key', 'lamp', 'lit-lamp', 'oak-door', 'Gem', 'clé', 'salt-and-pepper'],
  ...['cup-of-tea', 'constructor', '7', '-rope', 'a', 'up', 'all', 'it', "Tom's-hat", 'no.5', '?'],
];
const OTHER_NAMES = ['rusty key|old thing', 'lantern', 'The Big One|big', 'St. Elmo|fire', 'key', 'old hat'];
const DIRECTIONS = ['north', 'south', 'e', 'up', 'down', 'in', 'out', 'north-east', 'Ladder', '3', 'x'];
const FLAGS = ['open', 'Open', 'n', 'été', 'toString', 'say', 'here'];
const PEOPLE = ['Old Sailor', 'Old Miner', 'Dr. Zoë', 'key'];
const TEXTS = [
  ...['', 'A heavy door; two windows (barred).', 'It is {item}, "they" say.', 'Rusty nails—and a mat.'],
  ...['if open;win', '😀 007', 'Shiny.'],
];
const COMMANDS = [
  ...['rub ITEM', 'rub *', 'Light  the ITEM', 'turn ITEM on', 'switch off ITEM', 'put ITEM in ITEM'],
  ...['use ITEM on ITEM', 'give ITEM to PERSON', 'ask PERSON about *', 'talk to PERSON', 'look under ITEM'],
  ...['take ITEM', 'get ITEM', 'drop ITEM', 'examine ITEM', 'x ITEM', 'read ITEM', 'take *', 'use ITEM'],
  ...['go WAY', 'WAY', 'unlock WAY', 'go *', 'enter ITEM', 'xyzzy', 'say “it’s me”', 'wait', 'look', 'score'],
  ...['sing then dance', 'take ITEM and ITEM', 'rub key', 'climb', 'quit', '*'],
];
const QUESTIONS = ['text;Echo|an echo', 'boolean;false', 'number;42', "python;[2 ** 3, 'a']"];
const ALIASES = [
  'alias;N;go north',
  'alias;q;quit',
  'alias;r;rub lamp',
  'alias;ta;take all',
  'alias;oops;undo',
];

/** The draws of one world, and the names that they choose among. */
function drawsOf(seed: number) {
  const roll = dice(seed);
  const pick = (pool: readonly string[]) => pool[roll(pool.length)] as string;
  const some = (pool: readonly string[], count: number) => [
    ...new Set(Array.from({ length: count }, () => pick(pool))),
  ];
  const rooms = some(ROOMS, 2 + roll(4));
  const items = [...new Set([...some(ITEMS.slice(0, 6), 4), ...some(ITEMS, 3)])];
  const [directions, flags] = [some(DIRECTIONS, 4), some(FLAGS, 3)];
  const pools: Record<string, readonly string[]> = {
    ...{ ITEM: items, OTHER: items, ROOM: rooms, FLAG: flags, WAY: directions, PERSON: PEOPLE, TEXT: TEXTS },
    N: ['0', '1', '1', '2', '+3', '-1', '1000'],
  };
  /** A form with a name drawn for each word in capitals. */
  const fill = (form: string) => form.replace(/\b[A-Z]+\b/g, (word) => pick(pools[word] ?? [word]));
  return { roll, pick, rooms, items, directions, fill };
}

type Draws = ReturnType<typeof drawsOf>;

const times = (count: number, make: () => string) => Array.from({ length: count }, make);

/** One clause of a form, now and then in another of the spellings that mean the same. */
function clause({ roll, fill }: Draws, form: string): string {
  // Points cannot be taken away.
  const plain = fill(form).replace(/^points -/, 'points ');
  const spellings = [
    plain.replace(/^\w+/, (keyword) => keyword.toUpperCase()),
    ` ${plain.replace(' ', '  ')} `,
    plain.replace(/ ([=<>]) /, '$1'),
    /^(give|put|replace)/.test(form) ? plain : plain.normalize('NFD'),
  ];
  return spellings[roll(12)] ?? plain;
}

function conditions(draws: Draws, count: number): string[] {
  const { pick } = draws;
  return times(count, () =>
    clause(draws, `${pick(['if', 'unless'])} ${pick(Object.values(TEST_FORMS).flat())}`),
  );
}

const SILENT_EFFECTS = Object.values(EFFECT_FORMS)
  .flat()
  .filter((form) => !form.includes('TEXT'));

/** A rule's CLAUSES. One in so many `endings` ends the game. */
function clauses(draws: Draws, leastConditions: number, endings: number): string {
  const { roll, pick } = draws;
  const tests = conditions(draws, leastConditions + roll(2));
  const effects = times(roll(4), () => clause(draws, pick(SILENT_EFFECTS)));
  const speech = roll(endings) === 0 ? pick(['win TEXT', 'lose TEXT', 'lose TEXT']) : 'say TEXT';
  const silent = roll(4) === 0 ? [...effects, ...tests] : [...tests, ...effects];
  return [...silent, ...(roll(5) === 0 ? [] : [clause(draws, speech)])].join(';');
}

function roomLines(draws: Draws, room: string, index: number): string[] {
  const { roll, pick, fill, rooms, items, directions } = draws;
  const lines = [`room;${room};${fill('TEXT')}`, `at;${room};${index % 3};${Math.floor(index / 3)}`];
  const maybe = (odds: number, kind: string, ...fields: string[]) =>
    roll(odds) === 0 && lines.push([kind, room, ...fields].join(';'));
  for (const [nth, direction] of directions.entries()) {
    // The first exits make a ring, so that every room has a way in.
    const to = nth === 0 ? (rooms[(index + 1) % rooms.length] as string) : pick(rooms);
    if (!maybe(nth === 0 ? 1 : 2, 'exit', direction, to)) continue;
    if (maybe(4, 'lock', direction, pick(items)))
      for (const state of ['closed', 'open']) maybe(3, 'locktext', direction, state, fill('TEXT'));
    maybe(8, 'challenge', direction, pick(QUESTIONS), 'Well?');
    maybe(3, 'gate', direction, ...conditions(draws, 1 + roll(2)), ...times(roll(2), () => fill('say TEXT')));
  }
  for (const item of times(3, () => pick(items)))
    if (maybe(2, 'item', item)) maybe(6, 'riddle', item, pick(QUESTIONS), 'Well?');
  maybe(3, 'scenery', pick(items));
  if (maybe(8, 'goal', pick(items), fill('TEXT'))) maybe(2, 'needs', pick(items));
  for (const name of PEOPLE) maybe(6, 'npc', name, fill('TEXT'));
  for (const command of ['Sing  Song', 'wait', 'go WAY', 'take ITEM', 'rub ITEM'])
    maybe(6, 'action', fill(command), fill('TEXT'));
  maybe(4, 'more', fill('TEXT'));
  for (const count of [1, roll(3)]) maybe(3, 'while', ...conditions(draws, count), fill('say TEXT'));
  maybe(5, 'dark', ...conditions(draws, roll(3)));
  maybe(4, 'shown', pick(['Maze', 'Maze', 'A Very Long Name For Such A Small Room']));
  return lines;
}

function ruleLines(draws: Draws): string[] {
  const { roll, pick, fill, rooms } = draws;
  const where = () => (roll(2) === 0 ? pick(rooms) : '');
  const command = () => times(1 + roll(2), () => fill(pick(COMMANDS))).join(pick(['|', ' | ']));
  return times(6 + roll(12), () => {
    const kind = pick(['on', 'on', 'on', 'on', 'onenter', 'onturn']);
    if (kind !== 'on') return `${kind};${where()};${clauses(draws, roll(2), 40)}`;
    return `on;${where()};${command()};${roll(6) === 0 ? 'continue;' : ''}${clauses(draws, 0, 12)}`;
  });
}

function settingLines({ roll, pick, fill, items }: Draws): string[] {
  const oneIn = (odds: number, ...forms: string[]) => forms.filter(() => roll(odds) === 0).map(fill);
  return [
    ...oneIn(2, 'carry;ITEM', 'carry;ITEM', 'about;ITEM;TEXT', 'about;ITEM;TEXT', 'option;map'),
    ...oneIn(2, 'hint;*;Look up.', 'hint;*;Look down.', 'hint;PERSON;Rub it.'),
    ...oneIn(4, 'title;TEXT', 'intro;TEXT', 'help;TEXT', 'option;score', 'lives;2', 'bury;ITEM', 'bury;ITEM'),
    ...oneIn(6, 'scenery;;ITEM', 'message;dark;Pitch black, {item}.', 'message;take;{item}: taken.'),
    ...oneIn(10, 'option;field', 'option;choose-start'),
    ...ALIASES.filter(() => roll(3) === 0),
    ...items.flatMap((item) => (roll(4) === 0 ? `called;${item};${pick(OTHER_NAMES)}` : [])),
    ...(roll(15) === 0
      ? ['option;aliases-only', ...ALIASES, fill('alias;w;go WAY'), 'alias;t;take key']
      : []),
  ];
}

/** A seeded world of at most five rooms, without errors. Its rules do not depend on whether it is `friendly`. */
export function ruleWorld(seed: number, friendly: boolean): string {
  const draws = drawsOf(seed);
  return [
    ...draws.rooms.flatMap((room, index) => roomLines(draws, room, index)),
    ...ruleLines(draws),
    ...settingLines(draws),
    ...(friendly ? ['option;friendly'] : []),
    '',
  ].join('\n');
}
