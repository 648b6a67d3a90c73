import { withPlainQuotes } from '../../engine/editor';

/** Text as a search compares it: without case, accents or the curl of quotation marks. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return withPlainQuotes(lower.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
}

/** The folded words of a text, between single spaces. People leave punctuation out of a search, so it does not count. */
function wordsIn(text: string): string {
  return ` ${folded(text).replaceAll("'", '')} `.replace(/[\s\p{P}]+/gu, ' ');
}

/** The best matches, and how many more there are. */
interface Matches<Thing> {
  readonly best: readonly Thing[];
  readonly more: number;
}

/**
 * Makes a search for the things whose text has every word of a query. Whole matches come first, then beginnings, then whole
 * words, then the rest. Each text is read once, at the first query that needs it.
 */
export function searchIn<Thing>(
  things: readonly Thing[],
  textOf: (thing: Thing) => string,
): (query: string, most: number) => Matches<Thing> {
  let texts: string[] | undefined;
  return (query, most) => {
    if (query.trim() === '') return { best: things.slice(0, most), more: Math.max(0, things.length - most) };
    const phrase = wordsIn(query);
    const words = phrase.trim().split(' ');
    const [beginning, wholeWords] = [phrase.trimEnd(), words.map((word) => ` ${word} `)];
    const rankOf = (text: string) => {
      if (!words.every((word) => text.includes(word))) return -1;
      if (text.startsWith(beginning)) return text === phrase ? 0 : text.startsWith(phrase) ? 1 : 2;
      return text.includes(phrase) ? 3 : wholeWords.every((word) => text.includes(word)) ? 4 : 5;
    };
    const ranks: Thing[][] = [[], [], [], [], [], []];
    const punctuation = phrase === ' ' ? folded(query.trim()) : undefined;
    things.forEach((thing, index) => {
      if (punctuation === undefined) {
        texts ??= things.map((each) => wordsIn(textOf(each)));
        ranks[rankOf(texts[index] ?? '')]?.push(thing);
      } else if (folded(textOf(thing)).includes(punctuation)) ranks[0]?.push(thing);
    });
    const best = ranks.flatMap((rank) => rank.slice(0, most)).slice(0, most);
    return { best, more: ranks.reduce((sum, rank) => sum + rank.length, 0) - best.length };
  };
}
