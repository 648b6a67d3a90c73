// Running a command, by whatever way it was asked for.
import { COMMANDS, type CommandId } from '../host/commands';
import { ACTIONS } from './actions/all';
import { isTyping, keepsOwnUndo } from './focus';
import type { Workspace } from './workspace';

/** Whether a command has anything to work on. */
export function canRun(workspace: Workspace, id: CommandId): boolean {
  const { when } = ACTIONS[id];
  return !when || Boolean(when(workspace));
}

/** Runs a command, if it can be, once any half-typed field is applied. */
export function runCommand(workspace: Workspace, id: CommandId): void {
  const native =
    id === 'select-all'
      ? isTyping() && 'selectAll'
      : (id === 'undo' || id === 'redo') && keepsOwnUndo() && id;
  if (native) {
    // Nothing else reaches a field's own undo from a menu.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    document.execCommand(native);
    return;
  }
  if (id === 'undo' && workspace.editor.undoRefusedTyping()) return;
  workspace.view.closePopup();
  workspace.editor.commitPending();
  const { run, size } = ACTIONS[id];
  workspace.messages.during(`${COMMANDS[id].label}…`, size?.(workspace) ?? 0, () => {
    if (canRun(workspace, id)) void run(workspace);
  });
}
