// A large world of many small puzzles, for the analysis's tests and benchmark.
import { dice } from './puzzles';

const WINGS = 10;
const ROOMS_IN_WING = 10;
const PUZZLES_IN_WING = 3;

/** A generated world, and commands that win it. */
export interface SolvedWorld {
  readonly text: string;
  readonly walkthrough: readonly string[];
}

/** The commands that lead from one room to another in a tree, in which each room's parent has a lower number. */
function wayBetween(parents: readonly number[], from: number, to: number): string[] {
  if (from === to) return [];
  return from > to
    ? [`go to${parents[from]}`, ...wayBetween(parents, parents[from] as number, to)]
    : [...wayBetween(parents, from, parents[to] as number), `go to${to}`];
}

/**
 * 100 rooms in ten wings, and 30 puzzles: smelt an ore, cast the bar in a mould, and fit the cog, each of which uses its
 * items up. A wing opens when two puzzles of an earlier wing are done, and its third puzzle needs the reward of its first.
 * With `waste`, the one trap is the command `waste`, which throws away a bar of one of the last wings.
 */
export function workshops(seed: number, { waste = true } = {}): SolvedWorld & { readonly waste: string } {
  const roll = dice(seed);
  const lines = Array.from({ length: WINGS * ROOMS_IN_WING }, (_, room) => `room;R${room};`);
  const parents = [0];
  const joined = new Set<string>();
  const join = (a: number, b: number) => {
    if (a === b || joined.has(`${a} ${b}`)) return;
    joined.add(`${a} ${b}`).add(`${b} ${a}`);
    lines.push(`exit;R${a};to${b};R${b}`, `exit;R${b};to${a};R${a}`);
  };
  const roomIn = (wing: number) => wing * ROOMS_IN_WING + roll(ROOMS_IN_WING);
  const steps: [room: number, command: string][] = [];

  for (let wing = 0; wing < WINGS; wing++) {
    const door = wing * ROOMS_IN_WING;
    const earlier = Math.max(0, wing - 1 - roll(3));
    if (wing > 0) {
      const outside = (parents[door] = roomIn(earlier));
      const needs = [0, 1].map((nth) => `if done${earlier * PUZZLES_IN_WING + nth + (wing % 2)}`);
      join(outside, door);
      lines.push(`gate;R${outside};to${door};${needs.join(';')};say The shutter is down.`);
    }
    for (let room = door + 1; room < door + ROOMS_IN_WING; room++)
      join((parents[room] = Math.max(door, room - 1 - roll(3))), room);
    for (let loop = 0; loop < 2; loop++) join(roomIn(wing), roomIn(wing));

    for (let nth = 0; nth < PUZZLES_IN_WING; nth++) {
      const n = wing * PUZZLES_IN_WING + nth;
      const [mine, furnace, bench, engine] = [roomIn(wing), roomIn(wing), roomIn(wing), roomIn(wing)];
      const store = roomIn(roll(2) === 0 ? earlier : wing);
      const reward = nth === 0 ? `give ore${n + 2};` : '';
      if (nth < 2) {
        lines.push(`item;R${mine};ore${n}`);
        steps.push([mine, `take ore${n}`]);
      }
      lines.push(
        `item;R${store};mould${n}`,
        `on;R${furnace};smelt ore${n};if has ore${n};replace ore${n} with bar${n};say It runs.`,
        `on;R${bench};cast bar${n};if has bar${n};if has mould${n};remove bar${n};remove mould${n};give cog${n};say It sets.`,
        `on;R${engine};fit cog${n};if has cog${n};remove cog${n};set done${n};${reward}say It turns.`,
      );
      steps.push([furnace, `smelt ore${n}`], [store, `take mould${n}`]);
      steps.push([bench, `cast bar${n}`], [engine, `fit cog${n}`]);
    }
  }

  const puzzles = WINGS * PUZZLES_IN_WING;
  const [last, wasted] = [roomIn(WINGS - 1), `bar${puzzles - 1 - roll(3 * PUZZLES_IN_WING)}`];
  const allDone = Array.from({ length: puzzles }, (_, n) => `if done${n}`);
  lines.push(`on;R${last};pull lever;${allDone.join(';')};win The works start up.`);
  steps.push([last, 'pull lever']);
  if (waste) lines.push(`on;R${roomIn(1)};sink ${wasted};if has ${wasted};remove ${wasted};say Plop.`);
  return {
    text: `${lines.join('\n')}\n`,
    walkthrough: steps.flatMap(([room, command], at) => [
      ...wayBetween(parents, steps[at - 1]?.[0] ?? 0, room),
      command,
    ]),
    waste: `sink ${wasted}`,
  };
}
