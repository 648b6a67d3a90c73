// The ways in which a name can be broken into lines, so that it can take the shape of the space that is free.
import type { Font } from '../../../engine/editor';
import { clipped, type Theme } from '../draw/theme';

export interface Lines {
  readonly texts: readonly string[];
  /** Of the widest, as a multiple of the font's size. */
  readonly ems: number;
}

export const NAME_WEIGHT = 550;
const MEASURED: Font = { size: 10, weight: NAME_WEIGHT };
const MOST_LINES = 3;
/** In ems. A longer line is cut short. */
const WIDEST = 12;
/** Words beyond so many stay on the last line. */
const MOST_WORDS = 12;

/** In scripts that have no spaces, a few letters count as a word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{3}(?=\p{L})/gu;

const known = new WeakMap<Theme, Map<string, readonly Lines[]>>();

/** Every way to share out some words among so many lines. */
function splits(words: readonly string[], lines: number): string[][][] {
  if (lines === 1) return [[[...words]]];
  return words
    .slice(1, MOST_WORDS)
    .flatMap((_, index) =>
      splits(words.slice(index + 1), lines - 1).map((rest) => [words.slice(0, index + 1), ...rest]),
    );
}

function measured(theme: Theme, name: string): Lines[] {
  const words = name
    .slice(0, 200)
    .replace(UNSPACED, '$&\n')
    .split(/\n|(?<=\S[ /-])(?=\S)/);
  const emsOf = (text: string) => theme.widthOf(text, MEASURED) / MEASURED.size;
  const lengthOf = (line: readonly string[]) => line.reduce((sum, { length }) => sum + length, 0);
  const ways = Array.from({ length: Math.min(MOST_LINES, words.length) }, (_, index) => {
    const longest = (lines: string[][]) => Math.max(...lines.map(lengthOf));
    const evenest = splits(words, index + 1).reduce((a, b) => (longest(b) < longest(a) ? b : a));
    const texts = evenest.map((line) => line.join('').trim());
    return { texts, ems: Math.max(...texts.map(emsOf)) };
  });
  const whole = ways.filter(({ ems }) => ems <= WIDEST);
  if (whole.length > 0) return whole;
  const texts =
    ways.at(-1)?.texts.map((text) => clipped(theme, text, MEASURED, WIDEST * MEASURED.size)) ?? [];
  return [{ texts, ems: Math.max(...texts.map(emsOf)) }];
}

/** The evenest way to write a name on one line, on two and on three. It is cut short only if it fits in none. */
export function lineBreaksOf(theme: Theme, name: string): readonly Lines[] {
  const byName = known.get(theme) ?? new Map<string, readonly Lines[]>();
  known.set(theme, byName);
  let ways = byName.get(name);
  if (!ways) byName.set(name, (ways = measured(theme, name)));
  return ways;
}
