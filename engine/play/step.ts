import { printable } from '../document/text';
import { roomAt, type World } from '../world/world';
import { carries, COMMANDS, showRoom } from './commands';
import type { Game, Turn } from './game';
import { say } from './messages';

/** The opening of a game. The world must have a room. */
export function start(world: World): Turn {
  const [room] = world.rooms;
  if (!room) throw new Error('A world without a room cannot be played.');
  const game: Game = {
    room: room.id,
    inventory: [],
    contents: new Map(),
    unlocked: new Set(),
    moves: 0,
    ending: undefined,
  };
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
