import {
  clauseRecordsById,
  isCondition,
  keyOf,
  roomOfRule,
  type ClauseRecord,
  type FlagUse,
  type ItemUse,
  type LineId,
  type RoomId,
  type WorldStructure,
} from '../../engine/editor';

/** Some rooms, or one exit, item, flag or rule. It may name things that are gone. */
export interface Selection {
  readonly rooms?: readonly RoomId[];
  readonly exit?: LineId;
  readonly item?: string;
  readonly flag?: string;
  /** A line with clauses: a rule, a gate, a darkness or a changing line. */
  readonly rule?: LineId;
  /** The room of the one copy of the item that was pointed at. */
  readonly copyIn?: RoomId | undefined;
}

/** Whether two selections hold the same things. */
export function sameSelection(a: Selection, b: Selection): boolean {
  const [ours = [], theirs = []] = [a.rooms, b.rooms];
  const sameRooms = ours.length === theirs.length && ours.every((id, index) => id === theirs[index]);
  return (
    sameRooms &&
    a.exit === b.exit &&
    a.item === b.item &&
    a.copyIn === b.copyIn &&
    a.flag === b.flag &&
    a.rule === b.rule
  );
}

/** The selection with a room added, or taken out if it was in. */
export function toggled({ rooms = [] }: Selection, id: RoomId): Selection {
  return { rooms: rooms.includes(id) ? rooms.filter((each) => each !== id) : [...rooms, id] };
}

/** What a selected item, flag or rule has to do with. */
export interface Concerns {
  /** The lines that test or change the item or flag. For a rule: itself, and those at the other end of its flags. */
  readonly rules: ReadonlySet<LineId>;
  /** The rooms where the item lies or where those lines apply. */
  readonly rooms: ReadonlySet<RoomId>;
  /** The `keyOf` the item, or of those that the rule names. */
  readonly items: ReadonlySet<string>;
}

interface Subjects {
  readonly structure: WorldStructure;
  readonly flags: ReadonlyMap<string, FlagUse>;
  readonly item: ItemUse | undefined;
  readonly flag: FlagUse | undefined;
  readonly rule: ClauseRecord | undefined;
}

const NO_CONCERNS: Concerns = { rules: new Set(), rooms: new Set(), items: new Set() };

/** What the editor's selection has to do with. It is always the same object while no item, flag or rule is selected. */
export function concernsOf(editor: Subjects): Concerns {
  const { item, flag, rule } = editor;
  if (!item && !flag && !rule) return NO_CONCERNS;
  const { structure } = editor;
  const use = item ?? flag;
  const clauses = rule ? [...rule.conditions, ...rule.effects] : [];
  const joined = clauses.flatMap((clause) =>
    'flag' in clause
      ? (editor.flags.get(keyOf(clause.flag))?.[isCondition(clause) ? 'changes' : 'tests'] ?? [])
      : [],
  );
  const rules = new Set([
    ...(rule ? [rule.id] : []),
    ...joined,
    ...(use?.changes ?? []),
    ...(use?.tests ?? []),
  ]);
  const records = clauseRecordsById(structure);
  const rooms = [...(item?.rooms ?? []), ...(item?.scenery ?? [])];
  for (const id of rules) {
    const record = records.get(id);
    if (record) rooms.push(roomOfRule(structure, record));
  }
  const named = clauses.flatMap((clause) => [
    ...('item' in clause ? [clause.item] : []),
    ...('other' in clause ? [clause.other] : []),
  ]);
  return {
    rules,
    rooms: new Set(rooms.filter((id) => id !== undefined)),
    items: new Set((item ? [item.name] : named).map(keyOf)),
  };
}
