// The author's words on the paper.
import { grown, LABEL, meets, roundRect, textAt, type Box, type Shape } from '../../../engine/editor';
import type { ShownLabel } from '../shown-labels.svelte';
import type { PointerState } from './controls';
import type { Theme } from './theme';

/** Map pixels around a label's words that count as part of it. */
export const LABEL_MARGIN = 4;

/** The labels that are in a box, with a frame on those that are selected or under the pointer. */
export function drawLabels(
  theme: Theme,
  labels: readonly ShownLabel[],
  view: Box,
  { hover, preview, zoom }: PointerState,
): Shape[] {
  const hovered = !preview && hover?.kind === 'label' ? hover.label.id : undefined;
  const style = { size: LABEL.size, weight: 500, fill: theme.ink, halo: theme.paper };
  return labels.flatMap(({ id, lines, box, selected }) => {
    const frame = grown(box, LABEL_MARGIN);
    if (!meets(frame, view)) return [];
    const words = lines.map(({ text, at }) => textAt(text, at, style));
    if (!selected && id !== hovered) return words;
    const paint = { stroke: selected ? theme.accent : theme['card-edge'], width: 1.5 / Math.min(1, zoom) };
    return [roundRect(frame, 6, paint), ...words];
  });
}
