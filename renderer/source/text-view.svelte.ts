// CodeMirror, kept in step with the editor. It has no history of its own and never sees line endings.
import { insertNewline, standardKeymap } from '@codemirror/commands';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { openSearchPanel, search, searchKeymap } from '@codemirror/search';
import { Annotation, Text, type Transaction } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { renamingsIn, type Change, type Problem } from '../../engine/editor';
import { isBlank } from '../editor/problem-count';
import { afterPaint } from '../editor/after-paint';
import type { Editor } from '../editor/editor.svelte';
import { revealSelection, type Workspace } from '../editor/workspace';
import { completion } from './completion';
import { highlighting } from './highlight';
import { ownEdits } from './own-edits';
import { namedAt, type Renamer } from './renaming';
import { firstLineOf, isChosen, subjectOf } from './subjects';
import { changeFor, specsFor } from './sync';

type OnRename = (renamer: Renamer) => void;

/** Marks a transaction that only brings the text up to date with the editor. */
const echoed = Annotation.define<true>();
const ECHO = { annotations: echoed.of(true) };
/** Problems are marked once typing pauses for this long, and only this many. */
const MARKING = { ms: 250, most: 1000 };

function diagnosticsFor(editor: Editor, proved: readonly Problem[], text: Text): Diagnostic[] {
  const { world } = editor;
  const problems = world.problems.slice(0, MARKING.most).concat(proved.slice(0, MARKING.most));
  return problems.map(({ line, severity, message, fix }) => {
    const { from, to } = text.line(line);
    // A fix holds a whole line's text, so one from before the last key must not be used.
    const apply = () =>
      fix && world === editor.world && editor.apply({ name: 'Fix problem', revisions: fix.revisions });
    return {
      from,
      to,
      message,
      severity: severity === 'note' ? 'info' : severity,
      actions: fix ? [{ name: fix.label, apply }] : [],
    };
  });
}

/** Has `onrename` open the name at the cursor in a field that renames it everywhere. */
function renameAtCursor({ editor, messages }: Workspace, { state }: EditorView, onrename: OnRename): boolean {
  editor.commitPending();
  const { from } = state.selection.main;
  const line = state.doc.lineAt(from);
  const named = namedAt(editor, editor.world.document.lines[line.number - 1], from - line.from);
  if (named) onrename(named);
  else messages.tell('F2 renames the name at the cursor, and there is none here that this world has.');
  return true;
}

/** Shows the world's text in an element, and gives the function that takes it down. Call it within an effect. */
export function mountText(parent: HTMLElement, workspace: Workspace, onrename: OnRename): () => void {
  const { editor, view, proof } = workspace;
  const lines = () => editor.world.document.lines;
  let typing = false;
  let stopDelaying: (() => void) | undefined;
  /** The cursor made this selection, so it need not go to it, even with the keys in Find or the rename box. */
  let selectedHere: Editor['selection'] | undefined;

  const text: EditorView = new EditorView({
    parent,
    doc: Text.of(lines().map((line) => line.text)),
    extensions: [
      EditorView.contentAttributes.of({ 'aria-label': 'World text', 'data-focus': 'text', tabindex: '0' }),
      EditorView.lineWrapping,
      lineNumbers(),
      highlightSpecialChars(),
      placeholder('room;Hall;A draughty hall.'),
      highlighting((index) => untrack(() => isChosen(editor, lines()[index]))),
      ownEdits,
      completion(editor),
      search({ top: true }),
      keymap.of([
        { key: 'F2', run: () => renameAtCursor(workspace, text, onrename) },
        { key: 'Enter', run: insertNewline },
        ...searchKeymap.filter(({ key }) => key !== 'Mod-d'),
        ...standardKeymap,
      ]),
    ],
    dispatchTransactions(transactions) {
      const own = transactions.filter((each) => !each.annotation(echoed));
      text.update(transactions);
      if (!own.some(({ selection, docChanged }) => selection ?? docChanged)) return;
      editor.commitPending();
      if (!own.some(({ docChanged }) => docChanged)) return pass(own);
      // What was typed is painted first. Anything that needs the world before then commits it.
      const commit = () => {
        stopDelaying?.();
        editor.pending = stopDelaying = undefined;
        pass(own);
      };
      editor.pending = { edit: () => ({ name: 'Typing', revisions: [] }), commit };
      stopDelaying = afterPaint(commit);
    },
  });

  /** Makes the author's transactions count in the editor. */
  function pass(own: readonly Transaction[]): void {
    const wasEmpty = untrack(() => editor.world.rooms.length === 0);
    typing = true;
    for (const each of own.filter(({ docChanged }) => docChanged)) {
      const burst = ['input.type', 'delete', 'input.complete'].some((event) => each.isUserEvent(event));
      const change = changeFor(editor.world.document, each);
      // Typing passes through half-made names, but Replace All is a way to rename.
      const renamings = each.isUserEvent('input.replace.all') ? renamingsIn(editor.world, change) : [];
      editor.change({ name: 'Typing', renamings }, change, burst ? { run: 'text' } : undefined);
    }
    typing = false;

    const last = own.findLast(({ selection, docChanged }) => selection ?? docChanged);
    const subject =
      last && subjectOf(editor.world, lines()[last.newDoc.lineAt(last.newSelection.main.head).number - 1]);
    // Typing moves the selection without ending the undo step, and without moving the map.
    if (subject && last.docChanged) editor.selection = subject;
    else if (subject) editor.select(subject);
    if (subject) selectedHere = editor.selection;
    if (subject && (!last.docChanged || wasEmpty)) revealSelection(workspace);
  }

  /** Changes made in other panes that the text has yet to show. */
  const behind: Change[] = [];
  let stopWaiting: (() => void) | undefined;
  const stopListening = editor.onChange((changes) => {
    if (typing) return;
    for (const change of changes) behind.push(change);
    stopWaiting?.();
    if (view.mode === 'text' || parent.contains(document.activeElement)) catchUp(text.hasFocus);
    else stopWaiting = afterPaint(() => catchUp());
  });
  const stopWatching = on(parent, 'focusin', () => catchUp());

  /** After an undo here, the cursor goes to what changed. */
  function catchUp(movesCursor = false): void {
    for (const change of behind.splice(0)) {
      const edits = text.state.changes(specsFor(text.state.doc, change));
      let anchor: number | undefined;
      if (movesCursor) edits.iterChangedRanges((_from, _to, _newFrom, newTo) => (anchor ??= newTo));
      text.dispatch({
        changes: edits,
        ...ECHO,
        ...(anchor !== undefined && { selection: { anchor }, scrollIntoView: true }),
      });
    }
  }

  const goToLine = (number: number) => {
    catchUp();
    const anchor = text.state.doc.line(Math.min(number, text.state.doc.lines)).from;
    text.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 48 }),
      ...ECHO,
    });
  };

  $effect(() => {
    const { selection } = editor;
    if (selection !== selectedHere) selectedHere = undefined;
    return afterPaint(() => {
      catchUp();
      const number = text.hasFocus || selection === selectedHere ? 0 : firstLineOf(editor, selection);
      if (number > 0) goToLine(number);
      else text.dispatch(ECHO);
    });
  });

  $effect(() => {
    const { textRequest } = view;
    if (!textRequest) return;
    untrack(() => {
      view.textRequest = undefined;
      text.focus();
      if (textRequest === 'replace') openSearchPanel(text);
      else if (textRequest !== 'focus') goToLine(textRequest.line);
    });
  });

  $effect(() => {
    const proved = proof.world === editor.world ? proof.problems : [];
    const blank = isBlank(editor.world.document);
    const mark = () => {
      // The problems' lines are those of the world, which typing may be ahead of. It marks again once that is passed on.
      if (stopDelaying) return;
      catchUp();
      text.dispatch(
        setDiagnostics(text.state, blank ? [] : diagnosticsFor(editor, proved, text.state.doc)),
        ECHO,
      );
    };
    const timer = setTimeout(mark, MARKING.ms);
    return () => clearTimeout(timer);
  });

  return () => {
    if (stopDelaying) editor.commitPending();
    stopListening();
    stopWatching();
    stopWaiting?.();
    text.destroy();
  };
}
