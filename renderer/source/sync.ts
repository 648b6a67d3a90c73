// Between CodeMirror's changes, which count characters, and the document's, which count lines.
import type { ChangeSpec, Text, Transaction } from '@codemirror/state';
import { retypeLines, sharedEnds, type Change, type Document } from '../../engine/editor';

/** The change to the document that a transaction makes to the text. */
export function changeFor(document: Document, { changes, startState, newDoc }: Transaction): Change {
  let [first, oldLast, newLast] = [Infinity, 0, 0];
  changes.iterChangedRanges((from, oldTo, _newFrom, newTo) => {
    first = Math.min(first, startState.doc.lineAt(from).number);
    [oldLast, newLast] = [startState.doc.lineAt(oldTo).number, newDoc.lineAt(newTo).number];
  });
  return retypeLines(document, first - 1, oldLast - first + 1, [...newDoc.iterLines(first, newLast + 1)]);
}

/** The changes to the text that a change to the document makes, each as narrow as it can be so that the cursor stays put. */
export function specsFor(text: Text, { splices }: Change): ChangeSpec[] {
  const startOf = (index: number) => (index < text.lines ? text.line(index + 1).from : text.length);
  return splices.map(({ at, removed, inserted }) => {
    const [from, to] = [startOf(at), startOf(at + removed.length)];
    const old = text.sliceString(from, to);
    const fresh = inserted.map((line) => line.text + (line.ending && '\n')).join('');
    const [head, tail] = sharedEnds(old, fresh);
    return { from: from + head, to: to - tail, insert: fresh.slice(head, fresh.length - tail) };
  });
}
