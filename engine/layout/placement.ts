import { cardIndex } from '../model/cards';
import type { Cell, RoomId } from '../model/records';
import type { Room, World } from '../world/world';
import { layOut, type Cells } from './lay-out';

/** Where the map shows each room. */
export interface Placement {
  readonly cells: Cells;
  /** The last known cells of rooms that have no `at` line, or that are gone for now, as during a half-typed line. */
  readonly loose: Cells;
}

export const NO_PLACEMENT: Placement = { cells: new Map(), loose: new Map() };

/** Makes a function that lets a room without an `at` line keep a cell, unless its card would touch another's there. */
function cellClaimer({ rooms }: World): (cell: Cell) => boolean {
  let taken: ReturnType<typeof cardIndex> | undefined;
  return (cell) => {
    taken ??= cardIndex(rooms.flatMap(({ at }) => at ?? []));
    if (taken.touches(cell)) return false;
    taken.add(cell);
    return true;
  };
}

/** Each room is where its `at` line says, else where it was if that is still free, else where the layout puts it. If none has moved, it is the same object. */
export function place(world: World, previous: Placement): Placement {
  const stays = ({ id, at }: Room) => {
    const cell = previous.cells.get(id);
    return cell && (at ? at.column === cell.column && at.row === cell.row : cell === previous.loose.get(id));
  };
  if (previous.cells.size === world.rooms.length && world.rooms.every(stays)) return previous;

  const claim = cellClaimer(world);
  const cells = new Map<RoomId, Cell>();
  const newlyLoose: [RoomId, Cell][] = [];
  for (const { id, at } of world.rooms) {
    const cell = at ?? previous.cells.get(id) ?? previous.loose.get(id);
    if (!cell || (!at && !claim(cell))) continue;
    cells.set(id, cell);
    if (!at && previous.loose.get(id) !== cell) newlyLoose.push([id, cell]);
  }
  previous.cells.forEach((cell, id) => {
    if (!cells.has(id) && previous.loose.get(id) !== cell) newlyLoose.push([id, cell]);
  });
  if (cells.size < world.rooms.length) {
    for (const [id, cell] of layOut(world, cells, previous.cells)) {
      newlyLoose.push([id, cell]);
      cells.set(id, cell);
    }
  }
  // Undo steps keep `loose`, so it is shared for as long as it stays the same.
  return {
    cells,
    loose: newlyLoose.length > 0 ? new Map([...previous.loose, ...newlyLoose]) : previous.loose,
  };
}
