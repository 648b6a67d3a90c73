import { NOTHING_KNOWN, type Analysis } from '../analysis/answers';
import { listedProblems } from '../analysis/listed';
import { examine, summaryOf } from '../analysis/summary';
import {
  carefulPlayer,
  fromStart,
  trapText,
  verdictText,
  whyUndecided,
  withoutDrops,
} from '../analysis/wording';
import { UNDECIDED } from '../base/step-budget';
import { counted } from '../base/text';
import { causeOf } from '../disk/world-file';
import { loadWorld, type Loaded } from './load';
import { formatProblem, print, STATUS } from './report';

/** Longer lists are cut short in the text report. The JSON has them whole. */
const LONGEST = 200;

export interface Checking {
  readonly json?: boolean;
  readonly course?: boolean;
  readonly seed?: number;
}

/** The analysis of a file, with all its problems in the order of their lines. */
async function examineFile(file: string, checking: Checking): Promise<Analysis> {
  let loaded: Loaded;
  try {
    loaded = await loadWorld(file);
  } catch (error) {
    return {
      ...NOTHING_KNOWN,
      problems: [{ severity: 'error', code: 'unreadable', line: 1, message: causeOf(error) }],
    };
  }
  const { world, lineOf } = loaded;
  const analysis = examine(world, checking);
  const problems = analysis.problems.map((problem) => ({ ...problem, line: lineOf(problem.line) }));
  return { ...analysis, problems: problems.sort((a, b) => a.line - b.line) };
}

function asJson(file: string, analysis: Analysis): string {
  const json = JSON.stringify({ file, ...summaryOf(analysis) });
  // JSON.stringify leaves these control characters as they are.
  return json.replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function listed(words: readonly string[]): string {
  const rest = words.length - LONGEST;
  return `${words.slice(0, LONGEST).join(', ')}${rest > 0 ? `, and ${rest} more (see --json)` : ''}`;
}

/** The five answers, each with what it assumes. */
function answersOf(file: string, analysis: Analysis): string[] {
  const { problems, verdict, walkthrough, shortest, unreachable, trap, perfect } = analysis;
  const why = verdict === UNDECIDED ? `: ${whyUndecided(analysis, 'the search ran out of budget')}` : '';
  const isFaulty = problems.some(({ severity, code }) => severity === 'error' && code !== 'course');
  const noting = (assumed: string) => assumed && ` (${assumed.trim()})`;
  const [setting, careful] = [fromStart(analysis), fromStart(analysis) + withoutDrops(analysis)];

  const lines = [
    `${file}: ${verdictText(analysis)}${isFaulty ? ', leaving out the lines with errors' : ''}${why}.`,
  ];
  if (walkthrough)
    lines.push(`  ${shortest ? 'Shortest walkthrough' : 'Walkthrough'}: ${listed(walkthrough.commands)}`);
  if (unreachable === UNDECIDED) lines.push(`  Unreachable rooms: ${UNDECIDED}`);
  else
    lines.push(
      `  Unreachable rooms: ${listed(unreachable) || 'none'}${noting(unreachable.length > 0 ? careful : setting)}`,
    );
  if (typeof trap === 'object')
    lines.push(`  Trap: ${listed(trap.commands)}`, `    ${trapText(trap, analysis)}`);
  else if (walkthrough) lines.push(`  Trap: ${trap ?? `none for a ${carefulPlayer(analysis)}`}`);
  if (typeof perfect === 'object')
    lines.push(`  Perfect game: ${counted(perfect.moves, 'move')}${noting(setting)}`);
  else lines.push(`  Perfect game: ${perfect ?? `none${noting(careful)}`}`);
  return lines;
}

function asText(file: string, analysis: Analysis): string[] {
  const lines = listedProblems(analysis)
    .sort((a, b) => a.line - b.line)
    .map((problem) => formatProblem(file, problem));
  const hasWorld = !analysis.problems.some(({ code }) => code === 'unreadable' || code === 'no-room');
  return hasWorld ? lines.concat(answersOf(file, analysis)) : lines;
}

/** Reports on each file in turn, and gives the worst exit status among them. */
export async function check(files: readonly string[], checking: Checking): Promise<number> {
  let status: number = STATUS.fine;
  for (const file of files) {
    const analysis = await examineFile(file, checking);
    const { problems, verdict } = analysis;
    print(checking.json ? [asJson(file, analysis)] : asText(file, analysis));
    if (checking.course && !checking.json && !problems.some(({ severity }) => severity === 'error'))
      print(['  Course rules: met']);
    if (verdict === 'unwinnable' || problems.some(({ severity }) => severity === 'error'))
      status = Math.max(status, STATUS.faulty);
    if (problems.some(({ code }) => code === 'unreadable')) status = STATUS.unusable;
  }
  return status;
}
