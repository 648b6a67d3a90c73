// The five answers about a world. docs/analysis.md says what they mean and how they are found.
import { warning, type Problem } from '../world/problem';
import type { World } from '../world/world';
import { cautionsFor, goalLineOf, numbered } from './cautions';
import { planWin } from './gather';
import { mazeOf, placeAt, type Maze, type Move, type Stand } from './maze';
import { findPerfect } from './perfect';
import { whyNot } from './reasons';
import { replayed, type Play } from './replay';
import { findShortest } from './shortest';
import { findTrap } from './trap';
import { findUnreachable } from './unreachable';
import { standAfter, winningMoves, withTakes } from './walk';
import { UNDECIDED, within, type Undecided } from './work';

/** The steps allowed for each search, and for all the replays together. */
const BUDGET = { win: 80e6, shortest: 40e6, unreachable: 24e6, trap: 60e6, perfect: 50e6, replay: 26e6 };
export type Budget = typeof BUDGET;

function budgetFor({ rooms: { length } }: World): Budget {
  // Past the size of hand-made worlds, a prompt verdict matters more than proving its route shortest.
  const budget = { ...BUDGET, shortest: BUDGET.shortest / (length > 1000 ? 3 : 1) };
  // A step takes twice as long once the world no longer fits the processor's cache.
  if (length > 30_000) for (const search of Object.keys(budget) as (keyof Budget)[]) budget[search] /= 2;
  return budget;
}

/** So many goals get a reason each when none can be won. */
const MOST_REASONS = 3;

export interface Outcome {
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | Undecided;
  readonly walkthrough: Play | undefined;
  /** No win has fewer moves than the walkthrough. */
  readonly shortest: boolean;
  /** Why it cannot be won, and mistakes such as a lock without a key. */
  readonly problems: readonly Problem[];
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

function reasonsFrom(maze: Maze, stand: Stand): [room: number, reason: string][] {
  return maze.goals.slice(0, MOST_REASONS).map((room) => [room, whyNot(maze, stand, room)]);
}

function outcomeOf(maze: Maze, budget: Budget): Outcome {
  const { world, start: from } = maze;
  const problems = cautionsFor(world);
  const without = { walkthrough: undefined, shortest: false, problems };
  if (maze.goals.length === 0) return { ...without, verdict: 'no-goal' };

  const plan = within(budget.win, (work) => planWin(maze, work, from));
  const best = plan && within(budget.shortest, (work) => findShortest(maze, work));
  if (!plan || !best) {
    const findings = reasonsFrom(maze, from).map(([goal, reason]) => {
      const { room } = placeAt(maze, goal);
      return [
        goalLineOf(room),
        warning('unwinnable', `The goal in ${room.name} cannot be won: ${reason}.`),
      ] as const;
    });
    return { ...without, verdict: 'unwinnable', problems: [...numbered(world, findings), ...problems] };
  }

  let moves: Move[] | Undecided = UNDECIDED;
  if (best !== UNDECIDED) {
    const ways = best.filter((move) => typeof move !== 'number');
    moves = withTakes(maze, from, ways, placeAt(maze, ways.at(-1)?.to ?? from.room).goal);
  } else if (plan !== UNDECIDED) {
    moves = within(budget.win, (work) => winningMoves(maze, work, from, plan));
  }
  const walkthrough =
    moves === UNDECIDED ? moves : replayed(maze, budget, moves, ({ ending }) => ending === 'won');
  if (walkthrough === UNDECIDED) return { ...without, verdict: UNDECIDED };
  return { verdict: 'winnable', walkthrough, shortest: best !== UNDECIDED, problems };
}

function trapOf(maze: Maze, budget: Budget): Analysis['trap'] {
  const moves = within(budget.trap, (work) => findTrap(maze, work));
  if (moves === undefined || moves === UNDECIDED) return moves;
  if (maze.stacked) return UNDECIDED;
  const stand = moves.reduce(standAfter, maze.start);
  const { id, name } = placeAt(maze, stand.room).room;
  const play = replayed(maze, budget, moves, ({ ending, room }) => !ending && room === id);
  const last = moves.at(-1);
  if (play === UNDECIDED || typeof last !== 'object') return UNDECIDED;
  const reason = [...new Set(reasonsFrom(maze, stand).map(([, each]) => each))].join('; ');
  return {
    ...play,
    from: placeAt(maze, last.from).room.name,
    to: name,
    direction: last.exit.direction,
    reason,
  };
}

function perfectOf(maze: Maze, budget: Budget, walkthrough: Play | undefined): Analysis['perfect'] {
  if (walkthrough?.rooms === maze.places.length) return walkthrough;
  const moves = within(budget.perfect, (work) => findPerfect(maze, work));
  if (moves === undefined || moves === UNDECIDED) return moves;
  return replayed(
    maze,
    budget,
    moves,
    ({ ending }, rooms) => rooms === maze.places.length && ending === (walkthrough && 'won'),
  );
}

export interface Asked {
  /** Decides where items are buried. Absent: 0. */
  readonly seed?: number;
  /** Is handed the verdict, which comes first, since the rest can take longer. */
  readonly early?: (outcome: Outcome) => void;
  readonly limits?: Partial<Budget>;
}

/** Analyses a world. */
export function analyse(world: World, { seed = 0, early, limits }: Asked = {}): Analysis {
  if (world.rooms.length === 0) return NOTHING_KNOWN;
  const budget = { ...budgetFor(world), ...limits };
  const maze = mazeOf(world, seed);
  const outcome = outcomeOf(maze, budget);
  early?.(outcome);

  const { verdict, walkthrough } = outcome;
  const missed = findUnreachable(maze, budget.unreachable);
  const trap = verdict === 'winnable' ? trapOf(maze, budget) : verdict === UNDECIDED ? UNDECIDED : undefined;
  const imperfect = verdict === 'unwinnable' || (missed !== UNDECIDED && missed.length > 0);
  const perfect = imperfect
    ? undefined
    : verdict === UNDECIDED
      ? UNDECIDED
      : perfectOf(maze, budget, walkthrough);
  // Digging down to a key may bring up a prize that ends the game first.
  const doubtful = maze.stacked && walkthrough && typeof perfect !== 'object';
  const unreachable =
    missed === UNDECIDED || doubtful ? UNDECIDED : missed.map((room) => placeAt(maze, room).room.name);
  return { ...outcome, unreachable, trap, perfect };
}
