// Closes up a whole map, and moves its islands if that makes it much more compact.
import { boxAround } from '../../layout/geometry';
import { closeUp, UNITS, type Node, type Places } from './close-up';
import { pack, sizeInPane } from './pack';

/** A line of more than so many cells is long. */
const LONG = 4;
/** No map of more rooms can be read at Fit, so it is not worth the time to cut its long lines or narrow its columns. */
const MOST_FITTED = 2000;
/** Rooms without exits go with any other within so many cells, as a list or a key does. */
const BESIDE = 1.5;
/** Parts are moved, or columns narrowed, only if the map then fits the pane at a zoom so many times as large. */
const WORTHWHILE = 1.1;
/** A map that fits the pane at half its size can be read as it is. */
const SMALL = 2;
/** One that is still larger than this gets columns of so much of a cell, since a pane holds fewer columns than rows. */
const [LARGE, NARROW] = [3.5, 0.8];

/** The groups of rooms that `next` joins, the largest first. */
function groups(nodes: readonly Node[], next: (node: Node) => readonly Node[]): Node[][] {
  const seen = new Set<Node>();
  const found: Node[][] = [];
  for (const first of nodes) {
    if (seen.has(first)) continue;
    const group = [first];
    seen.add(first);
    for (const node of group)
      for (const other of next(node)) if (seen.size < seen.add(other).size) group.push(other);
    found.push(group);
  }
  return found.sort((a, b) => b.length - a.length);
}

/** For each room, the rooms without exits that stand beside it, and the other way round. */
function companions(nodes: readonly Node[]): Map<Node, Node[]> {
  const found = new Map<Node, Node[]>();
  const lone = nodes.filter(({ joined }) => joined.length === 0);
  if (lone.length === 0) return found;
  const reach = BESIDE * UNITS;
  const squares = new Map<number, Node[]>();
  const keyOf = ({ x, y }: Node, right = 0, down = 0) =>
    (Math.floor(x / reach) + right) * 1_000_003 + Math.floor(y / reach) + down;
  for (const node of nodes) if (!squares.get(keyOf(node))?.push(node)) squares.set(keyOf(node), [node]);
  const add = (node: Node, other: Node) => found.get(node)?.push(other) ?? found.set(node, [other]);
  for (const node of lone) {
    const isBeside = (other: Node) =>
      other !== node && Math.abs(other.x - node.x) <= reach && Math.abs(other.y - node.y) <= reach;
    for (let square = 0; square < 9; square++) {
      const other = squares.get(keyOf(node, (square % 3) - 1, Math.floor(square / 3) - 1))?.find(isBeside);
      if (!other) continue;
      add(node, other);
      add(other, node);
    }
  }
  return found;
}

/** The parts that no exit joins, and the same with the clusters cut off that hang by one or two long, slanting lines. */
function partings(nodes: readonly Node[]): Node[][][] {
  const beside = companions(nodes);
  const along = (holds: (node: Node, other: Node) => boolean) =>
    groups(nodes, (node) => node.joined.filter((other) => holds(node, other)).concat(beside.get(node) ?? []));
  const isShort = (a: Node, b: Node) =>
    a.x === b.x || a.y === b.y || Math.hypot(a.x - b.x, a.y - b.y) <= LONG * UNITS;
  const islands = along(() => true);
  const clusters = nodes.length > MOST_FITTED ? islands : along(isShort);
  if (clusters.length === islands.length) return [islands];
  const hanging = new Set(
    clusters.flatMap((cluster) => {
      const own = new Set(cluster);
      const lines = cluster.flatMap(({ joined }) => [...new Set(joined)].filter((other) => !own.has(other)));
      return cluster.length > 2 && lines.length <= 2 ? cluster : [];
    }),
  );
  return [islands, along((a, b) => isShort(a, b) || !(hanging.has(a) || hanging.has(b)))];
}

/** The rooms without the empty space between them, and whether any part had to leave its place among the others. */
export function compact(nodes: readonly Node[]): { places: Places; movedParts: boolean } {
  const sizeOf = (places: Places) => sizeInPane(boxAround(places.values()));
  let best = { places: closeUp(nodes, UNITS), movedParts: false };
  if (sizeOf(best.places) <= SMALL) return best;
  const choices = partings(nodes).filter((parts) => parts.length > 1);
  const consider = (places: Places, movedParts: boolean) => {
    if (sizeOf(places) * WORTHWHILE < sizeOf(best.places)) best = { places, movedParts };
  };
  const considerMoving = (whole: Places, width: number) => {
    for (const parts of choices) {
      const closed = parts.map((part) => closeUp(part, width));
      consider(pack(closed, whole), true);
    }
  };
  considerMoving(best.places, UNITS);
  if (sizeOf(best.places) <= LARGE || nodes.length > MOST_FITTED) return best;
  const narrow = closeUp(nodes, NARROW * UNITS);
  consider(narrow, false);
  considerMoving(narrow, NARROW * UNITS);
  return best;
}
