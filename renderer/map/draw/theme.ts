import type { Font, Hue } from '../../../engine/editor';

export const TOKENS = [
  ...['paper', 'paper-dot', 'card', 'card-edge', 'ink', 'muted', 'line', 'accent', 'accent-wash', 'on-solid'],
  ...['key', 'key-wash', 'chip', 'good', 'route', 'warn', 'player', 'character', 'visited'],
  ...['bad', 'clause', 'clause-wash', 'darkness'],
  ...['area-lightness', 'strong-area-lightness', 'region-lightness'],
  ...['region-ink-lightness', 'first-stage-lightness', 'last-stage-lightness', 'sans'],
] as const;

/** The theme's values, for the canvases, which cannot use CSS variables, and how wide a text is in its typeface. */
export interface Theme extends Readonly<Record<(typeof TOKENS)[number], string>> {
  readonly widthOf: (text: string, font: Font) => number;
}

export interface Tint {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
}

export interface RegionTint extends Tint {
  readonly area: string;
  /** For the area's outline, and furthest out for all of it. */
  readonly strongArea: string;
}

/** The colours of a region. */
export function tintOf(theme: Theme, { hue, strength }: Hue): RegionTint {
  const shade = (saturation: number, lightness: string) =>
    `hsl(${hue}, ${Math.round(saturation * strength)}%, ${lightness})`;
  return {
    fill: shade(45, theme['region-lightness']),
    edge: shade(38, '56%'),
    ink: shade(55, theme['region-ink-lightness']),
    area: shade(35, theme['area-lightness']),
    strongArea: shade(42, theme['strong-area-lightness']),
  };
}

/** The colours of a stage. They run from yellow for the first, through green, to blue for the last. */
export function stageTint(theme: Theme, stage: number, count: number): Tint {
  const share = stage / Math.max(1, count - 1);
  const [first, last] = [
    parseFloat(theme['first-stage-lightness']),
    parseFloat(theme['last-stage-lightness']),
  ];
  const hue = Math.round(50 + 180 * share);
  return {
    fill: `hsl(${hue}, 60%, ${Math.round(first + (last - first) * share)}%)`,
    edge: `hsl(${hue}, 50%, 50%)`,
    ink: `hsl(${hue}, 55%, ${theme['region-ink-lightness']})`,
  };
}

const letters = new Intl.Segmenter();

/** The longest start of a text that fits a width, never splitting a character. */
export function startThatFits({ widthOf }: Theme, text: string, font: Font, width: number): string {
  let start = '';
  for (const { segment } of letters.segment(text.slice(0, 400))) {
    if (widthOf(start + segment, font) > width) break;
    start += segment;
  }
  return start;
}

/** The text, cut short with an ellipsis if it is wider than this. */
export function clipped(theme: Theme, text: string, font: Font, width: number): string {
  if (text.length < 400 && theme.widthOf(text, font) <= width) return text;
  return `${startThatFits(theme, text, font, width - theme.widthOf('…', font)).trimEnd()}…`;
}
