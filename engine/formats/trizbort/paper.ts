// The lines of an imported map that only its drawing needs: places, colours and labels.
import { caseless, keyOf, quoted } from '../../base/text';
import { readDocument } from '../../document/document';
import { entryOf, type Entry } from '../../document/entry';
import { placeValues } from '../../edits/label-places';
import { layOut } from '../../layout/lay-out';
import type { Cell } from '../../model/records';
import { readWorld } from '../../world/read';
import type { Notes } from '../notes';
import { oneLine } from '../rows';
import { colourWord, isUsualFill } from './colours';
import { placeLabels } from './labels';
import type { RoomBox, TrizbortMap } from './map';
import { closedUpCells, exportedCell, scaleOf } from './positions';

/** A room of the world that a map becomes. */
export interface MappedRoom {
  readonly box: RoomBox;
  readonly name: string;
  readonly exits: readonly { readonly to: MappedRoom }[];
}

/** For each room, the indexes of those that its exits lead to. */
function destinations(rooms: readonly MappedRoom[]): number[][] {
  const indexes = new Map(rooms.map((room, index) => [room, index]));
  return rooms.map(({ exits }) => exits.flatMap(({ to }) => indexes.get(to) ?? []));
}

/** Each room's cell, if it has one. Places can be part of a game, so those of our own exports stay as they are. */
export function cellsOf(map: TrizbortMap, rooms: readonly MappedRoom[], notes: Notes): (Cell | undefined)[] {
  const boxes = rooms.map(({ box }) => box);
  if (map.isOurs) return boxes.map(exportedCell);
  return closedUpCells(boxes.map(scaleOf(boxes)), destinations(rooms), notes);
}

/** The cell of every room of a world, with those that have no `at` line laid out among the others. */
export function allCells(text: string): Cell[] {
  const world = readWorld(readDocument(text));
  const fixed = new Map(world.rooms.flatMap(({ id, at }) => (at ? [[id, at] as const] : [])));
  const laidOut = layOut(world, fixed);
  return world.rooms.map(({ id, at }) => at ?? (laidOut.get(id) as Cell));
}

/** The `colour` lines of the regions that have rooms. Trizbort ignores the letter case of their names. */
export function colourEntries(map: TrizbortMap, notes: Notes): Entry[] {
  const fills = new Map(map.regions.toReversed().map(({ name, fill }) => [caseless(name), fill]));
  const regions = new Map(
    map.boxes.flatMap(({ region }) => (region ? [[keyOf(region), region] as const] : [])),
  );
  return [...regions.values()].flatMap((region) => {
    const fill = fills.get(caseless(region));
    if (fill === undefined || isUsualFill(fill, map.isOurs)) return [];
    const colour = colourWord(fill);
    if (colour !== undefined) return entryOf('colour', { region, colour });
    notes.add("Left out regions' colours that Roomwright does not know", quoted(fill));
    return [];
  });
}

/** The `label` lines, once the rooms are at these cells. */
export function labelEntries(
  map: TrizbortMap,
  rooms: readonly MappedRoom[],
  cells: readonly Cell[],
): Entry[] {
  if (map.labels.length === 0) return [];
  const drawnAt = map.isOurs ? exportedCell : scaleOf(rooms.map(({ box }) => box));
  const drawn = map.labels.map((label) => ({ text: oneLine(label.text), at: drawnAt(label) }));
  const moved = () =>
    destinations(rooms).map((indexes, index) => ({
      drawn: drawnAt((rooms[index] as MappedRoom).box),
      at: cells[index] as Cell,
      leadsTo: indexes.map((each) => cells[each] as Cell),
    }));
  const labels = map.isOurs
    ? drawn
    : placeLabels(
        drawn.filter(({ text }) => text !== ''),
        moved(),
      );
  return labels.map(({ text, at }) => entryOf('label', { ...placeValues(at), text }));
}
