// The colour of each region. A style takes its hue and its strength, and chooses a lightness that suits its paper.
import { keyOf } from '../base/text';
import { regionsOf, type WorldStructure } from '../world/world';

export interface Hue {
  /** In degrees. */
  readonly hue: number;
  /** From 0 for grey to 1 for as strong as a region is ever drawn. */
  readonly strength: number;
}

/** The hue of the nth region that has no colour of its own. Steps of the golden angle keep any number of them apart. */
function regionHue(index: number): number {
  return Math.round(195 + index * 137.5) % 360;
}

/** The hue and strength of a colour that is written as `#rrggbb`. */
function hueOf(colour: string): Hue {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (most - least < 0.02) return { hue: 0, strength: 0 };
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const saturation = (most - least) / (1 - Math.abs(most + least - 1));
  return { hue: Math.round((turn * 180) / Math.PI + 360) % 360, strength: Math.min(1, saturation / 0.45) };
}

/** Each region's hue, by its name, in the order of the regions' first rooms. */
export function regionHues(world: WorldStructure): Map<string, Hue> {
  return new Map(
    regionsOf(world).map((region, index) => {
      const colour = world.settings.colours.get(keyOf(region));
      return [region, colour === undefined ? { hue: regionHue(index), strength: 1 } : hueOf(colour)];
    }),
  );
}
