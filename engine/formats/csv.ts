// A world as a spreadsheet: a row for each line, and a cell for each field.
import { caseless, printable, quoted } from '../base/text';
import type { Line } from '../document/document';
import { isKind, valuesOf, type Entry } from '../document/entry';
import { takesRest } from '../kinds/roles';
import { isOptionalRoom, kindNamed, KINDS, roleOf } from '../kinds/table';
import type { World } from '../world/world';
import { endsInText, startsClause } from './clauses';
import type { Exported, Imported } from './format';
import { checkTableSize } from './limits';
import { Notes } from './notes';
import { worldFromRows, type Row } from './rows';
import { needsGuard, printRows } from './spreadsheet';
import { filledCells, readTable } from './table';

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

/** Every line of a world, comments and faulty ones too. */
export function writeCsv({ document: { lines } }: World): Exported {
  const notes = new Notes();
  const rows = lines.slice(0, lines.at(-1)?.text === '' ? -1 : undefined).map((line) => cellsOf(line, notes));
  return { text: printRows(rows), notes: notes.sentences };
}

interface Source {
  readonly delimiter: string;
  /** A spreadsheet has saved it, and filled its short rows up with empty cells. */
  readonly isSheet: boolean;
  /** It is as `writeCsv` left it, so even its faulty rows are meant. */
  readonly isUntouched: boolean;
  readonly notes: Notes;
}

/** Whether a cell is the rest of a sentence that was typed without quotation marks: `Cold, damp`, or `1,000`. */
function goesOn(before: string, cell: string, { isSheet }: Source): boolean {
  return (
    before.trim() !== '' && (/^\s+\S/.test(cell) || (!isSheet && /\d$/.test(before) && /^\d{3}\b/.test(cell)))
  );
}

/**
 * Takes a line's clauses from the front of some cells, which have one or more each. They end with a text, or at an
 * empty cell after which no cell starts as a clause does.
 */
function takeClauses(cells: string[]): string {
  const isEmpty = (cell: string) => cell.trim() === '';
  const lastClause = cells.findLastIndex(startsClause);
  const ends = [
    cells.findIndex(endsInText) + 1 || cells.length,
    cells.findIndex((cell, index) => index > lastClause && isEmpty(cell)) + 1 || cells.length,
  ];
  return cells
    .splice(0, Math.min(...ends))
    .filter((cell) => !isEmpty(cell))
    .join(';');
}

/** A spreadsheet turns each spelling of true and false into capitals, which only an answer of text can bear. */
function withAnswerRestored(entry: Entry, notes: Notes): Entry {
  if (!isKind(entry, 'riddle') && !isKind(entry, 'challenge')) return entry;
  const place = KINDS[entry.kind].fields.findIndex(({ name }) => name === 'answer');
  const [sort, answer] = [caseless(valuesOf(entry).kind).trim(), valuesOf(entry).answer];
  if (!/^(TRUE|FALSE)$/.test(answer) || !['boolean', 'json', 'python'].includes(sort)) return entry;
  const spelt = sort === 'python' ? answer.charAt(0) + answer.slice(1).toLowerCase() : answer.toLowerCase();
  notes.add('Respelt answers that a spreadsheet had put in capitals', `${answer} as ${spelt}`);
  return { kind: entry.kind, fields: entry.fields.with(place, spelt) };
}

function rowsOf(cells: readonly string[], number: number, source: Source): Row[] {
  const { delimiter, isUntouched, notes } = source;
  const [first = '', ...fields] = filledCells(cells).map((cell) =>
    /^\s*'/.test(cell) && needsGuard(cell.trimStart()) ? cell.replace("'", '') : cell,
  );
  const kind = kindNamed(first);
  if (!kind) return [{ text: [first, ...fields].join(first.trim().startsWith('#') ? delimiter : ';') }];
  const last = KINDS[kind].fields.length - 1;
  const role = roleOf(kind, last);
  const spare = takesRest(role) ? fields.splice(last) : isUntouched ? [] : fields.splice(last + 1);
  // A spreadsheet may drop the cell of an empty room or text.
  if (role === 'clauses' && isOptionalRoom(kind, 0) && fields.length === 0) fields.push('');
  if (takesRest(role) && fields.length === last) {
    const rest = role === 'prose' ? (spare.shift() ?? '') : takeClauses(spare);
    const parts = [rest];
    for (const cell of role === 'prose' || endsInText(rest) ? spare : []) {
      if (!goesOn(parts.at(-1) ?? '', cell, source)) break;
      parts.push(cell);
    }
    if (parts.length > 1) notes.add('Read further cells as the rest of a text', `row ${number}`);
    spare.splice(0, parts.length - 1);
    fields[last] = parts.join(delimiter);
  }
  const withPoint = (field: string, index: number) =>
    roleOf(kind, index) === 'number' ? field.replace(/^(\s*-?\d+),(\d+\s*)$/, '$1.$2') : field;
  const entry = { kind, fields: fields.map(withPoint) };
  const row = isUntouched ? entry : withAnswerRestored(entry, notes);
  if (spare.length === 0) return [row];
  notes.add('Made comments of the cells in spare columns', `row ${number}`);
  return [
    row,
    {
      text: `# ${spare
        .filter((cell) => cell.trim() !== '')
        .join(delimiter)
        .trim()}`,
    },
  ];
}

/** The world in a table whose rows are its lines. Throws, in words for the user, at a fault or a limit. */
export function readCsv(text: string, delimiter: string): Imported {
  checkTableSize(text, delimiter);
  const notes = new Notes();
  const table = readTable(text, delimiter, notes);
  const isFilledUp = (cells: readonly string[]) => {
    const kind = kindNamed(cells[0] ?? '');
    return kind !== undefined && cells.length > KINDS[kind].fields.length + 1 && cells.at(-1) === '';
  };
  const isSheet = table.some(isFilledUp);
  const source = {
    delimiter,
    isSheet,
    isUntouched: text.startsWith('\ufeff') && delimiter === ',' && !isSheet,
    notes,
  };
  const rows = table.flatMap((cells, index) =>
    rowsOf(cells, index + 1, source).map((row) => ({ ...row, origin: index + 1 })),
  );
  return worldFromRows(rows, notes);
}
