import type { World } from '../../world/world';
import type { Chart } from './chart';

/** A world's puzzle chart, with items buried as this seed buries them. The world must have a room. */
export function chartOf(world: World, seed = 0): Chart {
  throw new Error(`Not written yet: ${world.rooms.length} ${seed}`);
}
