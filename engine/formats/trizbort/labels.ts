// Where a map's labels go once its rooms have been moved: each beside the room that it was nearest to, and on no card.
import { layOutLabel } from '../../drawing/labels';
import {
  boxAround,
  cardAround,
  CELL,
  centreOf,
  crosses,
  grown,
  meets,
  type Box,
  type Point,
} from '../../layout/geometry';
import type { Cell, Label } from '../../model/records';

type Placed = Pick<Label, 'text' | 'at'>;

/** A room, where its author drew it and where it is now. */
export interface MovedRoom {
  readonly drawn: Cell;
  readonly at: Cell;
  /** Where its exits lead now. */
  readonly leadsTo: readonly Cell[];
}

/** The pixels that stay empty around a label. */
const MARGIN = 12;
/** The steps from its wanted place at which a label is tried: quarter cells up to two cells away, the nearest first. */
const STEPS = Array.from({ length: 17 * 17 }, (_, index) => ({
  column: ((index % 17) - 8) / 4,
  row: (Math.floor(index / 17) - 8) / 4,
})).sort((a, b) => Math.hypot(a.column, a.row) - Math.hypot(b.column, b.row));
/** So many cells away, nothing can meet a label at any of those steps, however long its text. */
const REACH = 6;
/** The most rooms that are looked at in all, in finding the nearest to each label. */
const WORK = 20_000_000;

/** Makes a function that gives the room that was drawn nearest to a place, among `most` that are nearest in column. */
function nearestFinder(rooms: readonly MovedRoom[], most: number): (place: Cell) => MovedRoom {
  const sorted = rooms.toSorted((a, b) => a.drawn.column - b.drawn.column);
  return ({ column, row }) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] as MovedRoom).drawn.column < column) low = middle + 1;
      else high = middle;
    }
    const away = ({ drawn }: MovedRoom) => (drawn.column - column) ** 2 + (drawn.row - row) ** 2;
    return sorted
      .slice(Math.max(0, low - most), low + most)
      .reduce((best, room) => (away(room) < away(best) ? room : best));
  };
}

/** On the side of its room where the label was drawn, and at most a cell away. */
function wantedPlace(label: Cell, { drawn, at }: MovedRoom): Cell {
  const [right, down] = [label.column - drawn.column, label.row - drawn.row];
  const length = Math.max(1, Math.abs(right), Math.abs(down));
  const step = (value: number) => Math.round((value / length) * 4) / 4 || 0;
  return { column: at.column + step(right), row: at.row + step(down) };
}

/** A card with the lines that leave it, or a label. */
interface Obstacle {
  readonly box: Box;
  readonly lines: readonly (readonly [Point, Point])[];
}

/** Obstacles by their places, so that those around one are quick to find. */
function obstacleIndex() {
  const squares = new Map<number, Obstacle[]>();
  const keyOf = ({ column, row }: Cell, right = 0, down = 0) =>
    (Math.floor(column / REACH) + right) * 1_000_003 + Math.floor(row / REACH) + down;
  return {
    add: (cell: Cell, obstacle: Obstacle) =>
      squares.get(keyOf(cell))?.push(obstacle) ?? squares.set(keyOf(cell), [obstacle]),
    around: (cell: Cell) =>
      [-1, 0, 1].flatMap((right) =>
        [-1, 0, 1].flatMap((down) => squares.get(keyOf(cell, right, down)) ?? []),
      ),
  };
}

function shifted({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** The labels at their new places, clear of lines where that can be. Those that find no space stand in a list east of the map. */
export function placeLabels(labels: readonly Placed[], rooms: readonly MovedRoom[]): Placed[] {
  if (labels.length === 0) return [];
  const nearest = nearestFinder(rooms, Math.ceil(WORK / labels.length / 2));
  const obstacles = obstacleIndex();
  for (const { at, leadsTo } of rooms) {
    const lines = leadsTo.map((to) => [centreOf(at), centreOf(to)] as const);
    obstacles.add(at, { box: cardAround(centreOf(at)), lines });
  }
  const map = boxAround(rooms.map(({ at }) => ({ x: at.column, y: at.row })));
  let listEnd = map.top;
  return labels.map(({ text, at: drawn }) => {
    const wanted = wantedPlace(drawn, nearest(drawn));
    const own = grown(layOutLabel({ text, at: { column: 0, row: 0 } }).box, MARGIN);
    const boxOf = (cell: Cell) => shifted(own, centreOf(cell));
    const area = grown(boxOf(wanted), 2 * CELL.width, 2 * CELL.height);
    const around = obstacles.around(wanted);
    const boxes = around.map(({ box }) => box).filter((box) => meets(box, area));
    const lines = around.flatMap((each) => each.lines).filter(([from, to]) => crosses(from, to, area));
    let at: Cell | undefined;
    for (const step of STEPS) {
      const cell = { column: wanted.column + step.column, row: wanted.row + step.row };
      const box = boxOf(cell);
      if (boxes.some((other) => meets(box, other))) continue;
      at ??= cell;
      if (lines.some(([from, to]) => crosses(from, to, box))) continue;
      at = cell;
      break;
    }
    if (at) {
      obstacles.add(at, { box: boxOf(at), lines: [] });
      return { text, at };
    }
    const rows = Math.ceil(((own.bottom - own.top) / CELL.height) * 4) / 4;
    listEnd += rows;
    // No other label gets this far east.
    return { text, at: { column: map.right + 4.25, row: listEnd - rows / 2 } };
  });
}
