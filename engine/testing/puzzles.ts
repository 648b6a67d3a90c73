// Seeded lock-and-key worlds, for the analysis's tests and benchmark.

/** Makes a function that gives whole numbers below a limit, the same ones for the same seed. */
export function dice(seed: number): (limit: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

export interface Recipe {
  readonly rooms: number;
  readonly keys: number;
  /** Links beyond those that join the rooms up. */
  readonly extra: number;
  /** Of a hundred links, how many are one-way. */
  readonly oneWay: number;
  readonly locks: number;
  /** Items beyond one of each. */
  readonly copies: number;
  readonly goals: number;
}

/** A random world with loops, repeated items, and goals whose items may be keys too. Keys tend to lie before their locks. */
export function randomWorld(
  seed: number,
  { rooms, keys, extra, oneWay, locks, copies, goals }: Recipe,
): string {
  const roll = dice(seed);
  const lines = Array.from({ length: rooms }, (_, room) => `room;R${room};`);
  const exits: [from: number, word: string][] = [];
  const join = (from: number, to: number) => {
    for (const [a, b] of roll(100) < oneWay
      ? [[from, to] as const]
      : [[from, to] as const, [to, from] as const]) {
      lines.push(`exit;R${a};w${exits.length};R${b}`);
      exits.push([a, `w${exits.length}`]);
    }
  };
  for (let room = 1; room < rooms; room++) join(Math.max(0, room - 1 - roll(3)), room);
  for (let count = 0; count < extra; count++) join(roll(rooms), roll(rooms));

  const item = (index: number) => (index < keys ? `key${index}` : 'gem');
  for (let index = 0; index <= keys; index++)
    lines.push(`item;R${roll(Math.ceil((rooms * (index + 1)) / (keys + 1)))};${item(index)}`);
  for (let count = 0; count < copies; count++) lines.push(`item;R${roll(rooms)};${item(roll(keys + 1))}`);
  for (const [from, word] of new Set(
    Array.from({ length: locks }, () => exits[roll(exits.length)]).filter((exit) => exit !== undefined),
  )) {
    lines.push(`lock;R${from};${word};${item(roll(Math.ceil((keys * (from + 1)) / rooms)))}`);
  }
  for (const room of new Set(
    Array.from({ length: goals }, (_, index) => (index === 0 && roll(2) ? rooms - 1 : roll(rooms))),
  )) {
    lines.push(`goal;R${room};${item(roll(3) ? keys : roll(keys))};Won.`);
  }
  return lines.join('\n');
}

/** A `randomWorld` with some of the added lines that bear on the analysis. */
export function withExtras(seed: number, text: string): string {
  const roll = dice(seed);
  const records = text.split('\n').map((line) => line.split(';'));
  const items = records.flatMap(([kind, , item]) => (kind === 'item' ? item : []));
  const onlyAliases = roll(4) === 0;
  // Each question doubles the games that an exhaustive search must try.
  const asked = new Set([roll(records.length), roll(records.length), roll(records.length)]);
  const alias = (command: string) =>
    onlyAliases && roll(12) > 0 ? [`alias;${command.replace(' ', '-')}!;${command}`] : [];
  const lines = records.flatMap((fields, index) => {
    const [kind, room, name] = fields;
    const line = fields.join(';');
    const question = (sort: string) => (asked.has(index) ? [`${sort};${room};${name};number;1;One?`] : []);
    if (kind === 'room') return [line, `at;${room};${index + 1};1`];
    if (kind === 'exit') return [line, ...question('challenge'), ...alias(`go ${name}`)];
    if (kind === 'item')
      return roll(4) === 0 ? [`bury;${name}`] : [line, ...question('riddle'), ...alias(`take ${name}`)];
    if (kind !== 'goal') return [line];
    return [line, ...Array.from({ length: roll(4) }, () => `needs;${room};${items[roll(items.length)]}`)];
  });
  const options = [
    ...(onlyAliases ? ['option;aliases-only'] : []),
    ...(roll(4) === 0 ? ['option;choose-start'] : []),
  ];
  return [...lines, ...alias('dig'), ...options, 'lives;1'].join('\n');
}

/** A grid with keys scattered over it, and a corridor of locks to the goal that needs them all: the worst case for a shortest route. */
export function keyHunt(seed: number, grid: string, side: number, keys: number): string {
  const roll = dice(seed);
  const lines = [];
  for (let key = 0; key < keys; key++) {
    const before = key === 0 ? `Room ${side}-${side}` : `Gate ${key - 1}`;
    lines.push(`room;Gate ${key};`, `exit;${before};in;Gate ${key}`, `exit;Gate ${key};out;${before}`);
    lines.push(`lock;${before};in;key${key}`, `item;Room ${1 + roll(side)}-${1 + roll(side)};key${key}`);
  }
  return `${grid}${lines.join('\n')}\nitem;Room 1-${side};gem\ngoal;Gate ${keys - 1};gem;Won.\n`;
}

/** A 3-SAT problem as a world: one-way forks give a key for true or for false, and each clause is a gate with three locks. */
export function satWorld(seed: number, variables: number, clauses: number): string {
  const roll = dice(seed);
  const lines = Array.from({ length: variables + clauses + 1 }, (_, room) => `room;R${room};`);
  for (let variable = 0; variable < variables; variable++) {
    for (const side of [`yes${variable}`, `no${variable}`]) {
      lines.push(
        `room;${side};`,
        `exit;R${variable};${side};${side}`,
        `exit;${side};on;R${variable + 1}`,
        `item;${side};${side}`,
      );
    }
  }
  for (let gate = variables; gate < variables + clauses; gate++) {
    for (const door of 'abc')
      lines.push(
        `exit;R${gate};${door};R${gate + 1}`,
        `lock;R${gate};${door};${roll(2) ? 'yes' : 'no'}${roll(variables)}`,
      );
  }
  return `${lines.join('\n')}\nitem;R0;gem\ngoal;R${variables + clauses};gem;Won.\n`;
}
