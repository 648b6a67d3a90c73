import { printable, withoutControls } from '../base/text';
import { orphansAmong } from '../document/anchors';
import type { Line } from '../document/document';
import { formOfField, withField } from '../document/entry';
import type { Kind } from '../document/kinds';
import type { Revision } from '../document/revise';
import { roomOfLine, skippedLines, type Room, type RoomId, type World } from '../world/world';

/** A word that a playthrough's commands must follow when an edit changes it. */
export interface Renaming {
  readonly role: 'item' | 'direction' | 'character';
  readonly from: string;
  readonly to: string;
  /** Only commands typed in this room. */
  readonly room?: RoomId;
}

/** Something to do to the document, as one undo step. */
export interface Step {
  /** For the Undo menu: "Rename room". */
  readonly name: string;
  readonly revisions: readonly Revision[];
  /** The names of the rooms to select afterwards. */
  readonly select?: readonly string[];
  readonly renamings?: readonly Renaming[];
  /** Something that the author should be told. */
  readonly notice?: string | undefined;
}

/** Why an edit was not made, and what could be done instead. */
export interface Refusal {
  readonly refused: string;
  readonly choices?: readonly { readonly label: string; readonly step: Step }[];
}

export type Edit = Step | Refusal;

/** The things that are typed on one line, what each is called in a refusal, and whether it is one word. */
export const NAME_ROLES = {
  room: { subject: "A room's name", oneWord: false },
  region: { subject: "A region's name", oneWord: false },
  character: { subject: "A character's name", oneWord: false },
  command: { subject: 'A command', oneWord: false },
  answer: { subject: 'An answer', oneWord: false },
  number: { subject: 'A number', oneWord: true },
  item: { subject: "An item's name", oneWord: true },
  direction: { subject: 'A direction', oneWord: true },
  alias: { subject: 'An alias', oneWord: true },
} as const;

export type NameRole = keyof typeof NAME_ROLES;

/** Why a name cannot be written to the file, if it cannot. Spaces around it are dropped and do not count. */
export function nameRefusal(role: NameRole, name: string): Refusal | undefined {
  const { subject, oneWord } = NAME_ROLES[role];
  const text = name.trim();
  if (text === '') return { refused: `${subject} cannot be empty.` };
  if (text.includes(';'))
    return { refused: `${subject} cannot hold ";", which separates the file's fields.` };
  if (printable(text) !== text)
    return { refused: `${subject} cannot hold a line break or a control character.` };
  if (oneWord && /\s/.test(text)) return { refused: `${subject} must be one word.` };
  return undefined;
}

/** Typed text as a prose field holds it: on one line, with no space around it. */
export function asProse(text: string): string {
  return withoutControls(text.replace(/\s*[\r\n]\s*/g, ' ')).trim();
}

/** A revision that adds a line. */
export function add(kind: Kind, ...fields: string[]): Revision {
  return { add: { kind, fields } };
}

/** A revision that removes a line. */
export function remove({ id }: Line): Revision {
  return { remove: id };
}

/** Revisions that remove some lines, and those that hung on nothing else: a lock's texts, a character's hints. */
export function removing(world: World, lines: readonly Line[]): Revision[] {
  const gone = new Set(lines);
  const { about, hints } = world.settings;
  const owners = new Set(lines.flatMap((line) => roomOfLine(world, line) ?? []));
  const concerned =
    about.size + hints.size > 0
      ? world.rooms.filter((room) => owners.has(room) || room.items.length + room.characters.length > 0)
      : [...owners];
  const around = [
    ...concerned.flatMap((room) => room.lines),
    ...world.settings.lines,
    ...skippedLines(world),
  ];
  const already = new Set(orphansAmong(around).map(({ line }) => line));
  const orphans = orphansAmong(around.filter((line) => !gone.has(line))).map(({ line }) => line);
  return [...gone, ...orphans.filter((line) => !already.has(line))].map(remove);
}

/** A revision that sets some of a line's fields, by index. A field that already says so keeps its bytes. */
export function set(
  { id, text, entry }: Line,
  values: Readonly<Record<number, string | undefined>>,
): Revision {
  let rewritten = text;
  for (const [index, value] of Object.entries(values)) {
    if (!entry || value === undefined || value === entry.fields[Number(index)]) continue;
    rewritten = withField(rewritten, entry.kind, Number(index), value);
  }
  return { rewrite: id, text: rewritten };
}

/** A room's lines of one kind. Where they are repeats, the last is the one that counts. */
export function linesOf(room: Room, kind: Kind): Line[] {
  return room.lines.filter(({ entry }) => entry?.kind === kind);
}

/** The lines of a kind that start with these fields. */
export function linesMatching(lines: readonly Line[], kind: Kind, key: readonly string[]): Line[] {
  const forms = key.map((field, index) => formOfField(kind, index, field));
  return lines.filter(
    ({ entry }) =>
      entry?.kind === kind &&
      forms.every((form, index) => form === formOfField(kind, index, entry.fields[index] ?? '')),
  );
}

/** Revisions that leave one record among some lines that starts with `key` and goes on with `rest`, or none. */
export function putRecord(
  among: readonly Line[],
  kind: Kind,
  key: readonly string[],
  rest: readonly string[] | undefined,
): Revision[] {
  const lines = linesMatching(among, kind, key);
  if (!rest) return lines.map(remove);
  const line = lines.at(-1);
  const values = Object.fromEntries(rest.map((field, index) => [key.length + index, field]));
  return [line ? set(line, values) : add(kind, ...key, ...rest)];
}

/** Revisions that give a room one record of a kind with these fields after its name, or none. */
export function setRecord(room: Room, kind: Kind, fields: readonly string[] | undefined): Revision[] {
  return putRecord(room.lines, kind, [room.name], fields);
}

/** Revisions that make the lines of a repeatable prose kind that start with `key` say these texts, in order. */
export function setTexts(
  among: readonly Line[],
  kind: Kind,
  key: readonly string[],
  texts: readonly string[],
): Revision[] {
  const lines = linesMatching(among, kind, key);
  return [
    ...texts.map((text, index) => {
      const line = lines[index];
      return line ? set(line, { [key.length]: asProse(text) }) : add(kind, ...key, asProse(text));
    }),
    ...lines.slice(texts.length).map(remove),
  ];
}
