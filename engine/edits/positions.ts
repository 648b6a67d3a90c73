import type { Revision } from '../document/revise';
import type { Values } from '../kinds/table';
import { cardIndex } from '../layout/card-index';
import { cardsTouch, cellBeside } from '../layout/geometry';
import { layOut, type Cells } from '../layout/lay-out';
import type { Cell, RoomId } from '../model/records';
import { COMPASS } from '../world/directions';
import type { World } from '../world/world';
import { putRecord, type Step } from './edit';

/** The fields of the `at` line that puts a room on a cell. */
export function atValues(room: string, { column, row }: Cell): Values<'at'> {
  const rounded = (value: number) => String(Number(value.toFixed(4)));
  return { room, column: rounded(column), row: rounded(row) };
}

/** Revisions that write the `moved` cells, and that of every room without an `at` line, so that the map never jumps. */
export function writePositions(world: World, cells: Cells, moved: Cells = new Map()): Revision[] {
  return world.rooms.flatMap((room) => {
    const cell = moved.get(room.id) ?? (room.at ? undefined : cells.get(room.id));
    const same = room.at?.column === cell?.column && room.at?.row === cell?.row;
    return cell && !same ? putRecord(room.lines, 'at', atValues(room.name, cell)) : [];
  });
}

/** Moves rooms by a number of cells. */
export function moveRooms(world: World, cells: Cells, ids: Iterable<RoomId>, by: Cell): Step {
  const moved = new Map<RoomId, Cell>();
  for (const id of ids) {
    const cell = cells.get(id);
    if (cell) moved.set(id, { column: cell.column + by.column, row: cell.row + by.row });
  }
  const stays = moved.size === 0 || (by.column === 0 && by.row === 0);
  return {
    name: moved.size === 1 ? 'Move room' : 'Move rooms',
    revisions: stays ? [] : writePositions(world, cells, moved),
  };
}

/** Lays out some rooms afresh among the rest, or all of them. */
export function tidy(world: World, cells: Cells, only?: ReadonlySet<RoomId>): Step {
  const fixed = new Map(only ? [...cells].filter(([id]) => !only.has(id)) : []);
  const near = fixed.size > 0 ? cells : new Map([...cells].filter(([id]) => id === world.rooms[0]?.id));
  return { name: 'Tidy', revisions: writePositions(world, cells, layOut(world, fixed, near)) };
}

/** The room whose card would touch one at this cell. */
export function occupant(cells: Cells, cell: Cell): RoomId | undefined {
  for (const [id, each] of cells) if (cardsTouch(each, cell)) return id;
  return undefined;
}

/** The smallest move in whole cells that takes new rooms clear of the rooms that are there. */
export function clearance(cells: Cells, newcomers: readonly Cell[]): Cell {
  const isTaken = cardIndex(cells.values()).touches;
  const ways = [2, 4, 6, 0, 3, 5, 1, 7].flatMap((index) => COMPASS[index] ?? []);
  // A room that was in the way once usually is again, so it is tried first.
  const suspects = ways.map(() => newcomers[0]);
  for (let reach = 0; ; reach++) {
    for (const [way, heading] of ways.entries()) {
      const isBlocked = (cell: Cell | undefined) =>
        cell !== undefined && isTaken(cellBeside(cell, heading, reach));
      if (!isBlocked(suspects[way])) suspects[way] = newcomers.find(isBlocked);
      if (!suspects[way]) return { column: heading.x * reach, row: heading.y * reach };
    }
  }
}
