// The colours of regions, both ways.
import { keyOf } from '../../base/text';
import { COLOURS, readColour } from '../../model/colours';
import { regionsOf, type World } from '../../world/world';

/** For regions without a colour. These are in capitals and an author's colour is not, which tells them apart on the way back. */
const USUAL_FILLS = ['#D5EBF2', '#F2D5E2', '#DDF2D5', '#DCD5F2', '#F2E3D5', '#D5F2EB', '#F2D5F1', '#F0F2D5'];

/** Trizbort saves a colour by its name in .NET if it has one. These are the commonest that do not end in one of ours. */
// prettier-ignore
const NAMES = new Map(Object.entries({
  aqua: '#00ffff', cyan: '#00ffff', fuchsia: '#ff00ff', magenta: '#ff00ff', lime: '#00ff00', maroon: '#800000',
  navy: '#000080', olive: '#808000', silver: '#c0c0c0', black: '#000000', gold: '#ffd700', violet: '#ee82ee',
  turquoise: '#40e0d0', salmon: '#fa8072', khaki: '#f0e68c', gray: COLOURS.grey, ...COLOURS,
}));

export interface Fill {
  readonly fill: string;
  /** Whether black text could not be read on it. */
  readonly isDark: boolean;
}

/** The fill of each region's rooms. */
export function regionFills(world: World): Map<string | undefined, Fill> {
  return new Map(
    regionsOf(world).map((region, index) => {
      const usual = USUAL_FILLS[index % USUAL_FILLS.length] ?? '';
      const fill = world.settings.colours.get(keyOf(region)) ?? usual;
      const part = (at: number) => parseInt(fill.slice(at, at + 2), 16);
      return [region, { fill, isDark: 0.3 * part(1) + 0.59 * part(3) + 0.11 * part(5) < 110 }];
    }),
  );
}

/** Whether a region's fill was nobody's choice: Trizbort's white, or what our export gives a region without a colour. */
export function isUsualFill(fill: string, isOurs: boolean): boolean {
  return isOurs ? USUAL_FILLS.includes(fill) : /^(|white|#fff|#ffffff|transparent)$/i.test(fill);
}

/** A fill as a `colour` line has it, by name if it is one of ours. A shade such as `LightSkyBlue` is its plain colour. */
export function colourWord(fill: string): string | undefined {
  const name = fill.toLowerCase();
  const colour = readColour(name) ?? [...NAMES].find(([each]) => name.endsWith(each))?.[1];
  return Object.entries(COLOURS).find(([, each]) => each === colour)?.[0] ?? colour;
}
