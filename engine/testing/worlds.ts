// Worlds for tests and benchmarks.
import { readDocument } from '../document/document';
import { gridText } from '../edits/grid';
import { readWorld } from '../world/read';
import type { World } from '../world/world';

/** The world of some lines. */
export function worldOf(...lines: string[]): World {
  return readWorld(readDocument(lines.join('\n')));
}

/** A grid of rooms joined both ways, with or without `at` lines. */
export function gridWorld(rows: number, columns: number, positions = true): string {
  const text = gridText({ rows, columns, exits: 'compass' }, 'A plain room, much like the last.');
  return positions ? text : text.slice(0, text.indexOf('\nat;') + 1);
}
