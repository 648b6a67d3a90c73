// Where the regions' names go, in screen pixels from the map's origin.
import {
  boxAround,
  boxAt,
  CARD,
  distance,
  encloses,
  grown,
  meets,
  middleOf,
  type Box,
  type Card,
  type Font,
} from '../../../engine/editor';
import { clipped, type Theme } from '../draw/theme';
import { BoxIndex } from './box-index';
import type { Plates } from './plates';

export interface RegionName {
  readonly region: string;
  readonly text: string;
  readonly font: Font;
  readonly box: Box;
}

const WIDEST = 220;
/** No more of a region's rooms are tried as places for its name. */
const MOST_TRIED = 40;
/** No more regions are named at once. */
const MOST_NAMED = 80;

/** The regions' cards, the largest region first. */
function byRegion(cards: readonly Card[]): [string, Card[]][] {
  const groups = new Map<string, Card[]>();
  for (const card of cards) {
    const { region } = card.room;
    if (region !== undefined && !groups.get(region)?.push(card)) groups.set(region, [card]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_NAMED);
}

function lettered(theme: Theme, region: string, size: number) {
  const font = { size, weight: 700 };
  const text = clipped(theme, region, font, WIDEST);
  return { name: { region, text, font }, width: theme.widthOf(text, font) + 6, height: size + 4 };
}

/** Names each region across its middle, as is done furthest out. The names join what is `written`. */
export function namesAcross(
  theme: Theme,
  zoom: number,
  cards: readonly Card[],
  written: BoxIndex,
): RegionName[] {
  return byRegion(cards).flatMap(([region, own]) => {
    const extent = boxAround(own.map(({ centre }) => centre));
    const middle = middleOf(extent);
    const { centre } = own.reduce((a, b) =>
      distance(b.centre, middle) < distance(a.centre, middle) ? b : a,
    );
    const { name, width, height } = lettered(
      theme,
      region,
      (extent.right - extent.left) * zoom > 120 ? 15 : 12,
    );
    const box = [0, 1, -1, 2, -2]
      .map((lines) => boxAt({ x: centre.x * zoom, y: centre.y * zoom + lines * height }, width, height))
      .find((each) => !written.meets(each));
    if (box) written.add(box);
    return box ? { ...name, box } : [];
  });
}

/** What else is written. */
interface Others {
  readonly plates?: Plates | undefined;
  readonly labels?: readonly Box[];
  /** Those on lines, which a name covers only if it must. */
  readonly words?: readonly Box[];
}

/** Names each region that has cards in view beside one of them, the topmost that has space. */
export function namesBeside(
  theme: Theme,
  zoom: number,
  cards: readonly Card[],
  view: Box,
  { plates, labels = [], words = [] }: Others,
): RegionName[] {
  const names = new BoxIndex();
  for (const box of labels) names.add(box);
  const cardOf = ({ room, centre }: Card) =>
    plates?.byRoom.get(room.id)?.box ??
    // A full card has badges on its edges.
    grown(
      boxAt({ x: centre.x * zoom, y: centre.y * zoom }, CARD.width * zoom, CARD.height * zoom),
      0,
      plates ? 0 : 8 * zoom,
    );
  for (const card of plates ? [] : cards) names.add(cardOf(card));
  return byRegion(cards).flatMap(([region, own]) => {
    const { name, width, height } = lettered(theme, region, plates ? 11 : Math.max(11, 13 * zoom));
    const tried = own.sort((a, b) => a.centre.y - b.centre.y || a.centre.x - b.centre.x).slice(0, MOST_TRIED);
    const places = [-2, 2, -14, 14].flatMap((away) =>
      tried.map((card) => {
        const { left, top, bottom } = cardOf(card);
        const y = away + (away < 0 ? top - height / 2 : bottom + height / 2);
        // It keeps to the left of the line that may leave from the middle of that edge, if the area is wide enough.
        const start = Math.max(left - 40 * zoom, Math.min(left, card.centre.x * zoom - width - 2));
        return boxAt({ x: start + width / 2, y }, width, height);
      }),
    );
    const free = places.filter(
      (box) => encloses(view, box) && !names.meets(box) && !plates?.written.meets(box),
    );
    const box =
      free.find((each) => !plates?.cards.meets(each) && !words.some((word) => meets(word, each))) ?? free[0];
    if (box) names.add(box);
    return box ? { ...name, box } : [];
  });
}
