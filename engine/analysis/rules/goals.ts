// A play to a goal of a lock-and-key world that another goal stands in the way of. It may have to drop things.
import { UNDECIDED } from '../../base/step-budget';
import type { LineId } from '../../model/records';
import { start } from '../../play/step';
import type { World } from '../../world/world';
import type { Analysis, Asked, EndingAnswer } from '../answers';
import { modelOf } from './actions';
import { running } from './aim';
import { attempt, budgetOf } from './budget';
import { Coverage } from './coverage';
import { GameSearch } from './game';
import { limitsFor, MOST_EFFORT, MOST_LINES } from './limits';
import { trimmed } from './trim';
import { startingCells } from './variations';

/** The analysis of a winnable world, with its undecided endings searched for. */
export function withEveryGoal(
  world: World,
  analysis: Analysis,
  { seed = 0, effort = 1, early }: Asked,
): Analysis {
  const isOpen = ({ play }: EndingAnswer) => play === UNDECIDED;
  if (!analysis.endings.some(isOpen) || world.document.lines.length > MOST_LINES) return analysis;
  early?.({ ...analysis, pending: ['endings'] });
  const open = new Set(analysis.endings.filter(isOpen).map(({ id }) => id));
  const plays = new Map<LineId, EndingAnswer['play']>();
  attempt(budgetOf(limitsFor(world, effort).endings), Infinity, (budget) => {
    const first = start(world, { seed });
    const model = modelOf(world, first.game, budget);
    const search = new GameSearch(model, first, analysis.assumes.start ?? startingCells(world)[0], budget);
    const goals = model.rules.filter(({ id }) => open.has(id));
    const routes = attempt(budget, budget.left / 2, (own) => new Coverage(search, []).settle(goals, own));
    for (const [at, goal] of goals.entries()) {
      const [aim, route] = [running(goal), routes === UNDECIDED ? routes : routes[at]];
      const steps = budget.left / (4 * goals.length);
      plays.set(
        goal.id,
        typeof route === 'function'
          ? search.playOf(trimmed(search, aim, route(), budget, steps), budget, aim)
          : route,
      );
    }
  });
  const endings = analysis.endings.map((each) =>
    plays.has(each.id) ? { ...each, play: plays.get(each.id) } : each,
  );
  return {
    ...analysis,
    endings,
    ...(endings.some(isOpen) && effort < MOST_EFFORT && { canLookFurther: true }),
  };
}
