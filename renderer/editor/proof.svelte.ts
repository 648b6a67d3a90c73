import {
  findLink,
  isPending,
  listedProblems,
  NOTHING_KNOWN,
  roomNamed,
  type Analysis,
  type LineId,
  type Problem,
  type ProofQuestion,
  type Rerun,
  type RoomId,
  type World,
} from '../../engine/editor';
import { LongerSearch } from './longer-search.svelte';
import { NewestJob } from './newest-job';
import { startProofWorker, type Asked, type ProofWorker } from './proof-jobs';
import type { Answer } from './proof-worker';

/**
 * A job that has run this many milliseconds is cut short when a newer one comes, rather than waited for. A new worker must
 * read every line again, so a big world gets longer: steady editing would otherwise restart it for ever.
 */
const timeLimitFor = ({ document }: World) => 400 + document.lines.length / 20;

/** For so many milliseconds, a verdict that may yet improve does not replace the last one, lest it flicker at each edit. */
const PATIENCE = 500;

interface Running {
  readonly world: World;
  readonly seed: number;
  readonly since: number;
  outdated: boolean;
}

/** What is proved about the world. The answers for one world stand until those for a later one arrive. */
export class Proof {
  reruns = $state.raw<ReadonlyMap<string, Rerun>>(new Map());
  /** The world that the verdict is about. */
  world = $state.raw<World>();
  /** Absent until the author asks to keep looking, and again once an edit may have changed the answers. */
  longer = $state.raw<LongerSearch>();

  #found = $state.raw<{ analysis: Analysis; seed: number; longer: LongerSearch | undefined }>();
  /** The marks that were shown before the last answers came. */
  #before = $state.raw<Pick<Analysis, 'trap' | 'unreachable'>>(NOTHING_KNOWN);

  /** Absent until the first verdict. */
  readonly analysis: Analysis | undefined = $derived.by(() => {
    const { analysis, longer } = this.#found ?? {};
    return analysis && this.world && longer ? longer.addedTo(analysis, this.world) : analysis;
  });
  /** Marks are likely to stay, so while their questions are pending they are those from before the edit. */
  readonly #marks = $derived.by((): Pick<Analysis, 'trap' | 'unreachable'> => {
    const { trap, unreachable, walkthrough } = this.analysis ?? NOTHING_KNOWN;
    return {
      trap: this.isPending('trap') ? walkthrough && this.#before.trap : trap,
      unreachable: this.isPending('unreachable') ? this.#before.unreachable : unreachable,
    };
  });

  readonly trap = $derived(typeof this.#marks.trap === 'object' ? this.#marks.trap : undefined);
  readonly unreachableNames = $derived(
    typeof this.#marks.unreachable === 'object' ? this.#marks.unreachable : [],
  );
  readonly perfect = $derived(typeof this.analysis?.perfect === 'object' ? this.analysis.perfect : undefined);
  /** The game's problems, one for each mistake, beside the trap and the unreachable rooms. */
  readonly problems: readonly Problem[] = $derived(
    this.analysis ? listedProblems({ problems: this.analysis.problems, trap: this.trap }) : [],
  );
  readonly route: ReadonlySet<LineId> = $derived(new Set(this.analysis?.walkthrough?.exits));
  readonly trapRoom = $derived(this.#idOf(this.trap?.to));
  /** The exit that the trap's last command goes through. With rules, the last exit may have been taken long before. */
  readonly trapExit = $derived.by(() => {
    const { trap, world } = this;
    const link = trap && world && trap.rule === undefined ? findLink(world, trap.exits.at(-1)) : undefined;
    return link && link.from.name === trap?.from && link.to.name === trap.to ? link.exit.id : undefined;
  });
  readonly unreachable: ReadonlySet<RoomId> = $derived.by(() => {
    const ids = this.unreachableNames.flatMap((name) => this.#idOf(name) ?? []);
    // A new set makes the overview draw its picture again.
    if (ids.length !== this.#missed.size || !ids.every((id) => this.#missed.has(id)))
      this.#missed = new Set(ids);
    return this.#missed;
  });

  #missed: ReadonlySet<RoomId> = new Set();
  #worker: ProofWorker | undefined;
  /** The last analysis that the worker gave, even one that came too late. */
  #latest = NOTHING_KNOWN;
  readonly #jobs = new NewestJob<Omit<Running, 'since'>>(() => this.#stopWorker());
  #showing: ReturnType<typeof setTimeout> | undefined;

  /** Whether a question is still being worked on. */
  isPending(question: ProofQuestion): boolean {
    return this.analysis !== undefined && isPending(this.analysis, question);
  }

  /** Whether the answers hold for a world and a seed. */
  isAbout({ structureKey }: World, seed: number): boolean {
    return this.world?.structureKey === structureKey && this.#found?.seed === seed;
  }

  /** Takes note of a newer world or seed, so that the answers of the job in hand are dropped. */
  outdate(world: World, seed: number): void {
    if (this.#jobs.running) this.#jobs.running.outdated = true;
    clearTimeout(this.#showing);
    if (this.longer?.isAbout(world, seed)) return;
    this.longer?.cancel();
    this.longer = undefined;
  }

  /** Asks about a world, as soon as the worker is free or has had long enough. */
  ask(world: World, asked: Asked): void {
    this.outdate(world, asked.seed);
    this.#jobs.ask(() => this.#send(world, asked), timeLimitFor(world));
  }

  /** Searches the world that the verdict is about again, with more effort. */
  keepLooking(): void {
    const { world, analysis } = this;
    if (!world || !analysis || !this.#found) return;
    this.longer ??= new LongerSearch(world, this.#found.seed);
    this.#found = { ...this.#found, longer: this.longer };
    this.longer.start(analysis);
  }

  stop(): void {
    clearTimeout(this.#showing);
    this.longer?.cancel();
    this.#jobs.stop();
  }

  #stopWorker(): void {
    this.#worker?.stop();
    this.#worker = undefined;
  }

  #idOf(name: string | undefined): RoomId | undefined {
    return this.world && name !== undefined ? roomNamed(this.world, name)?.id : undefined;
  }

  #send(world: World, asked: Asked): Omit<Running, 'since'> {
    this.#worker ??= startProofWorker(
      (answer) => this.#onAnswer(answer),
      () => {
        this.#stopWorker();
        this.#onAnswer({ analysis: { ...NOTHING_KNOWN, obstacle: 'the analysis failed' } });
      },
    );
    this.#worker.send(world, asked);
    return { world, seed: asked.seed, outdated: false };
  }

  #onAnswer(answer: Answer): void {
    const { running } = this.#jobs;
    if ('analysis' in answer) {
      if (answer.analysis !== 'same') this.#latest = answer.analysis;
      this.#jobs.next();
    }
    if (!running || running.outdated) return;
    if ('reruns' in answer) this.reruns = answer.reruns;
    else if ('analysis' in answer) this.#show(this.#latest, running);
    else if ('soFar' in answer) this.#showSoon(answer.soFar, running);
  }

  #showSoon(soFar: Analysis, running: Running): void {
    const mayImprove = isPending(soFar, 'verdict') || isPending(soFar, 'shortest');
    const wait = this.#found && mayImprove ? running.since + PATIENCE - performance.now() : 0;
    clearTimeout(this.#showing);
    if (wait > 0) this.#showing = setTimeout(() => this.#show(soFar, running), wait);
    else this.#show(soFar, running);
  }

  #show(analysis: Analysis, { world, seed }: Running): void {
    clearTimeout(this.#showing);
    this.#before = this.#marks;
    this.world = world;
    this.#found = { analysis, seed, longer: this.longer };
  }
}
