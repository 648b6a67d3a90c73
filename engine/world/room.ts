// A room, and what is amiss among its lines, from the usable lines that belong to it.
import type { Line } from '../document/document';
import { directionOf, withField } from '../document/entry';
import { KINDS } from '../document/kinds';
import { keyOf } from '../document/text';
import { rewriting } from './line-checks';
import { nearFinder } from './near';
import { quoted, warning, type Finding } from './problem';
import { exitToward, type Exit, type Room, type RoomId } from './world';

/** Builds a room. A repeated record keeps the first one's place and the last one's value. */
export function buildRoom(id: RoomId, lines: readonly Line[], idByName: ReadonlyMap<string, RoomId>): Room {
  const exits = new Map<string, Exit>();
  const locks: [direction: string, item: string][] = [];
  const room = {
    id,
    name: '',
    description: '',
    more: [] as string[],
    exits: [] as Exit[],
    items: [] as string[],
    goal: undefined as Room['goal'],
    at: undefined as Room['at'],
    region: undefined as Room['region'],
    notes: [] as string[],
    lines,
  };
  for (const line of lines) {
    const [name = '', first = '', second = ''] = line.entry?.fields ?? [];
    switch (line.entry?.kind) {
      case 'room':
        room.name ||= name;
        room.description = first;
        break;
      case 'exit': {
        const key = keyOf(first);
        const earlier = exits.get(key);
        const to = idByName.get(second) ?? idByName.get(keyOf(second)) ?? id;
        exits.set(key, {
          id: earlier?.id ?? line.id,
          direction: earlier?.direction ?? first,
          to,
          lock: undefined,
        });
        break;
      }
      case 'item':
        room.items.push(first);
        break;
      case 'lock':
        locks.push([keyOf(first), second]);
        break;
      case 'goal':
        room.goal = { item: first, message: second };
        break;
      case 'at':
        room.at = { column: Number(first), row: Number(second) };
        break;
      case 'more':
        room.more.push(first);
        break;
      case 'region':
        room.region = first;
        break;
      case 'note':
        room.notes.push(first);
        break;
      default:
    }
  }
  for (const [direction, lock] of locks) {
    const exit = exits.get(direction);
    if (exit) exits.set(direction, { ...exit, lock });
  }
  room.exits = [...exits.values()];
  return room;
}

/** Reports a room's repeated records, and its locks that have no exit. */
export function checkRoom(
  room: Room,
  numberOf: (line: Line) => number,
  report: (line: Line, finding: Finding) => void,
): void {
  const records = new Map<string, Line[]>();
  for (const line of room.lines) {
    const { entry } = line;
    if (!entry || KINDS[entry.kind].identity === undefined) continue;
    const direction = directionOf(entry);
    const key = direction === undefined ? entry.kind : `${entry.kind};${keyOf(direction)}`;
    const same = records.get(key);
    if (same) same.push(line);
    else records.set(key, [line]);

    if (entry.kind === 'lock' && direction !== undefined && !exitToward(room, direction)) {
      const near = nearFinder(() => room.exits.map((exit) => exit.direction))(direction);
      const message = `${quoted(room.name)} has no exit ${quoted(direction)} for this lock.`;
      const fix = near
        ? rewriting(line, `Change to ${quoted(near)}`, withField(line.text, 'lock', 1, near))
        : { label: 'Remove the lock', revisions: [{ remove: line.id }] };
      const advice = near ? `Did you mean ${quoted(near)}?` : 'Add the exit or remove the lock.';
      report(line, warning('lock-without-exit', `${message} ${advice}`, fix));
    }
  }

  for (const lines of records.values()) {
    if (lines.length === 1) continue;
    const [first, ...repeats] = lines as [Line, ...Line[]];
    const kind = first.entry?.kind ?? '';
    const text = repeats.at(-1)?.text ?? '';
    const revisions = [{ rewrite: first.id, text }, ...repeats.map(({ id }) => ({ remove: id }))];
    const message = `This repeats and replaces the ${kind} line at line ${numberOf(first)}. Keep only one.`;
    const finding = warning(`repeated-${kind}`, message, { label: 'Keep the last', revisions });
    for (const line of repeats) report(line, finding);
  }
}
