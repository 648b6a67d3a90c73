import type { Hint, PlayedTurn, World } from '../../engine/editor';
import type { Editor } from './editor.svelte';
import type { HintJob } from './hint-worker';
import type { Playtest } from './playtest.svelte';
import { linesToSend, NO_LINES } from './sent-lines';

const FAILED: Hint = { kind: 'none', text: 'There is no hint, because the search for one failed.' };

/** The hint for the game in the console. It lasts only while that game and its world stay as they are. */
export class Hinter {
  hint = $state.raw<Hint | 'working'>();

  readonly #editor: Editor;
  readonly #playtest: Playtest;
  #about = $state.raw<{ world: World; turns: readonly PlayedTurn[] }>();
  #worker: Worker | undefined;

  constructor(editor: Editor, playtest: Playtest) {
    this.#editor = editor;
    this.#playtest = playtest;
  }

  /** Starts working out a hint, unless there is one for this game already. */
  ask(): void {
    this.#playtest.catchUp();
    this.dropIfOutdated();
    if (this.hint) return;
    const { world } = this.#editor;
    const { turns, seed, headStart } = this.#playtest;
    const commands = turns.flatMap(({ input }) => input ?? []);
    this.#about = { world, turns };
    this.hint = 'working';
    this.#worker = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Hint>) => this.#settle(data);
    this.#worker.onerror = () => this.#settle(FAILED);
    const lines = linesToSend(NO_LINES, world.document);
    this.#worker.postMessage({ lines, commands, seed, headStart } satisfies HintJob);
  }

  /** Takes the hint away, or stops working on it. */
  dismiss(): void {
    this.#settle(undefined);
    this.#about = undefined;
  }

  dropIfOutdated(): void {
    const about = this.#about;
    if (about && (about.world !== this.#editor.world || about.turns !== this.#playtest.turns)) this.dismiss();
  }

  #settle(hint: Hint | undefined): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.hint = hint;
  }
}
