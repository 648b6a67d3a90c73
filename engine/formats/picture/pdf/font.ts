// The font of a PDF. Arimo has the widths of Arial, which the SVG asks for.
// It is large, so only modules that are loaded on demand import this one.
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?bytes';
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?bytes';
import { create, type Font } from 'fontkit';
import type { Notes } from '../../notes';

const BOX = '□';
const MOST_NAMED = 40;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The font for one export, which remembers the letters that it was asked for and lacks. */
export class Typeface {
  readonly regular = create(regular) as Font;
  readonly bold = create(bold) as Font;
  readonly #lacking = new Set<string>();
  readonly #letters = new Intl.Segmenter('en');

  #has(letter: string): boolean {
    const points = Array.from(letter, (each) => each.codePointAt(0) ?? 0);
    return points.every((point) =>
      [this.regular, this.bold].every((font) => font.hasGlyphForCodePoint(point)),
    );
  }

  /** A text with a box for each letter that the font lacks. */
  spell(text: string): string {
    if (/^[ -~]*$/.test(text)) return text;
    const letters = this.#letters.segment(text.normalize().replace(/\s/g, ' '));
    return Array.from(letters, ({ segment }) => {
      const visible = segment.replace(INVISIBLE, '');
      if (this.#has(visible)) return visible;
      this.#lacking.add(segment);
      return BOX;
    }).join('');
  }

  /** Names the letters that have become boxes. */
  noteLacking(notes: Notes): void {
    const letters = [...this.#lacking];
    if (letters.length === 0) return;
    const rest = letters.length > MOST_NAMED ? ` and ${letters.length - MOST_NAMED} more` : '';
    notes.add(
      'Drew a box for each letter that the font lacks. An SVG keeps them',
      letters.slice(0, MOST_NAMED).join(' ') + rest,
    );
  }
}
