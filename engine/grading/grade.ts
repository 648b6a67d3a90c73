// What grading finds. `roomwright grade --json` prints these objects, so keys may be added but never changed.
import { RULE_IDS, RULES } from './rules';
import type { Milestone } from './trial';

/** A turn of a failing run. Both lists of lines end with the prompt, where there is one. */
export interface ComparedTurn {
  /** Null for the opening. */
  readonly command: string | null;
  /** Where the player should be afterwards. */
  readonly room: string;
  readonly expected: readonly string[];
  readonly got: readonly string[];
}

export interface FailingRun {
  /** Wrong output, an error, no answer, output without end, or another process left running. */
  readonly fault: 'output' | 'crash' | 'hang' | 'flood' | 'children';
  /** What went wrong, in a sentence. */
  readonly summary: string;
  /** The rule that was broken, in plain words. */
  readonly rule: string;
  /** The rules of the other commands. The mistake may have been made in one of them, and shown only later. */
  readonly related: readonly string[];
  readonly commands: readonly string[];
  /** The opening, and a turn for each command. The last one is where it fails. */
  readonly turns: readonly ComparedTurn[];
  /** The first line of the last turn that differs, counted from 1. Null if none does. */
  readonly line: number | null;
  /** The end of what it wrote to standard error, such as a traceback. */
  readonly traceback: string;
}

/** A failing run in the smallest world that was found to show it. */
export interface Failure extends FailingRun {
  /** The text of world.txt. */
  readonly world: string;
  /** A failing run in the given world itself, as far as the milestone knows its lines. Null without a given world. */
  readonly inGivenWorld: FailingRun | null;
  /** It was shrunk until no one line or command could go. False if that was cut short. */
  readonly smallest: boolean;
}

export interface MilestoneGrade {
  readonly milestone: Milestone;
  readonly name: string;
  readonly passed: boolean;
  /** False after a hang or a flood at an earlier milestone, and if the program could not be started. */
  readonly run: boolean;
  readonly failure: Failure | null;
  /** The earlier milestone at which the same rule was broken. `failure` is then that one's. */
  readonly sameAs: Milestone | null;
  /** What the rules cover and the commands never came to, as may be in a given world. */
  readonly untried: readonly string[];
}

export interface Grade {
  /** As it was given. */
  readonly program: string;
  /** The file that was picked to be run, if a folder was given. */
  readonly main: string | null;
  readonly passed: boolean;
  /** Why it could not be started. */
  readonly error: string | null;
  /** A likely cause, seen in its source, of failing at the first milestone. */
  readonly hint: string | null;
  readonly milestones: readonly MilestoneGrade[];
}

/** What must be said wherever a program is about to be run. */
export const NO_SANDBOX =
  'Each program runs with your rights, and this is no sandbox: it can read, change or send whatever you can.';

/** A milestone's result in a word or two. One is not tried if a given world has nothing for any of its rules. */
export function resultOf({
  milestone,
  passed,
  run,
  untried,
}: MilestoneGrade): 'passed' | 'failed' | 'not run' | 'not tried' {
  if (!passed) return run ? 'failed' : 'not run';
  return untried.length < RULE_IDS.filter((id) => RULES[id].milestone === milestone).length
    ? 'passed'
    : 'not tried';
}

/** The run to replay: the one in the given world, where there is one. */
export function runToReplay(failure: Failure): FailingRun {
  return failure.inGivenWorld ?? failure;
}

/** The first milestone that a program failed. */
export function firstFailed({ milestones }: Grade): MilestoneGrade | undefined {
  return milestones.find(({ failure }) => failure);
}

/** What a program that passes has passed, such as `milestones 1 to 5`. */
export function extentOfPass({ milestones }: Grade): string {
  const all = milestones.length === 1 ? 'milestone 1' : `milestones 1 to ${milestones.length}`;
  const blank = milestones.filter((each) => resultOf({ ...each, passed: true }) === 'not tried');
  if (blank.length > 0)
    return `what was tried in this world, which is nothing of ${blank.map(({ milestone, name }) => `milestone ${milestone} (${name})`).join(' or ')}`;
  return milestones.some(({ untried }) => untried.length > 0)
    ? `${all}, as far as they were tried in this world`
    : all;
}

/** A program's result, to follow its name. */
export function verdictOf(grade: Grade): string {
  const failed = firstFailed(grade);
  if (failed) return `fails at milestone ${failed.milestone} (${failed.name})`;
  return grade.passed ? `passes ${extentOfPass(grade)}` : 'could not be started';
}
