// The answers about a world, as `roomwright check` prints them for people.
import type { Analysis, Play, ProofQuestion } from '../analysis/answers';
import { listedEndings, listedUnused, type ListedEnding, type ListedRule } from '../analysis/listed';
import {
  carefulPlayer,
  doubtfulText,
  endingsText,
  fromStart,
  FURTHER,
  FURTHEST,
  howFar,
  lossIsNoTrap,
  neverRunText,
  TOO_MANY_WAYS,
  trapText,
  verdictText,
  whyUndecided,
  withoutDrops,
} from '../analysis/wording';
import { UNDECIDED } from '../base/step-budget';
import { counted, quoted } from '../base/text';
import { lineNumbers } from '../document/difference';
import { leftOutText } from '../formats/left-out';
import type { Loaded } from './load';

/** Longer lists are cut short. The JSON has them whole. */
const LONGEST = 200;
/** A world may have dozens of endings, so only the end of each one's play is shown. */
const LAST_COMMANDS = 8;
const MOST_LINES = 30;

function listed(words: readonly string[]): string {
  const rest = words.length - LONGEST;
  return `${words.slice(0, LONGEST).join(', ')}${rest > 0 ? `, and ${rest} more (see --json)` : ''}`;
}

/** The lines for the first few of some things, and a count of the rest. */
function firstOf<Each>(list: readonly Each[], linesOf: (each: Each) => string | string[]): string[] {
  const rest = list.length - MOST_LINES;
  return [...list.slice(0, MOST_LINES).flatMap(linesOf), ...(rest > 0 ? [`    and ${rest} more`] : [])];
}

const NO_COMMAND = 'no command is needed';

function endOf({ commands }: Play): string {
  const before = commands.length - LAST_COMMANDS;
  if (before <= LAST_COMMANDS / 2) return listed(commands) || NO_COMMAND;
  return `${counted(before, 'command')} (see --json), then ${listed(commands.slice(before))}`;
}

const noting = (assumed: string) => assumed && ` (${assumed.trim()})`;
const undecided = (analysis: Analysis, question: ProofQuestion) => howFar(analysis, question) ?? UNDECIDED;

function winningLines(file: string, { world, lineOf }: Loaded, analysis: Analysis): string[] {
  const { problems, verdict, walkthrough, shortest, mayDrop, furthest } = analysis;
  const why =
    verdict === UNDECIDED ? `: ${howFar(analysis, 'verdict') ?? whyUndecided(analysis, TOO_MANY_WAYS)}` : '';
  const isFaulty = problems.some(({ severity, code }) => severity === 'error' && code !== 'course');
  const leftOut = isFaulty ? 'the lines with errors' : leftOutText(world, lineOf);
  const lines = [
    `${file}: ${verdictText(analysis)}${leftOut === undefined ? '' : `, leaving out ${leftOut}`}${why}.`,
  ];
  if (walkthrough) {
    const best = mayDrop ? 'Walkthrough with the fewest moves' : 'Shortest walkthrough';
    lines.push(`  ${shortest ? best : 'Walkthrough'}: ${listed(walkthrough.commands) || NO_COMMAND}`);
    const looked = shortest ? undefined : howFar(analysis, 'shortest');
    if (looked !== undefined) lines.push(`  A win with fewer moves: ${looked}`);
  }
  if (furthest?.commands.length) lines.push(`  ${FURTHEST}: ${listed(furthest.commands)}`);
  return lines;
}

function reachLine(analysis: Analysis): string {
  const { unreachable } = analysis;
  if (unreachable === UNDECIDED) return `  Unreachable rooms: ${undecided(analysis, 'unreachable')}`;
  const assumed = fromStart(analysis) + (unreachable.length > 0 ? withoutDrops(analysis) : '');
  return `  Unreachable rooms: ${listed(unreachable) || 'none'}${noting(assumed)}`;
}

function trapLines({ world, lineOf }: Loaded, analysis: Analysis): string[] {
  const { trap, walkthrough } = analysis;
  if (typeof trap === 'object') {
    const line = trap.rule === undefined ? undefined : lineNumbers(world.document)[trap.rule];
    const rule = line ? ` See the rule at line ${lineOf(line)}.` : '';
    return [`  Trap: ${listed(trap.commands)}`, `    ${trapText(trap, analysis)}${rule}`];
  }
  if (!walkthrough) return [];
  if (trap) return [`  Trap: ${undecided(analysis, 'trap')}`];
  const aside = lossIsNoTrap(analysis);
  return [`  Trap: none for a ${carefulPlayer(analysis)}${aside === undefined ? '' : `; ${aside}`}`];
}

function perfectLine(analysis: Analysis): string {
  const { perfect } = analysis;
  const setting = fromStart(analysis);
  if (typeof perfect === 'object')
    return `  Perfect game: ${counted(perfect.moves, 'move')}${noting(setting)}`;
  return `  Perfect game: ${perfect ? undecided(analysis, 'perfect') : `none${noting(setting + withoutDrops(analysis))}`}`;
}

function endingLines({ world, lineOf }: Loaded, analysis: Analysis): string[] {
  const endings = listedEndings(world, analysis);
  if (endings.length === 0) return [];
  const linesOf = ({ ending, line, name, text, play }: ListedEnding) => [
    `    ${ending === 'won' ? 'Win' : 'Loss'} at line ${lineOf(line)}, ${name}${text && `: ${quoted(text)}`}`,
    `      ${play === UNDECIDED ? play : play ? endOf(play) : 'never'}`,
  ];
  return [`  Endings: ${endingsText(analysis)}`, ...firstOf(endings, linesOf)];
}

function ruleLines({ world, lineOf }: Loaded, analysis: Analysis): string[] {
  if (world.settings.rules.length === 0) return [];
  const { never, doubtful } = listedUnused(world, analysis);
  const group = (text: string, rules: readonly ListedRule[]) => [
    `  Rules: ${text}`,
    ...firstOf(rules, ({ line, name }) => `    Line ${lineOf(line)}, ${name}`),
  ];
  const isSettled = analysis.unused !== UNDECIDED;
  const proved = isSettled || never.length > 0 ? group(neverRunText(analysis, never.length), never) : [];
  if (isSettled) return proved;
  const doubt = doubtful.length > 0 ? doubtfulText(analysis, doubtful.length) : UNDECIDED;
  return [...proved, ...group(doubt, doubtful)];
}

/** Every answer, each with what it assumes. `effort` is that of the analysis. */
export function answersOf(file: string, loaded: Loaded, analysis: Analysis, effort: number): string[] {
  return [
    ...winningLines(file, loaded, analysis),
    reachLine(analysis),
    ...trapLines(loaded, analysis),
    perfectLine(analysis),
    ...endingLines(loaded, analysis),
    ...ruleLines(loaded, analysis),
    ...(analysis.canLookFurther
      ? [`  To keep looking for what is not proved, use --effort ${effort * FURTHER}.`]
      : []),
  ];
}
