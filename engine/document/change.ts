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
  const parts: (readonly Line[])[] = [];
  let { nextId } = document;
  let copied = 0;
  for (const { at, removed, inserted } of change.splices) {
    parts.push(document.lines.slice(copied, at), inserted);
    copied = at + removed.length;
    for (const { id } of inserted) nextId = Math.max(nextId, id + 1);
  }
  parts.push(document.lines.slice(copied));
  // `concat` is many times quicker than `flat`, but a call takes only so many arguments.
  let lines: Line[] = [];
  for (let from = 0; from < parts.length; from += 10_000)
    lines = lines.concat(...parts.slice(from, from + 10_000));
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
