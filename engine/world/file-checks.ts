// What can only be told about the file as a whole.
import { keyOf, quoted } from '../base/text';
import type { Document, Line } from '../document/document';
import { withField } from '../document/entry';
import type { Revision } from '../document/revise';
import { isClassic, roleOf } from '../kinds/table';
import { rewriting } from './line-checks';
import { problemAt, warning, type Problem, type Report } from './problem';

/** What to say of a file that is none of them. */
export const FORMATS_READ =
  'The file is in no format that Roomwright reads. Those are the lines of a world.txt, JSON, YAML (.yaml), Python (.py), tables (.csv) and Trizbort maps (.trizbort).';

const NO_ROOM_REASONS: readonly (readonly [RegExp, string])[] = [
  [/\0/, 'It holds zero bytes, as UTF-16 and binary files do. Save it as UTF-8 text.'],
  [/^\s*"?room"?\s*,/i, 'Its fields are separated by commas. Separate them with ";".'],
  [/^\s*"?room"? *\t/i, 'Its fields are separated by tabs. Separate them with ";".'],
  [/^\s*room\s*[|:]/i, 'Its fields are not separated by ";". Write room;NAME;DESCRIPTION.'],
  [/^\s*"room[";]/i, 'Its fields are in quotation marks. Save it without them.'],
  [/^\s*room\s*;/i, 'None of its room lines can be used. Write room;NAME;DESCRIPTION.'],
];

/** The error for a file without a room, with the cause where it shows. */
export function noRoom({ lines }: Document): Problem {
  const problem = (line: number, reason: string): Problem => ({
    severity: 'error',
    code: 'no-room',
    line,
    message: `This world has no room. ${reason}`,
  });
  for (const [pattern, reason] of NO_ROOM_REASONS) {
    const index = lines.findIndex(({ text }) => pattern.test(text));
    if (index >= 0) return problem(index + 1, reason);
  }
  const example = 'A room is a line such as room;Hall;A draughty hall.';
  const isForeign = !lines.some(({ entry }) => entry) && lines.some(({ text }) => /^\s*[^\s#]/.test(text));
  return problem(1, isForeign ? `${FORMATS_READ} ${example}` : example);
}

/** What a plain front end would misread in the file's mark, line ends and order. */
export function fileMisreadings({ byteOrderMark, lines }: Document): Problem[] {
  const problems: Problem[] = [];
  if (byteOrderMark) {
    const message = 'Plain front ends may misread the byte-order mark. Save as UTF-8 without one.';
    const fix = { label: 'Remove the mark', revisions: [{ dropMark: true } as const] };
    problems.push({ ...warning('byte-order-mark', message, fix), line: 1 });
  }

  const bareReturn = lines.findIndex(({ ending }) => ending === '\r');
  if (bareReturn >= 0) {
    const message = 'Plain front ends may not see a lone CR as a line end. Save with LF or CRLF line ends.';
    const fix = { label: 'Use LF line ends', revisions: [{ endings: '\n' } as const] };
    problems.push({ ...warning('line-ends', message, fix), line: bareReturn + 1 });
  }

  const firstOther = lines.findIndex(({ entry }) => entry && entry.kind !== 'room' && isClassic(entry.kind));
  const before = lines[firstOther]?.id;
  if (before === undefined) return problems;
  const revisions: Revision[] = [];
  const late = warning(
    'rooms-not-first',
    `Plain front ends expect the room lines first. Move this one above line ${firstOther + 1}.`,
    { label: 'Put the rooms first', revisions },
  );
  lines.forEach(({ id, entry }, index) => {
    if (index < firstOther || entry?.kind !== 'room') return;
    revisions.push({ move: id, before });
    problems.push(problemAt(index + 1, late));
  });
  return problems;
}

/** Reports each classic line that spells a name with other code points than its first mention did. */
export function checkSpellings(lines: readonly Line[], report: Report): void {
  const firstSpellings = new Map<string, string>();
  for (const line of lines) {
    const { entry, text } = line;
    if (!entry || !isClassic(entry.kind) || !/[^ -~]/.test(text)) continue;
    for (const [index, field] of entry.fields.entries()) {
      const role = roleOf(entry.kind, index);
      if (role === 'prose') continue;
      const key = `${role ?? ''};${keyOf(field)}`;
      const first = firstSpellings.get(key) ?? field;
      firstSpellings.set(key, first);
      if (first === field) continue;
      const message = `${quoted(field)} is made of other Unicode characters above, so plain front ends will see two names. Spell both alike.`;
      report(
        line,
        warning(
          'unicode-spelling',
          message,
          rewriting(line, 'Spell it as above', withField(text, entry.kind, index, first)),
        ),
      );
      break;
    }
  }
}
