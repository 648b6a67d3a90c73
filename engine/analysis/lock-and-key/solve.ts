// The solver for worlds of locks and keys, in which carrying more never hurts and nothing else changes.
// docs/analysis.md says how it finds each answer.
import { spend, UNDECIDED, within, type Undecided } from '../../base/step-budget';
import { wholeCellOf } from '../../model/grid';
import type { Game } from '../../play/game';
import type { World } from '../../world/world';
import { NOTHING_KNOWN, type Analysis, type Asked, type Outcome, type Play } from '../answers';
import { cautionsFor, numbered } from '../cautions';
import { endingsOf } from '../endings';
import { stateAfter, winningMoves, withTakes } from './moves';
import { findPerfect } from './perfect';
import { planWin } from './plan';
import { nodeAt, puzzleGraphOf, seeded, withOnlyGoal, type Move, type PuzzleGraph } from './puzzle-graph';
import { flood } from './reach';
import { leadsToGoal, reasonFrom } from './reasons';
import { replayed } from './replay';
import { findShortest } from './shortest';
import { choosesStart, findStart, startingIn } from './starts';
import { findTrap } from './trap';
import { findUnreachable } from './unreachable';
import { unwinnableGoals, unwinnableSeed, unwinnableStart } from './warnings';

/** The steps allowed for each search, and for all the replays together. */
const LIMITS = {
  win: 80e6,
  shortest: 40e6,
  unreachable: 24e6,
  trap: 60e6,
  perfect: 50e6,
  replay: 26e6,
  starts: 20e6,
  seeds: 20e6,
  goals: 30e6,
};
export type Limits = typeof LIMITS;

/** These searches keep all that they find, so memory sets a limit. */
const MOST_EFFORT = 4;

const LATER = ['trap', 'unreachable', 'perfect'] as const;

function limitsFor({ rooms: { length } }: World, effort: number): Limits {
  // Past the size of hand-made worlds, a prompt verdict matters more than proving its route shortest.
  const limits = { ...LIMITS, shortest: LIMITS.shortest / (length > 1000 ? 3 : 1) };
  // A step takes twice as long once the world no longer fits the processor's cache.
  const factor = length > 30_000 ? effort / 2 : effort;
  for (const search of Object.keys(limits) as (keyof Limits)[]) limits[search] *= factor;
  return limits;
}

function assumptionsOf(graph: PuzzleGraph): Outcome['assumes'] {
  const { rooms, settings } = graph.world;
  const asks = () =>
    rooms.some(({ riddles, exits }) => riddles.length > 0 || exits.some((exit) => exit.challenge));
  return {
    ...(graph.buried.length > 0 && { seed: graph.seed }),
    ...(choosesStart(graph) && { start: wholeCellOf(nodeAt(graph, graph.start.room).room) }),
    ...(settings.lives !== undefined && asks() && { lives: settings.lives }),
  };
}

type Verdict = Pick<Outcome, 'verdict' | 'walkthrough' | 'shortest'>;

const withoutWin = (verdict: Outcome['verdict']): Verdict => ({
  verdict,
  walkthrough: undefined,
  shortest: false,
});

/** The verdict for a player at the graph's own start. */
function verdictOf(graph: PuzzleGraph, limits: Limits): Verdict {
  const { start: from } = graph;
  if (graph.goals.length === 0) return withoutWin('no-goal');

  const plan = within(limits.win, (budget) => planWin(graph, budget, from));
  const best = plan && within(limits.shortest, (budget) => findShortest(graph, budget));
  if (!plan || !best) return withoutWin('unwinnable');

  let moves: Move[] | Undecided = UNDECIDED;
  if (best !== UNDECIDED) {
    const edges = best.filter((move) => typeof move !== 'number');
    moves = withTakes(graph, from, edges, nodeAt(graph, edges.at(-1)?.to ?? from.room).goal);
  } else if (plan !== UNDECIDED) {
    moves = within(limits.win, (budget) => winningMoves(graph, budget, from, plan));
  }
  const walkthrough =
    moves === UNDECIDED ? moves : replayed(graph, limits, moves, ({ ending }) => ending === 'won');
  if (walkthrough === UNDECIDED) return withoutWin(UNDECIDED);
  return { verdict: 'winnable', walkthrough, shortest: best !== UNDECIDED };
}

/** The verdict with a seed, and the graph of the start that it is about: the first room, unless only another can win. */
function outcomeOf(
  bare: PuzzleGraph,
  seed: number,
  limits: Limits,
): { graph: PuzzleGraph; outcome: Outcome } {
  let graph = seeded(bare, seed);
  let found = verdictOf(graph, limits);
  if (found.verdict === 'unwinnable' && choosesStart(graph)) {
    const other = within(limits.starts, (budget) => findStart(graph, budget, true));
    if (other === UNDECIDED) found = withoutWin(UNDECIDED);
    else if (other !== undefined) found = verdictOf((graph = startingIn(graph, other)), limits);
  }
  const findings =
    found.verdict === 'unwinnable'
      ? unwinnableGoals(graph)
      : found.verdict === 'no-goal'
        ? []
        : [...unwinnableSeed(bare, limits.seeds), ...unwinnableStart(graph, limits.starts)];
  const outcome: Outcome = {
    ...found,
    problems: [...numbered(bare.world, findings), ...cautionsFor(bare.world)],
    assumes: assumptionsOf(graph),
    ...(graph.hasStackedBurials && {
      obstacle: `seed ${seed} buries several items in one room, or there are too many ways to try`,
    }),
  };
  return { graph, outcome };
}

/** What the verdict says of each goal. Where there are several, it leaves them open. */
function goalEndings({ world, goals }: PuzzleGraph, { verdict, walkthrough }: Outcome): Analysis['endings'] {
  return endingsOf(world, () =>
    verdict === 'unwinnable' ? undefined : (goals.length === 1 && walkthrough) || UNDECIDED,
  );
}

/** A play to each of several goals, as if it were the only one. Undecided where another goal then gets in the way. */
function eachGoal(graph: PuzzleGraph, limits: Limits): Analysis['endings'] {
  const plays = new Map(
    graph.goals.map((end) => {
      const { id, goal } = nodeAt(graph, end).room;
      const moves = within(limits.goals / graph.goals.length, (budget) => {
        spend(budget, 10 * graph.nodes.length);
        const alone = withOnlyGoal(graph, end);
        const plan = planWin(alone, budget, graph.start);
        return plan && winningMoves(alone, budget, graph.start, plan);
      });
      const isRight = ({ ending, room }: Game) => ending === 'won' && room === id;
      return [goal?.id, typeof moves === 'object' ? replayed(graph, limits, moves, isRight) : moves] as const;
    }),
  );
  return endingsOf(graph.world, (id) => plays.get(id));
}

function trapOf(graph: PuzzleGraph, limits: Limits): Analysis['trap'] {
  const moves = within(limits.trap, (budget) => findTrap(graph, budget));
  if (moves === undefined || moves === UNDECIDED) return moves;
  if (graph.hasStackedBurials) return UNDECIDED;
  const state = moves.reduce(stateAfter, graph.start);
  const { id, name } = nodeAt(graph, state.room).room;
  let carried: readonly string[] = [];
  const play = replayed(graph, limits, moves, ({ ending, room, inventory }) => {
    carried = inventory;
    return !ending && room === id;
  });
  const last = moves.at(-1);
  if (play === UNDECIDED || typeof last !== 'object') return UNDECIDED;
  return {
    ...play,
    from: nodeAt(graph, last.from).room.name,
    to: name,
    command: `go ${last.exit.direction}`,
    ...reasonFrom(graph, state),
    ...(leadsToGoal(graph, state.room) && { carrying: carried }),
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

/** Analyses a world that has a room, and only lines that this solver allows. */
export function solveLockAndKey(
  world: World,
  { seed = 0, effort = 1, early, verdictOnly }: Asked,
  overrides?: Partial<Limits>,
): Analysis {
  const limits = { ...limitsFor(world, Math.min(effort, MOST_EFFORT)), ...overrides };
  const { graph, outcome } = outcomeOf(puzzleGraphOf(world), seed, limits);
  const endings = goalEndings(graph, outcome);
  const soFar = { ...NOTHING_KNOWN, ...outcome, endings, unused: [] };
  early?.({
    ...soFar,
    pending: endings.some(({ play }) => play === UNDECIDED) ? [...LATER, 'endings'] : LATER,
  });
  if (verdictOnly) return soFar;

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
  // A flood goes past every goal, so what it misses is out of any player's reach.
  const flooded = () => flood(graph, { left: Infinity }, graph.start).rooms.length;
  const dropsMayHelp =
    verdict !== 'no-goal' &&
    verdict !== 'unwinnable' &&
    perfect === undefined &&
    (missed === UNDECIDED || missed.length === 0 || flooded() + missed.length > graph.nodes.length);
  const isOpen =
    [verdict, unreachable, trap, perfect].includes(UNDECIDED) || (walkthrough && !outcome.shortest);
  const canLookFurther = effort < MOST_EFFORT && Boolean(isOpen) && !graph.hasStackedBurials;
  return {
    ...soFar,
    ...(walkthrough && graph.goals.length > 1 && { endings: eachGoal(graph, limits) }),
    unreachable,
    trap,
    perfect,
    dropsMayHelp,
    canLookFurther,
  };
}
