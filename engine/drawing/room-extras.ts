// What a card shows of the lines that belong to the world rather than to its room.
import { keyOf } from '../base/text';
import { endingOf, roomOfRule } from '../layout/go-links';
import type { LineId, RoomId } from '../model/records';
import { clauseRecords } from '../world/clause-records';
import type { WorldStructure } from '../world/world';

export interface RoomExtras {
  /** What the `scenery` lines put in the room. */
  readonly scenery: readonly string[];
  /** The room's rules that win the game, and those that lose it. */
  readonly win: readonly LineId[];
  readonly lose: readonly LineId[];
}

const NONE: RoomExtras = { scenery: [], win: [], lose: [] };
const known = new WeakMap<object, ReadonlyMap<RoomId | undefined, RoomExtras>>();

function extrasByRoom(world: WorldStructure): ReadonlyMap<RoomId | undefined, RoomExtras> {
  const byRoom = new Map<RoomId | undefined, { scenery: string[]; win: LineId[]; lose: LineId[] }>();
  const of = (id: RoomId | undefined) => {
    const extras = byRoom.get(id) ?? { scenery: [], win: [], lose: [] };
    byRoom.set(id, extras);
    return extras;
  };
  for (const { room = '', item } of world.settings.scenery)
    of(world.idByName.get(keyOf(room))).scenery.push(item);
  for (const rule of world.settings.rules.length > 0 ? clauseRecords(world) : []) {
    const ending = endingOf(rule);
    if (ending) of(roomOfRule(world, rule))[ending].push(rule.id);
  }
  return byRoom;
}

/** A room's scenery and endings. It is the same object for as long as the structure lasts, or the room has none. */
export function extrasOf(world: WorldStructure, id: RoomId): RoomExtras {
  let byRoom = known.get(world.structureKey);
  if (!byRoom) known.set(world.structureKey, (byRoom = extrasByRoom(world)));
  return byRoom.get(id) ?? NONE;
}
