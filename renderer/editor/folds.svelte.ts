// Which side panes and sections are folded away. It is remembered for the next window.
import { SvelteMap } from 'svelte/reactivity';

export const SIDE_PANES = ['outline', 'inspector', 'console'] as const;
export type SidePane = (typeof SIDE_PANES)[number];

/** A side pane, a list of the outline, a section of the inspector's forms, or the outline's grouping by region. */
export type Foldable = SidePane | `list ${string}` | `section ${string}` | 'grouping';

/** Each has a key of its own, so that two windows cannot write over each other's other choices. */
const PREFIX = 'folded:';

function storedChoices(): [string, boolean][] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) === 'true']);
}

export class Folds {
  readonly #chosen = new SvelteMap(storedChoices());
  /** The side panes of the Play layout, while that is shown. It starts the same each time. */
  #inPlay = $state<Record<string, boolean>>();
  /** The panes that were open when all were folded at once, in Play and in the other layouts. */
  readonly #wereOpen: Record<'playing' | 'editing', readonly SidePane[]> = {
    playing: ['console'],
    editing: SIDE_PANES,
  };

  /** A browser's window may be narrower than the desktop's can be, and then starts without the outline. */
  readonly #isNarrow = innerWidth < 880;

  /** Whether something is folded. `atFirst` is the answer until the author has chosen. */
  has(name: Foldable, atFirst = name === 'outline' && this.#isNarrow): boolean {
    return this.#inPlay?.[name] ?? this.#chosen.get(name) ?? atFirst;
  }

  set(name: Foldable, folded: boolean): void {
    if (this.#inPlay && name in this.#inPlay) {
      this.#inPlay[name] = folded;
    } else {
      this.#chosen.set(name, folded);
      localStorage.setItem(PREFIX + name, String(folded));
    }
  }

  unfold(name: Foldable): void {
    if (this.has(name)) this.set(name, false);
  }

  toggle(name: Foldable): void {
    this.set(name, !this.has(name));
  }

  /** Folds all the side panes. If they all are, it brings back those that it folded. */
  toggleSidePanes(): void {
    const open = SIDE_PANES.filter((pane) => !this.has(pane));
    const layout = this.#inPlay ? 'playing' : 'editing';
    for (const pane of SIDE_PANES) this.set(pane, open.length > 0 || !this.#wereOpen[layout].includes(pane));
    this.#wereOpen[layout] = open.length > 0 ? open : SIDE_PANES;
  }

  /** Gives the console the side to itself, or puts the panes back as they were before that. */
  setPlaying(playing: boolean): void {
    this.#inPlay = playing ? { outline: true, inspector: true, console: false } : undefined;
    this.#wereOpen.playing = ['console'];
  }
}
