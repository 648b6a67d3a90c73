/** Gives a worker one job at a time. Of those that come while it is busy, only the newest is kept. */
export class NewestJob<Job extends object> {
  /** The job in hand, and when it began. */
  running: (Job & { readonly since: number }) | undefined;

  readonly #endWorker: () => void;
  #waiting: (() => Job) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `endWorker` is how a job is cut short. */
  constructor(endWorker: () => void) {
    this.#endWorker = endWorker;
  }

  /** Calls `send` as soon as the worker is free, or its job has run for so many milliseconds. */
  ask(send: () => Job, timeLimit: number): void {
    clearTimeout(this.#timer);
    this.#waiting = send;
    if (!this.running) return this.next();
    const cutShort = () => {
      this.#endWorker();
      this.next();
    };
    this.#timer = setTimeout(cutShort, this.running.since + timeLimit - performance.now());
  }

  /** Takes note that the job in hand is over, and starts the one that waits. */
  next(): void {
    const [send, since] = [this.#waiting, performance.now()];
    this.#forget();
    this.running = send && { ...send(), since };
  }

  /** Ends the worker, and drops the job that waits. */
  stop(): void {
    this.#forget();
    this.#endWorker();
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.running = this.#waiting = undefined;
  }
}
