import { EditorState, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, invertChange, readDocument, type Document } from '../../engine/editor';
import { messyText } from '../../engine/testing/arbitraries';
import { changeFor, specsFor } from './sync';

const textsOf = ({ lines }: Document) => lines.map(({ text }) => text);

test('any typing reaches the document, and its undo reaches the text', () => {
  const typing = fc.record({
    from: fc.nat(),
    length: fc.nat(40),
    insert: fc.constantFrom('', 'x', '\n', ';\nroom;New;\n'),
  });
  fc.assert(
    fc.property(messyText, fc.array(typing, { minLength: 1, maxLength: 3 }), (text, typed) => {
      const document = readDocument(text);
      const state = EditorState.create({ doc: Text.of(textsOf(document)) });
      const changes = typed.map(({ from, length, insert }) => {
        const start = from % (state.doc.length + 1);
        return { from: start, to: Math.min(state.doc.length, start + length), insert };
      });
      const transaction = state.update({ changes });
      fc.pre(transaction.docChanged);

      const change = changeFor(document, transaction);
      const changed = applyChange(document, change);
      expect(textsOf(changed)).toEqual(transaction.newDoc.toJSON());
      expect(changed.lines.findIndex(({ ending }) => ending === '')).toBe(changed.lines.length - 1);
      const undone = transaction.state.update({
        changes: specsFor(transaction.newDoc, invertChange(change)),
      });
      expect(undone.newDoc.toJSON()).toEqual(textsOf(document));
    }),
    { numRuns: 1000 },
  );
});
