// The space that a room's card takes on the map, in pixels at 100% zoom.
import type { Cell } from './records';

export const CELL = { width: 264, height: 160 } as const;
export const CARD = { width: 152, height: 72, radius: 10 } as const;

/** Whether the cards of rooms at these two places would touch. */
export function cardsTouch(a: Cell, b: Cell): boolean {
  return (
    Math.abs(a.column - b.column) * CELL.width <= CARD.width &&
    Math.abs(a.row - b.row) * CELL.height <= CARD.height
  );
}

/** In cells, a little more than how far apart two cards can be and touch. */
const REACH = { column: (CARD.width + 1) / CELL.width, row: (CARD.height + 1) / CELL.height };

/** Some rooms' places, kept so that it is quick to ask whether a card would touch any of theirs. */
export function cardIndex(cells: Iterable<Cell> = []): {
  add: (cell: Cell) => void;
  touches: (cell: Cell) => boolean;
  /** One of the places whose card would be touched, of all or of those that count. */
  touched: (cell: Cell, counts?: (place: Cell) => boolean) => Cell | undefined;
} {
  const buckets = new Map<number, Cell[]>();
  // A small integer is the quickest key. Two places that share one only cost a comparison.
  const keyAt = (column: number, row: number) => (Math.imul(column, 1_000_003) + row) & 0x3fffffff;
  const add = (cell: Cell) => {
    const key = keyAt(Math.round(cell.column), Math.round(cell.row));
    if (!buckets.get(key)?.push(cell)) buckets.set(key, [cell]);
  };
  for (const cell of cells) add(cell);
  const touched = (cell: Cell, counts?: (place: Cell) => boolean) => {
    for (let x = Math.round(cell.column - REACH.column); x <= Math.round(cell.column + REACH.column); x++) {
      for (let y = Math.round(cell.row - REACH.row); y <= Math.round(cell.row + REACH.row); y++) {
        const other = buckets
          .get(keyAt(x, y))
          ?.find((each) => cardsTouch(each, cell) && (!counts || counts(each)));
        if (other) return other;
      }
    }
    return undefined;
  };
  return { add, touched, touches: (cell) => touched(cell) !== undefined };
}

/** The nth step of a spiral that passes every cell once, from [0, 0] outward. Each ring starts due east. */
function spiral(nth: number): readonly [x: number, y: number] {
  const ring = Math.ceil((Math.sqrt(nth + 1) - 1) / 2);
  if (ring === 0) return [0, 0];
  const along = (nth - (2 * ring - 1) ** 2 + ring) % (8 * ring);
  const [side, at] = [Math.floor(along / (2 * ring)), (along % (2 * ring)) - ring];
  return side === 0 ? [ring, at] : side === 1 ? [-at, ring] : side === 2 ? [-ring, -at] : [at, -ring];
}

/** The steps of the spiral that cover four rings. */
const NEARBY = 81;
/** Searches from within one square of so many cells a side share their spiral. */
const SQUARE = 32;

/**
 * Makes a function that finds a cell which `isFree`, a whole number of cells from a wanted one: the nearest, within four.
 * Beyond that, each search goes on where the last one from thereabouts stopped, so that a crowd is crossed only once.
 */
export function freeCellFinder(): (wanted: Cell, isFree: (cell: Cell) => boolean) => Cell {
  const spirals = new Map<string, { readonly centre: Cell; nth: number }>();
  const around = ({ column, row }: Cell, nth: number) => {
    const [x, y] = spiral(nth);
    return { column: column + x, row: row + y };
  };
  /** The last wanted cell that had none free nearby. */
  let crowded: Cell | undefined;
  return (wanted, isFree) => {
    if (wanted.column !== crowded?.column || wanted.row !== crowded.row)
      for (let nth = 0; nth < NEARBY; nth++) if (isFree(around(wanted, nth))) return around(wanted, nth);
    crowded = wanted;
    const key = `${Math.floor(wanted.column / SQUARE)};${Math.floor(wanted.row / SQUARE)}`;
    const far = spirals.get(key) ?? { centre: wanted, nth: NEARBY };
    spirals.set(key, far);
    while (!isFree(around(far.centre, far.nth))) far.nth++;
    return around(far.centre, far.nth);
  };
}
