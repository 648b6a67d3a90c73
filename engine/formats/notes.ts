import { printable } from '../base/text';

const MOST_EXAMPLES = 5;

/** Some things in a sentence: `a, b, c, d, e and 12 more`. */
export function listed(things: readonly (string | number)[]): string {
  const rest = things.length - MOST_EXAMPLES;
  return things.slice(0, MOST_EXAMPLES).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Gathers what a conversion changed, one sentence for each sort of change. */
export class Notes {
  readonly #examples = new Map<string, Set<string>>();

  /** Records a change. Each `where` under one sentence is listed after it. */
  add(sentence: string, where?: string): void {
    const examples = this.#examples.get(sentence) ?? new Set();
    this.#examples.set(sentence, where === undefined ? examples : examples.add(where));
  }

  get sentences(): string[] {
    return [...this.#examples].map(([sentence, examples]) =>
      printable(examples.size > 0 ? `${sentence}: ${listed([...examples])}.` : `${sentence}.`),
    );
  }
}
