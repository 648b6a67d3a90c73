// Derives the puzzle chart and lays it out, away from the page's thread.
import { layOutChart } from '../../engine/drawing/chart/lay-out';
import {
  chartOf,
  readWorld,
  updateWorld,
  type Chart,
  type ChartDrawing,
  type NoDrawing,
} from '../../engine/editor';
import { documentAfter, NO_LINES, type SentLines } from './sent-lines';

export interface ChartJob {
  readonly lines: SentLines;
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

let world = readWorld(NO_LINES);
const sent = { stages: '', drawing: '' };

/** Whether a part of the answer differs from the one last sent. */
function isNews(part: keyof typeof sent, content: unknown): boolean {
  const before = sent[part];
  return (sent[part] = JSON.stringify(content)) !== before;
}

onmessage = ({ data: { lines, seed, draws } }: MessageEvent<ChartJob>) => {
  world = updateWorld(world, documentAfter(world.document, lines));

  const chart = world.rooms.length > 0 ? chartOf(world, seed) : NO_CHART;
  const answer: ChartAnswer = {
    stages: isNews('stages', [...chart.stages]) ? chart.stages : undefined,
    drawing: draws && isNews('drawing', [chart.nodes, chart.refusal]) ? layOutChart(chart) : undefined,
  };
  postMessage(answer);
};
