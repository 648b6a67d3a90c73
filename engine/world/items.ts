import { keyOf } from '../base/text';
import { itemsOfGoal, type RoomId } from '../model/records';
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
}

/** Every item that lies somewhere, is buried, or that a lock or goal names, by `keyOf(name)`, in the order of the rooms. */
export function itemUses(world: WorldStructure): ReadonlyMap<string, ItemUse> {
  const uses = new Map<string, ItemUse>();
  const useOf = (name: string) => {
    const use = uses.get(keyOf(name)) ?? { name, rooms: [], locks: [], goals: [], buried: 0 };
    uses.set(keyOf(name), use);
    return use;
  };
  for (const { id, items, exits, goal } of world.rooms) {
    for (const item of items) useOf(item).rooms.push(id);
    for (const { lock, direction } of exits) if (lock) useOf(lock).locks.push({ room: id, direction });
    for (const { goals } of itemsOfGoal(goal).map(useOf)) if (goals.at(-1) !== id) goals.push(id);
  }
  for (const item of world.settings.buried) useOf(item).buried++;
  return uses;
}
