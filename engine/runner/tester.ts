// Running trials with one program, in the manner that suits it.
import { expectedTurns } from '../grading/expected';
import { judge, type Finding } from '../grading/failure';
import { textOf, type Fields, type Trial } from '../grading/trial';
import type { Patience } from './conversation';
import { runOnce, type Manner, type Program } from './program';

/** A whole game has so many times the wait for one reply. */
const WHOLE_GAME = 6;
/** The least wait, in seconds, where a program's own speed sets it. */
const SHORTEST_WAIT = 0.4;

/** Runs a trial. With `hasty`, a hang is soon given up on, so it is not proved. */
export type Tester = (trial: Trial, hasty?: boolean) => Promise<Finding | undefined>;

/** Learns how a program behaves on a pipe, from a game in one room. It is `stuck` if even that game's opening hangs. */
export async function testerOf(
  program: Program,
  room: Fields,
  timeout: number,
  signal: AbortSignal,
): Promise<{ test: Tester; stuck: Finding | undefined }> {
  const patient: Patience = { opening: timeout, reply: timeout, whole: WHOLE_GAME * timeout };
  const play = async (trial: Trial, manner: Manner, patience: Patience) => {
    const turns = expectedTurns(trial);
    const run = await runOnce(program, textOf(trial.lines), turns, { manner, patience, signal });
    return { run, finding: judge(trial, turns, run) };
  };
  const hangsAtOnce = (finding: Finding | undefined) =>
    finding?.run.fault === 'hang' && finding.trial.commands.length === 0;

  const began = performance.now();
  const { run, finding } = await play(
    { lines: [room], commands: ['quit'] },
    { readsAhead: true, echoes: false },
    patient,
  );
  const stuck = hangsAtOnce(finding) ? finding : undefined;
  const echoes = run.replies.length === 1 && /^quit *\n/.test(run.rest);
  const wait = Math.min(timeout, SHORTEST_WAIT + (3 * (performance.now() - began)) / 1000);
  const hasty = { opening: wait, reply: wait, whole: timeout };

  /** A program that does not flush loses its output when it dies, so the command that does it must be searched for. */
  async function playAhead(trial: Trial, patience: Patience): Promise<Finding | undefined> {
    const manner = { readsAhead: true, echoes };
    const whole = await play(trial, manner, patience);
    const fault = whole.finding?.run.fault;
    if (stuck || (fault !== 'crash' && fault !== 'hang')) return whole.finding;
    const upTo = (count: number): Trial => ({ ...trial, commands: trial.commands.slice(0, count) });
    const shown = whole.run.replies.length;
    let [least, most, failing] = [shown, trial.commands.length, whole.run];
    for (let count = least; least < most; count = (least + most) >> 1) {
      const part = await play(upTo(count), manner, hasty);
      if (part.finding?.run.fault === fault) [most, failing] = [count, part.run];
      else least = count + 1;
    }
    // A game without commands has still been given a quit, which may be what it dies of.
    const found = most === 0 && failing.rest === '' ? { ...trial, commands: ['quit'] } : upTo(most);
    return found.commands.length === shown
      ? whole.finding
      : judge(found, expectedTurns(found), failing, found.commands.length);
  }

  // Node's pipes are sockets, which cannot be opened as /dev/stdin.
  const needsInput = (typed: Finding | undefined) =>
    hangsAtOnce(typed) ||
    (typed?.run.fault === 'crash' && typed.trial.commands.length === 0 && run.replies.length > 0);
  const playTyped = async (trial: Trial, patience: Patience) =>
    (await play(trial, { readsAhead: false, echoes }, patience)).finding;

  let readsAhead: boolean | undefined = stuck && true;
  const test: Tester = async (trial, isHasty = false) => {
    const patience = isHasty ? hasty : patient;
    if (readsAhead !== undefined) return (readsAhead ? playAhead : playTyped)(trial, patience);
    const typed = await playTyped(trial, { ...patience, opening: wait });
    readsAhead = needsInput(typed);
    if (!readsAhead) return typed;
    const ahead = await playAhead(trial, patience);
    if (!ahead) return undefined;
    // A busy machine can make a program look as if it waits for input, and some lose what is typed ahead.
    const again = await playTyped(trial, patience);
    readsAhead = needsInput(again);
    return readsAhead ? ahead : again;
  };
  return { test, stuck };
}
