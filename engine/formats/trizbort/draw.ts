// A world as boxes and lines, which both of Trizbort's file formats then write in their own way.
import { keyOf, quoted } from '../../base/text';
import { isKind, valuesOf, type Entry } from '../../document/entry';
import { widthOf, wrapped } from '../../drawing/lettering';
import { NO_PLACEMENT, place } from '../../layout/placement';
import type { Cell, Exit, Label } from '../../model/records';
import { compassPoint } from '../../world/directions';
import { forEachJoinedPair, linksBetween, type Link } from '../../world/links';
import { regionsOf, type Room, type World } from '../../world/world';
import type { Notes } from '../notes';
import { labelFor, portFor } from './directions';
import { PITCH, PORTS, ROOM, type LabelBox } from './map';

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

/** Whether an entry is the one option that a map holds, as a line of its description. */
export function isFriendlyOption(entry: Entry): boolean {
  return isKind(entry, 'option') && valuesOf(entry).option === 'friendly';
}

/** Makes a test of whether an entry is other than the colour of a region that no room is in. */
export function usedTest(world: World): (entry: Entry) => boolean {
  const regions = new Set(regionsOf(world).map(keyOf));
  return (entry) => !isKind(entry, 'colour') || regions.has(keyOf(valuesOf(entry).region));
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

const corner = (centre: number, size: number) => Number((centre - size / 2).toFixed(3));

/** The measures of a label's box, for about the type that both programs start with. */
const LABEL = { size: 13, lineHeight: 18, width: 160, padding: 8 };

function labelBox({ text, at }: Label): LabelBox {
  const { lines } = wrapped(text, LABEL.size, LABEL.width, 60);
  const widest = Math.max(ROOM.width / 2, ...lines.map((line) => widthOf(line, LABEL.size)));
  const width = 2 * (Math.ceil(widest / 2) + LABEL.padding);
  const height = Math.max(1, lines.length) * LABEL.lineHeight + 2 * LABEL.padding;
  return { text, x: corner(at.column * PITCH.x, width), y: corner(at.row * PITCH.y, height), width, height };
}

export interface Drawing {
  readonly boxes: readonly Box[];
  readonly lines: readonly DrawnLine[];
  readonly labels: readonly (LabelBox & { readonly id: number })[];
}

/** The rooms where the editor shows them, the lines between them, and the labels. Ids count from 1, through all three. */
export function drawWorld(world: World, notes: Notes): Drawing {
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
  const firstId = boxes.length + lines.length + 1;
  const labels = world.settings.labels.map((label, index) => ({ id: firstId + index, ...labelBox(label) }));
  return { boxes, lines, labels };
}
