// What each verb does.
import { keyOf, sameName } from '../base/text';
import { exitToward, type Exit } from '../model/records';
import type { Command, Verb } from '../model/verbs';
import { roomAt, type Room, type World } from '../world/world';
import { drawMap } from './ascii-map';
import { ask, talk } from './characters';
import { descriptionOf, firstFailing, isDark, liesHere, listedExits, traceOf } from './conditions';
import {
  after,
  carries,
  itemsIn,
  listedItems,
  refuse,
  type Answer,
  type Game,
  type Situation,
  type Turn,
} from './game';
import { aboutOf, isScenery, shownItem, shownRoom } from './names';
import { runRules } from './run-rules';
import { prose, say, type OutputLine } from './say';
import { clue, dig } from './treasure';
import { visiting } from './visits';

/** The lines that show a room. There are none where the field stands in for them. */
function showRoom(situation: Situation): OutputLine[] {
  const { world, room } = situation;
  if (world.settings.options.has('field')) return [];
  const heading = say(world, 'room', { room: shownRoom(room) });
  if (isDark(situation)) return [heading, say(world, 'dark')];
  const lists = {
    exits: listedExits(situation).map(({ direction }) => direction),
    items: listedItems(situation).map((item) => shownItem(world, item)),
    characters: room.characters.map(({ name }) => name),
  };
  const output = [heading, ...prose(descriptionOf(situation))];
  for (const key of ['exits', 'items', 'characters'] as const)
    if (lists[key].length > 0) output.push(say(world, key, { [key]: lists[key].join(', ') }));
  return output;
}

/** Puts the player in a room, and shows it. */
export function enter(world: World, before: Game, room: Room): Answer {
  const game = { ...before, room: room.id, visits: visiting(before.visits, room.id) };
  return { game, output: showRoom({ world, game, room }), arrived: true };
}

/** The points so far, and the most that there are. */
export function scoreOf({ settings, rooms }: World, game: Game): { score: number; total: number } {
  const perRoom = Number(settings.options.has('score'));
  return {
    score: game.points + perRoom * game.visits.count,
    total: (settings.points ?? 0) + perRoom * rooms.length,
  };
}

/** The line that gives the score. */
export function scoreLine(world: World, game: Game): OutputLine {
  const { score, total } = scoreOf(world, game);
  return say(world, 'score', { score, rooms: total });
}

/** The line that gives the lives left. */
export function livesLine(world: World, { lives = 0 }: Game): OutputLine {
  return lives === 0 ? say(world, 'game-over') : say(world, lives === 1 ? 'lives-one' : 'lives', { lives });
}

/** The refusal of an exit's gate, if its conditions fail. */
export function shutGate(situation: Situation, { gate, direction }: Exit): Answer | undefined {
  const failed = gate && firstFailing(situation, gate.conditions);
  if (!failed) return undefined;
  const turn =
    gate.text === undefined
      ? refuse(situation, 'no-exit', { direction })
      : { game: situation.game, output: prose([gate.text]) };
  return { ...turn, trace: [traceOf(situation, gate.id, failed)] };
}

function go(situation: Situation, word: string): Answer {
  const { world, room } = situation;
  const exit = exitToward(room, word);
  if (!exit) return refuse(situation, 'no-exit', { direction: word });
  const shut = shutGate(situation, exit);
  if (shut) return shut;
  const { turn, answered } = runRules(situation, 'go', keyOf(word));
  if (answered) return turn;
  const moves = turn.game.moves + (exit.to === room.id ? 0 : 1);
  return after(turn.output, enter(world, { ...turn.game, moves }, roomAt(world, exit.to)));
}

/** The reply to `take` and `examine` in the dark. */
function inTheDark(situation: Situation): Turn | undefined {
  return isDark(situation) ? { game: situation.game, output: [say(situation.world, 'dark')] } : undefined;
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
  if (isScenery(world, word))
    return {
      game: situation.game,
      output: [say(world, 'scenery', { item: word })],
      unanswered: `take ${word}`,
    };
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
  const text = aboutOf(world, word);
  return { game, output: text ? prose([text]) : [say(world, 'nothing-special')] };
}

function inventory({ world, game }: Situation): OutputLine[] {
  const items = game.inventory.map((item) => shownItem(world, item)).join(', ');
  return [items ? say(world, 'inventory', { items }) : say(world, 'inventory-empty')];
}

type Run<Result> = (situation: Situation, word: string) => Result;

/** A command that changes nothing. */
const telling =
  (tell: Run<OutputLine[]>): Run<Answer> =>
  (situation, word) => ({ game: situation.game, output: tell(situation, word) });

/** One that is about the game, and takes no time in it. */
const aside =
  (tell: Run<OutputLine[]>): Run<Answer> =>
  (situation, word) => ({ ...telling(tell)(situation, word), free: true });

function help({ world }: Situation): OutputLine[] {
  const lines = world.settings.help;
  return lines.length > 0 ? prose(lines) : [say(world, 'help')];
}

const RUNS: Readonly<Record<Verb, Run<Answer>>> = {
  go,
  take: (situation, word) => inTheDark(situation) ?? take(situation, word),
  drop,
  talk,
  ask,
  clue,
  dig,
  examine: (situation, word) => inTheDark(situation) ?? examine(situation, word),
  look: telling(showRoom),
  inventory: telling(inventory),
  help: aside(help),
  score: aside(({ world, game }) => [scoreLine(world, game)]),
  lives: aside(({ world, game }) => [livesLine(world, game)]),
  map: aside(drawMap),
  quit: ({ world, game }) => ({ game: { ...game, ending: 'quit' }, output: [say(world, 'quit')] }),
};

/** Carries out a command in the player's room. */
export function obey(situation: Situation, { verb, word }: Command): Answer {
  const answer = RUNS[verb](situation, word);
  return verb === 'quit' ? answer : { ...answer, field: 'cleared' };
}
