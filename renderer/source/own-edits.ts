// Left to itself, Chromium keeps the look of text that it joins or types over by writing inline styles, which the content
// policy refuses. So such edits are made through CodeMirror, and the browser is left only typing at a cursor.
import {
  deleteCharBackward,
  deleteCharForward,
  deleteGroupBackward,
  deleteGroupForward,
  deleteToLineEnd,
  deleteToLineStart,
} from '@codemirror/commands';
import { EditorView, type Command } from '@codemirror/view';

/** By the browser's name for each. It asks for one on keys that CodeMirror does not bind, such as Ctrl+Shift+Backspace. */
const DELETIONS: ReadonlyMap<string, Command> = new Map([
  ['deleteContentBackward', deleteCharBackward],
  ['deleteContentForward', deleteCharForward],
  ['deleteWordBackward', deleteGroupBackward],
  ['deleteWordForward', deleteGroupForward],
  ['deleteSoftLineBackward', deleteToLineStart],
  ['deleteSoftLineForward', deleteToLineEnd],
  ['deleteHardLineBackward', deleteToLineStart],
  ['deleteHardLineForward', deleteToLineEnd],
]);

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
    DELETIONS.get(inputType)?.(view);
    return DELETIONS.has(inputType);
  },
  // An input method's own edits cannot be refused, so the selection goes before the first of them.
  compositionstart(_event, view) {
    const { from, to, empty } = view.state.selection.main;
    if (!empty) replace(view, from, to, '');
    return false;
  },
});
