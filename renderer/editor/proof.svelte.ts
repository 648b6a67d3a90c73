import {
  difference,
  lineNumbers,
  listedProblems,
  NOTHING_KNOWN,
  roomNamed,
  skippedLines,
  type Analysis,
  type Document,
  type LineId,
  type Outcome,
  type Problem,
  type Rerun,
  type RoomId,
  type World,
} from '../../engine/editor';
import type { Answer, Job } from './proof-worker';

type Asked = Pick<Job, 'seed' | 'transcripts'>;

/**
 * A job that has run this many milliseconds is cut short when a newer one comes, rather than waited for. A new worker must
 * read every line again, so a big world gets longer: steady editing would otherwise restart it for ever.
 */
const timeLimitFor = ({ document }: World) => 400 + document.lines.length / 20;

/** The document without the lines that cannot be used, which the worker would only read and find faulty again. */
function usablePart(world: World): Document {
  const { document } = world;
  const skipped = skippedLines(world);
  if (skipped.length === 0) return document;
  const isSkipped = new Uint8Array(document.nextId);
  for (const { id } of skipped) isSkipped[id] = 1;
  return { ...document, lines: document.lines.filter(({ id }) => isSkipped[id] === 0) };
}

/** An answer about a part of a world's document, with its problems at their lines in the whole. */
function renumbered<Found extends Outcome>(found: Found, part: Document, { document }: World): Found {
  if (part === document) return found;
  const numbers = lineNumbers(document);
  const lineOf = (line: number) => numbers[part.lines[line - 1]?.id ?? -1] ?? 1;
  return {
    ...found,
    problems: found.problems.map((problem) => ({ ...problem, line: lineOf(problem.line) })),
  };
}

/** What is proved about the world. The answers for one world stand until those for a later one arrive. */
export class Proof {
  /** Absent until the first verdict. */
  analysis = $state.raw<Analysis>();
  reruns = $state.raw<ReadonlyMap<string, Rerun>>(new Map());
  /** The world that the verdict is about. */
  world = $state.raw<World>();
  /** The verdict is in, and the other answers are not. */
  partial = $state(false);

  readonly trap = $derived(typeof this.analysis?.trap === 'object' ? this.analysis.trap : undefined);
  readonly perfect = $derived(typeof this.analysis?.perfect === 'object' ? this.analysis.perfect : undefined);
  /** The game's problems, one for each mistake, beside the trap and the unreachable rooms. */
  readonly problems: readonly Problem[] = $derived(this.analysis ? listedProblems(this.analysis) : []);
  readonly route: ReadonlySet<LineId> = $derived(new Set(this.analysis?.walkthrough?.exits));
  readonly trapRoom = $derived(this.#idOf(this.trap?.to));
  readonly unreachable: ReadonlySet<RoomId> = $derived.by(() => {
    const names = this.analysis?.unreachable;
    const ids = typeof names === 'object' ? names.flatMap((name) => this.#idOf(name) ?? []) : [];
    // A new set makes the overview draw its picture again.
    if (ids.length !== this.#missed.size || !ids.every((id) => this.#missed.has(id)))
      this.#missed = new Set(ids);
    return this.#missed;
  });

  #missed: ReadonlySet<RoomId> = new Set();
  #worker: Worker | undefined;
  /** The document that the worker has, and the last analysis that it gave, even one that came too late. */
  #sent: Document | undefined;
  #latest = NOTHING_KNOWN;
  #running: { world: World; part: Document; since: number; outdated: boolean } | undefined;
  #waiting: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Marks the job in hand as out of date, so that its answers are dropped. */
  outdate(): void {
    if (this.#running) this.#running.outdated = true;
  }

  /** Asks about a world, as soon as the worker is free or has had long enough. */
  ask(world: World, asked: Asked): void {
    this.outdate();
    clearTimeout(this.#timer);
    this.#waiting = () => this.#send(world, asked);
    if (!this.#running) return this.#next();
    const cutShort = () => {
      this.stop();
      this.#next();
    };
    this.#timer = setTimeout(cutShort, this.#running.since + timeLimitFor(world) - performance.now());
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#sent = this.#running = undefined;
  }

  #idOf(name: string | undefined): RoomId | undefined {
    return this.world && name !== undefined ? roomNamed(this.world, name)?.id : undefined;
  }

  #next(): void {
    const send = this.#waiting;
    clearTimeout(this.#timer);
    this.#running = this.#waiting = undefined;
    send?.();
  }

  #send(world: World, asked: Asked): void {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./proof-worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#onAnswer(data);
      this.#worker.onerror = () => {
        const running = this.#running;
        // What it holds can no longer be trusted.
        this.stop();
        this.#running = running;
        this.#onAnswer({ analysis: { ...NOTHING_KNOWN, obstacle: 'the analysis failed' } });
      };
    }
    const document = usablePart(world);
    const { removed, inserted } = difference(this.#sent ?? { ...document, lines: [] }, document);
    const numbers = lineNumbers(document);
    const ids = new Int32Array(inserted.map(({ id }) => id));
    const job: Job = {
      removed: new Int32Array(removed.map(({ id }) => id)),
      text: inserted.map(({ text }) => text).join('\n'),
      indexes: ids.map((id) => (numbers[id] ?? 0) - 1),
      ids,
      nextId: document.nextId,
      ...asked,
    };
    this.#sent = document;
    this.#running = { world, part: document, since: performance.now(), outdated: false };
    this.#worker.postMessage(job);
  }

  #onAnswer(answer: Answer): void {
    const running = this.#running;
    if ('analysis' in answer) {
      if (answer.analysis !== 'same') this.#latest = answer.analysis;
      this.#next();
    }
    if (!running || running.outdated) return;
    const { world, part } = running;
    if ('reruns' in answer) {
      this.reruns = answer.reruns;
      return;
    }
    this.world = world;
    this.partial = 'outcome' in answer;
    if ('analysis' in answer) {
      this.analysis = renumbered(this.#latest, part, world);
      return;
    }
    // Marks that are likely to stay are not taken off the map for the moment in between.
    const before = this.analysis ?? NOTHING_KNOWN;
    const outcome = renumbered(answer.outcome, part, world);
    this.analysis = {
      ...before,
      ...outcome,
      unsupported: outcome.unsupported,
      obstacle: outcome.obstacle,
      trap: outcome.walkthrough && before.trap,
    };
  }
}
