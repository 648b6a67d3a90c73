// How far each search for a world with rules may go.

/** In steps. Together they come to a few seconds. */
const LIMITS = {
  model: 70e6,
  win: 90e6,
  reason: 15e6,
  others: 20e6,
  likelyTrap: 50e6,
  unreachable: 20e6,
  endings: 25e6,
  unused: 25e6,
  shortest: 25e6,
  trap: 70e6,
  perfect: 20e6,
  /** For trimming and replaying the routes of one answer. */
  replay: 40e6,
};
export type Limits = typeof LIMITS;

/** Past this a search runs out of memory before it runs out of steps. */
export const MOST_EFFORT = 512;

/** A state's slots hold 16 bits. */
export const MOST_LINES = 60_000;

export function limitsFor(effort: number): Limits {
  const factor = Math.min(effort, MOST_EFFORT);
  return Object.fromEntries(Object.entries(LIMITS).map(([name, steps]) => [name, steps * factor])) as Limits;
}

/** The memory that one search may keep. */
export function bytesFor(effort: number): number {
  return effort > 1 ? 800e6 : 150e6;
}
