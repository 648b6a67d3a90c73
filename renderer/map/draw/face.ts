// What is written on a card, and where. Drawing and picking both go by this.
import { boxAt, CARD, riddleFor, type Box, type Font, type RoomStructure } from '../../../engine/editor';
import { LEAST_NAME, SHOWN_FROM } from '../detail';
import { clipped, startThatFits, type Theme } from './theme';

interface Lettering {
  readonly nameFont: Font;
  readonly nameLines: readonly { readonly text: string; readonly y: number }[];
  readonly shown?: { readonly text: string; readonly y: number };
}

/** A card's writing, measured from its centre. */
export interface Face {
  readonly usual: Lettering;
  /** The name alone, in letters that can be read for as long as cards are shown. */
  readonly large: Lettering;
  /** The items come first, in their order. The chip that counts the rest has no `item`. */
  readonly chips: readonly { readonly text: string; readonly box: Box; readonly item?: string }[];
}

/** Where the row under the name is, from the card's centre. */
export const SECOND_ROW = 16;
export const SMALL: Font = { size: 12 };
export const SHOWN: Font = { size: 11 };
const [SMALLER, LARGE] = [LEAST_NAME / SHOWN_FROM.usualLettering, LEAST_NAME / SHOWN_FROM.cards];
const INSIDE = CARD.width - 16;
const CHIP = { height: 18, padding: 6, gap: 3, least: 40, most: 12 };

const faces = new WeakMap<Theme, WeakMap<RoomStructure, Face & { scenery: readonly string[] }>>();

/** Lays out a room's names, its items and then its scenery. */
export function faceOf(room: RoomStructure, scenery: readonly string[], theme: Theme): Face {
  if (!faces.has(theme)) faces.set(theme, new WeakMap());
  const known = faces.get(theme)?.get(room);
  if (known?.scenery === scenery) return known;
  const things = [...room.items.slice(0, CHIP.most), ...scenery.slice(0, CHIP.most)].slice(0, CHIP.most);
  const chips = chipsOf(room, things, room.items.length + scenery.length, theme);
  const hasSecondRow = chips.length > 0 || room.goal !== undefined;
  const large = nameOf(room.name, hasSecondRow ? -9 : 0, theme, [LARGE, LARGE]);
  const face = { usual: namesOf(room, hasSecondRow, theme), large, chips, scenery };
  faces.get(theme)?.set(room, face);
  return face;
}

/** The name that players see goes under the room's own, unless the card would then have four rows. */
function namesOf({ name, shown }: RoomStructure, hasSecondRow: boolean, theme: Theme): Lettering {
  const alone = nameOf(name, hasSecondRow ? -9 : 0, theme);
  if (shown === undefined || (hasSecondRow && alone.nameLines.length > 1)) return alone;
  const text = `“${clipped(theme, shown, SHOWN, INSIDE - 10)}”`;
  return { ...nameOf(name, hasSecondRow ? -17 : -8, theme), shown: { text, y: hasSecondRow ? -2 : 12 } };
}

/** A name on one line in the first size, or else on one or two in the second. */
function nameOf(name: string, middle: number, theme: Theme, [first, second] = [14, SMALLER]): Lettering {
  const large = { size: first, weight: 600 };
  if (clipped(theme, name, large, INSIDE) === name)
    return { nameFont: large, nameLines: [{ text: name, y: middle }] };

  const nameFont = { size: second, weight: 600 };
  const fits = startThatFits(theme, name, nameFont, INSIDE);
  if (fits === name) return { nameFont, nameLines: [{ text: name, y: middle }] };
  const space = name.lastIndexOf(' ', fits.length);
  const cut = space > fits.length / 3 ? space : fits.length;
  const texts = [name.slice(0, cut), clipped(theme, name.slice(cut).trim(), nameFont, INSIDE)];
  return {
    nameFont,
    nameLines: texts.map((text, index) => ({ text, y: middle - 1 + (index - 0.5) * (second + 2) })),
  };
}

function chipsOf(room: RoomStructure, items: readonly string[], count: number, theme: Theme): Face['chips'] {
  const sized = (text: string, item?: string) => ({
    text,
    item,
    width: theme.widthOf(text, SMALL) + 2 * CHIP.padding,
  });
  const row = [];
  let left = INSIDE + CHIP.gap;
  for (const [index, item] of items.entries()) {
    const label = riddleFor(room, item) ? `? ${item}` : item;
    const rest = count - index - 1;
    const space = left - CHIP.gap - (rest > 0 ? Math.min(sized(`+${rest}`).width, CHIP.least) + CHIP.gap : 0);
    if (space < Math.min(CHIP.least, sized(label).width)) {
      row.push(sized(`+${rest + 1}`));
      break;
    }
    const chip = sized(clipped(theme, label, SMALL, space - 2 * CHIP.padding), item);
    row.push(chip);
    left -= chip.width + CHIP.gap;
  }
  let x = -(row.reduce((sum, { width }) => sum + width + CHIP.gap, 0) - CHIP.gap) / 2;
  return row.map(({ text, item, width }) => {
    const box = boxAt({ x: x + width / 2, y: SECOND_ROW }, width, CHIP.height);
    x += width + CHIP.gap;
    return { text, box, item };
  });
}
