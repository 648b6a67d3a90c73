// Which trials a program is given at each milestone.
import { analyse } from '../analysis/analyse';
import { printable } from '../base/text';
import { writeClassic } from '../formats/classic';
import type { World } from '../world/world';
import { expectedTurns, rulesTried } from './expected';
import { diceOf, randomWorld } from './random-world';
import { RULE_IDS, RULES } from './rules';
import { toursOf } from './tour';
import { fieldsOf, linesUpTo, MILESTONES, worldOf, type Fields, type Milestone, type Trial } from './trial';
import { WRITTEN_TRIALS } from './written-trials';

export interface Stage {
  readonly milestone: Milestone;
  readonly name: string;
  readonly trials: readonly Trial[];
  /** What the milestone's rules cover and no trial comes to, by the rules' names. */
  readonly untried: readonly string[];
}

export interface Plan {
  readonly stages: readonly Stage[];
  readonly isGivenWorld: boolean;
  /** What was changed in the given world, so that a plain front end can play it. */
  readonly notes: readonly string[];
}

/** Of a world's goals, so many get a winning route of their own. */
const MOST_GOALS = 5;

function stagesOf(last: Milestone, trialsAt: (milestone: Milestone) => readonly Trial[]): Stage[] {
  const stages = MILESTONES.slice(0, last).map(({ number, name }) => ({
    milestone: number,
    name,
    trials: trialsAt(number),
  }));
  const tried = rulesTried(stages.flatMap(({ trials }) => trials.flatMap(expectedTurns)));
  return stages.map((stage) => ({
    ...stage,
    untried: RULE_IDS.filter((id) => RULES[id].milestone === stage.milestone && !tried.has(id)).map(
      (id) => RULES[id].name,
    ),
  }));
}

/** Roomwright's own trials, up to a milestone: the written ones, and a tour of a seeded world. */
export function ownPlan(last: Milestone, seed = 0): Plan {
  const dice = diceOf(seed);
  const stages = stagesOf(last, (milestone) => {
    const lines = linesUpTo(randomWorld(dice), milestone);
    const tours = toursOf(worldOf(lines), milestone, dice, 1);
    return [...WRITTEN_TRIALS[milestone], ...tours.map((commands) => ({ lines, commands }))];
  });
  return { stages, isGivenWorld: false, notes: [] };
}

/** A route to each goal that can be reached, found as if it were the only one, and that route with the item left outside. */
function winningRoutes(lines: readonly Fields[]): (readonly string[])[] {
  const [rest, goals] = [linesUpTo(lines, 4), lines.filter(([kind]) => kind === 'goal')];
  return goals.slice(0, MOST_GOALS).flatMap((goal) => {
    const { walkthrough } = analyse(worldOf([...rest, goal]), { verdictOnly: true });
    if (!walkthrough) return [];
    const { commands } = walkthrough;
    const emptyHanded = [...commands.toSpliced(-1, 0, `drop ${goal[2] ?? ''}`), 'look'];
    return commands.at(-1)?.startsWith('go ') ? [commands, emptyHanded] : [commands];
  });
}

/** Trials in the classic lines of a world without errors. Each milestone gets only the kinds of line that it knows. */
export function planFor(world: World, last: Milestone, seed = 0): Plan {
  const { text, notes } = writeClassic(world);
  const all = fieldsOf(text.replace(/[^\n]+/g, printable));
  const dice = diceOf(seed);
  const stages = stagesOf(last, (milestone) => {
    const lines = linesUpTo(all, milestone);
    const routes = milestone === 5 ? winningRoutes(lines) : [];
    return [...routes, ...toursOf(worldOf(lines), milestone, dice)].map((commands) => ({ lines, commands }));
  });
  return { stages, isGivenWorld: true, notes };
}
