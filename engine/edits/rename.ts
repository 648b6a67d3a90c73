// Carrying a new name to every line that uses the old one.
import { sameName } from '../base/text';
import type { Revision } from '../document/revise';
import type { Role } from '../kinds/roles';
import { roleOf } from '../kinds/table';
import { renameInCommand } from '../play/playthrough';
import type { World } from '../world/world';
import { setByRole } from './edit';

/** Revisions that change a name in every line that has it, faulty lines and the commands of aliases and actions too. */
export function renameEverywhere(
  world: World,
  role: 'room' | 'item' | 'character',
  from: string,
  to: string,
): Revision[] {
  const renamed = (own: Role | undefined, field: string) => {
    if (own === role) return sameName(field, from) ? to : field;
    return own === 'command' && role !== 'room' ? renameInCommand(field, role, from, to) : field;
  };
  return world.document.lines
    .filter(({ entry }) =>
      entry?.fields.some((field, index) => renamed(roleOf(entry.kind, index), field) !== field),
    )
    .map((line) => setByRole(line, renamed));
}
