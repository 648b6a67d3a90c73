// A quick search for a play: from each state it walks to the nearest step of a relaxed plan. It can miss one.
import { spend } from '../../base/step-budget';
import type { Budget } from './budget';
import { ANYWHERE, roomAt, type Action, type Rule, type State } from './model';
import type { Need } from './needs';
import { BucketQueue } from './queue';
import type { Relaxation } from './relaxation';
import type { Choice, Slice } from './slice';
import { Column, States } from './states';
import type { Turn } from './turn';

/** After so many states without a shorter plan, every other state that is looked at is one that no plan suggested. */
const PATIENCE = 12;

/** The steps of a relaxed plan, in a form to try choices against. */
class Plan {
  private readonly rules = new Set<Rule>();
  /** By the game's own verb and the slot of its item, the rooms where it is planned. */
  private readonly own = {
    take: new Map<number, number[]>(),
    drop: new Map<number, number[]>(),
    dig: new Map<number, number[]>(),
  };
  private readonly waits: boolean;

  constructor(steps: readonly Need[]) {
    for (const { meaning } of steps) {
      if (meaning?.is === 'rule') this.rules.add(meaning.rule);
      if (!meaning || !('item' in meaning)) continue;
      const [rooms, slot] = [this.own[meaning.is], meaning.is === 'dig' ? 0 : meaning.item.slot];
      rooms.set(slot, [...(rooms.get(slot) ?? []), meaning.room]);
    }
    this.waits = [...this.rules].some(({ kind }) => kind === 'onturn' || kind === 'goal');
  }

  /** Whether a choice may take one of the steps, in some room. */
  mayFollow({ rules, own, isWhole }: Choice): boolean {
    if (isWhole && rules.length === 0 && own.verb === 'nothing') return this.waits;
    return this.roomsFor(own) !== undefined || rules.some((rule) => this.rules.has(rule));
  }

  isFollowedBy({ ran, own }: Turn, from: number): boolean {
    const rooms = own && this.roomsFor(own);
    return (
      Boolean(rooms?.some((room) => room === from || room === ANYWHERE)) ||
      ran.some((rule) => this.rules.has(rule))
    );
  }

  private roomsFor({ verb, item }: Choice['own']): number[] | undefined {
    return verb === 'take' || verb === 'drop' || verb === 'dig'
      ? this.own[verb].get(item?.slot ?? 0)
      : undefined;
  }
}

/** Whether a rule changed more in a turn than the player's room and the clocks that run everywhere. */
function isEventful({ ran }: Turn): boolean {
  return ran.some(
    ({ kind, room, effects }) =>
      (kind !== 'onturn' || room !== ANYWHERE) && effects.some((effect) => effect.kind !== 'go'),
  );
}

class Greedy {
  private readonly states: States;
  private readonly suggested = new BucketQueue();
  private readonly others = new BucketQueue();
  /** States whose other choices are yet to be tried. */
  private readonly unfinished = new BucketQueue();
  private readonly isJudged = new Column();
  /** By room, the last walk that came there. */
  private readonly walkedTo: Int32Array;
  private walks = 0;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly slice: Slice,
    start: State,
    private readonly budget: Budget,
  ) {
    this.states = new States(slice, start, budget);
    this.walkedTo = new Int32Array(slice.model.rooms.length);
  }

  run(): Action[] | undefined {
    const { states, relaxation, suggested, others, unfinished, slice } = this;
    const goal = relaxation.graph.ofAim(slice.aim);
    const barred = slice.mayDrop
      ? []
      : relaxation.graph.nodes.filter(({ meaning }) => meaning?.is === 'drop');
    let [shortest, since] = [Infinity, 0];
    suggested.push(0, 0);
    while (suggested.size + others.size + unfinished.size > 0) {
      const strays = suggested.size === 0 || (++since > PATIENCE && since % 2 === 0);
      if (strays && unfinished.size > 0 && (others.size === 0 || since % 8 === 0)) {
        const route = this.walk(unfinished.pop() ?? 0, unfinished.priority);
        if (route) return route;
      }
      const state = (strays ? others : suggested).pop();
      if (state === undefined || this.isJudged.at(state) === 1) continue;
      this.isJudged.set(state, 1);
      states.load(state);
      relaxation.spread(states.turn.state, this.budget, goal, barred);
      if (!relaxation.isMet(goal)) continue;
      const { steps, length } = relaxation.planFor(goal, states.turn.state);
      spend(this.budget, 200 + 100 * steps.length);
      if (length < shortest) [shortest, since] = [length, 0];
      unfinished.push(state, length);
      const route = this.walk(state, length, new Plan(steps));
      if (route) return route;
    }
    return undefined;
  }

  /** Walks to every room in reach, nearest first, and queues the plan's steps there, or without one all that can be done. */
  private walk(start: number, priority: number, plan?: Plan): Action[] | undefined {
    const { states, slice, walkedTo } = this;
    const { turn } = states;
    const walk = ++this.walks;
    const isTried = (choice: Choice) => !plan || choice.mayMove || plan.mayFollow(choice);
    const everywhere = slice.everywhere.filter(isTried);
    spend(this.budget, 4 * slice.everywhere.length);
    // A way on which something happens is taken only to rooms that have no quiet one.
    const [quiet, eventful] = [[start], [] as number[]];
    for (let [nextQuiet, nextEventful] = [0, 0]; ;) {
      const from = nextQuiet < quiet.length ? quiet[nextQuiet++] : eventful[nextEventful++];
      if (from === undefined) return undefined;
      const room = states.roomOf(from);
      if (walkedTo[room] === walk) continue;
      walkedTo[room] = walk;
      states.load(from);
      for (const choices of [slice.choices[room] ?? [], everywhere]) {
        for (const choice of choices) {
          if (choices !== everywhere && !isTried(choice)) continue;
          const counts = turn.play(choice);
          if (counts && turn.meetsAim()) return states.routeTo(from, choice);
          if (counts && !turn.ending) {
            const isFurther = walkedTo[turn.room] !== walk;
            const isQueued = plan
              ? plan.isFollowedBy(turn, room) || this.isFirstVisit()
              : !choice.mayMove || isEventful(turn);
            const to = isFurther || isQueued ? states.add(from, choice) : 0;
            if (isQueued) (plan ? this.suggested : this.others).push(to, priority);
            if (isFurther) (isEventful(turn) ? eventful : quiet).push(to);
          }
          turn.takeBack();
        }
      }
    }
  }

  private isFirstVisit(): boolean {
    const { written, entered } = this.states.turn;
    if (!this.slice.aim.isTour) return false;
    return entered.some((room) =>
      written.some((slot, at) => at % 2 === 0 && slot === roomAt(this.slice.model, room).visit.slot),
    );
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
