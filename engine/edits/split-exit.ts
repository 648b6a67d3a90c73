// Putting a room in the middle of an exit.
import { counted, quoted, sameName } from '../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import type { Revision } from '../document/revise';
import type { Cells } from '../layout/lay-out';
import { cardIndex } from '../model/cards';
import type { Cell, Exit, RoomId } from '../model/records';
import { COMPASS, compassPoint, oppositeOf } from '../world/directions';
import type { Link } from '../world/links';
import { roomAt, type Room, type World } from '../world/world';
import { freeCellToward } from './compass';
import { add, linesMatching, set, type Edit } from './edit';
import { BACK } from './exits';
import { labelsFollowing } from './label-places';
import { atValues, clearance, shifted, writePositions } from './positions';
import { sharedRegion } from './regions';
import { namer } from './rooms';

/** How many cells a room keeps from each end of the exit, which leaves space for a line with a lock. */
const LEAST_GAP = 0.75;

const ORIGIN: Cell = { column: 0, row: 0 };
const AXES = ['column', 'row'] as const;

const stepsBetween = (a: Cell, b: Cell) => Math.max(...AXES.map((axis) => Math.abs(a[axis] - b[axis])));

/** Whether a link's rooms are too close for a card between them. */
export function isTooShortToSplit(cells: Cells, { from, to }: Link): boolean {
  const steps = stepsBetween(cells.get(from.id) ?? ORIGIN, cells.get(to.id) ?? ORIGIN);
  return steps > 0 && steps < 2 * LEAST_GAP;
}

/**
 * Makes a function that opens an empty column, row or both between two places. All that lies beyond the middle goes along,
 * so straight exits stay straight and no room meets another.
 */
function opening(near: Cell, far: Cell): (cell: Cell) => Cell {
  const steps = stepsBetween(near, far);
  const along = (cell: Cell, axis: keyof Cell) => {
    const way = far[axis] - near[axis];
    const isBeyond = (cell[axis] - near[axis] - way / 2) * way > 0;
    return cell[axis] + (isBeyond && Math.abs(way) > steps / 2 ? Math.sign(way) : 0);
  };
  return (cell) => ({ column: along(cell, 'column'), row: along(cell, 'row') });
}

/** The place on the line between two that is nearest to a wanted one, or else its middle, in quarter cells from the first. */
function placeBetween(near: Cell, far: Cell, wanted?: Cell): Cell {
  const [across, down] = [far.column - near.column, far.row - near.row];
  const margin = Math.min(0.5, LEAST_GAP / stepsBetween(near, far));
  const onto = wanted && (wanted.column - near.column) * across + (wanted.row - near.row) * down;
  const share = onto === undefined ? 0.5 : onto / (across ** 2 + down ** 2 || 1);
  const part = (whole: number) => Math.round(whole * Math.min(1 - margin, Math.max(margin, share)) * 4) / 4;
  return shifted(near, { column: part(across), row: part(down) });
}

/** Makes a function that gives the rooms which exits join to one, either way. */
function islandFinder({ rooms }: World): (id: RoomId) => ReadonlySet<RoomId> {
  const neighbours = new Map(rooms.map(({ id, exits }) => [id, exits.map(({ to }) => to)]));
  for (const { id, exits } of rooms) for (const { to } of exits) neighbours.get(to)?.push(id);
  return (id) => {
    const island = new Set([id]);
    for (const each of island) for (const next of neighbours.get(each) ?? []) island.add(next);
    return island;
  };
}

/** Where a push takes the rooms that are joined to a link, and any island that they or the new `place` would run into. */
function pushedRooms(world: World, cells: Cells, link: Link, push: (cell: Cell) => Cell, place: Cell): Cells {
  const islandOf = islandFinder(world);
  /** The rooms that are left alone so far. */
  const ids = new Map(Array.from(cells, ([id, cell]) => [cell, id]));
  const standing = cardIndex(cells.values());
  const pushed = new Map<RoomId, Cell>();
  const arrivals = [place];
  const join = (member: RoomId) => {
    for (const id of islandOf(member)) {
      const cell = cells.get(id) ?? ORIGIN;
      ids.delete(cell);
      if (stepsBetween(push(cell), cell) === 0) continue;
      pushed.set(id, push(cell));
      arrivals.push(push(cell));
    }
  };
  join(link.from.id);
  for (const arrival of arrivals) {
    const inTheWay = () => standing.touched(arrival, (cell) => ids.has(cell));
    for (let cell = inTheWay(); cell; cell = inTheWay()) join(ids.get(cell) as RoomId);
  }
  return pushed;
}

/** Where the room goes, and the rooms and labels that make way for it. */
function makeWay(world: World, others: Cells, link: Link, wanted?: Cell) {
  const [near, far] = [others.get(link.from.id) ?? ORIGIN, others.get(link.to.id) ?? ORIGIN];
  const push = isTooShortToSplit(others, link) ? opening(near, far) : undefined;
  const place =
    link.from.id === link.to.id
      ? freeCellToward(world, others, link.from, link.exit.direction)
      : placeBetween(near, push?.(far) ?? far, push ? undefined : wanted);
  const pushed: Cells = push ? pushedRooms(world, others, link, push, place) : new Map();
  const taken = cardIndex(new Map([...others, ...pushed]).values());
  const cell = shifted(place, clearance(taken.touches, [place], 0.25));
  const labels = labelsFollowing(world, others, new Map([...pushed, [-1, cell]]), world.settings.labels);
  return { cell, pushed, labels };
}

/** What to say of the rooms that made way, if any did. */
function pushNotice(world: World, cells: Cells, pushed: Cells): string | false {
  const ways = new Set(
    Array.from(pushed, ([id, { column, row }]) => {
      const old = cells.get(id) ?? ORIGIN;
      return COMPASS.find(
        ({ x, y }) => x === Math.sign(column - old.column) && y === Math.sign(row - old.row),
      );
    }),
  );
  const [[first], [way]] = [pushed.keys(), ways];
  if (first === undefined) return false;
  const who = pushed.size === 1 ? quoted(roomAt(world, first).name) : counted(pushed.size, 'room');
  return `Moved ${who}${way && ways.size === 1 ? ` ${way.word}` : ''} to make way.`;
}

/** Revisions that make an exit lead elsewhere. Its lock, and all else that hangs on it, stay as they are. */
function leadTo(room: Room, { direction }: Exit, name: string): Revision[] {
  return linesMatching(room.lines, 'exit', { direction }).map((line) => set(line, { to: name }));
}

/** Whether no exit leads out of a room or into it. */
export function isUnjoined({ rooms }: World, { id, exits }: Room): boolean {
  return exits.length === 0 && !rooms.some((each) => each.exits.some(({ to }) => to === id));
}

/**
 * Puts a room between the two of a link, joined as they were: a new one, or this `room` if it has no exits. It goes on
 * their line, as `near` to a place as it can. If they are too close for that, the far side moves away.
 */
export function splitExit(
  world: World,
  cells: Cells,
  link: Link,
  { room, near }: { readonly room?: Room | undefined; readonly near?: Cell | undefined } = {},
): Edit {
  if (room && !isUnjoined(world, room))
    return { refused: `${quoted(room.name)} has exits already, so it cannot go in the middle of one.` };
  if (!room && world.rooms.length >= MAX_ROOMS) return { refused: TOO_MANY_ROOMS };
  const { from, exit, to, back } = link;
  const name = room?.name ?? namer(world)('New room');
  const others = new Map([...cells].filter(([id]) => id !== room?.id));
  const { cell, pushed, labels } = makeWay(world, others, link, near);
  const region = sharedRegion([from, to]);
  const placing = room
    ? writePositions(world, cells, new Map([...pushed, [room.id, cell]]))
    : [
        ...writePositions(world, cells, pushed),
        add('room', { name, description: '' }),
        add('at', atValues(name, cell)),
        ...(region === undefined ? [] : [add('region', { room: name, name: region })]),
      ];

  // The room cannot have two exits that go the same way.
  const plain = (direction: string) => compassPoint(direction)?.word ?? direction;
  const clashes = back !== undefined && sameName(plain(back.direction), plain(exit.direction));
  const home = clashes ? (oppositeOf(exit.direction) ?? BACK) : back?.direction;
  const joining = [
    ...leadTo(from, exit, name),
    add('exit', { room: name, direction: exit.direction, to: to.name }),
    ...(back ? leadTo(to, back, name) : []),
    ...(home === undefined ? [] : [add('exit', { room: name, direction: home, to: from.name })]),
  ];
  const sentences = [
    pushNotice(world, cells, pushed),
    clashes && `Both ways were ${exit.direction}, so the way on to ${quoted(from.name)} is ${home}.`,
  ];
  return {
    name: 'Insert room',
    revisions: [...placing, ...labels, ...joining],
    removes: ['at'],
    select: [name],
    notice: sentences.filter(Boolean).join(' ') || undefined,
  };
}
