// Places the puzzle chart's nodes in rows, each below what it needs. Dagre chooses the rows, the order and the lanes.
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Chart, ChartNode } from '../../analysis/chart/chart';
import { boxAround, type Point } from '../../layout/geometry';
import { widthOf, wrapped } from '../lettering';
import { piecesOf, type Path } from '../path';
import {
  CHART_CARD,
  isJunction,
  type ChartArrow,
  type ChartCard,
  type ChartDrawing,
  type NoDrawing,
} from './drawing';

/** Beyond these the layout takes many seconds, and nobody could read the result. */
export const MOST_DRAWN = { nodes: 600, arrows: 1500 };

const GAP = { nodes: 24, lanes: 12, rows: 54 };
const PADDING = { side: 8, top: 12, bottom: 9 };
const JUNCTION_HEIGHT = 24;
const MOST_LINES = 3;
/** How far an arrow's bends are from the row that it leaves, and from the next. The nearer ones keep it off the cards. */
const BENDS = { leaving: [1, 16], arriving: [-25, -3] };
/** Arrows that go further aside than this would lie on one another, so each parts its two rows a little more. */
const FAR_ASIDE = { least: 250, gap: 9, mostGap: 130 };
/** An arrow that would step aside by less than this goes straight. */
const LEAST_ASIDE = 11;

type Face = Omit<ChartCard, 'centre'>;
type Need = readonly [needed: string, by: string];

function faceOf(node: ChartNode): Face {
  const { width, size, leading, captionSize } = CHART_CARD;
  if (isJunction(node)) {
    const text = node.label;
    const pill = { width: Math.ceil(widthOf(text, size)) + 20, height: JUNCTION_HEIGHT };
    return { node, ...pill, label: { lines: [text], y: 0 }, caption: undefined, shortened: false };
  }
  const inside = width - 2 * PADDING.side;
  const { lines, whole } = wrapped(node.label, size, inside, MOST_LINES);
  const where = node.where ? wrapped(node.where, captionSize, inside, 1) : undefined;
  const height = PADDING.top + leading * (Math.max(1, lines.length) + (where ? 1 : 0)) + PADDING.bottom;
  return {
    node,
    width,
    height,
    label: { lines, y: PADDING.top + (leading * lines.length - height) / 2 },
    caption: where && { text: where.lines.join(''), y: (height - leading) / 2 - PADDING.bottom + 1 },
    shortened: !whole || where?.whole === false,
  };
}

/** The arrow of a node that needs itself, around its right side. */
function loopOn({ node, centre: { x, y }, width }: ChartCard): ChartArrow {
  const at = (across: number, down: number) => ({ x: x + width / 2 + across, y: y + down });
  return { from: node.id, to: node.id, start: at(0, 8), bends: [at(22, 16), at(22, -16)], end: at(0, -8) };
}

/**
 * An arrow that crosses each row straight, in the lane that it was given, and turns only between rows. `rows` has each row's
 * height by its middle.
 */
function arrowThrough(
  from: ChartCard,
  lanes: readonly Point[],
  to: ChartCard,
  rows: ReadonlyMap<number, number>,
): ChartArrow {
  // Only an arrow that closes a circle goes up. It keeps to one side, clear of the one that comes down.
  const way = Math.sign(to.centre.y - from.centre.y);
  const port = ({ centre, width }: ChartCard) => ({
    ...centre,
    x: centre.x + (way < 0 ? 16 - width / 2 : 0),
  });
  const beyond = ({ x, y }: Point, by: number) => ({
    x,
    y: y + way * (Math.sign(by) * ((rows.get(y) ?? 0) / 2) + by),
  });
  const [first, last] = [port(from), port(to)];
  const stops = [first, ...lanes, last];
  const { left, right } = boxAround(stops);
  const turns = piecesOf(stops).flatMap(([a, b]) =>
    a.x === b.x
      ? []
      : [...BENDS.leaving.map((by) => beyond(a, by)), ...BENDS.arriving.map((by) => beyond(b, by))],
  );
  return {
    from: from.node.id,
    to: to.node.id,
    start: { x: first.x, y: first.y + (way * from.height) / 2 },
    bends: right - left < LEAST_ASIDE ? [] : turns,
    end: { x: last.x, y: last.y - (way * to.height) / 2 },
  };
}

/** Where each row's middle goes, by where it is, to leave room for these paths from row to row. */
function partedRows(rows: readonly number[], paths: readonly Path[]): Map<number, number> {
  const crowds = new Map<number, number>();
  for (const [a, b] of paths.flatMap(piecesOf)) {
    const lower = Math.max(a.y, b.y);
    if (Math.abs(a.x - b.x) > FAR_ASIDE.least) crowds.set(lower, (crowds.get(lower) ?? 0) + 1);
  }
  let added = 0;
  return new Map(
    rows.map((y) => [y, y + (added += Math.min(FAR_ASIDE.mostGap, FAR_ASIDE.gap * (crowds.get(y) ?? 0)))]),
  );
}

function refusalOf({ nodes, refusal }: Chart): NoDrawing | undefined {
  if (refusal !== undefined) return { refusal };
  if (nodes.length === 0)
    return { refusal: 'This world has no ending yet, so there are no steps to chart.', noEnding: true };
  const arrows = nodes.reduce((sum, { needs }) => sum + needs.length, 0);
  if (nodes.length <= MOST_DRAWN.nodes && arrows <= MOST_DRAWN.arrows) return undefined;
  const count = (boxes: number, lines: number) =>
    `${boxes.toLocaleString('en')} boxes and ${lines.toLocaleString('en')} arrows`;
  return {
    refusal: `The chart would have ${count(nodes.length, arrows)}. At most ${count(MOST_DRAWN.nodes, MOST_DRAWN.arrows)} are drawn.`,
  };
}

/** Dagre's centre for each face, and for each need the lane that its arrow takes through each row in between. */
function place(faces: readonly Face[], needs: readonly Need[]): { centres: Point[]; lanes: Path[] } {
  // Dagre keeps its nodes in plain objects, so it is given no id with an author's words in it.
  const keys = new Map(faces.map(({ node }, index) => [node.id, `n${index}`]));
  const keyFor = (id: string) => keys.get(id) ?? '';
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: GAP.nodes, edgesep: GAP.lanes, ranksep: GAP.rows });
  for (const { node, width, height } of faces) graph.setNode(keyFor(node.id), { width, height });
  for (const [from, to] of needs) if (from !== to) graph.setEdge(keyFor(from), keyFor(to), {});
  layout(graph);

  const centreOf = (id: string) => {
    const { x = 0, y = 0 } = graph.node(keyFor(id));
    return { x, y };
  };
  const centres = faces.map(({ node }) => centreOf(node.id));
  const rows = new Set(centres.map(({ y }) => y));
  const paths = needs.map(([from, to]) => {
    const { points = [] } = from === to ? {} : graph.edge(keyFor(from), keyFor(to));
    return [centreOf(from), ...points.slice(1, -1).filter(({ y }) => rows.has(y)), centreOf(to)];
  });
  const parted = partedRows(
    [...rows].sort((a, b) => a - b),
    paths,
  );
  const moved = ({ x, y }: Point) => ({ x, y: parted.get(y) ?? y });
  return { centres: centres.map(moved), lanes: paths.map((path) => path.slice(1, -1).map(moved)) };
}

/** Lays a chart out, or says why not. The same chart always comes out the same. */
export function layOutChart(chart: Chart): ChartDrawing | NoDrawing {
  const refused = refusalOf(chart);
  if (refused) return refused;

  const faces = chart.nodes.map(faceOf);
  const needs = chart.nodes.flatMap(({ id, needs: own }) =>
    [...new Set(own)].map((need): Need => [need, id]),
  );
  const { centres, lanes } = place(faces, needs);
  const cards = faces.map((face, index): ChartCard => ({ ...face, centre: centres[index] as Point }));
  const byId = new Map(cards.map((card) => [card.node.id, card]));
  const rows = new Map<number, number>();
  for (const { centre, height } of cards) rows.set(centre.y, Math.max(height, rows.get(centre.y) ?? 0));
  const arrows = needs.map((need, index) => {
    const [from, to] = need.map((id) => byId.get(id)) as [ChartCard, ChartCard];
    return from === to ? loopOn(from) : arrowThrough(from, lanes[index] ?? [], to, rows);
  });
  const corners = cards.flatMap(({ centre: { x, y }, width, height }) =>
    [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: y + (side * height) / 2 })),
  );
  return {
    chart,
    cards: cards.sort((a, b) => a.centre.y - b.centre.y || a.centre.x - b.centre.x),
    arrows,
    extent: boxAround([...corners, ...arrows.flatMap(({ bends }) => bends)]),
  };
}
