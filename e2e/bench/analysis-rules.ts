// The analysis on worlds with rules, beside a plain breadth-first search. Each runs in a process of its own.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { analyse } from '../../engine/analysis/analyse';
import { openQuestions, type Analysis, type ProofQuestion } from '../../engine/analysis/answers';
import { alternativesOf } from '../../engine/model/records';
import { itemsIn, type Game } from '../../engine/play/game';
import { bestReply } from '../../engine/play/questions';
import { start, step } from '../../engine/play/step';
import { bare } from '../../engine/testing/every-command';
import { keyMaker } from '../../engine/testing/exhaustive';
import {
  clockwork,
  gauges,
  leverField,
  lightRing,
  spells,
  statues,
} from '../../engine/testing/hostile-worlds';
import { SALT_ABBEY } from '../../engine/testing/salt-abbey';
import { workshops } from '../../engine/testing/workshops';
import { worldOf } from '../../engine/testing/worlds';
import { roomAt, type World } from '../../engine/world/world';

const PLAIN_SEARCH_MS = 3000;
const GIVE_UP_MS = 60_000;
const SETTLED: readonly ProofQuestion[] = ['verdict', 'endings', 'unused', 'unreachable', 'trap'];

const sample = (name: string) =>
  readFileSync(new URL(`../../worlds/${name}/world.txt`, import.meta.url), 'utf8');

const WORLDS: Readonly<Record<string, readonly [aim: string, text: () => string]>> = {
  'velvet-cloak': ['settled 300', () => sample('velvet-cloak')],
  'signal-box': ['settled 300', () => sample('signal-box')],
  'hollow-hill': ['settled 2000', () => sample('hollow-hill')],
  '35 rooms, 30 items, 100 rules': ['verdict 1000', () => SALT_ABBEY],
  '100 rooms, 30 puzzles, one waste': ['verdict 1000, trap 3000', () => workshops(1).text],
  '100 rooms, 30 puzzles, no waste': ['verdict 1000', () => workshops(1, { waste: false }).text],
  '8 counters that interact': ['all 5000', () => gauges(1, 8).text],
  '41 lights, wrong parity': ['all 5000', () => lightRing(41).text],
  '20 items to drop': ['all 5000', () => statues(1, 20).text],
  '5,000 rules': ['all 5000', () => spells(1, 5000).text],
  '2,000 rooms, 200 levers': ['all 5000', () => leverField(40, 50).text],
  '300 onturn rules': ['all 5000', () => clockwork(150).text],
};

/** The commands that could do something where the player stands: one for each exit, item at hand and rule. */
function commandsAt(world: World, game: Game): Iterable<string> {
  if (game.ending) return [];
  if (game.asking) return [bestReply(world, game.asking) ?? ''];
  const room = roomAt(world, game.room);
  const rules = world.settings.rules.filter((rule) => (rule.room ?? room.name) === room.name);
  return new Set([
    ...room.exits.map(({ direction }) => `go ${direction}`),
    ...itemsIn(game, room).map((item) => `take ${item}`),
    ...game.inventory.map((item) => `drop ${item}`),
    ...rules.flatMap(({ command }) => alternativesOf(command).slice(0, 1)),
    'look',
  ]);
}

/** Tries those commands in every state, until there are no more or its time is up. */
function searchPlainly(world: World): string {
  const began = performance.now();
  const keyOf = keyMaker();
  const first = bare(world, start(world).game);
  const seen = new Map([[keyOf(first), first]]);
  let win = 'no win';
  const report = (end: string) => `${seen.size} states, ${win}, ${end}`;
  for (const from of seen.values()) {
    for (const command of commandsAt(world, from)) {
      const time = performance.now() - began;
      if (time > PLAIN_SEARCH_MS) return report('cut off');
      const game = bare(world, step(world, from, command).game);
      if (game.ending === 'won' && win === 'no win') win = `a win at ${time.toFixed(0)}`;
      const key = keyOf(game);
      if (!seen.has(key)) seen.set(key, game);
    }
  }
  return report(`done at ${(performance.now() - began).toFixed(0)}`);
}

function measure(text: string) {
  const world = worldOf(text);
  const decidedAt = new Map<ProofQuestion, number>();
  const began = performance.now();
  const note = (soFar: Analysis) => {
    const open = [...openQuestions(soFar), ...(soFar.pending ?? [])];
    for (const question of SETTLED)
      if (!open.includes(question) && !decidedAt.has(question))
        decidedAt.set(question, performance.now() - began);
  };
  const analysis = analyse(world, { early: note });
  const all = Math.round(performance.now() - began);
  note(analysis);
  const timeOf = (...questions: ProofQuestion[]) =>
    questions.every((question) => decidedAt.has(question))
      ? Math.round(Math.max(...questions.map((question) => decidedAt.get(question) ?? 0)))
      : '-';
  return {
    verdict: timeOf('verdict'),
    trap: timeOf('trap'),
    settled: timeOf(...SETTLED),
    all,
    // Read before the plain search adds to it.
    'peak MB': Math.round(process.resourceUsage().maxRSS / 1024),
    found: [analysis.verdict, ...(typeof analysis.trap === 'object' ? ['a trap'] : [])].join(', '),
    undecided: openQuestions(analysis).join(', '),
    'plain search': searchPlainly(world),
  };
}

/** A row for each world, with times in ms. */
export function benchRuleAnalysis(): Record<string, object> {
  const inOwnProcess = (name: string): object => {
    const { status, stdout, error } = spawnSync(
      process.execPath,
      [...process.execArgv, import.meta.filename, name],
      {
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'inherit'],
        timeout: GIVE_UP_MS,
      },
    );
    return status === 0 ? (JSON.parse(stdout) as object) : { found: error ? 'took too long' : 'crashed' };
  };
  return Object.fromEntries(
    Object.entries(WORLDS).map(([name, [aim]]) => [name, { aim, ...inOwnProcess(name) }]),
  );
}

if (process.argv[1] === import.meta.filename) {
  const asked = WORLDS[process.argv[2] ?? ''];
  if (asked) console.log(JSON.stringify(measure(asked[1]())));
  else console.table(benchRuleAnalysis());
}
