// The search for worlds of any size: gather what can be had without an irreversible step, and branch only on those.
import { adding, holds } from './bag';
import { isOpen, itemAt, placeAt, TAKE_ALL, winsAt, type Greed, type Maze, type Stand } from './maze';
import { flood, waysOn, zonesFrom, type Zones } from './reach';
import { spend, type Work } from './work';

export interface Take {
  readonly room: number;
  readonly item: number;
}

/** A stand, and how it was come by. */
export interface Haul extends Stand {
  readonly after?: Haul;
  /** What was new in one zone: every copy, though one of each is enough. */
  readonly takes: readonly Take[];
}

/**
 * The hauls worth going for next. A zone that lies beyond another with something to take is left for later,
 * since going there by way of the other loses nothing.
 */
function nextHauls(maze: Maze, work: Work, haul: Haul, { zones, zoneOf }: Zones, greed: Greed): Haul[] {
  const hauls: Haul[] = [];
  const later = new Uint8Array(zones.length);
  const offer = (room: number, takes: readonly Take[]) => {
    spend(work, takes.length * (30 + haul.bag.length));
    hauls.push({
      room,
      bag: takes.reduce((bag, { item }) => adding(bag, item), haul.bag),
      after: haul,
      takes,
    });
  };
  for (const [index, zone] of zones.entries()) {
    if (later[index] === 0) {
      const takes = { always: [] as Take[], maybe: [] as Take[], never: [] as Take[] };
      let first = Infinity;
      for (const room of zone) {
        first = Math.min(first, room);
        if (maze.flat.stocked[room] === 0) continue;
        const place = placeAt(maze, room);
        if (winsAt(place, haul.bag)) continue;
        for (const item of place.items)
          if (!holds(haul.bag, item)) takes[greed(itemAt(maze, item))].push({ room, item });
        work.left -= 10 + 4 * place.items.length;
      }
      if (takes.always.length === 0) {
        for (const take of takes.maybe) offer(take.room, [take]);
        continue;
      }
      offer(first, takes.always);
      if (index === 0) break;
    }
    spend(work, 20 * zone.length);
    for (const room of zone) {
      for (const way of waysOn(maze, room, haul.bag))
        if (isOpen(way, haul.bag)) later[zoneOf[way.to] as number] = 1;
    }
  }
  return hauls;
}

/**
 * Every haul that matters, depth first, with the zones then in reach. Whatever room some play can enter with
 * some bag is in reach of one of them, with at least that bag's `always` items. Where the search has had to
 * choose, a haul that is not `promising` is dropped.
 */
export function* gatherings(
  maze: Maze,
  work: Work,
  from: Stand,
  greed: Greed,
  promising: (stand: Stand) => boolean,
): Generator<Zones & { haul: Haul }> {
  const seen = new Set<string>();
  const stack = [{ haul: { ...from, takes: [] } as Haul, chosen: true }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { haul, chosen } = top;
    if (chosen && !promising(haul)) continue;
    const zones = zonesFrom(maze, work, [haul.room], haul.bag);
    yield { ...zones, haul };
    const hauls = nextHauls(maze, work, haul, zones, greed);
    for (const next of hauls.reverse()) {
      const key = `${next.room};${next.bag}`;
      if (!seen.has(key)) stack.push({ haul: next, chosen: hauls.length > 1 });
      seen.add(key);
    }
  }
}

/** A haul, and a room that is in reach after it. */
export interface Plan {
  readonly haul: Haul;
  readonly end: number;
}

/** A plan that wins from a stand, if any play does. */
export function planWin(maze: Maze, work: Work, from: Stand): Plan | undefined {
  const { goals } = maze;
  for (const { haul, zoneOf } of gatherings(
    maze,
    work,
    from,
    TAKE_ALL,
    (stand) => flood(maze, work, stand).mayWin,
  )) {
    spend(work, goals.length);
    const end = goals.find((room) => zoneOf[room] !== -1 && winsAt(placeAt(maze, room), haul.bag));
    if (end !== undefined) return { haul, end };
  }
  return undefined;
}
