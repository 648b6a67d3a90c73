import type { RoomId } from '../model/records';

/**
 * The rooms that a game has entered: the first `count` of a list. The turns of one game share the list, which only
 * grows, so that a move in a big world copies nothing.
 */
export interface Visits {
  readonly order: Map<RoomId, number>;
  readonly count: number;
}

/** No room yet. */
export function noVisits(): Visits {
  return { order: new Map(), count: 0 };
}

/** Whether the room has been entered. */
export function hasVisited({ order, count }: Visits, room: RoomId): boolean {
  return (order.get(room) ?? count) < count;
}

/** The visits once a room has been entered. */
export function visiting(visits: Visits, room: RoomId): Visits {
  if (hasVisited(visits, room)) return visits;
  const { order, count } = visits;
  // Another game may have gone on from here already, and another way.
  const own = order.size === count ? order : new Map([...order].slice(0, count));
  return { order: own.set(room, count), count: count + 1 };
}
