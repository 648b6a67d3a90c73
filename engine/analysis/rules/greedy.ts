// A quick search for a play: from each state it walks to the nearest step of a relaxed plan. It can miss one.
import { spend } from '../../base/step-budget';
import type { Budget } from './budget';
import { Clocks, MOST_CLOCKS } from './clocks';
import { ANYWHERE, type Action, type Rule, type State } from './model';
import type { Need } from './needs';
import { Plan } from './plan';
import { BucketQueue } from './queue';
import type { Relaxation } from './relaxation';
import type { Choice, Slice } from './slice';
import { Column, States } from './states';
import type { Turn } from './turn';

/** After so many states without a shorter plan, some of those that are looked at are ones that no plan suggested. */
const PATIENCE = 12;
/** A first walk from a state stops after so many steps of the plan, and any walk tries one step in so many rooms. */
const NEAREST = 2;
/** Starting a clock for its own sake, as in lighting a fuse, waits until nothing helps that is so many steps worse. */
const SWITCH_PENALTY = 1;

const [WALKED_NEARBY, WALKED] = [1, 2];

/** Whether a rule changed more in a turn than the player's room and the clocks that run everywhere. */
function isEventful({ ran }: Turn): boolean {
  return ran.some(
    ({ kind, room, effects }) =>
      (kind !== 'onturn' || room !== ANYWHERE) && effects.some((effect) => effect.kind !== 'go'),
  );
}

interface Walk {
  readonly start: number;
  readonly priority: number;
  /** Absent: everything is tried. */
  readonly plan?: Plan;
  /** How many steps to queue at most. */
  readonly most: number;
  /** The clocks that the plan has no use for. */
  readonly against: readonly Rule[];
}

class Greedy {
  private readonly states: States;
  private readonly clocks: Clocks;
  private readonly goal: Need;
  private readonly barred: readonly Need[];
  private readonly suggested = new BucketQueue();
  private readonly others = new BucketQueue();
  /** States whose other choices are yet to be tried. */
  private readonly unfinished = new BucketQueue();
  private readonly status = new Column();
  /** How often a clock has run on the way to each state. */
  private readonly ticks = new Column();
  /** By room and running clocks, the last walk that came there. */
  private readonly walkedTo: Int32Array;
  private walks = 0;
  private shortest = Infinity;
  private sinceShortest = 0;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly slice: Slice,
    start: State,
    private readonly budget: Budget,
  ) {
    const { graph } = relaxation;
    this.states = new States(slice, start, budget);
    this.clocks = new Clocks(slice);
    this.goal = graph.ofAim(slice.aim);
    this.barred = slice.mayDrop ? [] : graph.nodes.filter(({ meaning }) => meaning?.is === 'drop');
    this.walkedTo = new Int32Array(slice.model.rooms.length << MOST_CLOCKS);
  }

  run(): Action[] | undefined {
    const { suggested, others, unfinished } = this;
    let route: Action[] | undefined;
    for (suggested.push(0, 0); !route && suggested.size + others.size + unfinished.size > 0;) {
      const since = ++this.sinceShortest;
      const strays = suggested.size === 0 || (since > PATIENCE && since % 4 === 0);
      if (strays && unfinished.size > 0 && (others.size === 0 || since % 32 === 0)) {
        route = this.walk({
          start: unfinished.pop() ?? 0,
          priority: unfinished.priority,
          most: Infinity,
          against: [],
        });
      } else {
        const state = (strays ? others : suggested).pop();
        route = state === undefined ? state : this.follow(state);
      }
    }
    return route;
  }

  /** Makes a plan from a state, and queues its steps. */
  private follow(start: number): Action[] | undefined {
    const { states, relaxation, goal, status, clocks } = this;
    const { state } = states.turn;
    const isNew = status.at(start) === 0;
    if (status.at(start) === WALKED) return undefined;
    status.set(start, WALKED);
    states.load(start);
    relaxation.spread(state, this.budget, goal, this.barred);
    if (!relaxation.isMet(goal)) return undefined;
    const { steps, length } = relaxation.planFor(goal, state);
    spend(this.budget, 300 + 150 * steps.length);
    const plan = new Plan(steps);
    const against = clocks.rules.filter((clock) => !plan.has(clock));
    if (isNew && clocks.isLate(against, state, this.ticks.at(start))) return undefined;
    const priority =
      length -
      steps.filter(({ meaning }) => meaning?.is === 'rule' && clocks.isSwitch(against, meaning.rule)).length;
    if (priority < this.shortest) [this.shortest, this.sinceShortest] = [priority, 0];
    if (isNew) this.unfinished.push(start, priority);
    return this.walk({ start, priority, plan, against, most: isNew ? NEAREST : Infinity });
  }

  /**
   * Walks to every room in reach, and queues the plan's steps there, or without one all that can be done. Starting and
   * stopping clocks is part of walking, so the rooms come in the order of the ticks that they cost, and then nearest first.
   */
  private walk({ start, priority, plan, most, against }: Walk): Action[] | undefined {
    const { states, slice, walkedTo, status, ticks, clocks } = this;
    const { turn } = states;
    const walk = ++this.walks;
    const isTried = (choice: Choice) =>
      !plan || choice.mayMove || plan.mayFollow(choice) || clocks.maySwitch(against, choice);
    const everywhere = slice.everywhere.filter(isTried);
    const whereNow = () => (turn.room << MOST_CLOCKS) + clocks.runningIn(against, turn.state);
    const uses = new Map<Choice, number>();
    const ahead = new BucketQueue();
    let queued = 0;
    spend(this.budget, 8 * slice.everywhere.length);
    for (ahead.push(start, 0); queued < most;) {
      const from = ahead.pop();
      if (from === undefined) return undefined;
      states.load(from);
      const [room, where, cost] = [turn.room, whereNow(), ahead.priority];
      if (walkedTo[where] === walk) continue;
      walkedTo[where] = walk;
      for (const choice of turn.choices(everywhere)) {
        if (choice.action.room !== ANYWHERE && !isTried(choice)) continue;
        const counts = turn.play(choice);
        if (counts && turn.meetsAim()) return states.routeTo(from, choice);
        if (counts && !turn.ending) {
          const isFurther = walkedTo[whereNow()] !== walk;
          const isStep = plan ? plan.isFollowedBy(turn, room) : !choice.mayMove || isEventful(turn);
          const isQueued = isStep && (uses.get(choice) ?? 0) < NEAREST;
          const isSwitch = turn.ran.some((rule) => clocks.isSwitch(against, rule));
          const [{ count }, tick] = [states, Number(against.some((clock) => turn.ran.includes(clock)))];
          const to = isFurther || isQueued ? states.add(from, choice) : 0;
          if (to === count) ticks.set(to, ticks.at(from) + tick);
          if (isQueued) uses.set(choice, (uses.get(choice) ?? 0) + 1);
          if (isQueued && status.at(to) === 0) {
            (plan ? this.suggested : this.others).push(to, priority + (isSwitch ? SWITCH_PENALTY : 0));
            if (!isSwitch) queued++;
          }
          // A way on which something happens is taken only to rooms that have no quiet one.
          if (isFurther) ahead.push(to, (cost + 2 * tick) | Number(!isSwitch && isEventful(turn)));
        }
        turn.takeBack();
      }
    }
    status.set(start, WALKED_NEARBY);
    this.suggested.push(start, priority);
    return undefined;
  }
}

/** A route to a slice's aim, if this search finds one. */
export function searchGreedily(
  relaxation: Relaxation,
  slice: Slice,
  start: State,
  budget: Budget,
): Action[] | undefined {
  return new Greedy(relaxation, slice, start, budget).run();
}
