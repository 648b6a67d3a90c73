// The solver for worlds with rules. It asks one question after another, and hands over each answer as it is found.
// docs/analysis.md says how it finds them.
import { UNDECIDED, type Undecided } from '../../base/step-budget';
import type { LineId } from '../../model/records';
import { start } from '../../play/step';
import { warning } from '../../world/problem';
import type { World } from '../../world/world';
import {
  NOTHING_KNOWN,
  openQuestions,
  QUESTIONS,
  type Analysis,
  type Asked,
  type Play,
  type ProofQuestion,
} from '../answers';
import { cautionsFor, numbered, type GameFinding } from '../cautions';
import { endingsOf } from '../endings';
import { withSeed } from '../wording';
import { modelOf } from './actions';
import { running, type Aim } from './aim';
import { assumptionsOf } from './assumptions';
import { attempt, type Budget, type Tally } from './budget';
import { Coverage } from './coverage';
import type { GameSearch } from './game';
import { bytesFor, limitsFor, MOST_EFFORT, MOST_LINES, type Limits } from './limits';
import { Phrases } from './phrases';
import type { Route } from './search';
import { searchShortest } from './shortest';
import { describeTrap, searchTrapQuickly } from './trap';
import { searchEveryState } from './trap-graph';
import { trimmed } from './trim';
import { furthestRoute, whyUnwinnable } from './unwinnable';
import {
  startingCells,
  unwinnableSeed,
  unwinnableStart,
  verdictFrom,
  verdictFromAnyCell,
  type Verdict,
} from './variations';

/** What only tests ask for. */
export interface Tuning {
  readonly limits?: Partial<Limits>;
  /** False leaves everything to the complete search. */
  readonly isGreedy?: boolean;
}

class Solver {
  private known: Analysis;
  private pending: readonly ProofQuestion[] = QUESTIONS;
  private readonly limits: Limits;
  private readonly tally: Tally;
  /** Whether the last search for each question ran out of memory. */
  private readonly full = new Map<ProofQuestion, boolean>();
  private readonly looked: Partial<Record<ProofQuestion, number>> = {};

  constructor(
    private readonly world: World,
    private readonly asked: Asked,
    private readonly tuning: Tuning,
  ) {
    const { effort = 1 } = asked;
    this.limits = { ...limitsFor(world, effort), ...tuning.limits };
    this.tally = { states: 0, mostBytes: bytesFor(effort) };
    this.known = {
      ...NOTHING_KNOWN,
      mayDrop: true,
      problems: cautionsFor(world),
      endings: endingsOf(world, () => UNDECIDED),
    };
  }

  run(): Analysis {
    const verdict = this.world.document.lines.length > MOST_LINES ? UNDECIDED : this.findVerdict();
    if (verdict === UNDECIDED) {
      this.learn({ obstacle: 'the world is too big to search' }, ...QUESTIONS);
      return this.finished(this.world.document.lines.length <= MOST_LINES);
    }
    const { search } = verdict;
    const route = this.settleVerdict(verdict);
    if (this.asked.verdictOnly) return this.known;
    if (route) this.findTrap(search, 'likelyTrap', (budget) => searchTrapQuickly(search, route, budget));
    this.cover(search, new Coverage(search, route ?? []));
    if (route && this.known.trap === UNDECIDED)
      this.findTrap(search, 'trap', (budget) => searchEveryState(search, budget));
    if (route) this.findShortest(search);
    if (this.pending.includes('perfect')) this.findPerfect(search);
    return this.finished(search.model.isComplete);
  }

  private budget(limit: keyof Limits): Budget {
    return { left: this.limits[limit], tally: this.tally };
  }

  /** Works on a question within a limit, and counts the states that it looks at. */
  private ask<Answer>(
    question: ProofQuestion,
    limit: keyof Limits,
    find: (budget: Budget) => Answer,
  ): Answer | Undecided {
    const { tally, limits } = this;
    const first = tally.states - (this.looked[question] ?? 0);
    const { progress } = this.asked;
    let spent = 0;
    tally.report =
      progress &&
      ((steps) => {
        progress({
          question,
          states: tally.states - first,
          share: Math.min(1, (spent += steps) / limits[limit]),
        });
      });
    tally.isOutOfMemory = false;
    const answer = attempt(this.budget(limit), Infinity, find);
    this.full.set(question, tally.isOutOfMemory);
    this.looked[question] = tally.states - first;
    return answer;
  }

  private learn(answers: Partial<Analysis>, ...settled: ProofQuestion[]): void {
    this.pending = this.pending.filter((question) => !settled.includes(question));
    this.known = { ...this.known, ...answers };
    if (this.pending.length > 0)
      this.asked.early?.({ ...this.known, pending: this.pending, looked: this.lookedAt() });
  }

  /** The questions that have been worked on and left undecided. */
  private leftOpen(): ProofQuestion[] {
    return openQuestions(this.known).filter((question) => !this.pending.includes(question));
  }

  private lookedAt(): Analysis['looked'] {
    return Object.fromEntries(
      this.leftOpen().flatMap((question) =>
        this.looked[question] ? [[question, this.looked[question]]] : [],
      ),
    );
  }

  private finished(mayHelp: boolean): Analysis {
    const { effort = 1 } = this.asked;
    this.pending = [];
    // Only the first step up in effort brings more memory.
    const hasRoom = (question: ProofQuestion) => effort <= 1 || this.full.get(question) === false;
    return {
      ...this.known,
      looked: this.lookedAt(),
      canLookFurther: mayHelp && effort < MOST_EFFORT && this.leftOpen().some(hasRoom),
    };
  }

  private findVerdict(): Verdict | Undecided {
    const { world, tuning } = this;
    const { seed = 0 } = this.asked;
    const model = this.ask('verdict', 'model', (budget) =>
      modelOf(world, start(world, { seed }).game, budget),
    );
    const [cell] = startingCells(world);
    if (model === UNDECIDED) return model;
    return this.ask('verdict', 'win', (budget) =>
      verdictFromAnyCell(verdictFrom(model, seed, cell, budget, tuning.isGreedy), seed, budget),
    );
  }

  /** A route without needless steps, and its replay. */
  private shown(
    search: GameSearch,
    aim: Aim,
    found: Route,
    budget = this.budget('replay'),
  ): [Route, Play | Undecided] {
    const route = trimmed(search, aim, found, budget, budget.left / 8);
    return [route, search.playOf(route, budget, aim)];
  }

  /** Gives the winning route, if there is one that the real game has confirmed. */
  private settleVerdict(verdict: Verdict): Route | undefined {
    const { search, cell, route: found } = verdict;
    const { seed = 0, lineOf } = this.asked;
    const { model, win } = search;
    const phrases = new Phrases(model, lineOf);
    const obstacle = 'a command can be read in too many ways to try them all';
    this.known = {
      ...this.known,
      assumes: assumptionsOf(model, seed, cell),
      ...(!model.isComplete && { obstacle }),
    };
    const withProblems = (findings: readonly (readonly [LineId, GameFinding])[]) => ({
      problems: [...numbered(this.world, findings), ...this.known.problems],
    });
    const settled = ['verdict', 'shortest', 'trap'] as const;
    if (win.rules.size === 0) {
      this.learn({ verdict: 'no-goal', trap: undefined }, ...settled);
    } else if (!found) {
      const { id, text, cause } = whyUnwinnable(search, phrases, this.budget('reason'));
      const from = startingCells(this.world).length > 1 ? ' from any starting cell. From the first room' : '';
      const finding = {
        ...warning('unwinnable', `The game cannot be won${withSeed(this.known)}${from}: ${text}.`),
        cause,
      };
      const play = search.playOf(
        furthestRoute(search, phrases, this.budget('reason')),
        this.budget('replay'),
      );
      const furthest = play === UNDECIDED || play.commands.length === 0 ? undefined : play;
      this.learn(
        {
          verdict: 'unwinnable',
          trap: undefined,
          perfect: undefined,
          furthest,
          ...withProblems([[id, finding]]),
        },
        ...settled,
        'perfect',
      );
    } else {
      const [route, walkthrough] = found === UNDECIDED ? [] : this.shown(search, win, found);
      if (typeof walkthrough === 'object') {
        this.learn({ verdict: 'winnable', walkthrough, shortest: walkthrough.moves === 0 }, 'verdict');
        const budget = this.budget('others');
        const findings = [
          ...unwinnableSeed(verdict, phrases, budget),
          ...unwinnableStart(verdict, seed, phrases, budget),
        ];
        if (findings.length > 0) this.learn(withProblems(findings));
        return route;
      }
      this.learn({}, ...settled, 'perfect');
    }
    return undefined;
  }

  private findTrap(
    search: GameSearch,
    limit: 'likelyTrap' | 'trap',
    find: (budget: Budget) => Route | undefined | Undecided,
  ): void {
    const route = search.opening.game.ending ? undefined : this.ask('trap', limit, find);
    const phrases = new Phrases(search.model, this.asked.lineOf);
    const trap =
      typeof route === 'object'
        ? describeTrap(search, phrases, route, this.budget('reason'), this.budget('replay'))
        : route;
    if (trap !== UNDECIDED || limit === 'trap') this.learn({ trap }, 'trap');
  }

  private cover(search: GameSearch, coverage: Coverage): void {
    const { rooms, rules } = search.model;
    const settle = (
      question: 'unreachable' | 'endings' | 'unused',
      targets: Parameters<Coverage['settle']>[0],
    ) => {
      const routes = this.ask(question, question, (budget) => coverage.settle(targets, budget));
      return targets.map((_, at) => (routes === UNDECIDED ? routes : routes[at]));
    };

    const entered = settle('unreachable', [...rooms.keys()]);
    const missed = rooms.flatMap(({ name }, index) => (entered[index] ? [] : name));
    this.learn(
      {
        unreachable: entered.includes(UNDECIDED) ? UNDECIDED : missed,
        ...(missed.length > 0 && { perfect: undefined }),
      },
      ...(missed.length > 0 ? (['unreachable', 'perfect'] as const) : (['unreachable'] as const)),
    );

    const ending = rules.filter((rule) => rule.ending);
    const budget = this.budget('replay');
    const plays = new Map(
      settle('endings', ending).map((route, at) => {
        const rule = ending[at] as (typeof ending)[number];
        const share = (own: Budget) =>
          typeof route === 'function' ? this.shown(search, running(rule), route(), own)[1] : route;
        return [
          rule.id,
          attempt(budget, Math.max(budget.left / 4, budget.left / (ending.length - at)), share),
        ] as const;
      }),
    );
    this.learn({ endings: endingsOf(this.world, (id) => plays.get(id)) }, 'endings');

    const written = rules.filter(({ kind }) => kind !== 'goal');
    const runs = settle('unused', written);
    const idsWith = (answer: undefined | Undecided) =>
      written.flatMap(({ id }, at) => (runs[at] === answer ? id : []));
    const [never, doubtful] = [idsWith(undefined), idsWith(UNDECIDED)];
    this.learn(doubtful.length > 0 ? { unusedSoFar: { never, doubtful } } : { unused: never }, 'unused');
  }

  private findShortest(search: GameSearch): void {
    const { win, start: first, model } = search;
    const { walkthrough, endings } = this.known;
    const moves = (walkthrough?.moves ?? 0) - search.opening.game.moves;
    const route =
      moves > 0
        ? this.ask('shortest', 'shortest', (budget) =>
            searchShortest(search.sliceFor(win, budget), first, moves, budget),
          )
        : undefined;
    const better = typeof route === 'object' ? this.shown(search, win, route)[1] : (route ?? walkthrough);
    if (typeof better !== 'object') {
      this.learn({}, 'shortest');
      return;
    }
    // The only way to win need not be shown by a longer play than the walkthrough.
    const own =
      win.rules.size > 1
        ? endings
        : endings.map((each) => (each.ending === 'won' && each.play ? { ...each, play: better } : each));
    this.learn({ walkthrough: better, shortest: model.isComplete || moves === 0, endings: own }, 'shortest');
  }

  private findPerfect(search: GameSearch): void {
    const { walkthrough } = this.known;
    const aim = { ...search.win, isTour: true };
    if (walkthrough?.rooms === search.model.rooms.length) {
      this.learn({ perfect: walkthrough }, 'perfect');
      return;
    }
    const route = this.ask('perfect', 'perfect', (budget) => search.solve(aim, budget));
    this.learn({ perfect: typeof route === 'object' ? this.shown(search, aim, route)[1] : route }, 'perfect');
  }
}

/** Analyses a world that has a room. */
export function solveWithRules(world: World, asked: Asked, tuning: Tuning = {}): Analysis {
  return new Solver(world, asked, tuning).run();
}
