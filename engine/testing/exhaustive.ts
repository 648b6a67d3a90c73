// The analysis's five answers by brute force through the game's own `step`. For small worlds only.
import { itemsIn, type Game } from '../play/game';
import { start, step } from '../play/step';
import { noVisits } from '../play/visits';
import { wholeCellOf } from '../model/grid';
import type { Cell } from '../model/records';
import { typedFor } from '../model/verbs';
import { roomAt, type World } from '../world/world';

/** A value as text. Sets, maps and lists of names are sorted, since no rule can tell their order. */
function asText(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? '';
  const isCollection = value instanceof Set || value instanceof Map;
  const parts = (isCollection ? [...value] : Object.values(value)).map(asText);
  const isNames = Array.isArray(value) && value.every((each) => typeof each === 'string');
  return `[${(isCollection || isNames ? parts.sort() : parts).join()}]`;
}

/**
 * Makes a function that gives a game's key. It takes in every field, also one that is added later, except the
 * two counts that the search keeps along its paths: the moves, and the rooms entered. Nor does it take the
 * parser's memory, which plain commands do not depend on.
 */
export function keyMaker(): (game: Game) => string {
  const [byText, byValue] = [new Map<string, number>(), new Map<unknown, number>()];
  const numberOf = (value: unknown) => {
    let number = byValue.get(value);
    if (number !== undefined) return number;
    const text = asText(value);
    byText.set(text, (number = byText.get(text) ?? byText.size));
    byValue.set(value, number);
    return number;
  };
  return (game) => {
    let key = '';
    for (const field in game)
      if (field !== 'moves' && field !== 'visits' && field !== 'memory') key += `${numberOf(game[field])},`;
    return key;
  };
}

interface Player {
  /** Each is tried at every question. The worlds of `withExtras` ask for 1. */
  readonly replies?: readonly string[];
  /** Where to start, if asked. Absent: the first room's. */
  readonly cell?: Cell;
  readonly drops?: boolean;
}

/** What a player can type. */
function inputsIn(world: World, game: Game, { replies = ['1'], cell, drops }: Player): readonly string[] {
  if (game.ending) return [];
  if (game.asking?.for === 'answer') return ['', ...replies];
  if (game.asking) return [String((cell ?? wholeCellOf(world.rooms[0]))[game.asking.for])];
  const room = roomAt(world, game.room);
  return [
    ...new Set(itemsIn(game, room).map((item) => `take ${item}`)),
    ...room.exits.map(({ direction }) => `go ${direction}`),
    ...new Set(drops ? game.inventory.map((item) => `drop ${item}`) : []),
    ...(game.buried.length > 0 ? ['dig'] : []),
    ...room.actions.map(({ command }) => command),
  ].map((command) => typedFor(world.settings, command) ?? command);
}

interface State {
  readonly game: Game;
  /** Where each input leads, with the rooms that it enters as bits. */
  readonly next: { to: State; entered: number }[];
  readonly previous: { from: State; moves: number }[];
  /** Each set of rooms that a play to here has entered, as bits. */
  readonly tours: Set<number>;
  movesToWin: number;
}

/** Plays every game that a player can. Gives nothing for a world with more states than `most`. */
export function exhaust(
  world: World,
  { most = Infinity, seed = 0, ...player }: Player & { most?: number; seed?: number } = {},
) {
  const keyOf = keyMaker();
  const states = new Map<string, State>();
  const stateOf = (game: Game) => {
    const key = keyOf(game);
    if (!states.has(key))
      states.set(key, { game, next: [], previous: [], tours: new Set(), movesToWin: Infinity });
    return states.get(key) as State;
  };
  const bitsOf = ({ visits }: Game) =>
    [...visits.order.keys()].reduce((bits, id) => bits | (1 << world.indexById.get(id)), 0);

  const first = stateOf(start(world, { seed }).game);
  const tours = [{ to: first, entered: bitsOf(first.game) }];
  for (const from of states.values()) {
    if (states.size > most) return undefined;
    for (const input of inputsIn(world, from.game, player)) {
      const { game } = step(world, { ...from.game, moves: 0, visits: noVisits() }, input);
      const to = stateOf(game);
      from.next.push({ to, entered: bitsOf(game) });
      to.previous.push({ from, moves: game.moves });
    }
  }

  first.tours.add(tours[0].entered);
  for (const tour of tours) {
    for (const { to, entered: more } of tour.to.next) {
      const entered = tour.entered | more;
      if (to.tours.size < to.tours.add(entered).size) tours.push({ to, entered });
    }
  }

  const all = [...states.values()];
  const winning = all.filter(({ game }) => game.ending === 'won');
  for (const state of winning) state.movesToWin = 0;
  for (const { previous, movesToWin } of winning) {
    for (const { from, moves } of previous) {
      if (movesToWin + moves >= from.movesToWin) continue;
      from.movesToWin = movesToWin + moves;
      winning.push(from);
    }
  }

  const hasGoal = world.rooms.some(({ goal }) => goal);
  const winnable = first.movesToWin < Infinity;
  const everEntered = tours.reduce((bits, { entered }) => bits | entered, 0);
  return {
    verdict: !hasGoal ? 'no-goal' : winnable ? 'winnable' : 'unwinnable',
    moves: winnable ? first.movesToWin : undefined,
    unreachable: world.rooms.filter((_, index) => !(everEntered & (1 << index))).map(({ name }) => name),
    hasTrap: winnable && all.some(({ game, movesToWin }) => !game.ending && movesToWin === Infinity),
    hasPerfect: all.some(
      ({ game, tours }) => tours.has(2 ** world.rooms.length - 1) && (!hasGoal || game.ending === 'won'),
    ),
    canLose: all.some(({ game }) => game.ending === 'lost'),
    states: states.size,
    canWin(game: Game): boolean {
      const state = states.get(keyOf(game));
      if (!state) throw new Error('No play of the exhaustive search comes to this game.');
      return state.movesToWin < Infinity;
    },
  };
}
