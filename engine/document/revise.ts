import { byKind, KIND_NAMES, type Kind } from '../kinds/table';
import type { LineId } from '../model/records';
import type { Change, Splice } from './change';
import { lineNumbers } from './difference';
import { makeLine, usualEnding, type Document, type Ending, type Line } from './document';
import { ownerOf, printEntry, type Entry } from './entry';

/** One thing to do to a document, said without counting lines. */
export type Revision =
  | { readonly add: Entry; readonly before?: LineId | undefined }
  | { readonly remove: LineId }
  | { readonly rewrite: LineId; readonly text: string }
  | { readonly move: LineId; readonly before: LineId }
  | { readonly endings: Ending }
  | { readonly dropMark: true };

/**
 * Turns revisions into a change. A new line goes beside its kin, unless it says where. Of several rewrites of one line the last
 * counts, and removing it outranks them.
 */
export function revise(document: Document, revisions: readonly Revision[]): Change {
  const added: Entry[] = [];
  const placed: [Entry, LineId][] = [];
  const rewritten = new Map<LineId, string>();
  const removed = new Set<LineId>();
  const moved = new Map<LineId, LineId>();
  let endings: Ending | undefined;
  let togglesMark = false;
  for (const revision of revisions) {
    if ('add' in revision && revision.before !== undefined) placed.push([revision.add, revision.before]);
    else if ('add' in revision) added.push(revision.add);
    else if ('remove' in revision) removed.add(revision.remove);
    else if ('rewrite' in revision) rewritten.set(revision.rewrite, revision.text);
    else if ('move' in revision) moved.set(revision.move, revision.before);
    else if ('endings' in revision) endings = revision.endings;
    else togglesMark = document.byteOrderMark;
  }

  const { lines } = document;
  const ending = endings ?? usualEnding(document);
  let { nextId } = document;
  const revised = (line: Line) => {
    const text = rewritten.get(line.id) ?? line.text;
    const wanted = line.ending && (endings ?? line.ending);
    return text === line.text && wanted === line.ending ? line : makeLine(line.id, text, wanted);
  };

  // What goes in above each line, by its index; `lines.length` stands for the end of the file.
  const arrivals = new Map<number, Line[]>();
  const arrive = (index: number, line: Line) => {
    const list = arrivals.get(index);
    if (list) list.push(line);
    else arrivals.set(index, [line]);
  };
  const numbers = lineNumbers(document);
  const indexOf = (id: LineId) => (numbers[id] ?? 0) - 1;
  for (const [id, before] of [...moved].sort(([a], [b]) => indexOf(a) - indexOf(b))) {
    const line = lines[indexOf(id)];
    if (line) arrive(Math.max(0, indexOf(before)), revised(line));
  }
  for (const [entry, before] of placed)
    arrive(indexOf(before), makeLine(nextId++, printEntry(entry), ending));
  if (added.length > 0) {
    const placeFor = kinFinder(lines, added);
    for (const entry of byKind(added)) arrive(placeFor(entry), makeLine(nextId++, printEntry(entry), ending));
  }

  const splices: Splice[] = [];
  const named = [...removed, ...moved.keys(), ...rewritten.keys()].map(indexOf);
  const touched =
    endings === undefined
      ? [...new Set([...named, ...arrivals.keys(), lines.length - 1])].sort((a, b) => a - b)
      : lines.keys();
  for (const at of touched) {
    const line = lines[at];
    if (!line) continue;
    const kept = removed.has(line.id) || moved.has(line.id) ? undefined : revised(line);
    const above = arrivals.get(at);
    const isLast = at === lines.length - 1;
    const below = isLast ? arrivals.get(at + 1) : undefined;
    if (kept === line && !above && !below) continue;

    const inserted = [...(above ?? []), ...(kept ? [kept] : []), ...(below ?? [])];
    if (isLast && !kept && !below) inserted.push(makeLine(nextId++, '', ''));
    inserted.forEach((each, index) => {
      const wanted = isLast && index === inserted.length - 1 ? '' : each.ending === '' ? ending : each.ending;
      if (wanted !== each.ending) inserted[index] = { ...each, ending: wanted };
    });
    splices.push(
      inserted.at(-1) === line
        ? { at, removed: [], inserted: inserted.slice(0, -1) }
        : { at, removed: [line], inserted },
    );
  }
  return { splices, togglesMark };
}

/**
 * Finds the index for a new line: after its room's last line of that kind, else after the last of that
 * kind, else after all the kinds that come before it.
 */
function kinFinder(lines: readonly Line[], added: readonly Entry[]): (entry: Entry) => number {
  const owners = new Set(added.map(ownerOf));
  const kinds = new Set(added.map(({ kind }) => kind));
  const afterKind = new Map<Kind, number>();
  const afterKin = new Map<string, number>();
  let firstEntry: number | undefined;
  lines.forEach(({ entry }, index) => {
    if (!entry) return;
    firstEntry ??= index;
    if (lines[index + 1]?.entry?.kind !== entry.kind) afterKind.set(entry.kind, index + 1);
    if (!kinds.has(entry.kind)) return;
    const owner = ownerOf(entry);
    if (owners.has(owner)) afterKin.set(`${entry.kind};${owner ?? ''}`, index + 1);
  });
  const end = lines.at(-1)?.text === '' ? lines.length - 1 : lines.length;

  return (entry) => {
    const beside = afterKin.get(`${entry.kind};${ownerOf(entry) ?? ''}`) ?? afterKind.get(entry.kind);
    if (beside !== undefined) return beside;
    const earlier = KIND_NAMES.slice(0, KIND_NAMES.indexOf(entry.kind));
    const afterEarlier = Math.max(0, ...earlier.map((kind) => afterKind.get(kind) ?? 0));
    return afterEarlier > 0 ? afterEarlier : (firstEntry ?? end);
  };
}
