import type { Cells, Change, Renaming } from '../../engine/editor';
import type { Selection } from './selection';

/** What undo puts back besides the text. */
export interface ViewSnapshot {
  readonly selection: Selection;
  /** The places of the rooms that have no `at` line. */
  readonly loose: Cells;
}

/** One undo step. */
export interface UndoStep {
  readonly name: string;
  readonly changes: readonly Change[];
  readonly renamings: readonly Renaming[];
  readonly before: ViewSnapshot;
  readonly after: ViewSnapshot;
}

/** How a step joins the one before: `amend` always, or by a name that a run of quick steps shares, such as typing. */
export type UndoMerge = 'amend' | { readonly run: string };

/** A pause this long ends a run. */
const PAUSE_MS = 1500;

/** The one undo history that the map, the forms and the text view share. */
export class History {
  done = $state.raw<readonly UndoStep[]>([]);
  undone = $state.raw<readonly UndoStep[]>([]);
  #run: { name: string; time: number } | undefined;

  record(step: UndoStep, merge?: UndoMerge): void {
    const last = this.done.at(-1);
    const run = typeof merge === 'object' ? { name: merge.run, time: performance.now() } : undefined;
    const continues = run && run.name === this.#run?.name && run.time - this.#run.time < PAUSE_MS;
    if (last && (continues === true || merge === 'amend')) {
      const changes = [...last.changes, ...step.changes];
      const renamings = [...last.renamings, ...step.renamings];
      this.done = this.done.with(-1, { ...last, changes, renamings, after: step.after });
    } else {
      this.done = [...this.done, step];
    }
    this.undone = [];
    this.#run = run;
  }

  /** Keeps the next change from joining the last step. */
  endRun(): void {
    this.#run = undefined;
  }

  /** Moves the last step from one list to the other, and gives it. */
  shift(from: 'done' | 'undone', to: 'done' | 'undone'): UndoStep | undefined {
    const step = this[from].at(-1);
    if (!step) return undefined;
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], step];
    this.endRun();
    return step;
  }
}
