// Fitting text without a font at hand. Widths are estimates for the widest usual sans-serif.
import stringWidth from 'string-width';

export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

function emsOf(letter: string): number {
  if (/[ijltfr.,:;'|!() -]/.test(letter)) return 0.39;
  if (/[mwMW@%]/.test(letter)) return 1;
  return /\p{Lu}/u.test(letter) ? 0.75 : letter < '\x7f' ? 0.66 : 0.66 * stringWidth(letter);
}

/** About how wide a text is at a font size. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) ems += emsOf(letter);
  return ems * size;
}

function startThatFits(text: string, size: number, width: number): string {
  let [start, left] = ['', width];
  for (const letter of text) {
    if ((left -= emsOf(letter) * size) < 0) break;
    start += letter;
  }
  return start;
}

/** The text in at most so many lines of a width. If it does not fit, the last ends in `…`. */
export function wrapped(
  text: string,
  size: number,
  width: number,
  most: number,
): { lines: string[]; whole: boolean } {
  const lines: string[] = [];
  for (let rest = text; rest !== '';) {
    const fits = startThatFits(rest, size, width);
    if (fits !== rest && lines.length === most - 1)
      return { lines: [...lines, `${startThatFits(rest, size, width - size).trimEnd()}…`], whole: false };
    const space = rest.lastIndexOf(' ', fits.length);
    const cut = fits !== rest && space > 0 ? space : fits.length;
    lines.push(rest.slice(0, cut));
    rest = rest.slice(cut).trimStart();
  }
  return { lines, whole: true };
}
