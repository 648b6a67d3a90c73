// Writing CSV whose cells a spreadsheet takes as they are.
import Papa from 'papaparse';
import { printable } from '../base/text';

const FORMULA = /^[=+\-@＝＋－＠]/;
/** Such as 1-2, Jan-5, 007, 3.10, 12:30 and 50%, which a spreadsheet rewrites as dates and numbers. */
const FIGURES = /^(?=\D*\d)[\d\s.,:/%$€£()e+-]+$/i;
const DATE_WORDS = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m$/i;
const WHOLE_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** Whether a cell is written behind an apostrophe. Apostrophes of its own do not count, so that reading can undo it. */
export function needsGuard(cell: string): boolean {
  const bare = cell.replace(/^'+/, '');
  return FORMULA.test(bare) || (FIGURES.test(bare.replace(DATE_WORDS, '')) && !WHOLE_NUMBER.test(bare));
}

/** Rows of cells that are already guarded. The byte-order mark makes Excel read them as UTF-8. */
export function printRows(rows: string[][]): string {
  // LibreOffice splits at all three delimiters unless told otherwise.
  return `\ufeff${Papa.unparse(rows, { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
}

/** Rows of any text, for a table that is only to be read. No cell is a formula, even where Excel splits the rows at `;`. */
export function printTable(rows: readonly (readonly string[])[]): string {
  const guarded = (cell: string) => {
    const text = printable(cell).replace(/[;\t][^;\t]*/g, (part) =>
      FORMULA.test(part.replace(/^.[\s"]*/, '')) ? `${part.charAt(0)}'${part.slice(1)}` : part,
    );
    return needsGuard(text.trimStart()) ? `'${text}` : text;
  };
  return printRows(rows.map((cells) => cells.map(guarded)));
}
