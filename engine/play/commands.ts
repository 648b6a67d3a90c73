// What each verb does.
import { keyOf, sameName } from '../base/text';
import type { Command, Verb } from '../world/verbs';
import { exitToward, riddleFor, roomAt, type Question, type Room, type World } from '../world/world';
import { drawMap } from './ascii-map';
import { ask, talk } from './characters';
import { after, carries, itemsIn, type Game, type Situation, type Turn } from './game';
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

/** Puts the question that holds up a command, if there is one still to answer. */
function heldUp(game: Game, question: Question | undefined, command: Command): Turn | undefined {
  if (!question || game.solved.has(question.id)) return undefined;
  return { game: { ...game, asking: { for: 'answer', question, command } }, output: prose([question.text]) };
}

function go(situation: Situation, word: string): Turn {
  const { world, game, room } = situation;
  const exit = exitToward(room, word);
  if (!exit) return { game, output: [say(world, 'no-exit', { direction: word })] };
  const { direction, lock, lockTexts } = exit;
  if (lock !== undefined && !game.unlocked.has(exit.id)) {
    const worded = (own: string | undefined, usual: OutputLine) => [{ ...usual, text: own ?? usual.text }];
    if (!carries(game, lock))
      return { game, output: worded(lockTexts?.closed, say(world, 'locked', { direction })) };
    const opened = { ...game, unlocked: new Set(game.unlocked).add(exit.id) };
    return after(
      worded(lockTexts?.open, say(world, 'unlock', { direction, item: lock })),
      go({ ...situation, game: opened }, word),
    );
  }
  const moves = game.moves + (exit.to === room.id ? 0 : 1);
  return (
    heldUp(game, exit.challenge, { verb: 'go', word }) ??
    enter(world, { ...game, moves }, roomAt(world, exit.to))
  );
}

/** Moves the first item of that name from one list to the end of another. */
function transfer(from: readonly string[], to: readonly string[], word: string) {
  const index = from.findIndex((item) => sameName(item, word));
  const item = from[index];
  return item === undefined ? undefined : { item, from: from.toSpliced(index, 1), to: [...to, item] };
}

function take({ world, game, room }: Situation, word: string): Turn {
  const moved = transfer(itemsIn(game, room), game.inventory, word);
  if (!moved) return { game, output: [say(world, 'no-item', { item: word })] };
  return (
    heldUp(game, riddleFor(room, word), { verb: 'take', word }) ?? {
      game: { ...game, contents: new Map(game.contents).set(room.id, moved.from), inventory: moved.to },
      output: [say(world, 'take', { item: moved.item })],
    }
  );
}

function drop({ world, game, room }: Situation, word: string): Turn {
  const moved = transfer(game.inventory, itemsIn(game, room), word);
  if (!moved) return { game, output: [say(world, 'not-carried', { item: word })] };
  const contents = new Map(game.contents).set(room.id, moved.to);
  return {
    game: { ...game, contents, inventory: moved.from },
    output: [say(world, 'drop', { item: moved.item })],
  };
}

function examine({ world, game, room }: Situation, word: string): OutputLine[] {
  if (!carries(game, word) && !itemsIn(game, room).some((item) => sameName(item, word)))
    return [say(world, 'no-item', { item: word })];
  const text = world.settings.about.get(keyOf(word));
  return text ? prose([text]) : [say(world, 'nothing-special')];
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
  examine: telling(examine),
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
