import type { Document, Line, LineId } from '../document/document';
import { ownerOf } from '../document/entry';
import { keyOf, sameName } from '../document/text';
import type { Problem } from './problem';

/** The id of the room's (first) line, so it survives a rename. */
export type RoomId = LineId;

/** A place on the map. Rows grow southward. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Exit {
  /** The id of the exit's (first) line. */
  readonly id: LineId;
  readonly direction: string;
  readonly to: RoomId;
  /** The item that unlocks it. */
  readonly lock: string | undefined;
}

export interface Goal {
  readonly item: string;
  readonly message: string;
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
  readonly at: Cell | undefined;
  readonly region: string | undefined;
  readonly notes: readonly string[];
  /** The usable lines that it was read from, in file order, repeats included. */
  readonly lines: readonly Line[];
}

/** What a document's usable lines mean, and what is wrong with the rest. */
export interface World {
  readonly document: Document;
  /** In file order. Play starts in the first. */
  readonly rooms: readonly Room[];
  readonly problems: readonly Problem[];
  readonly indexById: ReadonlyMap<RoomId, number>;
  /** Keyed by `keyOf(name)`. */
  readonly idByName: ReadonlyMap<string, RoomId>;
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

/** Whether any line has an error, which stops the world from being played in a terminal. */
export function hasErrors(world: World): boolean {
  return world.problems.some(({ severity }) => severity === 'error');
}
