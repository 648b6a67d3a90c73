import {
  afterRenames,
  counted,
  keyOf,
  metaCommandIn,
  renamingsBetween,
  replay,
  sameName,
  type Game,
  type HeadStart,
  type PlayedTurn,
  type Renaming,
  type RoomId,
  type World,
} from '../../engine/editor';
import type { Editor } from './editor.svelte';
import type { Messages } from './messages.svelte';
import { renamesMade } from './renames';

/** Something as the author gave it, with the renames that had been made by then. It never changes, so undo is exact. */
interface Given<Value> {
  readonly value: Value;
  readonly renames: readonly Renaming[];
}

/** All that decides a game. */
interface Script {
  readonly commands: readonly Given<string>[];
  readonly headStart: Given<HeadStart> | undefined;
  readonly seed: number;
  readonly guide: Playtest['guide'];
}

const OVER = 'The game is over. Go Back a command, or Restart.';

/** A start under the names that things have now, without the items that have been deleted. */
function headStartAfter(
  { value, renames }: Given<HeadStart>,
  now: readonly Renaming[],
  { items }: Editor,
): HeadStart {
  const way = renamingsBetween(renames, now);
  const renamed = (wanted: Renaming['role'], old: string) =>
    way.reduce((name, { role, from, to }) => (role === wanted && sameName(name, from) ? to : name), old);
  return {
    ...value,
    items: value.items.map((item) => renamed('item', item)).filter((item) => items.has(keyOf(item))),
    without: (value.without ?? []).map((item) => renamed('item', item)),
    flags: (value.flags ?? []).map(([flag, number]) => [renamed('flag', flag), number]),
  };
}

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

  /** The author's last game that another one replaced before it was kept. */
  replaced = $state.raw<Script>();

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
  readonly #messages: Messages;
  #commands: readonly Given<string>[] = [];
  #headStart: Given<HeadStart> | undefined;
  /** The game has commands of the author's own, which are kept nowhere else. */
  #unkept = false;
  /** The world that the turns were played in. */
  #world: World | undefined;

  /** `follow` is given the player's room whenever the author plays, but not when an edit replays. */
  constructor(editor: Editor, follow: (room: RoomId) => void, messages: Messages) {
    this.#editor = editor;
    this.#follow = follow;
    this.#messages = messages;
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

  /** Plays a command of the author's own. If it cannot be played, the author is told why and this gives false. */
  type(input: string): boolean {
    if (this.advance([input])) return (this.#unkept = true);
    // An ending ends `roomwright play`, so no command may follow one in a game that could be kept.
    const meta = this.game && metaCommandIn(this.#editor.world, input);
    const canGoBack = this.turns.length > 1;
    if (meta === 'restart' && canGoBack) this.restart();
    else if (meta === 'undo' && canGoBack) this.#undoEnding();
    else {
      const over = canGoBack
        ? OVER
        : 'The game is over before its first command: a rule ends it on arrival in the room where it starts.';
      this.#messages.tell(this.game ? over : 'Make a room first, and the game starts there.');
      return false;
    }
    return true;
  }

  /** Plays commands of the guide, which can be had again. False if the game is over, or has no room to start in. */
  advance(inputs: readonly string[]): boolean {
    this.catchUp();
    if (!this.game || this.game.ending) return false;
    this.#play([...this.#commands, ...this.#given(inputs)]);
    return true;
  }

  /** Takes note that the game has been kept as a playthrough. */
  markKept(): void {
    this.#unkept = false;
  }

  back(): void {
    this.#play(this.#commands.slice(0, Math.max(0, this.turns.length - 2)));
  }

  /** Takes back all but the first so many commands. The longer game can be brought back. */
  backTo(count: number): void {
    this.#replace({ ...this.#script(), commands: this.#commands.slice(0, count) });
  }

  /** Starts again, from the same place. */
  restart(): void {
    this.#unkept = false;
    this.#play([]);
  }

  /** Plays the same commands with another seed. A guide's are for one seed only, so it starts again. */
  reseed(seed: number): void {
    const script = { ...this.#script(), seed };
    if (this.guide) this.#replace({ ...script, commands: [] });
    else this.#load(script);
  }

  /** Starts another game, and plays some commands in it. The seed stays unless one is given. */
  begin(
    commands: readonly string[],
    { headStart, guide, seed = this.seed }: Partial<Pick<Playtest, 'headStart' | 'guide' | 'seed'>> = {},
  ): void {
    const [given] = this.#given(headStart ? [headStart] : []);
    this.#replace({ commands: this.#given(commands), headStart: given, guide, seed });
  }

  /** Brings back the game that was replaced. If this one is the author's own too, they change places. */
  bringBack(): void {
    const script = this.replaced;
    if (!script) return;
    this.replaced = undefined;
    this.#setAside();
    this.#load(script);
    this.#unkept = true;
  }

  /** Takes back the last command. As in the game's own `undo`, a reply goes together with the command that asked for it. */
  #undoEnding(): void {
    const settled = this.turns
      .slice(0, -1)
      .findLastIndex(({ game }) => game.asking?.for !== 'answer' && !game.memory.which);
    this.#play(this.#commands.slice(0, Math.max(0, settled)));
  }

  #given<Value>(values: readonly Value[]): Given<Value>[] {
    const renames = renamesMade(this.#editor);
    return values.map((value) => ({ value, renames }));
  }

  #script(): Script {
    return { commands: this.#commands, headStart: this.#headStart, seed: this.seed, guide: this.guide };
  }

  /** Holds on to the game if it is kept nowhere else, and gives the number of its commands if so. */
  #setAside(): number {
    const count = this.#unkept ? this.#commands.length : 0;
    if (count > 0) this.replaced = this.#script();
    this.#unkept = false;
    return count;
  }

  #replace(script: Script): void {
    const count = this.#setAside();
    this.#load(script);
    if (count === 0) return;
    this.#messages.tell(`This replaced your game of ${counted(count, 'command')} in the console.`, {
      label: 'Undo',
      takesUndoKeys: true,
      run: () => this.bringBack(),
    });
  }

  #load({ commands, headStart, seed, guide }: Script): void {
    this.seed = seed;
    this.#headStart = headStart;
    this.guide = guide;
    this.#world = undefined;
    this.#play(commands);
  }

  #play(commands: readonly Given<string>[]): void {
    this.#commands = commands;
    this.changed = undefined;
    if (this.#messages.notice?.text === OVER) this.#messages.notice = undefined;
    this.#replay();
    if (this.game) this.#follow(this.game.room);
  }

  #replay(): void {
    const { world } = this.#editor;
    const now = renamesMade(this.#editor);
    const earlier = world === this.#world ? this.turns : [];
    const commands = this.#commands.map(
      ({ value, renames }) =>
        (game: Game) =>
          afterRenames(world, game, value, renamingsBetween(renames, now)),
    );
    const headStart = this.#headStart && headStartAfter(this.#headStart, now, this.#editor);
    this.headStart = headStart;
    this.turns =
      world.rooms.length > 0 ? replay(world, commands, { seed: this.seed, headStart }, earlier) : [];
    this.#world = world;
  }
}
