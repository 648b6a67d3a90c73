import { distance } from 'fastest-levenshtein';

/** Comparisons allowed in one reading, so that thousands of faults among thousands of rooms stay quick. */
const BUDGET = 300_000;

/** Makes a function that finds the name that a misspelt one most likely means. `answers` may hold what is known already. */
export function nearFinder(
  names: () => readonly string[],
  answers = new Map<string, string | undefined>(),
): (word: string) => string | undefined {
  let known: readonly string[] | undefined;
  let spent = 0;
  return (word) => {
    if (answers.has(word) || spent > BUDGET || word.length > 200) return answers.get(word);
    known ??= names();
    spent += known.length;
    const typed = word.toLowerCase();
    let best: string | undefined;
    let bestDistance = Math.min(3, Math.floor((typed.length + 1) / 4)) + 1;
    for (const name of known) {
      if (Math.abs(name.length - typed.length) >= bestDistance) continue;
      const apart = slips(typed, name.toLowerCase());
      if (apart < bestDistance) [best, bestDistance] = [name, apart];
    }
    answers.set(word, best);
    return best;
  };
}

/** Edit distance, with two neighbouring letters swapped counted as one slip. */
function slips(a: string, b: string): number {
  const apart = distance(a, b);
  if (apart !== 2 || a.length !== b.length) return apart;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}
