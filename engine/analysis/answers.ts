// The five answers about a world. docs/analysis.md says what they mean.
import { UNDECIDED, type Undecided } from '../base/step-budget';
import type { Cell, LineId } from '../model/records';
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

/** A problem of the game, rather than of its file. */
export interface GameProblem extends Problem {
  /** Equal in problems that come of one mistake. */
  readonly cause?: string | undefined;
  /** The end of its message, which says what to do. */
  readonly advice?: string;
}

/** What the answers take for given, each only where it can make a difference. */
interface Assumptions {
  /** A key or a goal's item is buried, and this seed says where. */
  readonly seed?: number;
  /** The player chooses this cell: the first room's, unless the game can be won only from others. */
  readonly start?: Cell;
  /** So many wrong answers end the game, and the player gives fewer. */
  readonly lives?: number;
}

export interface Outcome {
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | Undecided;
  readonly walkthrough: Play | undefined;
  /** No win has fewer moves than the walkthrough. */
  readonly shortest: boolean;
  /** Why it cannot be won, and mistakes such as a lock without a key. */
  readonly problems: readonly GameProblem[];
  readonly assumes: Assumptions;
  /** The kinds of line and the options that no solver can judge, if that is why all is undecided. */
  readonly unsupported?: readonly string[];
  /** What else may leave an answer undecided, besides the budget, as a clause. */
  readonly obstacle?: string;
}

export interface Trap extends Play {
  /** The room that the last command leaves, and the one it leads to, by name. */
  readonly from: string;
  readonly to: string;
  readonly direction: string;
  readonly reason: string;
  /** That of the problem which says the same, if one does. */
  readonly cause?: string;
  /** What the player has then. Absent if no load would help. */
  readonly carrying?: readonly string[];
}

export interface Analysis extends Outcome {
  /** Room names. */
  readonly unreachable: readonly string[] | Undecided;
  readonly trap: Trap | undefined | Undecided;
  readonly perfect: Play | undefined | Undecided;
  /** Dropping a goal's item might get a player past that goal: into an unreachable room, or through a perfect game. */
  readonly dropsMayHelp?: boolean;
}

/** The analysis of a file that has no room, or could not be read. */
export const NOTHING_KNOWN: Analysis = {
  verdict: UNDECIDED,
  walkthrough: undefined,
  shortest: false,
  problems: [],
  assumes: {},
  unreachable: UNDECIDED,
  trap: UNDECIDED,
  perfect: UNDECIDED,
};
