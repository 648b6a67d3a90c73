// Mistakes in a game that show without any search. The file is fine, so they never stop it from being played.
import type { LineId } from '../document/document';
import { directionOf } from '../document/entry';
import { keyOf } from '../document/text';
import { linesOf } from '../edits/edit';
import { nearFinder } from '../world/near';
import { quoted, warning, type Finding, type Problem, type ProblemCode } from '../world/problem';
import type { Room, World } from '../world/world';

/** Gives findings the numbers of their lines. */
export function numbered({ document }: World, findings: readonly (readonly [LineId, Finding])[]): Problem[] {
  const numbers = new Map(findings.length > 0 ? document.lines.map(({ id }, index) => [id, index + 1]) : []);
  return findings.map(([id, finding]) => ({ ...finding, line: numbers.get(id) ?? 1 }));
}

/** The line of a room's goal. */
export function goalLineOf(room: Room): LineId {
  return linesOf(room, 'goal').at(-1)?.id ?? room.id;
}

/** Locks and goals whose item lies nowhere, and rooms that cannot be left. */
export function cautionsFor(world: World): Problem[] {
  const lying = new Set(world.rooms.flatMap(({ items }) => items.map(keyOf)));
  const nearItem = nearFinder(() => [...lying]);
  const findings: [LineId, Finding][] = [];
  const missing = (id: LineId, code: ProblemCode, subject: string, item: string) => {
    if (lying.has(keyOf(item))) return;
    const near = nearItem(item);
    const advice = near === undefined ? 'Put one in a room.' : `Did you mean ${quoted(near)}?`;
    findings.push([id, warning(code, `${subject} needs ${quoted(item)}, which lies in no room. ${advice}`)]);
  };

  for (const room of world.rooms) {
    const { id, name, exits, goal, lines } = room;
    const locks = new Map(
      lines.flatMap(({ id: line, entry }) =>
        entry?.kind === 'lock' ? [[keyOf(directionOf(entry) ?? ''), line] as const] : [],
      ),
    );
    for (const { lock, direction } of exits) {
      if (lock !== undefined)
        missing(
          locks.get(keyOf(direction)) ?? id,
          'lock-without-key',
          `The way ${direction} from ${quoted(name)}`,
          lock,
        );
    }
    if (goal) {
      missing(goalLineOf(room), 'goal-without-item', `The goal in ${quoted(name)}`, goal.item);
    } else if (world.rooms.length > 1 && exits.every(({ to }) => to === id)) {
      findings.push([id, warning('no-way-out', `${quoted(name)} has no way out.`)]);
    }
  }
  return numbered(world, findings);
}
