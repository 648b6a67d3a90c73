// From what was tapped to a line to play. A button says `brass-hook` where a rule may say `the hook`, and the number
// pad gives `471` where it may say `4-7-1`.
import { typedFor } from '../model/verbs';
import { wordsIn } from '../world/friendly-words';
import type { Game } from '../play/game';
import { step } from '../play/step';
import type { World } from '../world/world';
import { ruleCommands } from './tap-words';

/** A piece of a command. Any words of a `thing` may stand for it, and a `number` grows by further digits. */
export interface Tapped {
  readonly text: string;
  readonly is?: 'thing' | 'number' | 'typed';
}

/** The pieces as they read. */
export const textOf = (pieces: readonly Tapped[]) => pieces.map(({ text }) => text).join(' ');

const looseWords = (text: string) => wordsIn(text.replace(/(\d)[\s,.-]+(?=\d)/g, '$1'));

function fits([first, ...others]: readonly Tapped[], words: readonly string[]): boolean {
  if (!first) return words.length === 0;
  const own = looseWords(first.text);
  if (first.is !== 'thing')
    return own.every((word, at) => word === words[at]) && fits(others, words.slice(own.length));
  for (let count = 1; own.includes(words[count - 1] ?? ''); count++)
    if (fits(others, words.slice(count))) return true;
  return false;
}

/** Whether a line gets more than a refusal, a stock reply, or that of a rule with `*`. */
function isAnswered(world: World, game: Game, line: string): boolean {
  const { trace = [], unanswered, output } = step(world, game, line);
  const ran = new Set(trace.flatMap(({ line: id, failed }) => (failed ? [] : id)));
  const rules = world.settings.rules.filter(({ kind, id }) => kind === 'on' && ran.has(id));
  return rules.length > 0
    ? rules.some(({ command }) => !command.includes('*'))
    : unanswered === undefined && output[0]?.key !== 'nothing-special';
}

/** The pieces as they read, unless only a rule's own spelling of them gets an answer. What was typed stays as it is. */
export function lineFor(world: World, game: Game, pieces: readonly Tapped[]): string {
  const text = textOf(pieces);
  if (game.asking || pieces.some(({ is }) => is === 'typed')) return text;
  const line = typedFor(world.settings, text) ?? text;
  const spellings = ruleCommands(world).filter((command) => fits(pieces, looseWords(command)));
  return [line, ...spellings].find((each) => isAnswered(world, game, each)) ?? line;
}
