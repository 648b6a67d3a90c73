// Finding a name in a command of the author's own, such as "Polish Lamp", whose grammar only the author knows.
import { caseless, wordsOf } from '../base/text';
import type { Renaming } from '../play/renaming';

/** Words that go with a verb, and are no noun. Some are directions too. */
const PARTICLES = new Set(
  'on off up down in out into onto over under through back open close shut to with at left right'.split(' '),
);
/** After these, such a word is a direction: "look up", but not "wake up". */
const MOVEMENTS = new Set(
  'go look peer listen shout climb walk run jump crawl swim fly dive sail row dig'.split(' '),
);
/** What may cling to the end of a name: "Tom, hello", "Tom's hat". */
const TAIL = /(['’]s)?[,.:!?]*$/i;

const bare = (word: string) => caseless(word.replace(TAIL, ''));

/** The indexes at which some words spell a name. */
function placesOf(words: readonly string[], name: string): number[] {
  const wanted = wordsOf(name).map(bare);
  return [...words.keys()].filter((start) =>
    wanted.every((word, index) => bare(words[start + index] ?? '') === word),
  );
}

/** The new name in the letter case that the author gave the old one here. */
function styledLike(written: string, from: string, to: string): string {
  if (written === from) return to;
  if (written === written.toLowerCase()) return to.toLowerCase();
  if (written === written.toUpperCase() && written.length > 1) return to.toUpperCase();
  return to.replace(/^./u, (first) => first.toUpperCase());
}

/** Whether a word that spells the name is the thing itself, and not the verb of "water plant" or part of "pick up". */
function isNoun(words: readonly string[], index: number, role: Renaming['role']): boolean {
  const [word = '', next] = words.slice(index).map(bare);
  if (role === 'character') return true;
  if (role === 'direction' && PARTICLES.has(word))
    return words.length === 1 || MOVEMENTS.has(bare(words[index - 1] ?? ''));
  return index > 0 || next === undefined || PARTICLES.has(next);
}

/**
 * An action's command with a new name. `doubtful`: it holds the old name where that may be an ordinary word, which is left.
 * A word inside one of the `otherNames` is theirs.
 */
export function renameInAction(
  command: string,
  { role, from, to }: Renaming,
  otherNames: readonly string[] = [],
): { readonly command: string; readonly doubtful: boolean } {
  const spaced = (name: string) => name.replaceAll('-', ' ');
  // An item is one word, so "iron key" is how prose spells iron-key.
  const spellings = [
    [from, to],
    ...(role === 'item' && from.includes('-') ? [[spaced(from), spaced(to)]] : []),
  ];
  const words = wordsOf(command);
  const taken = new Set(
    otherNames.flatMap((name) =>
      placesOf(words, name).flatMap((start) => wordsOf(name).map((_, index) => start + index)),
    ),
  );
  const renamed = [...words];
  let doubtful = false;
  for (const [old = '', fresh = ''] of spellings) {
    const { length } = wordsOf(old);
    for (const start of placesOf(words, old)) {
      if (taken.has(start)) continue;
      if (length === 1 && !isNoun(words, start, role)) {
        doubtful = true;
        continue;
      }
      const written = words.slice(start, start + length).join(' ');
      const tail = caseless(written) === caseless(old) ? '' : (TAIL.exec(written)?.[0] ?? '');
      renamed.fill('', start, start + length);
      renamed[start] = styledLike(written.slice(0, written.length - tail.length), old, fresh) + tail;
    }
  }
  const same = renamed.every((word, index) => word === words[index]);
  return { command: same ? command : renamed.filter(Boolean).join(' '), doubtful: same && doubtful };
}
