// The solver for worlds with rules. It asks one question after another, and hands over each answer as it is found.
// docs/analysis.md says how it finds them.
import { UNDECIDED, type Undecided } from '../../base/step-budget';
import type { World } from '../../world/world';
import { QUESTIONS, type Analysis, type Asked } from '../answers';
import { endingsOf } from '../endings';
import { running } from './aim';
import { attempt, type Budget } from './budget';
import { Coverage, type Target } from './coverage';
import type { GameSearch } from './game';
import { Inquiry } from './inquiry';
import { MOST_LINES, type Limits } from './limits';
import { Phrases } from './phrases';
import type { Route } from './search';
import { searchShortest } from './shortest';
import { describeTrap, searchTrapQuickly } from './trap';
import { searchEveryState } from './trap-graph';
import { shown } from './trim';
import { findVerdict, settleVerdict } from './verdict';

/** What only tests ask for. */
export interface Tuning {
  readonly limits?: Partial<Limits>;
  /** False leaves everything to the complete search. */
  readonly isGreedy?: boolean;
}

function findTrap(
  inquiry: Inquiry,
  search: GameSearch,
  limit: 'likelyTrap' | 'trap',
  find: (budget: Budget) => Route | undefined | Undecided,
): void {
  const route = search.opening.game.ending ? undefined : inquiry.ask('trap', limit, find);
  const phrases = new Phrases(search.model, inquiry.asked.lineOf);
  const trap =
    typeof route === 'object'
      ? describeTrap(search, phrases, route, inquiry.budget('reason'), inquiry.budget('replay'))
      : route;
  if (trap !== UNDECIDED || limit === 'trap') inquiry.learn({ trap }, 'trap');
}

function cover(inquiry: Inquiry, search: GameSearch, coverage: Coverage): void {
  const { rooms, rules } = search.model;
  const settle = (question: 'unreachable' | 'endings' | 'unused', targets: readonly Target[]) => {
    const routes = inquiry.ask(question, question, (budget) => coverage.settle(targets, budget));
    return targets.map((_, at) => (routes === UNDECIDED ? routes : routes[at]));
  };

  const entered = settle('unreachable', [...rooms.keys()]);
  const missed = rooms.flatMap(({ name }, index) => (entered[index] ? [] : name));
  inquiry.learn(
    {
      unreachable: entered.includes(UNDECIDED) ? UNDECIDED : missed,
      ...(missed.length > 0 && { perfect: undefined }),
    },
    ...(missed.length > 0 ? (['unreachable', 'perfect'] as const) : (['unreachable'] as const)),
  );

  const ending = rules.filter((rule) => rule.ending);
  const budget = inquiry.budget('replay');
  const plays = new Map(
    settle('endings', ending).map((route, at) => {
      const rule = ending[at] as (typeof ending)[number];
      const share = (own: Budget) =>
        typeof route === 'function' ? shown(search, running(rule), route(), own)[1] : route;
      return [
        rule.id,
        attempt(budget, Math.max(budget.left / 4, budget.left / (ending.length - at)), share),
      ] as const;
    }),
  );
  const endings = endingsOf(inquiry.world, (id) => plays.get(id));
  // The search for one ending may find a win that the search for any did not.
  const [walkthrough] = endings.flatMap(({ ending: how, play }) =>
    how === 'won' && typeof play === 'object' ? play : [],
  );
  const isLate = walkthrough !== undefined && inquiry.known.verdict === UNDECIDED;
  inquiry.learn({ endings, ...(isLate && { verdict: 'winnable', walkthrough }) }, 'endings');

  const written = rules.filter(({ kind }) => kind !== 'goal');
  const runs = settle('unused', written);
  const idsWith = (answer: undefined | Undecided) =>
    written.flatMap(({ id }, at) => (runs[at] === answer ? id : []));
  const [never, doubtful] = [idsWith(undefined), idsWith(UNDECIDED)];
  inquiry.learn(doubtful.length > 0 ? { unusedSoFar: { never, doubtful } } : { unused: never }, 'unused');
}

function findShortest(inquiry: Inquiry, search: GameSearch): void {
  const { win, start: first, model } = search;
  const { walkthrough, endings } = inquiry.known;
  const moves = (walkthrough?.moves ?? 0) - search.opening.game.moves;
  const route =
    moves > 0
      ? inquiry.ask('shortest', 'shortest', (budget) =>
          searchShortest(search.sliceFor(win, budget), first, moves, budget),
        )
      : undefined;
  const better =
    typeof route === 'object'
      ? shown(search, win, route, inquiry.budget('replay'))[1]
      : (route ?? walkthrough);
  if (typeof better !== 'object') {
    inquiry.learn({}, 'shortest');
    return;
  }
  // The only way to win need not be shown by a longer play than the walkthrough.
  const own =
    win.rules.size > 1
      ? endings
      : endings.map((each) => (each.ending === 'won' && each.play ? { ...each, play: better } : each));
  inquiry.learn({ walkthrough: better, shortest: model.isComplete || moves === 0, endings: own }, 'shortest');
}

function findPerfect(inquiry: Inquiry, search: GameSearch): void {
  const { walkthrough } = inquiry.known;
  const aim = { ...search.win, isTour: true };
  if (walkthrough?.rooms === search.model.rooms.length) {
    inquiry.learn({ perfect: walkthrough }, 'perfect');
    return;
  }
  const route = inquiry.ask('perfect', 'perfect', (budget) => search.solve(aim, budget));
  inquiry.learn(
    { perfect: typeof route === 'object' ? shown(search, aim, route, inquiry.budget('replay'))[1] : route },
    'perfect',
  );
}

/** Analyses a world that has a room. What is likeliest to be both wanted and quick comes first. */
export function solveWithRules(world: World, asked: Asked, { limits, isGreedy }: Tuning = {}): Analysis {
  const inquiry = new Inquiry(world, asked, limits);
  const fits = world.document.lines.length <= MOST_LINES;
  const verdict = fits ? findVerdict(inquiry, isGreedy) : UNDECIDED;
  if (verdict === UNDECIDED) {
    inquiry.learn({ obstacle: 'the world is too big to search' }, ...QUESTIONS);
    return inquiry.finished(fits);
  }
  const { search } = verdict;
  const route = settleVerdict(inquiry, verdict);
  if (asked.verdictOnly) return inquiry.known;
  if (route) findTrap(inquiry, search, 'likelyTrap', (budget) => searchTrapQuickly(search, route, budget));
  cover(inquiry, search, new Coverage(search, route ?? []));
  if (inquiry.pending.includes('trap'))
    findTrap(inquiry, search, 'trap', (budget) => searchEveryState(search, budget));
  if (route) findShortest(inquiry, search);
  if (inquiry.pending.includes('perfect')) findPerfect(inquiry, search);
  return inquiry.finished(search.model.isComplete);
}
