import type { World } from '../world/world';
import type { Step } from './edit';
import { renameInCommands } from './rename';

/** The step, with its renamings carried to the actions, rules and aliases that use the old words. */
export function withRenames(world: World, step: Step): Step {
  const { revisions, renamings, notice } = renameInCommands(world, step.renamings ?? []);
  return {
    ...step,
    revisions: [...step.revisions, ...revisions],
    renamings,
    notice: [step.notice, notice].filter(Boolean).join(' ') || undefined,
  };
}
