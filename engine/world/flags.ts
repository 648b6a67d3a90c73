import { keyOf } from '../base/text';
import type { LineId } from '../model/records';
import { clauseRecords } from './clause-records';
import type { WorldStructure } from './world';

/** Everything that goes by one flag's name. */
export interface FlagUse {
  readonly name: string;
  /** The lines with a condition on it, and those with an effect on it. */
  readonly tests: LineId[];
  readonly changes: LineId[];
}

/** Every flag that a usable line names, by `keyOf(name)`. */
export function flagUses(world: WorldStructure): ReadonlyMap<string, FlagUse> {
  const uses = new Map<string, FlagUse>();
  for (const { id, conditions, effects } of clauseRecords(world)) {
    for (const clause of [...conditions, ...effects]) {
      if (!('flag' in clause)) continue;
      const use = uses.get(keyOf(clause.flag)) ?? { name: clause.flag, tests: [], changes: [] };
      uses.set(keyOf(clause.flag), use);
      const lines = 'test' in clause ? use.tests : use.changes;
      if (lines.at(-1) !== id) lines.push(id);
    }
  }
  return uses;
}
