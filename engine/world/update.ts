import type { Document, Line } from '../document/document';

import { roleOf } from '../document/kinds';
import { caseless } from '../document/text';
import { misreadings, shapeFault } from './line-checks';
import { readWorld } from './read';
import { buildRoom } from './room';
import { buildRules, PLACED_OPTIONS } from './rules';
import { roomOfLine, type World } from './world';

/**
 * The world of a changed document, equal to a full read. When only prose and positions changed it is
 * patched instead, which keeps typing and dragging quick in a big world.
 */
export function updateWorld(world: World, document: Document): World {
  return patch(world, document) ?? readWorld(document, world);
}

function patch(world: World, document: Document): World | undefined {
  const before = world.document.lines;
  if (document.lines.length !== before.length) return undefined;
  if (document.byteOrderMark !== world.document.byteOrderMark) return undefined;

  const troubled = new Set(world.problems.map(({ line }) => line - 1));
  // With these options, even ones that are off for now, a position is part of the game.
  const placesCount = world.rules.lines.some(
    ({ entry }) => entry?.kind === 'option' && PLACED_OPTIONS.includes(caseless(entry.fields[0] ?? '')),
  );
  const patched = { ...world, document, rooms: [...world.rooms] };
  for (let index = 0; index < before.length; index++) {
    const old = before[index] as Line;
    const line = document.lines[index] as Line;
    if (line === old) continue;
    if (troubled.has(index) || !onlyWordingDiffers(old, line)) return undefined;
    if (placesCount && line.entry?.kind === 'at') return undefined;
    const swapped = (lines: readonly Line[]) => lines.map((each) => (each === old ? line : each));
    const room = roomOfLine(patched, line);
    if (room)
      patched.rooms[world.indexById.get(room.id) ?? 0] = buildRoom(
        room.id,
        swapped(room.lines),
        world.idByName,
      );
    else patched.rules = buildRules(swapped(patched.rules.lines), world.rooms);
  }
  return patched;
}

function onlyWordingDiffers(old: Line, line: Line): boolean {
  const { entry } = line;
  if (!entry || line.id !== old.id || line.ending !== old.ending || entry.kind !== old.entry?.kind)
    return false;
  if (shapeFault(line, entry) ?? misreadings(line, entry)[0]) return false;
  return entry.fields.every((field, index) => {
    const role = roleOf(entry.kind, index);
    return role === 'prose' || role === 'number' || field === old.entry?.fields[index];
  });
}
