// The rooms on whole cells, as the options `map`, `field` and `choose-start` see them.
import type { Cell, RoomRecords } from './records';

export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Grid {
  readonly row: Range;
  readonly column: Range;
  /** The rows and columns that have a room, in order. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** The earliest room on a cell. */
  readonly roomOn: (row: number, column: number) => RoomRecords | undefined;
}

/** A room's `at`, rounded to a whole cell. */
export function wholeCellOf({ at }: RoomRecords): Cell {
  return { column: Math.round(at?.column ?? 0), row: Math.round(at?.row ?? 0) };
}

const grids = new WeakMap<readonly RoomRecords[], Grid>();

/** The grid of some rooms that all have an `at`. */
export function gridOf(rooms: readonly RoomRecords[]): Grid {
  const known = grids.get(rooms);
  if (known) return known;
  const byRow = new Map<number, Map<number, RoomRecords>>();
  const columnSet = new Set<number>();
  for (const room of rooms) {
    const { row, column } = wholeCellOf(room);
    const line = byRow.get(row) ?? new Map<number, RoomRecords>();
    if (!line.has(column)) byRow.set(row, line.set(column, room));
    columnSet.add(column);
  }
  const ordered = (numbers: Iterable<number>) => [...numbers].sort((a, b) => a - b);
  const rangeOf = (numbers: readonly number[]) => ({ least: numbers[0] ?? 0, most: numbers.at(-1) ?? 0 });
  const [rows, columns] = [ordered(byRow.keys()), ordered(columnSet)];
  const grid: Grid = {
    rows,
    columns,
    row: rangeOf(rows),
    column: rangeOf(columns),
    roomOn: (row, column) => byRow.get(row)?.get(column),
  };
  grids.set(rooms, grid);
  return grid;
}

/** How many whole numbers a range holds. */
export function lengthOfRange({ least, most }: Range): number {
  return most - least + 1;
}
