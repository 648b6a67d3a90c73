// A grid on which rooms are tried out, with a running cost of how badly the result reads.
import type { StepBudget } from '../base/step-budget';
import { freeCellFinder } from '../model/cards';
import type { Cell, RoomId } from '../model/records';
import type { Heading } from '../world/directions';
import { addLine, addRoom, linesAt, newHalfCells, placeOf, roomsAt } from './half-cells';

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
  /** Its place in the last group that it joined. */
  slot: number;
}

/** Some nodes, and the coordinate that each is to have along an axis. */
export interface Move {
  readonly axis: 'x' | 'y';
  readonly nodes: readonly Node[];
  readonly to: number[];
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
  /** Whether a move of its nodes would make more rooms share cells. */
  readonly crowds: (move: Move) => boolean;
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

/** Whether a node is in a group. Only the newest group that `join` has made can be asked, but it is much faster than a Set. */
export function isIn(group: readonly Node[], node: Node): boolean {
  return node.slot < group.length && group[node.slot] === node;
}

/** Adds a node to a group, unless it is there. */
export function join(group: Node[], node: Node): void {
  if (!isIn(group, node)) node.slot = group.push(node) - 1;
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
  const counts = newHalfCells();
  let cost = 0;

  const markRoom = (x: number, y: number, sign: number) => {
    const place = placeOf(counts, x, y);
    cost +=
      sign * (COST.overlap * addRoom(counts, place, sign) + COST.lineThroughRoom * linesAt(counts, place));
    budget.left--;
  };
  const markLine = (constraint: Constraint, sign: number) => {
    const { a, b } = constraint;
    const x = b.x - a.x;
    const y = b.y - a.y;
    let price = constraintCost(constraint, x, y);
    const steps = 2 * Math.max(Math.abs(x), Math.abs(y));
    if (steps > 0 && steps <= 2 * LONGEST_TRACED) {
      for (let at = 1; at < steps; at++) {
        const place = placeOf(counts, a.x + (x * at) / steps, a.y + (y * at) / steps);
        price += COST.crossing * addLine(counts, place, sign) + COST.lineThroughRoom * roomsAt(counts, place);
      }
      budget.left -= steps - 1;
    }
    cost += sign * price;
  };
  const draw = (node: Node, sign: number) => {
    markRoom(node.x, node.y, sign);
    budget.left -= node.constraints.length;
    for (let at = 0; at < node.constraints.length; at++) {
      const constraint = node.constraints[at] as Constraint;
      if (otherEnd(constraint, node).on === grid) markLine(constraint, sign);
    }
  };
  /** Counts a move's rooms where they are to be, or with -1 where they are again. Gives the change in pairs that share a cell. */
  const recount = ({ axis, nodes, to }: Move, sign: number) => {
    let pairs = 0;
    for (let at = 0; at < nodes.length; at++) {
      const { x, y } = nodes[at] as Node;
      const next = to[at] as number;
      pairs += addRoom(counts, axis === 'x' ? placeOf(counts, next, y) : placeOf(counts, x, next), sign);
      pairs -= addRoom(counts, placeOf(counts, x, y), -sign);
    }
    return sign * pairs;
  };

  const grid: LayoutGrid = {
    cost: () => cost,
    isFree: (x, y) => roomsAt(counts, placeOf(counts, x, y)) === 0,
    findFree: freeCellFinder(),
    block(x, y) {
      if (grid.isFree(x, y)) markRoom(x, y, 1);
    },
    crowds(move) {
      budget.left -= 4 * move.nodes.length;
      const added = recount(move, 1);
      recount(move, -1);
      return added > 0;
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
