import { distance } from 'fastest-levenshtein';
import { quoted } from './text';

/** Comparisons allowed in one reading, so that thousands of faults among thousands of rooms stay quick. */
const BUDGET = 300_000;
/** With more misspelt names than this, even looking up the earlier answers is not worth its time. */
const MOST_REMEMBERED = 10_000;
/** With more names than this equally near, none is worth naming. */
const MOST_TIED = 3;

/** The names that a misspelt one most likely means: all that are equally near, or none. */
export type NearFinder = (word: string) => readonly string[];

const NONE: readonly string[] = [];

/** Makes a `NearFinder` for some distinct names. `answers` may hold what is known already. */
export function nearFinder(
  names: () => readonly string[],
  answers = new Map<string, readonly string[]>(),
): NearFinder {
  let known: readonly string[] | undefined;
  let spent = 0;
  return (word) => {
    if (spent > BUDGET && answers.size > MOST_REMEMBERED) return NONE;
    const answer = answers.get(word);
    if (answer || spent > BUDGET || word.length > 200) return answer ?? NONE;
    known ??= names();
    // Remembering an answer costs about as much as ten comparisons.
    spent += known.length + 10;
    const typed = word.toLowerCase();
    let nearest: string[] = [];
    let least = Math.min(3, Math.floor((typed.length + 1) / 4));
    for (const name of known) {
      if (Math.abs(name.length - typed.length) > least) continue;
      const apart = slips(typed, name.toLowerCase());
      if (apart < least) [nearest, least] = [[], apart];
      if (apart === least) nearest.push(name);
    }
    const found = nearest.length > MOST_TIED ? NONE : nearest;
    answers.set(word, found);
    return found;
  };
}

/** The question that offers some near names, if there are any. */
export function didYouMean(near: readonly string[]): string | undefined {
  return near.length > 0 ? `Did you mean ${inWords(near.map(quoted), 'or')}?` : undefined;
}

/** A list as prose: `a, b or c`. */
export function inWords(things: readonly string[], last: 'and' | 'or'): string {
  return [things.slice(0, -1).join(', '), ...things.slice(-1)].filter(Boolean).join(` ${last} `);
}

/** Edit distance, with two neighbouring letters swapped counted as one slip. */
function slips(a: string, b: string): number {
  const apart = distance(a, b);
  if (apart !== 2 || a.length !== b.length) return apart;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}
