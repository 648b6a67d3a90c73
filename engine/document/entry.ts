import { commandKey, keyOf, printable, sameName } from '../base/text';
import { kindNamed, KINDS, roleOf, type Kind } from './kinds';

/** What a line of a known kind says. A faulty line has more or fewer fields than its kind. */
export interface Entry {
  readonly kind: Kind;
  readonly fields: readonly string[];
}

/** Reads a line as people write it: spaces, the kind's letter case and empty last fields do not count. */
export function parseEntry(text: string): Entry | undefined {
  const cut = text.indexOf(';');
  const kind = cut < 0 ? undefined : kindNamed(text.slice(0, cut));
  if (!kind) return undefined;

  const fields = text.slice(cut + 1).split(';');
  const wanted = KINDS[kind].fields.length;
  const endsInProse = roleOf(kind, wanted - 1) === 'prose';
  // Prose may be empty, so its own field is not a spare one.
  const keep = endsInProse && fields.length >= wanted ? wanted : 0;
  while (fields.length > keep && fields.at(-1)?.trim() === '') fields.pop();
  if (endsInProse && fields.length > wanted) fields.push(fields.splice(wanted - 1).join(';'));
  return { kind, fields: fields.map((field) => printable(field.trim())) };
}

/** The clean line for an entry. */
export function printEntry({ kind, fields }: Entry): string {
  return `${kind};${fields.join(';')}`;
}

/** The line with one field replaced, and every other byte as it was. */
export function withField(text: string, kind: Kind, field: number, value: string): string {
  const parts = text.split(';');
  parts.splice(field + 1, roleOf(kind, field) === 'prose' ? parts.length : 1, value);
  return parts.join(';');
}

/** The indexes of the fields in which an entry names this room, item or character. */
export function fieldsNaming(
  { kind, fields }: Entry,
  role: 'room' | 'item' | 'character',
  name: string,
): number[] {
  const found: number[] = [];
  fields.forEach((field, index) => {
    if (roleOf(kind, index) === role && sameName(field, name)) found.push(index);
  });
  return found;
}

/** The room that an entry belongs to, if its kind has one. */
export function ownerOf({ kind, fields }: Entry): string | undefined {
  return roleOf(kind, 0) === 'room' ? fields[0] : undefined;
}

/** The direction of the exit that an entry makes or adds to, if its kind has one. */
export function directionOf({ kind, fields }: Entry): string | undefined {
  return roleOf(kind, 1) === 'direction' ? fields[1] : undefined;
}

/** The form in which one of a kind's fields is compared. */
export function formOfField(kind: Kind, index: number, field: string): string {
  const role = roleOf(kind, index);
  return role === 'word' || role === 'command' ? commandKey(field) : keyOf(field);
}

/** What two entries share when they are the same record. `inOneRoom` spares comparing the room's name. */
export function identityOf({ kind, fields }: Entry, inOneRoom = false): string {
  let identity: string = kind;
  for (let index = 0; index < (KINDS[kind].identity ?? fields.length); index++) {
    if (!inOneRoom || roleOf(kind, index) !== 'room')
      identity += `;${formOfField(kind, index, fields[index] ?? '')}`;
  }
  return identity;
}
