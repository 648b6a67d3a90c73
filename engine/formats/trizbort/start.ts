/** Steps after which the best room so far will do. Only a huge map of one-way lines gets there. */
const WORK = 5_000_000;

/** Of some rooms, the first from which the most can be reached. */
export function farthestReaching<Room>(
  rooms: readonly Room[],
  next: (room: Room) => readonly Room[],
): Room | undefined {
  // A room that an earlier one reaches cannot reach more than it.
  const outdone = new Set<Room>();
  let [best, most, work] = [rooms[0], 0, WORK];
  for (const room of rooms) {
    if (outdone.has(room) || work < 0) continue;
    const reached = new Set([room]);
    for (const each of reached) for (const other of next(each)) reached.add(other);
    for (const each of reached) outdone.add(each);
    work -= reached.size;
    if (reached.size > most) [best, most] = [room, reached.size];
  }
  return best;
}
