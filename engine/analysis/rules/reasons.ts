// Why something can never happen, as a chain from one thing that is out of reach to the next.
import { inWords } from '../../base/near';
import { ANYWHERE, NOWHERE, roomOfPlace, type State, type Test, type Variable } from './model';
import { isStep, type Need } from './needs';
import type { Phrases } from './phrases';
import type { Relaxation } from './relaxation';

/** So many links of a chain are told, and so many lines named in one. */
const MOST_TOLD = 3;

/** What might have met a need. */
interface Source {
  /** The rest of a clause. */
  readonly source: string;
  /** The step that this depends on in turn, and whether the clause ends by naming it. */
  readonly next?: Need | undefined;
  readonly isNamed?: boolean;
}

export interface Link extends Source {
  readonly step: Need;
  /** The need of that step which is not met. Absent: its conditions rule each other out. */
  readonly lack: Need | undefined;
}

const isPlace = ({ meaning }: Need) => meaning?.is === 'room';
const isFetch = ({ meaning }: Need) => meaning?.is === 'take' || meaning?.is === 'dig';
const testIn = (node: Need | undefined) => (node?.meaning?.is === 'test' ? node.meaning.test : undefined);

function verbsFor({ kind, wanted, high }: Test): readonly [one: string, several: string] {
  if (kind === 'range') return high <= 0 ? ['clears', 'clear'] : ['sets', 'set'];
  return wanted ? ['provides', 'provide'] : ['brings about', 'bring about'];
}

/** Reads a relaxation that has been spread from a state as far as it goes. */
export class Reasons {
  /** From the goal to the first thing that can never happen. */
  private readonly links: Link[] = [];
  /** The last few, or those that form a circle. */
  readonly told: readonly Link[];

  constructor(
    private readonly relaxation: Relaxation,
    private readonly phrases: Phrases,
    private readonly state: State,
    goal: Need,
  ) {
    const { links } = this;
    const seen = new Map<Need, number>();
    let step = isStep(goal) ? goal : this.likeliest(this.below(goal, isStep));
    for (; step && !seen.has(step); step = links.at(-1)?.next) {
      seen.set(step, links.length);
      links.push(this.linkOf(step));
    }
    const from = (step && seen.get(step)) ?? Math.max(0, links.length - MOST_TOLD);
    // That a room is out of reach says less than what bars the way to it.
    const isIdle = !step && from < links.length - 1 && links[from]?.lack?.meaning?.is === 'room';
    this.told = links.slice(from + Number(isIdle), from + 2 * MOST_TOLD);
  }

  /** The first step in the chain that lacks one of some items. */
  lacking(items: readonly Variable[]): { step: Need; item: Variable } | undefined {
    for (const { step, lack } of this.links) {
      const test = testIn(lack);
      if (test?.wanted && items.includes(test.variable)) return { step, item: test.variable };
    }
    return undefined;
  }

  /** The chain as a clause. */
  get text(): string {
    const { phrases, told } = this;
    const clauses = told.map(({ step: { meaning }, lack, source }, at) => {
      const subject = told[at - 1]?.isNamed ? 'that' : phrases.step(meaning);
      if (!lack) return `${subject} has conditions that cannot all hold`;
      if (lack.meaning?.is === 'command')
        return `${subject} never happens, because its command always gets another answer`;
      const isArrival =
        meaning?.is === 'rule' && meaning.rule.kind === 'onenter' && lack.meaning?.is === 'room';
      return `${subject} needs ${phrases.need(lack.meaning).replace(/^the player/, isArrival ? 'an arrival' : '$&')}${source}`;
    });
    return clauses.join(', and ');
  }

  private unmetOf({ needs }: Need): Need[] {
    return needs.filter((need) => !this.relaxation.isMet(need));
  }

  /** The nearest nodes of a sort below one, by way of unmet ones. */
  private below(
    node: Need,
    isWanted: (node: Need) => boolean,
    waysOn = (each: Need) => this.unmetOf(each),
  ): Need[] {
    const [seen, found] = [new Set(this.unmetOf(node)), [] as Need[]];
    for (const each of seen) {
      if (isWanted(each)) found.push(each);
      else for (const need of waysOn(each)) seen.add(need);
    }
    return found;
  }

  /** The steps that would meet a test. Taking an item from where it is not, or dropping one that is not held, is none. */
  private stepsFor(lack: Need): Need[] {
    const lacksItem = (step: Need) =>
      (isFetch(step) || (step.meaning?.is === 'drop' && testIn(lack)?.kind !== 'lies')) &&
      this.unmetOf(step)[0] === step.needs[0];
    const waysOn = (each: Need) => (isStep(each) ? each.needs.slice(0, 1) : this.unmetOf(each));
    return this.below(lack, (each) => isPlace(each) || (isStep(each) && !lacksItem(each)), waysOn);
  }

  /** Of some steps, the one that lacks the least. */
  private likeliest(steps: readonly Need[]): Need | undefined {
    return steps.toSorted((a, b) => this.unmetOf(a).length - this.unmetOf(b).length)[0];
  }

  /** What first bars the way to a room: a step whose own room can be reached, or a rule that runs on arrival. */
  private wayTo(room: Need, opening: string): Source {
    const seen = new Set([room]);
    for (const next of seen) {
      const unmet = this.unmetOf(next);
      if (next.kind === 'all' && !unmet.some(isPlace))
        return { source: opening + this.beyond(next, room), next, isNamed: !isPlace(next) };
      for (const need of unmet) if (next.kind === 'any' || isPlace(need)) seen.add(need);
    }
    return { source: `${opening}, which cannot be reached` };
  }

  private beyond({ meaning }: Need, { meaning: goal }: Need): string {
    if (meaning?.is !== 'room') return `, beyond ${this.phrases.step(meaning)}`;
    return goal?.is === 'room' && goal.room === meaning.room
      ? ''
      : `, beyond ${this.phrases.room(meaning.room)}`;
  }

  private linkOf(step: Need): Link {
    const [lack] = this.below(step, ({ meaning }) => meaning !== undefined);
    return { step, lack, ...(lack ? this.sourceOf(lack) : { source: '' }) };
  }

  private sourceOf(lack: Need): Source {
    const test = testIn(lack);
    if (test) return this.sourceOfTest(lack, test);
    if (isPlace(lack)) return this.wayTo(lack, '');
    // Light, or that a rule does not run, comes down to tests.
    const [inner, other] = this.below(lack, ({ meaning }) => meaning !== undefined);
    if (!inner)
      return { source: lack.meaning?.is === 'unless' ? ', but it always does' : ', but there never is any' };
    const rest = this.sourceOf(inner);
    return {
      ...rest,
      source: `, ${other ? 'for instance through' : 'and so'} ${this.phrases.need(inner.meaning)}${rest.source}`,
    };
  }

  private sourceOfTest(lack: Need, test: Test): Source {
    const { phrases, relaxation } = this;
    const steps = this.stepsFor(lack);
    const next = this.likeliest(steps);
    const { meaning } = next ?? {};
    if (!next || !meaning)
      return {
        source: this.isTooHigh(test) ? ', but no line lowers it' : `, which ${this.withoutSource(test)}`,
      };
    if (meaning.is === 'room')
      return this.wayTo(next, `, which takes a player in ${phrases.room(meaning.room)}`);
    if (meaning.is === 'take' || meaning.is === 'dig') {
      const isThere = next.needs[0] !== undefined && relaxation.isGiven(next.needs[0]);
      const thing =
        test.variable === meaning.item && test.wanted ? '' : `takes the ${meaning.item.name}, which `;
      const opening =
        meaning.room === ANYWHERE
          ? ''
          : `, which ${thing}${isThere ? 'lies' : 'can turn up'} in ${phrases.room(meaning.room)}`;
      const room = this.unmetOf(next).find(isPlace);
      return room ? this.wayTo(room, opening) : { source: opening, next };
    }
    if (meaning.is !== 'rule') return { source: '', next };

    const { changes } = test.variable;
    const lines = steps.flatMap(({ meaning: own }) =>
      own?.is === 'rule' && changes.some(({ rule }) => rule === own.rule) ? phrases.number(own.rule.id) : [],
    );
    const line = phrases.number(meaning.rule.id);
    if (
      changes.some(({ effect }) => effect.kind === 'add') ||
      lines.length > MOST_TOLD ||
      lines.length < steps.length
    )
      return { source: `, which line ${line} would help with`, next, isNamed: true };
    const [one, several] = verbsFor(test);
    if (lines.length === 1) return { source: `, which only line ${line} ${one}`, next, isNamed: true };
    return {
      source: `, which only lines ${inWords(lines.toSorted((a, b) => a - b).map(String), 'and')} ${several}`,
      next,
    };
  }

  /** Whether a counter that only rises has passed what a test asks for. */
  private isTooHigh({ kind, variable, high }: Test): boolean {
    const rises = variable.changes.every(({ effect }) => effect.kind === 'add' && effect.value > 0);
    return kind === 'range' && rises && (this.state[variable.slot] as number) > high;
  }

  private withoutSource(test: Test): string {
    const { kind, wanted, variable, high } = test;
    const value = this.state[variable.slot] as number;
    if (kind === 'range') {
      const isCounter = variable.changes.some(({ effect }) => effect.kind === 'add');
      if (!isCounter) return `no line ${verbsFor(test)[0]}`;
      return `the rules cannot count ${value > high ? 'down' : 'up'} to`;
    }
    if (!wanted || kind === 'lies') return 'nothing brings about';
    if (value === NOWHERE) return 'is nowhere in the game';
    const room = roomOfPlace(this.phrases.model, value);
    return room === undefined
      ? 'nothing brings about'
      : `lies in ${this.phrases.room(room)} and cannot be taken`;
  }
}
