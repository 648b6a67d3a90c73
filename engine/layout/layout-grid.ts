// A grid on which rooms are tried out, with a running cost of how badly the result reads.
import type { StepBudget } from '../base/step-budget';
import { freeCellFinder } from '../model/cards';
import type { Cell, RoomId } from '../model/records';
import type { Heading } from '../world/directions';

/** A room being placed. */
export interface Node {
  readonly id: RoomId;
  readonly constraints: Constraint[];
  /** It already has its place, and never moves. */
  fixed: boolean;
  /** Where it is wanted, other things being equal. */
  readonly near: Cell | undefined;
  x: number;
  y: number;
  on: LayoutGrid | undefined;
}

/** What the exits between two rooms ask of their places. */
export interface Constraint {
  readonly a: Node;
  readonly b: Node;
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

export interface LayoutGrid {
  readonly cost: () => number;
  readonly isFree: (x: number, y: number) => boolean;
  /** Finds free cells in a crowd, and remembers where it has looked. */
  readonly findFree: ReturnType<typeof freeCellFinder>;
  /** Keeps other rooms out of a cell. */
  readonly block: (x: number, y: number) => void;
  readonly put: (node: Node) => void;
  readonly remove: (node: Node) => void;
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

/** The node at a constraint's other end. */
export function otherEnd(constraint: Constraint, node: Node): Node {
  return constraint.a === node ? constraint.b : constraint.a;
}

/** The cost of a constraint whose `b` lies this far from its `a`. */
export function constraintCost({ heading, strength }: Constraint, x: number, y: number): number {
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

/** An empty grid, whose work is charged to the budget. */
export function newLayoutGrid(budget: StepBudget): LayoutGrid {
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
  const draw = (node: Node, sign: number) => {
    mark(rooms, lines, keyAt(node.x, node.y), COST.overlap, sign);
    budget.left -= node.constraints.length;
    for (const constraint of node.constraints) {
      if (otherEnd(constraint, node).on !== grid) continue;
      const { a, b } = constraint;
      const [x, y] = [b.x - a.x, b.y - a.y];
      cost += sign * constraintCost(constraint, x, y);
      const steps = 2 * Math.max(Math.abs(x), Math.abs(y));
      if (steps > 2 * LONGEST_TRACED) continue;
      for (let at = 1; at < steps; at++) {
        mark(lines, rooms, keyAt(a.x + (x * at) / steps, a.y + (y * at) / steps), COST.crossing, sign);
      }
    }
  };

  const grid: LayoutGrid = {
    cost: () => cost,
    isFree: (x, y) => !rooms.get(keyAt(x, y)),
    findFree: freeCellFinder(),
    block(x, y) {
      if (grid.isFree(x, y)) mark(rooms, lines, keyAt(x, y), COST.overlap, 1);
    },
    put(node) {
      draw(node, 1);
      node.on = grid;
    },
    remove(node) {
      node.on = undefined;
      draw(node, -1);
    },
  };
  return grid;
}
