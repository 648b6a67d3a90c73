import type { Cell } from '../model/records';
import { cardsTouch } from './geometry';

/** Some rooms' places, kept so that it is quick to ask whether a card would touch any of theirs. */
export function cardIndex(cells: Iterable<Cell> = []): {
  add: (cell: Cell) => void;
  touches: (cell: Cell) => boolean;
} {
  const buckets = new Map<number, Cell[]>();
  const keyAt = ({ column, row }: Cell, x = 0, y = 0) =>
    (Math.floor(column) + x) * 2 ** 22 + Math.floor(row) + y;
  const add = (cell: Cell) => {
    if (!buckets.get(keyAt(cell))?.push(cell)) buckets.set(keyAt(cell), [cell]);
  };
  for (const cell of cells) add(cell);
  const steps = [0, -1, 1];
  const touches = (cell: Cell) =>
    steps.some((x) =>
      steps.some((y) => buckets.get(keyAt(cell, x, y))?.some((other) => cardsTouch(other, cell))),
    );
  return { add, touches };
}
