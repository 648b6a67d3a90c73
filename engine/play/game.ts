import { sameName } from '../base/text';
import type { MessageKey, Placeholders } from '../model/messages';
import type { Question, RoomId } from '../model/records';
import type { Flag } from '../model/rule';
import type { Command } from '../model/verbs';
import type { Room, World } from '../world/world';
import { say, type OutputLine } from './say';
import type { Visits } from './visits';

/** What the next input answers: a riddle or challenge that holds up a command, or where to start. */
export type Asking =
  | { readonly for: 'answer'; readonly question: Question; readonly command: Command }
  | { readonly for: 'row' }
  | { readonly for: 'column'; readonly row: number };

export interface Burial {
  readonly item: string;
  readonly room: RoomId;
}

/** Everything about a game that its world does not say. */
export interface Game {
  readonly seed: number;
  /** The first room, until the player has chosen where to start. */
  readonly room: RoomId;
  readonly inventory: readonly string[];
  /** The items of each room where something was taken or dropped. */
  readonly contents: ReadonlyMap<RoomId, readonly string[]>;
  /** Those that are set: for the locks that are gone, and the questions that have been answered. */
  readonly flags: ReadonlySet<Flag>;
  readonly visits: Visits;
  /** What is still in the ground. */
  readonly buried: readonly Burial[];
  /** The hints given so far, each with the `keyOf` its teller's name. */
  readonly told: readonly { readonly by: string; readonly text: string }[];
  readonly lives: number | undefined;
  readonly asking: Asking | undefined;
  readonly moves: number;
  readonly ending: 'won' | 'lost' | 'quit' | undefined;
}

/** A game, and what was printed on the way to it. */
export interface Turn {
  readonly game: Game;
  readonly output: readonly OutputLine[];
  /** A front end with a screen clears it before printing this. */
  readonly clears?: true;
  /** The command was not understood, or named something that is not here. */
  readonly refused?: true;
}

/** What a command works on. */
export interface Situation {
  readonly world: World;
  readonly game: Game;
  readonly room: Room;
}

/** What lies in a room now. */
export function itemsIn(game: Game, room: Room): readonly string[] {
  return game.contents.get(room.id) ?? room.items;
}

/** Whether the player has this item. */
export function carries(game: Game, item: string): boolean {
  return game.inventory.some((each) => sameName(each, item));
}

/** The game with a flag set. */
export function withFlag(game: Game, flag: Flag): Game {
  return { ...game, flags: new Set(game.flags).add(flag) };
}

/** The turn in which a command is refused, with one of the game's messages. */
export function refuse({ world, game }: Situation, key: MessageKey, values?: Placeholders): Turn {
  return { game, output: [say(world, key, values)], refused: true };
}

/** The turn with some lines printed before its own. */
export function after(lines: readonly OutputLine[], turn: Turn): Turn {
  return { ...turn, output: [...lines, ...turn.output] };
}
