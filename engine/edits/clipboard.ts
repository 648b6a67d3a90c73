// Rooms as world.txt lines, which is how they travel between windows and text editors.
import { counted, keyOf } from '../base/text';
import { hangs, orphansAmong } from '../document/anchors';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { readDocument } from '../document/document';
import {
  directionOf,
  entryOf,
  identityOf,
  ownerOf,
  printEntry,
  roomsNamedIn,
  type Entry,
} from '../document/entry';
import { byKind, roleOf } from '../kinds/table';
import type { Cells } from '../layout/lay-out';
import { NO_PLACEMENT, place } from '../layout/placement';
import { exitToward, type Cell } from '../model/records';
import { shapeFault } from '../world/line-checks';
import { readWorld } from '../world/read';
import { roomNamed, type Room, type World } from '../world/world';
import { add, type Edit } from './edit';
import { atValues, centredOn, settle, writePositions } from './positions';
import { namer } from './rooms';

/** The hints of the rooms' characters, and the texts of their items. */
function belongingsOf({ settings }: World, rooms: readonly Room[]): Entry[] {
  const hanging = settings.lines.filter(hangs);
  const others = new Set(
    orphansAmong([...hanging, ...rooms.flatMap(({ lines }) => lines)]).map(({ line }) => line),
  );
  return hanging.flatMap((line) => (others.has(line) ? [] : (line.entry ?? [])));
}

/** The rooms as a world of their own: all their lines and belongings, but only the exits between them. */
export function copyRooms(world: World, cells: Cells, rooms: readonly Room[]): string {
  const ids = new Set(rooms.map(({ id }) => id));
  const names = new Set(rooms.map(({ name }) => keyOf(name)));
  const entries = rooms.flatMap((room): Entry[] => {
    const own = room.lines.flatMap(({ entry }) => {
      if (!entry || entry.kind === 'at') return [];
      const direction = directionOf(entry);
      const leaves = direction !== undefined && !ids.has(exitToward(room, direction)?.to ?? -1);
      return leaves || roomsNamedIn(entry).some((name) => !names.has(keyOf(name))) ? [] : [entry];
    });
    return [...own, entryOf('at', atValues(room.name, cells.get(room.id) ?? { column: 0, row: 0 }))];
  });
  return byKind([...entries, ...belongingsOf(world, rooms)])
    .map((entry) => `${printEntry(entry)}\n`)
    .join('');
}

/**
 * Adds the rooms in some world.txt lines, centred on a cell or else where they say, and clear of other rooms.
 * Names that are taken get numbers. A line that would dangle or overwrite something is left out, and counted.
 */
export function paste(world: World, cells: Cells, text: string, centre?: Cell): Edit {
  const source = readWorld(readDocument(text));
  if (source.rooms.length === 0)
    return { refused: 'There is no room to paste. A room is a line such as room;Hall;A draughty hall.' };
  if (world.rooms.length + source.rooms.length > MAX_ROOMS) return { refused: TOO_MANY_ROOMS };

  const nameFor = namer(world);
  // Free names go first, so that a numbered one never takes the name of another pasted room.
  const inTurn = source.rooms.toSorted(
    (a, b) => Number(!!roomNamed(world, a.name)) - Number(!!roomNamed(world, b.name)),
  );
  const names = new Map(inTurn.map(({ name }) => [keyOf(name), nameFor(name)]));
  const resolve = (name: string) => names.get(keyOf(name)) ?? roomNamed(world, name)?.name;
  let existing: Map<string, string> | undefined;

  const revisions = writePositions(world, cells);
  let leftOut = 0;
  for (const line of source.document.lines) {
    const { entry } = line;
    if (entry?.kind === 'at' || /^\s*(#|$)/.test(line.text)) continue;
    if (
      !entry ||
      shapeFault(line, entry) ||
      roomsNamedIn(entry).some((name) => resolve(name) === undefined)
    ) {
      leftOut++;
      continue;
    }
    if (!names.has(keyOf(ownerOf(entry) ?? ''))) {
      existing ??= new Map(
        world.document.lines.flatMap((each) =>
          each.entry ? [[identityOf(each.entry), printEntry(each.entry)]] : [],
        ),
      );
      const known = existing.get(identityOf(entry));
      // A hint or an item's text that this world has word for word is not missed.
      if (known !== undefined && (known !== printEntry(entry) || ownerOf(entry) !== undefined)) leftOut++;
      if (known !== undefined) continue;
    }
    const fields = entry.fields.map((field, index) =>
      roleOf(entry.kind, index) === 'room' ? (resolve(field) ?? field) : field,
    );
    revisions.push({ add: { kind: entry.kind, fields } });
  }

  const spots = place(source, NO_PLACEMENT).cells;
  const written = source.rooms.map(({ id }) => spots.get(id) ?? { column: 0, row: 0 });
  const select = source.rooms.map(({ name }) => resolve(name) ?? name);
  settle(cells, centre ? centredOn(centre, written) : written).forEach((cell, index) =>
    revisions.push(add('at', atValues(select[index] ?? '', cell))),
  );

  const notice =
    leftOut > 0
      ? `Pasted ${counted(select.length, 'room')}, and left out ${counted(leftOut, 'line')} that did not fit this world.`
      : undefined;
  return { name: 'Paste', revisions, select, notice };
}
