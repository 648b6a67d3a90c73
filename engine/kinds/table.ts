// Every kind of line. Reading, writing, renaming, deleting and copying all work from this table.
import { hint, npc } from './characters';
import { action, alias } from './commands';
import type { KindSpec, Named } from './define';
import { exit, lock, locktext } from './exits';
import { about, bury, called, carry, goal, item, needs, scenery } from './items';
import { option } from './options';
import { colour, label } from './paper';
import { challenge, lives, riddle } from './questions';
import type { Role } from './roles';
import { at, more, note, region, room, shown } from './rooms';
import { dark, gate, on, onenter, onturn, whileLine } from './rules';
import { help, intro, message, title } from './texts';

// In the order that the editor writes them: a kind's first line goes after the kinds before it.
// Rules for one moment run in this order too, so a lock comes before a challenge.
const TABLE = {
  ...{ room, exit, item, lock, goal, needs, more, title, intro, help, option, lives, alias, message },
  ...{ action, about, bury, locktext, npc, hint, riddle, challenge },
  ...{ scenery, carry, called, shown, while: whileLine, dark, gate, on, onenter, onturn, region, note, at },
  ...{ colour, label },
};

export type Kind = keyof typeof TABLE;

/** The fields of a line of some kind, by name. */
export type Values<K extends Kind> = Named<(typeof TABLE)[K]['fields'][number]['name']>;

export const KINDS: Readonly<Record<Kind, KindSpec>> = TABLE;

export const KIND_NAMES = Object.keys(TABLE) as readonly Kind[];

const BY_NAME = new Map<string, Kind>(KIND_NAMES.map((kind) => [kind, kind]));

/** The kind that a line's first field names, in any letter case. */
export function kindNamed(word: string): Kind | undefined {
  return BY_NAME.get(word) ?? BY_NAME.get(word.trim().toLowerCase());
}

/** The role of a kind's field, counted from the first after the kind. */
export function roleOf(kind: Kind, field: number): Role | undefined {
  return KINDS[kind].fields[field]?.role;
}

/** Whether a field is the room of a kind that can do without one, such as a rule that holds anywhere. */
export function isOptionalRoom(kind: Kind, field: number): boolean {
  return field === 0 && KINDS[kind].scope === 'world' && roleOf(kind, 0) === 'room';
}

/** Whether plain front ends read a kind. */
export function isClassic(kind: Kind): boolean {
  return KINDS[kind].audience === 'classic';
}

const SHAPES = new Map(
  KIND_NAMES.map((kind) => [
    kind,
    [kind, ...KINDS[kind].fields.map(({ name }) => name.toUpperCase())].join(';'),
  ]),
);

/** A kind's shape as the manual gives it: `exit;ROOM;DIRECTION;TO`. */
export function shapeOf(kind: Kind): string {
  return SHAPES.get(kind) as string;
}

/** Records in the order that the editor writes them: kind by kind, after any that have none. */
export function byKind<Each extends { readonly kind?: Kind | undefined }>(records: readonly Each[]): Each[] {
  const rank = ({ kind }: Each) => (kind ? KIND_NAMES.indexOf(kind) : -1);
  return records.toSorted((a, b) => rank(a) - rank(b));
}

/** Lists of kinds, for code that must decide about each. A kind that is in no list is a type error that names it. */
export function everyKind<const Lists extends Record<string, readonly Kind[]>>(
  lists: Lists & Record<Exclude<Kind, Lists[keyof Lists][number]>, never>,
): Record<keyof Lists, readonly Kind[]> {
  return lists;
}
