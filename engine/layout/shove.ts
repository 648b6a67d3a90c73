// Moving a room together with whatever must follow for the held compass directions to stay true.
import { across, type Budget, type Sheet, type Spot } from './sheet';

export type Axis = 'x' | 'y';
export const AXES: readonly Axis[] = ['x', 'y'];

/** A move that takes more rooms than this along is given up. */
const MOST_MOVED = 300;

/**
 * The new coordinates of everything that a move of one spot pushes along an axis. With `pull`, rooms right
 * behind come along too. Undefined if that would move `anchor`, or too much.
 */
export function shove(
  start: Spot,
  axis: Axis,
  by: number,
  budget: Budget,
  { anchor, pull }: { anchor?: Spot; pull?: boolean } = {},
): Map<Spot, number> | undefined {
  const way = Math.sign(by);
  const moved = new Map([[start, start[axis] + by]]);
  const queue = [start];
  for (const spot of queue) {
    const at = moved.get(spot) ?? 0;
    budget.left -= spot.ties.length;
    for (const tie of spot.ties) {
      if (!tie.held || !tie.heading) continue;
      const other = across(tie, spot);
      const side = tie.a === spot ? tie.heading[axis] : -tie.heading[axis];
      if (side === -way && !(pull && other[axis] === spot[axis] + side)) continue;
      if (((moved.get(other) ?? other[axis]) - (at + side)) * way >= 0) continue;
      if (other === anchor || queue.length > MOST_MOVED) return undefined;
      moved.set(other, at + side);
      queue.push(other);
    }
  }
  return moved;
}

/** Moves spots on the sheet, and gives the move that takes them back. */
function move(sheet: Sheet, axis: Axis, moved: ReadonlyMap<Spot, number>): Map<Spot, number> {
  const back = new Map<Spot, number>();
  for (const [spot, to] of moved) {
    back.set(spot, spot[axis]);
    sheet.lift(spot);
    spot[axis] = to;
    sheet.put(spot);
  }
  return back;
}

/** Whether the spot adds to the sheet's cost. */
export function isTroubled(sheet: Sheet, spot: Spot): boolean {
  const cost = sheet.cost();
  sheet.lift(spot);
  const without = sheet.cost();
  sheet.put(spot);
  return without < cost;
}

/** Shoves troubled spots about for as long as that lowers the sheet's cost. */
export function settle(sheet: Sheet, spots: readonly Spot[], budget: Budget): void {
  for (let before = Infinity; sheet.cost() < before && sheet.cost() > 0;) {
    before = sheet.cost();
    for (const spot of spots) {
      if (budget.left < 0) return;
      if (isTroubled(sheet, spot)) makeBestMove(sheet, spot, budget);
    }
  }
}

function makeBestMove(sheet: Sheet, spot: Spot, budget: Budget): void {
  let best: { axis: Axis; moved: Map<Spot, number> } | undefined;
  let lowest = sheet.cost();
  for (const axis of AXES) {
    for (const by of [1, -1, 2, -2, 3, -3]) {
      for (const pull of Math.abs(by) === 1 ? [false, true] : [false]) {
        const moved = shove(spot, axis, by, budget, { pull });
        if (!moved) continue;
        const back = move(sheet, axis, moved);
        if (sheet.cost() < lowest) [best, lowest] = [{ axis, moved }, sheet.cost()];
        move(sheet, axis, back);
      }
    }
  }
  if (best) move(sheet, best.axis, best.moved);
}
