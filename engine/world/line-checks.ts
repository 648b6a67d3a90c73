// What can be told about a line by looking at it alone.
import { didYouMean, nearFinder } from '../base/near';
import { caseless, isPrintable, printable, quoted, withoutControls } from '../base/text';
import type { Line } from '../document/document';
import { clausesOf, printEntry, valuesOf, withField, type Entry } from '../document/entry';
import type { Field } from '../kinds/define';
import { ROLES, takesRest } from '../kinds/roles';
import { isClassic, isOptionalRoom, KIND_NAMES, kindNamed, KINDS, shapeOf } from '../kinds/table';
import { TEST_WORDS } from '../model/clauses';
import type { ProblemCode } from '../model/problem-codes';
import { readClauses, withMentions, type Mention } from '../model/read-clauses';
import { warning, type Finding, type Fix } from './problem';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
/** Farther out than this, a map's pixels lose their precision. */
export const MAX_NUMBER = 1_000_000;

/** A fix that replaces a line's text. */
export function rewriting(line: Line, label: string, text: string): Fix {
  return { label, revisions: [{ rewrite: line.id, text }] };
}

/** The fix that puts a near name in a line's field. There is none unless one name is nearest. */
export function respelling(line: Line, field: number, near: readonly string[]): Fix | undefined {
  const [name] = near;
  if (name === undefined || near.length > 1 || !line.entry) return undefined;
  return rewriting(line, `Change to ${quoted(name)}`, withField(line.text, line.entry.kind, field, name));
}

/** The fix that puts a near name in place of one in a line's clauses, or else its fields. There is none unless one is nearest. */
export function respellingInClauses(
  line: Line,
  role: Mention['role'],
  old: string,
  near: readonly string[],
): Fix | undefined {
  const { entry } = line;
  if (!entry) return undefined;
  const last = entry.fields.length - 1;
  if (!clausesOf(entry)) return respelling(line, entry.fields.lastIndexOf(old), near);
  const [name] = near;
  if (name === undefined || near.length > 1) return undefined;
  const mended = withMentions(entry.fields[last] ?? '', (each) =>
    each.role === role && each.text === old ? name : undefined,
  );
  return rewriting(line, `Change to ${quoted(name)}`, withField(line.text, entry.kind, last, mended));
}

/** The fix for the first clause that cannot be read, if it can be once a keyword is spelt right. */
function keywordFix(line: Line, entry: Entry): Fix | undefined {
  const faulty = clausesOf(entry)?.written.find(({ fault }) => fault !== undefined);
  if (!faulty) return undefined;
  const [, start = '', word = ''] = /^((?:if|unless)\s+)?(\S+)/i.exec(faulty.text) ?? [];
  const [keyword, other] = start === '' ? [faulty.near] : nearFinder(() => TEST_WORDS)(word);
  if (keyword === undefined || other !== undefined) return undefined;
  const last = entry.fields.length - 1;
  const [clauses = '', at] = [entry.fields[last], faulty.from + start.length];
  const mended = clauses.slice(0, at) + keyword + clauses.slice(at + word.length);
  const isRead = readClauses(mended).written.find(({ from }) => from === faulty.from)?.clause;
  return (
    isRead && rewriting(line, `Change to ${quoted(keyword)}`, withField(line.text, entry.kind, last, mended))
  );
}

/** A finding that leaves the line out: an error on a classic line, a warning on an added one. */
export function unusable({ kind }: Entry, code: ProblemCode, message: string, fix?: Fix): Finding {
  return { severity: isClassic(kind) ? 'error' : 'warning', code, message, fix };
}

/** Why the line's fields cannot be used, if they cannot. */
export function shapeFault(line: Line, entry: Entry): Finding | undefined {
  const { kind, fields } = entry;
  const wanted = KINDS[kind].fields;
  if (fields.length > wanted.length) {
    return unusable(entry, 'too-many-fields', `Too many fields. Write ${shapeOf(kind)}, with no other ";".`);
  }
  if (fields.length < wanted.length) {
    const { name, role } = wanted[fields.length] as Field;
    const fix = role === 'prose' ? rewriting(line, 'Add the ";"', `${printEntry(entry)};`) : undefined;
    const advice = fix ? ' It may be empty, but its ";" must be there.' : '';
    return unusable(
      entry,
      'too-few-fields',
      `${name.toUpperCase()} is missing from ${shapeOf(kind)}.${advice}`,
      fix,
    );
  }
  for (let index = 0; index < wanted.length; index++) {
    const { name, role } = wanted[index] as Field;
    const field = fields[index] ?? '';
    if (takesRest(role) || (field === '' && isOptionalRoom(kind, index))) continue;
    if (field === '')
      return unusable(entry, 'empty-field', `${name.toUpperCase()} is empty in ${shapeOf(kind)}.`);
    if (role === 'number' && !(NUMBER.test(field) && Math.abs(Number(field)) <= MAX_NUMBER)) {
      const message = `${name.toUpperCase()} must be a number such as 2 or -0.5, up to a million, not ${quoted(field)}.`;
      return unusable(entry, 'not-a-number', message);
    }
    if (ROLES[role].oneWord && /\s/.test(field)) {
      const joined = field.replace(/\s+/g, '-');
      const fix = rewriting(line, `Change to ${quoted(joined)}`, withField(line.text, kind, index, joined));
      const message = `${name.toUpperCase()} must be one word, not ${quoted(field)}. Did you mean ${quoted(joined)}?`;
      return unusable(entry, 'not-one-word', message, fix);
    }
  }
  const unknown = unknownWord(line, entry);
  const fault = unknown ? undefined : KINDS[kind].fault?.(valuesOf(entry));
  return fault ? unusable(entry, ...fault, keywordFix(line, entry)) : unknown;
}

function unknownWord(line: Line, entry: Entry): Finding | undefined {
  const { kind, fields } = entry;
  const { words, fields: wanted } = KINDS[kind];
  if (!words) return undefined;
  const index = wanted.findIndex(({ role }) => role === 'word');
  const [name = '', written = ''] = [wanted[index]?.name.toUpperCase(), fields[index]];
  if (words.includes(caseless(written))) return undefined;
  const near = nearFinder(() => words)(caseless(written));
  const advice = didYouMean(near) ?? `Use one of: ${words.join(', ')}.`;
  const message = `${quoted(written)} is no ${name} of "${kind}" lines. ${advice}`;
  return unusable(entry, 'unknown-word', message, respelling(line, index, near));
}

const NOTHING: readonly Finding[] = [];

/** What a player or a plain front end would misread in a line that Roomwright can use. */
export function misreadings(line: Line, entry: Entry): readonly Finding[] {
  const clean = printEntry(entry);
  const wanted = KINDS[entry.kind].fields;
  const prose = entry.fields.at(-1) ?? '';
  const caution = KINDS[entry.kind].caution?.(valuesOf(entry));
  if (clean === line.text && !prose.includes(';') && !caution) return NOTHING;

  const found = caution ? [warning(...caution)] : [];
  const report = (code: ProblemCode, message: string, label: string, text = clean) =>
    found.push(warning(code, message, rewriting(line, label, text)));
  if (!isPrintable(line.text)) {
    const message = 'This line has a control character, shown as \ufffd. Remove it.';
    report('control-character', message, 'Remove it', withoutControls(line.text));
  }
  if (!isClassic(entry.kind)) return found;

  const parts = line.text.split(';');
  const used = clean.split(';').length;
  if (parts[0]?.trim() !== entry.kind) {
    report(
      'kind-case',
      `Plain front ends will skip this line. Write "${entry.kind}" in small letters.`,
      'Tidy the line',
    );
  }
  const fields = [...parts.slice(0, wanted.length), parts.slice(wanted.length, used).join(';')];
  if (fields.some((field) => field !== field.trim())) {
    report(
      'stray-space',
      'Plain front ends will keep the spaces around a field. Remove them.',
      'Tidy the line',
    );
  }
  if (parts.length > used) {
    report(
      'empty-last-fields',
      'Plain front ends will count the empty last fields. Remove the spare ";".',
      'Tidy the line',
    );
  }
  if (prose.includes(';')) {
    const text = withField(line.text, entry.kind, wanted.length - 1, prose.replaceAll(';', ','));
    report(
      'semicolon-in-prose',
      'Plain front ends will split this text at its ";". Use a comma or a dash.',
      'Use commas',
      text,
    );
  }
  return found;
}

/** Makes a function that says why a line of no known kind may be a mistake. Other kinds are others' business. */
export function skippedLineChecker(): (line: Line, belowRecords: boolean) => Finding | undefined {
  const nearKind = nearFinder(() => KIND_NAMES);
  return (line, belowRecords) => {
    const text = line.text.trim();
    if (text === '' || text.startsWith('#')) return undefined;
    const cut = line.text.indexOf(';');
    if (cut < 0) {
      const [, word = '', separator] = /^(\w+)([,\t]|$)/.exec(text) ?? [];
      const kind = kindNamed(word);
      if (kind && separator) {
        return warning(
          'no-separator',
          `This line is skipped. Separate its fields with ";": ${shapeOf(kind)}.`,
        );
      }
      // Above the records, such a line is a title.
      if (!belowRecords && !kind) return undefined;
      const fix = rewriting(line, 'Make it a comment', `# ${line.text}`);
      return warning(
        'no-separator',
        'This line has no ";" and is skipped. Join it to its record, or start it with "#".',
        fix,
      );
    }
    const word = printable(line.text.slice(0, cut).trim());
    const near = nearKind(word.replace(/^"|"$/g, ''));
    const [kind] = near;
    if (!kind) return undefined;
    const fix =
      word.startsWith('"') || near.length > 1
        ? undefined
        : rewriting(line, `Change to "${kind}"`, kind + line.text.slice(cut));
    return warning('unknown-kind', `Lines of the kind ${quoted(word)} are skipped. ${didYouMean(near)}`, fix);
  };
}
