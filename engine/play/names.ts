// What the player is shown of a world's rooms and items.
import { keyOf } from '../base/text';
import type { RoomRecords, Scenery } from '../model/records';
import type { World } from '../world/world';

const sceneryNames = new WeakMap<readonly Scenery[], ReadonlySet<string>>();

/** Whether items of this name are not listed and cannot be taken. */
export function isScenery({ settings: { scenery } }: World, item: string): boolean {
  if (scenery.length === 0) return false;
  let names = sceneryNames.get(scenery);
  if (!names) sceneryNames.set(scenery, (names = new Set(scenery.map((each) => keyOf(each.item)))));
  return names.has(keyOf(item));
}

/** An item's name as the game prints it. */
export function shownItem({ settings }: World, item: string): string {
  if (!settings.options.has('friendly')) return item;
  return settings.called.get(keyOf(item))?.[0] ?? item.replace(/([^\s-])-(?=[^\s-])/g, '$1 ');
}

/** A room's name as the game prints it. */
export function shownRoom({ name, shown }: Pick<RoomRecords, 'name' | 'shown'>): string {
  return shown ?? name;
}

/** What examining an item prints, if the author has said. */
export function aboutOf({ settings }: World, item: string): string | undefined {
  return settings.about.get(keyOf(item));
}
