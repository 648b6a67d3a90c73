// How often a rule can run at most, where that shows without a search.
import { NOWHERE, type Change, type Rule, type Test, type Variable } from './model';

/** Whether a change may bring an item into the game. */
export function makes({ effect }: Change, item: Variable): boolean {
  return effect.kind === 'replace' ? effect.other === item : effect.value !== NOWHERE;
}

/** Whether a rule needs an item to be there, and leaves one fewer. */
export function usesUp(rule: Rule, item: Variable): boolean {
  const own = item.kind === 'item' ? item.changes.filter((change) => change.rule === rule) : [];
  const isNeeded = rule.tests.some(({ wanted, variable }) => wanted && variable === item);
  return isNeeded && own.length > 0 && !own.some((change) => makes(change, item));
}

/** Whether a rule leaves a flag where one of its own tests fails, and nothing can bring it back. */
function spoils(rule: Rule, { kind, wanted, variable, low, high }: Test): boolean {
  if (kind !== 'range' || !variable.changes.some((change) => change.rule === rule)) return false;
  return variable.changes.every(({ effect }) => {
    const value = Math.min(effect.value, variable.most);
    return effect.kind === 'set' && (value >= low && value <= high) !== wanted;
  });
}

/** How often a rule can add to a flag that only rises, before one of its own tests finds it too high. */
function roomToCount(rule: Rule, { kind, wanted, variable, low, high }: Test): number {
  const { changes, most } = variable;
  const [least, highest] = wanted ? [low, high] : [0, high >= most ? low - 1 : most];
  if (
    kind !== 'range' ||
    highest >= most ||
    !changes.every(({ effect }) => effect.kind === 'add' && effect.value > 0)
  )
    return Infinity;
  const added = changes.reduce((sum, change) => sum + (change.rule === rule ? change.effect.value : 0), 0);
  return added > 0 ? Math.max(0, Math.ceil((highest - least + 1) / added)) : Infinity;
}

/** Makes a function that gives a rule's most runs, which may be `Infinity`. */
export function runCounter(countAtStart: (item: Variable) => number): (rule: Rule) => number {
  const known = new Map<Rule, number>();
  /** How many times a rule can use up an item that it needs. */
  const supplyFor = (rule: Rule, { variable: item }: Test, depth: number) => {
    const making = item.changes.filter((change) => makes(change, item));
    return usesUp(rule, item)
      ? making.reduce((sum, maker) => sum + mostRuns(maker.rule, depth + 1), countAtStart(item))
      : Infinity;
  };
  const mostRuns = (rule: Rule, depth: number): number => {
    if (!known.has(rule) && depth < 50) {
      // A rule that feeds itself has no limit.
      known.set(rule, Infinity);
      const limits = rule.tests.map((test) =>
        spoils(rule, test) ? 1 : Math.min(roomToCount(rule, test), supplyFor(rule, test, depth)),
      );
      known.set(rule, Math.min(...limits));
    }
    return known.get(rule) ?? Infinity;
  };
  return (rule) => mostRuns(rule, 0);
}
