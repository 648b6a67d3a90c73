import type { Chart, ChartDrawing, NoDrawing, World } from '../../engine/editor';
import { Camera } from './camera.svelte';
import type { ChartAnswer, ChartJob } from './chart-worker';
import { NewestJob } from './newest-job';
import { linesToSend, NO_LINES } from './sent-lines';

type Asked = Pick<ChartJob, 'seed' | 'draws'>;

interface Running {
  readonly world: World;
  readonly draws: boolean;
}

/** A job that has run this many milliseconds is cut short when a newer one comes. A new worker reads every line again. */
const timeLimitFor = ({ document }: World) => 1000 + document.lines.length / 20;

const FAILED: ChartAnswer = {
  stages: new Map(),
  drawing: {
    refusal: 'Roomwright stopped on a fault while working out the chart. It tries again after an edit.',
  },
};

/** The puzzle chart and the map's stages, worked out only while they are shown. They stand until later ones arrive. */
export class PuzzleChart {
  /** Absent until the first answer. */
  drawing = $state.raw<ChartDrawing | NoDrawing>();
  stages = $state.raw<Chart['stages']>();
  /** Some room has no stage in the world that the stages are of, which may be behind the editor's. */
  hasUnstaged = $state(false);
  /** The world that the drawing is of. */
  world = $state.raw<World>();
  /** The id of the step that was last chosen. */
  chosen = $state<string>();
  readonly camera = new Camera();
  /** The drawing that the camera was last set for. It outlasts the pane, so that the view comes back as it was left. */
  framed: ChartDrawing | undefined;

  #worker: Worker | undefined;
  /** What that worker has been sent. */
  #sent = NO_LINES;
  readonly #jobs = new NewestJob<Running>(() => this.#endWorker());

  /** Asks about a world, as soon as the worker is free or has had long enough. */
  ask(world: World, asked: Asked): void {
    this.#jobs.ask(() => this.#send(world, asked), timeLimitFor(world));
  }

  /** Ends the work, and drops the answers, which nothing keeps up to date any longer. */
  stop(): void {
    this.#jobs.stop();
    this.drawing = this.stages = this.world = undefined;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sent = NO_LINES;
  }

  #send(world: World, asked: Asked): Running {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./chart-worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<ChartAnswer>) => {
        this.#take(data);
        this.#jobs.next();
      };
      this.#worker.onerror = () => {
        this.#take(FAILED);
        // What it holds can no longer be trusted.
        this.#endWorker();
        this.#jobs.next();
      };
    }
    this.#worker.postMessage({ lines: linesToSend(this.#sent, world.document), ...asked } satisfies ChartJob);
    this.#sent = world.document;
    return { world, draws: asked.draws };
  }

  #take({ stages, drawing }: ChartAnswer): void {
    const { running } = this.#jobs;
    if (stages) this.stages = stages;
    this.hasUnstaged = (running?.world.rooms.length ?? 0) > (this.stages?.size ?? 0);
    if (drawing) this.drawing = drawing;
    if (running?.draws) this.world = running.world;
  }
}
