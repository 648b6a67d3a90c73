// Counters that run by themselves while something is so, such as a lit lamp's oil. The relaxation cannot see them run out.
import { ANYWHERE, ROOM, type Rule, type State, type Variable } from './model';
import type { Choice, Slice } from './slice';
import { allHold } from './state';

/** A walk tells apart which of so many clocks are running. */
export const MOST_CLOCKS = 3;

export class Clocks {
  /** The rules that count in every room, and that can do harm by it. */
  readonly rules: readonly Rule[];
  /** The commands' rules that may start or stop each. */
  private readonly switches: ReadonlyMap<Rule, ReadonlySet<Rule>>;
  /** For each state but for its clocks, by a hash, the fewest ticks with which it has been seen. */
  private readonly fewest = new Map<number, number>();

  constructor(private readonly slice: Slice) {
    this.rules = slice.onturn
      .filter(
        (rule) => rule.room === ANYWHERE && slice.harms[rule.index] === 1 && this.countersOf(rule).length > 0,
      )
      .slice(0, MOST_CLOCKS);
    const switchesOf = ({ tests }: Rule) =>
      new Set(
        tests.flatMap(({ variable }) =>
          variable.changes.flatMap(({ rule }) => (rule.kind === 'on' ? rule : [])),
        ),
      );
    this.switches = new Map(this.rules.map((clock) => [clock, switchesOf(clock)]));
  }

  /** Whether a rule may start or stop one of some clocks. */
  isSwitch(clocks: readonly Rule[], rule: Rule): boolean {
    return clocks.some((clock) => this.switches.get(clock)?.has(rule));
  }

  maySwitch(clocks: readonly Rule[], { rules }: Choice): boolean {
    return clocks.length > 0 && rules.some((rule) => this.isSwitch(clocks, rule));
  }

  /** Which of some clocks run in a state, as bits. */
  runningIn(clocks: readonly Rule[], state: State): number {
    let bits = 0;
    for (const { tests } of clocks) bits = 2 * bits + Number(allHold(this.slice.model, state, tests));
    return bits;
  }

  /** Notes a state, and says whether one that differs only in some clocks has been seen with no more ticks. */
  isLate(clocks: readonly Rule[], state: State, ticks: number): boolean {
    if (clocks.length === 0) return false;
    const counters = new Set(clocks.flatMap((clock) => this.countersOf(clock)));
    let hash = state[ROOM] as number;
    for (const variable of this.slice.variables)
      for (let slot = variable.slot; slot < variable.end && !counters.has(variable); slot++)
        hash = (Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) + (state[slot] as number) + slot) | 0;
    if ((this.fewest.get(hash) ?? Infinity) <= ticks) return true;
    this.fewest.set(hash, ticks);
    return false;
  }

  private countersOf({ effects }: Rule): Variable[] {
    return effects.flatMap(({ kind, variable }) =>
      kind === 'add' && this.slice.wants[variable.slot] !== 0 ? variable : [],
    );
  }
}
