// Takes the steps and the round trips that are not needed out of a route.
import { spend, type Undecided } from '../../base/step-budget';
import type { Play } from '../answers';
import type { Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { GameSearch } from './game';
import { ROOM, type State } from './model';
import type { Route, Search } from './search';
import { Turn } from './turn';

/** From each step, so many returns to its room are tried as the end of a needless stretch. */
const MOST_RETURNS = 3;

/** A route to the same aim with no more moves, as far as so many steps allow. It drops things only if that one does. */
export function trimmed(
  search: Search,
  aim: Aim,
  route: Route,
  budget: Budget,
  steps: number,
  from = search.start,
): Route {
  let best = route;
  attempt(budget, steps, (own) => {
    spend(own, route.length * (40 + from.length));
    const played = search.stepsOf(route, from);
    const turn = new Turn(
      { ...search.whole, aim, mayDrop: played.some((step) => step.own?.verb === 'drop') },
      from,
    );
    const states = [from, ...played.map(({ state }) => state)];
    // A tour's visits are not among those states.
    const visits = (state: State, until: number) => {
      for (const room of aim.isTour ? played.slice(0, until).flatMap(({ entered }) => entered) : [])
        state[search.model.rooms[room]?.visit.slot ?? 0] = 1;
    };
    /** The rooms that the rest of a route is played in, and its moves, if it meets the aim. */
    const follow = (at: number, rest: Route) => {
      turn.state.set(states[at] as State);
      visits(turn.state, at);
      let moves = 0;
      const rooms: number[] = [];
      for (const action of rest) {
        rooms.push(turn.room);
        const counts = search.playWhole(turn, action);
        const [isMet, hasEnded] = [counts && turn.meetsAim(), !counts || turn.ending !== undefined];
        moves += turn.moves;
        turn.keep();
        spend(own, 12 + turn.cost);
        turn.cost = 0;
        if (isMet) return { rooms, moves };
        if (hasEnded) break;
      }
      return undefined;
    };

    // Going backwards, a step goes before the ones that only it needed.
    for (let at = route.length - 2; at >= 0; at--) {
      const rest = best.slice(at);
      const now = follow(at, rest);
      const ends = (now?.rooms ?? []).flatMap((room, index) =>
        index > 0 && room === states[at]?.[ROOM] ? index : [],
      );
      for (const end of ends.slice(0, MOST_RETURNS).reverse()) {
        const shorter = follow(at, rest.slice(end));
        if (!shorter || shorter.moves > (now?.moves ?? 0)) continue;
        best = [...best.slice(0, at), ...rest.slice(end, end + shorter.rooms.length)];
        break;
      }
    }
  });
  return best;
}

/** A route from the start without needless steps, and its replay. */
export function shown(search: GameSearch, aim: Aim, found: Route, budget: Budget): [Route, Play | Undecided] {
  const route = trimmed(search, aim, found, budget, budget.left / 8);
  return [route, search.playOf(route, budget, aim)];
}
