import type { Values } from '../../engine/editor';
import { addRule } from '../../engine/editor';
import type { Workspace } from './workspace';

/** Adds a rule for a command, selects it, and gives its card the keys. An empty room means anywhere. */
export function startRule({ editor, view }: Workspace, values: Values<'on'>): void {
  editor.commitPending();
  const id = editor.world.document.nextId;
  editor.apply(addRule(editor.world, 'on', values), undefined, () => {
    editor.select({ rule: id });
    view.focus('rule');
  });
}
