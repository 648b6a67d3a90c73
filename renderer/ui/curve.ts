import { distance, type Point } from '../../engine/editor';

/** Where a line's end is from its node's centre, as Cytoscape wants it. */
export function endpointData(point: Point, centre: Point): string {
  return `${(point.x - centre.x).toFixed(1)}px ${(point.y - centre.y).toFixed(1)}px`;
}

/** Bends as Cytoscape wants them: how far along the straight line, and how far aside. */
export function curveData(start: Point, end: Point, bends: readonly Point[]): Record<string, number[]> {
  if (bends.length === 0) return {};
  const span = distance(start, end) || 1;
  const [x, y] = [(end.x - start.x) / span, (end.y - start.y) / span];
  return {
    weights: bends.map((bend) => ((bend.x - start.x) * x + (bend.y - start.y) * y) / span),
    distances: bends.map((bend) => (bend.y - start.y) * x - (bend.x - start.x) * y),
  };
}
