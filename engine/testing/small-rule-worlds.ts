// Seeded worlds with rules that are small enough to search exhaustively, drops included, and that play like puzzles.
import { EFFECT_FORMS, TEST_FORMS } from '../model/clauses';
import { dice } from './puzzles';
import { ruleWorld } from './rule-worlds';

const ROOMS = ['Hall', 'Yard', 'Loft', 'Pit', 'Cave'];
// The keys share a word, so that the friendly parser must ask which is meant.
const ITEMS = ['iron-key', 'brass-key', 'lamp', 'gem'];
const DIRECTIONS = ['north', 'south', 'up'];
const COMMANDS = [
  ...['pull lever', 'ring', 'pray', 'xyzzy', 'rub ITEM', 'rub ITEM', 'use ITEM', 'ring|knock', 'turn key'],
  ...['take ITEM', 'drop ITEM', 'examine ITEM', 'go WAY', 'go WAY', 'look', 'wait', 'dig', 'unlock WAY'],
];
const OPEN_COMMANDS = ['rub *', 'take *', 'drop *', 'go *', '*'];

/** An effect, and a condition that it can make true. One name stands for each word in capitals in both. */
const REWARDS = [
  ...['set FLAG>if FLAG', 'set FLAG>if FLAG', 'set FLAG 2>if FLAG = 2', 'clear FLAG>unless FLAG'],
  ...['if FLAG < 3;add FLAG 1>if FLAG = 2', 'if FLAG < 2;add FLAG 2>unless FLAG < 2', 'go ROOM>if in ROOM'],
  ...['give OTHER>if has OTHER', 'put OTHER>if has OTHER', 'put ITEM in ROOM>if near ITEM'],
  ...['replace ITEM with OTHER>if has OTHER', 'if has ITEM;replace ITEM with OTHER>if near OTHER'],
  'if has ITEM;remove ITEM;set FLAG>if FLAG',
];
const FIRST_NEEDS = [
  ...[
    'if has ITEM',
    'if has ITEM',
    'if near ITEM',
    'if here ITEM',
    'if lies ITEM in ROOM',
    'unless has ITEM',
  ],
  ...[
    'if lies ITEM in ROOM',
    'if lies ITEM in ROOM',
    'if here ITEM;unless in ROOM',
    'if lies ITEM in ROOM;if in PLACE',
  ],
];
const COSTS = ['remove ITEM', 'clear FLAG', 'go ROOM', 'put ITEM in ROOM', 'add FLAG -1', 'points 2'];

/** Lines that go together, between spaces round a plus. NEED is a condition that some puzzle makes true. */
const HAZARDS = [
  'on;ROOM;COMMAND;lose Ouch.',
  'on;;COMMAND;NEED;lose Ouch.',
  'onenter;ROOM;if has ITEM;lose Too heavy.',
  'onenter;ROOM;unless near ITEM;lose Too dark.',
  'on;;COMMAND;if has ITEM;remove ITEM;say Gone.',
  'onenter;ROOM;if has ITEM;put ITEM in PLACE;say A thief!',
  'onenter;ROOM;NEED;go PLACE',
  'onturn;;add clock 1 + onturn;;if clock > 4;lose Too late.',
  'onturn;ROOM;if clock < 2;add clock 1 + onturn;;if clock = 2;remove ITEM',
  'on;;COMMAND;unless clock;set clock 3 + onturn;;if clock = 1;if near ITEM;lose Bang. + onturn;;if clock > 0;add clock -1',
  'onturn;;if here ITEM;put ITEM in ROOM',
  'on;;COMMAND;if FLAG;clear FLAG + on;;COMMAND;set FLAG',
  'dark;ROOM;unless near ITEM',
  'dark;ROOM;unless FLAG',
  'dark;ROOM',
];
const RARE_LINES = [
  ...[
    'scenery;ROOM;OTHER',
    'scenery;;OTHER',
    'scenery;ROOM;mat',
    'item;ROOM;ITEM',
    'called;ITEM;old thing|key',
  ],
  ...['while;ROOM;NEED;say It hums.', 'shown;ROOM;Maze', 'action;ROOM;sing;La.', 'action;ROOM;wait;Tick.'],
  ...['npc;ROOM;Monk;Hush. + hint;Monk;Pray.', 'about;ITEM;Worn.', 'more;ROOM;Cold.', 'lives;1'],
  ...[
    'title;Trial + intro;You wake. + help;Look.',
    'region;ROOM;Wing + note;ROOM;Damp? + colour;Wing;teal + label;0;-1;Damp',
    'message;drop;Down.',
  ],
  ...[
    'alias;n;go north',
    'alias;r;rub ITEM',
    'alias;d;drop ITEM',
    'option;score',
    'option;map',
    'option;field',
  ],
  'option;choose-start',
];

/** The draws of one world, and the names that they choose among. */
function drawsOf(seed: number) {
  const roll = dice(seed);
  const pick = (pool: readonly string[]) => pool[roll(pool.length)] as string;
  const rooms = ROOMS.slice(0, Number(pick(['1', '2', '2', '2', '3', '3', '3', '3', '3', '4', '4', '5'])));
  // Every item multiplies the states by the places where it can be dropped.
  const items = ITEMS.slice(0, 1 + roll(rooms.length > 3 ? 1 : rooms.length > 1 ? 2 : 3));
  const needs = [pick(FIRST_NEEDS)];
  /** A form with a name drawn for each word in capitals, the same wherever that word recurs. */
  const fill = (form: string): string => {
    const names: Record<string, string> = {
      ...{ ITEM: pick(items), OTHER: ITEMS[roll(4) === 0 ? roll(items.length) : items.length] as string },
      ...{ ROOM: pick(rooms), PLACE: pick(rooms), WAY: pick(DIRECTIONS), FLAG: pick(['a', 'b']) },
      ...{ N: pick(['0', '1', '1', '2']), NEED: pick(needs) },
      COMMAND: pick(roll(12) === 0 ? OPEN_COMMANDS : COMMANDS),
    };
    const named = (text: string) => text.replace(/\b[A-Z]+\b/g, (word) => names[word] ?? word);
    return named(named(form));
  };
  needs[0] = fill('NEED');
  const oneIn = (odds: number, form: string) => (roll(odds) === 0 ? fill(form).split(' + ') : []);
  return { roll, pick, fill, oneIn, rooms, items, needs };
}

type Draws = ReturnType<typeof drawsOf>;

const times = (count: number, make: () => string) => Array.from({ length: count }, make);

/** The start of a rule, up to its clauses. */
function head({ roll, pick, fill }: Draws): string {
  const room = pick(['ROOM', 'ROOM', '']);
  if (roll(4) === 0) return fill(`${pick(['onenter', 'onturn'])};${room}`);
  return fill(`on;${room};COMMAND${roll(5) === 0 ? ';continue' : ''}`);
}

/** A rule that needs what the last puzzle gave, and gives what the next may need. */
function puzzle(draws: Draws): string {
  const { roll, pick, fill, oneIn, needs } = draws;
  const [reward = '', gives = ''] = fill(pick(REWARDS)).split('>');
  const need = roll(6) === 0 ? [] : needs.slice(-1);
  needs.push(gives);
  return [head(draws), ...need, reward, ...oneIn(4, pick(COSTS)), ...oneIn(2, 'say Done.')].join(';');
}

/** A rule of any clauses. Nearly every one that adds has a limit, or it would make a thousand states of each. */
function anyRule(draws: Draws): string {
  const { roll, pick, fill } = draws;
  const tests = times(roll(3), () => `${pick(['if', 'unless'])} ${pick(Object.values(TEST_FORMS).flat())}`);
  const silent = Object.values(EFFECT_FORMS).flatMap((forms) =>
    forms.filter((form) => !/TEXT|continue/.test(form)),
  );
  const effects = times(1 + roll(2), () => pick(silent).replace(/^add/, 'if FLAG < 2;add'));
  return [head(draws), ...[...tests, ...effects].map(fill)].join(';');
}

/** A line of rooms, mostly joined both ways, perhaps with a short cut, and with barriers. */
function exitLines({ roll, pick, fill, oneIn, rooms }: Draws): string[] {
  const exits = rooms
    .slice(1)
    .flatMap((room, at) => [
      ...(roll(25) === 0 ? [] : [[`${rooms[at]};north`, room]]),
      ...(roll(8) === 0 ? [] : [[`${room};south`, rooms[at]]]),
    ]);
  if (roll(3) === 0) exits.push([`${pick(rooms)};up`, pick(rooms)]);
  return exits.flatMap(([way = '', to = '']) => [
    `exit;${way};${to}`,
    ...oneIn(6, `gate;${way};NEED${pick(['', ';say Not yet.'])}`),
    ...oneIn(
      10,
      `lock;${way};${pick(['ITEM', 'ITEM', 'OTHER'])}${pick(['', ` + locktext;${way};closed;Shut.`])}`,
    ),
    ...oneIn(25, fill(`challenge;${way};number;1;One?`)),
  ]);
}

function itemLines({ roll, pick, oneIn, rooms, items }: Draws): string[] {
  return items.flatMap((item) => {
    const [room, where] = [pick(rooms), roll(10)];
    if (where < 3) return `${where < 2 ? 'carry' : 'bury'};${item}`;
    return [`item;${room};${item}`, ...oneIn(12, `riddle;${room};${item};text;echo;What?`)];
  });
}

function winLines(draws: Draws): string[] {
  const { roll, pick, fill, oneIn, needs, rooms } = draws;
  const sort = roll(10);
  const rule = () =>
    [
      head(draws),
      ...needs.slice(-1),
      ...oneIn(2, pick(['NEED', 'NEED', 'if lies ITEM in ROOM'])),
      'win Well done.',
    ].join(';');
  const room = roll(2) === 0 ? rooms.at(-1) : pick(rooms);
  const goal = [
    fill(`goal;${room};${pick(['ITEM', 'ITEM', 'OTHER'])};Home.`),
    ...oneIn(4, `needs;${room};ITEM`),
  ];
  if (sort === 0) return [];
  return sort < 3 ? goal : sort === 3 ? [...goal, rule()] : times(sort === 4 ? 2 : 1, rule);
}

function puzzleWorld(seed: number, friendly: boolean): string {
  const draws = drawsOf(seed);
  const { roll, pick, fill, oneIn, rooms } = draws;
  const rules = [
    ...times(1 + roll(3), () => puzzle(draws)),
    ...times(roll(3), () => fill(pick(HAZARDS))),
    ...times(roll(3), () => anyRule(draws)),
    ...winLines(draws),
  ];
  const shuffled = rules.map((lines) => ({ lines, place: roll(100) })).sort((a, b) => a.place - b.place);
  const aliasesOnly = 'option;aliases-only + alias;f;go north + alias;b;go south + alias;t;take ITEM';
  return [
    ...rooms.map((room) => `room;${room};`),
    ...exitLines(draws),
    ...itemLines(draws),
    ...shuffled.flatMap(({ lines }) => lines.split(' + ')),
    ...RARE_LINES.flatMap((form) => oneIn(20, form)),
    ...(friendly ? ['option;friendly'] : oneIn(20, aliasesOnly)),
    ...rooms.map((room, at) => `at;${room};1;${rooms.length - at}`),
    '',
  ].join('\n');
}

/** A `ruleWorld`, for its odd names and spellings, without most of the lines that multiply its states or its commands. */
function thinnedWorld(seed: number, friendly: boolean): string {
  const roll = dice(~seed);
  const stays = (line: string) => {
    if (/^(item|carry|bury);/.test(line)) return roll(6) === 0;
    if (/^(on|onenter|onturn|action|lock);/.test(line)) return roll(3) === 0;
    return !(friendly && line === 'option;aliases-only');
  };
  return ruleWorld(seed, friendly).split('\n').filter(stays).join('\n');
}

/** A small world without errors. One in five is friendly, and none of those has `option;aliases-only`. */
export function smallRuleWorld(seed: number): string {
  return (seed % 21 === 0 ? thinnedWorld : puzzleWorld)(seed, seed % 5 === 0);
}
