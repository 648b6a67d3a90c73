// How a document gets to a worker: as its difference from the last one sent, with the ids by which answers name lines.
import { difference, lineNumbers, makeLine, type Document, type Line } from '../../engine/editor';

export interface SentLines {
  /** The ids of the lines that have gone. */
  readonly removed: Int32Array;
  /** The new lines, joined by line feeds, with their places and their ids. */
  readonly text: string;
  readonly indexes: Int32Array;
  readonly ids: Int32Array;
  readonly nextId: number;
}

/** What a worker has before it is sent anything. */
export const NO_LINES: Document = { byteOrderMark: false, lines: [], nextId: 0 };

/** What to send to a worker that has one document, for it to have another. */
export function linesToSend(before: Document, document: Document): SentLines {
  const { removed, inserted } = difference(before, document);
  const numbers = lineNumbers(document);
  const ids = new Int32Array(inserted.map(({ id }) => id));
  return {
    removed: new Int32Array(removed.map(({ id }) => id)),
    text: inserted.map(({ text }) => text).join('\n'),
    indexes: ids.map((id) => (numbers[id] ?? 0) - 1),
    ids,
    nextId: document.nextId,
  };
}

/** The worker's document once it has been sent some lines. */
export function documentAfter(
  before: Document,
  { removed, text, indexes, ids, nextId }: SentLines,
): Document {
  const gone = new Set(removed);
  const kept = before.lines.filter(({ id }) => !gone.has(id));
  const texts = text.split('\n');
  let next = 0;
  const lines = Array.from({ length: kept.length + ids.length }, (_, index) =>
    indexes[next] === index
      ? makeLine(ids[next] ?? 0, texts[next++] ?? '', '\n')
      : (kept[index - next] as Line),
  );
  return { byteOrderMark: false, lines, nextId };
}
