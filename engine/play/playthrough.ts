import { sameName } from '../document/text';
import type { World } from '../world/world';
import { COMMANDS } from './commands';
import type { Turn } from './game';
import { echo, start, step, type HeadStart } from './step';

/** A turn with the line that was typed for it. The opening has none. */
export interface PlayedTurn extends Turn {
  readonly input: string | undefined;
}

/**
 * Plays the commands from the opening, until they run out or the game ends. Turns of an `earlier` replay
 * in the same world are reused as far as the commands agree.
 */
export function replay(
  world: World,
  commands: readonly string[],
  earlier: readonly PlayedTurn[] = [],
  headStart?: HeadStart,
): PlayedTurn[] {
  let last: PlayedTurn = earlier[0] ?? { ...start(world, headStart), input: undefined };
  const turns = [last];
  for (const input of commands) {
    if (last.game.ending) break;
    const known = earlier[turns.length - 1] === last ? earlier[turns.length] : undefined;
    last = known?.input === input ? known : { ...step(world, last.game, input), input };
    turns.push(last);
  }
  return turns;
}

/** The turns as `roomwright play` prints them for piped input. */
export function transcriptOf(turns: readonly PlayedTurn[]): string {
  return turns
    .flatMap(({ input, output }) => [
      ...(input === undefined ? [] : [echo(input)]),
      ...output.map(({ text }) => text),
    ])
    .map((line) => `${line}\n`)
    .join('');
}

/** The command with a renamed item or direction in place of the old, if it names that one. */
export function renameInCommand(input: string, role: 'item' | 'direction', from: string, to: string): string {
  const [verb = '', word, ...rest] = input.trim().split(/\s+/);
  const namesIt = COMMANDS.get(verb)?.takes === role && word !== undefined && sameName(word, from);
  return namesIt && rest.length === 0 ? `${verb} ${to}` : input;
}
