// What is written on a card and on a lock, and where. Painting and picking both go by this.
import {
  boxAt,
  CARD,
  isBarred,
  lockPlace,
  riddleFor,
  type Box,
  type Exit,
  type Point,
  type Room,
  type Route,
} from '../../engine/editor';
import type { Palette } from './palette';
import { clipped, font, startThatFits, widthOf } from './pen';

/** A card's writing, measured from its centre. */
export interface Face {
  readonly nameFont: string;
  readonly nameLines: readonly { readonly text: string; readonly y: number }[];
  /** `index` is the item's place in the room. The chip that counts the rest has none. */
  readonly chips: readonly { readonly text: string; readonly box: Box; readonly index?: number }[];
}

/** Where the row under the name is, from the card's centre. */
export const SECOND_ROW = 16;
const INSIDE = CARD.width - 16;
const CHIP = { height: 18, padding: 6, gap: 3, least: 40 };

const faces = new WeakMap<Palette, WeakMap<Room, Face>>();

/** Lays out a room's name and items. */
export function faceOf(room: Room, palette: Palette): Face {
  const known = faces.get(palette) ?? new WeakMap<Room, Face>();
  const face = known.get(room) ?? {
    ...nameOf(room, palette),
    chips: chipsOf(
      room.items.map((item) => (riddleFor(room, item) ? `? ${item}` : item)),
      font(palette, 12),
    ),
  };
  faces.set(palette, known.set(room, face));
  return face;
}

function nameOf({ name, items, goal }: Room, palette: Palette): Omit<Face, 'chips'> {
  const middle = items.length > 0 || goal ? -9 : 0;
  const large = font(palette, 14, 600);
  if (clipped(name, large, INSIDE) === name)
    return { nameFont: large, nameLines: [{ text: name, y: middle }] };

  const nameFont = font(palette, 12, 600);
  const fits = startThatFits(name, nameFont, INSIDE);
  if (fits === name) return { nameFont, nameLines: [{ text: name, y: middle }] };
  const space = name.lastIndexOf(' ', fits.length);
  const cut = space > fits.length / 3 ? space : fits.length;
  const texts = [name.slice(0, cut), clipped(name.slice(cut).trim(), nameFont, INSIDE)];
  return { nameFont, nameLines: texts.map((text, index) => ({ text, y: middle - 8 + 14 * index })) };
}

function chipsOf(items: readonly string[], typeface: string): Face['chips'] {
  const sized = (text: string, index?: number) => ({
    text,
    index,
    width: widthOf(text, typeface) + 2 * CHIP.padding,
  });
  const row = [];
  let left = INSIDE + CHIP.gap;
  for (const [index, item] of items.entries()) {
    const rest = items.length - index - 1;
    const space = left - CHIP.gap - (rest > 0 ? Math.min(sized(`+${rest}`).width, CHIP.least) + CHIP.gap : 0);
    if (space < Math.min(CHIP.least, sized(item).width)) {
      row.push(sized(`+${rest + 1}`));
      break;
    }
    const chip = sized(clipped(item, typeface, space - 2 * CHIP.padding), index);
    row.push(chip);
    left -= chip.width + CHIP.gap;
  }
  let x = -(row.reduce((sum, { width }) => sum + width + CHIP.gap, 0) - CHIP.gap) / 2;
  return row.map(({ text, index, width }) => {
    const box = boxAt({ x: x + width / 2, y: SECOND_ROW }, width, CHIP.height);
    x += width + CHIP.gap;
    return { text, box, index };
  });
}

/** A lock or a challenge on the map. */
export interface LockPill {
  readonly exit: Exit;
  readonly locked: boolean;
  readonly text: string;
  readonly box: Box;
  /** The way that it bars. */
  readonly step: Point;
}

/** The room in a pill for its padlock and its arrow. */
export const PILL = { height: 22, before: 21, bare: 9, after: 19 };

/** The pill of a lock with this key, or of a challenge, on one side of a route. */
export function pillOn(route: Route, exit: Exit, key: string | undefined, palette: Palette): LockPill {
  const { centre, step, widest } = lockPlace(route, exit);
  const typeface = font(palette, 12);
  const text = clipped([exit.challenge && '?', key].filter(Boolean).join(' '), typeface, widest);
  const box = boxAt(
    centre,
    widthOf(text, typeface) + (key === undefined ? PILL.bare : PILL.before) + PILL.after,
    PILL.height,
  );
  return { exit, locked: key !== undefined, text, box, step };
}

/** The pills of a route's locks and challenges. */
export function pillsOf(route: Route, palette: Palette): LockPill[] {
  return [route.link.exit, route.link.back].flatMap((exit) =>
    exit && isBarred(exit) ? [pillOn(route, exit, exit.lock, palette)] : [],
  );
}
