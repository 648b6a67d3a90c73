import type { Document, Line } from './document';

/** How one document differs from an earlier one, each list in file order. A line that moved is in both. */
export interface Difference {
  readonly removed: readonly Line[];
  readonly inserted: readonly Line[];
}

const indexes = new WeakMap<Document, Int32Array>();

/** By a line's id, its number in a document, counted from 1. It is 0 for a line that is not there. */
export function lineNumbers(document: Document): Int32Array {
  let numbers = indexes.get(document);
  if (numbers) return numbers;
  const { lines, nextId } = document;
  indexes.set(document, (numbers = new Int32Array(nextId)));
  for (let index = 0; index < lines.length; index++) numbers[(lines[index] as Line).id] = index + 1;
  return numbers;
}

/** Compares two documents by their line objects, which edits and undo keep. */
export function difference(before: Document, after: Document): Difference {
  const [old, fresh] = [before.lines, after.lines];
  if (old.length === 0) return { removed: [], inserted: fresh };
  const [oldNumbers, freshNumbers] = [lineNumbers(before), lineNumbers(after)];
  /** How far ahead of an index a line comes, or Infinity if it does not. */
  const wait = (line: Line | undefined, lines: readonly Line[], numbers: Int32Array, from: number) => {
    if (!line) return -1;
    const index = (numbers[line.id] ?? 0) - 1;
    return index >= from && lines[index] === line ? index - from : Infinity;
  };
  const removed: Line[] = [];
  const inserted: Line[] = [];
  for (let from = 0, to = 0; from < old.length || to < fresh.length;) {
    if (old[from] === fresh[to]) {
      from++;
      to++;
    } else if (wait(old[from], fresh, freshNumbers, to) >= wait(fresh[to], old, oldNumbers, from)) {
      removed.push(old[from++] as Line);
    } else {
      inserted.push(fresh[to++] as Line);
    }
  }
  return { removed, inserted };
}

/** How many elements, or characters, two sequences share at the start and then at the end. */
export function sharedEnds<Each>(a: ArrayLike<Each>, b: ArrayLike<Each>): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}
