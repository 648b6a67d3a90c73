// A drawn line as a list of points, close enough together to stand for its curve.
import { between, crosses, distance, type Box, type Point } from '../layout/geometry';

export type Path = readonly Point[];

const SAMPLES = 8;

/** The quadratic spline that Cytoscape draws through these control points. */
export function spline(from: Point, bends: readonly Point[], to: Point): Path {
  if (bends.length === 0) return [from, to];
  const path = [from];
  bends.forEach((bend, index) => {
    const start = path.at(-1) as Point;
    const next = bends[index + 1];
    const end = next ? between(bend, next) : to;
    for (let step = 1; step <= SAMPLES; step++) {
      const share = step / SAMPLES;
      path.push(between(between(start, bend, share), between(bend, end, share), share));
    }
  });
  return path;
}

/** The straight pieces of a path. */
export function piecesOf(path: Path): [Point, Point][] {
  return path.slice(1).map((point, index) => [path[index] as Point, point]);
}

/** The length along a path. */
export function lengthOf(path: Path): number {
  return piecesOf(path).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The point this far along a path, and the unit step that the path takes there. */
export function along(path: Path, reach: number): { point: Point; step: Point } {
  const pieces = piecesOf(path);
  let left = reach;
  for (const [index, [a, b]] of pieces.entries()) {
    const length = distance(a, b);
    if (length > 0 && (left <= length || index === pieces.length - 1)) {
      return {
        point: between(a, b, left / length),
        step: { x: (b.x - a.x) / length, y: (b.y - a.y) / length },
      };
    }
    left -= length;
  }
  return { point: path[0] ?? { x: 0, y: 0 }, step: { x: 0, y: -1 } };
}

/** The stretch of a path that crosses a box, and a little more. It is cut in steps of `stride`, so that dashes stay in place. */
export function stretchIn(path: Path, box: Box, stride: number): Path {
  const points = piecesOf(path).flatMap(([a, b]) => {
    const length = distance(a, b);
    if (!crosses(a, b, box)) return [a];
    return Array.from({ length: Math.ceil(length / stride) }, (_, step) =>
      between(a, b, (step * stride) / length),
    );
  });
  const pieces = piecesOf([...points, ...path.slice(-1)]);
  const inside = ([a, b]: [Point, Point]) => crosses(a, b, box);
  const kept = pieces.slice(pieces.findIndex(inside), pieces.findLastIndex(inside) + 1);
  return kept.flatMap(([a, b], index) => (index === 0 ? [a, b] : [b]));
}

/** How far a point is from a path, and what share of the path lies before its nearest place. */
export function nearestOn(path: Path, point: Point): { gap: number; share: number } {
  let [gap, before, travelled] = [Infinity, 0, 0];
  for (const [a, b] of piecesOf(path)) {
    const length = distance(a, b);
    const onto = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (length * length || 1);
    const share = Math.min(1, Math.max(0, onto));
    const away = distance(point, between(a, b, share));
    if (away < gap) [gap, before] = [away, travelled + share * length];
    travelled += length;
  }
  return { gap, share: before / (travelled || 1) };
}
