// Mistakes in a game that show without any search. The file is fine, so they never stop it from being played.
import { didYouMean, nearFinder } from '../base/near';
import { keyOf, quoted, sameName } from '../base/text';
import { itemsBroughtBy } from '../document/anchors';
import { lineNumbers } from '../document/difference';
import { linesOfKind, type Line } from '../document/document';
import { valuesOf } from '../document/entry';
import { wholeCellOf } from '../model/grid';
import type { ProblemCode } from '../model/problem-codes';
import type { LineId, RoomId } from '../model/records';
import { typedFor } from '../model/verbs';
import { isScenery } from '../play/names';
import { excludes } from '../world/implication';
import { respelling } from '../world/line-checks';
import { warning, type Finding } from '../world/problem';
import type { Room, World } from '../world/world';
import type { GameProblem } from './answers';

/** A problem of the game that has yet to be given its line number. */
export type GameFinding = Omit<GameProblem, 'line'>;

/** The `cause` of each sort of mistake that can be the reason why a game cannot be won. */
export const CAUSES = {
  noKey: (exit: LineId) => `lock;${exit}`,
  noGoalItem: (room: RoomId, item: string) => `goal;${room};${keyOf(item)}`,
  noWayOut: (room: RoomId) => `room;${room}`,
};

/** The note that not every burial could be tried. */
export const UNDECIDED_SEEDS: GameFinding = {
  severity: 'note',
  code: 'undecided-seeds',
  message: 'There are too many ways to bury the items to tell whether every seed can be won.',
};

/** The warning that a winnable game cannot be won from a room's cell. `withSeed` is empty where no seed bears on it. */
export function losingStart(room: Room, withSeed: string, reason: string): GameFinding {
  const { row, column } = wholeCellOf(room);
  return warning(
    'unwinnable-start',
    `A player who starts at row ${row}, column ${column}, in ${room.name}, cannot win${withSeed}: ${reason}.`,
  );
}

/** Gives findings the numbers of their lines. */
export function numbered(
  { document }: World,
  findings: readonly (readonly [LineId, GameFinding])[],
): GameProblem[] {
  return findings.map(([id, finding]) => ({ ...finding, line: lineNumbers(document)[id] ?? 1 }));
}

/** The `keyOf` each item that lies in a room, is buried or carried, or that a rule brings into the game. */
export function lyingItems({ rooms, settings }: World): Set<string> {
  const ofRooms = rooms.flatMap(({ items }) => items.map(keyOf));
  const scenery = settings.scenery.flatMap(({ room, item }) => (room === undefined ? [] : keyOf(item)));
  return new Set([
    ...ofRooms,
    ...scenery,
    ...itemsBroughtBy(settings.lines.flatMap(({ entry }) => entry ?? [])),
  ]);
}

/** Makes a function that says whether some rule may take the player out of a room, or end the game there. */
function leavingByRule({ settings }: World): (room: string) => boolean {
  const rules = settings.rules.filter(({ effects }) =>
    effects.some((each) => ['go', 'win', 'lose'].includes(each.do)),
  );
  return (room) =>
    rules.some(
      (rule) =>
        sameName(rule.room ?? room, room) &&
        !excludes(rule.conditions, { test: 'in', room }) &&
        rule.effects.some((each) =>
          each.do === 'go' ? !sameName(each.room, room) : each.do === 'win' || each.do === 'lose',
        ),
    );
}

/** Where only aliases are understood: the first place of each exit and item that none stands for. */
function unaliased(world: World): [LineId, Finding][] {
  const { rooms, settings } = world;
  // The friendly parser has many ways to say each.
  if (settings.options.has('friendly')) return [];
  const firstRooms = new Map<string, LineId>();
  for (const { id, exits, items } of settings.options.has('aliases-only') ? rooms : []) {
    for (const command of [
      ...exits.map(({ direction }) => `go ${direction}`),
      ...items.flatMap((item) => (isScenery(world, item) ? [] : `take ${item}`)),
    ])
      if (!firstRooms.has(command) && typedFor(settings, command) === undefined) firstRooms.set(command, id);
  }
  return [...firstRooms].map(([command, id]) => [
    id,
    warning('no-alias', `Only aliases are understood, and none stands for ${quoted(command)}. Add one.`),
  ]);
}

/** Locks and goals whose item lies nowhere, rooms that cannot be left, and commands that cannot be typed. */
export function cautionsFor(world: World): GameProblem[] {
  const lying = lyingItems(world);
  const isLeftByRule = leavingByRule(world);
  const nearItem = nearFinder(() => [...lying]);
  const findings: [LineId, GameFinding][] = unaliased(world);
  /** Reports the item in a line's field. */
  const missing = (
    line: Line | undefined,
    field: number,
    code: ProblemCode,
    subject: string,
    cause: string,
  ) => {
    const item = line?.entry?.fields[field];
    if (!line || item === undefined) return;
    const near = nearItem(item);
    const advice = didYouMean(near) ?? 'Put one in a room.';
    const message = `${subject} needs ${quoted(item)}, which lies in no room. ${advice}`;
    findings.push([line.id, { ...warning(code, message, respelling(line, field, near)), cause, advice }]);
  };

  for (const { id, name, exits, goal, lines } of world.rooms) {
    const keyless = exits.filter(({ lock }) => lock !== undefined && !lying.has(keyOf(lock)));
    if (keyless.length > 0) {
      const locks = new Map(
        linesOfKind(lines, 'lock').map((line) => [keyOf(valuesOf(line.entry).direction), line]),
      );
      for (const { id: exit, direction } of keyless) {
        const subject = `The way ${direction} from ${quoted(name)}`;
        missing(locks.get(keyOf(direction)), 2, 'lock-without-key', subject, CAUSES.noKey(exit));
      }
    }
    if (goal) {
      // A further item may be the goal's own again.
      const naming = [...linesOfKind(lines, 'goal').slice(-1), ...linesOfKind(lines, 'needs')];
      const reported = new Set<string>();
      for (const line of naming) {
        const item = keyOf(line.entry.fields[1] ?? '');
        if (lying.has(item) || reported.size === reported.add(item).size) continue;
        missing(line, 1, 'goal-without-item', `The goal in ${quoted(name)}`, CAUSES.noGoalItem(id, item));
      }
    } else if (world.rooms.length > 1 && exits.every(({ to }) => to === id) && !isLeftByRule(name)) {
      const finding = warning('no-way-out', `${quoted(name)} has no way out.`);
      findings.push([id, { ...finding, cause: CAUSES.noWayOut(id) }]);
    }
  }
  return numbered(world, findings);
}
