// Problems as people are shown them: one for each mistake. Programs are given every code.
import type { Analysis, GameProblem } from './answers';

/**
 * An analysis' problems, without those that say again what another or the trap says. A reason why the game cannot be won
 * takes over the line, the advice and the fix of the mistake behind it.
 */
export function listedProblems({ problems, trap }: Pick<Analysis, 'problems' | 'trap'>): GameProblem[] {
  const isResult = ({ code }: GameProblem) => code === 'unwinnable' || code === 'unwinnable-start';
  const results = new Set(problems.filter(isResult).map(({ cause }) => cause));
  const mistakes = new Map(
    problems
      .filter((each) => each.cause && results.has(each.cause) && !isResult(each))
      .map((each) => [each.cause, each]),
  );
  const told = new Set(typeof trap === 'object' ? [trap.cause] : []);
  const listed: GameProblem[] = [];
  for (const problem of problems) {
    const { cause, message } = problem;
    if (cause === undefined || !(told.has(cause) || results.has(cause))) {
      listed.push(problem);
    } else if (isResult(problem) && !told.has(cause)) {
      told.add(cause);
      const { line, advice, fix } = mistakes.get(cause) ?? problem;
      listed.push({
        ...problem,
        line,
        fix,
        message: advice === undefined ? message : `${message} ${advice}`,
      });
    }
  }
  return listed;
}
