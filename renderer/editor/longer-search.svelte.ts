import { FURTHER, type Analysis, type SearchProgress, type World } from '../../engine/editor';
import { bestAnswers } from './best-answers';
import { startProofWorker, type ProofWorker } from './proof-jobs';
import type { Answer } from './proof-worker';

/**
 * "Keep looking": further searches of one world and seed, each with more effort than the last that finished. They have a
 * worker of their own, so that they go on while prose is typed.
 */
export class LongerSearch {
  running = $state(false);
  /** Absent where the search does not count its states. */
  progress = $state.raw<SearchProgress>();
  /** The last search ended in an error. */
  failed = $state(false);

  readonly #world: World;
  readonly #seed: number;
  #found = $state.raw<Analysis>();
  #effort = 1;
  #worker: ProofWorker | undefined;

  constructor(world: World, seed: number) {
    this.#world = world;
    this.#seed = seed;
  }

  /** Whether its answers hold for a world and a seed. */
  isAbout({ structureKey }: World, seed: number): boolean {
    return structureKey === this.#world.structureKey && seed === this.#seed;
  }

  /** An analysis of a world that it is about, with all that it has found besides. */
  addedTo(known: Analysis, world: World): Analysis {
    const found = this.#found;
    if (!found) return known;
    // A fix holds its line's whole text, so it does not outlast a change of wording.
    const problems =
      world === this.#world ? found.problems : found.problems.map((each) => ({ ...each, fix: undefined }));
    return bestAnswers(known, { ...found, problems });
  }

  start(known: Analysis): void {
    if (this.running) return;
    this.running = true;
    this.failed = false;
    this.#found = known;
    this.#worker = startProofWorker(
      (answer) => this.#onAnswer(answer),
      () => {
        this.cancel();
        this.failed = true;
      },
    );
    this.#worker.send(this.#world, { seed: this.#seed, transcripts: [], effort: this.#effort * FURTHER });
  }

  /** Stops looking. What has been found stays. */
  cancel(): void {
    this.#worker?.stop();
    this.#worker = this.progress = undefined;
    this.running = false;
  }

  #onAnswer(answer: Answer): void {
    if ('progress' in answer) this.progress = answer.progress;
    const found = 'soFar' in answer ? answer.soFar : 'analysis' in answer ? answer.analysis : undefined;
    if (this.#found && typeof found === 'object') this.#found = bestAnswers(this.#found, found);
    if (!('analysis' in answer)) return;
    this.#effort *= FURTHER;
    this.cancel();
  }
}
