// For each need of a step, the sets of earlier steps that would meet it. Walking and facts in between are left out.
import { spend, type StepBudget } from '../../base/step-budget';
import { ANYWHERE, type State } from '../rules/model';
import { isStep, type Need } from '../rules/needs';
import { Relaxation } from '../rules/relaxation';

/** Steps that together meet a need, in the order of their indexes. */
export type Way = readonly Need[];

/** Of the ways to meet one need, so many of the earliest are kept. */
const MOST_WAYS = 8;

const isPlace = ({ meaning }: Need) => meaning?.is === 'room';
const keyOf = (ways: readonly Way[]) => ways.map((way) => way.map(({ index }) => index).join()).join(';');

export class Alternatives {
  private readonly ways = new Map<Need, readonly Way[]>();
  private readonly trial: Relaxation;
  /** The takings of things that lie there only because they were dropped. */
  private readonly retakes: ReadonlySet<Need>;
  private readonly withouts = new Map<Need, Int32Array>();

  /** The `relaxation` must have been spread from the `start`, and stay so. */
  constructor(
    private readonly relaxation: Relaxation,
    private readonly start: State,
    private readonly budget: StepBudget,
    endings: readonly Need[],
  ) {
    this.trial = new Relaxation(relaxation.graph);
    const { nodes } = relaxation.graph;
    this.trial.spread(
      start,
      budget,
      undefined,
      nodes.filter(({ meaning }) => meaning?.is === 'drop'),
    );
    // Where a drop is needed to get to an item, it is still that item's first taking.
    const isRetake = ({ meaning, needs: [lies] }: Need) =>
      meaning?.is === 'take' && lies !== undefined && !this.trial.isMet(lies) && this.comesOfDrop(lies);
    this.retakes = new Set(nodes.filter(isRetake));
    const sources = new Map<Need, readonly Need[]>();
    const users = new Map<Need, Need[]>();
    const open = new Set(endings);
    for (const node of open) {
      sources.set(node, this.sourcesOf(node));
      for (const need of sources.get(node) ?? []) {
        open.add(need);
        if (!users.get(need)?.push(node)) users.set(need, [node]);
      }
    }
    const stale = new Set([...open].sort((a, b) => this.placeOf(a) - this.placeOf(b)));
    for (const node of stale) {
      stale.delete(node);
      const ways = this.fewest([...this.of(node), ...this.combine(node, sources.get(node) ?? [])]);
      spend(budget, 200 + 50 * ways.length * node.needs.length);
      if (keyOf(ways) === keyOf(this.of(node)) && ways.length === this.of(node).length) continue;
      this.ways.set(node, ways);
      for (const user of users.get(node) ?? []) stale.add(user);
    }
  }

  /** None: nothing meets it. One without steps: it is met from the start. */
  of(node: Need): readonly Way[] {
    return this.ways.get(node) ?? [];
  }

  /** Whether a node that is met would not be without another. */
  requires(node: Need, other: Need): boolean {
    if (!this.relaxation.isMet(node) || this.placeOf(other) > this.placeOf(node)) return false;
    let levels = this.withouts.get(other);
    if (!levels) {
      this.trial.spread(this.start, this.budget, undefined, [other]);
      spend(this.budget, this.trial.levels.length);
      this.withouts.set(other, (levels = this.trial.levels.slice()));
    }
    return levels[node.index] === -1;
  }

  /** What can be met comes after what it needs, and before all that cannot. */
  placeOf(node: Need): number {
    return this.relaxation.isMet(node)
      ? this.relaxation.placeInOrder(node)
      : this.trial.levels.length + node.index;
  }

  /** Whether the chart shows a node. A way that is open from the start is only walking. */
  private isShown(node: Need): boolean {
    const { meaning, needs, kind } = node;
    const isOpen = needs.every((need) => isPlace(need) || this.isFree(need));
    if (meaning?.is === 'exit') return !isOpen;
    if (meaning?.is !== 'rule') return kind === 'sum' || isStep(node);
    return (
      !isOpen ||
      meaning.rule.ending !== undefined ||
      meaning.rule.effects.some((effect) => effect.kind !== 'go')
    );
  }

  /** Whether a fact was first met by a drop, or by a change to something that was dropped. */
  private comesOfDrop(fact: Need): boolean {
    const { relaxation } = this;
    const seen = new Set(relaxation.isMet(fact) ? [fact] : []);
    for (const each of seen)
      if (!isStep(each) && !isPlace(each)) for (const need of relaxation.supportOf(each)) seen.add(need);
    return [...seen].some(({ meaning }) => meaning?.is === 'drop');
  }

  private isFree({ index }: Need): boolean {
    return this.relaxation.levels[index] === 0;
  }

  /** A node's needs, without those that only undo and redo what meets it. */
  private sourcesOf(node: Need): readonly Need[] {
    const { relaxation } = this;
    if (this.isFree(node) && !this.isShown(node)) return [];
    if (node.kind !== 'any') return node.needs;
    if (!relaxation.isMet(node))
      return node.needs.filter(({ meaning, needs: [lies] }) => {
        if (meaning?.is !== 'take' && meaning?.is !== 'dig') return true;
        return (
          meaning.room !== ANYWHERE &&
          lies &&
          (relaxation.isMet(lies) || lies.needs.some((need) => need.meaning?.is !== 'drop'))
        );
      });
    const met = node.needs.filter((need) => relaxation.isMet(need) && !this.retakes.has(need));
    return met.length > 1 ? met.filter((need) => !this.requires(need, node)) : met;
  }

  private combine(node: Need, sources: readonly Need[]): readonly Way[] {
    if (this.isFree(node) && !isStep(node)) return [[]];
    if (this.isShown(node)) return [[node]];
    if (node.kind === 'any') return this.fewest(sources.flatMap((need) => this.of(need)));
    const joined = (a: Way, b: Way) => [...new Set([...a, ...b])].sort((x, y) => x.index - y.index);
    return sources.reduce<readonly Way[]>(
      (ways, need) => this.fewest(ways.flatMap((way) => this.of(need).map((more) => joined(way, more)))),
      [[]],
    );
  }

  /** The earliest of some ways, without those that hold all of another. */
  private fewest(ways: readonly Way[]): Way[] {
    const lastOf = (way: Way) => Math.max(-1, ...way.map((step) => this.placeOf(step)));
    const kept: Way[] = [];
    for (const way of ways.toSorted(
      (a, b) => lastOf(a) - lastOf(b) || a.length - b.length || keyOf([a]).localeCompare(keyOf([b])),
    ))
      if (kept.length < MOST_WAYS && !kept.some((other) => other.every((step) => way.includes(step))))
        kept.push(way);
    return kept;
  }
}
