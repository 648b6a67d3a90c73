import { estimateFor } from './estimate';
import { placeAt, TAKE_ALL, winsAt, type Maze, type Move } from './maze';
import { searchStands, type Limit } from './stands';
import type { Work } from './work';

/** How many moves over the estimate each search allows, before one that allows any number. */
const SLACKS = [0, 4, 16];

/** The exits of a win with the fewest moves, if there is a win. */
export function findShortest(maze: Maze, work: Work): Move[] | undefined {
  const search = (limit?: Limit) =>
    searchStands(maze, work, TAKE_ALL, maze.goals, (room, bag) => winsAt(placeAt(maze, room), bag), limit);
  const estimate = estimateFor(maze, work);
  if (!estimate) return search();
  const floor = estimate(maze.start.bag)(maze.start.room);
  for (const slack of SLACKS) {
    const moves = search({ estimate, moves: floor + slack });
    if (moves) return moves;
  }
  return search();
}
