import { linesOfKind } from '../document/document';
import type { Revision } from '../document/revise';
import type { Values } from '../kinds/table';
import { cardIndex } from '../layout/card-index';
import { boxAround, cardsTouch, cellBeside } from '../layout/geometry';
import { layOut, type Cells } from '../layout/lay-out';
import type { Cell, RoomId } from '../model/records';
import { COMPASS, type Heading } from '../world/directions';
import { roomOfLine, skippedLines, type World } from '../world/world';
import { putRecord, remove, type Step } from './edit';
import { labelsBeside, labelsFollowing, placeValues } from './label-places';

/** The fields of the `at` line that puts a room on a cell. */
export function atValues(room: string, cell: Cell): Values<'at'> {
  return { room, ...placeValues(cell) };
}

/** Revisions that write the `moved` cells, and that of every room without an `at` line, so that the map never jumps. */
export function writePositions(world: World, cells: Cells, moved: Cells = new Map()): Revision[] {
  const revisions = world.rooms.flatMap((room) => {
    const cell = moved.get(room.id) ?? (room.at ? undefined : cells.get(room.id));
    const same = room.at?.column === cell?.column && room.at?.row === cell?.row;
    return cell && !same ? putRecord(room.lines, 'at', atValues(room.name, cell)) : [];
  });
  // A room that is put somewhere has no more use for a position that could not be read.
  const unreadable = linesOfKind(skippedLines(world), 'at').filter((line) =>
    moved.has(roomOfLine(world, line)?.id ?? -1),
  );
  return [...revisions, ...unreadable.map(remove)];
}

/** A move of some rooms, as `moveRooms` would make it: this far, or as near to that as is clear of the others. */
export function clearMove(cells: Cells, ids: ReadonlySet<RoomId>, by: Cell, onward?: Heading): Cell {
  const others: Cell[] = [];
  const wanted: Cell[] = [];
  for (const [id, cell] of cells) {
    if (ids.has(id)) wanted.push(shifted(cell, by));
    else others.push(cell);
  }
  return shifted(by, clearance(cardIndex(others).touches, wanted, 0.25, onward && [onward]));
}

/** Moves rooms by a number of cells. They step aside from rooms in the way, or with `onward` go on past them. */
export function moveRooms(
  world: World,
  cells: Cells,
  ids: ReadonlySet<RoomId>,
  wanted: Cell,
  onward?: Heading,
): Step {
  const by = clearMove(cells, ids, wanted, onward);
  const moved = new Map([...cells].flatMap(([id, cell]) => (ids.has(id) ? [[id, shifted(cell, by)]] : [])));
  const stays = moved.size === 0 || (by.column === 0 && by.row === 0);
  return {
    name: moved.size === 1 ? 'Move room' : 'Move rooms',
    revisions: stays ? [] : writePositions(world, cells, moved),
    removes: ['at'],
  };
}

/** Lays out some rooms afresh among the rest, or all of them. Labels stay with their rooms. */
export function tidy(world: World, cells: Cells, only?: ReadonlySet<RoomId>): Step {
  const fixed = new Map(only ? [...cells].filter(([id]) => !only.has(id)) : []);
  const near = fixed.size > 0 ? cells : new Map([...cells].filter(([id]) => id === world.rooms[0]?.id));
  const moved = layOut(world, fixed, near);
  const labels = only && fixed.size > 0 ? labelsBeside(world, cells, only) : world.settings.labels;
  return {
    name: 'Tidy',
    revisions: [...writePositions(world, cells, moved), ...labelsFollowing(world, cells, moved, labels)],
    removes: ['at'],
  };
}

/** The room whose card would touch one at this cell. */
export function occupant(cells: Cells, cell: Cell): RoomId | undefined {
  for (const [id, each] of cells) if (cardsTouch(each, cell)) return id;
  return undefined;
}

/** The place so many cells from another. */
export function shifted(cell: Cell, by: Cell): Cell {
  return { column: cell.column + by.column, row: cell.row + by.row };
}

/** How many cells it is from one place to another. */
export function offsetBetween(from: Cell, to: Cell): Cell {
  return { column: to.column - from.column, row: to.row - from.row };
}

/** The ways to step aside, straight ones first. */
const ASIDE = [2, 4, 6, 0, 3, 5, 1, 7].flatMap((index) => COMPASS[index] ?? []);

/** The smallest move, in steps of this size, that takes some cards clear of others. Every placing goes through here. */
export function clearance(
  isTaken: (cell: Cell) => boolean,
  newcomers: readonly Cell[],
  step: number,
  ways: readonly Heading[] = ASIDE,
): Cell {
  // A room that was in the way once usually is again, so it is tried first.
  const suspects = ways.map(() => newcomers[0]);
  for (let reach = 0; ; reach += step) {
    for (const [way, heading] of ways.entries()) {
      const isBlocked = (cell: Cell | undefined) =>
        cell !== undefined && isTaken(cellBeside(cell, heading, reach));
      if (!isBlocked(suspects[way])) suspects[way] = newcomers.find(isBlocked);
      if (!suspects[way]) return { column: heading.x * reach, row: heading.y * reach };
    }
  }
}

/** Where new rooms go that want these cells: together, whole cells aside if they must, and none on another. */
export function settle(cells: Cells, wanted: readonly Cell[]): Cell[] {
  const placed = cardIndex();
  // Those that lie on another newcomer go in a row to the east of them all.
  let east = wanted.reduce((most, { column }) => Math.max(most, column), -Infinity);
  const apart = wanted.map((cell) => {
    const own = placed.touches(cell) ? { column: ++east, row: cell.row } : cell;
    placed.add(own);
    return own;
  });
  const by = clearance(cardIndex(cells.values()).touches, apart, 1);
  return apart.map((cell) => shifted(cell, by));
}

/** The cell itself if a new room fits there, else the nearest where one does. */
export function freeCell(cells: Cells, cell: Cell): Cell {
  return occupant(cells, cell) === undefined ? cell : (settle(cells, [cell])[0] ?? cell);
}

/** Some cells, moved together by whole cells so that their middle is near this one. */
export function centredOn(centre: Cell, group: readonly Cell[]): Cell[] {
  const { left, top, right, bottom } = boxAround(group.map(({ column, row }) => ({ x: column, y: row })));
  const by = {
    column: Math.round(centre.column - (left + right) / 2),
    row: Math.round(centre.row - (top + bottom) / 2),
  };
  return group.map((cell) => shifted(cell, by));
}
