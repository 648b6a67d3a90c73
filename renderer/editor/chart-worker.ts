// Derives the puzzle chart and lays it out, away from the page's thread.
import { layOutChart } from '../../engine/drawing/chart/lay-out';
import {
  chartOf,
  makeLine,
  readWorld,
  updateWorld,
  type Chart,
  type ChartDrawing,
  type NoDrawing,
} from '../../engine/editor';

export interface ChartJob {
  /** All the lines, joined by line feeds, and their ids, by which the chart names rules, exits and rooms. */
  readonly text: string;
  readonly ids: Int32Array;
  readonly nextId: number;
  readonly seed: number;
  /** False if only the stages are wanted. */
  readonly draws: boolean;
}

/** What is the same as in this worker's last answer is left out. */
export interface ChartAnswer {
  readonly stages: Chart['stages'] | undefined;
  readonly drawing: ChartDrawing | NoDrawing | undefined;
}

const NO_CHART: Chart = { nodes: [], stages: new Map() };

let world = readWorld({ byteOrderMark: false, lines: [], nextId: 0 });
const sent = { stages: '', drawing: '' };

/** Whether a part of the answer differs from the one last sent. */
function isNews(part: keyof typeof sent, content: unknown): boolean {
  const before = sent[part];
  return (sent[part] = JSON.stringify(content)) !== before;
}

onmessage = ({ data: { text, ids, nextId, seed, draws } }: MessageEvent<ChartJob>) => {
  // A line that is the same object is not read again.
  const known = new Map(world.document.lines.map((line) => [line.id, line]));
  const texts = text.split('\n');
  const lines = Array.from(ids, (id, index) => {
    const line = known.get(id);
    return line && line.text === texts[index] ? line : makeLine(id, texts[index] ?? '', '\n');
  });
  world = updateWorld(world, { byteOrderMark: false, lines, nextId });

  const chart = world.rooms.length > 0 ? chartOf(world, seed) : NO_CHART;
  const answer: ChartAnswer = {
    stages: isNews('stages', [...chart.stages]) ? chart.stages : undefined,
    drawing: draws && isNews('drawing', [chart.nodes, chart.refusal]) ? layOutChart(chart) : undefined,
  };
  postMessage(answer);
};
