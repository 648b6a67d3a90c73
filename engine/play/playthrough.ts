import type { World } from '../world/world';
import type { Game, Turn } from './game';
import { echo, start, step, type Setup } from './step';

/** A turn with the line that was typed for it. The opening has none. */
export interface PlayedTurn extends Turn {
  readonly input: string | undefined;
}

/**
 * Plays the commands from the opening, until they run out or the game ends. Turns of an `earlier` replay
 * with the same world and setup are reused as far as the commands agree. A command that depends on
 * the game so far is given as a function.
 */
export function replay(
  world: World,
  commands: readonly (string | ((game: Game) => string))[],
  setup?: Setup,
  earlier: readonly PlayedTurn[] = [],
): PlayedTurn[] {
  let last: PlayedTurn = earlier[0] ?? { ...start(world, setup), input: undefined };
  const turns = [last];
  for (const command of commands) {
    if (last.game.ending) break;
    const input: string = typeof command === 'string' ? command : command(last.game);
    const known = earlier[turns.length - 1] === last ? earlier[turns.length] : undefined;
    last = known?.input === input ? known : { ...step(world, last.game, input), input };
    turns.push(last);
  }
  return turns;
}

/** The turns as `roomwright play` prints them for piped input. */
export function transcriptOf(world: World, turns: readonly PlayedTurn[]): string {
  return turns
    .flatMap(({ input, output }) => [
      ...(input === undefined ? [] : [echo(world, input)]),
      ...output.map(({ text }) => text),
    ])
    .map((line) => `${line}\n`)
    .join('');
}
