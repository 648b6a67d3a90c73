import { printable, sameName } from '../document/text';
import { findRoom, roomAt, type RoomId, type World } from '../world/world';
import { carries, COMMANDS, showRoom } from './commands';
import type { Game, Turn } from './game';
import { say } from './messages';

/** A start other than the world's own, for testing a later part of a game. */
export interface HeadStart {
  readonly room: RoomId;
  /** Carried from the outset. Each is taken from the first room that has one. */
  readonly items: readonly string[];
}

/** The opening of a game. The world must have a room. */
export function start(world: World, headStart?: HeadStart): Turn {
  const room = findRoom(world, headStart?.room) ?? world.rooms[0];
  if (!room) throw new Error('A world without a room cannot be played.');
  const inventory = headStart?.items ?? [];
  const contents = new Map<RoomId, readonly string[]>();
  for (const name of inventory) {
    const isIt = (item: string) => sameName(item, name);
    const home = world.rooms.find(({ items }) => items.some(isIt));
    const items = home && (contents.get(home.id) ?? home.items);
    if (items) contents.set(home.id, items.toSpliced(items.findIndex(isIt), 1));
  }
  const game: Game = { room: room.id, inventory, contents, unlocked: new Set(), moves: 0, ending: undefined };
  return { game, output: showRoom(game, room) };
}

/** Plays one typed line in a game that has not ended. Every front end goes through here. */
export function step(world: World, game: Game, input: string): Turn {
  const [verb = '', ...words] = input.trim().split(/\s+/).map(printable);
  const command = COMMANDS.get(verb);
  const turn =
    command && words.length === (command.takes ? 1 : 0)
      ? command.run({ world, game, room: roomAt(world, game.room) }, words[0] ?? '')
      : { game, output: [say('unknown')] };

  const { goal } = roomAt(world, turn.game.room);
  if (turn.game.ending || !goal || !carries(turn.game, goal.item)) return turn;
  const { moves } = turn.game;
  return {
    game: { ...turn.game, ending: 'won' },
    output: [...turn.output, { text: goal.message }, say(moves === 1 ? 'won-one' : 'won', { moves })],
  };
}

/** A typed line as a transcript shows it, after the prompt. */
export function echo(input: string): string {
  return say('prompt').text + printable(input);
}
