// The five answers about a world. docs/analysis.md says what they mean.
import { UNDECIDED, type Undecided } from '../base/step-budget';
import type { LineId } from '../model/records';
import type { Problem } from '../world/problem';

/** Commands that have been replayed through the game's own rules. They include answers and the starting cell. */
export interface Play {
  readonly commands: readonly string[];
  readonly moves: number;
  /** How many rooms they enter, the first included. */
  readonly rooms: number;
  /** The exits that they go through, in order. */
  readonly exits: readonly LineId[];
}

export interface Outcome {
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | Undecided;
  readonly walkthrough: Play | undefined;
  /** No win has fewer moves than the walkthrough. */
  readonly shortest: boolean;
  /** Why it cannot be won, and mistakes such as a lock without a key. */
  readonly problems: readonly Problem[];
  /** The kinds of line and the options that no solver can judge, if that is why all is undecided. */
  readonly unsupported?: readonly string[];
}

export interface Trap extends Play {
  /** The room that the last command leaves, and the one it leads to, by name. */
  readonly from: string;
  readonly to: string;
  readonly direction: string;
  readonly reason: string;
}

export interface Analysis extends Outcome {
  /** Room names. */
  readonly unreachable: readonly string[] | Undecided;
  readonly trap: Trap | undefined | Undecided;
  readonly perfect: Play | undefined | Undecided;
}

/** The analysis of a file that has no room, or could not be read. */
export const NOTHING_KNOWN: Analysis = {
  verdict: UNDECIDED,
  walkthrough: undefined,
  shortest: false,
  problems: [],
  unreachable: UNDECIDED,
  trap: UNDECIDED,
  perfect: UNDECIDED,
};
