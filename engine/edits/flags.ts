import { sameName } from '../base/text';
import { clausesOf } from '../document/entry';
import { withMentions, type Mention } from '../model/read-clauses';
import type { World } from '../world/world';
import { nameRefusal, removing, setByRole, type Edit } from './edit';

const naming = (flag: string) => (mention: Mention) =>
  mention.role === 'flag' && sameName(mention.text, flag);

const linesNaming = ({ document }: World, flag: string) =>
  document.lines.filter(({ entry }) => entry && clausesOf(entry)?.mentions.some(naming(flag)));

/** Renames a flag in every clause. */
export function renameFlag(world: World, from: string, wanted: string): Edit {
  const to = wanted.trim();
  const revisions = linesNaming(world, from).map((line) =>
    setByRole(line, (role, field) =>
      role === 'clauses' ? withMentions(field, (mention) => (naming(from)(mention) ? to : undefined)) : field,
    ),
  );
  return (
    nameRefusal('flag', to) ?? { name: 'Rename flag', revisions, renamings: [{ role: 'flag', from, to }] }
  );
}

/** Deletes a flag, with the lines that name it. */
export function deleteFlag(world: World, name: string): Edit {
  return { name: 'Delete flag', revisions: removing(world, linesNaming(world, name)) };
}
