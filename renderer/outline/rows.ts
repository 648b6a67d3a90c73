// The rows of the list of rooms, and the ways through them.
import type { RoomId, WorldStructure } from '../../engine/editor';

export type ListedRoom = WorldStructure['rooms'][number];

/** The rooms of one region, in file order. The region is empty for those that have none. */
export interface Group {
  readonly region: string;
  readonly rooms: readonly ListedRoom[];
}

export type Row = ListedRoom | Group;

export const isGroup = (row: Row): row is Group => 'rooms' in row;

/** What tells a row from the others, through edits. */
export const keyOfRow = (row: Row): RoomId | string => (isGroup(row) ? row.region : row.id);

/** The regions in the order of their first rooms, then the rooms without one. None if no room has a region. */
export function groupsOf(rooms: readonly ListedRoom[]): Group[] {
  if (rooms.every(({ region }) => region === undefined)) return [];
  const byRegion = new Map<string, ListedRoom[]>();
  for (const room of rooms) {
    const members = byRegion.get(room.region ?? '');
    if (members) members.push(room);
    else byRegion.set(room.region ?? '', [room]);
  }
  const groups = Array.from(byRegion, ([region, members]) => ({ region, rooms: members }));
  return groups.sort((a, b) => Number(a.region === '') - Number(b.region === ''));
}

/** Each group, followed by its rooms unless it is closed. */
export function rowsOf(groups: readonly Group[], closed: ReadonlySet<string>): Row[] {
  return groups.flatMap((group) => (closed.has(group.region) ? [group] : [group, ...group.rooms]));
}

/** The row some steps from another, within the list. With `toRoom` it passes headings by, if there is a room to go to. */
export function stepFrom(rows: readonly Row[], from: number, steps: number, toRoom: boolean): number {
  const landed = Math.min(rows.length - 1, Math.max(0, from + steps));
  if (!toRoom) return landed;
  const after = rows.findIndex((row, index) => index >= landed && !isGroup(row));
  const before = rows.findLastIndex((row, index) => index <= landed && !isGroup(row));
  return (steps < 0 ? [before, after] : [after, before]).find((index) => index >= 0) ?? landed;
}

/** The rooms in the rows from one to another, in that order. */
export function roomsBetween(rows: readonly Row[], from: number, to: number): RoomId[] {
  const between = rows.slice(Math.min(from, to), Math.max(from, to) + 1);
  const ids = between.flatMap((row) => (isGroup(row) ? [] : row.id));
  return to < from ? ids.reverse() : ids;
}
