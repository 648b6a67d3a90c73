// Lining rooms up, and spacing them evenly.
import { counted, quoted } from '../base/text';
import { cellBeside } from '../layout/geometry';
import type { Cells } from '../layout/lay-out';
import { cardIndex, cardsTouch } from '../model/cards';
import type { Cell, Label, RoomId } from '../model/records';
import { roomAt, type World } from '../world/world';
import type { Edit, Step } from './edit';
import { labelsFollowing } from './label-places';
import { clearance, shifted, writePositions } from './positions';

/** One of the two numbers of a place. */
export type Axis = keyof Cell;

/** Which of the rooms the others line up with. */
export type Edge = 'least' | 'middle' | 'most';

/** How many cells along its line a room may go to find a free place. */
const FURTHEST = 3;

/** Some rooms with their cells, in their order on an axis. */
function inOrder(cells: Cells, ids: ReadonlySet<RoomId>, axis: Axis): [RoomId, Cell][] {
  return [...cells].filter(([id]) => ids.has(id)).sort(([, a], [, b]) => a[axis] - b[axis]);
}

function stepFor(name: string, world: World, cells: Cells, moved: Cells, labels: readonly Label[]): Step {
  const revisions = [...writePositions(world, cells, moved), ...labelsFollowing(world, cells, moved, labels)];
  return { name, revisions, removes: ['at'] };
}

/**
 * Puts rooms in one row or one column, and takes these labels along. A room whose place there is taken goes to the nearest
 * free one on that line. Refused if that is far off.
 */
export function align(
  world: World,
  cells: Cells,
  ids: ReadonlySet<RoomId>,
  axis: Axis,
  edge: Edge,
  labels: readonly Label[] = [],
): Edit {
  const rooms = inOrder(cells, ids, axis);
  const index = { least: 0, middle: (rooms.length - 1) >> 1, most: rooms.length - 1 }[edge];
  const line = rooms[index]?.[1][axis] ?? 0;
  const moving = new Map(rooms.filter(([, cell]) => cell[axis] !== line));
  if (moving.size === 0) return { refused: `These rooms are in one ${axis} already.` };

  const taken = cardIndex([...cells].flatMap(([id, cell]) => (moving.has(id) ? [] : cell)));
  const moved = new Map<RoomId, Cell>();
  const put = (id: RoomId, cell: Cell) => {
    moved.set(id, cell);
    taken.add(cell);
  };
  // Those that fit go first, so that no room loses its place to one that is only stepping aside.
  const blocked: [RoomId, Cell][] = [];
  for (const [id, cell] of moving) {
    const wanted = { ...cell, [axis]: line };
    if (taken.touches(wanted)) blocked.push([id, wanted]);
    else put(id, wanted);
  }
  const ways = [1, -1].map((sign) => (axis === 'row' ? { x: sign, y: 0 } : { x: 0, y: sign }));
  const nameOf = (id: RoomId) => quoted(roomAt(world, id).name);
  for (const [id, wanted] of blocked) {
    // A quarter cell on each side leaves space for an exit's line.
    const withMargins = [wanted, ...ways.map((way) => cellBeside(wanted, way, 0.25))];
    const by = clearance(taken.touches, withMargins, 0.25, ways);
    if (Math.abs(by.column + by.row) > FURTHEST)
      return { refused: `Nothing was moved, because that ${axis} has no free place near ${nameOf(id)}.` };
    put(id, shifted(wanted, by));
  }

  const [first, second] = blocked;
  const who = first && (second ? counted(blocked.length, 'room') : nameOf(first[0]));
  return {
    ...stepFor('Align rooms', world, cells, moved, labels),
    notice: who && `${who} also moved along the ${axis}, to keep clear of other rooms.`,
  };
}

/**
 * Makes the gaps between some rooms' columns or rows equal, and takes these labels along. The outermost stay, and rooms that
 * are in line stay so. Refused if one would lie on another.
 */
export function spaceEvenly(
  world: World,
  cells: Cells,
  ids: ReadonlySet<RoomId>,
  axis: Axis,
  labels: readonly Label[] = [],
): Edit {
  const rooms = inOrder(cells, ids, axis);
  const lines = [...new Set(rooms.map(([, cell]) => cell[axis]))];
  const [first = 0, last = 0] = [lines[0], lines.at(-1)];
  if (lines.length < 3)
    return { refused: `Spacing needs rooms in three ${axis}s or more, and these are in ${lines.length}.` };
  // As the file will have them.
  const evenly = (index: number) =>
    Number((first + ((last - first) * index) / (lines.length - 1)).toFixed(4));
  const places = new Map(lines.slice(1, -1).map((line, index) => [line, evenly(index + 1)]));
  const moved = new Map(
    rooms.flatMap(([id, cell]) => {
      const place = places.get(cell[axis]) ?? cell[axis];
      return place === cell[axis] ? [] : [[id, { ...cell, [axis]: place }]];
    }),
  );
  if (moved.size === 0) return { refused: 'These rooms are evenly spaced already.' };

  const taken = cardIndex([...cells].flatMap(([id, cell]) => (moved.has(id) ? [] : cell)));
  for (const [id, cell] of moved) {
    if (taken.touches(cell)) {
      const after = new Map([...cells, ...moved]);
      const [under = id] = [...after].find(([other, place]) => other !== id && cardsTouch(place, cell)) ?? [];
      const [one, other] = [id, under].map((each) => quoted(roomAt(world, each).name));
      return { refused: `Nothing was moved, because ${one} would lie on ${other}.` };
    }
    taken.add(cell);
  }
  return stepFor('Space rooms', world, cells, moved, labels);
}
