// How many rooms and lines are on each half cell, since lines cross between rooms too. It is a hash table in one
// array: the layout asks millions of times, and a Map takes several times as long.

/** The numbers of one entry. An entry with 0 at `used` is empty. */
const ENTRY = { used: 0, x: 1, y: 2, rooms: 3, lines: 4 } as const;
const WIDTH = 5;

export interface HalfCells {
  entries: Int32Array;
  /** One less than the number of entries, which is a power of two. */
  mask: number;
  used: number;
}

/** A table with nothing on it. */
export function newHalfCells(): HalfCells {
  return { entries: new Int32Array(2 * WIDTH), mask: 1, used: 0 };
}

function find({ entries, mask }: HalfCells, x: number, y: number): number {
  for (let slot = (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca6b)) >> 8; ; slot++) {
    const at = (slot & mask) * WIDTH;
    if (entries[at + ENTRY.used] === 0 || (entries[at + ENTRY.x] === x && entries[at + ENTRY.y] === y))
      return at;
  }
}

function grow(table: HalfCells): void {
  const old = table.entries;
  table.entries = new Int32Array(4 * old.length);
  table.mask = 4 * table.mask + 3;
  for (let at = 0; at < old.length; at += WIDTH) {
    if (old[at + ENTRY.used] === 0) continue;
    const to = find(table, old[at + ENTRY.x] as number, old[at + ENTRY.y] as number);
    for (let field = 0; field < WIDTH; field++) table.entries[to + field] = old[at + field] as number;
  }
}

/** Where the counts are for the half cell nearest to a point in cells. It holds until the next call. */
export function placeOf(table: HalfCells, column: number, row: number): number {
  if (2 * table.used > table.mask) grow(table);
  const x = Math.floor(2 * column + 0.5) | 0;
  const y = Math.floor(2 * row + 0.5) | 0;
  const at = find(table, x, y);
  const { entries } = table;
  if (entries[at + ENTRY.used] === 0) {
    entries[at + ENTRY.used] = 1;
    entries[at + ENTRY.x] = x;
    entries[at + ENTRY.y] = y;
    table.used++;
  }
  return at;
}

/** The number of rooms at a place. */
export const roomsAt = ({ entries }: HalfCells, place: number): number =>
  entries[place + ENTRY.rooms] as number;

/** The number of lines at a place. */
export const linesAt = ({ entries }: HalfCells, place: number): number =>
  entries[place + ENTRY.lines] as number;

function add(entries: Int32Array, at: number, sign: number): number {
  const count = entries[at] as number;
  entries[at] = count + sign;
  return Math.min(count, count + sign);
}

/** Adds a room, or with -1 takes one away. Gives the number of other rooms there. */
export const addRoom = ({ entries }: HalfCells, place: number, sign: number): number =>
  add(entries, place + ENTRY.rooms, sign);

/** Adds a line, or with -1 takes one away. Gives the number of other lines there. */
export const addLine = ({ entries }: HalfCells, place: number, sign: number): number =>
  add(entries, place + ENTRY.lines, sign);
