import { keyOf, quoted } from '../base/text';
import { itemsBroughtBy } from '../document/anchors';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { linesOfKind, makeLine, type Line } from '../document/document';
import { directionOf, roomsNamedIn, valuesOf, withField } from '../document/entry';
import type { Cells } from '../layout/lay-out';
import { exitToward, type Cell } from '../model/records';
import { roomNamed, skippedLines, type Room, type World } from '../world/world';
import { add, asProse, nameRefusal, putRecord, removing, setTexts, type Edit, type Step } from './edit';
import { atValues, freeCell, writePositions } from './positions';
import { coloursLeftBy } from './regions';
import { rename } from './rename';
import { without } from './without';

/** Makes a function that gives each name as it is if no room has it yet, else numbered: "Hall 2", "Hall 3". */
export function namer(world: World): (wanted: string) => string {
  const given = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d{1,6}$/, '');
    let name = wanted;
    let number = Math.max(lastNumbers.get(stem) ?? 1, Number(wanted.slice(stem.length)));
    while (roomNamed(world, name) ?? given.has(keyOf(name))) {
      name = `${stem} ${++number}`;
      lastNumbers.set(stem, number);
    }
    given.add(keyOf(name));
    return name;
  };
}

/** Adds a room at a cell, or as near as it fits. A name that is taken gets a number. */
export function addRoom(world: World, cells: Cells, cell: Cell, wanted = 'New room'): Edit {
  if (world.rooms.length >= MAX_ROOMS) return { refused: TOO_MANY_ROOMS };
  const name = namer(world)(wanted.trim());
  const revisions = [
    ...writePositions(world, cells),
    add('room', { name, description: '' }),
    add('at', atValues(name, freeCell(cells, cell))),
  ];
  return nameRefusal('room', wanted) ?? { name: 'Add room', revisions, select: [name] };
}

/** Renames a room everywhere it is mentioned. Refused if the name is taken or cannot be written to the file. */
export function renameRoom(world: World, room: Room, wanted: string): Edit {
  const name = wanted.trim();
  const owner = roomNamed(world, name);
  if (owner && owner.id !== room.id) return { refused: `There is already a room called ${quoted(name)}.` };
  return (
    nameRefusal('room', name) ?? {
      name: 'Rename room',
      ...rename(world, 'room', room.name, name),
    }
  );
}

/** The `scenery` lines among some that go, with their rooms left out, where an item that stays could otherwise be taken. */
function sceneryToKeep(world: World, gone: readonly Line[], rewritten: readonly Line[]): Line[] {
  const going = linesOfKind(gone, 'scenery');
  if (going.length === 0) return [];
  const old = new Set([...gone, ...rewritten].map(({ id }) => id));
  const staying = [...world.document.lines.filter(({ id }) => !old.has(id)), ...rewritten];
  const takeable = itemsBroughtBy(staying.flatMap(({ entry }) => entry ?? []));
  for (const { entry } of linesOfKind(staying, 'scenery')) takeable.delete(keyOf(valuesOf(entry).item));
  return going.flatMap(({ id, text, ending, entry }) =>
    takeable.delete(keyOf(valuesOf(entry).item))
      ? makeLine(id, withField(text, 'scenery', 0, ''), ending)
      : [],
  );
}

/**
 * Deletes rooms with their lines and rules, the exits that led there with their locks, the texts of what only they held
 * and the colour of a region that only they were in, and takes them out of every clause.
 */
export function deleteRooms(world: World, rooms: readonly Room[]): Step {
  const names = new Set(rooms.map(({ name }) => keyOf(name)));
  const ids = new Set(rooms.map(({ id }) => id));
  const leadsThere = ({ exits }: Room) => exits.some(({ to }) => ids.has(to));
  // Without a review, a room's exits show all that it names.
  const concerned = world.rooms.filter(
    (room) => ids.has(room.id) || leadsThere(room) || world.reading.reviews.has(room.id),
  );
  const isGone = (name: string) => names.has(keyOf(name));
  const mentions = [
    ...concerned.flatMap(({ lines }) => lines),
    ...world.settings.lines,
    ...skippedLines(world),
  ].filter(({ entry }) => entry && roomsNamedIn(entry).some(isGone));
  const onExits = concerned.flatMap((room) =>
    room.lines.filter(({ entry }) => {
      const direction = entry && directionOf(entry);
      return direction !== undefined && ids.has(exitToward(room, direction)?.to ?? -1);
    }),
  );
  const lost = new Set(onExits);
  const { gone, rewritten, notice } = without(
    mentions.filter((line) => !lost.has(line)),
    'room',
    isGone,
  );
  const scenery = sceneryToKeep(world, gone, rewritten);
  const kept = new Set(scenery.map(({ id }) => id));
  return {
    name: rooms.length === 1 ? 'Delete room' : 'Delete rooms',
    revisions: removing(
      world,
      [...gone.filter(({ id }) => !kept.has(id)), ...onExits, ...coloursLeftBy(world, rooms)],
      [...rewritten, ...scenery],
    ),
    removes: ['room', 'more', 'shown', 'region', 'at'],
    select: [],
    notice,
  };
}

/** Sets a room's description. Lines after the first become `more` lines. */
export function describeRoom(room: Room, text: string): Step {
  const [first = '', ...more] = text.trimEnd().split(/\r\n|\r|\n/);
  return {
    name: 'Edit description',
    removes: ['more'],
    revisions: [
      putRecord(room.lines, 'room', { name: room.name, description: asProse(first) }),
      ...setTexts(room.lines, 'more', { room: room.name }, more),
    ],
  };
}

/** Sets the author's notes on a room, one for each line of the text that is not blank. */
export function annotateRoom(room: Room, text: string): Step {
  const notes = text.split(/[\r\n]/).filter((line) => asProse(line) !== '');
  return {
    name: 'Edit notes',
    removes: ['note'],
    revisions: setTexts(room.lines, 'note', { room: room.name }, notes),
  };
}

/** Makes play start in a room, by moving its line above the other rooms'. */
export function startIn(world: World, room: Room): Step {
  const first = world.rooms[0]?.id ?? room.id;
  return { name: 'Set start', revisions: first === room.id ? [] : [{ move: room.id, before: first }] };
}
