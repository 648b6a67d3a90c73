// Cards and lines as Cytoscape shows them. Painting them here is several times quicker while the map moves.
import { along, CARD, cardAround, lengthOf, type Card, type Route } from '../../engine/editor';
import { cardLook, DASHES, GLOW, lineLook } from './looks';
import type { MapState } from './map-state.svelte';
import { arrowhead, slab, trace, type Pen } from './pen';

/** Draws the lines, and the blank cards over them. */
export function paintShapes(pen: Pen, map: MapState, cards: readonly Card[], routes: readonly Route[]): void {
  const dash = (dashes: string) => pen.setLineDash(dashes === 'dashed' ? DASHES : []);
  for (const route of routes) {
    const { path } = route;
    const { colour, glow, weight, dashes, arrow } = lineLook(map, route);
    if (glow !== undefined) trace(pen, path, glow, 2 * GLOW);
    dash(dashes);
    trace(pen, path, colour, weight);
    dash('solid');
    if (arrow === 'none') continue;
    const { point, step } = along(path, lengthOf(path) - 2);
    arrowhead(pen, point, step, 7, colour, weight);
    pen.fillStyle = colour;
    pen.fill();
  }
  for (const { room, centre } of cards) {
    const { fill, edge, weight, dashes } = cardLook(map, room);
    dash(dashes);
    slab(pen, cardAround(centre), CARD.radius, fill, edge, weight);
  }
  dash('solid');
}
