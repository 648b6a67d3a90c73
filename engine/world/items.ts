import { keyOf } from '../base/text';
import { itemsOfGoal, type LineId, type RoomId } from '../model/records';
import { clauseRecords } from './clause-records';
import type { WorldStructure } from './world';

/** Everything that goes by one item name. */
export interface ItemUse {
  readonly name: string;
  /** Where it lies at the start, once for each copy. */
  readonly rooms: RoomId[];
  /** The exits that it unlocks. */
  readonly locks: { readonly room: RoomId; readonly direction: string }[];
  /** The rooms whose goal it is. */
  readonly goals: RoomId[];
  /** How many copies are buried. */
  buried: number;
  /** How many copies the player starts with. */
  carried: number;
  /** Where it lies at the start as scenery, once for each such line. Absent: nowhere. With any, no copy can be taken. */
  readonly scenery: (RoomId | undefined)[];
  /** The lines with a condition on it, and those with an effect on it. */
  readonly tests: LineId[];
  readonly changes: LineId[];
  /** Some effect can bring it into the game. */
  made: boolean;
}

/** Every item that lies somewhere, is buried or carried, or that a lock, a goal or a clause names, by `keyOf(name)`, in the order of the rooms. */
export function itemUses(world: WorldStructure): ReadonlyMap<string, ItemUse> {
  const uses = new Map<string, ItemUse>();
  const useOf = (name: string) => {
    const use = uses.get(keyOf(name)) ?? {
      name,
      rooms: [],
      locks: [],
      goals: [],
      buried: 0,
      carried: 0,
      scenery: [],
      tests: [],
      changes: [],
      made: false,
    };
    uses.set(keyOf(name), use);
    return use;
  };
  for (const { id, items, exits, goal } of world.rooms) {
    for (const item of items) useOf(item).rooms.push(id);
    for (const { lock, direction } of exits) if (lock) useOf(lock).locks.push({ room: id, direction });
    if (!goal) continue;
    for (const { goals } of itemsOfGoal(goal).map(useOf)) if (goals.at(-1) !== id) goals.push(id);
  }
  for (const item of world.settings.buried) useOf(item).buried++;
  for (const item of world.settings.carried) useOf(item).carried++;
  for (const { room, item } of world.settings.scenery)
    useOf(item).scenery.push(room === undefined ? undefined : world.idByName.get(keyOf(room)));
  const note = (lines: LineId[], id: LineId) => lines.at(-1) === id || lines.push(id);
  for (const { id, conditions, effects } of clauseRecords(world)) {
    for (const condition of conditions) if ('item' in condition) note(useOf(condition.item).tests, id);
    for (const effect of effects) {
      if (!('item' in effect)) continue;
      note(useOf(effect.item).changes, id);
      if (effect.do === 'remove') continue;
      const made = useOf(effect.do === 'replace' ? effect.other : effect.item);
      made.made = true;
      note(made.changes, id);
    }
  }
  return uses;
}

/** Whether an item is in the game at the start, or can come into it. */
export function exists({ rooms, buried, carried, scenery, made }: ItemUse): boolean {
  return made || rooms.length + buried + carried > 0 || scenery.some((room) => room !== undefined);
}
