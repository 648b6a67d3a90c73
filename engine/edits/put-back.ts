// Pasting rooms into the world that they were cut from, which gives them back all that the cut took.
import { counted, keyOf } from '../base/text';
import { applyChange } from '../document/change';
import { MAX_ROOMS } from '../document/decode';
import type { Line } from '../document/document';
import {
  directionOf,
  identityOf,
  ownerOf,
  parseEntry,
  printEntry,
  roomsNamedIn,
  withRoomNames,
  type Entry,
} from '../document/entry';
import { revise, type Revision } from '../document/revise';
import type { Cells } from '../layout/lay-out';
import type { Cell, Label } from '../model/records';
import type { Renaming } from '../play/renaming';
import { updateWorld } from '../world/read';
import { findRoom, lineIn, roomAt, roomNamed, type Room, type World } from '../world/world';
import { exitFacing } from './compass';
import { add, setByRole, type Step } from './edit';
import { labelCopies } from './labels';
import { atValues, centredOn, offsetBetween, settle, writePositions } from './positions';
import { rename } from './rename';
import { deleteRooms } from './rooms';

/** Some rooms, and the world and map as they were just before the rooms were cut. */
export interface Cut {
  readonly world: World;
  readonly cells: Cells;
  readonly rooms: readonly Room[];
  /** Those that were cut with the rooms. */
  readonly labels?: readonly Label[];
}

/** A cut as it would be if these renames had come before it. Those of rooms are followed by their ids, and need no help. */
export function renamedCut(cut: Cut, renamings: readonly Renaming[]): Cut {
  const world = renamings.reduce((old, { role, from, to }) => {
    if (role !== 'item' && role !== 'character' && role !== 'flag') return old;
    const change = revise(old.document, rename(old, role, from, to).revisions);
    return updateWorld(old, applyChange(old.document, change));
  }, cut.world);
  return { ...cut, world, rooms: cut.rooms.map(({ id }) => roomAt(world, id)) };
}

/** The lines that a cut took, each with the line that followed it and is still there. */
function takenLines(old: World, cutting: readonly Revision[], world: World): [Line, Line | undefined][] {
  const { lines } = world.document;
  const taken = new Set(cutting.flatMap((each) => ('remove' in each ? each.remove : [])));
  // A start that was chosen since the cut stays first, so nothing goes back above its line.
  const start = world.rooms[0]?.id;
  const isChosen = start !== old.rooms.find(({ id }) => findRoom(world, id))?.id;
  const from = isChosen ? lines.findIndex(({ id }) => id === start) + 1 : 0;
  const present = new Set(lines.slice(from).map(({ id }) => id));
  const found: [Line, Line | undefined][] = [];
  let next = lines.slice(-1).find(({ text }) => text === '');
  for (const line of old.document.lines.toReversed()) {
    if (taken.has(line.id)) found.push([line, next]);
    else if (present.has(line.id)) next = line;
  }
  return found.reverse();
}

/**
 * Puts cut rooms back, centred on a cell or else where they were, with their exits to and from the other rooms, and each
 * line in its old place in the file. Gives nothing if one of their names is in use again, as after an undo or a paste.
 */
export function putBack(cut: Cut, world: World, cells: Cells, centre?: Cell): Step | undefined {
  const own = new Set(cut.rooms.map(({ name }) => keyOf(name)));
  const isBack = ({ id, name }: Room) => findRoom(world, id) ?? roomNamed(world, name);
  if (cut.rooms.some(isBack) || world.rooms.length + cut.rooms.length > MAX_ROOMS) return undefined;

  /** One of the other rooms as it is now, which may be under another name. */
  const neighbour = (name: string) => findRoom(world, roomNamed(cut.world, name)?.id);
  const nameNow = (name: string) => {
    const then = !own.has(keyOf(name)) && roomNamed(cut.world, name);
    const now = then ? neighbour(name)?.name : name;
    return then && now === then.name ? name : now;
  };
  const updated = (entry: Entry) =>
    roomsNamedIn(entry).every((name) => nameNow(name) !== undefined)
      ? withRoomNames(entry, nameNow)
      : undefined;
  const cutting = deleteRooms(cut.world, cut.rooms).revisions;
  const settings = new Set(world.settings.lines.flatMap(({ entry }) => (entry ? identityOf(entry) : [])));
  const exitOf = (entry: Entry) => `${keyOf(ownerOf(entry) ?? '')};${keyOf(directionOf(entry) ?? '')}`;
  const taken = takenLines(cut.world, cutting, world).flatMap(([{ entry }, next]) =>
    entry ? [{ entry, next }] : [],
  );
  /** Whether another room has been given a new exit in the direction of one that was cut. */
  const isReplaced = (exit: Entry) => {
    const [from = '', direction = ''] = [ownerOf(exit), directionOf(exit)];
    const [then, now] = [roomNamed(cut.world, from), neighbour(from)].map(
      (room) => room && exitFacing(room, direction),
    );
    return now !== undefined && now.to !== then?.to;
  };
  const lostExits = new Set(
    taken.flatMap(({ entry }) =>
      entry.kind === 'exit' && (isReplaced(entry) || !updated(entry)) ? exitOf(entry) : [],
    ),
  );

  const home = cut.rooms.map(({ id }) => cut.cells.get(id) ?? { column: 0, row: 0 });
  const places = settle(cells, centre ? centredOn(centre, home) : home);
  const positions = new Map(
    cut.rooms.map(({ name }, index) => [keyOf(name), atValues(name, places[index] as Cell)]),
  );
  const revisions: Revision[] = writePositions(world, cells);
  let leftOut = 0;
  for (const { entry: old, next } of taken) {
    const entry = lostExits.has(exitOf(old)) ? undefined : updated(old);
    const before = next?.id;
    if (!entry) leftOut++;
    else if (entry.kind === 'at') {
      const position = positions.get(keyOf(ownerOf(entry) ?? ''));
      if (position) revisions.push({ ...add('at', position), before });
      positions.delete(keyOf(ownerOf(entry) ?? ''));
    } else if (!settings.has(identityOf(entry))) revisions.push({ add: entry, before });
  }
  // A line that only lost some clauses gets them back, unless it has been changed since.
  const removed = new Set(cutting.flatMap((each) => ('remove' in each ? each.remove : [])));
  for (const each of cutting) {
    if (!('rewrite' in each) || removed.has(each.rewrite)) continue;
    const [whole, trimmed] = [lineIn(cut.world, each.rewrite)?.entry, parseEntry(each.text)].map(
      (entry) => entry && updated(entry),
    );
    const now = lineIn(world, each.rewrite);
    if (whole && trimmed && now?.entry && printEntry(now.entry) === printEntry(trimmed))
      revisions.push(setByRole(now, (_role, _field, index) => whole.fields[index]));
    else leftOut++;
  }
  for (const position of positions.values()) revisions.push(add('at', position));
  if (home[0] && places[0])
    for (const label of labelCopies(cut.labels ?? [], offsetBetween(home[0], places[0])))
      revisions.push(label);

  const notice = `Pasted ${counted(own.size, 'room')}, and left out ${counted(leftOut, 'line')} that no longer fit this world.`;
  return {
    name: 'Paste',
    revisions,
    select: cut.rooms.map(({ name }) => name),
    notice: leftOut > 0 ? notice : undefined,
  };
}
