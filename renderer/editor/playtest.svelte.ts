import { renameInCommand, replay, type PlayedTurn, type Renaming, type World } from '../../engine/editor';
import type { Editor } from './editor.svelte';

/** The game in the console. Only its commands are kept; the transcript is worked out from them. */
export class Playtest {
  /** Empty while the world has no room. */
  turns = $state.raw<readonly PlayedTurn[]>([]);
  readonly game = $derived(this.turns.at(-1)?.game);

  readonly #editor: Editor;
  #commands: readonly string[] = [];
  /** The world that the turns were played in. */
  #world: World | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    editor.follow((_changes, renamings) => this.#rename(renamings));
    this.catchUp();
  }

  /** Plays the commands again if the world has changed since. */
  catchUp(): void {
    if (this.#world !== this.#editor.world) this.#play(this.#commands);
  }

  /** Plays a command. False if the game is over, or has no room to start in. */
  type(input: string): boolean {
    this.catchUp();
    if (!this.game || this.game.ending) return false;
    this.#play([...this.#commands, input]);
    return true;
  }

  back(): void {
    this.#play(this.#commands.slice(0, Math.max(0, this.turns.length - 2)));
  }

  restart(): void {
    this.#play([]);
  }

  #play(commands: readonly string[]): void {
    const { world } = this.#editor;
    this.turns =
      world.rooms.length > 0 ? replay(world, commands, world === this.#world ? this.turns : []) : [];
    this.#commands = commands;
    this.#world = world;
  }

  #rename(renamings: readonly Renaming[]): void {
    for (const { role, from, to, room } of renamings) {
      this.#commands = this.#commands.map((input, index) =>
        room === undefined || room === this.turns[index]?.game.room
          ? renameInCommand(input, role, from, to)
          : input,
      );
    }
  }
}
