// What a recipe is: a few choices, and a function that writes a puzzle from the answers.
import { keyOf } from '../../base/text';
import { exists } from '../../world/items';
import type { Draft, Surveyed } from './draft';

/** The answer to each choice. A blank one is not given. */
export type Answers<Key extends string = string> = Readonly<Record<Key, string>>;

export interface Choice<Key extends string = string> {
  readonly label: string;
  /**
   * A `room` must exist, and a `destination` may be new. A `thing` is an item or scenery. `items` has `;` between its
   * names, `words` become part of a command, and a list is of the only answers, the usual one first.
   */
  readonly asks:
    | 'room'
    | 'destination'
    | 'direction'
    | 'item'
    | 'items'
    | 'thing'
    | 'character'
    | 'words'
    | 'number'
    | 'text'
    | readonly string[];
  /** What an empty field shows: an example of an answer, or what it means to give none. */
  readonly example?: string;
  readonly hint?: string;
  readonly optional?: true;
  /** The answer to start with. */
  readonly usual?: string;
  /** Whether it is asked, given the other answers. Absent: always. */
  readonly when?: (surveyed: Surveyed, answers: Answers<Key>) => boolean;
}

export interface Recipe<Key extends string = string> {
  readonly title: string;
  readonly summary: string;
  readonly choices: Readonly<Record<Key, Choice<NoInfer<Key>>>>;
  /** The answers have been checked one by one, and those that were not asked are blank. */
  readonly write: (draft: Draft, answers: Answers<NoInfer<Key>>) => void;
}

/** Has the type checker hold a recipe's function to its choices. */
export function recipe<Key extends string>(definition: Recipe<Key>): Recipe {
  return definition;
}

/** The names in an answer to `items`, each once. */
export function namesIn(answer: string): string[] {
  const names = answer.split(';').flatMap((name) => name.trim() || []);
  return [...new Map(names.map((name) => [keyOf(name), name])).values()];
}

/** Whether no item of this name is in the game, or can come into it. */
export function isNew({ items }: Surveyed, item: string): boolean {
  const use = items.get(keyOf(item));
  return !use || !exists(use);
}

export const ROOM: Choice = { label: 'Room', asks: 'room' };

/** The choice of what is said when the puzzle is solved, or the game ends. */
export function wording(label: string): Choice {
  return { label, asks: 'text', optional: true, hint: 'The usual words' };
}

/** The choice of where new items lie. It is asked only if one of the choices with these keys names one. */
export function source(hint: string, ...keys: string[]): Choice {
  return {
    label: 'New items lie in',
    asks: 'room',
    optional: true,
    hint,
    when: (surveyed, answers) =>
      keys.flatMap((key) => namesIn(answers[key] ?? '')).some((item) => isNew(surveyed, item)),
  };
}
