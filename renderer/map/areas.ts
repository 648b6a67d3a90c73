// Paints the regions' areas. An area is several outlines filled as one, which a display list has no shape for.
import { meets, type Box, type Outline } from '../../engine/editor';
import type { Context2D } from './canvas';
import { SHOWN_FROM } from './detail';
import type { RegionTint } from './draw/theme';

export interface Area {
  readonly outlines: readonly Outline[];
  readonly tint: RegionTint | undefined;
}

/** Paints the areas that meet a box, with a context that measures in map pixels at this zoom. */
export function paintAreas(context: Context2D, areas: readonly Area[], box: Box, zoom: number): void {
  for (const { outlines, tint } of areas) {
    const shown = outlines.filter((outline) => meets(outline.box, box));
    if (!tint || shown.length === 0) continue;
    context.beginPath();
    for (const { path } of shown) {
      path.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
      context.closePath();
    }
    context.fillStyle = zoom < SHOWN_FROM.rooms ? tint.strongArea : tint.area;
    context.fill();
    context.strokeStyle = tint.strongArea;
    // A line of one device pixel takes the canvas's quick way.
    context.lineWidth = 0.99 / zoom / devicePixelRatio;
    context.stroke();
  }
}
