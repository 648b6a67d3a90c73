// Takes the empty space out of an arrangement of rooms, one axis at a time, and keeps their order on both.
import type { Point } from '../../layout/geometry';

/** Places are whole numbers here, and so many make a cell. */
export const UNITS = 20;
/** The least distance between neighbours' centres. It leaves about 48 px between their cards, for a line's labels. */
const NEAREST = 0.75 * UNITS;
/** What is left of a gap that no two neighbours need. */
const UNUSED_GAP = 0.25 * UNITS;

/** A room where its author drew it. No two are at one place. */
export interface Node extends Point {
  /** The rooms that exits join it to, either way. */
  readonly joined: Node[];
}

/** Where each of some rooms goes. */
export type Places = ReadonlyMap<Node, Point>;

/**
 * The least new coordinate for each old one on an axis, with neighbours up to `pitch` apart. `across` gives a room's
 * place on the other axis, and two rooms are kept apart if that differs by less than `band`.
 */
function closeAxis(
  nodes: readonly Node[],
  axis: 'x' | 'y',
  pitch: number,
  across: (node: Node) => number,
  band: (distance: number) => number,
): Map<number, number> {
  const members = new Set(nodes);
  const lines = new Map<number, Node[]>();
  for (const node of nodes) if (!lines.get(node[axis])?.push(node)) lines.set(node[axis], [node]);
  const closed = new Map<number, number>();
  /** For each place on the other axis, the old coordinate of the last room there. */
  const skyline = new Map<number, number>();
  let previous: number | undefined;
  for (const [old, line] of [...lines].sort(([a], [b]) => a - b)) {
    let least = 0;
    const keepFrom = (earlier: number, distance: number) =>
      (least = Math.max(least, (closed.get(earlier) ?? 0) + distance));
    if (previous !== undefined) keepFrom(previous, Math.min(old - previous, UNUSED_GAP));
    for (const node of line) {
      for (const other of node.joined) {
        if (other[axis] >= old || !members.has(other)) continue;
        // A long line may shrink to one step, at its own slope.
        const length = Math.max(pitch, Math.abs(other.x - node.x), Math.abs(other.y - node.y));
        keepFrom(other[axis], Math.round(((old - other[axis]) * pitch) / length));
      }
      const middle = across(node);
      for (let aside = 1 - NEAREST; aside < NEAREST; aside++) {
        const earlier = skyline.get(middle + aside);
        if (earlier !== undefined && Math.abs(aside) < band(old - earlier))
          keepFrom(earlier, Math.min(Math.max(old - earlier, NEAREST), pitch));
      }
    }
    for (const node of line) skyline.set(across(node), old);
    closed.set(old, least);
    previous = old;
  }
  return closed;
}

/** The rooms as close together as their order allows, from 0, 0. Rooms in line stay in line, and crowded ones get space. */
export function closeUp(nodes: readonly Node[], columnWidth: number): Places {
  // Columns part only the rooms that are more beside than above each other. Rows then part all that still meet.
  const columns = closeAxis(
    nodes,
    'x',
    columnWidth,
    ({ y }) => y,
    (distance) => Math.min(distance, UNITS / 2),
  );
  const columnOf = ({ x }: Node) => columns.get(x) ?? 0;
  const rows = closeAxis(nodes, 'y', UNITS, columnOf, () => NEAREST);
  return new Map(nodes.map((node) => [node, { x: columnOf(node), y: rows.get(node.y) ?? 0 }]));
}
