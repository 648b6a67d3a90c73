/** Steps left for one question. Counting steps, not time, gives the same answer on every machine. */
export interface Work {
  left: number;
}

export const UNDECIDED = 'undecided';
export type Undecided = typeof UNDECIDED;

class OutOfWork extends Error {}

/** Charges some steps, each about as costly as looking at one exit. Abandons the question if they are not there. */
export function spend(work: Work, steps: number): void {
  if ((work.left -= steps) < 0) throw new OutOfWork();
}

/** The answer, if it can be found within so many steps. */
export function within<Answer>(steps: number, find: (work: Work) => Answer): Answer | Undecided {
  try {
    return find({ left: steps });
  } catch (error) {
    if (error instanceof OutOfWork) return UNDECIDED;
    throw error;
  }
}
