import { addRule, type Edit, type LineId, type Values } from '../../engine/editor';
import { goTo, type Workspace } from './workspace';

/** Selects a line with clauses, and unfolds the inspector for its card. The keys stay where they are. */
export function showCard(workspace: Workspace, rule: LineId): void {
  goTo(workspace, { rule });
  workspace.view.showForm();
}

/** Opens the card of a line with clauses, and gives it the keys. */
export function openCard(workspace: Workspace, rule: LineId): void {
  goTo(workspace, { rule });
  workspace.view.focus('rule');
}

/** Makes an edit that adds one line with clauses, and opens its card. What is typed next replaces the card's text. */
export function startCard(workspace: Workspace, edit: () => Edit): void {
  const { editor } = workspace;
  editor.commitPending();
  const id = editor.world.document.nextId;
  editor.apply(edit(), undefined, () => {
    editor.select({ rule: id });
    // Done goes back to the card in its section.
    workspace.view.showForm('rule');
    workspace.view.focus('rule');
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.select();
  });
}

/** Adds a rule for a command, selects it, and gives its card the keys. An empty room means anywhere. */
export function startRule(workspace: Workspace, values: Values<'on'>): void {
  startCard(workspace, () => addRule(workspace.editor.world, 'on', values));
}
