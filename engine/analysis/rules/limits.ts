// How far each search for a world with rules may go.
import type { World } from '../../world/world';

/** In steps. */
const LIMITS = {
  /** A few seconds. Once these are spent, each further search gets only a sixth of its own. */
  all: 110e6,
  model: 70e6,
  win: 80e6,
  reason: 25e6,
  others: 20e6,
  likelyTrap: 30e6,
  unreachable: 20e6,
  endings: 25e6,
  unused: 25e6,
  shortest: 20e6,
  trap: 50e6,
  perfect: 20e6,
  /** For trimming and replaying the routes of one answer. */
  replay: 40e6,
};
export type Limits = typeof LIMITS;

/** Past this a search runs out of memory before it runs out of steps. */
export const MOST_EFFORT = 512;

/** A state's slots hold 16 bits. */
export const MOST_LINES = 60_000;

/** The steps for each search of a world. */
export function limitsFor({ rooms }: World, effort: number): Limits {
  const factor = Math.min(effort, MOST_EFFORT);
  // A search's step takes longer once the rooms no longer fit the processor's cache.
  const slowness = Math.min(2.5, 1 + rooms.length / 1000);
  return Object.fromEntries(
    Object.entries(LIMITS).map(([name, steps]) => [
      name,
      (steps * factor) / (name === 'model' ? 1 : slowness),
    ]),
  ) as Limits;
}

/** The memory that one search may keep. */
export function bytesFor(effort: number): number {
  return effort > 1 ? 800e6 : 150e6;
}
