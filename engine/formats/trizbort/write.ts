import { x } from 'xastscript';
import { quoted } from '../../base/text';
import { everyKind } from '../../kinds/table';
import { NO_PLACEMENT, place } from '../../layout/placement';
import type { Cell, Exit } from '../../model/records';
import { compassPoint } from '../../world/directions';
import { forEachJoinedPair, linksBetween, type Link } from '../../world/links';
import { regionsOf, type Room, type World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { onLines, printXml, type Element } from '../xml';
import { labelFor, portFor } from './directions';
import { PITCH, PORTS, ROOM } from './map';

const { written } = everyKind({
  written: ['room', 'more', 'exit', 'item', 'lock', 'goal', 'title', 'region', 'at'],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'note',
    'intro', 'help', 'option', 'lives', 'alias', 'message', 'about', 'bury', 'hint',
  ],
});
const FILLS = ['#D5EBF2', '#F2D5E2', '#DDF2D5', '#DCD5F2', '#F2E3D5', '#D5F2EB', '#F2D5F1', '#F0F2D5'];

interface Context {
  readonly world: World;
  readonly notes: Notes;
  readonly cellOf: (room: Room) => Cell;
  readonly idOf: (room: Room) => string;
  /** The ports that lines without a compass direction have taken, as `room;port`. */
  readonly taken: Set<string>;
}

function roomElement({ world, notes, cellOf, idOf }: Context, room: Room): Element {
  const { column, row } = cellOf(room);
  const corner = (centre: number, size: number) => String(Number((centre - size / 2).toFixed(3)));
  if (room.goal) notes.add('Marked goals as end rooms, without their items and messages', quoted(room.name));
  const attributes = {
    id: idOf(room),
    name: room.name,
    x: corner(column * PITCH.x, ROOM.width),
    y: corner(row * PITCH.y, ROOM.height),
    w: ROOM.width,
    h: ROOM.height,
    region: room.region ?? 'NoRegion',
    description: [room.description, ...room.more].join('\r\n'),
    isStartRoom: room === world.rooms[0] ? 'yes' : undefined,
    isEndRoom: room.goal && 'yes',
  };
  const objects = room.items.map((item) => item.replaceAll('|', '\\|').replace(/\\$/, '\\ ')).join('|');
  return x('room', attributes, objects === '' ? [] : x('objects', objects));
}

/** The free port that best faces the other room. Those between the compass points come first, since no word needs them. */
function sparePort({ cellOf, taken }: Context, room: Room, other: Room, forExit: boolean): number {
  const [from, to] = [cellOf(room), cellOf(other)];
  const facing = (Math.atan2(to.column - from.column, from.row - to.row) / Math.PI) * 8;
  const cost = (port: number) =>
    Math.abs(((port - facing + 24) % 16) - 8) +
    (forExit && port % 2 === 0 ? 1.5 : 0) +
    (taken.has(`${room.id};${port}`) || room.exits.some(({ direction }) => portFor(direction) === port)
      ? 16
      : 0);
  return PORTS.reduce((best, _, port) => (cost(port) < cost(best) ? port : best), 0);
}

function lineElement(context: Context, { from, exit, to, back }: Link, id: number): Element {
  const { notes } = context;
  const endOf = (room: Room, other: Room, way: Exit | undefined, unlike?: number) => {
    const own = way && portFor(way.direction);
    let port = own ?? sparePort(context, room, other, way !== undefined);
    // Both ends on one port would read as an unexplored stub.
    if (port === unlike) port = (port + 2) % PORTS.length;
    if (own === undefined) context.taken.add(`${room.id};${port}`);
    const label = way && own === undefined ? labelFor(way.direction) : undefined;
    if (label?.startsWith('go ')) notes.add('Wrote directions that Trizbort lacks as labels', quoted(label));
    if (way && !label && compassPoint(way.direction)?.word !== way.direction)
      notes.add('Drew short compass words as their points', quoted(way.direction));
    return { port, label, dock: { id: context.idOf(room), port: PORTS[port] } };
  };
  const start = endOf(from, to, exit);
  const end = endOf(to, from, back, from === to ? start.port : undefined);
  const keys = [...new Set([exit.lock, back?.lock])].filter((key) => key !== undefined);
  if (keys.length > 0)
    notes.add(
      "Drew locks as locked doors with the key's name, since Trizbort has no keys",
      quoted(from.name),
    );
  const door = {
    door: 'yes',
    lockable: 'yes',
    locked: 'yes',
    open: 'no',
    openable: 'yes',
    midText: keys.join(', '),
  };
  return x(
    'line',
    {
      id,
      flow: back ? undefined : 'oneWay',
      startText: start.label,
      endText: end.label,
      ...(keys.length > 0 && door),
    },
    x('dock', { index: '0', ...start.dock }),
    x('dock', { index: '1', ...end.dock }),
  );
}

/** A world as a `.trizbort` file, with its rooms where the editor shows them. */
export function writeTrizbort(world: World): Exported {
  const notes = new Notes();
  const { cells } = place(world, NO_PLACEMENT);
  const context: Context = {
    world,
    notes,
    cellOf: ({ id }) => cells.get(id) ?? { column: 0, row: 0 },
    idOf: ({ id }) => String((world.indexById.get(id) ?? 0) + 1),
    taken: new Set(),
  };
  keeping(entriesOf(world, notes), notes, ({ kind }) => written.includes(kind));
  const elements = world.rooms.map((room) => roomElement(context, room));
  forEachJoinedPair(world, world.rooms, (a, b) => {
    for (const link of linksBetween(a, b)) elements.push(lineElement(context, link, elements.length + 1));
  });
  const names = regionsOf(world).filter((name) => name !== 'NoRegion');
  const regions = [
    x('NoRegion', { Name: 'NoRegion', TextColor: '#000000' }, '#FFFFFF'),
    ...names.map((Name, index) =>
      x(`Region${index + 1}`, { Name, TextColor: '#000000' }, FILLS[index % FILLS.length]),
    ),
  ];
  const parts = [
    x('info', world.settings.title === undefined ? [] : x('title', world.settings.title)),
    x('map', onLines(elements, '  ')),
    x('settings', x('regions', onLines(regions, '  '))),
  ];
  return { text: printXml(x('trizbort', { version: '1.7.0.0' }, onLines(parts))), notes: notes.sentences };
}
