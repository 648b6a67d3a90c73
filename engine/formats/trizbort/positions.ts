// Where the rooms of a Trizbort map go on ours.
import type { Point } from '../../layout/geometry';
import type { Cell } from '../../model/records';
import type { Notes } from '../notes';
import { UNITS, type Node } from './close-up';
import { compact } from './islands';
import { PITCH, ROOM, type Rectangle } from './map';

/** Rooms farther out than this many cells are left to the layout. */
const FARTHEST = 100_000;

const middleOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The cell that Roomwright exported as this box. */
export function exportedCell(box: Rectangle): Cell {
  const { x, y } = middleOf(box);
  return { column: x / PITCH.x, row: y / PITCH.y };
}

/** Makes a function that gives a box's place at the scale of these rooms, from their middle. */
export function scaleOf(rooms: readonly Rectangle[]): (box: Rectangle) => Cell {
  const pitch = (side: 'width' | 'height', usual: number) =>
    (usual * Math.max(median(rooms.map((room) => room[side])), 16)) / ROOM[side];
  const [wide, high] = [pitch('width', PITCH.x), pitch('height', PITCH.y)];
  const middles = rooms.map(middleOf);
  const origin = { x: median(middles.map(({ x }) => x)), y: median(middles.map(({ y }) => y)) };
  return (box) => {
    const { x, y } = middleOf(box);
    return { column: (x - origin.x) / wide, row: (y - origin.y) / high };
  };
}

/**
 * Each room's cell, in the author's arrangement without its empty space. `leadsTo` has indexes into `drawn`.
 * A room at the very place of an earlier one has no cell.
 */
export function closedUpCells(
  drawn: readonly Cell[],
  leadsTo: readonly (readonly number[])[],
  notes: Notes,
): (Cell | undefined)[] {
  const taken = new Set<number>();
  const nodes = drawn.map(({ column, row }): Node | undefined => {
    const [x, y] = [Math.round(column * UNITS), Math.round(row * UNITS)];
    const key = x * 2 * FARTHEST * UNITS + y;
    if (!(Math.hypot(column, row) < FARTHEST) || taken.has(key)) return undefined;
    taken.add(key);
    return { x, y, joined: [] };
  });
  nodes.forEach((from, index) => {
    for (const to of (leadsTo[index] ?? []).map((each) => nodes[each])) {
      if (!from || !to || from === to) continue;
      from.joined.push(to);
      to.joined.push(from);
    }
  });
  const placed = nodes.filter((node) => node !== undefined);
  const { places, movedParts } = compact(placed);
  const shifts = Array.from(places, ([node, { x, y }]) => ({ x: x - node.x, y: y - node.y }));
  if (shifts.some(({ x, y }) => x !== shifts[0]?.x || y !== shifts[0].y))
    notes.add('Closed up the empty space between rooms, and spaced out any that were crowded');
  if (movedParts) notes.add('Moved outlying parts of the map in beside the rest');
  return nodes.map((node) => {
    const place = node && places.get(node);
    return place && { column: place.x / UNITS, row: place.y / UNITS };
  });
}
