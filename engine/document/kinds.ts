/**
 * What a field holds. `room`, `direction`, `item` and `character` refer to things that other lines mention too.
 * In a `word` and a `command`, letter case does not count. `prose` comes last and takes the rest of the line.
 */
export type Role =
  'room' | 'direction' | 'item' | 'character' | 'word' | 'command' | 'number' | 'name' | 'prose';

/** A kind of line, and those of its fields that another line's leading fields must match. */
interface Anchor {
  readonly kind: string;
  readonly fields: readonly [number, number?];
}

export interface KindSpec {
  /** Each field after the kind: its name in messages, and its role. */
  readonly fields: readonly (readonly [name: string, role: Role])[];
  /** Whether plain front ends read it. */
  readonly classic?: true;
  /** Lines that agree in this many leading fields are one record, and the last value counts. Absent: repeatable. */
  readonly identity?: number;
  /** It is for the author alone, and changes no game by itself. */
  readonly backstage?: true;
  /** It adds to another line, and means nothing unless one of these is there. */
  readonly hangsOn?: readonly Anchor[];
}

const ROOM = ['ROOM', 'room'] as const;
const DIRECTION = ['DIRECTION', 'direction'] as const;
const ITEM = ['ITEM', 'item'] as const;
const TEXT = ['TEXT', 'prose'] as const;
const CHARACTER = ['NAME', 'character'] as const;
const COMMAND = ['COMMAND', 'command'] as const;
const ON_EXIT = [{ kind: 'exit', fields: [0, 1] }] as const;
const QUESTION = [
  ['KIND', 'word'],
  ['ANSWER', 'name'],
  ['QUESTION', 'prose'],
] as const;

// In the order that the editor writes them: a kind's first line goes after the kinds above it.
const TABLE = {
  room: {
    classic: true,
    identity: 1,
    fields: [
      ['NAME', 'room'],
      ['DESCRIPTION', 'prose'],
    ],
  },
  exit: { classic: true, identity: 2, fields: [ROOM, DIRECTION, ['TO', 'room']] },
  item: { classic: true, fields: [ROOM, ITEM] },
  lock: { classic: true, identity: 2, fields: [ROOM, DIRECTION, ITEM], hangsOn: ON_EXIT },
  goal: { classic: true, identity: 1, fields: [ROOM, ITEM, ['MESSAGE', 'prose']] },
  needs: { identity: 2, fields: [ROOM, ITEM], hangsOn: [{ kind: 'goal', fields: [0] }] },
  more: { fields: [ROOM, TEXT] },
  title: { identity: 0, fields: [TEXT] },
  intro: { fields: [TEXT] },
  help: { fields: [TEXT] },
  option: { identity: 1, fields: [['OPTION', 'word']] },
  lives: { identity: 0, fields: [['N', 'number']] },
  alias: { identity: 1, fields: [['WORD', 'word'], COMMAND] },
  message: { identity: 1, fields: [['KEY', 'word'], TEXT] },
  action: { identity: 2, fields: [ROOM, COMMAND, ['RESPONSE', 'prose']] },
  about: {
    identity: 1,
    fields: [ITEM, TEXT],
    hangsOn: [
      { kind: 'item', fields: [1] },
      { kind: 'bury', fields: [0] },
    ],
  },
  bury: { fields: [ITEM] },
  locktext: {
    identity: 3,
    fields: [ROOM, DIRECTION, ['STATE', 'word'], TEXT],
    hangsOn: [{ kind: 'lock', fields: [0, 1] }],
  },
  npc: { identity: 2, fields: [ROOM, CHARACTER, ['GREETING', 'prose']] },
  hint: { fields: [CHARACTER, TEXT], hangsOn: [{ kind: 'npc', fields: [1] }] },
  riddle: { identity: 2, fields: [ROOM, ITEM, ...QUESTION], hangsOn: [{ kind: 'item', fields: [0, 1] }] },
  challenge: { identity: 2, fields: [ROOM, DIRECTION, ...QUESTION], hangsOn: ON_EXIT },
  region: { backstage: true, identity: 1, fields: [ROOM, ['NAME', 'name']] },
  note: { backstage: true, fields: [ROOM, TEXT] },
  at: { backstage: true, identity: 1, fields: [ROOM, ['COLUMN', 'number'], ['ROW', 'number']] },
} as const satisfies Record<string, KindSpec>;

export type Kind = keyof typeof TABLE;

/** Every kind of line. Reading, writing, renaming, deleting and copying all work from this table. */
export const KINDS: Readonly<Record<Kind, KindSpec>> = TABLE;

export const KIND_NAMES = Object.keys(TABLE) as readonly Kind[];

const BY_NAME = new Map<string, Kind>(KIND_NAMES.map((kind) => [kind, kind]));

/** The kind that a line's first field names, in any letter case. */
export function kindNamed(word: string): Kind | undefined {
  return BY_NAME.get(word) ?? BY_NAME.get(word.trim().toLowerCase());
}

/** The role of a kind's field, counted from the first after the kind. */
export function roleOf(kind: Kind, field: number): Role | undefined {
  return KINDS[kind].fields[field]?.[1];
}

/** A kind's shape as the manual gives it: `exit;ROOM;DIRECTION;TO`. */
export function shapeOf(kind: Kind): string {
  return [kind, ...KINDS[kind].fields.map(([name]) => name)].join(';');
}

/** Records in the order that the editor writes them: kind by kind, after any that have none. */
export function byKind<Each extends { readonly kind?: Kind | undefined }>(records: readonly Each[]): Each[] {
  const rank = ({ kind }: Each) => (kind ? KIND_NAMES.indexOf(kind) : -1);
  return records.toSorted((a, b) => rank(a) - rank(b));
}
