// The search that proves "never": it leaves out only states that are no better than one it keeps.
import type { Budget } from './budget';
import { isHarmless, outlastsWalking } from './harmless';
import type { Action, State } from './model';
import type { Relaxation } from './relaxation';
import type { Slice } from './slice';
import { Column, States } from './states';

const [QUEUED, DONE] = [1, 2];

/** The states from which some walks lead to one. */
function leadingTo(state: number, walks: readonly (readonly [from: number, to: number])[]): Set<number> {
  const sources = new Map<number, number[]>();
  for (const [from, to] of walks) if (!sources.get(to)?.push(from)) sources.set(to, [from]);
  const leading = new Set([state]);
  for (const each of leading) for (const from of sources.get(each) ?? []) leading.add(from);
  return leading;
}

/** A route to a slice's aim. Absent: there is none. */
export function searchCompletely(
  relaxation: Relaxation,
  slice: Slice,
  start: State,
  budget: Budget,
): Action[] | undefined {
  const states = new States(slice, start, budget);
  const { turn } = states;
  const goal = relaxation.graph.ofAim(slice.aim);
  const status = new Column();
  const queue = [0];
  /** Ruling a state out by the relaxation may take a quarter of the steps. */
  let mayJudgeAt = budget.left;

  for (const first of queue) {
    if (status.at(first) === DONE) continue;
    status.set(first, DONE);
    if (budget.left <= mayJudgeAt) {
      states.load(first);
      relaxation.spread(turn.state, budget, goal);
      mayJudgeAt = budget.left - (relaxation.isMet(goal) ? 3 * relaxation.cost : 0);
      if (!relaxation.isMet(goal)) continue;
    }

    // The rooms that can be walked to without a change are searched as one.
    const region = [first];
    const [walks, harmless, onward] = [[] as [number, number][], [] as [number, number][], [] as number[]];
    for (const from of region) {
      states.load(from);
      for (const choice of turn.choices()) {
        const counts = turn.play(choice);
        if (counts && turn.meetsAim()) return states.routeTo(from, choice);
        if (counts && !turn.ending && turn.written.length > 0) {
          const to = states.add(from, choice);
          if (states.settingOf(to) !== states.settingOf(from)) {
            onward.push(to);
            if (isHarmless(turn) && outlastsWalking(turn)) harmless.push([from, to]);
          } else {
            walks.push([from, to]);
            if (status.at(to) !== DONE) region.push(to);
            status.set(to, DONE);
          }
        }
        turn.takeBack();
      }
    }

    // A harmless step from which the player can walk back stands for all else that could be done here.
    const near = harmless.length > 0 ? leadingTo(first, walks) : undefined;
    const [, only] = harmless.find(([from]) => near?.has(from)) ?? [];
    for (const to of only === undefined ? onward : [only]) {
      if (status.at(to) !== 0) continue;
      status.set(to, QUEUED);
      queue.push(to);
    }
  }
  return undefined;
}
