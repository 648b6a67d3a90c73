import { sameName, wordsOf } from '../base/text';
import { characterCalled, VERBS } from '../model/verbs';
import type { World } from '../world/world';
import type { Turn } from './game';
import { echo, start, step, type Setup } from './step';

/** A turn with the line that was typed for it. The opening has none. */
export interface PlayedTurn extends Turn {
  readonly input: string | undefined;
}

/**
 * Plays the commands from the opening, until they run out or the game ends. Turns of an `earlier` replay
 * with the same world and setup are reused as far as the commands agree.
 */
export function replay(
  world: World,
  commands: readonly string[],
  setup?: Setup,
  earlier: readonly PlayedTurn[] = [],
): PlayedTurn[] {
  let last: PlayedTurn = earlier[0] ?? { ...start(world, setup), input: undefined };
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
export function transcriptOf(world: World, turns: readonly PlayedTurn[]): string {
  return turns
    .flatMap(({ input, output }) => [
      ...(input === undefined ? [] : [echo(world, input)]),
      ...output.map(({ text }) => text),
    ])
    .map((line) => `${line}\n`)
    .join('');
}

/** The command with a new name in place of the old, where it names that item, direction or character. */
export function renameInCommand(
  input: string,
  role: 'item' | 'direction' | 'character',
  from: string,
  to: string,
): string {
  const [verb = '', ...words] = wordsOf(input);
  // An action's verb is the author's own, and the words after it are taken for items: "rub lamp".
  if ((VERBS.get(verb)?.takes ?? 'item') !== role || words.length === 0) return input;
  if (role === 'character') {
    const means = (name: string) => characterCalled([{ name }], words.join(' '));
    return means(from) && !means(to) ? `${verb} ${to}` : input;
  }
  const renamed = words.map((word) => (sameName(word, from) ? to : word));
  return renamed.every((word, index) => word === words[index]) ? input : [verb, ...renamed].join(' ');
}
