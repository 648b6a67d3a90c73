// What to do next in a game that is under way.
import type { Setup } from '../play/step';
import type { World } from '../world/world';

export type Hint =
  /** `commands` walk to the next useful step of a play that wins, and take it. */
  | { readonly kind: 'step'; readonly text: string; readonly commands: readonly string[] }
  /** No play wins from here. `keep` is how many of the commands leave a game that is proved winnable, if any number does. */
  | { readonly kind: 'lost'; readonly text: string; readonly keep: number | undefined }
  /** The game is won, has nothing to win, or is too hard to tell. */
  | { readonly kind: 'none'; readonly text: string };

/** The hint after some commands. Its `text` is whole sentences. */
export function hintFor(world: World, commands: readonly string[], setup: Setup = {}): Hint {
  throw new Error(`Not written yet: ${world.rooms.length} ${commands.length} ${setup.seed ?? 0}`);
}
