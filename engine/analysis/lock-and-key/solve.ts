// The solver for worlds of locks and keys, in which carrying more never hurts and nothing else changes.
// docs/analysis.md says how it finds each answer.
import { UNDECIDED, within, type Undecided } from '../../base/step-budget';
import { warning } from '../../world/problem';
import type { World } from '../../world/world';
import type { Analysis, Outcome, Play } from '../answers';
import { cautionsFor, numbered } from '../cautions';
import { stateAfter, winningMoves, withTakes } from './moves';
import { findPerfect } from './perfect';
import { planWin } from './plan';
import { nodeAt, puzzleGraphOf, type Move, type PuzzleGraph, type SearchState } from './puzzle-graph';
import { whyNot } from './reasons';
import { replayed } from './replay';
import { findShortest } from './shortest';
import { findTrap } from './trap';
import { findUnreachable } from './unreachable';

/** The steps allowed for each search, and for all the replays together. */
const LIMITS = { win: 80e6, shortest: 40e6, unreachable: 24e6, trap: 60e6, perfect: 50e6, replay: 26e6 };
export type Limits = typeof LIMITS;

function limitsFor({ rooms: { length } }: World): Limits {
  // Past the size of hand-made worlds, a prompt verdict matters more than proving its route shortest.
  const limits = { ...LIMITS, shortest: LIMITS.shortest / (length > 1000 ? 3 : 1) };
  // A step takes twice as long once the world no longer fits the processor's cache.
  if (length > 30_000) for (const search of Object.keys(limits) as (keyof Limits)[]) limits[search] /= 2;
  return limits;
}

/** So many goals get a reason each when none can be won. */
const MOST_REASONS = 3;

function reasonsFrom(graph: PuzzleGraph, state: SearchState): [room: number, reason: string][] {
  return graph.goals.slice(0, MOST_REASONS).map((room) => [room, whyNot(graph, state, room)]);
}

function outcomeOf(graph: PuzzleGraph, limits: Limits): Outcome {
  const { world, start: from } = graph;
  const problems = cautionsFor(world);
  const without = { walkthrough: undefined, shortest: false, problems };
  if (graph.goals.length === 0) return { ...without, verdict: 'no-goal' };

  const plan = within(limits.win, (budget) => planWin(graph, budget, from));
  const best = plan && within(limits.shortest, (budget) => findShortest(graph, budget));
  if (!plan || !best) {
    const findings = reasonsFrom(graph, from).map(([goal, reason]) => {
      const { room } = nodeAt(graph, goal);
      return [
        room.goal?.id ?? room.id,
        warning('unwinnable', `The goal in ${room.name} cannot be won: ${reason}.`),
      ] as const;
    });
    return { ...without, verdict: 'unwinnable', problems: [...numbered(world, findings), ...problems] };
  }

  let moves: Move[] | Undecided = UNDECIDED;
  if (best !== UNDECIDED) {
    const edges = best.filter((move) => typeof move !== 'number');
    moves = withTakes(graph, from, edges, nodeAt(graph, edges.at(-1)?.to ?? from.room).goal);
  } else if (plan !== UNDECIDED) {
    moves = within(limits.win, (budget) => winningMoves(graph, budget, from, plan));
  }
  const walkthrough =
    moves === UNDECIDED ? moves : replayed(graph, limits, moves, ({ ending }) => ending === 'won');
  if (walkthrough === UNDECIDED) return { ...without, verdict: UNDECIDED };
  return { verdict: 'winnable', walkthrough, shortest: best !== UNDECIDED, problems };
}

function trapOf(graph: PuzzleGraph, limits: Limits): Analysis['trap'] {
  const moves = within(limits.trap, (budget) => findTrap(graph, budget));
  if (moves === undefined || moves === UNDECIDED) return moves;
  if (graph.hasStackedBurials) return UNDECIDED;
  const state = moves.reduce(stateAfter, graph.start);
  const { id, name } = nodeAt(graph, state.room).room;
  const play = replayed(graph, limits, moves, ({ ending, room }) => !ending && room === id);
  const last = moves.at(-1);
  if (play === UNDECIDED || typeof last !== 'object') return UNDECIDED;
  const reason = [...new Set(reasonsFrom(graph, state).map(([, each]) => each))].join('; ');
  return {
    ...play,
    from: nodeAt(graph, last.from).room.name,
    to: name,
    direction: last.exit.direction,
    reason,
  };
}

function perfectOf(graph: PuzzleGraph, limits: Limits, walkthrough: Play | undefined): Analysis['perfect'] {
  if (walkthrough?.rooms === graph.nodes.length) return walkthrough;
  const moves = within(limits.perfect, (budget) => findPerfect(graph, budget));
  if (moves === undefined || moves === UNDECIDED) return moves;
  return replayed(
    graph,
    limits,
    moves,
    ({ ending }, rooms) => rooms === graph.nodes.length && ending === (walkthrough && 'won'),
  );
}

export interface Asked {
  /** Decides where items are buried. Absent: 0. */
  readonly seed?: number;
  /** Is handed the verdict, which comes first, since the rest can take longer. */
  readonly early?: (outcome: Outcome) => void;
  readonly limits?: Partial<Limits>;
}

/** Analyses a world that has a room, and only lines that this solver allows. */
export function solveLockAndKey(world: World, { seed = 0, early, limits: overrides }: Asked): Analysis {
  const limits = { ...limitsFor(world), ...overrides };
  const graph = puzzleGraphOf(world, seed);
  const outcome = outcomeOf(graph, limits);
  early?.(outcome);

  const { verdict, walkthrough } = outcome;
  const missed = findUnreachable(graph, limits.unreachable);
  const trap = verdict === 'winnable' ? trapOf(graph, limits) : verdict === UNDECIDED ? UNDECIDED : undefined;
  const imperfect = verdict === 'unwinnable' || (missed !== UNDECIDED && missed.length > 0);
  const perfect = imperfect
    ? undefined
    : verdict === UNDECIDED
      ? UNDECIDED
      : perfectOf(graph, limits, walkthrough);
  // Digging down to a key may bring up a goal item that ends the game first.
  const doubtful = graph.hasStackedBurials && walkthrough && typeof perfect !== 'object';
  const unreachable =
    missed === UNDECIDED || doubtful ? UNDECIDED : missed.map((room) => nodeAt(graph, room).room.name);
  return { ...outcome, unreachable, trap, perfect };
}
