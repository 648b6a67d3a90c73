// Inputs that have a great many of one thing, and what is done with each.

/** `open` runs until the map and the list of problems are drawn, and `select` on until the first room's form is. */
export type Job = 'check' | 'svg' | 'open' | 'select';

interface Extreme {
  readonly label: string;
  readonly jobs: readonly Job[];
  /** The file's text. Its first room is called A. */
  readonly text: () => string;
  readonly extension?: string;
}

const times = (count: number, lines: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${lines(index)}\n`).join('');
const inA = (count: number, lines: (index: number) => string) => `room;A;\n${times(count, lines)}`;
const rooms = (count: number) => inA(count, (room) => `room;R${room};`);

/** By the word that chooses each on the command line. */
export const EXTREMES: Readonly<Record<string, Extreme>> = {
  exits: {
    label: '2,000 exits between two rooms',
    jobs: ['open', 'svg'],
    text: () => rooms(1) + times(2000, (exit) => `exit;A;w${exit};R0`),
  },
  hub: {
    label: 'One room with exits to 20,000',
    jobs: ['open', 'svg'],
    text: () => rooms(20_000) + times(20_000, (room) => `exit;A;w${room};R${room}`),
  },
  actions: {
    label: '50,000 actions in a room',
    jobs: ['check'],
    text: () => inA(50_000, (action) => `action;A;sing ${action};La.`),
  },
  items: {
    label: '50,000 items in a room',
    jobs: ['select'],
    text: () => inA(50_000, (item) => `item;A;thing${item}`),
  },
  hints: {
    label: '50,000 hints of one character',
    jobs: ['select'],
    text: () => `${inA(50_000, (hint) => `hint;Ann;Hint ${hint}.`)}npc;A;Ann;Hello.\n`,
  },
  json: {
    label: '47 MB of JSON with 2 million rooms',
    jobs: ['check'],
    text: () => `{${times(2_000_000, (room) => `"Room no. ${room}": {},`)}"A": {}}`,
    extension: 'json',
  },
  faulty: {
    label: 'A million faulty lines',
    jobs: ['check', 'open'],
    text: () => inA(1_000_000, (line) => `exit;A;w${line};Nowhere ${line}`),
  },
  empty: {
    label: 'One room and 60 million empty lines',
    jobs: ['check'],
    text: () => `room;A;${'\n'.repeat(60_000_000)}`,
  },
  loops: {
    label: '20,000 exits from a room to itself',
    jobs: ['svg'],
    text: () => inA(20_000, (exit) => `exit;A;w${exit};A`),
  },
  complete: {
    label: '200 rooms, each with an exit to every other',
    jobs: ['open', 'svg'],
    text: () => rooms(200) + times(40_000, (at) => `exit;R${at % 200};w${at};R${Math.floor(at / 200)}`),
  },
  pile: {
    label: '20,000 joined rooms on one cell',
    jobs: ['check', 'svg'],
    text: () => rooms(20_000) + times(19_999, (room) => `exit;R${room};east;R${room + 1}\nat;R${room};0;0`),
  },
  needs: {
    label: '50,000 further items of one goal',
    jobs: ['check'],
    text: () => `${inA(50_000, (item) => `needs;A;k${item}\nitem;A;k${item}`)}goal;A;k0;Won.\n`,
  },
  riddles: {
    label: '50,000 riddles in a room',
    jobs: ['check'],
    text: () => inA(50_000, (item) => `item;A;k${item}\nriddle;A;k${item};number;1;One?`),
  },
  buried: {
    label: '50,000 items buried in 50,000 rooms',
    jobs: ['check'],
    text: () =>
      `${rooms(50_000)}${times(50_000, (room) => `exit;A;w${room};R${room}\nexit;R${room};out;A\nbury;k${room}`)}goal;A;k0;Won.\n`,
  },
};
