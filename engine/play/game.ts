import type { LineId } from '../document/document';
import type { Room, RoomId } from '../world/world';
import type { Said } from './messages';

/** Everything about a game that its world does not say. */
export interface Game {
  readonly room: RoomId;
  readonly inventory: readonly string[];
  /** The items of each room where something was taken or dropped. */
  readonly contents: ReadonlyMap<RoomId, readonly string[]>;
  /** The exits whose locks are gone. */
  readonly unlocked: ReadonlySet<LineId>;
  readonly moves: number;
  readonly ending: 'won' | 'quit' | undefined;
}

/** A game, and what was printed on the way to it. */
export interface Turn {
  readonly game: Game;
  readonly output: readonly Said[];
}

/** What lies in a room now. */
export function itemsIn(game: Game, room: Room): readonly string[] {
  return game.contents.get(room.id) ?? room.items;
}
