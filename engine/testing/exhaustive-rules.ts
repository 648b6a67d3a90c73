// The analysis's answers about a world with rules, by brute force through the game's own `step`. For small worlds only.
import { lineNumbers } from '../document/difference';
import type { Cell, LineId } from '../model/records';
import type { Game, Turn } from '../play/game';
import { start } from '../play/step';
import { hasVisited } from '../play/visits';
import { roomAt, type World } from '../world/world';
import { bare, chooser, type Choice } from './every-command';
import { keyMaker } from './exhaustive';

interface State {
  readonly game: Game;
  readonly next: Edge[];
  readonly previous: State[];
}

interface Edge {
  /** Absent for the opening. */
  readonly from: State | undefined;
  readonly to: State;
  readonly inputs: readonly string[];
  readonly moves: number;
  /** The rooms that it shows, as bits. */
  readonly entered: number;
  readonly drops: boolean;
}

/** A play, from its last edge back. */
interface Path {
  readonly edge: Edge;
  readonly before: Path | undefined;
  readonly moves: number;
}

/** Whether the game's own `drop` moved an item in a turn. */
export function drops({ output }: Turn): boolean {
  return output.some(({ key }) => key === 'drop');
}

/** The goals and the rules with `win` or `lose`, in file order. */
function endingsOf({ rooms, settings, document }: World) {
  const numbers = lineNumbers(document);
  const ruled = settings.rules.flatMap(({ id, effects }) => {
    const last = effects.at(-1)?.do;
    return last === 'win' || last === 'lose'
      ? ({ id, ending: last === 'win' ? 'won' : 'lost' } as const)
      : [];
  });
  const goals = rooms.flatMap(({ goal }) => (goal ? ({ id: goal.id, ending: 'won' } as const) : []));
  return [...goals, ...ruled].sort((a, b) => (numbers[a.id] ?? 0) - (numbers[b.id] ?? 0));
}

/** The line of the rule or the goal that ended the game in a turn, if one did. */
export function endedBy(world: World, { game, trace = [] }: Turn): LineId | undefined {
  if (!game.ending) return undefined;
  const last = trace.findLast(({ failed }) => !failed)?.line;
  const effect = world.settings.rules.find(({ id }) => id === last)?.effects.at(-1)?.do;
  if (effect === 'win' || effect === 'lose') return last;
  return game.ending === 'won' ? roomAt(world, game.room).goal?.id : undefined;
}

/** For each state that allowed edges lead to, a path there with the fewest moves. */
function pathsFrom(opening: Edge, allows: (edge: Edge) => boolean): Map<State, Path> {
  const queue: Path[] = [{ edge: opening, before: undefined, moves: opening.moves }];
  const best = new Map(queue.map((path) => [path.edge.to, path]));
  for (const before of queue) {
    if (best.get(before.edge.to) !== before) continue;
    for (const edge of before.edge.to.next) {
      const moves = before.moves + edge.moves;
      if (!allows(edge) || moves >= (best.get(edge.to)?.moves ?? Infinity)) continue;
      const path = { edge, before, moves };
      best.set(edge.to, path);
      queue.push(path);
    }
  }
  return best;
}

function inputsOf(path: Path | undefined): string[] {
  const edges = [];
  for (let rest = path; rest; rest = rest.before) edges.push(rest.edge);
  return edges.reverse().flatMap(({ inputs }) => inputs);
}

/** Whether one play shows all these rooms, as bits, and comes to a state that suits. */
function canTour(opening: Edge, rooms: number, suits: (state: State) => boolean): boolean {
  const seen = new Map<State, Set<number>>();
  const tours: Pick<Edge, 'to' | 'entered'>[] = [opening];
  for (const tour of tours) {
    if (tour.entered === rooms && suits(tour.to)) return true;
    for (const { to, entered: more } of tour.to.next) {
      const [entered, known] = [tour.entered | more, seen.get(to) ?? new Set<number>()];
      if (known.has(entered)) continue;
      seen.set(to, known.add(entered));
      tours.push({ to, entered });
    }
  }
  return false;
}

/** Whether a turn plainly left a game as it was, and ran no rule for the first time. Most do, and they need no key. */
function isIdle(before: Game, { game, trace = [] }: Turn, runs: ReadonlyMap<LineId, unknown>): boolean {
  const fields = game === before ? [] : (Object.keys(game) as (keyof Game)[]);
  return (
    fields.every((field) => field === 'memory' || game[field] === before[field]) &&
    trace.every(({ line, failed }) => failed ?? runs.has(line))
  );
}

interface Limits {
  readonly most?: number;
  readonly seed?: number | undefined;
  /** Where to start, if asked. Absent: the first room's. */
  readonly cell?: Cell | undefined;
}

/** Every state of a world, and the first edge in which each rule runs and each ending comes. */
function explore(world: World, { most = Infinity, seed, cell }: Limits) {
  const [keyOf, choicesIn] = [keyMaker(), chooser(world, cell)];
  const states = new Map<string, State>();
  const [runs, ends] = [new Map<LineId, Edge>(), new Map<LineId, Edge>()];
  const follow = (from: State | undefined, { inputs, turn }: Choice): Edge => {
    const { visits, moves } = turn.game;
    const game = bare(world, turn.game);
    const key = keyOf(game);
    const to = states.get(key) ?? { game, next: [], previous: [] };
    states.set(key, to);
    const entered = world.rooms.reduce((bits, { id }, at) => bits | (+hasVisited(visits, id) << at), 0);
    const edge = { from, to, inputs, moves, entered, drops: drops(turn) };
    for (const { line, failed } of turn.trace ?? []) if (!failed && !runs.has(line)) runs.set(line, edge);
    const ending = endedBy(world, turn);
    if (ending !== undefined && !ends.has(ending)) ends.set(ending, edge);
    if (from && (to !== from || entered !== 0)) {
      from.next.push(edge);
      to.previous.push(from);
    }
    return edge;
  };
  const opening = follow(undefined, { inputs: [], turn: start(world, { seed }) });
  for (const state of states.values()) {
    if (states.size > most) return undefined;
    for (const choice of choicesIn(state.game))
      if (!isIdle(state.game, choice.turn, runs)) follow(state, choice);
  }
  const stateOf = (game: Game) => states.get(keyOf(bare(world, game)));
  return { states: [...states.values()], opening, runs, ends, stateOf };
}

/**
 * Plays every game that a player can, drops included, in a world of at most 30 rooms. Gives nothing if there are more
 * states than `most`. Each answer that something can happen comes as the commands of one play in which it does.
 */
export function exhaustRules(world: World, limits: Limits = {}) {
  const explored = explore(world, limits);
  if (!explored) return undefined;
  const { states, opening, runs, ends, stateOf } = explored;
  const isWon = ({ game }: State) => game.ending === 'won';
  const hopeful = new Set(states.filter(isWon));
  for (const { previous } of hopeful) for (const state of previous) hopeful.add(state);

  const paths = pathsFrom(opening, () => true);
  const withoutDrops = [...pathsFrom(opening, (edge) => !edge.drops).values()];
  const playThrough = (edge: Edge | undefined) =>
    edge && [...inputsOf(edge.from && paths.get(edge.from)), ...edge.inputs];
  const [win] = [...paths.values()].filter(({ edge }) => isWon(edge.to)).sort((a, b) => a.moves - b.moves);
  const trap = withoutDrops.find(
    ({ edge: { to } }) => !to.game.ending && !to.game.asking && !hopeful.has(to),
  );
  const endings = endingsOf(world).map((each) => ({ ...each, play: playThrough(ends.get(each.id)) }));
  const hasGoal = endings.some(({ ending }) => ending === 'won');
  const entered = states
    .flatMap(({ next }) => next)
    .reduce((bits, edge) => bits | edge.entered, opening.entered);
  return {
    verdict: !hasGoal ? ('no-goal' as const) : win ? ('winnable' as const) : ('unwinnable' as const),
    moves: win?.moves,
    walkthrough: win && inputsOf(win),
    needsDrop: win !== undefined && !withoutDrops.some(({ edge }) => isWon(edge.to)),
    trap: win && trap && inputsOf(trap),
    unreachable: world.rooms.filter((_, at) => !(entered & (1 << at))).map(({ name }) => name),
    hasPerfect: canTour(opening, 2 ** world.rooms.length - 1, (state) => !hasGoal || isWon(state)),
    endings,
    unused: world.settings.rules.flatMap(({ id }) => (runs.has(id) ? [] : id)),
    states: states.length,
    /** A play in whose last turn a rule runs. */
    playRunning: (rule: LineId) => playThrough(runs.get(rule)),
    canWin(game: Game): boolean {
      const state = stateOf(game);
      if (!state) throw new Error('No play of the exhaustive search comes to this game.');
      return hopeful.has(state);
    },
  };
}

/** What brute force finds. */
export type Truth = NonNullable<ReturnType<typeof exhaustRules>>;
