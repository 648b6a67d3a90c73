// A proof that the relaxation alone misses: an item of which there is only one is needed after it has been used up.
import type { StepBudget } from '../../base/step-budget';
import { NOWHERE, type Rule, type State, type Test, type Variable } from './model';
import type { Need } from './needs';
import type { Relaxation } from './relaxation';
import { makes, usesUp } from './run-counts';

export interface Shortage {
  readonly item: Variable;
  /** A rule that uses it up, and another step that needs it. */
  readonly user: Need;
  readonly other: Need;
}

const asksFor = (tests: readonly Test[], item: Variable) =>
  tests.some(({ wanted, variable }) => wanted && variable === item);

/** Whether a step needs an item at that very moment. A lock does only until it can have been opened. */
function needsNow(relaxation: Relaxation, state: State, node: Need, item: Variable): boolean {
  const { meaning } = node;
  if (meaning?.is === 'rule') return asksFor(meaning.rule.tests, item);
  if (meaning?.is !== 'exit') return false;
  const { gate, lock, from } = meaning.exit;
  const isLocked =
    lock?.key === item && state[lock.gone.slot] === 0 && !relaxation.isMet(relaxation.graph.present(from));
  return isLocked || asksFor(gate, item);
}

/** The items that can be in the game only once from now on, each with the rules that can use it up. */
function scarceItems(relaxation: Relaxation, state: State): [Variable, Need[]][] {
  const { graph } = relaxation;
  const canRun = (rule: Rule) => relaxation.isMet(graph.ran(rule));
  return [...graph.model.items.values()].flatMap((item) => {
    const copies = state.subarray(item.slot, item.end).filter((place) => place !== NOWHERE).length;
    const making = item.changes.filter((change) => makes(change, item) && canRun(change.rule));
    const users = new Set(
      item.changes.flatMap(({ rule }) => (usesUp(rule, item) && canRun(rule) ? graph.ran(rule) : [])),
    );
    const supply = making.reduce((sum, { rule }) => sum + graph.facts.mostRuns(rule), copies);
    return supply === 1 && users.size > 0 ? [[item, [...users]]] : [];
  });
}

/** An item for want of which a goal that the relaxation meets is out of reach, if there is one. */
export function shortageOf(
  relaxation: Relaxation,
  goal: Need,
  state: State,
  budget: StepBudget,
): Shortage | undefined {
  relaxation.spread(state, budget);
  const planned = new Set([goal]);
  for (const node of planned) for (const need of relaxation.supportOf(node)) planned.add(need);
  for (const [item, users] of scarceItems(relaxation, state)) {
    const user = users.find((each) => planned.has(each));
    if (!user) continue;
    // Whatever needs the item happens before the one rule that uses it up, and so must be possible without any.
    relaxation.spread(state, budget, undefined, users);
    const late = relaxation.graph.nodes.filter(
      (node) => !relaxation.isMet(node) && needsNow(relaxation, state, node, item),
    );
    const other = late.find((each) => each !== user && planned.has(each));
    const suffices = (chosen: Need) => {
      relaxation.spread(
        state,
        budget,
        goal,
        late.filter((each) => each !== chosen),
      );
      return relaxation.isMet(goal);
    };
    if (other && !users.some(suffices)) return { item, user, other };
  }
  return undefined;
}
