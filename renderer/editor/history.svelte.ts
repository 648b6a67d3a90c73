import type { Cells, Change, Renaming } from '../../engine/editor';
import type { Selection } from './selection';

/** What undo puts back besides the text. */
export interface Surroundings {
  readonly selection: Selection;
  /** The places of the rooms that have no `at` line. */
  readonly loose: Cells;
}

/** One undo step. */
export interface Deed {
  readonly name: string;
  readonly changes: readonly Change[];
  readonly renamings: readonly Renaming[];
  readonly before: Surroundings;
  readonly after: Surroundings;
}

/** How a deed joins the one before: `amend` always, or by a name that a run of quick deeds shares, such as typing. */
export type Joining = 'amend' | { readonly run: string };

/** A pause this long ends a run. */
const PAUSE_MS = 1500;

/** The one undo history that the map, the forms and the text view share. */
export class History {
  done = $state.raw<readonly Deed[]>([]);
  undone = $state.raw<readonly Deed[]>([]);
  #run: { name: string; time: number } | undefined;

  record(deed: Deed, joining?: Joining): void {
    const last = this.done.at(-1);
    const run = typeof joining === 'object' ? { name: joining.run, time: performance.now() } : undefined;
    const continues = run && run.name === this.#run?.name && run.time - this.#run.time < PAUSE_MS;
    if (last && (continues === true || joining === 'amend')) {
      const changes = [...last.changes, ...deed.changes];
      const renamings = [...last.renamings, ...deed.renamings];
      this.done = this.done.with(-1, { ...last, changes, renamings, after: deed.after });
    } else {
      this.done = [...this.done, deed];
    }
    this.undone = [];
    this.#run = run;
  }

  /** Makes the next deed a step of its own. */
  endRun(): void {
    this.#run = undefined;
  }

  /** Moves the last deed from one list to the other, and gives it. */
  shift(from: 'done' | 'undone', to: 'done' | 'undone'): Deed | undefined {
    const deed = this[from].at(-1);
    if (!deed) return undefined;
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], deed];
    this.endRun();
    return deed;
  }
}
