// A world as the searches see it: numbered rooms, and variables in the slots of one array.
import type { LineId, RuleKind } from '../../model/records';
import type { World } from '../../world/world';

/** The player's room in slot `ROOM`, and then the value of each variable. */
export type State = Uint16Array;
export const ROOM = 0;

// An item's value is its place. Places sort as effects look for an item: carried, the rooms, the ground, nowhere.
export const CARRIED = 0;
export const NOWHERE = 0xffff;
export const placeOfRoom = (room: number) => room + 1;

/** In place of a room: whichever the player is in. */
export const ANYWHERE = -1;

export interface Variable {
  /** A `lock` is 1 once it is gone, a `question` once it is answered, and a `visit` once its room is entered. */
  readonly kind: 'item' | 'flag' | 'lock' | 'question' | 'visit';
  readonly name: string;
  /** An item has a slot for each copy, up to `end`, sorted by place. */
  readonly slot: number;
  readonly end: number;
  /** The highest value of a flag that it can have and that conditions can tell from lower ones. */
  most: number;
  /** The effects on it. */
  readonly changes: Change[];
}

export interface Test {
  /** `range` is about a flag, `in` about `rooms`, `all` about further `tests`, and `dark` about the player's room. */
  readonly kind: 'has' | 'here' | 'near' | 'lies' | 'range' | 'in' | 'all' | 'dark';
  /** False after `unless`. */
  readonly wanted: boolean;
  readonly variable: Variable;
  /** The bounds of a `range`. Both are the place of a `lies`. */
  readonly low: number;
  readonly high: number;
  readonly rooms: readonly number[];
  readonly tests: readonly Test[];
}

export interface Effect {
  readonly kind: 'set' | 'add' | 'move' | 'replace' | 'go';
  readonly variable: Variable;
  /** What a `replace` puts in its place. */
  readonly other: Variable;
  /** The number, the room of a `go`, or the place of a `move`, which may be `ANYWHERE`. */
  readonly value: number;
}

export interface Change {
  readonly rule: Rule;
  readonly effect: Effect;
}

/** One of the author's rules, or a goal. */
export interface Rule {
  readonly index: number;
  readonly id: LineId;
  readonly kind: RuleKind | 'goal';
  readonly command: string;
  readonly room: number;
  readonly tests: readonly Test[];
  readonly effects: readonly Effect[];
  readonly continues: boolean;
  /** The room of its last `go`. */
  readonly goesTo: number | undefined;
  readonly ending: 'won' | 'lost' | undefined;
}

/** A riddle or a challenge. */
export interface Question {
  readonly answered: Variable;
  readonly isAnswerable: boolean;
}

export interface Exit {
  readonly id: LineId;
  readonly direction: string;
  readonly from: number;
  readonly to: number;
  readonly gate: readonly Test[];
  readonly gateId: LineId | undefined;
  /** It is not listed while its gate is shut. */
  readonly isSecret: boolean;
  readonly lock: { readonly key: Variable; readonly gone: Variable } | undefined;
  readonly question: Question | undefined;
}

export interface Room {
  readonly name: string;
  readonly exits: readonly Exit[];
  /** It is dark while all of these hold. */
  readonly dark: readonly Test[] | undefined;
  readonly goal: Rule | undefined;
  readonly riddles: ReadonlyMap<Variable, Question>;
  readonly visit: Variable;
}

/** What the game itself does about a command that no rule has answered. */
export interface OwnAnswer {
  readonly verb: 'go' | 'unlock' | 'take' | 'drop' | 'dig' | 'nothing';
  /** Whether the `onturn` rules run even if it finds nothing to act on. */
  readonly takesTime: boolean;
  readonly item?: Variable | undefined;
  /** The exits that a `go` or an `unlock` may mean in a room. */
  readonly exitsIn?: ((room: number) => readonly Exit[]) | undefined;
}

/** Something that the player can type, and what it then means. */
export interface Action {
  readonly input: string;
  /** Where it is worth typing. */
  readonly room: number;
  /** The friendly parser reads it this way only while these hold. */
  readonly guard: readonly Test[];
  /** The things that are meant, by `thingKey` and by the index of their words, should the game ask. */
  readonly chosen: ReadonlyMap<number, string> | undefined;
  /** The `on` rules that know it, in file order. */
  readonly rules: readonly Rule[];
  readonly own: OwnAnswer;
}

export type InputMeaning = Pick<Action, 'guard' | 'chosen' | 'rules' | 'own'>;

/** One of the game's two parsers. */
export interface Reader {
  /** Whether an input may mean one of the exits of the room that it is typed in. */
  readonly goesByExits: (input: string) => boolean;
  /** Absent: they are too many to list. */
  readonly meaningsOf: (input: string, room: number) => readonly InputMeaning[] | undefined;
}

export interface Layout {
  readonly world: World;
  readonly rooms: readonly Room[];
  /** The author's rules in file order, and then the goals. */
  readonly rules: readonly Rule[];
  /** By `keyOf(name)`. */
  readonly items: ReadonlyMap<string, Variable>;
  readonly flags: ReadonlyMap<string, Variable>;
  /** The variable in each slot. */
  readonly slots: readonly Variable[];
  /** The room of each place in the ground. Those places follow the rooms'. */
  readonly burials: readonly number[];
  /** The item that each of them starts with. */
  readonly buried: readonly Variable[];
  /** Some rule moves the player and lets the command go on, so that a command may end in any room. */
  readonly movesMidCommand: boolean;
}

export interface Model extends Layout {
  readonly actions: readonly Action[];
  /** False if a command has more readings than are listed. A play that is found still counts, but nothing can be ruled out. */
  readonly isComplete: boolean;
}

/** Stands where a test or an effect has no variable. */
export const NO_VARIABLE: Variable = { kind: 'flag', name: '', slot: ROOM, end: ROOM, most: 0, changes: [] };

/** A test. They all have one shape, which keeps the searches quick. */
export function testOf(kind: Test['kind'], parts: Partial<Test>): Test {
  const { wanted = true, variable = NO_VARIABLE, low = 0, high = low, rooms = [], tests = [] } = parts;
  return { kind, wanted, variable, low, high, rooms, tests };
}

/** The room with an index that came from the same layout. */
export function roomAt({ rooms }: Layout, index: number): Room {
  return rooms[index] as Room;
}

/** The room in which a place is, above or in the ground. */
export function roomOfPlace({ rooms, burials }: Layout, place: number): number | undefined {
  if (place === CARRIED || place === NOWHERE) return undefined;
  return place <= rooms.length ? place - 1 : burials[place - rooms.length - 1];
}

/** The rules and goals that win. */
export function winsOf({ rules }: Layout): Rule[] {
  return rules.filter(({ ending }) => ending === 'won');
}
