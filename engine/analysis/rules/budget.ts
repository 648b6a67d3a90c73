// Sharing out steps between searches, and counting the states that they look at.
import { within, type StepBudget, type Undecided } from '../../base/step-budget';
import { bytesFor } from './limits';

/** What all the searches of one analysis have in common. */
export interface Tally {
  states: number;
  /** How much memory one search may keep. */
  readonly mostBytes: number;
  /** Is set when one has needed more. */
  isOutOfMemory?: boolean;
  /** Is told of the steps that have been spent, a few million at a time. */
  report?: ((steps: number) => void) | undefined;
}

export interface Budget extends StepBudget {
  readonly tally: Tally;
}

/** A budget for work that nobody follows. */
export function budgetOf(steps: number): Budget {
  return { left: steps, tally: { states: 0, mostBytes: bytesFor(1) } };
}

/** The answer, if it can be found with at most so many of a budget's steps. What is not spent stays in the budget. */
export function attempt<Answer>(
  budget: Budget,
  steps: number,
  find: (part: Budget) => Answer,
): Answer | Undecided {
  const given = Math.max(0, Math.min(steps, budget.left));
  const part = { left: given, tally: budget.tally };
  const answer = within(given, () => find(part));
  budget.left -= given - Math.max(0, part.left);
  return answer;
}
