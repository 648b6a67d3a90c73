// Which steps of the puzzle chart a play has taken.
import type { PlayedTurn } from '../../play/playthrough';
import type { World } from '../../world/world';
import type { Chart } from './chart';

/** The ids of the nodes that these turns have done. An `any` or an `all` is done when enough of its needs are. */
export function stepsDone(chart: Chart, world: World, turns: readonly PlayedTurn[]): Set<string> {
  throw new Error(`Not written yet: ${chart.nodes.length} ${world.rooms.length} ${turns.length}`);
}
