// What a front end can suggest to the player.
import { isShadowed } from '../world/record-checks';
import { isVerb, typedFor, VERBS } from '../world/verbs';
import { roomAt, type World } from '../world/world';
import { itemsIn, type Game } from './game';

/** The inputs that would do something here, exits first. At a question they are its choices, where it has any. */
export function possibleCommands(world: World, game: Game): string[] {
  const { settings } = world;
  const { asking } = game;
  if (game.ending) return [];
  if (asking) return asking.for === 'answer' && asking.question.kind === 'boolean' ? ['true', 'false'] : [];

  const room = roomAt(world, game.room);
  const names = room.characters.map(({ name }) => name);
  const words: Partial<Record<string, readonly string[]>> = {
    go: room.exits.map(({ direction }) => direction),
    take: itemsIn(game, room),
    drop: game.inventory,
    talk: names,
    ask: names,
    examine: [...itemsIn(game, room), ...game.inventory],
  };
  const verbs = [...VERBS.keys()].filter((verb) => verb !== 'quit' && isVerb(settings, verb));
  const typed = (commands: readonly string[]) =>
    commands.flatMap((command) => typedFor(settings, command) ?? []);
  return [
    ...new Set([
      ...typed(verbs.flatMap((verb) => words[verb]?.map((word) => `${verb} ${word}`) ?? [])),
      ...room.actions.flatMap(({ command }) => (isShadowed(settings, room, command) ? [] : command)),
      ...typed(verbs.filter((verb) => !words[verb])),
    ]),
  ];
}
