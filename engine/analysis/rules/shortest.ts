// The route with the fewest moves. Other commands are free.
import type { Budget } from './budget';
import { isHarmless } from './harmless';
import type { Action, State } from './model';
import { BucketQueue } from './queue';
import type { Choice, Slice } from './slice';
import { Column, States } from './states';

/** The shortest route to a slice's aim, if it has fewer moves than `known`. */
export function searchShortest(
  slice: Slice,
  start: State,
  known: number,
  budget: Budget,
): Action[] | undefined {
  const states = new States(slice, start, budget);
  const { turn } = states;
  /** One more than the moves to each state, so that 0 is none. */
  const distances = new Column();
  const queue = new BucketQueue();
  let [best, bound] = [undefined as Action[] | undefined, known];
  distances.set(0, 1);
  queue.push(0, 0);

  for (let from; (from = queue.pop()) !== undefined && queue.priority < bound;) {
    const moves = queue.priority;
    if (distances.at(from) !== moves + 1) continue;
    states.load(from);
    let onward: (readonly [state: number, moves: number, choice: Choice])[] = [];
    for (const choice of turn.choices()) {
      const counts = turn.play(choice) && moves + turn.moves < bound;
      if (counts && turn.meetsAim()) [best, bound] = [states.routeTo(from, choice), moves + turn.moves];
      const isOnward = counts && !turn.ending && turn.written.length > 0;
      const isOnly = isOnward && isHarmless(turn);
      if (isOnly) onward = [];
      if (isOnward) onward.push([states.add(from, choice), moves + turn.moves, choice]);
      turn.takeBack();
      if (isOnly) break;
    }
    for (const [to, total, choice] of onward) {
      if (distances.at(to) !== 0 && distances.at(to) <= total + 1) continue;
      distances.set(to, total + 1);
      states.reroute(to, from, choice);
      queue.push(to, total);
    }
  }
  return best;
}
