// Keeps the chart free of the many ways to have a lamp near.
import type { Budget } from '../rules/budget';
import { ANYWHERE, type Model, type Variable } from '../rules/model';
import { NeedsGraph } from '../rules/needs-graph';
import { Relaxation } from '../rules/relaxation';
import type { Search } from '../rules/search';

/** The items that must be near in several rooms, and those that turn into them. */
function lampsOf({ rules, rooms }: Model): Variable[] {
  const asked = [
    ...rules.flatMap(({ room, tests }) => (room === ANYWHERE ? [] : [[room, tests] as const])),
    ...rooms.map(
      ({ dark = [], exits }, room) => [room, [...dark, ...exits.flatMap(({ gate }) => gate)]] as const,
    ),
  ];
  const roomsOf = new Map<Variable, Set<number>>();
  for (const [room, tests] of asked)
    for (const { kind, variable } of tests)
      if (kind === 'near') roomsOf.set(variable, (roomsOf.get(variable) ?? new Set<number>()).add(room));
  const lamps = new Set([...roomsOf].flatMap(([item, { size }]) => (size > 1 ? item : [])));
  for (const lamp of lamps)
    for (const { effect } of lamp.changes) if (effect.other === lamp) lamps.add(effect.variable);
  return [...lamps];
}

/**
 * A relaxation in which a lamp lights a room by being carried, and not also by each way of leaving it there. It is used
 * only if it reaches all that the true one does.
 */
export function simplified({ model, relaxation, start: state }: Search, budget: Budget): Relaxation {
  const portable = lampsOf(model).filter((item) => relaxation.isMet(relaxation.graph.facts.has(item, true)));
  if (portable.length === 0) return relaxation;
  const simple = new Relaxation(new NeedsGraph(model, state, budget, new Set(portable)));
  simple.spread(state, budget);
  const reachOf = (each: Relaxation) =>
    each.graph.nodes.filter((node) => each.isMet(node) && ['rule', 'exit'].includes(node.meaning?.is ?? ''))
      .length;
  return reachOf(simple) === reachOf(relaxation) ? simple : relaxation;
}
