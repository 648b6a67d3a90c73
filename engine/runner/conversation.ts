// Typing a trial's commands at a running program, and deciding when its run is over.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { ExpectedTurn } from '../grading/expected';
import type { Run, RunEnd } from '../grading/failure';
import { compareReply, endOfWrongReply, NOTHING_PRINTED, withMore, withoutEcho } from '../grading/replies';
import type { Started } from './processes';

/** In seconds. */
export interface Patience {
  readonly opening: number;
  readonly reply: number;
  readonly whole: number;
}

/** A wrong reply that ends in no prompt is over after so many milliseconds. */
const SETTLING = 300;
/** The input stays open for so many milliseconds after the game, so that a program which goes on shows its prompt. */
const LAST_PROMPT = 100;
/** What a program started has so many milliseconds to stop after it. */
const GRACE = 500;
/** A reply that is longer than it should be by so many characters is a flood, and so is this much on standard error. */
const [MOST_EXTRA, MOST_ERRORS] = [100_000, 10_000_000];
/** So many of the last characters of standard error are kept. */
const KEPT_ERRORS = 4000;

/** The input of a program that reads ahead. What it does at the end of that is left open, so its game always ends before. */
export function wholeInputOf(turns: readonly ExpectedTurn[]): string {
  const inputs = [...turns.flatMap(({ input }) => input ?? []), ...(turns.at(-1)?.ends ? [] : ['quit'])];
  return inputs.map((input) => `${input}\n`).join('');
}

/** Plays the turns with a program, as far as it answers rightly, and ends it. Rejects if it cannot be started. */
export async function converse(
  { child, hasChildren, end: endAll }: Started,
  turns: readonly ExpectedTurn[],
  echoes: boolean,
  patience: Patience,
  signal: AbortSignal,
): Promise<Run> {
  let printed = NOTHING_PRINTED;
  let [errors, errorCount] = ['', 0];
  const timers = new Map<'silence' | 'slowness' | 'stopped' | 'input', NodeJS.Timeout>();
  const over = new AbortController();
  const finish = (end: RunEnd | 'exit') => over.abort(end);
  const restOf = (turn: ExpectedTurn | undefined) => (turn ? withoutEcho(printed.rest, turn, echoes) : '');

  function wait(by: 'silence' | 'slowness', seconds: number): void {
    clearTimeout(timers.get(by));
    timers.set(by, setTimeout(finish, 1000 * seconds, { by, seconds }));
  }

  function hear(more: string): void {
    const answered = printed.replies.length;
    printed = withMore(printed, more, turns, echoes);
    const turn = turns[printed.replies.length];
    if (!turn) return finish({ by: 'stopped' });
    if (printed.replies.length > answered) {
      wait('silence', patience.reply);
      if (child.stdin) {
        // Spaces that are there before the command is typed trail the prompt.
        printed = { ...printed, rest: printed.rest.replace(/^ +/, '') };
        child.stdin.write(`${turn.input ?? ''}\n`);
      }
    }
    const rest = restOf(turn);
    const comparison = compareReply(rest, turn);
    const expected = turn.lines.reduce((length, { text }) => length + text.length, 0);
    if (rest.length > expected + MOST_EXTRA) return finish({ by: 'flood' });
    if (comparison.is === 'wrong') {
      if (endOfWrongReply(rest, comparison.line) !== undefined) return finish({ by: 'stopped' });
      if (!timers.has('stopped')) timers.set('stopped', setTimeout(finish, SETTLING, { by: 'stopped' }));
      return;
    }
    // Half a prompt is wrong only until the other half comes.
    clearTimeout(timers.get('stopped'));
    timers.delete('stopped');
    // One more command shows up a game that goes on, and some programs stop only at the end of their input.
    if (turn.ends && !timers.has('input') && compareReply(`${rest.trimEnd()}\n`, turn).is === 'right')
      timers.set(
        'input',
        setTimeout(() => child.stdin?.end('look\n'), LAST_PROMPT),
      );
  }

  await once(child, 'spawn');
  const closed = once(child, 'close');
  // A program may stop without reading what was typed.
  child.stdin?.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (more: string) => {
    if (!over.signal.aborted || over.signal.reason === 'exit') hear(more);
  });
  child.stderr.setEncoding('utf8').on('data', (more: string) => {
    errors = (errors + more).slice(-KEPT_ERRORS);
    if ((errorCount += more.length) > MOST_ERRORS) finish({ by: 'flood' });
  });
  child.on('exit', () => finish('exit'));
  wait('silence', patience.opening);
  wait('slowness', patience.whole);

  try {
    await once(over.signal, 'abort', { signal });
    let end = over.signal.reason as RunEnd | 'exit';
    if (end === 'exit') {
      const leftChildren = hasChildren() && (await delay(GRACE).then(hasChildren));
      end = { by: 'exit', status: child.exitCode, signal: child.signalCode, leftChildren };
    }
    endAll();
    // A process that has got away may hold the pipes open.
    await Promise.race([closed, delay(GRACE, undefined, { ref: false })]);
    const whole = errorCount > KEPT_ERRORS ? `...${errors}` : errors;
    return { ...printed, rest: restOf(turns[printed.replies.length]), end, errors: whole };
  } finally {
    for (const timer of timers.values()) clearTimeout(timer);
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe?.destroy();
  }
}
