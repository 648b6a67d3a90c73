// A trap is a play after which a winnable world cannot be won. Carrying less never helps to win, so the
// plays to fear are those that take as little as they can.
import { adding, common, covers, union, type Bag } from './bag';
import { gatherings, planWin } from './gather';
import {
  isOpen,
  itemAt,
  placeAt,
  TAKE_KEYS,
  type Greed,
  type Maze,
  type Move,
  type Stand,
  type Way,
} from './maze';
import { markLeadingTo, pathFinder, zonesFrom } from './reach';
import { searchStands } from './stands';
import { standAfter, waysFor, withTakes } from './walk';
import { spend, UNDECIDED, within, type Work } from './work';

const ANY_KEY: Greed = ({ opens }) => (opens.length > 0 ? 'maybe' : 'never');
const HARMLESS_KEYS: Greed = (item) => (TAKE_KEYS(item) === 'always' ? 'always' : 'never');

/** For each exit that may ever be taken, nearest first: the keys that every player who takes it is sure to have. */
function sureKeys(maze: Maze, work: Work): Map<Way, Bag> {
  const inRoom = new Map([[maze.start.room, maze.start.bag]]);
  const withItem = new Map<number, Bag>();
  const onWay = new Map<Way, Bag>();
  const narrow = (known: Map<number, Bag>, key: number, bag: Bag) => {
    const old = known.get(key);
    spend(work, 12 + bag.length);
    if (old !== undefined && covers(bag, old)) return false;
    known.set(key, common(old ?? bag, bag));
    return true;
  };
  // A set is walked in the order of insertion, so it serves as a queue without repeats.
  const changed = new Set([maze.start.room]);
  for (const room of changed) {
    changed.delete(room);
    const bag = inRoom.get(room);
    if (bag === undefined) continue;
    const { items, out } = placeAt(maze, room);
    for (const item of items) {
      if (!narrow(withItem, item, adding(bag, item))) continue;
      spend(work, 8 * itemAt(maze, item).opens.length);
      for (const { from } of itemAt(maze, item).opens) changed.add(from);
    }
    for (const way of out) {
      const toOpen = way.key < 0 ? bag : withItem.get(way.key);
      if (toOpen === undefined) continue;
      const carried = union(bag, toOpen);
      onWay.set(way, carried);
      if (narrow(inRoom, way.to, carried)) changed.add(way.to);
    }
  }
  return onWay;
}

/** Makes a function that says whether a stand can still win. It remembers: a win holds upstream, and for any fuller bag. */
function judge(maze: Maze, work: Work): (stand: Stand) => boolean {
  const winning = new Map<Bag, Uint8Array>();
  return (stand) => {
    spend(work, 2 * winning.size);
    for (const [bag, rooms] of winning) if (rooms[stand.room] === 1 && covers(stand.bag, bag)) return true;
    if (!planWin(maze, work, stand)) return false;
    const rooms = winning.get(stand.bag) ?? new Uint8Array(maze.places.length);
    winning.set(stand.bag, rooms);
    markLeadingTo(maze, work, stand.room, stand.bag, rooms);
    return true;
  };
}

/** A play through an exit that fetches only the keys that it needs, if one is quickly found. */
function thriftyPlay(maze: Maze, work: Work, way: Way): Move[] | undefined {
  for (const { haul, zoneOf } of gatherings(maze, work, maze.start, HARMLESS_KEYS, () => true)) {
    if (zoneOf[way.to] === -1) continue;
    return withTakes(maze, maze.start, waysFor(maze, work, { haul, end: way.to }, []), []);
  }
  return undefined;
}

/** The moves up to the first after which there is no win, if there is such a move. */
function untilLost(
  maze: Maze,
  moves: readonly Move[],
  canWin: (stand: Stand) => boolean,
): Move[] | undefined {
  const lostAfter = (count: number) => !canWin(moves.slice(0, count).reduce(standAfter, maze.start));
  if (!lostAfter(moves.length)) return undefined;
  let [safe, lost] = [0, moves.length];
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1;
    if (lostAfter(middle)) lost = middle;
    else safe = middle;
  }
  return moves.slice(0, lost);
}

/** In a winnable world, a play whose last move throws the game away, if there is one. */
export function findTrap(maze: Maze, work: Work): Move[] | undefined {
  const { zoneOf } = zonesFrom(maze, work, maze.places.keys(), maze.start.bag);
  const find = pathFinder(maze, work);
  const canWin = judge(maze, work);
  const doubtful = new Set<number>();

  // Farthest first, since one win from there settles much that lies before it.
  for (const [way, bag] of [...sureKeys(maze, work)].reverse()) {
    if (zoneOf[way.from] === zoneOf[way.to]) continue;
    const beyond = { room: way.to, bag };
    const { out } = placeAt(maze, way.to);
    spend(work, out.length);
    if (out.some((back) => back.to === way.from && isOpen(back, bag))) continue;
    // A locked door usually has its way back close by, which is quicker to find than a win.
    if (way.key >= 0 && find(beyond, (room) => room === way.from)) continue;
    if (canWin(beyond) || doubtful.has(way.to)) continue;
    doubtful.add(way.to);

    const allowance = work.left / 4;
    const play = within(allowance, (share) => {
      try {
        return thriftyPlay(maze, share, way);
      } finally {
        work.left -= allowance - share.left;
      }
    });
    const trap = play === UNDECIDED || !play ? undefined : untilLost(maze, play, canWin);
    if (trap) return trap;
  }

  if (doubtful.size === 0) return undefined;
  const play = searchStands(maze, work, ANY_KEY, doubtful, (room, bag) => !canWin({ room, bag }));
  return play && untilLost(maze, play, canWin);
}
