import { keyOf } from '../base/text';
import { lineNumbers } from '../document/difference';
import type { Document, Line } from '../document/document';
import { ownerOf } from '../document/entry';
import type { Kind } from '../kinds/table';
import type { LineId, RoomId, RoomRecords, SettingsRecords } from '../model/records';
import type { LineFinding, Problem } from './problem';

export interface Room extends RoomRecords {
  /** The usable lines that it was read from, in file order, repeats included. */
  readonly lines: readonly Line[];
}

export interface Settings extends SettingsRecords {
  /** The well-formed lines that belong to no room, in file order. */
  readonly lines: readonly Line[];
  /** Those of them that this world cannot use. */
  readonly unusable: ReadonlySet<Line>;
}

/** What is amiss in one room's lines. */
export interface Review {
  readonly findings: readonly LineFinding[];
  /** These are looked at anew each time, since what is said of them depends on lines elsewhere. */
  readonly repeats: boolean;
  readonly oddSpelling: boolean;
  readonly dependents: readonly Line[];
}

/** A room, and an earlier one that its card touches. */
export type Overlap = readonly [room: RoomId, under: RoomId];

/** What the next reading needs in order to look at the changed lines alone. */
interface Reading {
  /** The lines that say something but cannot be used. */
  readonly skipped: readonly Line[];
  /** The rooms that have anything amiss. */
  readonly reviews: ReadonlyMap<RoomId, Review>;
  /** How many usable lines there are of each added kind. */
  readonly kindCounts: ReadonlyMap<Kind, number>;
  readonly overlaps: readonly Overlap[];
}

/** A room without its lines, its description or its place. Its other texts may be out of date. */
export type RoomStructure = Omit<Room, 'lines' | 'description' | 'more' | 'at'>;

/** What stays true of a world while its `structureKey` does. It has no lines, so no edit can be made from it. */
export interface WorldStructure<AnyRoom extends RoomStructure = RoomStructure> {
  /** In file order. Play starts in the first. */
  readonly rooms: readonly AnyRoom[];
  readonly settings: Pick<
    Settings,
    'buried' | 'rules' | 'scenery' | 'carried' | 'called' | 'options' | 'colours'
  > &
    Record<'about' | 'hints', { has: (key: string) => boolean }>;
  readonly indexById: ReadonlyMap<RoomId, number>;
  /** Keyed by `keyOf(name)`. */
  readonly idByName: ReadonlyMap<string, RoomId>;
  /** The same object for as long as only prose and positions change. Whatever follows from the rest may be cached by it. */
  readonly structureKey: object;
}

/** What a document's usable lines mean, and what is wrong with the rest. */
export interface World extends WorldStructure<Room> {
  readonly document: Document;
  readonly settings: Settings;
  /** The kinds of line in use that change the game, and that plain front ends skip. */
  readonly addedKinds: readonly Kind[];
  readonly problems: readonly Problem[];
  readonly reading: Reading;
}

/** The room with this id, if it is still there. */
export function findRoom<R extends RoomStructure>(
  world: WorldStructure<R>,
  id: RoomId | undefined,
): R | undefined {
  const index = id === undefined ? undefined : world.indexById.get(id);
  return index === undefined ? undefined : world.rooms[index];
}

/** The room with an id that came from this same world, such as an exit's `to`. */
export function roomAt<R extends RoomStructure>(world: WorldStructure<R>, id: RoomId): R {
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

/** The line with this id, if it is still there. */
export function lineIn({ document }: Pick<World, 'document'>, id: LineId): Line | undefined {
  return document.lines[(lineNumbers(document)[id] ?? 0) - 1];
}

/** Whether any line has an error, which stops the world from being played in a terminal. */
export function hasErrors(world: World): boolean {
  return world.problems.some(({ severity }) => severity === 'error');
}

/** The regions' names, in the order of their first rooms. */
export function regionsOf({ rooms }: WorldStructure): string[] {
  const names = new Set<string>();
  for (const { region } of rooms) if (region !== undefined) names.add(region);
  return [...names];
}

/** The lines that say something but cannot be used. */
export function skippedLines({ reading }: World): readonly Line[] {
  return reading.skipped;
}
