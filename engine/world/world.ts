import type { AnswerKind } from '../answers/judge';
import { keyOf, sameName } from '../base/text';
import type { Document, Line, LineId } from '../document/document';
import { ownerOf } from '../document/entry';
import type { Kind } from '../document/kinds';
import type { MessageKey } from './messages';
import type { Problem } from './problem';
import type { LineFinding, Review } from './review';

/** The id of the room's (first) line, so it survives a rename. */
export type RoomId = LineId;

/** A place on the map. Rows grow southward. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A riddle or a challenge. */
export interface Question {
  /** The id of its line. */
  readonly id: LineId;
  readonly kind: AnswerKind;
  readonly answer: string;
  readonly text: string;
}

export interface Exit {
  /** The id of the exit's (first) line. */
  readonly id: LineId;
  readonly direction: string;
  readonly to: RoomId;
  /** The item that unlocks it. */
  readonly lock: string | undefined;
  /** In place of the usual lines for a lock that stays shut, and for one that opens. */
  readonly lockTexts?: { readonly closed?: string; readonly open?: string };
  readonly challenge?: Question;
}

export interface Goal {
  readonly item: string;
  /** Further items that must be carried too. */
  readonly needs: readonly string[];
  readonly message: string;
}

export interface Character {
  readonly name: string;
  readonly greeting: string;
}

/** A command of one room's own. */
interface Action {
  readonly command: string;
  readonly response: string;
}

export interface Room {
  readonly id: RoomId;
  readonly name: string;
  readonly description: string;
  /** Further lines of the description. */
  readonly more: readonly string[];
  readonly exits: readonly Exit[];
  readonly items: readonly string[];
  readonly goal: Goal | undefined;
  readonly characters: readonly Character[];
  readonly actions: readonly Action[];
  readonly riddles: readonly (Question & { readonly item: string })[];
  readonly at: Cell | undefined;
  readonly region: string | undefined;
  readonly notes: readonly string[];
  /** The usable lines that it was read from, in file order, repeats included. */
  readonly lines: readonly Line[];
}

export const OPTIONS = ['score', 'map', 'field', 'choose-start', 'aliases-only'] as const;
export type Option = (typeof OPTIONS)[number];

export interface Alias {
  readonly word: string;
  readonly command: string;
}

/** What holds in the whole game. */
export interface Settings {
  readonly title: string | undefined;
  readonly intro: readonly string[];
  readonly help: readonly string[];
  readonly lives: number | undefined;
  readonly options: ReadonlySet<Option>;
  /** By `caseless(word)`. */
  readonly aliases: ReadonlyMap<string, Alias>;
  /** The first alias for each command. */
  readonly aliasFor: ReadonlyMap<string, string>;
  readonly messages: ReadonlyMap<MessageKey, string>;
  /** The items' texts and the characters' hints, by `keyOf(name)`. */
  readonly about: ReadonlyMap<string, string>;
  readonly hints: ReadonlyMap<string, readonly string[]>;
  readonly buried: readonly string[];
  readonly hasCharacters: boolean;
  /** The well-formed lines that belong to no room, in file order. */
  readonly lines: readonly Line[];
}

/** What the next reading needs in order to look at the changed lines alone. */
interface Reading {
  /** The lines that say something but cannot be used. */
  readonly skipped: readonly LineFinding[];
  /** The rooms that have anything amiss. */
  readonly reviews: ReadonlyMap<RoomId, Review>;
  /** How many usable lines there are of each added kind. */
  readonly kindCounts: ReadonlyMap<Kind, number>;
}

/** What a document's usable lines mean, and what is wrong with the rest. */
export interface World {
  readonly document: Document;
  /** In file order. Play starts in the first. */
  readonly rooms: readonly Room[];
  readonly settings: Settings;
  /** The kinds of line in use that change the game, and that plain front ends skip. */
  readonly addedKinds: readonly Kind[];
  readonly problems: readonly Problem[];
  readonly indexById: ReadonlyMap<RoomId, number>;
  /** Keyed by `keyOf(name)`. */
  readonly idByName: ReadonlyMap<string, RoomId>;
  /** The same object for as long as only prose and positions change. Whatever follows from the rest may be remembered by it. */
  readonly structureKey: object;
  readonly reading: Reading;
}

/** The room with this id, if it is still there. */
export function findRoom(world: World, id: RoomId | undefined): Room | undefined {
  const index = id === undefined ? undefined : world.indexById.get(id);
  return index === undefined ? undefined : world.rooms[index];
}

/** The room with an id that came from this same world, such as an exit's `to`. */
export function roomAt(world: World, id: RoomId): Room {
  const room = findRoom(world, id);
  if (!room) throw new Error(`This world has no room with the id ${id}.`);
  return room;
}

/** The room of this name, in any Unicode spelling. */
export function roomNamed(world: World, name: string): Room | undefined {
  return findRoom(world, world.idByName.get(keyOf(name)));
}

/** The room that a line belongs to, if it names one that exists. */
export function roomOfLine(world: World, line: Line | undefined): Room | undefined {
  const owner = line?.entry && ownerOf(line.entry);
  return owner === undefined ? undefined : roomNamed(world, owner);
}

/** The room's exit in this direction, in any Unicode spelling. */
export function exitToward(room: Room, direction: string): Exit | undefined {
  return room.exits.find((exit) => sameName(exit.direction, direction));
}

/** The riddle that guards an item in a room. */
export function riddleFor(room: Room, item: string): Question | undefined {
  return room.riddles.find((riddle) => sameName(riddle.item, item));
}

/** All that must be carried to win a goal. */
export function itemsOfGoal(goal: Goal | undefined): string[] {
  return goal ? [goal.item, ...goal.needs] : [];
}

/** Whether any line has an error, which stops the world from being played in a terminal. */
export function hasErrors(world: World): boolean {
  return world.problems.some(({ severity }) => severity === 'error');
}

/** Whether an exit has a lock or a challenge. */
export function isBarred(exit: Exit | undefined): boolean {
  return exit?.lock !== undefined || exit?.challenge !== undefined;
}

/** The regions' names, in the order of their first rooms. */
export function regionsOf({ rooms }: World): string[] {
  const names = new Set<string>();
  for (const { region } of rooms) if (region !== undefined) names.add(region);
  return [...names];
}

/** The lines that say something but cannot be used. */
export function skippedLines({ reading }: World): Line[] {
  return reading.skipped.map(([line]) => line);
}
