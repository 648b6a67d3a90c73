// What there is to say about a kind of line. Each kind says all of it in one place.
import type { ProblemCode } from '../model/problem-codes';
import type {
  LineId,
  roomDraft,
  RoomId,
  RoomRecords,
  settingsDraft,
  SettingsRecords,
} from '../model/records';
import type { Rule } from '../model/rule';
import type { Role } from './roles';

/** A line's fields by name. */
export type Named<Name extends string> = Readonly<Record<Name, string>>;

/** What is wrong with a line, and what to do about it. */
export type Fault = readonly [code: ProblemCode, message: string];

/** A kind of line, and those of its fields that the leading fields of a line that hangs on it must match. */
interface Anchor {
  readonly kind: KindSpec;
  readonly fields: readonly [number, number?];
}

interface Common<Name extends string> {
  /** What the author calls such a record. */
  readonly noun: string;
  /** What is counted, if the noun cannot be. */
  readonly unit?: string;
  /** Who reads it: plain front ends too, Roomwright's game, or only the author. */
  readonly audience: 'classic' | 'game' | 'author';
  /** Students' programs read the key, so it never changes. The meaning goes in the schema. */
  readonly json: readonly [key: string, meaning: string];
  /** What its field with the role `word` may be, where that is fixed. */
  readonly words?: readonly string[];
  /** It adds to another line, and means nothing unless one of its anchors is there. */
  readonly hangsOn?: {
    readonly anchors: readonly Anchor[];
    /** An item that a clause brings into the game, or for a room's line into that room, is an anchor too. */
    readonly orMade?: true;
    /** For the warning: `"Hall" has no LACKS "north" for this CALLED`. */
    readonly warning: readonly [code: ProblemCode, lacks: string, called: string];
    except?(values: Named<Name>): boolean;
  };
  /** Why a line of the right shape cannot be used. */
  fault?(values: Named<Name>): Fault | undefined;
  /** What is doubtful in a line that can be used. */
  caution?(values: Named<Name>): Fault | undefined;
}

/** A kind whose first field is the room that it belongs to. */
interface OfRoom<Name extends string> extends Common<Name> {
  /** Lines are read in file order, those that hang on others last. */
  read(
    values: Named<Name>,
    room: ReturnType<typeof roomDraft>,
    line: { readonly id: LineId; readonly idOf: (room: string) => RoomId },
  ): void;
  /** The rules that a room's records of this kind come to. Null: the game's own verbs use them, or nothing does. */
  readonly compile: ((room: RoomRecords) => Rule[]) | null;
  /** What is doubtful, given the rest of the world. */
  cautionIn?(values: Named<Name>, settings: SettingsRecords, room: RoomRecords): Fault | undefined;
}

/** A kind that holds for the whole game. If its first field is a room, that may be empty. */
interface OfWorld<Name extends string> extends Common<Name> {
  read(values: Named<Name>, settings: ReturnType<typeof settingsDraft>, id: LineId): void;
  /** It depends on the other settings, so it is read after them. */
  readonly readLast?: true;
  /** Why this world cannot use the line. */
  faultIn?(values: Named<Name>, settings: SettingsRecords, rooms: readonly RoomRecords[]): Fault | undefined;
}

interface Declared<Name extends string> {
  /** In the order of the line. In capitals, the names are those of the manual and the messages. */
  readonly fields: Readonly<Record<Name, Role>>;
  /** Lines that agree in these leading fields are one record, and the last value counts. Absent: repeatable. */
  readonly identity?: readonly NoInfer<Name>[];
}

export interface Field<Name extends string = string> {
  readonly name: Name;
  readonly role: Role;
}

interface Shape<Name extends string> {
  readonly fields: readonly Field<Name>[];
  /** How many leading fields identify a record. */
  readonly identity: number | undefined;
}

export type KindSpec<Name extends string = string> = Shape<Name> &
  (({ readonly scope: 'room' } & OfRoom<Name>) | ({ readonly scope: 'world' } & OfWorld<Name>));

function shapeFrom<Name extends string>({ fields, identity }: Declared<Name>): Shape<Name> {
  const names = Object.keys(fields) as Name[];
  return { fields: names.map((name) => ({ name, role: fields[name] })), identity: identity?.length };
}

/** Defines a kind of line that belongs to a room. */
export function roomKind<Name extends string>(kind: Declared<Name> & OfRoom<NoInfer<Name>>): KindSpec<Name> {
  return { ...kind, ...shapeFrom(kind), scope: 'room' };
}

/** Defines a kind of line that belongs to no room. */
export function worldKind<Name extends string>(
  kind: Declared<Name> & OfWorld<NoInfer<Name>>,
): KindSpec<Name> {
  return { ...kind, ...shapeFrom(kind), scope: 'world' };
}

/** One or two fields of a kind, for another kind to hang on. */
export function anchor<Name extends string>(kind: KindSpec<Name>, ...names: NoInfer<[Name, Name?]>): Anchor {
  const indexes = names.map((name) => kind.fields.findIndex((field) => field.name === name));
  return { kind, fields: indexes as [number, number?] };
}
