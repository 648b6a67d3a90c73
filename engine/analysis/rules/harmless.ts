// Whether a turn only made things better, so that nothing is lost by taking it at once.
import { CARRIED, NOWHERE, ROOM, type Variable } from './model';
import { EXACT, MORE } from './relevance';
import type { Slice } from './slice';
import type { Turn } from './turn';

function isBetter({ wants, places }: Slice, variable: Variable, before: number, now: number): boolean {
  const want = wants[variable.slot];
  if (want === EXACT) return false;
  if (variable.kind !== 'item') return now > before === (want === MORE);
  // Unless it must be exact, an item of several copies is only ever picked up.
  if (variable.end > variable.slot + 1) return true;
  const isTold = (place: number) => places.get(variable)?.has(place - 1) === true;
  return now === CARRIED ? !isTold(before) : before === NOWHERE && !isTold(now);
}

/** Whether the turn just played left the player in the same room, without a move, and strictly better off. */
export function isHarmless({ slice, state, written, moves }: Turn): boolean {
  let hasGained = false;
  for (let at = 0; at < written.length && moves === 0; at += 2) {
    const [slot, before] = [written[at] as number, written[at + 1] as number];
    const now = state[slot] as number;
    const isFirstWrite = written.findIndex((each, index) => index % 2 === 0 && each === slot) === at;
    if (slot === ROOM || slice.wants[slot] === 0 || !isFirstWrite || now === before) continue;
    if (!isBetter(slice, slice.model.slots[slot] as Variable, before, now)) return false;
    hasGained = true;
  }
  return hasGained;
}

/** Whether no rule that can run on a walk touches what the turn just played has changed. */
export function outlastsWalking({ slice, written }: Turn): boolean {
  return written.every(
    (slot, at) =>
      at % 2 === 1 ||
      slice.wants[slot] === 0 ||
      slice.model.slots[slot]?.changes.every(
        ({ rule }) => rule.kind === 'on' && !rule.continues && rule.goesTo === undefined,
      ),
  );
}
