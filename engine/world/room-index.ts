// The index of rooms: which there are, by what names, and in what order.
import { keyOf } from '../base/text';
import type { Difference } from '../document/difference';
import type { Line } from '../document/document';
import { ownerOf } from '../document/entry';
import type { RoomId } from '../model/records';
import { shapeFault } from './line-checks';
import { roomNamed, type World } from './world';

export interface RoomIndex extends Pick<World, 'idByName' | 'indexById'> {
  /** The earlier rooms that have gone, or that no longer go by the same name and id. */
  readonly invalidated: ReadonlySet<RoomId>;
}

/** The index after some lines have changed. Its maps are the earlier ones wherever they still hold. */
export function indexRooms(
  before: World,
  { inserted }: Difference,
  gone: ReadonlySet<Line>,
  numbers: Int32Array,
): RoomIndex {
  const numberOf = (id: RoomId) => numbers[id] ?? 0;
  /** For each name with a room line that came or went, the id of its first such line now. */
  const firsts = new Map<string, RoomId | undefined>();
  const consider = (line: Line, present: boolean) => {
    const { entry, id } = line;
    if (entry?.kind !== 'room' || shapeFault(line, entry)) return;
    const key = keyOf(ownerOf(entry) ?? '');
    const stays = (each: Line) => each.entry?.kind === 'room' && !gone.has(each);
    const first = firsts.get(key) ?? roomNamed(before, key)?.lines.find(stays)?.id;
    firsts.set(key, present && (first === undefined || numberOf(id) < numberOf(first)) ? id : first);
  };
  for (const line of gone) consider(line, false);
  for (const line of inserted) consider(line, true);
  if (firsts.size === 0)
    return { idByName: before.idByName, indexById: before.indexById, invalidated: new Set() };

  const invalidated = new Set<RoomId>();
  const added: RoomId[] = [];
  let names: Map<string, RoomId> | undefined;
  for (const [key, id] of firsts) {
    const earlier = before.idByName.get(key);
    if (id === earlier) continue;
    names ??= new Map(before.idByName);
    if (earlier !== undefined) invalidated.add(earlier);
    if (id === undefined) names.delete(key);
    else names.set(key, id);
    if (id !== undefined) added.push(id);
  }

  const kept = before.rooms.map(({ id }) => id).filter((id) => !invalidated.has(id));
  const ids = kept.concat(added).sort((a, b) => numberOf(a) - numberOf(b));
  const idByName = names ?? before.idByName;
  if (ids.length === before.rooms.length && before.rooms.every(({ id }, index) => id === ids[index]))
    return { idByName, indexById: before.indexById, invalidated };
  const indexById = new Map<RoomId, number>();
  ids.forEach((id, index) => indexById.set(id, index));
  return { idByName, indexById, invalidated };
}
