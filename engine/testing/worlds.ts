// Worlds for tests and benchmarks.
import { readDocument } from '../document/document';
import { readWorld } from '../world/read';
import type { World } from '../world/world';

/** The world of some lines. */
export function worldOf(...lines: string[]): World {
  return readWorld(readDocument(lines.join('\n')));
}

/** A grid of rooms joined both ways, with or without `at` lines. */
export function gridWorld(rows: number, columns: number, positions = true): string {
  const lines = { room: [] as string[], exit: [] as string[], at: [] as string[] };
  const name = (row: number, column: number) => `Room ${row}-${column}`;
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      const here = name(row, column);
      lines.room.push(`room;${here};A plain room, much like the last.\n`);
      if (row > 1) lines.exit.push(`exit;${here};north;${name(row - 1, column)}\n`);
      if (column < columns) lines.exit.push(`exit;${here};east;${name(row, column + 1)}\n`);
      if (row < rows) lines.exit.push(`exit;${here};south;${name(row + 1, column)}\n`);
      if (column > 1) lines.exit.push(`exit;${here};west;${name(row, column - 1)}\n`);
      if (positions) lines.at.push(`at;${here};${column};${row}\n`);
    }
  }
  return Object.values(lines).flat().join('');
}
