// Running trials with one program, in the manner that suits it.
import { expectedTurns } from '../grading/expected';
import { judge, type Finding } from '../grading/failure';
import { textOf, type Fields, type Trial } from '../grading/trial';
import type { Manner, Patience } from './conversation';
import { runOnce, type Program } from './program';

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

  // A busy machine can make a program look as if it waits for input, and some lose what is typed ahead.
  let readsAhead: boolean | undefined = stuck && true;
  const test: Tester = async (trial, isHasty = false) => {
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
  return { test, stuck };
}
