// Between the eight ways on the map and the words that a world has for them.
import { cellBeside } from '../layout/geometry';
import type { Cells } from '../layout/lay-out';
import { exitToward, type Cell, type Exit } from '../model/records';
import { COMPASS, compassPoint, leaningOf, type CompassPoint, type Heading } from '../world/directions';
import type { Room, World } from '../world/world';
import { freeCell } from './positions';

const SCREEN_WORDS: Partial<Record<string, string>> = {
  north: 'up',
  east: 'right',
  south: 'down',
  west: 'left',
};

const sameWay = (a: Heading | undefined, b: Heading) => a?.x === b.x && a.y === b.y;

/** How a world words its ways: by its first compass exit, or as on a screen if it has none but goes left or right. */
function wordingOf({ rooms }: World): 'word' | 'short' | 'screen' {
  let sideways = false;
  for (const { exits } of rooms) {
    for (const { direction } of exits) {
      if (compassPoint(direction)) return direction.length <= 2 ? 'short' : 'word';
      sideways ||= leaningOf(direction)?.y === 0;
    }
  }
  return sideways ? 'screen' : 'word';
}

/** A way on the map as this world writes it: `north`, `n` or `up`. */
export function wordFor(world: World, point: CompassPoint): string {
  const wording = wordingOf(world);
  return wording === 'screen' ? (SCREEN_WORDS[point.word] ?? point.word) : point[wording];
}

/** The way on the map that a direction stands for in this world, if any. */
export function pointFor(world: World, direction: string): CompassPoint | undefined {
  const leaning = leaningOf(direction);
  return leaning && wordingOf(world) === 'screen'
    ? COMPASS.find((point) => sameWay(leaning, point))
    : compassPoint(direction);
}

/** The room's exit that goes this way, counting `n` and `north` as one. */
export function exitFacing(room: Room, direction: string): Exit | undefined {
  const point = compassPoint(direction);
  return (
    exitToward(room, direction) ??
    (point && room.exits.find((exit) => compassPoint(exit.direction) === point))
  );
}

/** The exit that leaves a room this way on the map: the one so called, or else one of another name whose room lies that way. */
export function exitDrawnToward(
  world: World,
  cells: Cells,
  room: Room,
  point: CompassPoint,
): Exit | undefined {
  const here = cells.get(room.id);
  const liesThatWay = ({ direction, to }: Exit) => {
    const there = cells.get(to);
    if (!here || !there || compassPoint(direction)) return false;
    const [x, y] = [there.column - here.column, there.row - here.row];
    // Of the eight ways, the nearest.
    const eighth = Math.round((4 * Math.atan2(x, -y)) / Math.PI);
    return (x !== 0 || y !== 0) && COMPASS.at(eighth) === point;
  };
  return exitFacing(room, wordFor(world, point)) ?? room.exits.find(liesThatWay);
}

/** Where a new room goes that lies in some direction from this one. */
export function freeCellToward(world: World, cells: Cells, from: Room, direction: string): Cell {
  // Up and down go slantwise, which leaves north and south free.
  const leaning = leaningOf(direction);
  const heading = pointFor(world, direction) ?? (leaning?.y === 0 ? leaning : { x: 1, y: leaning?.y ?? 1 });
  return freeCell(cells, cellBeside(cells.get(from.id) ?? { column: 0, row: 0 }, heading));
}
