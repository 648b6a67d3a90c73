// Turns records from another format, whose fields may hold anything, into the lines of a world.
import { keyOf, quoted, withoutControls } from '../base/text';
import { MAX_BYTES, MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { printEntry, type Entry } from '../document/entry';
import { ROLES, takesRest, type Role } from '../kinds/roles';
import { KINDS, roleOf, type Kind } from '../kinds/table';
import { endsInText, withNewNames } from './clauses';
import type { Imported } from './format';
import type { Notes } from './notes';

/** A record, or a line to keep as it is, with the line of the file that it came from. */
export type Row = (Entry | { readonly kind?: undefined; readonly text: string }) & {
  readonly origin?: number;
};

const LINE_BREAK = /\r\n|[\r\n\v\f\x85\u2028\u2029]/;

/** A text on one line, without control characters. */
export function oneLine(text: string): string {
  const parts = text.split(LINE_BREAK).map((part) => withoutControls(part).trim());
  return parts.length === 1 ? (parts[0] as string) : parts.filter(Boolean).join(' ');
}

/** A text as a field other than prose can hold it. */
export function asName(text: string, role?: Role): string {
  const name = oneLine(text).replaceAll(';', ',');
  return role && ROLES[role].oneWord ? name.replace(/\s+/g, '-') : name;
}

const keyFor = (role: Role | undefined, name: string) => `${role ?? ''};${keyOf(name.trim())}`;

/** A usable spelling for each name that needs one, by `keyFor`. It is never another name's. */
function newSpellings(rows: readonly Row[], notes: Notes): Map<string, string> {
  const given = new Map<string, string>();
  let taken: Set<string> | undefined;
  const namesIn = (row: Row) =>
    row.kind ? row.fields.map((field, index) => keyFor(roleOf(row.kind, index), field)) : [];
  for (const row of rows) {
    if (!row.kind) continue;
    row.fields.forEach((field, index) => {
      const role = roleOf(row.kind, index);
      if (takesRest(role)) return;
      const clean = asName(field, role);
      if (clean === field.trim() || given.has(keyFor(role, field))) return;
      let name = clean;
      taken ??= new Set(rows.flatMap(namesIn));
      const isShared = role && ROLES[role].shared;
      for (let number = 2; isShared && taken.has(keyFor(role, name)); number++)
        name = asName(`${clean} ${number}`, role);
      taken.add(keyFor(role, name));
      given.set(keyFor(role, field), name);
      notes.add('Respelt what a world cannot hold', `${quoted(oneLine(field))} as ${quoted(name)}`);
    });
  }
  return given;
}

/** Clauses on one line. A line break ends a clause, except in the text of the last. */
function clausesOnOneLine(clauses: string, notes: Notes): string {
  const written = clauses.split(LINE_BREAK);
  if (written.some((line) => withoutControls(line) !== line)) notes.add('Left out control characters');
  if (written.length === 1) return oneLine(clauses);
  const lines = written.map(oneLine).filter(Boolean);
  const speech = lines.findIndex(endsInText);
  const text = speech < 0 ? [] : lines.splice(speech);
  if (text.length > 1) notes.add('Put texts with line breaks on one line', quoted(text.join(' ')));
  return [...lines.map((line) => line.replace(/;$/, '')), text.join(' ')].filter(Boolean).join(';');
}

/** The entries for one whose prose may have several lines. */
function splitProse({ kind, fields }: Entry, notes: Notes): Entry[] {
  const prose = fields.at(-1) ?? '';
  if (roleOf(kind, fields.length - 1) !== 'prose') return [{ kind, fields }];
  const lines = prose.trim().split(LINE_BREAK);
  const withProse = (each: Kind, text: string) => ({ kind: each, fields: fields.with(-1, oneLine(text)) });
  if (lines.some((line) => withoutControls(line) !== line)) notes.add('Left out control characters');
  if (lines.length === 1) return [withProse(kind, prose)];
  if (kind === 'room') {
    notes.add('Made "more" lines of the line breaks in descriptions', quoted(fields[0] ?? ''));
    return lines.map((line, index) => withProse(index === 0 ? 'room' : 'more', line));
  }
  if (KINDS[kind].identity === undefined && kind !== 'hint' && kind !== 'label')
    return lines.map((line) => withProse(kind, line));
  notes.add('Put texts with line breaks on one line', quoted(oneLine(prose)));
  return [withProse(kind, prose)];
}

/** The world that some rows make, in their order. Throws if it passes a limit. */
export function worldFromRows(rows: readonly Row[], notes: Notes): Imported {
  const rooms = new Set(rows.flatMap((row) => (row.kind === 'room' ? keyOf(row.fields[0] ?? '') : [])));
  if (rooms.size > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);
  const spellings = newSpellings(rows, notes);
  const newName = (role: Role | undefined, name: string) =>
    spellings.size === 0 ? undefined : spellings.get(keyFor(role, name));
  const origins: number[] = [];
  let text = '';
  for (const row of rows) {
    const name = (field: string, index: number) => {
      const role = row.kind && roleOf(row.kind, index);
      if (role === 'prose') return field;
      if (role !== 'clauses') return newName(role, field) ?? field.trim();
      const clauses = clausesOnOneLine(field, notes);
      return spellings.size === 0 ? clauses : withNewNames(clauses, newName);
    };
    const lines = row.kind
      ? splitProse({ kind: row.kind, fields: row.fields.map(name) }, notes).map(printEntry)
      : [oneLine(row.text)];
    for (const line of lines) {
      text += `${line}\n`;
      origins.push(row.origin ?? 1);
    }
    if (text.length > MAX_BYTES)
      throw new Error(`As a world it would pass the limit of ${MAX_BYTES / 2 ** 20} MB.`);
  }
  return { text, origins, notes: notes.sentences };
}
