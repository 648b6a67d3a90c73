// The view that a world opens on.
import { boxAround, CARD, contains, grown, type Box, type Centres, type Point } from '../../engine/editor';
import { SHOWN_FROM } from './detail';

/** The whole map is shown only from this zoom, at which nearly every room has space for its name. */
const WHOLE_FROM = 0.25;
/** Unless its cards can be read in full, it must also fill this share of the pane. */
const LEAST_FILLED = 0.6;
/** A part of a map is shown at the zoom that fills the pane, within these limits. From the least, rooms have their dots. */
const PART_ZOOM = { least: 0.5, most: 0.8 };
/** So many views across, and as many down, are compared. */
const TRIED = 9;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The places for one side of a span that hold a point and, if they can, keep within some limits. */
function startsAround(point: number, span: number, least: number, most: number): number[] {
  if (most - least <= span) return [(least + most - span) / 2];
  return Array.from({ length: TRIED }, (_, index) =>
    Math.max(least, Math.min(most - span, point - (span * index) / (TRIED - 1))),
  );
}

/**
 * The part of the map to fit into a pane: all of its `extent` if that can be read there and fills it. Otherwise, of the
 * parts that hold the first room, the one with the most rooms.
 */
export function openingBox(centres: Centres, extent: Box, pane: Size): Box {
  const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
  const fit = Math.min(pane.width / width, pane.height / height);
  const filled = (width * fit * height * fit) / (pane.width * pane.height);
  const [start] = centres;
  if (!start || fit >= SHOWN_FROM.cards || (fit >= WHOLE_FROM && filled >= LEAST_FILLED)) return extent;

  const filling = Math.max(pane.width / width, pane.height / height);
  const zoom = Math.max(PART_ZOOM.least, Math.min(PART_ZOOM.most, filling));
  // The span is that of the cards' centres.
  const span = { x: pane.width / zoom - CARD.width, y: pane.height / zoom - CARD.height };
  const reach = grown(boxAround([start]), 2 * span.x, 2 * span.y);
  const near = centres.filter((centre) => contains(reach, centre));
  const limits = boxAround(near);
  const offCentre = ({ left, top }: Box, { x, y }: Point) =>
    Math.hypot(left + span.x / 2 - x, top + span.y / 2 - y);
  const [best] = startsAround(start.x, span.x, limits.left, limits.right)
    .flatMap((left) =>
      startsAround(start.y, span.y, limits.top, limits.bottom).map((top) => {
        const box = { left, top, right: left + span.x, bottom: top + span.y };
        const held = grown(box, 1);
        return { box, rooms: near.filter((centre) => contains(held, centre)).length };
      }),
    )
    .sort((a, b) => b.rooms - a.rooms || offCentre(a.box, start) - offCentre(b.box, start));
  return best ? grown(best.box, CARD.width / 2, CARD.height / 2) : extent;
}
