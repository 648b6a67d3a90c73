import { NOTHING_KNOWN, type Analysis } from '../analysis/answers';
import { listedProblems } from '../analysis/listed';
import { examine, plainProblem, summaryOf } from '../analysis/summary';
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
import { formatProblem, print, STATUS, writeInParts } from './report';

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
  const problems = analysis.problems.map((problem) => {
    const line = lineOf(problem.line);
    return line === problem.line ? problem : { ...problem, line };
  });
  return { ...analysis, problems: problems.sort((a, b) => a.line - b.line) };
}

function asJson(value: unknown): string {
  // JSON.stringify leaves these control characters as they are.
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prints one object on one line. Its problems go out in parts, since there may be very many. */
async function printJson(file: string, analysis: Analysis): Promise<void> {
  const answers = asJson({ ...summaryOf({ ...analysis, problems: [] }), problems: undefined });
  process.stdout.write(`{"file":${asJson(file)},"problems":[`);
  await writeInParts(
    analysis.problems,
    (part, at) => `${at > 0 ? ',' : ''}${asJson(part.map(plainProblem)).slice(1, -1)}`,
  );
  process.stdout.write(`],${answers.slice(1)}\n`);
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

async function printText(file: string, analysis: Analysis): Promise<void> {
  const problems = listedProblems(analysis).sort((a, b) => a.line - b.line);
  await writeInParts(
    problems,
    (part) => `${part.map((problem) => formatProblem(file, problem)).join('\n')}\n`,
  );
  if (!problems.some(({ code }) => code === 'unreadable' || code === 'no-room'))
    print(answersOf(file, analysis));
}

/** Reports on each file in turn, and gives the worst exit status among them. */
export async function check(files: readonly string[], checking: Checking): Promise<number> {
  let status: number = STATUS.fine;
  for (const file of files) {
    const analysis = await examineFile(file, checking);
    const { problems, verdict } = analysis;
    await (checking.json ? printJson : printText)(file, analysis);
    if (checking.course && !checking.json && !problems.some(({ severity }) => severity === 'error'))
      print(['  Course rules: met']);
    if (verdict === 'unwinnable' || problems.some(({ severity }) => severity === 'error'))
      status = Math.max(status, STATUS.faulty);
    if (problems.some(({ code }) => code === 'unreadable')) status = STATUS.unusable;
  }
  return status;
}
