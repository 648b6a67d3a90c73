// One analysis under way: what is known so far, what is still to do, and what each question has cost.
import { UNDECIDED, type Undecided } from '../../base/step-budget';
import type { World } from '../../world/world';
import {
  NOTHING_KNOWN,
  openQuestions,
  QUESTIONS,
  type Analysis,
  type Asked,
  type ProofQuestion,
} from '../answers';
import { cautionsFor } from '../cautions';
import { endingsOf } from '../endings';
import { attempt, type Budget, type Tally } from './budget';
import { bytesFor, limitsFor, MOST_EFFORT, type Limits } from './limits';

export class Inquiry {
  known: Analysis;
  pending: readonly ProofQuestion[] = QUESTIONS;
  private readonly limits: Limits;
  private readonly tally: Tally;
  /** The budgets so far, each with the steps that it started with. */
  private readonly given = new Map<Budget, number>();
  /** Whether the last search for each question ran out of memory. */
  private readonly full = new Map<ProofQuestion, boolean>();
  private readonly looked: Partial<Record<ProofQuestion, number>> = {};

  constructor(
    readonly world: World,
    readonly asked: Asked,
    limits: Partial<Limits> = {},
  ) {
    const { effort = 1 } = asked;
    this.limits = { ...limitsFor(world, effort), ...limits };
    this.tally = { states: 0, mostBytes: bytesFor(effort) };
    this.known = {
      ...NOTHING_KNOWN,
      mayDrop: true,
      problems: cautionsFor(world),
      endings: endingsOf(world, () => UNDECIDED),
    };
  }

  budget(limit: keyof Limits): Budget {
    const { limits, given, tally } = this;
    const spent = [...given].reduce((sum, [{ left }, steps]) => sum + steps - Math.max(0, left), 0);
    const budget = { left: Math.min(limits[limit], Math.max(limits[limit] / 6, limits.all - spent)), tally };
    given.set(budget, budget.left);
    return budget;
  }

  /** Works on a question within a limit, and counts the states that it looks at. */
  ask<Answer>(
    question: ProofQuestion,
    limit: keyof Limits,
    find: (budget: Budget) => Answer,
  ): Answer | Undecided {
    const [{ tally }, budget] = [this, this.budget(limit)];
    const given = budget.left;
    const first = tally.states - (this.looked[question] ?? 0);
    const { progress } = this.asked;
    let spent = 0;
    tally.report =
      progress &&
      ((steps) => {
        progress({
          question,
          states: tally.states - first,
          share: Math.min(1, (spent += steps) / given),
        });
      });
    tally.isOutOfMemory = false;
    const answer = attempt(budget, Infinity, find);
    this.full.set(question, tally.isOutOfMemory);
    this.looked[question] = tally.states - first;
    return answer;
  }

  /** Takes in some answers, and the questions that are now done with, and hands over all that is known. */
  learn(answers: Partial<Analysis>, ...settled: ProofQuestion[]): void {
    this.pending = this.pending.filter((question) => !settled.includes(question));
    this.known = { ...this.known, ...answers };
    if (this.pending.length > 0)
      this.asked.early?.({ ...this.known, pending: this.pending, looked: this.lookedAt() });
  }

  /** The questions that have been worked on and left undecided. */
  private leftOpen(): ProofQuestion[] {
    return openQuestions(this.known).filter((question) => !this.pending.includes(question));
  }

  private lookedAt(): Analysis['looked'] {
    return Object.fromEntries(
      this.leftOpen().flatMap((question) =>
        this.looked[question] ? [[question, this.looked[question]]] : [],
      ),
    );
  }

  /** The last word. More effort may help only if `mayHelp`. */
  finished(mayHelp: boolean): Analysis {
    const { effort = 1 } = this.asked;
    this.pending = [];
    // Only the first step up in effort brings more memory.
    const hasRoom = (question: ProofQuestion) => effort <= 1 || this.full.get(question) === false;
    return {
      ...this.known,
      looked: this.lookedAt(),
      canLookFurther: mayHelp && effort < MOST_EFFORT && this.leftOpen().some(hasRoom),
    };
  }
}
