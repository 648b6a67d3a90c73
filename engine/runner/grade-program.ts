// Taking one program through the milestones.
import { causeOf } from '../disk/world-file';
import { failureOf, type Finding } from '../grading/failure';
import type { Grade, MilestoneGrade } from '../grading/grade';
import type { Plan, Stage } from '../grading/plan';
import type { Fields, Milestone } from '../grading/trial';
import { prepareProgram, type Program } from './program';
import { shrinkFailure } from './shrink-failure';
import { testerOf, type Tester } from './tester';

export interface GradeOptions {
  /** The words that start a program, with `{}` for its path. Absent: its interpreter. */
  readonly template?: readonly string[] | undefined;
  /** How many seconds a program has for each reply. */
  readonly timeout?: number | undefined;
  /** Aborting it ends the program, and rejects. */
  readonly signal?: AbortSignal;
  readonly onMilestone?: (milestone: Milestone) => void;
}

export const DEFAULT_TIMEOUT = 5;

async function firstFinding({ trials }: Stage, test: Tester): Promise<Finding | undefined> {
  for (const trial of trials) {
    const finding = await test(trial);
    if (finding) return finding;
  }
  return undefined;
}

function notRun({ milestone, name, untried }: Stage): MilestoneGrade {
  return { milestone, name, passed: false, run: false, failure: null, sameAs: null, untried };
}

async function gradeMilestones(program: Program, { stages, isGivenWorld }: Plan, options: GradeOptions) {
  const { timeout = DEFAULT_TIMEOUT, signal = new AbortController().signal, onMilestone } = options;
  const [first, ...later] = stages as [Stage, ...Stage[]];
  const { test, stuck } = await testerOf(program, first.trials[0]?.lines[0] as Fields, timeout, signal);
  if (stuck) {
    const failure = failureOf(stuck, true, isGivenWorld ? await firstFinding(first, test) : undefined);
    return [{ ...notRun(first), run: true, failure }, ...later.map(notRun)];
  }
  const grades: MilestoneGrade[] = [];
  /** Where each sort of finding was first met. It is shrunk only there. */
  const known = new Map<string, MilestoneGrade>();

  async function gradeOf(stage: Stage): Promise<MilestoneGrade> {
    onMilestone?.(stage.milestone);
    const finding = await firstFinding(stage, test);
    const ran = { ...notRun(stage), run: true, passed: !finding };
    if (!finding) return ran;
    const sort = `${finding.run.fault} ${finding.rule}`;
    const failure =
      known.get(sort)?.failure ?? (await shrinkFailure(finding, test, { timeout, isGivenWorld }));
    const same = grades.find(
      (each) => each.failure?.rule === failure.rule && each.failure.fault === failure.fault,
    );
    const grade = { ...ran, failure: same?.failure ?? failure, sameAs: same?.milestone ?? null };
    known.set(sort, grade);
    return grade;
  }

  for (const stage of stages) {
    // Every later run would take as long.
    const isStuck = grades.some(({ failure }) => failure?.fault === 'hang' || failure?.fault === 'flood');
    grades.push(isStuck ? notRun(stage) : await gradeOf(stage));
  }
  return grades;
}

/** Grades the program at a path. One that cannot be started gets an `error`. It rejects only when aborted. */
export async function gradeProgram(given: string, plan: Plan, options: GradeOptions = {}): Promise<Grade> {
  try {
    const program = await prepareProgram(given, options.template);
    const milestones = await gradeMilestones(program, plan, options);
    const passed = milestones.every((each) => each.passed);
    const hint = milestones[0]?.passed ? null : (program.hint ?? null);
    return { program: given, main: program.main ?? null, passed, error: null, hint, milestones };
  } catch (error) {
    options.signal?.throwIfAborted();
    return {
      program: given,
      main: null,
      passed: false,
      error: causeOf(error),
      hint: null,
      milestones: plan.stages.map(notRun),
    };
  }
}
