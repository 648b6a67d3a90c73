import { regionHue } from '../../engine/editor';

const TOKENS = [
  ...['paper', 'paper-dot', 'card', 'card-edge', 'ink', 'muted', 'line', 'accent', 'accent-wash', 'on-solid'],
  ...['key', 'key-wash', 'chip', 'good', 'route', 'warn', 'player', 'character', 'visited'],
  ...['region-lightness', 'region-ink-lightness', 'sans'],
] as const;

/** The theme's values, for the canvases, which cannot use CSS variables. */
export type Palette = Readonly<Record<(typeof TOKENS)[number], string>>;

/** Reads the theme that is in force. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}

export interface Tint {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
}

/** The colours of the nth region.  */
export function tintOf(palette: Palette, index: number): Tint {
  const hue = regionHue(index);
  return {
    fill: `hsl(${hue}, 45%, ${palette['region-lightness']})`,
    edge: `hsl(${hue}, 38%, 56%)`,
    ink: `hsl(${hue}, 55%, ${palette['region-ink-lightness']})`,
  };
}
