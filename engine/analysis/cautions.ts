// Mistakes in a game that show without any search. The file is fine, so they never stop it from being played.
import { nearFinder } from '../base/near';
import { keyOf, quoted } from '../base/text';
import { lineNumbers } from '../document/difference';
import { linesOfKind } from '../document/document';
import { valuesOf } from '../document/entry';
import type { ProblemCode } from '../model/problem-codes';
import { itemsOfGoal, type LineId } from '../model/records';
import { typedFor } from '../model/verbs';
import { warning, type Finding, type Problem } from '../world/problem';
import type { World } from '../world/world';

/** Gives findings the numbers of their lines. */
export function numbered({ document }: World, findings: readonly (readonly [LineId, Finding])[]): Problem[] {
  return findings.map(([id, finding]) => ({ ...finding, line: lineNumbers(document)[id] ?? 1 }));
}

/** The `keyOf` each item that lies in a room or is buried. */
export function lyingItems({ rooms, settings }: World): Set<string> {
  return new Set([...rooms.flatMap(({ items }) => items), ...settings.buried].map(keyOf));
}

/** Where only aliases are understood: the first place of each exit and item that none stands for. */
function unaliased({ rooms, settings }: World): [LineId, Finding][] {
  const firstRooms = new Map<string, LineId>();
  for (const { id, exits, items } of settings.options.has('aliases-only') ? rooms : []) {
    for (const command of [
      ...exits.map(({ direction }) => `go ${direction}`),
      ...items.map((item) => `take ${item}`),
    ])
      if (!firstRooms.has(command) && typedFor(settings, command) === undefined) firstRooms.set(command, id);
  }
  return [...firstRooms].map(([command, id]) => [
    id,
    warning('no-alias', `Only aliases are understood, and none stands for ${quoted(command)}. Add one.`),
  ]);
}

/** Locks and goals whose item lies nowhere, rooms that cannot be left, and commands that cannot be typed. */
export function cautionsFor(world: World): Problem[] {
  const lying = lyingItems(world);
  const nearItem = nearFinder(() => [...lying]);
  const findings = unaliased(world);
  const missing = (id: LineId, code: ProblemCode, subject: string, item: string) => {
    if (lying.has(keyOf(item))) return;
    const near = nearItem(item);
    const advice = near === undefined ? 'Put one in a room.' : `Did you mean ${quoted(near)}?`;
    findings.push([id, warning(code, `${subject} needs ${quoted(item)}, which lies in no room. ${advice}`)]);
  };

  for (const room of world.rooms) {
    const { id, name, exits, goal, lines } = room;
    const locks = new Map(
      linesOfKind(lines, 'lock').map((line) => [keyOf(valuesOf(line.entry).direction), line.id]),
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
      for (const item of itemsOfGoal(goal))
        missing(goal.id, 'goal-without-item', `The goal in ${quoted(name)}`, item);
    } else if (world.rooms.length > 1 && exits.every(({ to }) => to === id)) {
      findings.push([id, warning('no-way-out', `${quoted(name)} has no way out.`)]);
    }
  }
  return numbered(world, findings);
}
