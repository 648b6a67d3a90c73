// What there is to tell of an item or a flag, for the outline and for those who hear the map.
import {
  counted,
  exists,
  roomAt,
  type FlagUse,
  type ItemUse,
  type RoomId,
  type WorldStructure,
} from '../../engine/editor';

const MOST_ROOMS = 3;

/** Where an item is when the game starts, or how it comes into it: `scenery in Hall`, `carried at the start`. */
export function whereaboutsOf(world: WorldStructure, use: ItemUse): string {
  if (!exists(use)) return 'never in the game';
  const ids = [...new Set<RoomId | undefined>([...use.rooms, ...use.scenery])].filter(
    (id) => id !== undefined,
  );
  const names = ids.slice(0, MOST_ROOMS).map((id) => roomAt(world, id).name);
  const rest = ids.length > MOST_ROOMS ? ` and ${ids.length - MOST_ROOMS} more` : '';
  const places = [
    ids.length > 0 && `in ${names.join(', ')}${rest}`,
    use.carried > 0 && 'carried at the start',
    use.buried > 0 && 'buried',
  ].filter(Boolean);
  const where = places.length > 0 ? places.join('; ') : 'brought in by a rule';
  return use.scenery.length > 0 ? `scenery, ${where}` : where;
}

/** How many lines change and test an item or a flag, as a sentence. It is empty if none does. */
export function usesInWords({ tests, changes }: Pick<FlagUse, 'tests' | 'changes'>): string {
  if (tests.length + changes.length === 0) return '';
  return `Changed by ${counted(changes.length, 'rule')}, tested by ${counted(tests.length, 'line')}.`;
}
