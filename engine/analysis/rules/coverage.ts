// Which rooms are entered and which rules run in some play. Each route that is found for one settles many others.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import { entering, running, type Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { GameSearch } from './game';
import { roomAt, type Rule, type State } from './model';
import type { Need } from './needs';
import type { Route, Search } from './search';
import { Turn } from './turn';

/** A room's index, or a rule. */
export type Target = number | Rule;

const aimAt = (target: Target): Aim => (typeof target === 'number' ? entering(target) : running(target));

/** At most so many states along a route are compared as places to search from. */
const MOST_WAYPOINTS = 120;

/** The states along a route, as places from which other things may be only a few steps away. */
export class Waypoints {
  private readonly states: { readonly state: State; readonly length: number; readonly levels: Int32Array }[] =
    [];

  constructor(
    search: Search,
    private readonly route: Route,
    budget: Budget,
  ) {
    attempt(budget, budget.left / 4, (own) => {
      spend(own, route.length * search.start.length);
      const steps = search
        .stepsOf(route)
        .flatMap(({ state, exit, ending }, at) => ((exit ?? ending) ? [] : { state, length: at + 1 }));
      const stride = Math.ceil(steps.length / MOST_WAYPOINTS);
      for (const each of [
        { state: search.start, length: 0 },
        ...steps.filter((_, at) => at % stride === 0),
      ]) {
        search.relaxation.spread(each.state, own);
        this.states.push({ ...each, levels: search.relaxation.levels.slice() });
      }
    });
  }

  /** The first from which a node takes the fewest steps, with the route there. */
  nearest({ index }: Need): { state: State; route: Route } | undefined {
    const levelOf = ({ levels }: { levels: Int32Array }) => levels[index] ?? -1;
    const open = this.states.filter((each) => levelOf(each) >= 0);
    const lowest = Math.min(...open.map(levelOf));
    const best = open.find((each) => levelOf(each) === lowest);
    return best && { state: best.state, route: this.route.slice(0, best.length) };
  }
}

export class Coverage {
  /** A route for each target that has one, and nothing for each that is proved to have none. */
  private readonly known = new Map<Target, (() => Route) | undefined>();
  private waypoints: Waypoints | undefined;

  constructor(
    private readonly search: GameSearch,
    private readonly walkthrough: Route,
  ) {}

  /** For each target, a route that ends by meeting it. Absent: there is none. */
  settle(targets: readonly Target[], budget: Budget): (Route | undefined | Undecided)[] {
    const { search, known } = this;
    attempt(budget, budget.left, (own) => {
      if (!this.waypoints) this.begin(own);
      // The easy ones are not to wait for a hard one, and may settle it.
      for (const share of [0.03, 0.2, 1]) {
        const open = targets.filter((target) => !known.has(target));
        for (const [done, target] of open.entries()) {
          if (known.has(target)) continue;
          const steps = own.left * Math.max(share === 1 ? 0 : share / 4, share / (open.length - done));
          const route =
            this.fromWaypoint(aimAt(target), own, steps / 2) ?? search.solve(aimAt(target), own, steps);
          if (route === UNDECIDED) continue;
          known.set(target, route && (() => route));
          if (route) this.lookAlong(route, own);
        }
      }
    });
    return targets.map((target) => (known.has(target) ? known.get(target)?.() : UNDECIDED));
  }

  private begin(budget: Budget): void {
    const { search, known } = this;
    const { model, start, relaxation, opening } = search;
    const { rulesRun, endedBy, game } = opening;
    relaxation.spread(start, budget);
    for (const target of [...model.rooms.keys(), ...model.rules]) {
      const isMet =
        typeof target === 'number'
          ? start[roomAt(model, target).visit.slot] === 1
          : rulesRun.has(target.id) || target.id === endedBy;
      const isRuledOut = model.isComplete && !relaxation.isMet(relaxation.graph.ofAim(aimAt(target)));
      if (isMet || game.ending || isRuledOut) known.set(target, isMet ? () => [] : undefined);
    }
    this.waypoints = new Waypoints(search, game.ending ? [] : this.walkthrough, budget);
    if (!game.ending) this.lookAlong(this.walkthrough, budget);
  }

  private fromWaypoint(aim: Aim, budget: Budget, steps: number): Route | undefined {
    const { search } = this;
    const near = this.waypoints?.nearest(search.relaxation.graph.ofAim(aim));
    const rest = near && near.route.length > 0 ? search.guess(aim, near.state, budget, steps) : undefined;
    return rest && [...(near?.route ?? []), ...rest];
  }

  /** Tries every command at each point of a route that is not on the walkthrough, or of that itself. */
  private lookAlong(route: Route, budget: Budget): void {
    const { search, known, walkthrough } = this;
    const { everywhere } = search.whole;
    const turn = new Turn(search.whole, search.start);
    const isOpen = (rule: Rule) => !known.has(rule);
    const worthTrying = everywhere.filter(
      ({ rules, own }) => rules.some(isOpen) || (rules.length === 0 && own.verb === 'nothing'),
    );
    const shared = route === walkthrough ? 0 : route.findIndex((action, at) => action !== walkthrough[at]);
    for (let at = 0; at <= route.length; at++) {
      for (const choice of at < shared ? [] : turn.choices(worthTrying)) {
        if (turn.play(choice))
          for (const target of [...turn.ran, ...turn.entered])
            if (!known.has(target)) known.set(target, () => [...route.slice(0, at), choice.action]);
        turn.takeBack();
        turn.cost += 8;
      }
      spend(budget, turn.cost + 20);
      turn.cost = 0;
      const action = route[at];
      if (!action || !search.playWhole(turn, action)) return;
      for (const target of [...turn.ran, ...turn.entered])
        if (!known.has(target)) known.set(target, () => route.slice(0, at + 1));
      if (turn.ending) return;
      turn.keep();
    }
  }
}
