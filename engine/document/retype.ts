// Changes that arrive as new text: typed in the text view, or saved by another program.
import type { Change } from './change';
import { sharedEnds } from './difference';
import { makeLine, readDocument, usualEnding, type Document, type Ending, type Line } from './document';
import { identityOf } from './entry';

/** What can make a new line an old one, surest first. */
const LIKENESSES: readonly ((line: Line) => string | undefined)[] = [
  ({ text }) => text,
  ({ entry }) => entry && identityOf(entry),
  ({ entry }) => entry?.kind,
  ({ text }) => (text === '' ? undefined : 'any text'),
];

/** For each new line, the old one that it most likely was, so that rooms keep their ids and places. */
function origins(old: readonly Line[], fresh: readonly Line[]): (Line | undefined)[] {
  const found = fresh.map((): Line | undefined => undefined);
  const free = new Set(old.toReversed());
  for (const likeness of LIKENESSES) {
    const waiting = new Map<string | undefined, Line[]>();
    for (const line of free) {
      const key = likeness(line);
      if (key !== undefined && !waiting.get(key)?.push(line)) waiting.set(key, [line]);
    }
    fresh.forEach((line, index) => {
      const origin = found[index] ? undefined : waiting.get(likeness(line))?.pop();
      if (origin) free.delete((found[index] = origin));
    });
  }
  return found;
}

function replace(
  document: Document,
  at: number,
  count: number,
  fresh: readonly Line[],
  endingFor: (line: Line, origin: Line | undefined) => Ending,
): Change {
  const old = document.lines.slice(at, at + count);
  let { nextId } = document;
  const lines = origins(old, fresh).map((origin, index) => {
    const line = fresh[index] as Line;
    const ending = endingFor(line, origin);
    if (origin?.text === line.text && origin.ending === ending) return origin;
    return { ...line, id: origin?.id ?? nextId++, ending };
  });

  const [head, tail] = sharedEnds(old, lines);
  const removed = old.slice(head, old.length - tail);
  const inserted = lines.slice(head, lines.length - tail);
  return { splices: removed.length + inserted.length > 0 ? [{ at: at + head, removed, inserted }] : [] };
}

/** Replaces `count` lines, at least one, with these texts. Lines that stay keep their endings. */
export function retypeLines(document: Document, at: number, count: number, texts: readonly string[]): Change {
  const usual = usualEnding(document);
  const fresh = texts.map((text) => makeLine(0, text, usual));
  const last = at + count === document.lines.length ? fresh.at(-1) : undefined;
  return replace(document, at, count, fresh, (line, origin) =>
    line === last ? '' : origin && origin.ending !== '' ? origin.ending : usual,
  );
}

/** The change that makes a document print as this text. */
export function retypeAll(document: Document, text: string): Change {
  const { lines, byteOrderMark } = readDocument(text);
  const change = replace(document, 0, document.lines.length, lines, ({ ending }) => ending);
  return { ...change, togglesMark: byteOrderMark !== document.byteOrderMark };
}
