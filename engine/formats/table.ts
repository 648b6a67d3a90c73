// The cells of a CSV file, as people type one and as spreadsheets save one.
import Papa from 'papaparse';
import { takesRest } from '../kinds/roles';
import { kindNamed, KINDS, roleOf } from '../kinds/table';
import { endsInText } from './clauses';
import type { Notes } from './notes';

/** What may stand between the cells of a table. */
export const DELIMITERS = [',', ';', '\t'];
/** So many rooms settle the delimiter, however long the file. */
const ENOUGH_ROWS = 10_000;

/** The delimiter under which most rows start with a kind of line. Absent if no row is a room. */
export function delimiterOf(text: string): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const [, word = '', delimiter] of text.matchAll(/^\ufeff? *"{0,3}([a-z]+)"{0,2} *([,;\t])/gim)) {
    if (kindNamed(word) !== 'room') continue;
    counts.set(delimiter, (counts.get(delimiter) ?? 0) + 1);
    if (counts.get(delimiter) === ENOUGH_ROWS) break;
  }
  const [best] = DELIMITERS.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  return counts.has(best) ? best : undefined;
}

/** The cells up to the last that is not blank. */
export function filledCells(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/**
 * The file that a spreadsheet was given, if it expected another delimiter, took each row for one cell, and saved it so.
 * It has then put quotation marks around the rows that had any, or filled the rows up with its own delimiter.
 */
function beforeResaving(text: string, delimiter: string): string | undefined {
  const outer = delimiter === ',' ? ';' : ',';
  const hasWrapped = new RegExp(`^"(?:[a-z]+${delimiter}|""[a-z]+""${delimiter})`, 'im').test(text);
  const hasBareQuote = new RegExp(`^[^"${outer}\\n]+"`, 'm').test(text);
  if (hasBareQuote || !(hasWrapped || text.includes(`${outer}\n`))) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: outer, newline: '\n' });
  const rows = data.filter((cells) => cells.join('') !== '');
  if (errors.length > 0) return undefined;
  // Unquoted rows that fit the table of neither spreadsheet were typed so.
  const isFilledUp = rows.length > 1 && rows.every(({ length }) => length === rows[0]?.length);
  const hasInnerQuote = rows.some((cells) => cells.some((cell) => cell.includes('"')));
  const allWrapped = !new RegExp(`^[a-z]+${delimiter}`, 'im').test(text);
  if (!(hasWrapped && (hasInnerQuote || allWrapped)) && !(isFilledUp && rows[0]?.length !== 1))
    return undefined;
  return data.map((cells) => filledCells(cells).join(outer)).join('\n');
}

/** Whether the start of a row reaches into its record's text, and has typed that without quotation marks. */
function isInBareText(start: string, delimiter: string): boolean {
  const [first = '', ...fields] = start.split(delimiter, 50);
  const kind = kindNamed(first.replaceAll('"', ''));
  if (!kind) return false;
  const last = KINDS[kind].fields.length - 1;
  const role = roleOf(kind, last);
  const text = role === 'clauses' ? fields.slice(last).find(endsInText) : fields[last];
  return takesRest(role) && /^\s*[^\s"]/.test(text ?? '');
}

/** The parser takes a quotation mark after a space for a letter. That is right only within a sentence: `It says, "Go"`. */
function withoutSpacesAroundQuotes(text: string, delimiter: string): string {
  // Matching every quoted cell skips what is inside them.
  const quotedCell = new RegExp(
    `(?<![^${delimiter}\\n])[ \\xa0]*("[^"]*(?:""[^"]*)*")[ \\xa0]*(?![^${delimiter}\\n])`,
    'g',
  );
  let [rowStart, rowEnd] = [0, text.indexOf('\n')];
  return text.replace(quotedCell, (spaced, cell: string, at: number) => {
    if (spaced.startsWith('"')) return cell;
    while (rowEnd >= 0 && rowEnd < at) [rowStart, rowEnd] = [rowEnd + 1, text.indexOf('\n', rowEnd + 1)];
    return isInBareText(text.slice(rowStart, at), delimiter) ? spaced : cell;
  });
}

/** The rows of a table. Throws, in words for the user, at a quotation mark that is not closed. */
export function readTable(marked: string, delimiter: string, notes: Notes): string[][] {
  const saved = marked.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const original = beforeResaving(saved, delimiter);
  if (original !== undefined) notes.add('Split the rows, each of which a spreadsheet had put in one cell');
  const text = withoutSpacesAroundQuotes(original ?? saved, delimiter);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const [error] = errors;
  if (error) {
    throw new Error(
      `Row ${(error.row ?? 0) + 1} has a cell that starts with " and does not end with one. Put the whole cell in quotation marks, and double those inside it.`,
    );
  }
  return data.slice(0, data.findLastIndex((cells) => cells.join('').trim() !== '') + 1);
}
