import { afterPaint } from './after-paint';

const MANY_LINES = 15_000;

/** Something that the author must decide before going on. Cancel is always offered too. */
export interface Question {
  readonly title: string;
  readonly message: string;
  readonly choices: readonly { readonly label: string; readonly run: () => void }[];
}

interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
  /** It undoes something that is no step of the history, so Undo's keys mean it while it shows. */
  readonly takesUndoKeys?: true;
}

/** Something that the author is told in passing, and the one thing that can be done about it. */
export interface Notice {
  readonly text: string;
  readonly action?: NoticeAction | undefined;
}

/** What an import or an export did. */
export interface Report {
  readonly title: string;
  readonly summary: string;
  readonly notes: readonly string[];
}

/** What the editor has to say to the author. */
export class Messages {
  /** Shown for a few seconds. A new object each time, so that the same words show again. */
  notice = $state.raw<Notice>();
  question = $state.raw<Question>();
  report = $state.raw<Report>();
  /** The command that is being waited for. */
  busy = $state<string>();
  exporting = $state(false);
  /** Does the job that is waiting for its sign of progress to be painted. */
  #waiting: (() => void) | undefined;

  /**
   * Does a job at once, or if it concerns so many lines that it may take a second, under a sign of progress. Jobs
   * keep their order.
   */
  during(label: string, lines: number, job: () => void): void {
    this.#waiting?.();
    if (lines < MANY_LINES) return job();
    this.busy = label;
    this.#waiting = () => {
      stopWaiting();
      this.busy = this.#waiting = undefined;
      job();
    };
    const stopWaiting = afterPaint(this.#waiting);
  }

  /** Shows a notice. One with an action goes at the next change to the world, for which it was not worked out. */
  tell(text: string, action?: Notice['action']): void {
    this.notice = { text, action };
  }

  /** Does what the notice offers, once. */
  act(): void {
    const action = this.notice?.action;
    this.notice = undefined;
    action?.run();
  }
}
