// The analysis's five answers by brute force through the game's own `step`. For small worlds only.
import type { Game } from '../play/game';
import { start, step } from '../play/step';
import { typedFor } from '../world/verbs';
import { roomAt, type World } from '../world/world';

const keyOf = ({ room, inventory, buried }: Game) =>
  `${room};${[...new Set(inventory)].sort().join()};${buried.map((each) => each.item + each.room).join()}`;

/** The game once its questions are answered. The worlds of `withExtras` start at row and column 1, and ask for 1. */
function answered(world: World, game: Game): Game {
  return game.asking ? answered(world, step(world, game, '1').game) : game;
}

/** Every game one command on, for a player who drops nothing and takes no second copy. */
function gamesAfter(world: World, game: Game): Game[] {
  if (game.ending) return [];
  const { exits, items } = roomAt(world, game.room);
  const takes = items.filter((item) => !game.inventory.includes(item)).map((item) => `take ${item}`);
  return [
    ...takes,
    ...exits.map(({ direction }) => `go ${direction}`),
    ...(game.buried.length > 0 ? ['dig'] : []),
  ].map((command) => answered(world, step(world, game, typedFor(world.rules, command) ?? '').game));
}

export function exhaust(world: World) {
  const first = answered(world, start(world).game);
  const next = new Map<string, Game[]>();
  const games = new Map([[keyOf(first), first]]);
  for (const [key, game] of games) {
    next.set(key, gamesAfter(world, game));
    for (const each of next.get(key) ?? []) if (!games.has(keyOf(each))) games.set(keyOf(each), each);
  }

  const toWin = new Map([...games].map(([key, { ending }]) => [key, ending ? 0 : Infinity]));
  const movesToWin = (game: Game) => toWin.get(keyOf(game)) ?? Infinity;
  for (let changed = true; changed;) {
    changed = false;
    for (const [key, game] of games) {
      const best = Math.min(
        ...(next.get(key) ?? []).map((each) => movesToWin(each) + Number(each.room !== game.room)),
      );
      if (best >= movesToWin(game)) continue;
      toWin.set(key, best);
      changed = true;
    }
  }

  const hasGoal = world.rooms.some(({ goal }) => goal);
  const bit = ({ room }: Game) => 1 << (world.indexById.get(room) ?? 0);
  const tours = new Map([[`${keyOf(first)};1`, { game: first, seen: 1 }]]);
  for (const { game, seen } of tours.values()) {
    for (const each of next.get(keyOf(game)) ?? [])
      tours.set(`${keyOf(each)};${seen | bit(each)}`, { game: each, seen: seen | bit(each) });
  }

  const winnable = movesToWin(first) < Infinity;
  return {
    verdict: !hasGoal ? 'no-goal' : winnable ? 'winnable' : 'unwinnable',
    moves: winnable ? movesToWin(first) : undefined,
    unreachable: world.rooms
      .filter(({ id }) => ![...games.values()].some(({ room }) => room === id))
      .map(({ name }) => name),
    hasTrap: winnable && [...toWin.values()].includes(Infinity),
    hasPerfect: [...tours.values()].some(
      ({ game, seen }) => seen === 2 ** world.rooms.length - 1 && (!hasGoal || game.ending),
    ),
    canWin: (game: Game) => movesToWin(game) < Infinity,
  };
}
