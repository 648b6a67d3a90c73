/** The steps left for a search. Counting steps, not time, gives the same answer on every machine. */
export interface StepBudget {
  left: number;
}

export const UNDECIDED = 'undecided';
export type Undecided = typeof UNDECIDED;

class OutOfSteps extends Error {}

/** Charges some steps, each about as costly as looking at one exit. Abandons the search if they are not there. */
export function spend(budget: StepBudget, steps: number): void {
  if ((budget.left -= steps) < 0) throw new OutOfSteps();
}

/** The answer, if it can be found within so many steps. */
export function within<Answer>(steps: number, find: (budget: StepBudget) => Answer): Answer | Undecided {
  try {
    return find({ left: steps });
  } catch (error) {
    if (error instanceof OutOfSteps) return UNDECIDED;
    throw error;
  }
}
