import type { Cell } from '../../model/records';
import { itemUses } from '../../world/items';
import { keyOf } from '../../base/text';
import type { Outcome } from '../answers';
import type { Model } from './model';

/** What the answers about a game take for given, each only where it can make a difference. */
export function assumptionsOf({ world, rooms }: Model, seed: number, cell: Cell): Outcome['assumes'] {
  const { buried, options, lives } = world.settings;
  const uses = buried.length > 0 ? itemUses(world) : undefined;
  const isUsed = (item: string) => {
    const { locks = [], goals = [], tests = [], changes = [] } = uses?.get(keyOf(item)) ?? {};
    return locks.length + goals.length + tests.length + changes.length > 0;
  };
  const asks = rooms.some(({ riddles, exits }) => riddles.size > 0 || exits.some(({ question }) => question));
  return {
    ...(buried.some(isUsed) && { seed }),
    ...(options.has('choose-start') && { start: cell }),
    ...(lives !== undefined && asks && { lives }),
  };
}
