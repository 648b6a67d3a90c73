// What a front end can suggest to the player.
import { gridOf } from '../model/grid';
import { isShadowed, isVerb, typedFor, VERBS, type Verb } from '../model/verbs';
import { roomAt, type World } from '../world/world';
import { itemsIn, type Game } from './game';

const MOST_CELL_CHOICES = 100;

/**
 * The inputs that would do something here, exits first. At a question they are its choices, where it has any.
 * With `most`, only the first so many are worked out, which spares looking at the rest of a huge room.
 */
export function possibleCommands(world: World, game: Game, most = Infinity): string[] {
  const commands = new Set<string>();
  for (const command of eachCommand(world, game)) {
    if (commands.size >= most) break;
    if (command !== undefined) commands.add(command);
  }
  return [...commands];
}

/** Absent stands for a command that cannot be typed. */
function* eachCommand(world: World, game: Game): Generator<string | undefined> {
  const { settings } = world;
  const { asking } = game;
  if (game.ending) return;
  if (asking?.for === 'answer' && asking.question.kind === 'boolean') yield* ['true', 'false'];
  if (asking) return;

  const room = roomAt(world, game.room);
  const [here, names] = [itemsIn(game, room), room.characters.map(({ name }) => name)];
  /** What each verb could be used on. Null: it stands alone. */
  const objects: Record<Verb, readonly string[] | null> = {
    go: room.exits.map(({ direction }) => direction),
    take: here,
    drop: game.inventory,
    talk: names,
    ask: names,
    examine: [...here, ...game.inventory],
    ...{
      look: null,
      inventory: null,
      help: null,
      score: null,
      lives: null,
      map: null,
      clue: null,
      dig: null,
    },
    quit: [],
  };
  const verbs = [...VERBS.keys()].filter((verb) => isVerb(settings, verb));
  for (const verb of verbs)
    for (const word of objects[verb] ?? []) yield typedFor(settings, `${verb} ${word}`);
  for (const { command } of room.actions) if (!isShadowed(settings, room, command)) yield command;
  for (const verb of verbs) if (!objects[verb]) yield typedFor(settings, verb);
}

/** While the game asks where to start, the rows or columns that have a room: all of them, or an even spread of many. */
export function cellChoices(world: World, { asking }: Game): string[] {
  if (!asking || asking.for === 'answer') return [];
  const { rows, columns, roomOn } = gridOf(world.rooms);
  const all = asking.for === 'row' ? rows : columns.filter((column) => roomOn(asking.row, column));
  const stride = Math.ceil(all.length / MOST_CELL_CHOICES);
  return all.filter((_, index) => index % stride === 0).map(String);
}
