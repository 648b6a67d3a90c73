// The ways between rooms that `go` effects make.
import { keyOf } from '../base/text';
import type { LineId, RoomId } from '../model/records';
import { clauseRecords, type ClauseRecord } from '../world/clause-records';
import type { WorldStructure } from '../world/world';

/** All the rules that move the player from one room to another: one line on the map. */
export interface GoLink {
  /** Absent: from anywhere. */
  readonly from: RoomId | undefined;
  readonly to: RoomId;
  /** In file order, and never empty. */
  readonly rules: readonly [ClauseRecord, ...ClauseRecord[]];
}

/** The one room in which a line applies: its own, or that of its `if in ROOM`. */
export function roomOfRule(
  { idByName }: WorldStructure,
  { room, conditions }: ClauseRecord,
): RoomId | undefined {
  if (room !== undefined) return room;
  for (const condition of conditions)
    if (condition.test === 'in' && !condition.unless) return idByName.get(keyOf(condition.room));
  return undefined;
}

/** How a rule ends the game, if it does. */
export function endingOf({ effects }: ClauseRecord): 'win' | 'lose' | undefined {
  const last = effects.at(-1)?.do;
  return last === 'win' || last === 'lose' ? last : undefined;
}

/** The room in which a rule's `go` effects leave the player, unless it ends the game. */
export function destinationOf({ idByName }: WorldStructure, rule: ClauseRecord): RoomId | undefined {
  const last = rule.effects.findLast((effect) => effect.do === 'go');
  return last && !endingOf(rule) ? idByName.get(keyOf(last.room)) : undefined;
}

const known = new WeakMap<object, readonly GoLink[]>();

/** A world's links, in the order of their first rules. They last while the structure does. */
export function goLinksOf(world: WorldStructure): readonly GoLink[] {
  const found = known.get(world.structureKey);
  if (found) return found;
  const links = new Map<string, GoLink & { rules: ClauseRecord[] }>();
  for (const rule of world.settings.rules.length > 0 ? clauseRecords(world) : []) {
    const [from, to] = [roomOfRule(world, rule), destinationOf(world, rule)];
    if (to === undefined || to === from) continue;
    const key = `${from};${to}`;
    if (!links.get(key)?.rules.push(rule)) links.set(key, { from, to, rules: [rule] });
  }
  const list = [...links.values()];
  known.set(world.structureKey, list);
  return list;
}

/** The ids of a link's rules. */
export function linesOfLink({ rules }: GoLink): LineId[] {
  return rules.map(({ id }) => id);
}
