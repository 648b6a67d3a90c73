// What is amiss between the lines that have clauses, though each can be used.
import { inWords } from '../base/near';
import { lineNumbers } from '../document/difference';
import type { Line } from '../document/document';
import type { LineId } from '../model/records';
import { deadRules, type DeadRule } from './dead-rules';
import { warning, type Report } from './problem';
import type { World } from './world';

const known = new WeakMap<object, readonly DeadRule[]>();

/** Reports the rules that can never run. */
export function checkRules(world: Omit<World, 'problems'>, report: Report): void {
  const { document, structureKey } = world;
  const numberOf = (id: LineId) => lineNumbers(document)[id] ?? 0;
  const dead = known.get(structureKey) ?? deadRules(world);
  known.set(structureKey, dead);
  for (const rule of dead) {
    const line = document.lines[numberOf(rule.id) - 1] as Line;
    if ('reason' in rule) {
      report(line, warning('rule-never-runs', `This rule can never run, because ${rule.reason}.`));
      continue;
    }
    const numbers = rule.hiddenBy.map(numberOf).sort((a, b) => a - b);
    const [first = 0] = numbers;
    const hiders =
      numbers.length === 1
        ? `the rule at line ${first} always answers`
        : `the rules at lines ${inWords(numbers.map(String), 'and')} always answer`;
    const message = `This rule can never run, because ${hiders} first. Move it up, or give the earlier rule a condition or "continue".`;
    report(line, warning('rule-hidden', message));
  }
}
