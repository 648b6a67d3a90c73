// Finds a play without drops after which the game can no longer be won, and the command in it that did that.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import type { Trap } from '../answers';
import { CAUSES } from '../cautions';
import { running, type Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { GameSearch } from './game';
import { whatWasLost } from './loss';
import { ROOM, roomAt, type Exit } from './model';
import type { Phrases } from './phrases';
import type { Route, Search } from './search';
import { searchEveryState } from './trap-graph';
import { trimmed } from './trim';
import { Waypoints } from './waypoints';

/** The shortest beginning of a lost route that is proved lost as well, and whether a win is proved before its last command. */
function untilLost(search: Search, route: Route, budget: Budget): { route: Route; isFirst: boolean } {
  const steps = search.stepsOf(route);
  let [good, lost, isFirst] = [0, route.length, true];
  // The last command is the likeliest, so it is asked about first.
  for (let length = lost - 1; length > good; length = (good + lost) >> 1) {
    const state = steps[length - 1]?.state ?? search.start;
    const win = search.reach(search.win, state, budget, budget.left / 4);
    if (win) [good, isFirst] = [length, win !== UNDECIDED];
    else lost = length;
  }
  return { route: route.slice(0, lost), isFirst };
}

/** What may do harm: the rules that can, and the exits without a plain way back. What the walkthrough never does comes first. */
function suspects(search: Search, walkthrough: Route, budget: Budget): Aim[] {
  const { model } = search;
  const { harms } = search.sliceFor(search.win, budget);
  const steps = search.stepsOf(walkthrough);
  const done = new Set(steps.flatMap(({ ran, exit }) => [...ran, exit]));
  const isWayBack = (exit: Exit, { to, gate, lock }: Exit) =>
    to === exit.from && gate.length === 0 && (!lock || lock.key === exit.lock?.key);
  const exits = model.rooms
    .flatMap((room) => room.exits)
    .filter((exit) => !roomAt(model, exit.to).exits.some((back) => isWayBack(exit, back)));
  const rules = model.rules.filter(
    ({ index, kind, ending }) => harms[index] === 1 && !(kind === 'on' && ending),
  );
  const all = [...rules, ...exits];
  return [...all.filter((each) => !done.has(each)), ...all.filter((each) => done.has(each))].map((each) =>
    'kind' in each ? running(each) : { rules: new Set(), exit: each },
  );
}

/** A lost route among those that go straight to something that may do harm. */
function searchSuspects(search: Search, walkthrough: Route, budget: Budget): Route | undefined {
  const { start, win, relaxation } = search;
  const firstDrop = search.stepsOf(walkthrough).findIndex(({ own }) => own?.verb === 'drop');
  const waypoints = new Waypoints(
    search,
    firstDrop < 0 ? walkthrough : walkthrough.slice(0, firstDrop),
    budget,
  );
  /** A route without a last turn that ends the game, and the state that it leaves. */
  const unended = (route: Route) => {
    spend(budget, route.length * (40 + start.length));
    const steps = search.stepsOf(route).filter(({ ending }) => !ending);
    return { route: route.slice(0, steps.length), state: steps.at(-1)?.state ?? start };
  };

  const doubtful: ReturnType<typeof unended>[] = [];
  const share = budget.left / 20;
  for (const aim of suspects(search, walkthrough, budget)) {
    if (budget.left < 6 * share) break;
    // A player who goes straight to an exit leaves the most behind.
    const near = (aim.exit ? undefined : waypoints.nearest(relaxation.graph.ofAim(aim))) ?? {
      state: start,
      route: [],
    };
    const rest = search.guess(aim, near.state, budget, share, false);
    if (!rest) continue;
    const found = unended([...near.route, ...rest]);
    if (search.rulesOut(win, found.state, budget)) {
      const short = unended(trimmed(search, aim, [...near.route, ...rest], budget, budget.left / 2));
      return (search.rulesOut(win, short.state, budget) ? short : found).route;
    }
    doubtful.push(found);
  }
  const open = new Set(doubtful);
  for (const steps of [share / 10, 2 * share]) {
    for (const each of open) {
      const outcome = search.reach(win, each.state, budget, steps);
      if (!outcome) return each.route;
      if (outcome !== UNDECIDED) open.delete(each);
    }
  }
  return undefined;
}

/** A lost route, from a short look at the first states and at the likely mistakes. Absent: it is proved that there is none. */
export function searchTrapQuickly(
  search: Search,
  walkthrough: Route,
  budget: Budget,
): Route | undefined | Undecided {
  const early = attempt(budget, budget.left / 20, (part) => searchEveryState(search, part));
  if (early !== UNDECIDED) return early;
  return attempt(budget, budget.left, (part) => searchSuspects(search, walkthrough, part)) ?? UNDECIDED;
}

/** The trap in a lost route, cut off after the command that is first proved to lose the game. */
export function describeTrap(
  search: GameSearch,
  phrases: Phrases,
  lost: Route,
  budget: Budget,
  replaying: Budget,
): Trap | Undecided {
  const { route, isFirst } = untilLost(search, lost, budget);
  const steps = search.stepsOf(route);
  const [before, last] = [steps.at(-2)?.state ?? search.start, steps.at(-1)];
  const play = search.playOf(route, replaying);
  if (play === UNDECIDED || !last) return UNDECIDED;
  return {
    ...play,
    from: phrases.room(before[ROOM] as number),
    to: phrases.room(last.state[ROOM] as number),
    command: last.action.input,
    rule: (
      last.ran.find(({ kind, effects }) => kind === 'on' && effects.length > 0) ??
      last.ran.findLast(({ effects }) => effects.length > 0)
    )?.id,
    reason:
      whatWasLost(search, phrases, before, last.state, replaying) +
      (isFirst ? '' : ', though an earlier command may have lost it already'),
    // The warning about a room without a way out says the same.
    ...(last.moves > 0 && {
      cause: CAUSES.noWayOut(search.model.world.rooms[last.state[ROOM] as number]?.id ?? -1),
    }),
    ...(!isFirst && { mayBeEarlier: true }),
  };
}
