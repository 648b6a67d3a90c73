// Which rooms are named when their cards are too small to read, and where. A named room's card grows into a plate that
// holds the name. All measures are screen pixels from the map's origin, so panning moves nothing.
import {
  boxAt,
  CARD,
  CELL,
  grown,
  type Box,
  type Card,
  type Point,
  type RoomId,
} from '../../../engine/editor';
import { nameSizeAt, SHOWN_FROM } from '../detail';
import type { Theme } from '../draw/theme';
import { BoxIndex } from './box-index';
import { lineBreaksOf } from './line-breaks';

/** A word on a plate's edge. */
export type Tag = 'START' | 'GOAL' | 'YOU';

export interface Plate extends Card {
  readonly box: Box;
  readonly lines: readonly string[];
  readonly tags: readonly Tag[];
  /** They are on its bottom edge, and not on its top. */
  readonly tagsBelow: boolean;
}

export interface Plates {
  readonly byRoom: ReadonlyMap<RoomId, Plate>;
  /** The plates and all else that is written. */
  readonly written: BoxIndex;
  /** The rooms' own cards. Furthest out and in a crowd it is empty, since a name may then lie over them. */
  readonly cards: BoxIndex;
}

export interface PlateRequest {
  readonly theme: Theme;
  readonly zoom: number;
  readonly cards: readonly Card[];
  /** The rooms that come first, in their order. If they must, they cover other rooms. */
  readonly important: ReadonlyMap<RoomId, readonly Tag[]>;
  /** Writes what comes between those and the rest. It gives the regions that it has named in place of their rooms. */
  readonly afterImportant?: ((written: BoxIndex) => ReadonlySet<string | undefined>) | undefined;
}

/** A line's height, as a multiple of its font's size. */
export const LINE_HEIGHT = 1.08;
const TAG = { height: 12, above: 11 };
const TAG_WIDTHS: Readonly<Record<Tag, number>> = { START: 37, GOAL: 33, YOU: 27 };
const PADDING = { x: 2.5, y: 1.5 };
/** How far from its card's centre a plate's tags may hide another room, or leave it no space. */
const TAG_REACH = { x: 60, y: 42 };
/** Plates stay this far apart, so that the line between two can be seen. */
const GAP = 3;
/** Among more rooms than this, names are kept well apart. More would hide the plan, and be slow to paint. */
const CROWD = { rooms: 420, width: 150, height: 84 };
/** Rooms with more exits than this count as equal junctions. */
const MOST_EXITS = 6;
/** Which way a plate may lean from its card's centre. */
// prettier-ignore
const LEANS = [[0, 0], [0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]] as const;

/** The cards with the most exits first. */
function junctionsFirst(cards: readonly Card[]): Card[] {
  const byExits = Array.from({ length: MOST_EXITS + 1 }, (): Card[] => []);
  for (const card of cards) byExits[Math.max(0, MOST_EXITS - card.room.exits.length)]?.push(card);
  return ([] as Card[]).concat(...byExits);
}

/** The plates that a room could have, the best first. Each covers its card. */
function* choicesFor({ theme, zoom }: PlateRequest, name: string, at: Point) {
  const size = nameSizeAt(zoom);
  const card = { width: CARD.width * zoom, height: CARD.height * zoom };
  const shapes = lineBreaksOf(theme, name).map(({ texts, ems }) => {
    const width = Math.max(card.width, ems * size + 2 * PADDING.x);
    const height = Math.max(card.height, texts.length * LINE_HEIGHT * size + 2 * PADDING.y);
    // How much of the space between two cards it takes.
    const across = (width - card.width) / (CELL.width - CARD.width);
    return {
      texts,
      width,
      height,
      bulk: Math.max(across, (height - card.height) / (CELL.height - CARD.height)),
    };
  });
  shapes.sort((a, b) => a.bulk - b.bulk);
  for (const [x, y] of LEANS) {
    for (const { texts, width, height } of shapes) {
      const [aside, down] = [(x * (width - card.width)) / 2, (y * (height - card.height)) / 2];
      if ((x !== 0 && aside === 0) || (y !== 0 && down === 0)) continue;
      yield { lines: texts, box: boxAt({ x: at.x + aside, y: at.y + down }, width, height) };
    }
  }
}

/** A plate's tags, in a row. */
export function tagBoxesOf({ box, tags, tagsBelow }: Pick<Plate, 'box' | 'tags' | 'tagsBelow'>): Box[] {
  const width = tags.reduce((sum, tag) => sum + TAG_WIDTHS[tag] + 1, -1);
  let left = Math.min(box.left + 2, (box.left + box.right - width) / 2) - 1;
  const top = tagsBelow ? box.bottom + TAG.above - TAG.height : box.top - TAG.above;
  return tags.map((tag) => ({
    left: (left += 1),
    right: (left += TAG_WIDTHS[tag]),
    top,
    bottom: top + TAG.height,
  }));
}

/** Gives a plate to each room that has space for one: the important rooms, then junctions, then the rest. */
export function placePlates(request: PlateRequest): Plates {
  const { zoom, cards, important } = request;
  const placed = { byRoom: new Map<RoomId, Plate>(), written: new BoxIndex(), cards: new BoxIndex() };
  const onScreen = ({ centre }: Card) => ({ x: centre.x * zoom, y: centre.y * zoom });
  const isCrowd = cards.length > CROWD.rooms;
  const spaced = new BoxIndex();

  // A plate may hide the edge of another room's card, but not its middle.
  const middles = new Map<Card, Box>();
  for (const card of zoom >= SHOWN_FROM.rooms && !isCrowd ? cards : []) {
    const middle = boxAt(onScreen(card), (CARD.width * zoom) / 2, (CARD.height * zoom) / 2);
    middles.set(card, middle);
    placed.cards.add(middle);
  }

  const firsts = new Map(
    cards.filter(({ room }) => important.has(room.id)).map((card) => [card.room.id, card]),
  );
  const hasImportantAbove = (at: Point) =>
    [...firsts.values()]
      .map(onScreen)
      .some(({ x, y }) => Math.abs(x - at.x) < TAG_REACH.x && y < at.y && at.y - y < TAG_REACH.y);

  const name = (card: Card, tags: readonly Tag[], mayCover: boolean): boolean => {
    const at = onScreen(card);
    const tagsBelow = tags.length > 0 && hasImportantAbove(at);
    for (const { lines, box } of choicesFor(request, card.room.name, at)) {
      const tagBoxes = tagBoxesOf({ box, tags, tagsBelow });
      if ([grown(box, GAP), ...tagBoxes].some((each) => placed.written.meets(each))) continue;
      if (!mayCover && placed.cards.meets(box, middles.get(card))) continue;
      placed.byRoom.set(card.room.id, { ...card, box, lines, tags, tagsBelow });
      for (const each of [box, ...tagBoxes]) placed.written.add(each);
      if (isCrowd) spaced.add(boxAt(at, CROWD.width, CROWD.height));
      return true;
    }
    return false;
  };
  const isTaken = (card: Card, index: BoxIndex) => index.contains(onScreen(card));

  for (const [id, tags] of important) {
    const card = firsts.get(id);
    if (card && !isTaken(card, placed.written) && !name(card, tags, false)) name(card, tags, true);
  }
  const named = request.afterImportant?.(placed.written);
  for (const card of junctionsFirst(cards)) {
    if (firsts.has(card.room.id) || named?.has(card.room.region)) continue;
    if (!isTaken(card, isCrowd ? spaced : placed.written)) name(card, [], false);
  }
  return placed;
}
