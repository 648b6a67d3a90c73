// Regions: the rooms that are in one, its name, and its colour, which goes wherever the name does.
import { keyOf, quoted, sameName } from '../base/text';
import { linesOfKind, type LineOf } from '../document/document';
import { valuesOf } from '../document/entry';
import { KINDS } from '../kinds/table';
import { skippedLines, type Room, type RoomStructure, type World, type WorldStructure } from '../world/world';
import { linesMatching, nameRefusal, putRecord, remove, set, type Edit } from './edit';

/** The rooms of a region, in file order. */
export function roomsIn<R extends RoomStructure>({ rooms }: WorldStructure<R>, name: string): R[] {
  const key = keyOf(name);
  return rooms.filter(({ region }) => region !== undefined && keyOf(region) === key);
}

/** The region that every one of some rooms is in, if there is one. */
export function sharedRegion(rooms: readonly RoomStructure[]): string | undefined {
  const name = rooms[0]?.region;
  const isIn = ({ region }: RoomStructure) => region !== undefined && sameName(region, name ?? '');
  return rooms.every(isIn) ? name : undefined;
}

/** The `colour` lines, those that cannot be used included. */
function colourLines(world: World): LineOf<'colour'>[] {
  return [world.settings.lines, skippedLines(world)].flatMap((lines) => linesOfKind(lines, 'colour'));
}

/** The `colour` lines of the regions that some rooms are in. */
export function coloursOf(world: World, rooms: readonly Room[]): LineOf<'colour'>[] {
  const lines = colourLines(world);
  if (lines.length === 0) return [];
  const regions = new Set(rooms.flatMap(({ region }) => (region === undefined ? [] : keyOf(region))));
  return lines.filter(({ entry }) => regions.has(keyOf(valuesOf(entry).region)));
}

/** The `colour` lines of the regions that would have no room without these. */
export function coloursLeftBy(world: World, leaving: readonly Room[]): LineOf<'colour'>[] {
  const lines = coloursOf(world, leaving);
  if (lines.length === 0) return [];
  const ids = new Set(leaving.map(({ id }) => id));
  const staying = world.rooms.filter(({ id }) => !ids.has(id));
  const used = new Set(coloursOf(world, staying));
  return lines.filter((line) => !used.has(line));
}

/**
 * Puts rooms in a region, or in none if the name is blank. A whole region that gets a new name keeps its colour. Any other
 * that is left without rooms loses it.
 */
export function setRegion(world: World, rooms: readonly Room[], wanted: string): Edit {
  const name = wanted.trim();
  const refusal = name === '' ? undefined : nameRefusal('region', name);
  if (refusal) return refusal;
  const revisions = rooms.flatMap((room) =>
    name === ''
      ? linesOfKind(room.lines, 'region').map(remove)
      : putRecord(room.lines, 'region', { room: room.name, name }),
  );
  const waiting = linesMatching(colourLines(world), 'colour', { region: name });
  const left = coloursLeftBy(world, rooms).filter((line) => !waiting.includes(line));
  const isRename =
    left.length > 0 && name !== '' && sharedRegion(rooms) !== undefined && roomsIn(world, name).length === 0;
  const colours = isRename
    ? [...left.map((line) => set(line, { region: name })), ...waiting.map(remove)]
    : left.map(remove);
  return { name: 'Set region', removes: ['region'], revisions: [...revisions, ...colours] };
}

/** Renames a region everywhere. With the name of another, it becomes part of that one. */
export function renameRegion(world: World, from: string, wanted: string): Edit {
  const name = wanted.trim();
  const edit = nameRefusal('region', name) ?? setRegion(world, roomsIn(world, from), name);
  if ('refused' in edit) return edit;
  if (sameName(from, name) || roomsIn(world, name).length === 0) return { ...edit, name: 'Rename region' };
  return {
    ...edit,
    name: 'Merge regions',
    notice: `The rooms of ${quoted(from)} are now in ${quoted(name)}.`,
  };
}

/** Takes every room out of a region. */
export function removeRegion(world: World, name: string): Edit {
  const edit = setRegion(world, roomsIn(world, name), '');
  return 'refused' in edit ? edit : { ...edit, name: 'Remove region' };
}

/** Gives a region a colour, by its name or in hex. A blank one leaves the choice to the map. */
export function colourRegion(world: World, region: string, wanted: string): Edit {
  const colour = wanted.trim();
  const lines = linesMatching(colourLines(world), 'colour', { region });
  const step = { name: 'Colour region', removes: ['colour'] } as const;
  if (colour === '') return { ...step, revisions: lines.map(remove) };
  const fault = KINDS.colour.fault?.({ region, colour });
  if (fault) return { refused: fault[1] };
  const others = lines.slice(0, -1).map(remove);
  return { ...step, revisions: [putRecord(lines, 'colour', { region, colour }), ...others] };
}
