// Taking one program through the milestones.
import { setImmediate as breathe } from 'node:timers/promises';
import { causeOf } from '../disk/world-file';
import { expectedTurns } from '../grading/expected';
import { judge, type Finding } from '../grading/failure';
import type { Failure, Grade, MilestoneGrade } from '../grading/grade';
import type { Plan, Stage } from '../grading/plan';
import { shrink } from '../grading/shrink';
import { textOf, type Milestone, type Trial } from '../grading/trial';
import { SMALLEST_TRIAL } from '../grading/written-trials';
import type { Manner, Patience } from './conversation';
import { prepareProgram, runOnce, type Program } from './program';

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
/** A whole game has so many times the wait for one reply, and so has the shrinking of a failure. */
const [WHOLE_GAME, SHRINKING] = [6, 2];
/** A failure is shrunk in at most so many runs. */
const MOST_RUNS = 150;
/** The least wait, in seconds, where a program's own speed sets it. */
const SHORTEST_WAIT = 0.4;

/** Runs a trial. With `hasty`, a hang is soon given up on, so it is not proved. */
type Tester = (trial: Trial, hasty?: boolean) => Promise<Finding | undefined>;

/** Learns how a program behaves on a pipe, from the smallest game. After a hang in its opening, nothing more is run. */
async function testerOf(program: Program, timeout: number, signal: AbortSignal): Promise<Tester> {
  const patient: Patience = { opening: timeout, reply: timeout, whole: WHOLE_GAME * timeout };
  const play = async (trial: Trial, manner: Manner, patience: Patience) => {
    const turns = expectedTurns(trial);
    const run = await runOnce(program, textOf(trial.lines), turns, { manner, patience, signal });
    return { run, finding: judge(trial, turns, run) };
  };
  const hangsAtOnce = (finding: Finding | undefined) =>
    finding?.failure.fault === 'hang' && finding.trial.commands.length === 0;

  const began = performance.now();
  const { run, finding } = await play(SMALLEST_TRIAL, { readsAhead: true, echoes: false }, patient);
  if (hangsAtOnce(finding)) return () => Promise.resolve(finding);
  const echoes = run.replies.length === 1 && /^quit *\n/.test(run.rest);
  const wait = Math.min(timeout, SHORTEST_WAIT + (3 * (performance.now() - began)) / 1000);
  const hasty = { opening: wait, reply: wait, whole: timeout };

  // A busy machine can make a program look as if it waits for input, and some lose what is typed ahead.
  let readsAhead: boolean | undefined;
  return async (trial, isHasty = false) => {
    const patience = isHasty ? hasty : patient;
    if (readsAhead !== undefined) return (await play(trial, { readsAhead, echoes }, patience)).finding;
    const typed = (await play(trial, { readsAhead: false, echoes }, { ...patience, opening: wait })).finding;
    readsAhead = hangsAtOnce(typed);
    if (!readsAhead) return typed;
    const ahead = (await play(trial, { readsAhead, echoes }, patience)).finding;
    if (!ahead) return undefined;
    const again = (await play(trial, { readsAhead: false, echoes }, patience)).finding;
    readsAhead = hangsAtOnce(again);
    return readsAhead ? ahead : again;
  };
}

/** The smallest trial that comes to the same command and line as a finding. Most faults show there, and it takes no run to find. */
async function likeliest({ trial, turn, missed }: Finding, isLate: () => boolean): Promise<Trial> {
  const shrunk = await shrink(trial, async (smaller) => {
    // Other programs are being waited for meanwhile.
    await breathe();
    if (isLate()) return 'give-up';
    const turns = expectedTurns(smaller);
    const last = turns[smaller.commands.length];
    const isSame = last && last.input === turn.input && last.rule === turn.rule && last.ends === turn.ends;
    return isSame && (missed === undefined || last.lines.some(({ text }) => text === missed))
      ? smaller
      : 'passes';
  });
  return shrunk.trial;
}

async function shrunkFailure(first: Finding, test: Tester, timeout: number): Promise<Failure> {
  const isHang = ({ failure }: Finding) => failure.fault === 'hang';
  const began = performance.now();
  const isPast = (share: number) => performance.now() - began > share * SHRINKING * timeout * 1000;
  let [finding, runs] = [first, 0];
  async function attempt(trial: Trial) {
    if (++runs > MOST_RUNS || isPast(1)) return 'give-up';
    const found = await test(trial, true);
    if (!found || isHang(found) !== isHang(first)) return 'passes';
    finding = found;
    return found.trial;
  }
  const guess = await likeliest(first, () => isPast(0.5));
  if (guess !== first.trial) await attempt(guess);
  const { isSmallest } = await shrink(finding.trial, attempt);
  const proved = isHang(first) && finding !== first ? await test(finding.trial) : finding;
  return proved ? { ...proved.failure, smallest: isSmallest } : { ...first.failure, smallest: false };
}

async function firstFinding({ trials }: Stage, test: Tester): Promise<Finding | undefined> {
  for (const trial of trials) {
    const finding = await test(trial);
    if (finding) return finding;
  }
  return undefined;
}

const notRun = ({ milestone, name, untried }: Stage): MilestoneGrade => ({
  ...{ milestone, name, passed: false, run: false },
  ...{ failure: null, sameAs: null, untried },
});

async function gradeMilestones(program: Program, { stages }: Plan, options: GradeOptions) {
  const { timeout = DEFAULT_TIMEOUT, signal = new AbortController().signal, onMilestone } = options;
  const test = await testerOf(program, timeout, signal);
  const grades: MilestoneGrade[] = [];
  /** The milestone at which each sort of failure was first found. */
  const known = new Map<string, MilestoneGrade>();
  for (const stage of stages) {
    if (grades.some(({ failure }) => failure?.fault === 'hang' || failure?.fault === 'flood')) {
      grades.push(notRun(stage));
      continue;
    }
    onMilestone?.(stage.milestone);
    const finding = await firstFinding(stage, test);
    const sortOf = ({ fault, rule }: Pick<Failure, 'fault' | 'rule'>) => `${fault} ${rule}`;
    const isKnown = finding && known.has(sortOf(finding.failure));
    const own = finding && !isKnown ? await shrunkFailure(finding, test, timeout) : undefined;
    const sorts = [finding?.failure, own].flatMap((each) => (each ? sortOf(each) : []));
    const earlier = sorts.map((sort) => known.get(sort)).find(Boolean);
    const grade: MilestoneGrade = {
      ...notRun(stage),
      ...{
        run: true,
        passed: !finding,
        failure: earlier?.failure ?? own ?? null,
        sameAs: earlier?.milestone ?? null,
      },
    };
    for (const sort of sorts) known.set(sort, earlier ?? grade);
    grades.push(grade);
  }
  return grades;
}

/** Grades the program at a path. One that cannot be started gets an `error`. It rejects only when aborted. */
export async function gradeProgram(given: string, plan: Plan, options: GradeOptions = {}): Promise<Grade> {
  try {
    const program = await prepareProgram(given, options.template);
    const milestones = await gradeMilestones(program, plan, options);
    const passed = milestones.every((each) => each.passed);
    return { program: given, main: program.main ?? null, passed, error: null, milestones };
  } catch (error) {
    options.signal?.throwIfAborted();
    return {
      program: given,
      main: null,
      passed: false,
      error: causeOf(error),
      milestones: plan.stages.map(notRun),
    };
  }
}
