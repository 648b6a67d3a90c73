// Rooms whose `at` lines put their cards on top of each other.
import { quoted } from '../base/text';
import { linesOfKind, type Line } from '../document/document';
import { printEntry } from '../document/entry';
import { cardIndex, cardsTouch, freeCellFinder } from '../model/cards';
import type { Cell, RoomId } from '../model/records';
import { compassPoint, leaningOf } from './directions';
import { MAX_NUMBER } from './line-checks';
import { warning, type Report } from './problem';
import { roomAt, type Overlap, type Room, type World, type WorldStructure } from './world';

/** So many moved rooms are compared with each other room, which is quicker than indexing them all. */
const FEW = 8;

/** Each room that touches an earlier one which itself touches none before it. Moving these leaves no overlap. */
function overlapsAmong(rooms: readonly Room[]): Overlap[] {
  const clear = cardIndex();
  const overlaps: [RoomId, Cell][] = [];
  for (const { id, at } of rooms) {
    const under = at && clear.touched(at);
    if (under) overlaps.push([id, under]);
    else if (at) clear.add(at);
  }
  const owners = new Map(overlaps.length > 0 ? rooms.map(({ id, at }) => [at, id]) : []);
  return overlaps.map(([id, under]) => [id, owners.get(under) ?? id]);
}

/** The overlaps after an edit. `moved` has the rooms that are new, or whose `at` differs. */
export function updateOverlaps(
  before: World,
  { rooms, indexById }: WorldStructure<Room>,
  moved: readonly Room[],
): readonly Overlap[] {
  const { overlaps } = before.reading;
  if (moved.length === 0 && indexById === before.indexById) return overlaps;
  const touchesAny = ({ id, at }: Room) =>
    at !== undefined && rooms.some((other) => other.at && other.id !== id && cardsTouch(other.at, at));
  return overlaps.length === 0 && moved.length <= FEW && !moved.some(touchesAny)
    ? overlaps
    : overlapsAmong(rooms);
}

/** A free place for each overlapping room: where one of its exits says, or else close by. */
function placesApart(world: Omit<World, 'problems'>): Map<RoomId, Cell> {
  const moving = new Set(world.reading.overlaps.map(([id]) => id));
  const taken = cardIndex(world.rooms.flatMap(({ id, at }) => (at && !moving.has(id) ? at : [])));
  const isFree = (cell: Cell) =>
    Math.max(Math.abs(cell.column), Math.abs(cell.row)) <= MAX_NUMBER && !taken.touches(cell);
  const freeCellNear = freeCellFinder();
  const places = new Map<RoomId, Cell>();
  const placeOf = (id: RoomId) => (moving.has(id) ? places.get(id) : roomAt(world, id).at);
  // As it will be written, so that rounding cannot bring two cards together again.
  const written = ({ column, row }: Cell) => ({
    column: Number(column.toFixed(4)),
    row: Number(row.toFixed(4)),
  });
  for (const [id, under] of world.reading.overlaps) {
    const byExits = roomAt(world, id).exits.flatMap(({ direction, to }) => {
      const [heading, there] = [compassPoint(direction) ?? leaningOf(direction), placeOf(to)];
      return heading && there
        ? written({ column: there.column - heading.x, row: there.row - heading.y })
        : [];
    });
    const place =
      byExits.find(isFree) ?? written(freeCellNear(placeOf(under) as Cell, (cell) => isFree(written(cell))));
    taken.add(place);
    places.set(id, place);
  }
  return places;
}

/** Reports each overlapping room at its `at` line. The fixes can be made alone or together. */
export function checkOverlaps(world: Omit<World, 'problems'>, report: Report): void {
  let places: Map<RoomId, Cell> | undefined;
  for (const [id, under] of world.reading.overlaps) {
    const { name, lines } = roomAt(world, id);
    const line = linesOfKind(lines, 'at').at(-1) as Line;
    const fix = {
      label: 'Move them apart',
      // Finding free places costs more than finding the overlaps, so it waits until a fix is made.
      get revisions() {
        const { column, row } = (places ??= placesApart(world)).get(id) as Cell;
        return [
          { rewrite: line.id, text: printEntry({ kind: 'at', fields: [name, `${column}`, `${row}`] }) },
        ];
      },
    };
    const message = `${quoted(name)} overlaps ${quoted(roomAt(world, under).name)} on the map. Move one of them.`;
    report(line, warning('overlapping-rooms', message, fix));
  }
}
