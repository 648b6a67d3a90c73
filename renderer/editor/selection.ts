import {
  clauseRecordsById,
  counted,
  isCondition,
  keyOf,
  labelsBeside,
  roomOfRule,
  roomsIn,
  type Cells,
  type ClauseRecord,
  type FlagUse,
  type ItemUse,
  type LineId,
  type RoomId,
  type World,
  type WorldStructure,
} from '../../engine/editor';

/** Some rooms and labels, or one exit, item, flag or rule. It may name things that are gone. */
export interface Selection {
  readonly rooms?: readonly RoomId[];
  readonly labels?: readonly LineId[];
  /** The rooms were picked as a region, so that even a single one stands for its region. */
  readonly asRegion?: true;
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
  const same = (ours: readonly LineId[] = [], theirs: readonly LineId[] = []) =>
    ours.length === theirs.length && ours.every((id, index) => id === theirs[index]);
  return (
    same(a.rooms, b.rooms) &&
    same(a.labels, b.labels) &&
    a.asRegion === b.asRegion &&
    a.exit === b.exit &&
    a.item === b.item &&
    a.copyIn === b.copyIn &&
    a.flag === b.flag &&
    a.rule === b.rule
  );
}

/** The selection with a room or a label added, or taken out if it was in. */
export function toggled(selection: Selection, id: LineId, among: 'rooms' | 'labels' = 'rooms'): Selection {
  const { rooms, labels, [among]: ids = [] } = selection;
  return { rooms, labels, [among]: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] };
}

/** A region as one: its rooms, and the labels beside them. */
export function regionSelection(world: World, cells: Cells, name: string): Selection {
  const rooms = roomsIn(world, name).map(({ id }) => id);
  return { rooms, labels: labelsBeside(world, cells, new Set(rooms)).map(({ id }) => id), asRegion: true };
}

/** How many rooms and labels are selected: "3 rooms and 1 label". */
export function countInWords({ rooms, labels }: Record<'rooms' | 'labels', readonly unknown[]>): string {
  const parts = [
    rooms.length > 0 && counted(rooms.length, 'room'),
    labels.length > 0 && counted(labels.length, 'label'),
  ];
  return parts.filter(Boolean).join(' and ');
}

/** The rooms and labels of two selections. */
export function joined(a: Selection, b: Selection): Selection {
  const both = (part: 'rooms' | 'labels') => [...new Set([...(a[part] ?? []), ...(b[part] ?? [])])];
  return { rooms: both('rooms'), labels: both('labels') };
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
  const related = clauses.flatMap((clause) =>
    'flag' in clause
      ? (editor.flags.get(keyOf(clause.flag))?.[isCondition(clause) ? 'changes' : 'tests'] ?? [])
      : [],
  );
  const rules = new Set([
    ...(rule ? [rule.id] : []),
    ...related,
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
