import type { Chart, ChartDrawing, NoDrawing, World } from '../../engine/editor';
import { Camera } from './camera.svelte';
import type { ChartAnswer, ChartJob } from './chart-worker';

type Asked = Pick<ChartJob, 'seed' | 'draws'>;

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
  #running: { world: World; draws: boolean; since: number } | undefined;
  #waiting: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Asks about a world, as soon as the worker is free or has had long enough. */
  ask(world: World, asked: Asked): void {
    clearTimeout(this.#timer);
    this.#waiting = () => this.#send(world, asked);
    if (!this.#running) return this.#next();
    const cutShort = () => {
      this.#endWorker();
      this.#next();
    };
    this.#timer = setTimeout(cutShort, this.#running.since + timeLimitFor(world) - performance.now());
  }

  /** Ends the work, and drops the answers, which nothing keeps up to date any longer. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#endWorker();
    this.#waiting = this.drawing = this.stages = this.world = undefined;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }

  #next(): void {
    const send = this.#waiting;
    clearTimeout(this.#timer);
    this.#running = this.#waiting = undefined;
    send?.();
  }

  #send(world: World, asked: Asked): void {
    if (!this.#worker) {
      this.#worker = new Worker(new URL('./chart-worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<ChartAnswer>) => {
        this.#take(data);
        this.#next();
      };
      this.#worker.onerror = () => {
        this.#take(FAILED);
        // What it holds can no longer be trusted.
        this.#endWorker();
        this.#next();
      };
    }
    const { lines, nextId } = world.document;
    const job: ChartJob = {
      text: lines.map(({ text }) => text).join('\n'),
      ids: new Int32Array(lines.map(({ id }) => id)),
      nextId,
      ...asked,
    };
    this.#running = { world, draws: asked.draws, since: performance.now() };
    this.#worker.postMessage(job);
  }

  #take({ stages, drawing }: ChartAnswer): void {
    if (stages) this.stages = stages;
    this.hasUnstaged = (this.#running?.world.rooms.length ?? 0) > (this.stages?.size ?? 0);
    if (drawing) this.drawing = drawing;
    if (this.#running?.draws) this.world = this.#running.world;
  }
}
