import { printable, quoted, withoutControls } from '../base/text';
import { anchorsWorldLines, hangs, orphansAmong } from '../document/anchors';
import { linesOfKind, type Line, type LineOf } from '../document/document';
import { entryOf, formOfField, identityOf, inLineOrder, withField, type Entry } from '../document/entry';
import type { Revision } from '../document/revise';
import type { Role } from '../kinds/roles';
import { KINDS, roleOf, type Kind, type Values } from '../kinds/table';
import { TEST_WORDS } from '../model/clauses';
import { isFlagName } from '../model/read-clauses';
import type { Renaming } from '../play/renaming';
import { roomOfLine, skippedLines, type World } from '../world/world';

/** Something to do to the document, as one undo step. */
export interface Step {
  /** For the Undo menu: "Rename room". */
  readonly name: string;
  readonly revisions: readonly Revision[];
  /** The names of the rooms to select afterwards, along with any labels that it adds. */
  readonly select?: readonly string[];
  readonly renamings?: readonly Renaming[];
  /** The kinds of line that the author asked to have removed. Any other that goes is told of, by `noticeOf`. */
  readonly removes?: readonly Kind[];
  /** What else the author should be told. */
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
  flag: { subject: "A flag's name", oneWord: true },
  alias: { subject: 'An alias', oneWord: true },
  name: { subject: 'A name', oneWord: false },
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
  if (role === 'flag' && !isFlagName(text))
    return { refused: `${subject} cannot hold "=", "<" or ">", or end in "!".` };
  if (role === 'flag' && TEST_WORDS.includes(text.toLowerCase()))
    return { refused: `${quoted(text)} starts a condition, so it cannot name a flag.` };
  return undefined;
}

/** Typed text as a prose field holds it: on one line, without the outer spaces and last semicolons that reading would drop. */
export function asProse(text: string): string {
  const line = withoutControls(text.replace(/\s*[\r\n]\s*/g, ' '));
  let end = line.length;
  while (end > 0 && /[\s;]/.test(line.charAt(end - 1))) end--;
  return line.slice(0, end).trimStart();
}

/** A revision that adds a line. */
export function add<K extends Kind>(kind: K, values: Values<K>): { readonly add: Entry } {
  return { add: entryOf(kind, values) };
}

/** A revision that removes a line. */
export function remove({ id }: Line): Revision {
  return { remove: id };
}

/**
 * Revisions that remove some lines, and those that hung on nothing else: a lock's texts, a character's hints. Lines that
 * are `rewritten` at the same time count as they will be.
 */
export function removing(world: World, lines: readonly Line[], rewritten: readonly Line[] = []): Revision[] {
  const gone = new Set(lines);
  const owners = new Set(lines.flatMap((line) => roomOfLine(world, line) ?? []));
  // A riddle may hang on the rule that puts its item there.
  const hasRules = world.settings.rules.length > 0;
  const concerned =
    hasRules || world.settings.lines.some(hangs)
      ? world.rooms.filter(
          (room) => owners.has(room) || room.riddles.length > 0 || room.lines.some(anchorsWorldLines),
        )
      : [...owners];
  const around = [
    ...concerned.flatMap((room) => room.lines),
    ...world.settings.lines,
    ...skippedLines(world),
  ];
  const already = new Set(orphansAmong(around).map(({ line }) => line.id));
  const fresh = new Map(rewritten.map((line) => [line.id, line]));
  const orphans = orphansAmong(
    around.flatMap((line) => (gone.has(line) ? [] : (fresh.get(line.id) ?? line))),
  );
  return [
    ...[...gone, ...orphans.flatMap(({ line }) => (already.has(line.id) ? [] : line))].map(remove),
    ...rewritten.map(({ id, text }) => ({ rewrite: id, text })),
  ];
}

/** A revision that sets those of a line's fields for which `change` gives a value. A field that already says so keeps its bytes. */
export function setByRole(
  { id, text, entry }: Line,
  change: (role: Role | undefined, field: string, index: number) => string | undefined,
): Revision {
  let rewritten = text;
  entry?.fields.forEach((field, index) => {
    const value = change(roleOf(entry.kind, index), field, index) ?? field;
    if (value !== field) rewritten = withField(rewritten, entry.kind, index, value);
  });
  return { rewrite: id, text: rewritten };
}

/** A revision that sets some of a line's fields, by name. */
export function set<K extends Kind>(line: LineOf<K>, values: NoInfer<Partial<Values<K>>>): Revision {
  const fields = inLineOrder(line.entry.kind, values);
  return setByRole(line, (_role, _field, index) => fields[index]);
}

/** The lines of a kind that have these fields. Where they are repeats, the last is the one that counts. */
export function linesMatching<K extends Kind>(
  lines: readonly Line[],
  kind: K,
  values: Partial<Values<K>>,
): LineOf<K>[] {
  const forms = inLineOrder(kind, values).map((field, index) =>
    field === undefined ? field : formOfField(kind, index, field),
  );
  return linesOfKind(lines, kind).filter(({ entry }) =>
    forms.every(
      (form, index) => form === undefined || form === formOfField(kind, index, entry.fields[index] ?? ''),
    ),
  );
}

/** The lines that are the same record as an entry. One of a repeatable kind has none. */
export function repeatsOf<K extends Kind>(lines: readonly Line[], entry: Entry<K>): LineOf<K>[] {
  if (KINDS[entry.kind].identity === undefined) return [];
  const identity = identityOf(entry);
  return linesOfKind(lines, entry.kind).filter((line) => identityOf(line.entry) === identity);
}

/** The revision that gives a record these values: on its line among these, or else on a new one. */
export function putRecord<K extends Kind>(among: readonly Line[], kind: K, values: Values<K>): Revision {
  const entry = entryOf(kind, values);
  const line = repeatsOf(among, entry).at(-1);
  const { identity = 0 } = KINDS[kind];
  return line
    ? setByRole(line, (_role, field, index) => (index < identity ? field : entry.fields[index]))
    : { add: entry };
}

/** The kinds that are a list of texts. */
export type TextListKind = 'more' | 'note' | 'intro' | 'help' | 'hint';

/** Revisions that make the lines of such a kind that have the fields in `key` say these texts, in order. */
export function setTexts<K extends TextListKind>(
  among: readonly Line[],
  kind: K,
  key: Omit<Values<K>, 'text'>,
  texts: readonly string[],
): Revision[] {
  const lines: LineOf<TextListKind>[] = linesMatching(among, kind, key as Partial<Values<K>>);
  return [
    ...texts.map(asProse).map((text, index) => {
      const line = lines[index];
      return line ? set(line, { text }) : add(kind, { ...key, text } as Values<K>);
    }),
    ...lines.slice(texts.length).map(remove),
  ];
}
