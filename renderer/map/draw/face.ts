// What is written on a card, and where. Drawing and picking both go by this.
import { boxAt, CARD, riddleFor, type Box, type Font, type RoomStructure } from '../../../engine/editor';
import { clipped, startThatFits, type Theme } from './theme';

/** A card's writing, measured from its centre. */
export interface Face {
  readonly nameFont: Font;
  readonly nameLines: readonly { readonly text: string; readonly y: number }[];
  /** `index` is the item's place in the room. The chip that counts the rest has none. */
  readonly chips: readonly { readonly text: string; readonly box: Box; readonly index?: number }[];
}

/** Where the row under the name is, from the card's centre. */
export const SECOND_ROW = 16;
export const SMALL: Font = { size: 12 };
const INSIDE = CARD.width - 16;
const CHIP = { height: 18, padding: 6, gap: 3, least: 40, most: 12 };

const faces = new WeakMap<Theme, WeakMap<RoomStructure, Face>>();

/** Lays out a room's name and items. */
export function faceOf(room: RoomStructure, theme: Theme): Face {
  const known = faces.get(theme) ?? new WeakMap<RoomStructure, Face>();
  const face = known.get(room) ?? {
    ...nameOf(room, theme),
    chips: chipsOf(
      room.items.slice(0, CHIP.most).map((item) => (riddleFor(room, item) ? `? ${item}` : item)),
      room.items.length,
      theme,
    ),
  };
  faces.set(theme, known.set(room, face));
  return face;
}

function nameOf({ name, items, goal }: RoomStructure, theme: Theme): Omit<Face, 'chips'> {
  const middle = items.length > 0 || goal ? -9 : 0;
  const large = { size: 14, weight: 600 };
  if (clipped(theme, name, large, INSIDE) === name)
    return { nameFont: large, nameLines: [{ text: name, y: middle }] };

  const nameFont = { size: 12, weight: 600 };
  const fits = startThatFits(theme, name, nameFont, INSIDE);
  if (fits === name) return { nameFont, nameLines: [{ text: name, y: middle }] };
  const space = name.lastIndexOf(' ', fits.length);
  const cut = space > fits.length / 3 ? space : fits.length;
  const texts = [name.slice(0, cut), clipped(theme, name.slice(cut).trim(), nameFont, INSIDE)];
  return { nameFont, nameLines: texts.map((text, index) => ({ text, y: middle - 8 + 14 * index })) };
}

function chipsOf(items: readonly string[], count: number, theme: Theme): Face['chips'] {
  const sized = (text: string, index?: number) => ({
    text,
    index,
    width: theme.widthOf(text, SMALL) + 2 * CHIP.padding,
  });
  const row = [];
  let left = INSIDE + CHIP.gap;
  for (const [index, item] of items.entries()) {
    const rest = count - index - 1;
    const space = left - CHIP.gap - (rest > 0 ? Math.min(sized(`+${rest}`).width, CHIP.least) + CHIP.gap : 0);
    if (space < Math.min(CHIP.least, sized(item).width)) {
      row.push(sized(`+${rest + 1}`));
      break;
    }
    const chip = sized(clipped(theme, item, SMALL, space - 2 * CHIP.padding), index);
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
