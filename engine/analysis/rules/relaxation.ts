// What the graph of needs says from one state: what is out of reach, and a plan that ignores what each step undoes.
import { spend, type StepBudget } from '../../base/step-budget';
import { CARRIED, NOWHERE, roomOfPlace, type State } from './model';
import { isStep, type Need } from './needs';
import type { NeedsGraph } from './needs-graph';
import { holds } from './state';

/** In place of the need by which a node was met. */
const BY_STATE = -1;

export class Relaxation {
  /** By a node's index: how many steps in a row it takes, or -1 if it is not met. */
  readonly levels: Int32Array;
  /** The order in which the nodes were met, and the need that tipped each. */
  private readonly order: Int32Array;
  private readonly tipped: Int32Array;
  private readonly missing: Float64Array;
  private readonly missingAtFirst: Float64Array;
  /** The nodes that each feeds, and by how much, from `firstFed[index]` up to the next node's. */
  private readonly firstFed: Int32Array;
  private readonly fed: Int32Array;
  private readonly amounts: Float64Array;
  private readonly areSteps: Uint8Array;
  private readonly tested: readonly Need[];
  private readonly free: readonly Need[];
  private readonly presence: readonly number[];
  /** The steps that one `spread` costs. */
  readonly cost: number;

  constructor(readonly graph: NeedsGraph) {
    const { nodes, model } = graph;
    const feeds = nodes.map((): [number, number][] => []);
    for (const { index, needs, amounts } of nodes)
      for (const [at, need] of needs.entries()) {
        const [each, times] = amounts[at] ?? [1, 1];
        feeds[need.index]?.push([index, each * times]);
      }
    const edges = feeds.flat();
    let first = 0;
    this.firstFed = Int32Array.from([...feeds, []], ({ length }) => (first += length) - length);
    this.fed = Int32Array.from(edges, ([to]) => to);
    this.amounts = Float64Array.from(edges, ([, amount]) => amount);
    this.missingAtFirst = Float64Array.from(nodes, ({ kind, needs }) => (kind === 'all' ? needs.length : 1));
    this.areSteps = Uint8Array.from(nodes, (node) => Number(isStep(node)));
    this.tested = nodes.filter(({ test }) => test);
    this.free = nodes.filter(({ kind, needs }) => kind === 'all' && needs.length === 0);
    this.presence = model.rooms.map((_, room) => graph.present(room).index);
    [this.levels, this.order, this.tipped] = [0, 0, 0].map(() => new Int32Array(nodes.length)) as [
      Int32Array,
      Int32Array,
      Int32Array,
    ];
    this.missing = new Float64Array(nodes.length);
    this.cost = 20 + ((nodes.length + edges.length) >> 1) + 2 * this.tested.length;
  }

  isMet({ index }: Need): boolean {
    return (this.levels[index] as number) >= 0;
  }

  /** A node that is met comes after the needs that met it. */
  placeInOrder({ index }: Need): number {
    return this.order[index] as number;
  }

  /** Whether the state itself meets a node. */
  isGiven(node: Need): boolean {
    return this.isMet(node) && this.tipped[node.index] === BY_STATE;
  }

  /** Finds all that can be met from a state without the `barred` nodes, or stops once it has met `until`. */
  spread(state: State, budget: StepBudget, until?: Need, barred: readonly Need[] = []): void {
    const { levels, order, tipped, missing, firstFed, fed, amounts, areSteps } = this;
    spend(budget, this.cost);
    levels.fill(-1);
    missing.set(this.missingAtFirst);
    let [now, next] = [[] as number[], [] as number[]];
    const meet = (node: number, by: number) => {
      missing[node] = -Infinity;
      tipped[node] = by;
      (areSteps[node] === 1 ? next : now).push(node);
    };
    for (const { index } of barred) missing[index] = -Infinity;
    for (const { index } of this.free) if (missing[index] !== -Infinity) meet(index, index);
    for (const { index, kind, test } of this.tested) {
      if (!test || missing[index] === -Infinity) continue;
      if (holds(this.graph.model, state, test)) meet(index, BY_STATE);
      else if (kind === 'sum') missing[index] = gapOf(state, test);
    }
    const strays = this.straysIn(state);

    let count = 0;
    for (let level = 0; now.length + next.length > 0; level++, [now, next] = [next, []]) {
      for (const node of now) {
        levels[node] = level;
        order[node] = count++;
        if (node === until?.index) return;
        for (let edge = firstFed[node] as number, end = firstFed[node + 1] as number; edge < end; edge++) {
          const to = fed[edge] as number;
          const left = missing[to] as number;
          if (left !== -Infinity && (missing[to] = left - (amounts[edge] as number)) <= 0) meet(to, node);
        }
        if (strays.size > 0)
          for (const to of strays.get(node) ?? []) if (missing[to] !== -Infinity) meet(to, node);
      }
    }
  }

  /** The needs by which a node was first met. */
  supportOf(node: Need): readonly Need[] {
    const by = this.tipped[node.index] as number;
    if (by === BY_STATE) return [];
    if (node.kind === 'all') return node.needs;
    if (node.kind === 'any') return [this.graph.nodes[by] as Need];
    return node.needs.filter(
      (need) => this.isMet(need) && (this.order[need.index] as number) <= (this.order[by] as number),
    );
  }

  /** The steps and first visits that meet a node which has been met, and a guess at how many turns they take. */
  planFor(goal: Need, state: State): { steps: Need[]; length: number } {
    const seen = new Set([goal]);
    const steps: Need[] = [];
    let repeats = 0;
    for (const node of seen) {
      const support = this.supportOf(node);
      if (this.areSteps[node.index] === 1 || (node.meaning?.is === 'visit' && support.length > 0))
        steps.push(node);
      if (node.kind === 'sum' && node.test && support.length > 0) {
        const each = support.map((need) => node.amounts[node.needs.indexOf(need)]?.[0] ?? 1);
        const rest = gapOf(state, node.test) - each.reduce((sum, amount) => sum + amount, 0);
        repeats += Math.max(0, Math.ceil(rest / Math.max(...each)));
      }
      for (const need of support) seen.add(need);
    }
    return { steps, length: steps.length + repeats };
  }

  /** By the node of being in a room, those of the items that lie there outside their homes. */
  private straysIn(state: State): Map<number, number[]> {
    const { facts, model } = this.graph;
    const strays = new Map<number, number[]>();
    for (const [item, { index }] of facts.strays) {
      for (let slot = item.slot; slot < item.end; slot++) {
        const place = state[slot] as number;
        if (place === CARRIED || place === NOWHERE || facts.homes.get(item)?.has(place)) continue;
        const there = this.presence[roomOfPlace(model, place) ?? 0] ?? 0;
        if (!strays.get(there)?.push(index)) strays.set(there, [index]);
      }
    }
    return strays;
  }
}

/** How far a flag is from the range that a test asks for. */
export function gapOf(state: State, { variable, low, high }: NonNullable<Need['test']>): number {
  const value = state[variable.slot] as number;
  return Math.max(low - value, value - high);
}
