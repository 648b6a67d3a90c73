// What each step of the chart needs directly: nothing that an earlier step already stands for, and no circles.
import type { Need } from '../rules/needs';
import type { Relaxation } from '../rules/relaxation';
import type { Alternatives, Way } from './alternatives';

export interface Prerequisites {
  /** Each is needed. For a counter, these are the steps that count. */
  steps: readonly Need[];
  /** One way of each is needed. */
  choices: readonly (readonly Way[])[];
  /** Needs that no step meets. */
  readonly missing: readonly Need[];
}

/** Equal for equal choices. */
const choiceKey = (ways: readonly Way[]): string =>
  ways.map((way) => way.map(({ index }) => index).join()).join(';');

class Reducer {
  readonly known = new Map<Need, Prerequisites>();
  private readonly inherited = new Map<Need, ReadonlySet<string>>();

  constructor(
    private readonly relaxation: Relaxation,
    private readonly alternatives: Alternatives,
  ) {}

  /** Works out the prerequisites of some steps and of all that they lead back to. False: they are more than `most`. */
  gather(endings: readonly Need[], most: number): boolean {
    const open = new Set(endings);
    for (const step of open) {
      const own = this.prerequisitesOf(step);
      this.known.set(step, own);
      for (const each of [...own.steps, ...own.choices.flat(2)]) open.add(each);
      if (open.size > most) return false;
    }
    for (const [step, own] of this.known) {
      own.choices = own.choices.map((ways) => this.withoutCircles(step, ways));
      if (step.kind === 'sum')
        own.steps = this.withoutCircles(
          step,
          own.steps.map((each) => [each]),
        ).flat();
    }
    for (const [step, own] of this.known) {
      const earlier = step.kind === 'sum' ? [] : own.steps.map((each) => this.choicesUpTo(each));
      own.choices = own.choices.filter((ways) => !earlier.some((keys) => keys.has(choiceKey(ways))));
    }
    return true;
  }

  /** Whether some steps cannot all be taken without another. */
  private imply(steps: readonly Need[], other: Need): boolean {
    return steps.some((step) => step === other || this.alternatives.requires(step, other));
  }

  private latestOf(steps: readonly Need[]): Need[] {
    return steps.filter(
      (step) => !steps.some((other) => other !== step && this.alternatives.requires(other, step)),
    );
  }

  private waysFor(step: Need, need: Need): Way[] {
    const { relaxation, alternatives } = this;
    const all = alternatives.of(need).filter((way) => !this.imply(way, step));
    const isAtHand = (each: Need) =>
      each.needs.every((own) => own.meaning?.is !== 'room' || relaxation.isMet(own));
    // Of the ways into a part that is shut off, those from inside it say nothing.
    const possible = all.filter((way) =>
      way.every((each) => (relaxation.isMet(need) ? relaxation.isMet(each) : isAtHand(each))),
    );
    const ways = (possible.length > 0 ? possible : all).map((way) => this.latestOf(way));
    return ways.filter(
      (way, at) => !ways.slice(0, at).some((other) => other.every((each) => this.imply(way, each))),
    );
  }

  private prerequisitesOf(step: Need): Prerequisites {
    if (step.kind === 'sum') {
      const counting = step.needs.filter(
        (need) => !this.relaxation.isMet(step) || (this.relaxation.isMet(need) && !this.imply([need], step)),
      );
      return { steps: counting, choices: [], missing: [] };
    }
    const all = step.needs.map((need) => this.waysFor(step, need));
    const shared = all.flatMap(([first = [], ...rest]) =>
      first.filter((each) => rest.every((way) => way.includes(each))),
    );
    const steps = this.latestOf([...new Set(shared)]);
    const choices = all
      .map((ways) => ways.map((way) => way.filter((each) => !this.imply(steps, each))))
      .filter((ways) => ways.length > 1 && ways.every((way) => way.length > 0));
    return {
      steps: steps.filter((each) => !choices.some((ways) => ways.every((way) => this.imply(way, each)))),
      choices: [...new Map(choices.map((ways) => [choiceKey(ways), ways])).values()],
      missing: step.needs.filter((need, at) => all[at]?.length === 0 && !this.relaxation.isMet(need)),
    };
  }

  /** Two steps may each be an alternative for the other. The first way of a choice is always an earlier one. */
  private withoutCircles(step: Need, ways: readonly Way[]): readonly Way[] {
    const leadsBack = (way: Way) => {
      const seen = new Set(way);
      for (const each of seen) {
        const { steps = [], choices = [] } = this.known.get(each) ?? {};
        for (const earlier of [...steps, ...choices.flat(2)]) seen.add(earlier);
      }
      return seen.has(step);
    };
    const isEarlier = (each: Need) => this.alternatives.placeOf(each) < this.alternatives.placeOf(step);
    return this.relaxation.isMet(step) ? ways.filter((way) => way.every(isEarlier) || !leadsBack(way)) : ways;
  }

  /** The choices that a step needs, itself or through the steps that it cannot do without. */
  private choicesUpTo(step: Need): ReadonlySet<string> {
    const known = this.inherited.get(step);
    if (known) return known;
    const { steps = [], choices = [] } = (step.kind !== 'sum' && this.known.get(step)) || {};
    const keys = new Set(choices.map(choiceKey));
    this.inherited.set(step, keys);
    for (const each of steps) for (const key of this.choicesUpTo(each)) keys.add(key);
    return keys;
  }
}

/** The prerequisites of some endings and of every step towards them, unless there are more steps than `most`. */
export function prerequisitesOf(
  relaxation: Relaxation,
  alternatives: Alternatives,
  endings: readonly Need[],
  most: number,
): ReadonlyMap<Need, Prerequisites> | undefined {
  const reducer = new Reducer(relaxation, alternatives);
  return reducer.gather(endings, most) ? reducer.known : undefined;
}
