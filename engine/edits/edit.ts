import type { Line } from '../document/document';
import { withField } from '../document/entry';
import type { Kind } from '../document/kinds';
import type { Revision } from '../document/revise';
import { printable, withoutControls } from '../document/text';
import type { Room, RoomId } from '../world/world';

/** A word that a playthrough's commands must follow when an edit changes it. */
export interface Renaming {
  readonly role: 'item' | 'direction';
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

export type NameRole = 'room' | 'region' | 'item' | 'direction';

/** Why a name cannot be written to the file, if it cannot. Spaces around it are dropped and do not count. */
export function nameRefusal(role: NameRole, name: string): Refusal | undefined {
  const subject =
    role === 'direction' ? 'A direction' : role === 'item' ? "An item's name" : `A ${role}'s name`;
  const text = name.trim();
  if (text === '') return { refused: `${subject} cannot be empty.` };
  if (text.includes(';'))
    return { refused: `${subject} cannot hold ";", which separates the file's fields.` };
  if (printable(text) !== text)
    return { refused: `${subject} cannot hold a line break or a control character.` };
  if ((role === 'item' || role === 'direction') && /\s/.test(text))
    return { refused: `${subject} must be one word.` };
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

/** Revisions that give a room one record of a kind with these fields after its name, or none. */
export function setRecord(room: Room, kind: Kind, fields: readonly string[] | undefined): Revision[] {
  const lines = linesOf(room, kind);
  if (!fields) return lines.map(remove);
  const line = lines.at(-1);
  return [
    line
      ? set(line, Object.fromEntries(fields.map((field, index) => [index + 1, field])))
      : add(kind, room.name, ...fields),
  ];
}
