// The player's map. It is drawn from a new world that has only what may be shown, so no part of a picture can tell more.
import { counted, keyOf, quoted } from '../../base/text';
import { readDocument } from '../../document/document';
import { entryOf, printEntry } from '../../document/entry';
import { isSecret, type Mark } from '../../drawing/marks';
import { destinationOf, goLinksOf } from '../../layout/go-links';
import { NO_PLACEMENT, place } from '../../layout/placement';
import { isBarred, type Exit, type RoomId } from '../../model/records';
import { clauseRecords } from '../../world/clause-records';
import { linkOf } from '../../world/links';
import { readWorld } from '../../world/read';
import { regionsOf, roomAt, type Room, type World } from '../../world/world';
import { leftOutText } from '../left-out';
import type { Notes } from '../notes';

/** By room, where its rules move whoever arrives. That is no secret, and may be how a game leaves its opening. */
function forcedMoves(world: World): Map<RoomId | undefined, RoomId> {
  const moves = new Map<RoomId | undefined, RoomId>();
  for (const rule of clauseRecords(world)) {
    const isForced = rule.kind !== 'on' && rule.conditions.length === 0;
    const to = isForced ? destinationOf(world, rule) : undefined;
    if (to !== undefined && !moves.has(rule.room)) moves.set(rule.room, to);
  }
  return moves;
}

/** Drawn alone, such an exit would point to the secret. */
function isWayBack(world: World, room: Room, exit: Exit): boolean {
  return isSecret(linkOf(world, room, exit).back);
}

/**
 * The rooms that can be reached without finding a secret. `waysIn` are the ways back from secret exits that this takes:
 * where a door shuts behind the player, its open side may be the only way in.
 */
function openlyReached(world: World): { open: Set<RoomId>; waysIn: Set<Exit> } {
  const forced = forcedMoves(world);
  const [open, waysIn, waysBack] = [new Set<RoomId>(), new Set<Exit>(), new Set<Exit>()];
  const enter = (start: RoomId) => {
    const queue = [start];
    for (const id of queue) {
      if (open.has(id)) continue;
      open.add(id);
      const room = roomAt(world, id);
      for (const exit of room.exits.filter((each) => !isSecret(each))) {
        if (isWayBack(world, room, exit)) waysBack.add(exit);
        else queue.push(exit.to);
      }
      queue.push(forced.get(id) ?? id);
    }
  };
  if (world.rooms[0]) enter(world.rooms[0].id);
  for (const exit of waysBack) {
    if (open.has(exit.to)) continue;
    waysIn.add(exit);
    enter(exit.to);
  }
  return { open, waysIn };
}

/** The rooms that secret exits and rules lead to, and all that lies beyond them. */
function beyondSecrets(world: World): Set<RoomId> {
  const secrets = [...world.rooms.flatMap(({ exits }) => exits.filter(isSecret)), ...goLinksOf(world)];
  const beyond = new Set(secrets.map(({ to }) => to));
  for (const id of beyond) for (const { to } of roomAt(world, id).exits) beyond.add(to);
  return beyond;
}

/** The rooms that a player may see, each with the exits that may be seen. */
function openPart(world: World): Room[] {
  const [{ open, waysIn }, beyond] = [openlyReached(world), beyondSecrets(world)];
  // Rooms that nothing leads to are no secret. An imported map often has such islands.
  const isShown = (id: RoomId) => open.has(id) || !beyond.has(id);
  return world.rooms
    .filter(({ id }) => isShown(id))
    .map((room) => {
      const isOpen = (exit: Exit) => isShown(exit.to) && !isSecret(exit) && !isWayBack(world, room, exit);
      return { ...room, exits: room.exits.filter((exit) => waysIn.has(exit) || isOpen(exit)) };
    });
}

function noteHidden(world: World, shown: readonly Room[], notes: Notes): void {
  const kept = new Map(shown.map((room) => [room.id, new Set(room.exits)]));
  const hidden = world.rooms.filter(({ id }) => !kept.has(id));
  const rooms = `Left out ${counted(hidden.length, 'room')} that only secret exits or rules lead to`;
  for (const { name } of hidden) notes.add(rooms, quoted(name));
  for (const { id, name, exits } of world.rooms) {
    for (const exit of exits) {
      if (kept.get(id)?.has(exit) !== false) continue;
      const sentence = isSecret(exit) ? 'the secret exits' : 'the exits that would betray a secret';
      notes.add(`Left out ${sentence}`, `${exit.direction} from ${quoted(name)}`);
    }
  }
  const regions = new Set(shown.map(({ region }) => region));
  for (const region of regionsOf(world))
    if (!regions.has(region)) notes.add('Left out the regions that have no room left', quoted(region));
}

function noteSpoilers(world: World, shown: readonly Room[], notes: Notes): void {
  const { rooms, settings } = world;
  const { scenery, carried, buried, rules, labels } = settings;
  const present = {
    items: rooms.some(({ items }) => items.length > 0) || carried.length + buried.length > 0,
    scenery: scenery.length > 0,
    characters: settings.hasCharacters,
    goals: rooms.some(({ goal }) => goal),
    darkness: rooms.some(({ dark }) => dark),
    'rules and their endings': rules.length > 0,
  };
  const spoilers = Object.entries(present).flatMap(([what, isThere]) => (isThere ? what : []));
  if (spoilers.length > 0) notes.add('Left out what could give the solution away', spoilers.join(', '));
  if (shown.some(({ exits }) => exits.some((exit) => isBarred(exit) || exit.gate)))
    notes.add('Drew the exits that have a lock, a question or a gate that is no secret as plain ones');
  if (labels.length > 0)
    notes.add(`Left out ${counted(labels.length, 'label')}, since a label may give something away`);
  const unusable = leftOutText(world);
  if (unusable !== undefined) notes.add(`Left out ${unusable}. If a gate is among them, its exit is drawn`);
}

/** Notes what the author may not expect a player to be shown. */
function noteKept(shown: readonly Room[], notes: Notes): void {
  const names = new Map(shown.map((room) => [room.id, room.shown ?? room.name]));
  if (shown.some((room) => room.shown !== undefined))
    notes.add('Gave each room only the name that players see');
  for (const { id, exits, region } of shown) {
    const name = names.get(id) ?? '';
    if (exits.some(({ to }) => to !== id && names.get(to) === name))
      notes.add('Kept the exits between rooms of one name, which show the way through a maze', quoted(name));
    if (region !== undefined) notes.add('Kept the names of the regions', quoted(region));
  }
}

/** A world of only the rooms, exits and regions that a player's map shows, placed as on the author's. */
export function playersWorld(world: World, notes: Notes): World {
  const rooms = openPart(world);
  noteHidden(world, rooms, notes);
  noteSpoilers(world, rooms, notes);
  noteKept(rooms, notes);
  const { cells } = place(world, NO_PLACEMENT);
  const entries = rooms.flatMap(({ id, name: room, shown, region, exits }) => {
    const { column, row } = cells.get(id) ?? { column: 0, row: 0 };
    return [
      entryOf('room', { name: room, description: '' }),
      entryOf('at', { room, column: column.toFixed(6), row: row.toFixed(6) }),
      ...exits.map(({ direction, to }) => entryOf('exit', { room, direction, to: roomAt(world, to).name })),
      ...(shown === undefined ? [] : [entryOf('shown', { room, name: shown })]),
      ...(region === undefined ? [] : [entryOf('region', { room, name: region })]),
    ];
  });
  const colours = [...new Set(rooms.flatMap(({ region }) => region ?? []))].flatMap((region) => {
    const colour = world.settings.colours.get(keyOf(region));
    return colour === undefined ? [] : entryOf('colour', { region, colour });
  });
  return readWorld(readDocument([...entries, ...colours].map(printEntry).join('\n')));
}

/** A mark of such a world, with a card under the name that players see and no other. */
export function asPlayersSee(mark: Mark): Mark {
  if (mark.mark !== 'card') return mark;
  return { ...mark, room: { ...mark.room, name: mark.room.shown ?? mark.room.name, shown: undefined } };
}
