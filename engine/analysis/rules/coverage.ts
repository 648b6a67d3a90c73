// Which rooms are entered and which rules run in some play. Each route that is found for one settles many others.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import { entering, running, type Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { GameSearch } from './game';
import { roomAt, type Rule } from './model';
import type { Route } from './search';
import type { Choice } from './slice';
import { States } from './states';
import { Turn } from './turn';
import { Waypoints, type Waypoint } from './waypoints';

/** A room's index, or a rule. */
export type Target = number | Rule;

const aimAt = (target: Target): Aim => (typeof target === 'number' ? entering(target) : running(target));

export class Coverage {
  /** A route for each target that has one, and nothing for each that is proved to have none. */
  private readonly known = new Map<Target, (() => Route) | undefined>();
  private waypoints: Waypoints | undefined;

  constructor(
    private readonly search: GameSearch,
    private readonly walkthrough: Route,
  ) {}

  /** For each target, a function that gives a route which ends by meeting it. Absent: there is none. */
  settle(targets: readonly Target[], budget: Budget): ((() => Route) | undefined | Undecided)[] {
    const { search, known } = this;
    attempt(budget, budget.left, (own) => {
      if (!this.waypoints) this.begin(own);
      // The easy ones are not to wait for a hard one, and may settle it.
      for (const share of [0.03, 0.2, 1]) {
        const open = targets.filter((target) => !known.has(target));
        for (const [done, target] of open.entries()) {
          if (known.has(target)) continue;
          spend(own, 2000);
          const steps = own.left * Math.max(share === 1 ? 0 : share / 4, share / (open.length - done));
          const route =
            this.fromWaypoint(aimAt(target), own, steps / 2) ?? search.solve(aimAt(target), own, steps);
          if (route === UNDECIDED) continue;
          known.set(target, route && (() => route));
          if (route) this.lookAlong(route, own);
        }
      }
    });
    return targets.map((target) => (known.has(target) ? known.get(target) : UNDECIDED));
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
    if (game.ending) return;
    this.lookAlong(this.walkthrough, budget);
    for (const waypoint of this.waypoints.some())
      if (known.size < model.rooms.length + model.rules.length)
        attempt(budget, budget.left / 3, (own) => this.lookAround(waypoint, own));
  }

  private fromWaypoint(aim: Aim, budget: Budget, steps: number): Route | undefined {
    const { search } = this;
    const near = this.waypoints?.nearest(search.relaxation.graph.ofAim(aim));
    const rest = near && near.route.length > 0 ? search.guess(aim, near.state, budget, steps) : undefined;
    return rest && [...(near?.route ?? []), ...rest];
  }

  /** The commands for everywhere that may run a rule which is not known to, or let a turn pass. */
  private worthTrying(): Choice[] {
    return this.search.whole.everywhere.filter(
      ({ rules, own }) =>
        rules.some((rule) => !this.known.has(rule)) || (rules.length === 0 && own.verb === 'nothing'),
    );
  }

  private note({ ran, entered }: Turn, route: () => Route): void {
    for (const target of [...ran, ...entered]) if (!this.known.has(target)) this.known.set(target, route);
  }

  /** Walks once to each room in reach, and tries every command there. Says how many rooms that is. */
  private lookAround({ state, route }: Waypoint, budget: Budget): number {
    const states = new States(this.search.whole, state, budget);
    const { turn } = states;
    const [everywhere, reached] = [this.worthTrying(), new Set([turn.room])];
    for (let from = 0; from < states.count; from++) {
      states.load(from);
      for (const choice of turn.choices(everywhere)) {
        const counts = turn.play(choice);
        if (counts) this.note(turn, () => [...route, ...states.routeTo(from, choice)]);
        if (counts && !turn.ending && reached.size < reached.add(turn.room).size) states.add(from, choice);
        turn.takeBack();
        turn.cost += 8;
      }
    }
    return reached.size;
  }

  /** Tries every command at each point of a route that is not on the walkthrough, or of that itself. */
  private lookAlong(route: Route, budget: Budget): void {
    const { search, walkthrough } = this;
    const turn = new Turn(search.whole, search.start);
    const worthTrying = this.worthTrying();
    const shared = route === walkthrough ? 0 : route.findIndex((action, at) => action !== walkthrough[at]);
    for (let at = 0; at <= route.length; at++) {
      for (const choice of at < shared ? [] : turn.choices(worthTrying)) {
        if (turn.play(choice)) this.note(turn, () => [...route.slice(0, at), choice.action]);
        turn.takeBack();
        turn.cost += 8;
      }
      spend(budget, turn.cost + 20);
      turn.cost = 0;
      const action = route[at];
      if (!action || !search.playWhole(turn, action)) return;
      this.note(turn, () => route.slice(0, at + 1));
      if (turn.ending) return;
      turn.keep();
    }
  }
}
