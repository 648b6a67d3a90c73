import { UNDECIDED, type Undecided } from '../base/step-budget';
import type { LineId } from '../model/records';
import type { Problem } from '../world/problem';
import type { World } from '../world/world';
import { analyse } from './analyse';
import type { Analysis, Asked, Play } from './answers';
import { courseProblems } from './course';

/** A world's analysis, with all its problems in the order of their lines. */
export function examine(
  world: World,
  { course, seed, effort, lineOf }: { readonly course?: boolean } & Pick<Asked, 'seed' | 'effort' | 'lineOf'>,
): Analysis {
  const analysis = analyse(world, { seed, effort, lineOf });
  const shortfalls = course && world.rooms.length > 0 ? courseProblems(world, analysis) : [];
  const problems = world.problems.concat(analysis.problems, shortfalls);
  return { ...analysis, problems: problems.sort((a, b) => a.line - b.line) };
}

/** A problem as programs are given it. */
export function plainProblem({ severity, code, line, message }: Problem): Omit<Problem, 'fix'> {
  return { severity, code, line, message };
}

/** An analysis as plain data. Programs read this shape, so it may gain keys but never lose or change one. */
export function summaryOf(analysis: Analysis, numberOf: (id: LineId) => number) {
  const { problems, verdict, walkthrough, shortest, unreachable, trap, perfect, endings, unused } = analysis;
  const commandsOf = (play: Play | undefined | Undecided) =>
    play === UNDECIDED ? play : (play?.commands ?? null);
  return {
    problems: problems.map(plainProblem),
    verdict,
    walkthrough: walkthrough?.commands ?? null,
    moves: walkthrough?.moves ?? null,
    shortest,
    unreachable,
    trap: commandsOf(trap),
    perfect: commandsOf(perfect),
    endings: endings.map(({ id, ending, play }) => ({
      line: numberOf(id),
      ending,
      commands: commandsOf(play),
    })),
    unused: unused === UNDECIDED ? unused : unused.map(numberOf),
  };
}
