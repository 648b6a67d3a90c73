// Left to itself, Chromium keeps the look of text that it joins or types over by writing inline styles, which the content
// policy refuses. So such edits are made through CodeMirror, and the browser is left only typing at a cursor.
import { EditorView } from '@codemirror/view';

function replace(view: EditorView, from: number, to: number, insert: string): true {
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + view.state.toText(insert).length },
    userEvent: insert === '' ? 'delete' : 'input.type',
    scrollIntoView: true,
  });
  return true;
}

/** Makes the edits that remove text, in the browser's place. */
export const ownEdits = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const { inputType, data, cancelable, isComposing } = event;
    const { from, to, empty } = view.state.selection.main;
    if (!cancelable || isComposing) return false;
    if (inputType.startsWith('format')) return true;
    if (inputType === 'insertText') return !empty && replace(view, from, to, data ?? '');
    if (!/^delete.*ward$/.test(inputType)) return false;
    const [range] = event.getTargetRanges();
    if (!empty || !range) return !empty && replace(view, from, to, '');
    const [start, end] = [
      view.posAtDOM(range.startContainer, range.startOffset),
      view.posAtDOM(range.endContainer, range.endOffset),
    ];
    return replace(view, start, end, '');
  },
  // An input method's own edits cannot be refused, so the selection goes before the first of them.
  compositionstart(_event, view) {
    const { from, to, empty } = view.state.selection.main;
    if (!empty) replace(view, from, to, '');
    return false;
  },
});
