// A world as a spreadsheet: a row for each line, and a cell for each field.
import Papa from 'papaparse';
import { printable, quoted } from '../base/text';
import type { Line } from '../document/document';
import { kindNamed, KINDS, roleOf } from '../kinds/table';
import type { World } from '../world/world';
import type { Exported, Imported } from './format';
import { Notes } from './notes';
import { worldFromRows, type Row } from './rows';

const DELIMITERS = [',', ';', '\t'];
const FORMULA = /^[=+\-@＝＋－＠]/;
/** Such as 1-2, Jan-5, 007, 3.10, 12:30 and 50%, which a spreadsheet rewrites as dates and numbers. */
const FIGURES = /^(?=\D*\d)[\d\s.,:/%$€£()e+-]+$/i;
const DATE_WORDS = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m$/i;
const WHOLE_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** Whether a cell is written behind an apostrophe. Apostrophes of its own do not count, so that reading can undo it. */
function needsGuard(cell: string): boolean {
  const bare = cell.replace(/^'+/, '');
  return FORMULA.test(bare) || (FIGURES.test(bare.replace(DATE_WORDS, '')) && !WHOLE_NUMBER.test(bare));
}

function cellsOf({ text, entry }: Line, notes: Notes): string[] {
  const guarded = (cell: string) => {
    if (!needsGuard(cell)) return cell;
    notes.add(`Put ' before cells that a spreadsheet would work out (importing takes it off)`, quoted(cell));
    return `'${cell}`;
  };
  if (printable(text) !== text) notes.add('Changed control characters to \ufffd');
  if (!entry) {
    const cells = text.trim().startsWith('#') ? [text] : text.split(';');
    return cells.map((cell) => guarded(printable(cell.trim())));
  }
  const isNumber = (field: string, index: number) =>
    roleOf(entry.kind, index) === 'number' && /^-?[\d.]+$/.test(field);
  return [
    entry.kind,
    ...entry.fields.map((field, index) => (isNumber(field, index) ? field : guarded(field))),
  ];
}

/** Every line of a world, comments and faulty ones too. The byte-order mark makes Excel read it as UTF-8. */
export function writeCsv({ document: { lines } }: World): Exported {
  const notes = new Notes();
  const rows = lines.slice(0, lines.at(-1)?.text === '' ? -1 : undefined).map((line) => cellsOf(line, notes));
  // LibreOffice splits at all three delimiters unless told otherwise.
  const text = Papa.unparse(rows, { quotes: (cell: string) => /[;\t]/.test(cell) });
  return { text: `\ufeff${text}\r\n`, notes: notes.sentences };
}

/** The delimiter under which most rows start with a kind of line. Absent if no row is a room. */
export function delimiterOf(text: string): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const [, word = '', delimiter] of text.matchAll(/^\ufeff? *"?([a-z]+)"? *([,;\t])/gim)) {
    if (kindNamed(word) === 'room') counts.set(delimiter, (counts.get(delimiter) ?? 0) + 1);
  }
  const [best] = DELIMITERS.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  return counts.has(best) ? best : undefined;
}

function rowOf(cells: readonly string[], delimiter: string): Row {
  const bare = cells.map((cell) => (cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell));
  const [first = '', ...fields] = bare.slice(0, bare.findLastIndex((cell) => cell.trim() !== '') + 1);
  const kind = kindNamed(first);
  if (!kind) return { text: [first, ...fields].join(first.trim().startsWith('#') ? delimiter : ';') };
  const last = KINDS[kind].fields.length - 1;
  // Prose takes the rest of the row, and a spreadsheet may drop its cell if it is empty.
  if (roleOf(kind, last) === 'prose' && fields.length >= last)
    fields.push(fields.splice(last).join(delimiter));
  const withPoint = (field: string, index: number) =>
    roleOf(kind, index) === 'number' ? field.replace(/^(\s*-?\d+),(\d+\s*)$/, '$1.$2') : field;
  return { kind, fields: fields.map(withPoint) };
}

/** The world in a comma, semicolon or tab file. Throws, in words for the user, if there is none. */
export function readCsv(text: string): Imported {
  const delimiter = delimiterOf(text);
  if (delimiter === undefined) {
    throw new Error(
      'No row of this table is a room. Each row is one record, such as: room,Hall,A draughty hall.',
    );
  }
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  const [error] = errors;
  if (error) {
    throw new Error(
      `Row ${(error.row ?? 0) + 1} has a cell that starts with " and does not end with one. Put the whole cell in quotation marks, and double those inside it.`,
    );
  }
  const rows = data.map((cells, index) => ({ ...rowOf(cells, delimiter), origin: index + 1 }));
  return worldFromRows(
    rows.slice(0, data.findLastIndex((cells) => cells.join('').trim() !== '') + 1),
    new Notes(),
  );
}
