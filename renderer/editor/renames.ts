import type { Renaming } from '../../engine/editor';
import type { Editor } from './editor.svelte';

/**
 * The renames that are in force, oldest first. Whatever follows renames notes this list beside its text, and so follows undo and
 * redo too.
 */
export function renamesMade({ history }: Editor): readonly Renaming[] {
  return history.done.flatMap(({ renamings }) => renamings);
}
