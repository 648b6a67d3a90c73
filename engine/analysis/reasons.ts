// Why a world cannot be won, or can no longer be, in the author's terms.
import { keyOf } from '../document/text';
import { holds } from './bag';
import { lyingItems } from './cautions';
import { isOpen, itemAt, placeAt, type Maze, type Stand, type Way } from './maze';
import { flood, markLeadingTo } from './reach';

/** So long a chain of keys behind locks is followed. */
const DEEPEST = 4;

const FREE = { left: Infinity };

/** What stops a player at a stand from winning in one goal's room, as a sentence. */
export function whyNot(maze: Maze, from: Stand, goalRoom: number): string {
  const nameOf = (room: number) => placeAt(maze, room).room.name;
  const wayName = (way: Way) => `${way.exit.direction} from ${nameOf(way.from)}`;
  const best = flood(maze, FREE, from);
  const inReach = new Set(best.rooms);

  // An item in a pit is no use, so items count only where the goal's room can still be reached from.
  const leadsOn = new Uint8Array(maze.places.length);
  markLeadingTo(maze, FREE, goalRoom, '\uffff'.repeat(from.bag.length), leadsOn);
  const useful = flood(maze, FREE, from, (room) => leadsOn[room] === 1);

  /** For each other room, the first lock on a way there. */
  const bars = new Map<number, Way | undefined>(useful.rooms.map((room) => [room, undefined]));
  for (const [room, bar] of bars) {
    for (const way of placeAt(maze, room).out) {
      if (!bars.has(way.to)) bars.set(way.to, bar ?? (isOpen(way, useful.bag) ? undefined : way));
    }
  }

  const aboutRoom = (room: number, locks: readonly Way[]): string | undefined => {
    const bar = bars.get(room);
    if (!bars.has(room)) {
      return placeAt(maze, room).into.length === 0 && room !== maze.start.room
        ? `nothing leads to ${nameOf(room)}`
        : `no way leads from ${nameOf(from.room)} to ${nameOf(room)}`;
    }
    if (!bar) return undefined;
    const { name, lies } = itemAt(maze, bar.key);
    const home = lies.find((each) => bars.has(each));
    if (home !== undefined && bars.get(home)?.key === bar.key) {
      return `the key to ${wayName(bars.get(home) ?? bar)} lies behind that lock: the ${name} is in ${nameOf(home)}`;
    }
    const needs = `${wayName(bar)} needs the ${name}`;
    return locks.includes(bar)
      ? `${needs}, so these keys lock each other in`
      : `${needs}, and ${aboutItem(bar.key, [...locks, bar])}`;
  };

  const aboutItem = (item: number, locks: readonly Way[]): string => {
    const { name, lies } = itemAt(maze, item);
    const home = lies.find((room) => inReach.has(room)) ?? lies.find((room) => bars.has(room)) ?? lies[0];
    if (home === undefined)
      return lyingItems(maze.world).has(keyOf(name))
        ? `nothing that a player can type gets the ${name}`
        : `no ${name} exists`;
    const where = `the ${name} lies in ${nameOf(home)}`;
    if (inReach.has(home) && leadsOn[home] === 0)
      return `${where}, from which no way leads to ${nameOf(goalRoom)}`;
    const cause = locks.length < DEEPEST ? aboutRoom(home, locks) : undefined;
    return cause === undefined ? `${where}, out of reach` : `${where}, but ${cause}`;
  };

  const { goal } = placeAt(maze, goalRoom);
  const names = goal.map((item) => itemAt(maze, item).name).join(' and the ');
  const missing = goal.find((item) => itemAt(maze, item).lies.length === 0);
  const outOfReach = goal.find((item) => !holds(useful.bag, item));
  if (placeAt(maze, from.room).out.length === 0 && from.room !== goalRoom)
    return `${nameOf(from.room)} has no way out`;
  if (missing !== undefined) return aboutItem(missing, []);
  return (
    aboutRoom(goalRoom, []) ??
    (outOfReach === undefined
      ? `one-way exits leave no single way that gathers the keys and brings the ${names} to ${nameOf(goalRoom)}`
      : aboutItem(outOfReach, []))
  );
}
