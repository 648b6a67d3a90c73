// The searches put together: whether an aim can be reached from a state, and how.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import { winning, type Aim } from './aim';
import { attempt, type Budget } from './budget';
import { searchCompletely } from './complete';
import { searchGreedily } from './greedy';
import { ANYWHERE, type Action, type Exit, type Model, type OwnAnswer, type Rule, type State } from './model';
import { NeedsGraph } from './needs-graph';
import { Relaxation } from './relaxation';
import { sliceFor, wholeChoice, wholeGame, type Slice } from './slice';
import { Turn } from './turn';
import { shortageOf, type Shortage } from './used-up';

export type Route = readonly Action[];

/** One turn of a route in the whole game. */
export interface Step {
  readonly action: Action;
  /** After it. */
  readonly state: State;
  readonly ran: readonly Rule[];
  readonly entered: readonly number[];
  readonly exit: Exit | undefined;
  readonly own: OwnAnswer | undefined;
  readonly ending: Rule | undefined;
  readonly moves: number;
}

export class Search {
  readonly relaxation: Relaxation;
  readonly whole: Slice;
  readonly win: Aim;
  private readonly slices = [new WeakMap<Aim, Slice>(), new WeakMap<Aim, Slice>()] as const;

  /** `isGreedy` is false only to test the complete search alone. */
  constructor(
    readonly model: Model,
    readonly start: State,
    budget: Budget,
    private readonly isGreedy = true,
  ) {
    const graph = new NeedsGraph(model, start, budget);
    spend(budget, 60 * graph.nodes.length + 100 * model.actions.length);
    this.relaxation = new Relaxation(graph);
    this.win = winning(model);
    this.whole = wholeGame(model, this.win);
  }

  sliceFor(aim: Aim, budget: Budget, mayDrop = true): Slice {
    const known = this.slices[mayDrop ? 1 : 0];
    const slice = known.get(aim) ?? sliceFor(this.model, aim, { mayDrop }, budget);
    known.set(aim, slice);
    return slice;
  }

  /** Whether the relaxation alone proves an aim out of reach. */
  rulesOut(aim: Aim, from: State, budget: Budget): boolean {
    const goal = this.relaxation.graph.ofAim(aim);
    this.relaxation.spread(from, budget, goal);
    return this.model.isComplete && !this.relaxation.isMet(goal);
  }

  /** An item that is used up before an aim could be met, if a short look proves that. The relaxation must meet the aim. */
  shortageFor(aim: Aim, from: State, budget: Budget): Shortage | undefined {
    const { relaxation, model } = this;
    const found = attempt(budget, budget.left / 8, (own) =>
      shortageOf(relaxation, relaxation.graph.ofAim(aim), from, own),
    );
    return found === UNDECIDED || !model.isComplete ? undefined : found;
  }

  /** A route to an aim, if one is found quickly. */
  guess(aim: Aim, from: State, budget: Budget, steps: number, mayDrop = true): Route | undefined {
    if (!this.isGreedy) return undefined;
    const route = attempt(budget, steps, (part) =>
      searchGreedily(this.relaxation, this.sliceFor(aim, part, mayDrop), from, part),
    );
    return route === UNDECIDED ? undefined : route;
  }

  /** A route to an aim, within so many of a budget's steps. Absent: it is proved that there is none. */
  reach(aim: Aim, from: State, budget: Budget, steps = budget.left): Route | undefined | Undecided {
    return attempt(budget, steps, (own) => {
      if (this.rulesOut(aim, from, own)) return undefined;
      const slice = this.sliceFor(aim, own);
      // Either search may finish at once where the other would not, so each has a short go first.
      for (const [quick, complete] of [
        [0.15, 0.1],
        [0.55, 1],
      ] as const) {
        const guessed = this.guess(aim, from, own, quick * own.left);
        if (guessed) return guessed;
        if (complete < 1 && this.shortageFor(aim, from, own)) return undefined;
        const route = attempt(own, complete * own.left, (part) =>
          searchCompletely(this.relaxation, slice, from, part),
        );
        if (route !== UNDECIDED) return route ?? (this.model.isComplete ? undefined : UNDECIDED);
      }
      return UNDECIDED;
    });
  }

  /** Plays an action in the whole game, and says whether it means there what it was listed for. */
  playWhole(turn: Turn, action: Action): boolean {
    return (action.room === ANYWHERE || action.room === turn.room) && turn.play(wholeChoice(action));
  }

  /** The turns of a route. */
  stepsOf(route: Route, from = this.start): Step[] {
    const turn = new Turn(this.whole, from);
    return route.map((action) => {
      this.playWhole(turn, action);
      const { state, ran, entered, exit, own, ending, moves } = turn;
      const step = {
        action,
        state: state.slice(),
        ran: [...ran],
        entered: [...entered],
        exit,
        own,
        ending,
        moves,
      };
      turn.keep();
      return step;
    });
  }
}
