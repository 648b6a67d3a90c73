// Adding, changing and reordering the lines that have clauses.
import type { Values } from '../kinds/table';
import type { RuleKind } from '../model/records';
import type { World } from '../world/world';
import type { Edit } from './edit';
import { addRecord } from './records';

/** Adds a rule after the others of its kind. */
export function addRule<K extends RuleKind>(world: World, kind: K, values: Values<K>): Edit {
  return addRecord(world, kind, values);
}
