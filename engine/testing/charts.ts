// Puzzle charts made by hand, for the tests of what draws them.
import type { Chart, ChartNode } from '../analysis/chart/chart';
import type { ChartDrawing } from '../drawing/chart/drawing';
import { layOutChart } from '../drawing/chart/lay-out';

/** A step whose label is its id, unless told otherwise. */
export function chartNode(id: string, needs: string[] = [], rest: Partial<ChartNode> = {}): ChartNode {
  return { id, kind: 'step', label: id, needs, never: false, ...rest };
}

export function chartWith(...nodes: ChartNode[]): Chart {
  return { nodes, stages: new Map() };
}

export function drawingOf(...nodes: ChartNode[]): ChartDrawing {
  const drawing = layOutChart(chartWith(...nodes));
  if ('refusal' in drawing) throw new Error(drawing.refusal);
  return drawing;
}
