// A world as boxes and lines, which both of Trizbort's file formats then write in their own way.
import { quoted } from '../../base/text';
import { isKind, valuesOf, type Entry } from '../../document/entry';
import { NO_PLACEMENT, place } from '../../layout/placement';
import type { Cell, Exit } from '../../model/records';
import { compassPoint } from '../../world/directions';
import { forEachJoinedPair, linksBetween, type Link } from '../../world/links';
import type { Room, World } from '../../world/world';
import type { Notes } from '../notes';
import { labelFor, portFor } from './directions';
import { PITCH, PORTS, ROOM } from './map';

export interface Box {
  readonly id: number;
  readonly room: Room;
  /** The top-left corner. */
  readonly x: number;
  readonly y: number;
}

export interface Dock {
  readonly box: number;
  /** An index into `PORTS`. */
  readonly port: number;
  /** The way out at this end, unless the port says it. */
  readonly label: string | undefined;
}

export interface DrawnLine {
  readonly id: number;
  readonly start: Dock;
  readonly end: Dock;
  readonly oneWay: boolean;
  /** What its locks need, on either side. */
  readonly keys: readonly string[];
}

const FILLS = ['#D5EBF2', '#F2D5E2', '#DDF2D5', '#DCD5F2', '#F2E3D5', '#D5F2EB', '#F2D5F1', '#F0F2D5'];

/** The colour of a region, by its place among the world's regions. */
export const fillOf = (index: number) => FILLS[index % FILLS.length] as string;

/** Whether an entry is the one option that a map holds, as a line of its description. */
export function isFriendlyOption(entry: Entry): boolean {
  return isKind(entry, 'option') && valuesOf(entry).option === 'friendly';
}

interface Context {
  readonly notes: Notes;
  readonly cellOf: (room: Room) => Cell;
  readonly idOf: (room: Room) => number;
  /** The ports of a room that its compass exits need or that other lines have taken. */
  readonly takenAt: (room: Room) => Set<number | undefined>;
}

/** The free port that best faces the other room. Those between the compass points come first, since no word needs them. */
function sparePort({ cellOf, takenAt }: Context, room: Room, other: Room, forExit: boolean): number {
  const [from, to, taken] = [cellOf(room), cellOf(other), takenAt(room)];
  const facing = (Math.atan2(to.column - from.column, from.row - to.row) / Math.PI) * 8;
  const cost = (port: number) =>
    Math.abs(((port - facing + 24) % 16) - 8) +
    (forExit && port % 2 === 0 ? 1.5 : 0) +
    (taken.has(port) ? 16 : 0);
  return PORTS.reduce((best, _, port) => (cost(port) < cost(best) ? port : best), 0);
}

function lineOf(context: Context, { from, exit, to, back }: Link, id: number): DrawnLine {
  const { notes } = context;
  const dockOf = (room: Room, other: Room, way: Exit | undefined, unlike?: number): Dock => {
    const own = way && portFor(way.direction);
    let port = own ?? sparePort(context, room, other, way !== undefined);
    // Both ends on one port would read as an unexplored stub.
    if (port === unlike) port = (port + 2) % PORTS.length;
    if (own === undefined) context.takenAt(room).add(port);
    const label = way && own === undefined ? labelFor(way.direction) : undefined;
    if (label?.startsWith('go ')) notes.add('Wrote directions that Trizbort lacks as labels', quoted(label));
    if (way && !label && compassPoint(way.direction)?.word !== way.direction)
      notes.add('Drew short compass words as their points', quoted(way.direction));
    return { box: context.idOf(room), port, label };
  };
  const start = dockOf(from, to, exit);
  const end = dockOf(to, from, back, from === to ? start.port : undefined);
  const keys = [...new Set([exit.lock, back?.lock])].filter((key) => key !== undefined);
  if (keys.length > 0)
    notes.add(
      "Drew locks as locked doors with the key's name, since Trizbort has no keys",
      quoted(from.name),
    );
  return { id, start, end, oneWay: !back, keys };
}

/** The rooms where the editor shows them, and the lines between them. Ids count from 1, through both. */
export function drawWorld(world: World, notes: Notes): { boxes: Box[]; lines: DrawnLine[] } {
  const { cells } = place(world, NO_PLACEMENT);
  const taken = new Map<Room, Set<number | undefined>>();
  const context: Context = {
    notes,
    cellOf: ({ id }) => cells.get(id) ?? { column: 0, row: 0 },
    idOf: ({ id }) => (world.indexById.get(id) ?? 0) + 1,
    takenAt(room) {
      const ports = taken.get(room) ?? new Set(room.exits.map(({ direction }) => portFor(direction)));
      taken.set(room, ports);
      return ports;
    },
  };
  const corner = (centre: number, size: number) => Number((centre - size / 2).toFixed(3));
  const boxes = world.rooms.map((room): Box => {
    if (room.dark?.conditions.length)
      notes.add('Marked dark rooms, without their conditions', quoted(room.name));
    const { column, row } = context.cellOf(room);
    const [x, y] = [corner(column * PITCH.x, ROOM.width), corner(row * PITCH.y, ROOM.height)];
    return { id: context.idOf(room), room, x, y };
  });
  const lines: DrawnLine[] = [];
  forEachJoinedPair(world, world.rooms, (a, b) => {
    for (const link of linksBetween(a, b)) lines.push(lineOf(context, link, boxes.length + lines.length + 1));
  });
  return { boxes, lines };
}
