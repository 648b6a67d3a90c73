// Judging one run of a program, and saying what went wrong in it.
import { counted } from '../base/text';
import { MESSAGES } from '../model/messages';
import type { ExpectedTurn } from './expected';
import type { ComparedTurn, FailingRun, Failure } from './grade';
import { compareReply, endOfWrongReply, PROMPT, type Printed } from './replies';
import { RULES, type RuleId } from './rules';
import { textOf, type Trial } from './trial';

/** How a run ended. It is `stopped` once there is nothing more to learn from it. */
export type RunEnd =
  | { readonly by: 'stopped' | 'flood' }
  | { readonly by: 'silence' | 'slowness'; readonly seconds: number }
  | {
      readonly by: 'exit';
      readonly status: number | null;
      readonly signal: string | null;
      readonly leftChildren: boolean;
    };

export interface Run extends Printed {
  readonly end: RunEnd;
  /** The end of its standard error. */
  readonly errors: string;
}

/** A failure, with what shrinking needs to know of it. */
export interface Finding {
  readonly run: Omit<FailingRun, 'rule' | 'related'>;
  /** The rule of the line that is wrong, and those of all the commands. */
  readonly rule: RuleId;
  readonly applied: readonly RuleId[];
  /** Without the commands after the one that failed. */
  readonly trial: Trial;
  /** The turn that failed, and the line of it that was not printed. */
  readonly turn: ExpectedTurn;
  readonly missed: string | undefined;
}

/** So much of a wrong reply is kept. */
const [MOST_LINES, MOST_IN_LINE] = [20, 300];

const CHILDREN_RULE = 'When the game ends, nothing that the program started may go on running.';

const HELD_BACK = ' Its last output was lost, since it does not flush what it prints.';

const linesIn = (text: string) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

function cutShort(got: readonly string[], { lines }: ExpectedTurn): string[] {
  const most = lines.length + MOST_LINES;
  const longest = lines.reduce((length, { text }) => Math.max(length, text.length), 0) + MOST_IN_LINE;
  const kept = got
    .slice(0, most)
    .map((line) => (line.length > longest ? `${line.slice(0, longest)}...` : line));
  return got.length > most ? [...kept, '...'] : kept;
}

/** The rule that a wrong line breaks. A line that should not be there at all has a rule of its own. */
function brokenRule(
  { input, lines, rule, omits, ends }: ExpectedTurn,
  line: number,
  got: readonly string[],
): RuleId {
  const starts = (at: number, key: 'exits' | 'items') =>
    got[at]?.startsWith(MESSAGES[key].replace(/ \{.*/, ''));
  if (omits.includes('no-exits') && starts(line, 'exits')) return 'no-exits';
  if (omits.includes('no-items') && starts(line, 'items')) return 'no-items';
  if (omits.includes('not-won') && got.slice(line).some((text) => text.startsWith('You won')))
    return 'not-won';
  // `print("> ")` ends the prompt's line, which shows only in the next reply.
  if (input !== undefined && line === 0 && got[0] === '' && got[1] === lines[0]?.text) return 'prompt';
  if (got[line]?.trim() === '' && (line === lines.length || got[line + 1] === lines[line]?.text))
    return 'no-gaps';
  if (line < lines.length) return lines[line]?.rule ?? rule;
  // Whole lines before a right prompt are the command's doing.
  const isAdded = got.at(-1) === PROMPT && got.slice(line, -1).some((text) => text.trim() !== '');
  return ends ? 'end' : isAdded ? rule : 'prompt';
}

/** A line within a sentence, with the characters that cannot be seen spelt out. */
function shown(line: string): string {
  if (line === PROMPT) return `the prompt "${PROMPT}"`;
  if (line.trim() === '') return 'an empty line';
  const text = line.length > 100 ? `${line.slice(0, 97)}...` : line;
  return `"${text.replace(/\p{C}|[^\S ]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16) ?? ''}}`)}"`;
}

function differenceOf({ expected, got }: ComparedTurn, line: number): string {
  const [wanted, printed] = [expected[line], got[line]];
  if (wanted === undefined) return `it printed ${shown(printed ?? '')} when the game was over`;
  if (printed === undefined) return `the program ended where it should have printed ${shown(wanted)}`;
  return `it printed ${shown(printed)} where it should have printed ${shown(wanted)}`;
}

/** The fault of a run, as a sort and a clause. `difference` is absent if all of its output was right. */
function faultOf(
  { end, errors }: Run,
  difference: string | undefined,
): [FailingRun['fault'], string] | undefined {
  if (end.by === 'flood') return ['flood', 'it kept on printing, so it was ended'];
  if (end.by === 'slowness')
    return ['hang', `the game had taken ${counted(end.seconds, 'second')} in all, so it was ended`];
  if (end.by === 'silence') {
    const awaited = difference === undefined ? 'stop' : 'finish its reply';
    return ['hang', `it did not ${awaited} within ${counted(end.seconds, 'second')}, so it was ended`];
  }
  if (end.by === 'exit') {
    if (end.signal !== null) return ['crash', `it was killed by the signal ${end.signal}`];
    // The rules say nothing of the exit status, so that alone is no fault.
    if (end.status !== 0 && errors.trim() !== '') {
      const named = errors.split('\n').findLast((text) => /^[\w.]*(Error|Exception)\b/.test(text));
      return ['crash', `it stopped with ${named === undefined ? 'an error' : `the error ${shown(named)}`}`];
    }
    if (end.leftChildren)
      return ['children', 'it stopped, but left another process running, which was ended'];
  }
  return difference === undefined ? undefined : ['output', difference];
}

/** What stands in place of the prompt, in a line that runs on into the reply to a command that was typed ahead. */
function promptBefore(line: string | undefined, next: ExpectedTurn | undefined): string | undefined {
  const reply = next?.lines[0]?.text ?? MESSAGES.quit;
  return line?.endsWith(reply) ? line.slice(0, -reply.length) : undefined;
}

function compared(turn: ExpectedTurn, got: readonly string[]): ComparedTurn {
  const expected = [...turn.lines.map(({ text }) => text), ...(turn.ends ? [] : [PROMPT])];
  return { command: turn.input ?? null, room: turn.room, expected, got };
}

/**
 * What is wrong with a run, if anything is. Its `rest` must be without an echo of the command. `failsAt` is the turn that
 * it came to, where that is known to be later than its output shows.
 */
export function judge(
  trial: Trial,
  turns: readonly ExpectedTurn[],
  run: Run,
  failsAt = run.replies.length,
): Finding | undefined {
  const { replies, end } = run;
  const turn = turns[failsAt];
  const isHeldBack = failsAt > replies.length;
  const rest = isHeldBack ? '' : run.rest;
  if (!turn) return undefined;
  // The last line of a game needs no line end.
  const comparison = compareReply(turn.ends && rest !== '' && !/\n *$/.test(rest) ? `${rest}\n` : rest, turn);
  const line = comparison.is === 'right' ? undefined : comparison.line;
  const length = line === undefined ? undefined : endOfWrongReply(rest, line);
  const got = cutShort(linesIn(rest.slice(0, length)), turn);
  const ownPrompt =
    line === turn.lines.length && length === undefined && !turn.ends
      ? promptBefore(got[line], turns[failsAt + 1])
      : undefined;
  const last = compared(turn, ownPrompt === undefined ? got : [...got.slice(0, line), ...linesIn(ownPrompt)]);
  // Whatever became of the program after its next prompt is no part of this reply.
  const ended: Run =
    (length ?? ownPrompt) === undefined || end.by === 'flood' ? run : { ...run, end: { by: 'stopped' } };
  const difference =
    ownPrompt === ''
      ? `it did not print ${shown(PROMPT)}`
      : line === undefined
        ? undefined
        : differenceOf(last, line);
  const [fault, clause] = faultOf(ended, difference) ?? [];
  if (fault === undefined || clause === undefined) return undefined;

  const due = line === undefined ? 'end' : (turn.lines[line]?.rule ?? turn.rule);
  const rule = fault === 'output' && line !== undefined ? brokenRule(turn, line, last.got) : due;
  const earlier = turns.slice(0, failsAt);
  const commands = trial.commands.slice(0, failsAt);
  const when = turn.input === undefined ? 'At the opening' : `After ${shown(turn.input)}`;
  return {
    rule,
    applied: [...earlier, turn].slice(1).map((each) => each.rule),
    turn,
    missed: line === undefined ? undefined : turn.lines[line]?.text,
    trial: { lines: trial.lines, commands },
    run: {
      fault,
      summary: `${when}, ${clause}${/[.!?]"$/.test(clause) ? '' : '.'}${isHeldBack ? HELD_BACK : ''}`,
      commands,
      turns: [
        ...earlier.map((each, at) =>
          compared(each, at < replies.length ? [...linesIn(replies[at] ?? ''), PROMPT] : []),
        ),
        last,
      ],
      line: line === undefined ? null : line + 1,
      traceback: run.errors,
    },
  };
}

/**
 * The rule to tell of a finding, and the others that applied. Where every command is needed, one whose rule is newer than
 * that of the wrong line is the likelier cause: a key that unlocking used up shows only in the inventory.
 */
function rulesOf(
  { run, rule, applied, trial }: Finding,
  isSmallest: boolean,
): Pick<FailingRun, 'rule' | 'related'> {
  if (run.fault === 'children') return { rule: CHILDREN_RULE, related: [] };
  const newness = (id: RuleId) => RULES[id].milestone + (id === 'same-name' ? 0.5 : 0);
  // A lock that no command touches is needed only if it has a reach that it should not have.
  const idle = trial.lines.some(([kind]) => kind === 'lock') ? (['one-side'] as const) : [];
  const suspects = isSmallest ? [...applied.toReversed(), ...idle] : [];
  const broken = suspects.reduce((best, id) => (newness(id) > newness(best) ? id : best), rule);
  const others = [...new Set([...applied, rule])].filter((id) => id !== broken);
  return { rule: RULES[broken].text, related: others.map((id) => RULES[id].text) };
}

/** A finding as it is reported. `whole` is the one in the given world that it was shrunk from. */
export function failureOf(finding: Finding, isSmallest: boolean, whole: Finding | undefined): Failure {
  const rules = rulesOf(finding, isSmallest);
  return {
    ...finding.run,
    ...rules,
    world: textOf(finding.trial.lines),
    smallest: isSmallest,
    // Shrinking may have gone from one mistake to another.
    inGivenWorld: whole
      ? { ...whole.run, ...(whole.rule === finding.rule ? rules : rulesOf(whole, false)) }
      : null,
  };
}
