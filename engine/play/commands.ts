// What each verb does.
import { keyOf, sameName } from '../base/text';
import { exitToward } from '../model/records';
import type { Command, Verb } from '../model/verbs';
import { roomAt, type Room, type World } from '../world/world';
import { drawMap } from './ascii-map';
import { ask, talk } from './characters';
import { after, carries, itemsIn, refuse, type Game, type Situation, type Turn } from './game';
import { runRules } from './run-rules';
import { prose, say, type OutputLine } from './say';
import { clue, dig } from './treasure';
import { visiting } from './visits';

/** The lines that show a room. There are none where the field stands in for them. */
function showRoom({ world, game, room }: Situation): OutputLine[] {
  if (world.settings.options.has('field')) return [];
  const lists = {
    exits: room.exits.map(({ direction }) => direction),
    items: itemsIn(game, room),
    characters: room.characters.map(({ name }) => name),
  };
  const output = [say(world, 'room', { room: room.name }), ...prose([room.description, ...room.more])];
  for (const key of ['exits', 'items', 'characters'] as const)
    if (lists[key].length > 0) output.push(say(world, key, { [key]: lists[key].join(', ') }));
  return output;
}

/** Puts the player in a room, and shows it. */
export function enter(world: World, before: Game, room: Room): Turn {
  const game = { ...before, room: room.id, visits: visiting(before.visits, room.id) };
  return { game, output: showRoom({ world, game, room }) };
}

/** The line that gives the score. */
export function scoreLine(world: World, game: Game): OutputLine {
  return say(world, 'score', { score: game.visits.count, rooms: world.rooms.length });
}

/** The line that gives the lives left. */
export function livesLine(world: World, { lives = 0 }: Game): OutputLine {
  return lives === 0 ? say(world, 'game-over') : say(world, lives === 1 ? 'lives-one' : 'lives', { lives });
}

function go(situation: Situation, word: string): Turn {
  const { world, room } = situation;
  const exit = exitToward(room, word);
  if (!exit) return refuse(situation, 'no-exit', { direction: word });
  const { turn, answered } = runRules(situation, 'go', keyOf(word));
  if (answered) return turn;
  const moves = turn.game.moves + (exit.to === room.id ? 0 : 1);
  return after(turn.output, enter(world, { ...turn.game, moves }, roomAt(world, exit.to)));
}

function liesHere({ game, room }: Situation, word: string): boolean {
  return itemsIn(game, room).some((item) => sameName(item, word));
}

/** Moves the first item of that name from one list to the end of another. */
function transfer(from: readonly string[], to: readonly string[], word: string) {
  const index = from.findIndex((item) => sameName(item, word));
  const item = from[index];
  return item === undefined ? undefined : { item, from: from.toSpliced(index, 1), to: [...to, item] };
}

function take(situation: Situation, word: string): Turn {
  const { world, room } = situation;
  if (!liesHere(situation, word)) return refuse(situation, 'no-item', { item: word });
  const { turn, answered } = runRules(situation, 'take', keyOf(word));
  const { game, output } = turn;
  const moved = transfer(itemsIn(game, room), game.inventory, word);
  if (answered || !moved) return turn;
  return {
    game: { ...game, contents: new Map(game.contents).set(room.id, moved.from), inventory: moved.to },
    output: [...output, say(world, 'take', { item: moved.item })],
  };
}

function drop(situation: Situation, word: string): Turn {
  const { world, game, room } = situation;
  const moved = transfer(game.inventory, itemsIn(game, room), word);
  if (!moved) return refuse(situation, 'not-carried', { item: word });
  const contents = new Map(game.contents).set(room.id, moved.to);
  return {
    game: { ...game, contents, inventory: moved.from },
    output: [say(world, 'drop', { item: moved.item })],
  };
}

function examine(situation: Situation, word: string): Turn {
  const { world, game } = situation;
  if (!carries(game, word) && !liesHere(situation, word)) return refuse(situation, 'no-item', { item: word });
  const text = world.settings.about.get(keyOf(word));
  return { game, output: text ? prose([text]) : [say(world, 'nothing-special')] };
}

function inventory({ world, game }: Situation): OutputLine[] {
  const items = game.inventory.join(', ');
  return [items ? say(world, 'inventory', { items }) : say(world, 'inventory-empty')];
}

type Run<Result> = (situation: Situation, word: string) => Result;

/** A command that changes nothing. */
const telling =
  (tell: Run<OutputLine[]>): Run<Turn> =>
  (situation, word) => ({ game: situation.game, output: tell(situation, word) });

const RUNS: Readonly<Record<Verb, Run<Turn>>> = {
  go,
  take,
  drop,
  talk,
  ask,
  clue,
  dig,
  examine,
  look: telling(showRoom),
  inventory: telling(inventory),
  help: telling(({ world }) => prose(world.settings.help)),
  score: telling(({ world, game }) => [scoreLine(world, game)]),
  lives: telling(({ world, game }) => [livesLine(world, game)]),
  map: telling(drawMap),
  quit: ({ world, game }) => ({ game: { ...game, ending: 'quit' }, output: [say(world, 'quit')] }),
};

/** Carries out a command in the player's room. */
export function perform(world: World, game: Game, { verb, word }: Command): Turn {
  return RUNS[verb]({ world, game, room: roomAt(world, game.room) }, word);
}
