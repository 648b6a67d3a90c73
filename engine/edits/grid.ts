// Rooms in rows and columns, each joined both ways to its neighbours.
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { cardsTouch } from '../layout/geometry';
import type { Cells } from '../layout/lay-out';
import type { World } from '../world/world';
import { paste } from './clipboard';
import type { Edit, Refusal } from './edit';

/** The words for a step up, right, down and left on the page. */
export const GRID_EXITS = {
  compass: ['north', 'east', 'south', 'west'],
  screen: ['up', 'right', 'down', 'left'],
} as const;

export interface GridPlan {
  readonly rows: number;
  readonly columns: number;
  readonly exits: keyof typeof GRID_EXITS;
}

/** Why there can be no grid of this size, if there cannot. */
export function gridRefusal({ rows, columns }: Omit<GridPlan, 'exits'>): Refusal | undefined {
  if (![rows, columns].every((count) => Number.isInteger(count) && count > 0))
    return { refused: 'Rows and columns must be whole numbers from 1 up.' };
  return rows * columns > MAX_ROOMS ? { refused: TOO_MANY_ROOMS } : undefined;
}

/** A grid as a world of its own, at rows and columns from 1. */
export function gridText({ rows, columns, exits }: GridPlan, description = ''): string {
  const lines = { room: [] as string[], exit: [] as string[], at: [] as string[] };
  const name = (row: number, column: number) => `Room ${row}-${column}`;
  const [up, right, down, left] = GRID_EXITS[exits];
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      const here = name(row, column);
      lines.room.push(`room;${here};${description}\n`);
      if (row > 1) lines.exit.push(`exit;${here};${up};${name(row - 1, column)}\n`);
      if (column < columns) lines.exit.push(`exit;${here};${right};${name(row, column + 1)}\n`);
      if (row < rows) lines.exit.push(`exit;${here};${down};${name(row + 1, column)}\n`);
      if (column > 1) lines.exit.push(`exit;${here};${left};${name(row, column - 1)}\n`);
      lines.at.push(`at;${here};${column};${row}\n`);
    }
  }
  return Object.values(lines).flat().join('');
}

/** Adds a grid at rows and columns from 1, or beside that if rooms are in the way. */
export function insertGrid(world: World, cells: Cells, plan: GridPlan): Edit {
  const edit = gridRefusal(plan) ?? paste(world, cells, gridText(plan));
  if ('refused' in edit) return edit;
  const within = (at: number, most: number) => Math.min(most, Math.max(1, Math.round(at)));
  const inTheWay = [...cells.values()].some((cell) =>
    cardsTouch(cell, { column: within(cell.column, plan.columns), row: within(cell.row, plan.rows) }),
  );
  const notice = inTheWay
    ? 'Rooms were in the way at rows and columns from 1, so the grid is beside them.'
    : undefined;
  return { ...edit, name: 'Insert grid', notice };
}
