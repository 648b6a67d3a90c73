// Problems, endings and rules as people are shown them. Programs are given every code, and the order of the file.
import { UNDECIDED } from '../base/step-budget';
import { quoted } from '../base/text';
import { lineNumbers } from '../document/difference';
import { isSpeech } from '../model/clauses';
import type { LineId, RoomId, WrittenRule } from '../model/records';
import { labelOf } from '../world/clause-records';
import type { World } from '../world/world';
import type { Analysis, EndingAnswer, GameProblem } from './answers';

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

export interface ListedRule {
  readonly id: LineId;
  readonly line: number;
  /** When and where it applies: `"light lamp" in Cellar`. */
  readonly name: string;
}

export interface ListedEnding extends EndingAnswer, ListedRule {
  /** What the player is told, which may be nothing. */
  readonly text: string;
  /** The room of a goal. Absent for a rule. */
  readonly goalRoom?: RoomId;
}

function nameOf({ kind, command, room }: WrittenRule): string {
  const label = labelOf({ kind, subject: command });
  return `${kind === 'on' ? quoted(label) : label}${room === undefined ? '' : ` in ${room}`}`;
}

/**
 * The endings of the world that was analysed: those that no play reaches, then the wins, then the losses. A lone goal
 * is not listed, since the verdict says all that there is to say of it.
 */
export function listedEndings({ rooms, settings, document }: World, { endings }: Analysis): ListedEnding[] {
  if (endings.length === 0) return [];
  const named = new Map<LineId, Pick<ListedEnding, 'name' | 'text' | 'goalRoom'>>();
  for (const { id, name, goal } of rooms)
    if (goal) named.set(goal.id, { name: `the goal in ${name}`, text: goal.message, goalRoom: id });
  for (const rule of settings.rules)
    named.set(rule.id, { name: nameOf(rule), text: rule.effects.find(isSpeech)?.text ?? '' });
  const listed = endings.flatMap((each): ListedEnding | [] => {
    const names = named.get(each.id);
    return names ? { ...each, ...names, line: lineNumbers(document)[each.id] ?? 1 } : [];
  });
  if (listed.length === 1 && listed[0]?.goalRoom !== undefined) return [];
  const rank = ({ play, ending }: EndingAnswer) => (play === undefined ? 0 : 2) + (ending === 'won' ? 0 : 1);
  return listed.sort((a, b) => rank(a) - rank(b));
}

/** The rules that are proved never to run, and those that are not known to run, in the order of the file. */
export function listedUnused(
  { settings, document }: World,
  { unused, unusedSoFar }: Analysis,
): Record<'never' | 'doubtful', ListedRule[]> {
  const among = (ids: readonly LineId[] = []) => {
    const wanted = new Set(ids);
    return settings.rules
      .filter(({ id }) => wanted.has(id))
      .map((rule) => ({ id: rule.id, line: lineNumbers(document)[rule.id] ?? 1, name: nameOf(rule) }));
  };
  return unused === UNDECIDED
    ? { never: among(unusedSoFar?.never), doubtful: among(unusedSoFar?.doubtful) }
    : { never: among(unused), doubtful: [] };
}
