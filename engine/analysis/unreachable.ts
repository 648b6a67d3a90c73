import { gatherings } from './gather';
import { TAKE_KEYS, type Maze, type Stand } from './maze';
import { flood } from './reach';
import { searchStands } from './stands';
import { UNDECIDED, within, type Undecided, type Work } from './work';

/** The rooms that no play enters. Either search may have these many steps. */
export function findUnreachable(maze: Maze, steps: number): number[] | Undecided {
  const entered = new Uint8Array(maze.places.length);
  // The search is over as soon as all that a flood covers has been entered.
  let left = flood(maze, { left: Infinity }, maze.start).rooms.length;
  const enter = (room: number) => {
    left -= 1 - (entered[room] ?? 1);
    entered[room] = 1;
    return left === 0;
  };
  const byGathering = (work: Work) => {
    const promising = (stand: Stand) => flood(maze, work, stand).rooms.some((room) => entered[room] === 0);
    for (const { zones } of gatherings(maze, work, maze.start, TAKE_KEYS, promising)) {
      if (zones.some((zone) => zone.some(enter))) return;
    }
  };
  const plainly = (work: Work) => searchStands(maze, work, TAKE_KEYS, maze.places.keys(), enter);
  if (within(steps, byGathering) === UNDECIDED && within(steps, plainly) === UNDECIDED) return UNDECIDED;
  return [...entered.keys()].filter((room) => entered[room] === 0);
}
