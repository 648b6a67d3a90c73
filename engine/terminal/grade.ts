import { existsSync } from 'node:fs';
import { availableParallelism, constants } from 'node:os';
import { dirname, resolve } from 'node:path';
import pLimit from 'p-limit';
import { counted, printable } from '../base/text';
import { refuseOverwritingSources, writeOutputs, type Output } from '../disk/export-files';
import { extensionOf, FORMATS } from '../formats/format';
import { classCsv, classPage, tallyOf } from '../grading/class-table';
import { NO_SANDBOX, verdictOf, type Grade } from '../grading/grade';
import { ownPlan, planFor, type Plan } from '../grading/plan';
import { reportOf } from '../grading/report';
import type { Milestone } from '../grading/trial';
import { gradeProgram } from '../runner/grade-program';
import { asJson, playableWorld, print, printError, STATUS } from './report';

export interface Grading {
  readonly milestone: Milestone;
  readonly world?: string;
  readonly command?: readonly string[];
  readonly seed?: number;
  readonly timeout?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
}

const TABLES = { csv: classCsv, html: classPage };

/** The tables that were asked for, and where each goes. */
const tablesOf = (grading: Grading) =>
  (['csv', 'html'] as const).flatMap((format) => {
    const path = grading[format];
    return path === undefined ? [] : { format, path };
  });

/** Throws if a table could not be written, or would replace what is no table, before any time is spent. */
async function refuseTables(grading: Grading): Promise<void> {
  for (const { format, path } of tablesOf(grading)) {
    // With OUT forgotten, `--csv class/*.py` names the first student's work.
    if (existsSync(path) && !FORMATS[format].extensions.includes(extensionOf(path)))
      throw new Error(
        `--${format} would replace ${path}, which is no .${format} file. Put the table's name after --${format}.`,
      );
    if (!existsSync(dirname(path)))
      throw new Error(`--${format} cannot write ${path}: its folder does not exist.`);
    await refuseOverwritingSources([[path, '']], grading.world === undefined ? [] : [grading.world]);
  }
  if (
    grading.csv !== undefined &&
    grading.html !== undefined &&
    resolve(grading.csv) === resolve(grading.html)
  )
    throw new Error('--csv and --html name the same file.');
}

async function planOf({ world: file, milestone, seed }: Grading): Promise<Plan | undefined> {
  if (file === undefined) return ownPlan(milestone, seed);
  const world = await playableWorld(file);
  if (typeof world === 'number') return undefined;
  const plan = planFor(world, milestone, seed);
  for (const note of plan.notes) printError(`${file}: note: ${note}`);
  return plan;
}

/** The programs run apart from the terminal, so they do not hear Ctrl+C. An orderly exit ends them. */
function exitOnSignals(): void {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
}

/** Shows how far grading has come: on one line that is rewritten in a terminal, and else on a line for each program. */
function progressOf(total: number) {
  const { stderr } = process;
  let done = 0;
  const clear = () => stderr.isTTY && stderr.write('\r\x1b[K');
  const show = (doing: string) =>
    stderr.isTTY &&
    stderr.write(`\r${printable(`${done} of ${total} checked${doing}`).slice(0, stderr.columns / 2)}\x1b[K`);
  return {
    clear,
    show,
    finished(grade: Grade): void {
      done++;
      if (stderr.isTTY) show('');
      else printError(`[${done}/${total}] ${grade.program} ${verdictOf(grade)}`);
    },
  };
}

/** Grades the programs side by side, reports on them in the order given, and gives the exit status. */
export async function grade(programs: readonly string[], grading: Grading): Promise<number> {
  await refuseTables(grading);
  const plan = await planOf(grading);
  if (!plan) return STATUS.unusable;
  printError(`Checking ${counted(programs.length, 'program')}. ${NO_SANDBOX}`);
  exitOnSignals();
  const progress = progressOf(programs.length);
  // A program that hangs or waits for its input leaves a core idle.
  const limit = pLimit(Math.min(2 * availableParallelism(), 16));
  const pending = programs.map((program) =>
    limit(async () => {
      const result = await gradeProgram(program, plan, {
        template: grading.command,
        timeout: grading.timeout,
        onMilestone: (milestone) => progress.show(`; at milestone ${milestone} of ${program}`),
      });
      progress.finished(result);
      return result;
    }),
  );

  const grades: Grade[] = [];
  for (const each of pending) {
    const result = await each;
    grades.push(result);
    progress.clear();
    print(grading.json ? [asJson(result)] : reportOf(result));
    if (result.error !== null && (grading.json || !process.stdout.isTTY))
      printError(`${result.program}: error: ${result.error}`);
  }
  if (!grading.json && grades.length > 1) print([tallyOf(grades)]);
  await writeOutputs(tablesOf(grading).map(({ format, path }): Output => [path, TABLES[format](grades)]));
  if (grades.some(({ error }) => error !== null)) return STATUS.unusable;
  return grades.every(({ passed }) => passed) ? STATUS.fine : STATUS.faulty;
}
