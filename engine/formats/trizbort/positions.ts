import { cardIndex } from '../../layout/card-index';
import type { Cell } from '../../model/records';
import { PITCH, ROOM, type RoomBox } from './map';

/** Rooms farther out than this many cells are left to the layout. */
const FARTHEST = 100_000;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The values, all shifted so that as many as can be are whole. */
function aligned(values: readonly number[]): number[] {
  const counts = new Map([[0, 0]]);
  for (const value of values) {
    const part = Number((value - Math.floor(value)).toFixed(4)) % 1;
    counts.set(part, (counts.get(part) ?? 0) + 1);
  }
  const [shift] = [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
  return values.map((value) => value - shift);
}

/** Each box's cell, at the scale of the map's own rooms. One whose card would touch an earlier one's has none. */
export function cellsOf(boxes: readonly RoomBox[]): (Cell | undefined)[] {
  const scale = (sizes: readonly number[], usual: number) => Math.max(median(sizes), 16) / usual;
  const wide =
    PITCH.x *
    scale(
      boxes.map(({ width }) => width),
      ROOM.width,
    );
  const high =
    PITCH.y *
    scale(
      boxes.map(({ height }) => height),
      ROOM.height,
    );
  const columns = aligned(boxes.map(({ x, width }) => (x + width / 2) / wide));
  const rows = aligned(boxes.map(({ y, height }) => (y + height / 2) / high));
  const placed = cardIndex();
  return columns.map((column, index) => {
    const cell = { column, row: rows[index] ?? 0 };
    if (!(Math.hypot(cell.column, cell.row) < FARTHEST) || placed.touches(cell)) return undefined;
    placed.add(cell);
    return cell;
  });
}
