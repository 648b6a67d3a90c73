// Looks for a trap among all the states that a player who drops nothing can come to.
import { spend, UNDECIDED, within, type Undecided } from '../../base/step-budget';
import { attempt, type Budget } from './budget';
import type { Route, Search } from './search';
import { sliceFor } from './slice';
import { Column, States } from './states';

/** The states of a slice, with the turns between them and which of them are known to lead to a win. */
class GameGraph {
  readonly canWin = new Column();
  /** The turns into each state, as linked lists. Turns are numbered from 1. */
  private readonly lastInto = new Column();
  private readonly sources = new Column();
  private readonly earlier = new Column();
  private turns = 0;

  constructor(readonly states: States) {}

  /** Finds every state, and says how many there are. */
  explore(): number {
    const { states } = this;
    const { turn } = states;
    for (let from = 0; from < states.count; from++) {
      states.load(from);
      for (const choice of turn.choices()) {
        const counts = turn.play(choice);
        if (counts && turn.ending?.ending === 'won') this.markWinning(from);
        else if (counts && !turn.ending && turn.written.length > 0) this.link(from, states.add(from, choice));
        turn.takeBack();
      }
      states.otherBytes = 16 * this.turns;
    }
    return states.count;
  }

  /** Marks a state, and all that lead to it. */
  markWinning(state: number): void {
    const { canWin, lastInto, earlier, sources } = this;
    for (let stack = [state], to; (to = stack.pop()) !== undefined;) {
      if (canWin.at(to) === 1) continue;
      canWin.set(to, 1);
      for (let turn = lastInto.at(to); turn !== 0; turn = earlier.at(turn))
        if (canWin.at(sources.at(turn)) === 0) stack.push(sources.at(turn));
    }
  }

  private link(from: number, to: number): void {
    if (this.canWin.at(to) === 1) {
      this.markWinning(from);
    } else if (to !== from) {
      this.sources.set(++this.turns, from);
      this.earlier.set(this.turns, this.lastInto.at(to));
      this.lastInto.set(to, this.turns);
      this.states.turn.cost += 6;
    }
  }
}

/** A route without drops after which no play wins. Absent: it is proved that there is none. */
export function searchEveryState(search: Search, budget: Budget): Route | undefined | Undecided {
  const { model, start, win } = search;
  const exactly = search.sliceFor(win, budget).variables;
  const exploring = { left: 0.8 * budget.left, tally: budget.tally };
  const states = new States(sliceFor(model, win, { mayDrop: false, exactly }, budget), start, exploring);
  const graph = new GameGraph(states);
  const given = exploring.left;
  const isWhole = within(given, () => graph.explore()) !== UNDECIDED;
  states.turn.takeBack();
  spend(budget, Math.min(budget.left, given - Math.max(0, exploring.left)));
  exploring.left = Infinity;

  const stateAt = (number: number) => {
    states.load(number);
    return states.turn.state;
  };
  // The nearest trap is the easiest to follow, and the relaxation shows most.
  const nearest = attempt(budget, budget.left * (isWhole ? 0.2 : 1), (own) => {
    for (let number = 0; number < states.count; number++)
      if (graph.canWin.at(number) === 0 && search.rulesOut(win, stateAt(number), own))
        return states.routeTo(number);
    return undefined;
  });
  if (typeof nearest === 'object') return nearest;
  if (!isWhole) return UNDECIDED;

  // A win from a late state, which may need drops, settles all that lead to it.
  let isSettled = model.isComplete;
  for (let number = states.count - 1; number >= 0; number--) {
    if (graph.canWin.at(number) === 1) continue;
    spend(budget, 100);
    const route = search.reach(win, stateAt(number), budget, budget.left / 2);
    if (!route) return states.routeTo(number);
    if (route === UNDECIDED) isSettled = false;
    else graph.markWinning(number);
  }
  return isSettled ? undefined : UNDECIDED;
}
