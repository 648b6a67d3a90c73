// The first answer: whether the game can be won, and how or why not.
import { UNDECIDED, type Undecided } from '../../base/step-budget';
import type { LineId } from '../../model/records';
import { start } from '../../play/step';
import { warning } from '../../world/problem';
import { numbered, type GameFinding } from '../cautions';
import { withSeed } from '../wording';
import { modelOf } from './actions';
import { assumptionsOf } from './assumptions';
import type { Inquiry } from './inquiry';
import { Phrases } from './phrases';
import type { Route } from './search';
import { shown } from './trim';
import { furthestRoute, whyUnwinnable } from './unwinnable';
import {
  startingCells,
  unwinnableSeed,
  unwinnableStart,
  verdictFrom,
  verdictFromAnyCell,
  type Verdict,
} from './variations';

/** Searches for a win. Undecided: the world could not even be modelled. */
export function findVerdict(inquiry: Inquiry, isGreedy?: boolean): Verdict | Undecided {
  const { world } = inquiry;
  const { seed = 0 } = inquiry.asked;
  const first = start(world, { seed });
  const model = inquiry.ask('verdict', 'model', (budget) => modelOf(world, first.game, budget));
  const [cell] = startingCells(world);
  if (model === UNDECIDED) return model;
  return inquiry.ask('verdict', 'win', (budget) =>
    verdictFromAnyCell(verdictFrom(model, first, cell, budget, isGreedy), seed, budget),
  );
}

/** Makes the verdict known, and gives the winning route, if there is one that the real game has confirmed. */
export function settleVerdict(inquiry: Inquiry, verdict: Verdict): Route | undefined {
  const { search, cell, route: found } = verdict;
  const { seed = 0, lineOf } = inquiry.asked;
  const { model, win } = search;
  const phrases = new Phrases(model, lineOf);
  const obstacle = 'a command can be read in too many ways to try them all';
  inquiry.known = {
    ...inquiry.known,
    assumes: assumptionsOf(model, seed, cell),
    ...(!model.isComplete && { obstacle }),
  };
  const withProblems = (findings: readonly (readonly [LineId, GameFinding])[]) => ({
    problems: [...numbered(inquiry.world, findings), ...inquiry.known.problems],
  });
  const settled = ['verdict', 'shortest', 'trap'] as const;
  if (win.rules.size === 0) {
    inquiry.learn({ verdict: 'no-goal', trap: undefined }, ...settled);
  } else if (!found) {
    const { id, text, cause } = whyUnwinnable(search, phrases, inquiry.budget('reason'));
    const from =
      startingCells(inquiry.world).length > 1 ? ' from any starting cell. From the first room' : '';
    const finding = {
      ...warning('unwinnable', `The game cannot be won${withSeed(inquiry.known)}${from}: ${text}.`),
      cause,
    };
    const play = search.playOf(
      furthestRoute(search, phrases, inquiry.budget('reason')),
      inquiry.budget('replay'),
    );
    const furthest = play === UNDECIDED || play.commands.length === 0 ? undefined : play;
    inquiry.learn(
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
    const [route, walkthrough] =
      found === UNDECIDED ? [] : shown(search, win, found, inquiry.budget('replay'));
    if (typeof walkthrough === 'object') {
      inquiry.learn({ verdict: 'winnable', walkthrough, shortest: walkthrough.moves === 0 }, 'verdict');
      const budget = inquiry.budget('others');
      const findings = [
        ...unwinnableSeed(verdict, phrases, budget),
        ...unwinnableStart(verdict, seed, phrases, budget),
      ];
      if (findings.length > 0) inquiry.learn(withProblems(findings));
      return route;
    }
    inquiry.learn({}, ...settled, 'perfect');
  }
  return undefined;
}
