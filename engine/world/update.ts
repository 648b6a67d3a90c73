import type { Document, Line } from '../document/document';
import { ownerOf } from '../document/entry';
import { roleOf } from '../document/kinds';
import { misreadings, shapeFault } from './line-checks';
import { readWorld } from './read';
import { buildRoom } from './room';
import { roomNamed, type World } from './world';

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
  const patched = { ...world, document, rooms: [...world.rooms] };
  for (let index = 0; index < before.length; index++) {
    const old = before[index] as Line;
    const line = document.lines[index] as Line;
    if (line === old) continue;
    if (troubled.has(index) || !onlyWordingDiffers(old, line)) return undefined;
    const owner = line.entry && ownerOf(line.entry);
    const room = owner === undefined ? undefined : roomNamed(patched, owner);
    if (!room) return undefined;
    const lines = room.lines.map((each) => (each === old ? line : each));
    patched.rooms[world.indexById.get(room.id) ?? 0] = buildRoom(room.id, lines, world.idByName);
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
