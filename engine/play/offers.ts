// What a front end can suggest to the player.
import { gridOf } from '../model/grid';
import { isShadowed, isVerb, typedFor, VERBS, type Verb } from '../model/verbs';
import { roomAt, type World } from '../world/world';
import { itemsIn, type Game } from './game';

const MOST_CELL_CHOICES = 100;

/** The inputs that would do something here, exits first. At a question they are its choices, where it has any. */
export function possibleCommands(world: World, game: Game): string[] {
  const { settings } = world;
  const { asking } = game;
  if (game.ending) return [];
  if (asking) return asking.for === 'answer' && asking.question.kind === 'boolean' ? ['true', 'false'] : [];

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
  const typed = (commands: readonly string[]) =>
    commands.flatMap((command) => typedFor(settings, command) ?? []);
  return [
    ...new Set([
      ...typed(verbs.flatMap((verb) => objects[verb]?.map((word) => `${verb} ${word}`) ?? [])),
      ...room.actions.flatMap(({ command }) => (isShadowed(settings, room, command) ? [] : command)),
      ...typed(verbs.filter((verb) => !objects[verb])),
    ]),
  ];
}

/** While the game asks where to start, the rows or columns that have a room: all of them, or an even spread of many. */
export function cellChoices(world: World, { asking }: Game): string[] {
  if (!asking || asking.for === 'answer') return [];
  const { rows, columns, roomOn } = gridOf(world.rooms);
  const all = asking.for === 'row' ? rows : columns.filter((column) => roomOn(asking.row, column));
  const stride = Math.ceil(all.length / MOST_CELL_CHOICES);
  return all.filter((_, index) => index % stride === 0).map(String);
}
