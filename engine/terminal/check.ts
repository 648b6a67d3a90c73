import { NOTHING_KNOWN, type Analysis } from '../analysis/answers';
import { listedProblems } from '../analysis/listed';
import { examine, plainProblem, summaryOf } from '../analysis/summary';
import { causeOf } from '../disk/world-file';
import { lineNumbers } from '../document/difference';
import type { LineId } from '../model/records';
import { answersOf } from './answer-lines';
import { loadWorld, type Loaded } from './load';
import { asJson, formatProblem, print, printError, STATUS, writeInParts } from './report';

export interface Checking {
  readonly json?: boolean;
  readonly course?: boolean;
  readonly seed?: number;
  readonly effort?: number;
}

interface Examined {
  readonly analysis: Analysis;
  /** Absent if the file could not be read. */
  readonly loaded?: Loaded;
}

/** The analysis of a file, with all its problems in the order of their lines. */
async function examineFile(file: string, checking: Checking): Promise<Examined> {
  let loaded: Loaded;
  try {
    loaded = await loadWorld(file);
  } catch (error) {
    const problem = { severity: 'error', code: 'unreadable', line: 1, message: causeOf(error) } as const;
    return { analysis: { ...NOTHING_KNOWN, problems: [problem] } };
  }
  const { world, lineOf } = loaded;
  const analysis = examine(world, { ...checking, lineOf });
  const problems = analysis.problems.map((problem) => {
    const line = lineOf(problem.line);
    return line === problem.line ? problem : { ...problem, line };
  });
  return { analysis: { ...analysis, problems: problems.sort((a, b) => a.line - b.line) }, loaded };
}

/** Prints one object on one line. Its problems go out in parts, since there may be very many. */
async function printJson(file: string, { analysis, loaded }: Examined): Promise<void> {
  const numberOf = (id: LineId) => (loaded ? loaded.lineOf(lineNumbers(loaded.world.document)[id] ?? 0) : 0);
  const answers = asJson({ ...summaryOf({ ...analysis, problems: [] }, numberOf), problems: undefined });
  process.stdout.write(`{"file":${asJson(file)},"problems":[`);
  await writeInParts(
    analysis.problems,
    (part, at) => `${at > 0 ? ',' : ''}${asJson(part.map(plainProblem)).slice(1, -1)}`,
  );
  process.stdout.write(`],${answers.slice(1)}\n`);
}

async function printText(
  file: string,
  { analysis, loaded }: Examined,
  { effort = 1 }: Checking,
): Promise<void> {
  const problems = listedProblems(analysis).sort((a, b) => a.line - b.line);
  await writeInParts(
    problems,
    (part) => `${part.map((problem) => formatProblem(file, problem)).join('\n')}\n`,
  );
  if (loaded && loaded.world.rooms.length > 0) print(answersOf(file, loaded, analysis, effort));
}

/** Reports on each file in turn, and gives the worst exit status among them. */
export async function check(files: readonly string[], checking: Checking): Promise<number> {
  let status: number = STATUS.fine;
  for (const file of files) {
    const examined = await examineFile(file, checking);
    const { problems, verdict } = examined.analysis;
    for (const note of examined.loaded?.notes ?? []) printError(`${file}: note: ${note}`);
    await (checking.json ? printJson(file, examined) : printText(file, examined, checking));
    if (checking.course && !checking.json && !problems.some(({ severity }) => severity === 'error'))
      print(['  Course rules: met']);
    if (verdict === 'unwinnable' || problems.some(({ severity }) => severity === 'error'))
      status = Math.max(status, STATUS.faulty);
    if (problems.some(({ code }) => code === 'unreadable')) status = STATUS.unusable;
  }
  return status;
}
