// What the lines of a world are read into. Each kind of line fills in its own part.
import type { AnswerKind } from '../answers/judge';
import { keyOf, sameName } from '../base/text';
import type { Clauses, Condition } from './clauses';
import type { MessageKey } from './messages';

/** Names a line for as long as its document is open. It survives edits to the line, and undo. */
export type LineId = number;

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

/** A gate, a darkness or a changing line of a description. */
export interface Conditional {
  /** The id of the line that counts. */
  readonly id: LineId;
  readonly conditions: readonly Condition[];
  /** What it says. A gate without a text is a secret. */
  readonly text: string | undefined;
}

export const RULE_KINDS = ['on', 'onenter', 'onturn'] as const;
export type RuleKind = (typeof RULE_KINDS)[number];

/** A rule that the author wrote. */
export interface WrittenRule extends Clauses {
  /** The id of its line. */
  readonly id: LineId;
  readonly kind: RuleKind;
  /** The name of its room. Absent: anywhere. */
  readonly room: string | undefined;
  /** What an `on` rule answers, with `|` between the alternatives. Otherwise empty. */
  readonly command: string;
}

/** An item that is not listed and cannot be taken. */
export interface Scenery {
  /** The name of the room where it lies at the start. Absent: nowhere. */
  readonly room: string | undefined;
  readonly item: string;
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
  readonly gate?: Conditional;
}

export interface Goal {
  /** The id of the line that counts. */
  readonly id: LineId;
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

interface Riddle extends Question {
  readonly item: string;
}

export interface RoomRecords {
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
  readonly riddles: readonly Riddle[];
  readonly at: Cell | undefined;
  readonly region: string | undefined;
  readonly notes: readonly string[];
  /** The name that players see, where it is another. */
  readonly shown?: string | undefined;
  readonly dark?: Conditional | undefined;
  readonly whiles?: readonly Conditional[] | undefined;
}

/** A room before any line is read. Records that can be repeated are kept by name, so a repeat takes the first one's place. */
export function roomDraft() {
  return {
    name: '',
    description: '',
    more: [] as string[],
    exits: new Map<string, Exit>(),
    items: [] as string[],
    goal: undefined as Goal | undefined,
    needs: undefined as Map<string, string> | undefined,
    characters: new Map<string, Character>(),
    actions: new Map<string, Action>(),
    riddles: new Map<string, Riddle>(),
    at: undefined as Cell | undefined,
    region: undefined as string | undefined,
    notes: [] as string[],
    shown: undefined as string | undefined,
    dark: undefined as Conditional | undefined,
    whiles: undefined as Conditional[] | undefined,
  };
}

export const OPTIONS = ['score', 'map', 'field', 'choose-start', 'aliases-only', 'friendly'] as const;
export type Option = (typeof OPTIONS)[number];

export interface Alias {
  readonly word: string;
  readonly command: string;
}

/** The author's words on the map. */
export interface Label {
  /** The id of its line. */
  readonly id: LineId;
  /** Where its centre is. */
  readonly at: Cell;
  readonly text: string;
}

/** What holds in the whole game. */
export interface SettingsRecords {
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
  /** In the order of the file. */
  readonly rules: readonly WrittenRule[];
  /** All that the rules can score. Absent if none has `points`. */
  readonly points: number | undefined;
  readonly scenery: readonly Scenery[];
  /** What the player starts with. */
  readonly carried: readonly string[];
  /** The items' other names, by `keyOf(name)`. */
  readonly called: ReadonlyMap<string, readonly string[]>;
  readonly labels: readonly Label[];
  /** The regions' colours as `#rrggbb`, by `keyOf(name)`. */
  readonly colours: ReadonlyMap<string, string>;
}

/** The settings of a world with these rooms, before any line is read. */
export function settingsDraft(rooms: readonly RoomRecords[]) {
  return {
    title: undefined as string | undefined,
    intro: [] as string[],
    help: [] as string[],
    lives: undefined as number | undefined,
    options: new Set<Option>(),
    aliases: new Map<string, Alias>(),
    aliasFor: new Map<string, string>(),
    messages: new Map<MessageKey, string>(),
    about: new Map<string, string>(),
    hints: new Map<string, string[]>(),
    buried: [] as string[],
    hasCharacters: rooms.some(({ characters }) => characters.length > 0),
    rules: [] as WrittenRule[],
    points: undefined as number | undefined,
    scenery: [] as Scenery[],
    carried: [] as string[],
    called: new Map<string, string[]>(),
    labels: [] as Label[],
    colours: new Map<string, string>(),
  };
}

/** In a hint, the name that stands for every character. */
export const EVERYONE = '*';

/** A list longer than this is looked up by an index, which lasts as long as the list. */
const SHORT = 16;

/** Makes a function that finds the first in a list that has a name, in any Unicode spelling. */
function finderBy<Each>(nameOf: (each: Each) => string) {
  const indexes = new WeakMap<readonly Each[], ReadonlyMap<string, Each>>();
  return (list: readonly Each[], name: string): Each | undefined => {
    if (list.length <= SHORT) return list.find((each) => sameName(nameOf(each), name));
    const index = indexes.get(list) ?? new Map(list.toReversed().map((each) => [keyOf(nameOf(each)), each]));
    indexes.set(list, index);
    return index.get(keyOf(name));
  };
}

const findExit = finderBy<Exit>(({ direction }) => direction);
const findRiddle = finderBy<Riddle>(({ item }) => item);
const findItem = finderBy<string>((item) => item);

/** The room's exit in this direction, in any Unicode spelling. */
export function exitToward(room: Pick<RoomRecords, 'exits'>, direction: string): Exit | undefined {
  return findExit(room.exits, direction);
}

/** The riddle that guards an item in a room. */
export function riddleFor(room: Pick<RoomRecords, 'riddles'>, item: string): Question | undefined {
  return findRiddle(room.riddles, item);
}

/** Whether a list has an item, in any Unicode spelling. */
export function holdsItem(items: readonly string[], item: string): boolean {
  return findItem(items, item) !== undefined;
}

/** Whether an item lies in a room when the game starts. */
export function startsWithItem(room: Pick<RoomRecords, 'items'>, item: string): boolean {
  return holdsItem(room.items, item);
}

/** All that must be carried to win a goal. */
export function itemsOfGoal(goal: Goal | undefined): string[] {
  return goal ? [goal.item, ...goal.needs] : [];
}

/** Whether an exit has a lock or a challenge. */
export function isBarred(exit: Exit | undefined): boolean {
  return exit?.lock !== undefined || exit?.challenge !== undefined;
}

/** The choices in a field that has `|` between them. */
export function alternativesOf(field: string): string[] {
  return field.split('|').flatMap((each) => each.trim() || []);
}

/** Whether a game keeps a score. */
export function hasScore({ options, points }: SettingsRecords): boolean {
  return options.has('score') || points !== undefined;
}

/** Whether the seed makes any difference to a game. */
export function usesChance({ buried, hints }: SettingsRecords): boolean {
  return buried.length > 0 || hints.size > 0;
}
