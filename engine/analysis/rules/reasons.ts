// Why something can never happen, as a chain from one thing that is out of reach to the next.
import { inWords } from '../../base/near';
import { ANYWHERE, type Variable } from './model';
import { isStep, type Need } from './needs';
import type { Phrases } from './phrases';
import type { Relaxation } from './relaxation';

/** So many links of a chain are told, and so many lines named in one. */
const MOST_TOLD = 3;

interface Link {
  readonly step: Need;
  /** The need of that step which is not met. Absent: its conditions rule each other out. */
  readonly lack: Need | undefined;
  /** What might have met it, as the rest of a clause. */
  readonly source: string;
  /** The step that this depends on in turn, and whether the clause ends with it. */
  readonly next?: Need | undefined;
  readonly isNamed?: boolean;
}

const isPassage = (node: Need) => isStep(node) || node.meaning?.is === 'exit';
const itemOf = ({ meaning }: Need) =>
  meaning?.is === 'test' && meaning.test.variable.kind === 'item' ? meaning.test.variable : undefined;

/** Reads a relaxation that has been spread as far as it goes. */
export class Reasons {
  /** From the goal to the first thing that can never happen. */
  readonly links: Link[] = [];
  /** Where the chain comes back on itself, if it does. */
  private readonly circle: number;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly phrases: Phrases,
    goal: Need,
    /** What is said of an item that nothing can bring. */
    private readonly absence: string,
  ) {
    const seen = new Map<Need, number>();
    let step = isStep(goal) ? goal : this.likeliest(this.stepsBelow(goal));
    for (; step && !seen.has(step); step = this.links.at(-1)?.next) {
      seen.set(step, this.links.length);
      this.links.push(this.linkOf(step));
    }
    this.circle = (step && seen.get(step)) ?? Infinity;
  }

  /** The first step in the chain that lacks one of some items. */
  lacking(items: readonly Variable[]): { step: Need; item: Variable } | undefined {
    for (const { step, lack } of this.links) {
      const item = lack && itemOf(lack);
      if (item && items.includes(item) && lack.meaning?.is === 'test' && lack.meaning.test.wanted)
        return { step, item };
    }
    return undefined;
  }

  /** The links that are told. */
  get told(): readonly Link[] {
    const { links, circle } = this;
    const from = Math.min(circle, Math.max(0, links.length - MOST_TOLD));
    const told = links.slice(from, from + 2 * MOST_TOLD);
    // That a room is out of reach says less than what bars the way to it.
    return told.length > 1 && from !== circle && told[0]?.lack?.meaning?.is === 'room' ? told.slice(1) : told;
  }

  /** The chain as a clause. */
  get text(): string {
    const { phrases, told } = this;
    const clauses = told.map(({ step, lack, source }, at) => {
      const subject = told[at - 1]?.isNamed ? 'that' : phrases.step(step.meaning);
      return lack
        ? `${subject} needs ${phrases.need(lack.meaning)}${source}`
        : `${subject} has conditions that cannot all hold`;
    });
    return clauses.join(', and ');
  }

  private unmetOf({ needs }: Need): Need[] {
    return needs.filter((need) => !this.relaxation.isMet(need));
  }

  /** The nearest nodes below one, by way of unmet ones, that are of a sort. */
  private below(node: Need, isWanted: (node: Need) => boolean): Need[] {
    const [seen, found] = [new Set(this.unmetOf(node)), [] as Need[]];
    for (const each of seen) {
      if (isWanted(each)) found.push(each);
      else for (const need of this.unmetOf(each)) seen.add(need);
    }
    return found;
  }

  /** The steps that would meet a node, without those that only move an item which the player already has. */
  private stepsBelow(node: Need): Need[] {
    const isRoundabout = ({ meaning }: Need) => meaning?.is === 'take' && meaning.room === ANYWHERE;
    const steps = this.below(node, (each) => isPassage(each) || each.meaning?.is === 'room');
    const needsItem = (step: Need) => step.meaning?.is === 'drop' && this.unmetOf(step).some(itemOf);
    const direct = steps.filter((step) => !isRoundabout(step) && !this.isEmptyHome(step));
    return direct.some((step) => !needsItem(step)) ? direct.filter((step) => !needsItem(step)) : direct;
  }

  /** Whether a step fetches an item from where it no longer lies, and where no rule can put it. */
  private isEmptyHome(step: Need): boolean {
    const [lies] = step.needs;
    const isFetch = step.meaning?.is === 'take' || step.meaning?.is === 'dig';
    return (
      isFetch &&
      lies !== undefined &&
      !this.relaxation.isMet(lies) &&
      this.below(lies, isStep).every(({ meaning }) => meaning?.is === 'drop')
    );
  }

  /** Of some steps, the one that lacks the least. */
  private likeliest(steps: readonly Need[]): Need | undefined {
    return steps.toSorted((a, b) => this.unmetOf(a).length - this.unmetOf(b).length)[0];
  }

  /** The first thing that bars the way to a room: a step whose own room can be reached, or a rule that runs on arrival. */
  private barrierTo(room: Need): Need | undefined {
    const isPlace = ({ meaning }: Need) => meaning?.is === 'room';
    const seen = new Set([room]);
    for (const each of seen) {
      const unmet = this.unmetOf(each);
      if (each.kind === 'all' && !unmet.some(isPlace)) return each;
      for (const need of unmet) if (each.kind === 'any' || isPlace(need)) seen.add(need);
    }
    return undefined;
  }

  private wayTo(room: Need, opening: string): Pick<Link, 'source' | 'next' | 'isNamed'> {
    const next = this.barrierTo(room);
    if (!next) return { source: `${opening}, which nothing leads to` };
    if (next.meaning?.is === 'room') return { source: opening, next };
    return { source: `${opening}, beyond ${this.phrases.step(next.meaning)}`, next, isNamed: true };
  }

  private linkOf(step: Need): Link {
    const [lack] = this.below(step, ({ meaning }) => meaning !== undefined);
    if (!lack) return { step, lack, source: '' };
    if (lack.meaning?.is === 'room') return { step, lack, ...this.wayTo(lack, '') };
    const steps = this.stepsBelow(lack);
    const next = this.likeliest(steps);
    const { meaning } = next ?? {};
    if (!next || !meaning) return { step, lack, source: this.withoutSource(lack) };
    if (meaning.is === 'room')
      return {
        step,
        lack,
        ...this.wayTo(next, `, which takes a player in ${this.phrases.room(meaning.room)}`),
      };
    if (meaning.is === 'take' || meaning.is === 'dig') {
      const opening = `, which ${itemOf(lack) === meaning.item ? '' : `takes the ${meaning.item.name}, which `}lies in ${this.phrases.room(meaning.room)}`;
      const room = this.unmetOf(next).find((need) => need.meaning?.is === 'room');
      return { step, lack, ...(room ? this.wayTo(room, opening) : { source: opening, next }) };
    }
    if (meaning.is !== 'rule') return { step, lack, source: '', next };
    const lines = steps.flatMap((each) =>
      each.meaning?.is === 'rule' ? this.phrases.number(each.meaning.rule.id) : [],
    );
    const isCounted = lack.needs.some(
      ({ kind, needs }) => kind === 'sum' || needs.some((need) => need.kind === 'sum'),
    );
    const [verb, line] = [this.verbFor(lack), this.phrases.number(meaning.rule.id)];
    if (isCounted || lines.length > MOST_TOLD || lines.length < steps.length)
      return { step, lack, source: `, which line ${line} would help with`, next, isNamed: true };
    if (lines.length === 1)
      return { step, lack, source: `, which only line ${line} ${verb[0]}`, next, isNamed: true };
    const named = inWords(lines.toSorted((a, b) => a - b).map(String), 'and');
    return { step, lack, source: `, which only lines ${named} ${verb[1]}`, next };
  }

  private verbFor(lack: Need): readonly [one: string, several: string] {
    if (lack.meaning?.is !== 'test') return ['brings about', 'bring about'];
    const { kind, wanted, high } = lack.meaning.test;
    if (kind === 'range') return high <= 0 ? ['brings back', 'bring back'] : ['sets', 'set'];
    return wanted ? ['provides', 'provide'] : ['brings about', 'bring about'];
  }

  private withoutSource(lack: Need): string {
    if (lack.meaning?.is === 'unless') return ', and it always does';
    if (lack.meaning?.is !== 'test') return ', which nothing brings about';
    const { kind, wanted, variable } = lack.meaning.test;
    if (kind !== 'range')
      return wanted && kind !== 'lies' ? `, which ${this.absence}` : ', which nothing brings about';
    if (variable.changes.length === 0) return ', which no line sets';
    return variable.changes.some(({ effect }) => effect.kind === 'add')
      ? ', which the rules cannot count to'
      : `, which no line ${this.verbFor(lack)[0]}`;
  }
}
