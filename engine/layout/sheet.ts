// Squared paper on which rooms are tried out, with a running cost of how badly the result reads.
import type { Heading } from '../world/directions';
import type { RoomId } from '../world/world';

/** A room being placed. */
export interface Spot {
  readonly id: RoomId;
  readonly ties: Tie[];
  /** It already has its place, and never moves. */
  readonly fixed: boolean;
  x: number;
  y: number;
  on: Sheet | undefined;
}

/** What the exits between two rooms ask of their places. */
export interface Tie {
  readonly a: Spot;
  readonly b: Spot;
  /** Where `b` should lie from `a`. Absent: anywhere near. */
  readonly heading: Heading | undefined;
  /** `sure`: compass directions that agree both ways. `compass`: any other. `loose`: up, in and the like. */
  readonly strength: 'sure' | 'compass' | 'loose';
  /** The compass points that it leaves `a` and `b` by, where it has them. */
  readonly ports: readonly [Heading | undefined, Heading | undefined];
  readonly oneWay: boolean;
  /** Its heading is met, and moves must keep it so. */
  held: boolean;
}

/** Steps of work left. Counting steps, not time, keeps the layout the same on every machine. */
export interface Budget {
  left: number;
}

export interface Sheet {
  readonly cost: () => number;
  readonly isFree: (x: number, y: number) => boolean;
  /** Keeps other rooms out of a cell. */
  readonly block: (x: number, y: number) => void;
  readonly put: (spot: Spot) => void;
  readonly lift: (spot: Spot) => void;
}

const COST = {
  overlap: 10_000,
  lineThroughRoom: 24,
  crossing: 5,
  stretch: 2,
  askew: 1,
  sure: 14,
  compass: 7,
  loose: 3,
};

/** Lines longer than this cross something anyway, and tracing them would eat the budget. */
const LONGEST_TRACED = 12;

/** The spot at a tie's other end. */
export function across(tie: Tie, spot: Spot): Spot {
  return tie.a === spot ? tie.b : tie.a;
}

/** The cost of a tie whose `b` lies this far from its `a`. */
export function tieCost({ heading, strength }: Tie, x: number, y: number): number {
  const length = Math.max(Math.abs(x), Math.abs(y));
  const cost = COST.stretch * Math.max(0, length - 1);
  const askew = x !== 0 && y !== 0;
  if (!heading) return cost + (askew ? COST.askew : 0);
  if (strength === 'loose') {
    const along = Math.sign(x) * heading.x + Math.sign(y) * heading.y;
    return cost + COST.loose * (1 - along) + (askew ? COST.askew : 0);
  }
  const wrong = Math.abs(Math.sign(x) - heading.x) + Math.abs(Math.sign(y) - heading.y);
  return cost + COST[strength] * wrong + (askew && Math.abs(x) !== Math.abs(y) ? COST.askew : 0);
}

/** An empty sheet, whose work is charged to the budget. */
export function newSheet(budget: Budget): Sheet {
  // Counts by half cell, since lines cross between rooms too.
  const rooms = new Map<number, number>();
  const lines = new Map<number, number>();
  const keyAt = (x: number, y: number) => Math.round(2 * x) * 2 ** 20 + Math.round(2 * y);
  let cost = 0;

  const mark = (
    same: Map<number, number>,
    other: Map<number, number>,
    key: number,
    price: number,
    sign: number,
  ) => {
    const count = same.get(key) ?? 0;
    same.set(key, count + sign);
    cost += sign * (price * Math.min(count, count + sign) + COST.lineThroughRoom * (other.get(key) ?? 0));
    budget.left--;
  };
  const draw = (spot: Spot, sign: number) => {
    mark(rooms, lines, keyAt(spot.x, spot.y), COST.overlap, sign);
    budget.left -= spot.ties.length;
    for (const tie of spot.ties) {
      if (across(tie, spot).on !== sheet) continue;
      const { a, b } = tie;
      const [x, y] = [b.x - a.x, b.y - a.y];
      cost += sign * tieCost(tie, x, y);
      const steps = 2 * Math.max(Math.abs(x), Math.abs(y));
      if (steps > 2 * LONGEST_TRACED) continue;
      for (let at = 1; at < steps; at++) {
        mark(lines, rooms, keyAt(a.x + (x * at) / steps, a.y + (y * at) / steps), COST.crossing, sign);
      }
    }
  };

  const sheet: Sheet = {
    cost: () => cost,
    isFree: (x, y) => !rooms.get(keyAt(x, y)),
    block(x, y) {
      if (sheet.isFree(x, y)) mark(rooms, lines, keyAt(x, y), COST.overlap, 1);
    },
    put(spot) {
      draw(spot, 1);
      spot.on = sheet;
    },
    lift(spot) {
      spot.on = undefined;
      draw(spot, -1);
    },
  };
  return sheet;
}
