import type { Condition } from '../model/clauses';
import type { MessageKey, Placeholders } from '../model/messages';
import { holdsItem, type LineId, type Question, type RoomId } from '../model/records';
import type { Command } from '../model/verbs';
import type { Room, World } from '../world/world';
import { isScenery } from './names';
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

/** A start other than the world's own, for testing a later part of a game. */
export interface HeadStart {
  readonly room: RoomId;
  /** Carried from the outset. Each is taken from the first room that has one, or else out of the ground. */
  readonly items: readonly string[];
  /** Items that the player would start with, and that are out of the game instead. */
  readonly without?: readonly string[];
  readonly flags?: readonly (readonly [name: string, value: number])[];
}

/** What the friendly parser remembers between lines. No condition can tell any of it. */
export interface Memory {
  /** For `restart`. */
  readonly headStart: HeadStart | undefined;
  /** For `undo`: the game before the last line that took a turn. */
  readonly before?: Game;
  /** For `go back`: the room that the last command to move the player was given in. */
  readonly from?: RoomId;
  /** For `again`. */
  readonly last?: string;
  /** The last thing named, by `thingKey`, and the words that named it. */
  readonly it?: { readonly key: string; readonly text: string } | undefined;
  /** A command whose part `at` fits several things, which the next line may choose `among`. */
  readonly which?:
    | {
        readonly text: string;
        readonly chosen: ReadonlyMap<number, string>;
        readonly at: number;
        readonly among: readonly string[];
      }
    | undefined;
}

/** Everything about a game that its world does not say. */
export interface Game {
  readonly seed: number;
  /** The first room, until the player has chosen where to start. */
  readonly room: RoomId;
  readonly inventory: readonly string[];
  /** The items of each room that has scenery, or where something has come or gone. */
  readonly contents: ReadonlyMap<RoomId, readonly string[]>;
  /** The locks that are gone, by their exits' lines, and the questions that have been answered. */
  readonly passed: ReadonlySet<LineId>;
  /** The author's flags that are not 0, by `keyOf(name)`. */
  readonly flags: ReadonlyMap<string, number>;
  /** The rules that have scored, and their points together. */
  readonly scored: ReadonlySet<LineId>;
  readonly points: number;
  readonly visits: Visits;
  /** What is still in the ground. */
  readonly buried: readonly Burial[];
  /** The hints given so far, each with the `keyOf` its teller's name. */
  readonly told: readonly { readonly by: string; readonly text: string }[];
  readonly lives: number | undefined;
  readonly asking: Asking | undefined;
  readonly moves: number;
  readonly ending: 'won' | 'lost' | 'quit' | undefined;
  readonly memory: Memory;
}

/** A rule or a gate that was tried. One for the command but for another room fails as `in ROOM` would. */
export interface RuleTrace {
  readonly line: LineId;
  /** The first condition that did not hold. Absent: the rule ran. */
  readonly failed: Condition | undefined;
  /** What the flag stood at just then, if that condition compares one with a number. */
  readonly value?: number;
}

/** A game, and what was printed on the way to it. */
export interface Turn {
  readonly game: Game;
  readonly output: readonly OutputLine[];
  /** A front end with a screen clears it before printing this. */
  readonly clears?: true;
  /** The command was not understood, or named something that is not here. */
  readonly refused?: true;
  /** The command that was refused, as a rule for it could be written. */
  readonly unanswered?: string;
  /** In order: the `on` rules that know the command, a gate that barred it, and the other rules of the room or of anywhere. */
  readonly trace?: readonly RuleTrace[];
}

/** The game's own part of a turn. */
export interface Answer extends Turn {
  /** It ends by showing a room that the player has come to. */
  readonly arrived?: true;
  /** It takes no time, so that `onturn` rules do not run for it. */
  readonly free?: true;
  /** Under `option;field` the turn is printed below the field, on a screen that is cleared or kept. */
  readonly field?: 'cleared' | 'kept';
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

/** What lies in the room now, but for its scenery. */
export function listedItems({ world, game, room }: Situation): readonly string[] {
  const items = itemsIn(game, room);
  return world.settings.scenery.length === 0 ? items : items.filter((item) => !isScenery(world, item));
}

/** Whether the player has this item. */
export function carries(game: Game, item: string): boolean {
  return holdsItem(game.inventory, item);
}

/** The game with a lock gone or a question answered. */
export function withPassed(game: Game, line: LineId): Game {
  return { ...game, passed: new Set(game.passed).add(line) };
}

/** The turn in which a command is refused, with one of the game's messages. */
export function refuse({ world, game }: Situation, key: MessageKey, values?: Placeholders): Answer {
  return { game, output: [say(world, key, values)], refused: true };
}

/** The turn in which an input is refused at no cost. */
export function notUnderstood(situation: Situation, key: MessageKey, values?: Placeholders): Answer {
  return { ...refuse(situation, key, values), free: true };
}

/** The turn with some lines printed before its own. */
export function after<Each extends Turn>(lines: readonly OutputLine[], turn: Each): Each {
  return { ...turn, output: [...lines, ...turn.output] };
}
