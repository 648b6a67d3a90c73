// A program's grade as lines of text, for a student to act on.
import { counted } from '../base/text';
import {
  resultOf,
  verdictOf,
  type ComparedTurn,
  type FailingRun,
  type Failure,
  type Grade,
  type MilestoneGrade,
} from './grade';

export const RELATED_RULES = 'These rules also applied, and the mistake may lie in one of them';
export const NOT_SMALLEST = 'Shrinking was cut short, so a smaller world or fewer commands may show it too.';

/** What is said of a milestone after its name. */
export function milestoneNote(grade: MilestoneGrade): string {
  if (grade.sameAs !== null) return `failed, by the same rule as milestone ${grade.sameAs}`;
  if (resultOf(grade) === 'not tried')
    return 'not tried, since in this world the commands came to none of its rules';
  if (!grade.passed || grade.untried.length === 0) return resultOf(grade);
  return `passed, but in this world the commands did not come to: ${grade.untried.join('; ')}`;
}

/** The commands of a failure, as they are typed at the prompt. */
export function typedLines({ commands }: FailingRun): string[] {
  return commands.map((command) => `> ${command || '(an empty line)'}`);
}

/** A failure that could not be shrunk has at most so many lines of its world and its commands printed. */
const MOST_LINES = 60;

const shortened = (lines: readonly string[]) =>
  lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES), `(and ${lines.length - MOST_LINES} more, which --json gives)`]
    : lines;

const indented = (lines: readonly string[], by = '    ') => lines.map((line) => by + line);

function failureLines(failure: Failure): string[] {
  const { summary, rule, related, world, commands, turns, line, traceback, smallest, inGivenWorld } = failure;
  const { expected, got } = turns.at(-1) as ComparedTurn;
  // The bar shows where a line starts, so that empty lines and leading spaces can be seen.
  const marked = (lines: readonly string[]) =>
    lines.map((text, at) => `${at + 1 === line ? '!' : ' '} | ${text}`);
  const part = (heading: string, lines: readonly string[]) =>
    lines.length > 0 ? [`${heading}:`, ...lines] : [];
  return [
    summary,
    `The rule: ${rule}`,
    ...part('With this world.txt', indented(shortened(world.split('\n').slice(0, -1)))),
    ...part(
      `Type ${commands.length === 1 ? 'this' : `these ${counted(commands.length, 'command')}`}`,
      indented(shortened(typedLines(failure))),
    ),
    ...part('Expected', marked(expected)),
    ...part('Got', got.length > 0 ? marked(got) : indented(['(nothing)'])),
    ...part('Its error output', indented(traceback === '' ? [] : traceback.split('\n'))),
    ...part(
      'In the given world itself, it fails after',
      indented(inGivenWorld ? shortened(typedLines(inGivenWorld)) : []),
    ),
    ...part(RELATED_RULES, indented(related, '  - ')),
    ...(smallest ? [] : [NOT_SMALLEST]),
  ];
}

/** The whole of a grade. The lines may hold control characters that the program printed. */
export function reportOf(grade: Grade): string[] {
  const heading = `${grade.program}${grade.main === null ? '' : ` (${grade.main})`}: ${verdictOf(grade)}`;
  if (grade.error !== null) return [`${heading}. ${grade.error}`];
  if (grade.passed && grade.milestones.every(({ untried }) => untried.length === 0)) return [heading];
  return [
    heading,
    ...(grade.hint === null ? [] : [`  ${grade.hint}`]),
    ...grade.milestones.flatMap((each) => [
      `  Milestone ${each.milestone} (${each.name}): ${milestoneNote(each)}`,
      ...(each.failure && each.sameAs === null ? [...indented(failureLines(each.failure)), ''] : []),
    ]),
  ];
}
