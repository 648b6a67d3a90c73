import {
  renameInCommand,
  replay,
  sameName,
  type HeadStart,
  type PlayedTurn,
  type Renaming,
  type RoomId,
  type World,
} from '../../engine/editor';
import type { Editor } from './editor.svelte';

function readsAlike(a: PlayedTurn | undefined, b: PlayedTurn | undefined): boolean {
  return (
    a?.output.length === b?.output.length &&
    (a?.output ?? []).every(({ text }, index) => text === b?.output[index]?.text)
  );
}

/** The game in the console. Only its commands are kept; the transcript is worked out from them. */
export class Playtest {
  /** Empty while the world has no room. */
  turns = $state.raw<readonly PlayedTurn[]>([]);
  /** The first turn that an edit made come out differently, until the author plays on. */
  changed = $state<number>();
  headStart = $state.raw<HeadStart>();
  seed = $state(0);
  /** Which of the proof's plays is being stepped through. */
  guide = $state<'walkthrough' | 'perfect'>();

  readonly game = $derived(this.turns.at(-1)?.game);
  /** The room that the player is in, once the game has one. */
  readonly here = $derived(this.game?.visits.count ? this.game.room : undefined);
  /** Empty until a command is played, so that the map of an unplayed world is plain. The same set until it differs. */
  readonly visited: ReadonlySet<RoomId> = $derived.by(() => {
    const { order = [], count = 0 } = (this.turns.length > 1 ? this.game?.visits : undefined) ?? {};
    const ids = [...order].slice(0, count).map(([id]) => id);
    if (ids.length !== this.#visited.size || !ids.every((id) => this.#visited.has(id)))
      this.#visited = new Set(ids);
    return this.#visited;
  });

  #visited: ReadonlySet<RoomId> = new Set();
  readonly #editor: Editor;
  readonly #follow: (room: RoomId) => void;
  #commands: readonly string[] = [];
  /** The world that the turns were played in. */
  #world: World | undefined;

  /** `follow` is given the player's room whenever the author plays, but not when an edit replays. */
  constructor(editor: Editor, follow: (room: RoomId) => void) {
    this.#editor = editor;
    this.#follow = follow;
    editor.onChange((_changes, renamings) => this.#rename(renamings));
    this.catchUp();
  }

  /** Plays the commands again if the world has changed since. */
  catchUp(): void {
    if (this.#world === this.#editor.world) return;
    const before = this.turns;
    this.#replay();
    const first = before.findIndex((turn, index) => !readsAlike(turn, this.turns[index]));
    if (first >= 0 && this.#commands.length > 0) this.changed = first;
  }

  /** Plays commands. False if the game is over, or has no room to start in. */
  type(...inputs: readonly string[]): boolean {
    this.catchUp();
    if (!this.game || this.game.ending) return false;
    this.#play([...this.#commands, ...inputs]);
    return true;
  }

  back(): void {
    this.#play(this.#commands.slice(0, Math.max(0, this.turns.length - 2)));
  }

  /** Starts again, from the same place. */
  restart(): void {
    this.#play([]);
  }

  /** Plays the same commands with another seed. */
  reseed(seed: number): void {
    this.begin(this.guide ? [] : this.#commands, { headStart: this.headStart, guide: this.guide, seed });
  }

  /** Starts another game, and plays some commands in it. The seed stays unless one is given. */
  begin(
    commands: readonly string[],
    { headStart, guide, seed = this.seed }: Partial<Pick<Playtest, 'headStart' | 'guide' | 'seed'>> = {},
  ): void {
    this.seed = seed;
    this.headStart = headStart;
    this.guide = guide;
    this.#world = undefined;
    this.#play(commands);
  }

  #play(commands: readonly string[]): void {
    this.#commands = commands;
    this.changed = undefined;
    this.#replay();
    if (this.game) this.#follow(this.game.room);
  }

  #replay(): void {
    const { world } = this.#editor;
    const earlier = world === this.#world ? this.turns : [];
    const setup = { seed: this.seed, headStart: this.headStart };
    this.turns = world.rooms.length > 0 ? replay(world, this.#commands, setup, earlier) : [];
    this.#world = world;
  }

  #rename(renamings: readonly Renaming[]): void {
    for (const { role, from, to, room } of renamings) {
      this.#commands = this.#commands.map((input, index) => {
        const before = this.turns[index]?.game;
        const concerned = !before?.asking && (room === undefined || room === before?.room);
        return concerned ? renameInCommand(input, role, from, to) : input;
      });
      if (role !== 'item' || !this.headStart) continue;
      this.headStart = {
        ...this.headStart,
        items: this.headStart.items.map((item) => (sameName(item, from) ? to : item)),
      };
    }
  }
}
