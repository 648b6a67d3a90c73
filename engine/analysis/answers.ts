// The answers about a world. docs/analysis.md says what they mean.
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
  /** The answers range over plays that drop things too, as they do in every world with rules. A trap's own play never drops. */
  readonly mayDrop?: boolean;
  /** In a world that cannot be won: a play that does as many of the steps towards a win as were found to be possible. */
  readonly furthest?: Play | undefined;
}

export interface Trap extends Play {
  /** The room that the last command is given in, and the one that it leaves the player in, by name. */
  readonly from: string;
  readonly to: string;
  /** That command, without the reply to any question that it raises. */
  readonly command: string;
  /** The rule that it runs, or the last of them to change anything. */
  readonly rule?: LineId | undefined;
  /** What was lost and why that matters, as a clause. */
  readonly reason: string;
  /** It is not proved that the game could still be won before that command. */
  readonly mayBeEarlier?: boolean;
  /** That of the problem which says the same, if one does. */
  readonly cause?: string;
  /** What the player has then. Absent if no load would help. */
  readonly carrying?: readonly string[];
}

/** A goal's line, or a rule with `win` or `lose`. */
export interface EndingAnswer {
  readonly id: LineId;
  readonly ending: 'won' | 'lost';
  /** One that ends there. Absent: none does. */
  readonly play: Play | undefined | Undecided;
}

/** The questions that the analysis answers. */
export const QUESTIONS = [
  'verdict',
  'shortest',
  'trap',
  'unreachable',
  'endings',
  'unused',
  'perfect',
] as const;
export type ProofQuestion = (typeof QUESTIONS)[number];

export interface Analysis extends Outcome {
  /** In file order. */
  readonly endings: readonly EndingAnswer[];
  /** The `on`, `onenter` and `onturn` rules that run in no play. */
  readonly unused: readonly LineId[] | Undecided;
  /** While `unused` is undecided: the rules that are proved never to run, and those that are in doubt. */
  readonly unusedSoFar?: { readonly never: readonly LineId[]; readonly doubtful: readonly LineId[] };
  /** The questions that are still being worked on, and so are undecided for now. */
  readonly pending?: readonly ProofQuestion[];
  /** How many states of the game were looked at for each question that was left undecided, where they are counted. */
  readonly looked?: Readonly<Partial<Record<ProofQuestion, number>>>;
  /** A greater `effort` would look further at something that is undecided, or at whether the route is shortest. */
  readonly canLookFurther?: boolean;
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
  endings: [],
  unused: UNDECIDED,
  unreachable: UNDECIDED,
  trap: UNDECIDED,
  perfect: UNDECIDED,
};

/** How far a long analysis has come. */
export interface SearchProgress {
  readonly question: ProofQuestion;
  /** How many states have been looked at for it. */
  readonly states: number;
  /** The part of its budget that is spent, from 0 to 1. */
  readonly share: number;
}

/** How an analysis is to be run. */
export interface Asked {
  /** Decides where items are buried. Absent: 0. */
  readonly seed?: number | undefined;
  /** Multiplies every budget. Absent: 1. */
  readonly effort?: number | undefined;
  /** Is handed all that is known each time that an answer is found, the verdict first. The rest are `pending`. */
  readonly early?: (soFar: Analysis) => void;
  /** Is called several times a second while a world with rules is searched. */
  readonly progress?: (progress: SearchProgress) => void;
  /** Leaves all but the verdict undecided. */
  readonly verdictOnly?: boolean;
  /** The number by which a sentence names a line, where the author sees another file than the world's own text. */
  readonly lineOf?: (line: number) => number;
}

/** The questions that an analysis has left undecided. */
export function openQuestions(analysis: Analysis): ProofQuestion[] {
  return QUESTIONS.filter((question) => {
    if (question === 'shortest') return analysis.verdict === 'winnable' && !analysis.shortest;
    if (question === 'endings') return analysis.endings.some(({ play }) => play === UNDECIDED);
    return analysis[question] === UNDECIDED;
  });
}
