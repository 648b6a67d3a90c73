// What is said and shown of a game that cannot be won.
import { UNDECIDED } from '../../base/step-budget';
import type { LineId } from '../../model/records';
import { CAUSES } from '../cautions';
import { entering, running, type Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { GameSearch } from './game';
import { ROOM, type Model } from './model';
import { isStep, type Need } from './needs';
import type { Phrases } from './phrases';
import { Reasons, type Link } from './reasons';
import type { Route, Search } from './search';

export interface Reason {
  /** A clause. */
  readonly text: string;
  /** The line of the first thing that can never happen. */
  readonly id: LineId;
  /** That of the caution which says the same, if one may. */
  readonly cause?: string | undefined;
}

function lineOf(model: Model, { meaning }: Need): LineId | undefined {
  if (meaning?.is === 'rule') return meaning.rule.id;
  if (meaning?.is === 'exit') return meaning.exit.gateId ?? meaning.exit.id;
  return meaning && 'room' in meaning ? model.world.rooms[meaning.room]?.id : undefined;
}

function causeOf({ world }: Model, { step: { meaning }, lack, next }: Link): string | undefined {
  const item = lack?.meaning?.is === 'test' && !next ? lack.meaning.test.variable : undefined;
  if (meaning?.is === 'exit' && item && item === meaning.exit.lock?.key) return CAUSES.noKey(meaning.exit.id);
  if (meaning?.is !== 'rule' || meaning.rule.kind !== 'goal' || !item) return undefined;
  return CAUSES.noGoalItem(world.rooms[meaning.rule.room]?.id ?? 0, item.name);
}

function aimOf({ meaning }: Need): Aim | undefined {
  if (meaning?.is === 'rule') return running(meaning.rule);
  if (meaning?.is === 'exit') return { rules: new Set(), exit: meaning.exit };
  return meaning?.is === 'take' || meaning?.is === 'dig'
    ? { rules: new Set(), item: meaning.item }
    : undefined;
}

/** The steps and barred exits towards a win that the relaxation meets from the start, the earliest first. */
function stepsTowardsWin({ relaxation, start, win }: Search, budget: Budget): Need[] {
  relaxation.spread(start, budget);
  const needed = new Set([relaxation.graph.ofAim(win)]);
  for (const node of needed)
    for (const need of relaxation.isMet(node) ? relaxation.supportOf(node) : node.needs) needed.add(need);
  const isBarred = ({ meaning }: Need) =>
    meaning?.is === 'exit' && (meaning.exit.gate.length > 0 || meaning.exit.lock !== undefined);
  const placeOf = (node: Need) => relaxation.placeInOrder(node);
  return [...needed]
    .filter((node) => relaxation.isMet(node) && (isStep(node) || isBarred(node)))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** Why a game that is proved unwinnable is so. */
export function whyUnwinnable(search: GameSearch, phrases: Phrases, budget: Budget): Reason {
  const { model, relaxation, start, win, opening } = search;
  const goal = relaxation.graph.ofAim(win);
  const [{ id } = { id: 0 }] = win.rules;
  if (opening.endedBy !== undefined)
    return {
      id: opening.endedBy,
      text: `line ${phrases.number(opening.endedBy)} ends it before the first command`,
    };
  const found = attempt(budget, budget.left, (own): Reason | undefined => {
    relaxation.spread(start, own);
    if (!relaxation.isMet(goal)) {
      const { text, told } = new Reasons(relaxation, phrases, start, goal);
      const [first, last] = [told[0], told.at(-1)];
      return first && last && { text, id: lineOf(model, first.step) ?? id, cause: causeOf(model, last) };
    }
    const shortage = search.shortageFor(win, start, own);
    if (shortage) return { text: phrases.shortage(shortage), id: lineOf(model, shortage.other) ?? id };
    for (const step of stepsTowardsWin(search, own)) {
      const aim = aimOf(step);
      if (
        !aim ||
        (aim.exit ? search.reach(aim, start, own, own.left / 4) : search.solve(aim, own, own.left / 4)) !==
          undefined
      )
        continue;
      const text = `no play meets all that ${phrases.step(step.meaning)} needs at one time`;
      return { text, id: lineOf(model, step) ?? id };
    }
    return undefined;
  });
  return found === UNDECIDED || !found
    ? { id, text: 'every play that could make a difference has been tried' }
    : found;
}

/** A route through as many steps towards a win as can be found one after another, up to the room where the game sticks. */
export function furthestRoute(search: GameSearch, phrases: Phrases, budget: Budget): Route {
  const { relaxation, win } = search;
  let [route, state] = [[] as Route, search.start];
  attempt(budget, search.opening.game.ending ? 0 : budget.left, (own) => {
    const steps = stepsTowardsWin(search, own);
    const goal = relaxation.graph.ofAim(win);
    const stuck = relaxation.isMet(goal) ? [] : new Reasons(relaxation, phrases, search.start, goal).told;
    const rooms = stuck.flatMap(({ step }) =>
      step.needs.flatMap((need) =>
        need.meaning?.is === 'room' && relaxation.isMet(need) ? need.meaning.room : [],
      ),
    );
    const aims = [...steps.flatMap((step) => aimOf(step) ?? []), ...rooms.slice(0, 1).map(entering)];
    const done = new Set<unknown>();
    for (const [at, aim] of aims.entries()) {
      const [target = aim.exit ?? aim.item] = aim.rules;
      if (done.has(target) || aim.room === state[ROOM]) continue;
      const more = search.reach(aim, state, own, own.left / Math.min(8, aims.length - at));
      const played = typeof more === 'object' ? search.stepsOf(more, state) : [];
      if (played.some(({ ending }) => ending)) continue;
      for (const { ran, exit, own: answer } of played)
        for (const each of [...ran, exit, answer?.item]) if (each) done.add(each);
      [route, state] = [[...route, ...played.map(({ action }) => action)], played.at(-1)?.state ?? state];
    }
  });
  return route;
}
