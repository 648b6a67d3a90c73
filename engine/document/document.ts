import type { Kind } from '../kinds/table';
import type { LineId } from '../model/records';
import { parseEntry, type Entry } from './entry';

export type Ending = '\n' | '\r\n' | '\r' | '';

export interface Line {
  /** Not saved. */
  readonly id: LineId;
  readonly text: string;
  readonly ending: Ending;
  /** Absent on blank lines, comments and lines of no known kind. */
  readonly entry: Entry | undefined;
}

/**
 * A world file, byte for byte. As in a text editor there is always a last line, often empty, and it
 * alone has no ending.
 */
export interface Document {
  readonly byteOrderMark: boolean;
  readonly lines: readonly Line[];
  /** Above the id of every line that this document has had. */
  readonly nextId: LineId;
}

/** A line that is known to be of one kind. */
export interface LineOf<K extends Kind> extends Line {
  readonly entry: Entry<K>;
}

/** Those of some lines that are of a kind. */
export function linesOfKind<K extends Kind>(lines: readonly Line[], kind: K): LineOf<K>[] {
  return lines.filter((line): line is LineOf<K> => line.entry?.kind === kind);
}

const MARK = '\ufeff';

/** A line, with what it says already read. */
export function makeLine(id: LineId, text: string, ending: Ending): Line {
  return { id, text, ending, entry: parseEntry(text) };
}

/** Splits text into lines. `printDocument` gives the same text back. */
export function readDocument(text: string): Document {
  const byteOrderMark = text.startsWith(MARK);
  const lines: Line[] = [];
  let from = byteOrderMark ? 1 : 0;
  const next = (character: string) => {
    const at = text.indexOf(character, from);
    return at < 0 ? text.length : at;
  };
  // Splitting by a pattern would hold every piece twice, and takes several times as long.
  for (let feed = -1, carriage = -1, ending: Ending | undefined; ending !== '';) {
    if (feed < from) feed = next('\n');
    if (carriage < from) carriage = next('\r');
    const end = Math.min(feed, carriage);
    ending = end === text.length ? '' : end === feed ? '\n' : text[end + 1] === '\n' ? '\r\n' : '\r';
    lines.push(makeLine(lines.length, text.slice(from, end), ending));
    from = end + ending.length;
  }
  return { byteOrderMark, lines, nextId: lines.length };
}

/** The text to save. */
export function printDocument({ byteOrderMark, lines }: Document): string {
  return (byteOrderMark ? MARK : '') + lines.map((line) => line.text + line.ending).join('');
}

/** The ending for new lines: that of the first line. */
export function usualEnding({ lines }: Document): Ending {
  const ending = lines[0]?.ending;
  return ending === undefined || ending === '' ? '\n' : ending;
}

/** Whether two documents print the same, without printing them. */
export function printsAlike(a: Document, b: Document): boolean {
  if (a.byteOrderMark !== b.byteOrderMark || a.lines.length !== b.lines.length) return false;
  return a.lines.every((line, index) => {
    const other = b.lines[index];
    return line === other || (line.text === other?.text && line.ending === other.ending);
  });
}
