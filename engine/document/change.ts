import type { Document, Line } from './document';

/** Lines taken out and put in at one place. `at` counts lines in the document before the change. */
export interface Splice {
  readonly at: number;
  readonly removed: readonly Line[];
  readonly inserted: readonly Line[];
}

/** Splices in file order that do not overlap. */
export interface Change {
  readonly splices: readonly Splice[];
  /** Adds the byte-order mark, or removes it. */
  readonly togglesMark?: boolean;
}

/** Whether the change leaves every byte as it is. */
export function changesNothing(change: Change): boolean {
  return change.splices.length === 0 && !change.togglesMark;
}

/** The changed document. Untouched lines keep their objects. */
export function applyChange(document: Document, change: Change): Document {
  const lines: Line[] = [];
  let { nextId } = document;
  let copied = 0;
  const copyTo = (end: number) => {
    for (; copied < end; copied++) lines.push(document.lines[copied] as Line);
  };
  for (const { at, removed, inserted } of change.splices) {
    copyTo(at);
    copied += removed.length;
    for (const line of inserted) {
      lines.push(line);
      nextId = Math.max(nextId, line.id + 1);
    }
  }
  copyTo(document.lines.length);
  return { byteOrderMark: document.byteOrderMark !== Boolean(change.togglesMark), lines, nextId };
}

/** The change that undoes this one. */
export function invertChange(change: Change): Change {
  let shift = 0;
  const splices = change.splices.map(({ at, removed, inserted }) => {
    const inverse = { at: at + shift, removed: inserted, inserted: removed };
    shift += inserted.length - removed.length;
    return inverse;
  });
  return { ...change, splices };
}
