// Places the puzzle chart's nodes in rows, each below what it needs. Dagre chooses the rows, the order and the lanes.
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Chart, ChartNode } from '../../analysis/chart/chart';
import { boxAround, type Point } from '../../layout/geometry';
import { widthOf, wrapped } from '../lettering';
import { piecesOf } from '../path';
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
/** An arrow that would step aside by less than this goes straight. */
const LEAST_ASIDE = 11;

type Face = Omit<ChartCard, 'centre'>;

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
  const stops = [first, ...lanes.filter(({ y }) => rows.has(y)), last];
  const isStraight = stops.every(({ x }) => Math.abs(x - first.x) < LEAST_ASIDE);
  const turns = piecesOf(stops).flatMap(([a, b]) =>
    a.x === b.x
      ? []
      : [...BENDS.leaving.map((by) => beyond(a, by)), ...BENDS.arriving.map((by) => beyond(b, by))],
  );
  return {
    from: from.node.id,
    to: to.node.id,
    start: { x: first.x, y: first.y + (way * from.height) / 2 },
    bends: isStraight ? [] : turns,
    end: { x: isStraight ? first.x : last.x, y: last.y - (way * to.height) / 2 },
  };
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

/** Lays a chart out, or says why not. The same chart always comes out the same. */
export function layOutChart(chart: Chart): ChartDrawing | NoDrawing {
  const refused = refusalOf(chart);
  if (refused) return refused;

  // Dagre keeps its nodes in plain objects, so it is given no id with an author's words in it.
  const keys = new Map(chart.nodes.map(({ id }, index) => [id, `n${index}`]));
  const keyFor = (id: string) => keys.get(id) ?? '';
  const faces = chart.nodes.map(faceOf);
  const needs = chart.nodes.flatMap(({ id, needs: own }) =>
    [...new Set(own)].map((need) => [need, id] as const),
  );
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: GAP.nodes, edgesep: GAP.lanes, ranksep: GAP.rows });
  for (const { node, width, height } of faces) graph.setNode(keyFor(node.id), { width, height });
  for (const [from, to] of needs) if (from !== to) graph.setEdge(keyFor(from), keyFor(to), {});
  layout(graph);

  const cards = faces.map((face): ChartCard => {
    const { x = 0, y = 0 } = graph.node(keyFor(face.node.id));
    return { ...face, centre: { x, y } };
  });
  const byId = new Map(cards.map((card) => [card.node.id, card]));
  const rows = new Map<number, number>();
  for (const { centre, height } of cards) rows.set(centre.y, Math.max(height, rows.get(centre.y) ?? 0));
  const arrows = needs.map(([need, id]) => {
    const [from, to] = [byId.get(need), byId.get(id)] as [ChartCard, ChartCard];
    if (from === to) return loopOn(from);
    const { points = [] } = graph.edge(keyFor(need), keyFor(id));
    return arrowThrough(from, points.slice(1, -1), to, rows);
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
