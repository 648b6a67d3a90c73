// Colours that colour nothing.
import { didYouMean, nearFinder } from '../base/near';
import { keyOf, quoted } from '../base/text';
import { linesOfKind } from '../document/document';
import { valuesOf } from '../document/entry';
import { respelling } from './line-checks';
import { warning, type Report } from './problem';
import { regionsOf, type World } from './world';

/** Reports each colour for a region that no room is in. */
export function checkColours(world: Omit<World, 'problems'>, report: Report): void {
  if (world.settings.colours.size === 0) return;
  const regions = regionsOf(world);
  const [known, nearRegion] = [new Set(regions.map(keyOf)), nearFinder(() => regions)];
  for (const line of linesOfKind(world.settings.lines, 'colour')) {
    const { region } = valuesOf(line.entry);
    if (known.has(keyOf(region))) continue;
    const near = nearRegion(region);
    const removal = { label: 'Remove the colour', revisions: [{ remove: line.id }] };
    const advice = didYouMean(near) ?? 'Put a room in it or remove the colour.';
    const message = `No room is in the region ${quoted(region)}. ${advice}`;
    report(
      line,
      warning('colour-without-region', message, near.length > 0 ? respelling(line, 0, near) : removal),
    );
  }
}
