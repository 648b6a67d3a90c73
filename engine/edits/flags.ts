// Flags have no line of their own: they are whatever the clauses name.
import { quoted, sameName } from '../base/text';
import { namesThing } from '../document/entry';
import type { World } from '../world/world';
import { nameRefusal, removing, type Edit, type Step } from './edit';
import { rename } from './rename';
import { without } from './without';

const linesNaming = ({ document }: World, flag: string) =>
  document.lines.filter(({ entry }) => entry && namesThing(entry, 'flag', flag));

/** Renames a flag in every clause. Asks first if that would merge two flags. */
export function renameFlag(world: World, from: string, wanted: string): Edit {
  const to = wanted.trim();
  const refusal = nameRefusal('flag', to);
  if (refusal) return refusal;
  const step: Step = { name: 'Rename flag', ...rename(world, 'flag', from, to) };
  if (sameName(from, to) || linesNaming(world, to).length === 0) return step;
  return {
    refused: `There is already a flag called ${quoted(to)}.`,
    choices: [{ label: 'Merge them', step }],
  };
}

/** Takes a flag out of every clause, as if it stayed at 0. */
export function deleteFlag(world: World, name: string): Step {
  const lines = linesNaming(world, name);
  const { gone, rewritten, notice } = without(lines, 'flag', (each) => sameName(each, name));
  return { name: 'Delete flag', revisions: removing(world, gone, rewritten), removes: [], notice };
}
