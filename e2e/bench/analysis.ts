// The analysis on worlds that are typical, and on worlds built to hurt it. Each runs in a process of its own.
import { execFileSync } from 'node:child_process';
import { analyse } from '../../engine/analysis/analyse';
import { keyHunt, randomWorld, satWorld } from '../../engine/testing/puzzles';
import { gridWorld, worldOf } from '../../engine/testing/worlds';
import { percentile } from './measures';

const range = (length: number) => Array.from({ length }, (_, index) => index);
const random = (rooms: number, keys: number, count: number) =>
  range(count).map((seed) =>
    randomWorld(seed, {
      rooms,
      keys,
      extra: (rooms * (1 + (seed % 4))) / 4,
      oneWay: (seed % 5) * 20,
      locks: Math.max(2 * keys, rooms / 20),
      copies: seed % 7,
      goals: 1,
    }),
  );
const chain = (rooms: number, link: (room: number) => string) =>
  `${range(rooms)
    .map((room) => `room;R${room};\n`)
    .join('')}${range(rooms - 1)
    .map(link)
    .join('')}item;R0;gem\ngoal;R${rooms - 1};gem;\n`;

const WORLDS: Readonly<Record<string, () => string[]>> = {
  '100 rooms, 12 keys, random (100)': () => random(100, 12, 100),
  '100 rooms, 12 keys in any order (10)': () =>
    range(10).map((seed) => keyHunt(seed, gridWorld(10, 10), 10, 12)),
  '10,000 rooms, 100 keys, random (10)': () => random(10_000, 100, 10),
  '10,000 rooms, 100 keys in any order': () => [keyHunt(1, gridWorld(100, 100), 100, 100)],
  '3-SAT, 60 variables': () => [satWorld(1, 60, 400)],
  '3-SAT, 2,000 variables': () => [satWorld(1, 2000, 9000)],
  '100,000 rooms, one-way chain': () => [chain(100_000, (room) => `exit;R${room};on;R${room + 1}\n`)],
  '20,000 rooms, a key for each': () => [
    chain(
      20_000,
      (room) => `exit;R${room};on;R${room + 1}\nlock;R${room};on;k${room}\nitem;R${room};k${room}\n`,
    ),
  ],
  '20,000 rooms around one hub': () => [
    chain(20_000, (room) => `exit;R0;w${room};R${room + 1}\nexit;R${room + 1};back;R0\n`),
  ],
  '100,000 rooms, 1,000 keys, random': () => [
    randomWorld(2, {
      rooms: 100_000,
      keys: 1000,
      extra: 30_000,
      oneWay: 30,
      locks: 5000,
      copies: 0,
      goals: 3,
    }),
  ],
};

function measure(texts: readonly string[]) {
  const runs = texts.map((text) => {
    const world = worldOf(text);
    const start = performance.now();
    let verdictTime = NaN;
    const { verdict, shortest, unreachable, trap, perfect } = analyse(world, {
      early: () => (verdictTime ||= performance.now() - start),
    });
    const open = Object.entries({ verdict, unreachable, trap, perfect }).flatMap(([name, answer]) =>
      answer === 'undecided' ? [name] : [],
    );
    return {
      verdictTime,
      time: performance.now() - start,
      open: verdict === 'winnable' && !shortest ? [...open, 'shortest'] : open,
    };
  });
  const shown = (times: number[]) =>
    [...(times.length > 1 ? [0.5] : []), 1].map((share) => percentile(times, share).toFixed(0)).join(' / ');
  const open = runs.flatMap((run) => run.open);
  return {
    'verdict, ms': shown(runs.map((run) => run.verdictTime)),
    'all, ms': shown(runs.map((run) => run.time)),
    'peak MB': Math.round(process.resourceUsage().maxRSS / 1024),
    undecided: [...new Set(open)]
      .map((name) => (runs.length > 1 ? `${name} ${open.filter((each) => each === name).length}` : name))
      .join(', '),
  };
}

/** A row for each kind of world. */
export function benchAnalysis(): Record<string, unknown> {
  const inOwnProcess = (name: string): unknown =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name], { encoding: 'utf8' }),
    );
  return Object.fromEntries(Object.keys(WORLDS).map((name) => [name, inOwnProcess(name)]));
}

const asked = process.argv[1] === import.meta.filename && WORLDS[process.argv[2] ?? ''];
if (asked) console.log(JSON.stringify(measure(asked())));
