// Holding what a program prints against what it should, reply by reply, as the text arrives.
import { MESSAGES } from '../model/messages';
import type { ExpectedTurn } from './expected';

export const PROMPT = `${MESSAGES.prompt} `;

/** What a program has printed so far. */
export interface Printed {
  /** Its right replies, the opening first, without their prompts. */
  readonly replies: readonly string[];
  /** All that followed them. */
  readonly rest: string;
}

export const NOTHING_PRINTED: Printed = { replies: [], rest: '' };

type Comparison =
  | { readonly is: 'right'; readonly length: number }
  /** At the first expected line that is not there whole, or at their number if all of them are. */
  | { readonly is: 'unfinished' | 'wrong'; readonly line: number };

/** Whether a text starts with a turn's lines and then the prompt. At the end of the game, it must hold nothing else. */
export function compareReply(text: string, { lines, ends }: ExpectedTurn): Comparison {
  let length = 0;
  for (const [line, { text: wanted }] of lines.entries()) {
    const end = text.indexOf('\n', length);
    const got = text.slice(length, end < 0 ? undefined : end).trimEnd();
    if (end < 0) return { is: wanted.startsWith(got) ? 'unfinished' : 'wrong', line };
    if (got !== wanted) return { is: 'wrong', line };
    length = end + 1;
  }
  const after = text.slice(length);
  if (ends ? /^ *$/.test(after) : after.startsWith(PROMPT)) return { is: 'right', length };
  return { is: after === '' ? 'unfinished' : 'wrong', line: lines.length };
}

/** A reply without the command at its start, if the program repeats commands as a transcript shows them. */
export function withoutEcho(text: string, { input }: ExpectedTurn, echoes: boolean): string {
  if (!echoes || input === undefined) return text;
  const [first = ''] = text.split('\n', 1);
  const isEcho = first === text ? input.startsWith(first.trimEnd()) : first.trimEnd() === input;
  return isEcho ? text.slice(first.length + 1) : text;
}

/** Takes in more text. The reply that ends a game stays in `rest`, since more may follow it. */
export function withMore(
  printed: Printed,
  more: string,
  turns: readonly ExpectedTurn[],
  echoes: boolean,
): Printed {
  const replies = [...printed.replies];
  // A carriage return at the very end waits for the line feed that may follow it.
  let rest = (printed.rest + more).replace(/\r+\n?/g, (run, at: number, all: string) =>
    at + run.length === all.length && run.endsWith('\r') ? '\r' : '\n',
  );
  for (let turn = turns[replies.length]; turn && !turn.ends; turn = turns[replies.length]) {
    const text = withoutEcho(rest, turn, echoes);
    const comparison = compareReply(text, turn);
    if (comparison.is !== 'right') break;
    replies.push(text.slice(0, comparison.length));
    rest = text.slice(comparison.length + PROMPT.length);
  }
  return { replies, rest };
}

/** Where the next prompt ends in a wrong reply, if one has come. `line` is the first wrong one. */
export function endOfWrongReply(text: string, line: number): number | undefined {
  const right = text.split('\n', line).reduce((length, each) => length + each.length + 1, 0);
  const at = `\n${text}`.indexOf(`\n${PROMPT}`, right);
  return at < 0 ? undefined : at + PROMPT.length;
}
