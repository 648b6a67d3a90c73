// A table with a header row as plain data: a list of dictionaries, one a row.
import Papa from 'papaparse';
import { counted } from '../../base/text';
import { MAX_ROOMS } from '../../document/decode';
import { kindNamed } from '../../kinds/table';
import { meaningOf } from '../find-rooms/keys';
import type { Notes } from '../notes';
import { DELIMITERS, filledCells, readTable } from '../table';
import { checkLength, dictionaryNode, listNode, scalarNode, type Field, type PlainData } from './data';

/** The header is among so many rows. */
const FIRST_ROWS = 30;
const MAX_CELLS = 2_000_000;

interface Header {
  readonly delimiter: string;
  /** Counted from 0. */
  readonly row: number;
  /** How many of its cells are words for the parts of a room. */
  readonly known: number;
  readonly width: number;
}

function firstRows(text: string, delimiter: string): string[][] {
  const start = text.slice(0, 100_000).replace(/\r\n?/g, '\n');
  return Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: FIRST_ROWS }).data;
}

/** The row with the most known words, or else the first of the widest. Rows above it are titles. */
function headerOf(text: string): Header | undefined {
  const rows = DELIMITERS.flatMap((delimiter) =>
    firstRows(text, delimiter).map((cells, row): Header => {
      const words = new Set(cells.map((cell) => cell.trim()).filter(Boolean));
      const known = [...words].filter((word) => meaningOf(word) !== undefined).length;
      return { delimiter, row, known: known > 1 ? known : 0, width: words.size };
    }),
  );
  const [best] = rows.sort((a, b) => b.known - a.known || (a.known > 0 ? a.row - b.row : b.width - a.width));
  return best && best.width > 1 ? best : undefined;
}

/** Whether a table's only row that starts with `room` is a header, as in `room,description,north`, and not a record. */
export function hasRoomHeader(text: string): boolean {
  const header = headerOf(text);
  if (!header?.known) return false;
  const rows = firstRows(text, header.delimiter);
  const kinds = rows
    .slice(header.row + 1)
    .filter(([first = '']) => !/^\s*(#|$)/.test(first))
    .map(([first = '']) => kindNamed(first));
  const isRoom = ([first = '']: readonly string[]) => kindNamed(first) === 'room';
  return (
    rows.findIndex(isRoom) === header.row &&
    !kinds.includes('room') &&
    2 * kinds.filter(Boolean).length < kinds.length
  );
}

/** A cell's text. A spreadsheet or a data frame may write the number 2 as 2.0 or 2.00E+00. */
function textIn(cell: string): string {
  const text = cell.trim();
  return /^-?\d+(\.0+|(\.\d+)?e\+\d+)$/i.test(text) ? String(Number(text)) : text;
}

/** The rows under a table's header, each at its row's number. Throws, in words for the user, at a fault or a limit. */
export function readHeaderTable(text: string, notes: Notes): PlainData {
  checkLength(text, 'a table with a header', 20);
  const header = headerOf(text);
  const table = header ? readTable(text, header.delimiter, notes) : [];
  const first = (header?.row ?? 0) + 1;
  const keys = (table[first - 1] ?? []).map((cell) => cell.trim());
  const isEmpty = (cells: readonly string[]) => filledCells(cells).length === 0;
  if (table.filter((cells) => !isEmpty(cells)).length > MAX_ROOMS + first)
    throw new Error(`A table with a header is limited to ${counted(MAX_ROOMS, 'row')}.`);
  if (table.reduce((sum, cells) => sum + cells.length, 0) > MAX_CELLS)
    throw new Error(`A table with a header is limited to ${counted(MAX_CELLS, 'cell')}.`);
  const rows = table.flatMap((cells, index) => {
    const row = index + 1;
    if (row === first || isEmpty(cells)) return [];
    const isRepeatedHeader = cells.every((cell, column) => cell.trim() === (keys[column] ?? ''));
    const isRemark = filledCells(cells).length === 1 && (cells.length === 1 || /^\s*#/.test(cells[0] ?? ''));
    if (row < first || isRepeatedHeader || (isRemark && keys.length > 2)) {
      notes.add('Left out rows that are titles or remarks', `row ${row}`);
      return [];
    }
    if (filledCells(cells).length > keys.length)
      throw new Error(
        `Row ${row} has more cells than the header, in row ${first}. Put quotation marks around a cell that holds the delimiter.`,
      );
    const fields = cells.flatMap((cell, column): Field[] => {
      const key = keys[column] ?? '';
      if (key === '' && cell.trim() === '') return [];
      return [[key || `column ${column + 1}`, scalarNode(textIn(cell), row)]];
    });
    return dictionaryNode(fields, row);
  });
  return { language: 'table', root: listNode(rows, first), lineOf: ({ offset }) => offset };
}
