import { spend } from '../../base/step-budget';
import { attempt, type Budget } from './budget';
import type { State } from './model';
import type { Need } from './needs';
import type { Route, Search } from './search';

/** At most so many states along a route are compared as places to search from. */
const MOST_WAYPOINTS = 120;

export interface Waypoint {
  readonly state: State;
  readonly route: Route;
}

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

  /** The last, and a few others back to the start, each with the route there. */
  some(): Waypoint[] {
    const { states } = this;
    const picked = new Set(
      [1, 0, 0.5, 0.75, 0.25].flatMap((part) => states[Math.round(part * (states.length - 1))] ?? []),
    );
    return [...picked].map(({ state, length }) => ({ state, route: this.route.slice(0, length) }));
  }

  /** The first from which a node takes the fewest steps, with the route there. */
  nearest({ index }: Need): Waypoint | undefined {
    const levelOf = ({ levels }: { levels: Int32Array }) => levels[index] ?? -1;
    const open = this.states.filter((each) => levelOf(each) >= 0);
    const lowest = Math.min(...open.map(levelOf));
    const best = open.find((each) => levelOf(each) === lowest);
    return best && { state: best.state, route: this.route.slice(0, best.length) };
  }
}
