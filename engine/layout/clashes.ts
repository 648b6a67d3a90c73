// Which lines of a small map cross each other or run through rooms. Measures are whole hundredths of a cell, so sums are exact.
import type { Constraint, Node } from './layout-grid';

const COST = { throughRoom: 24, crossing: 14 };
const CELL = 100;
/** From a room's centre: where a line leaves, how near another line may pass, and the card itself. */
const PORT = { x: 33, y: 30 };
const CLEARANCE = { x: 37, y: 34 };
const CARD = { x: 27, y: 20 };
/** Columns or rows this far apart share a set in the index, which so has no edge. A power of two. */
const BANDS = 64;

/** A line from port to port, or a room, whose two ends are both its centre. */
export interface Shape {
  /** Its place in the list that the index was made from. */
  readonly number: number;
  /** Absent for a room. */
  readonly constraint: Constraint | undefined;
  readonly a: Node;
  readonly b: Node;
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

/** For each column and each row, the shapes that reach into it, as a set of bits. Only shapes that share both can clash. */
export interface ShapeIndex {
  readonly shapes: readonly Shape[];
  /** The length of one set. */
  readonly words: number;
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  /** The shapes that `clashesInIndex` sees. */
  readonly shown: Int32Array;
}

/** Brings a shape up to date with where its nodes are. */
export function trace(shape: Shape): Shape {
  const { a, b, constraint } = shape;
  const out = constraint?.ports[0];
  const home = constraint?.ports[1];
  shape.fromX = (CELL * a.x + (out ? PORT.x * out.x : 0)) | 0;
  shape.fromY = (CELL * a.y + (out ? PORT.y * out.y : 0)) | 0;
  shape.toX = (CELL * b.x + (home ? PORT.x * home.x : 0)) | 0;
  shape.toY = (CELL * b.y + (home ? PORT.y * home.y : 0)) | 0;
  return shape;
}

/** Whether a line touches the box of some half size around a node. */
function touches({ fromX, fromY, toX, toY }: Shape, node: Node, half: typeof CARD): boolean {
  const x = CELL * node.x;
  const y = CELL * node.y;
  return (
    Math.abs((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) <=
      Math.abs(toX - fromX) * half.y + Math.abs(toY - fromY) * half.x &&
    Math.abs(fromX + toX - 2 * x) <= Math.abs(toX - fromX) + 2 * half.x &&
    Math.abs(fromY + toY - 2 * y) <= Math.abs(toY - fromY) + 2 * half.y
  );
}

/** Whether the second line has an end on each side of the first. */
function straddles({ fromX, fromY, toX, toY }: Shape, other: Shape): boolean {
  const one = (toX - fromX) * (other.fromY - fromY) - (toY - fromY) * (other.fromX - fromX);
  const two = (toX - fromX) * (other.toY - fromY) - (toY - fromY) * (other.toX - fromX);
  return one < 0 ? two > 0 : one > 0 && two < 0;
}

/** How many of its own two rooms a line has to go round. */
export function detoursOf(line: Shape): number {
  const ports = line.constraint?.ports;
  return (
    (ports?.[0] && touches(line, line.a, CARD) ? 1 : 0) + (ports?.[1] && touches(line, line.b, CARD) ? 1 : 0)
  );
}

/** The cost of two lines that cross, or of a line through a room that is not its own. Otherwise 0. */
export function clashOf(one: Shape, other: Shape): number {
  if (one.constraint && other.constraint)
    return straddles(one, other) && straddles(other, one) ? COST.crossing : 0;
  const line = one.constraint ? one : other;
  const room = one.constraint ? other.a : one.a;
  return line.constraint && room !== line.a && room !== line.b && touches(line, room, CLEARANCE)
    ? COST.throughRoom
    : 0;
}

/** An index of the rooms, in their order, and then the lines. All are shown. */
export function indexShapes(nodes: readonly Node[], constraints: readonly Constraint[]): ShapeIndex {
  const shapes: Shape[] = [];
  const add = (constraint: Constraint | undefined, a: Node, b: Node) =>
    shapes.push(trace({ number: shapes.length, constraint, a, b, fromX: 0, fromY: 0, toX: 0, toY: 0 }));
  for (const node of nodes) add(undefined, node, node);
  for (const constraint of constraints) add(constraint, constraint.a, constraint.b);
  const words = Math.ceil(shapes.length / 32);
  const sets = (count: number) => new Int32Array(count * words);
  const index = { shapes, words, columns: sets(BANDS), rows: sets(BANDS), shown: sets(1).fill(-1) };
  toggleListed(index, shapes);
  return index;
}

function flip(sets: Int32Array, first: number, { number }: Shape): void {
  const at = first + (number >> 5);
  sets[at] = (sets[at] as number) ^ (1 << (number & 31));
}

function flipBands(sets: Int32Array, words: number, from: number, to: number, shape: Shape): void {
  const last = Math.min(Math.max(from, to), Math.min(from, to) + BANDS - 1);
  for (let band = Math.min(from, to); band <= last; band++) flip(sets, (band & (BANDS - 1)) * words, shape);
}

/** Lists shapes where their nodes are, or takes them off again from there. */
export function toggleListed({ columns, rows, words }: ShapeIndex, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    flipBands(columns, words, shape.a.x, shape.b.x, shape);
    flipBands(rows, words, shape.a.y, shape.b.y, shape);
  }
}

/** Hides shapes from `clashesInIndex`, or shows them again. It is cheaper than taking them off. */
export function toggleShown({ shown }: ShapeIndex, shapes: readonly Shape[]): void {
  shapes.forEach((shape) => flip(shown, 0, shape));
}

/** One word of the union of the sets of some columns or rows. */
function union(sets: Int32Array, words: number, word: number, from: number, to: number): number {
  let bits = 0;
  for (let band = Math.min(from, to), last = Math.max(from, to); band <= last; band++)
    bits |= sets[(band & (BANDS - 1)) * words + word] as number;
  return bits;
}

/** The cost of a shape's clashes with all that the index shows. */
export function clashesInIndex({ shapes, words, columns, rows, shown }: ShapeIndex, shape: Shape): number {
  const { a, b } = shape;
  let cost = 0;
  for (let word = 0; word < words; word++) {
    let near = (shown[word] as number) & union(columns, words, word, a.x, b.x);
    if (near !== 0) near &= union(rows, words, word, a.y, b.y);
    while (near !== 0) {
      const bit = 31 - Math.clz32(near);
      near ^= 1 << bit;
      cost += clashOf(shape, shapes[32 * word + bit] as Shape);
    }
  }
  return cost;
}
