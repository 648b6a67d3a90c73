/**
 * What a field holds. `room`, `direction` and `item` refer to things that other lines mention too.
 * `prose` comes last and takes the rest of the line.
 */
export type Role = 'room' | 'direction' | 'item' | 'word' | 'number' | 'name' | 'prose';

export interface KindSpec {
  /** Each field after the kind: its name in messages, and its role. */
  readonly fields: readonly (readonly [name: string, role: Role])[];
  /** Whether plain front ends read it. */
  readonly classic?: true;
  /** Lines that agree in this many leading fields are one record, and the last value counts. Absent: repeatable. */
  readonly identity?: number;
}

const ROOM = ['ROOM', 'room'] as const;
const DIRECTION = ['DIRECTION', 'direction'] as const;
const ITEM = ['ITEM', 'item'] as const;
const TEXT = ['TEXT', 'prose'] as const;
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
  lock: { classic: true, identity: 2, fields: [ROOM, DIRECTION, ITEM] },
  goal: { classic: true, identity: 1, fields: [ROOM, ITEM, ['MESSAGE', 'prose']] },
  needs: { fields: [ROOM, ITEM] },
  more: { fields: [ROOM, TEXT] },
  title: { fields: [TEXT] },
  intro: { fields: [TEXT] },
  help: { fields: [TEXT] },
  option: { fields: [['OPTION', 'word']] },
  lives: { fields: [['N', 'number']] },
  alias: {
    fields: [
      ['WORD', 'word'],
      ['COMMAND', 'name'],
    ],
  },
  message: { fields: [['KEY', 'word'], TEXT] },
  action: { fields: [ROOM, ['COMMAND', 'name'], ['RESPONSE', 'prose']] },
  about: { fields: [ITEM, TEXT] },
  bury: { fields: [ITEM] },
  locktext: { fields: [ROOM, DIRECTION, ['STATE', 'word'], TEXT] },
  npc: { fields: [ROOM, ['NAME', 'name'], ['GREETING', 'prose']] },
  hint: { fields: [['NAME', 'name'], TEXT] },
  riddle: { fields: [ROOM, ITEM, ...QUESTION] },
  challenge: { fields: [ROOM, DIRECTION, ...QUESTION] },
  region: { identity: 1, fields: [ROOM, ['NAME', 'name']] },
  note: { fields: [ROOM, TEXT] },
  at: { identity: 1, fields: [ROOM, ['COLUMN', 'number'], ['ROW', 'number']] },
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
