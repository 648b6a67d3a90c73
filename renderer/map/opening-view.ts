// The view that a world opens on: one whose names can be read, with as little empty paper as can be.
import {
  boxAround,
  boxAt,
  CARD,
  cardAround,
  contains,
  grown,
  middleOf,
  type Box,
  type Centres,
  type Point,
} from '../../engine/editor';
import { SHOWN_FROM } from './detail';

/** The whole map is shown only from this zoom, at which nearly every room has space for its name. */
const WHOLE_FROM = 0.2;
/** It must also span this share of the pane, both across and down. */
const LEAST_SPANNED = 0.58;
/** The zooms at which a part of a map may be shown. From the first, rooms have their dots in a world of any size. */
const PART_ZOOMS = [0.5, 0.65, 0.8] as const;
/** So many views across, and as many down, are compared at each zoom. */
const TRIED = 7;
/** A view is judged by how many of its patches have a room. There are so many across, and as many down. */
const PATCHES = 4;
/** With rooms in so many patches, the whole map is better than any part. */
const FULL_ENOUGH = 12;

interface Size {
  readonly width: number;
  readonly height: number;
}

function judged(box: Box, centres: Centres) {
  const patchOf = (at: number, least: number, most: number) =>
    Math.max(0, Math.min(PATCHES - 1, Math.floor((PATCHES * (at - least)) / (most - least))));
  const inside = centres.filter((centre) => contains(box, centre));
  const patches = new Set<number>();
  for (const { left, top, right, bottom } of inside.map(cardAround))
    for (const x of [left, right])
      for (const y of [top, bottom])
        patches.add(PATCHES * patchOf(x, box.left, box.right) + patchOf(y, box.top, box.bottom));
  return { box, patches: patches.size, rooms: inside.length };
}

/** The places for the middle of a span that holds a point and, if it can, keeps within some limits. */
function middlesAround(point: number, span: number, least: number, most: number): number[] {
  if (most - least <= span) return [(least + most) / 2];
  const places = Array.from({ length: TRIED }, (_, index) => point + span * (0.5 - index / (TRIED - 1)));
  return [...new Set(places.map((place) => Math.max(least + span / 2, Math.min(most - span / 2, place))))];
}

/** The views of a size that hold the first room's card. */
function viewsAround(start: Point, centres: Centres, { width, height }: Size) {
  const within = (times: number, some: Centres) => {
    const reach = grown(boxAround([start]), times * width, times * height);
    return some.filter((centre) => contains(reach, centre));
  };
  const around = within(2, centres);
  const [near, { left, top, right, bottom }] = [within(1, around), boxAround(around)];
  return middlesAround(start.x, width - CARD.width, left, right).flatMap((x) =>
    middlesAround(start.y, height - CARD.height, top, bottom).map((y) =>
      judged(boxAt({ x, y }, width, height), near),
    ),
  );
}

/** The part of the map to fit into a pane: its whole `extent`, or else the fullest part that has the first room. */
export function openingBox(centres: Centres, extent: Box, pane: Size): Box {
  const fit = Math.min(pane.width / (extent.right - extent.left), pane.height / (extent.bottom - extent.top));
  const [start] = centres;
  if (!start || fit >= SHOWN_FROM.cards) return extent;
  const sizeAt = (zoom: number) => ({ width: pane.width / zoom, height: pane.height / zoom });
  const part = PART_ZOOMS.filter((zoom) => zoom > fit)
    // Cards that can be read are worth a patch.
    .flatMap((zoom) =>
      viewsAround(start, centres, sizeAt(zoom)).map((view) => ({
        ...view,
        worth: view.patches + Number(zoom >= SHOWN_FROM.cards),
      })),
    )
    .reduce((best, each) => ((each.worth - best.worth || each.rooms - best.rooms) > 0 ? each : best));
  const spanned = Math.min(
    ((extent.right - extent.left) * fit) / pane.width,
    ((extent.bottom - extent.top) * fit) / pane.height,
  );
  if (fit < WHOLE_FROM || spanned < LEAST_SPANNED) return part.box;
  const whole = judged(boxAt(middleOf(extent), sizeAt(fit).width, sizeAt(fit).height), centres);
  return whole.patches >= Math.min(FULL_ENOUGH, part.patches) ? extent : part.box;
}
