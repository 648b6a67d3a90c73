// Making an edit as the editor does, for tests.
import { applyChange } from '../document/change';
import { revise } from '../document/revise';
import type { Edit } from '../edits/edit';
import { noticeOf } from '../edits/side-effects';
import { updateWorld } from '../world/read';
import type { World } from '../world/world';
import { worldOf } from './worlds';

/** Edits the world of `base` and `lines`, taking the first choice if it asks. Gives what is left of `lines`, and any new ones. */
export function edited(base: readonly string[], lines: readonly string[], edit: (world: World) => Edit) {
  const before = worldOf(...base, ...lines);
  const made = edit(before);
  const step = 'refused' in made ? made.choices?.[0]?.step : made;
  if (!step) throw new Error(`The edit was refused: ${JSON.stringify(made)}`);
  const change = revise(before.document, step.revisions);
  const world = updateWorld(before, applyChange(before.document, change));
  const ofBase = new Set(before.document.lines.slice(0, base.length).map(({ id }) => id));
  return {
    world,
    step,
    asked: 'refused' in made ? made.refused : undefined,
    notice: noticeOf(step, change, before, world),
    lines: world.document.lines.flatMap(({ id, text }) => (ofBase.has(id) || text === '' ? [] : text)),
  };
}
