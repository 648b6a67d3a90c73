// Shrinking a failure by running the program again, within a budget.
import { setImmediate as breathe } from 'node:timers/promises';
import { expectedTurns } from '../grading/expected';
import { failureOf, type Finding } from '../grading/failure';
import type { Failure } from '../grading/grade';
import { shrink, type Scope } from '../grading/shrink';
import type { Trial } from '../grading/trial';
import type { Tester } from './tester';

/** A shrinking has so many runs, and so many times the wait for one reply. Every run that shows a hang takes a wait. */
const BUDGET = { runs: 150, waits: 6, waitsForHang: 2 };

const isHang = ({ run }: Finding) => run.fault === 'hang';

/** The smallest trial that comes to the same command and line as a finding. Most faults show there, and it takes no run to find. */
async function likeliest(
  { trial, turn, missed }: Finding,
  scope: Scope,
  isLate: () => boolean,
): Promise<Trial> {
  const shrunk = await shrink(trial, scope, async (smaller) => {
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

async function shrunk(first: Finding, scope: Scope, test: Tester, timeout: number) {
  const [began, waits] = [performance.now(), isHang(first) ? BUDGET.waitsForHang : BUDGET.waits];
  const isPast = (share: number) => performance.now() - began > share * waits * timeout * 1000;
  let [finding, runs] = [first, 0];
  async function attempt(trial: Trial) {
    if (++runs > BUDGET.runs || isPast(1)) return 'give-up';
    const found = await test(trial, true);
    if (!found || isHang(found) !== isHang(first)) return 'passes';
    finding = found;
    return found.trial;
  }
  const guess = await likeliest(first, scope, () => isPast(0.5));
  if (guess !== first.trial) await attempt(guess);
  const { isSmallest } = await shrink(finding.trial, scope, attempt);
  // A hang was only waited for briefly.
  const proved = isHang(first) && finding !== first ? await test(finding.trial) : finding;
  return proved ? { finding: proved, isSmallest } : { finding: first, isSmallest: false };
}

/** The smallest failure that a finding leads to. In a given world, the fewest commands in that very world are found first. */
export async function shrinkFailure(
  first: Finding,
  test: Tester,
  { timeout, isGivenWorld }: { timeout: number; isGivenWorld: boolean },
): Promise<Failure> {
  const whole = isGivenWorld ? (await shrunk(first, 'commands', test, timeout)).finding : undefined;
  const { finding, isSmallest } = await shrunk(whole ?? first, 'all', test, timeout);
  return failureOf(finding, isSmallest, whole);
}
