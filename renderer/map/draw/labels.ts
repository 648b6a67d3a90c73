// The author's words on the paper.
import {
  grown,
  LABEL,
  meets,
  middleOf,
  roundRect,
  textAt,
  type Box,
  type Shape,
} from '../../../engine/editor';
import { SMALL_LABEL, type SmallLabel } from '../names/labels';
import type { ShownLabel } from '../shown-labels.svelte';
import type { PointerState } from './controls';
import type { Theme } from './theme';

/** Map pixels around a label's words that count as part of it. */
export const LABEL_MARGIN = 4;

/** The frame of a label that is selected or under the pointer. */
function drawFrame(
  theme: Theme,
  { id, selected }: ShownLabel,
  frame: Box,
  width: number,
  { hover, preview }: PointerState,
): Shape[] {
  const isHovered = !preview && hover?.kind === 'label' && hover.label.id === id;
  return selected || isHovered
    ? [roundRect(frame, 6, { stroke: selected ? theme.accent : theme['card-edge'], width })]
    : [];
}

/** A label that keeps its size while the map is small, in screen pixels. */
export function drawSmallLabel(
  theme: Theme,
  { label, texts, box }: SmallLabel,
  pointer: PointerState,
): Shape[] {
  const { lineHeight, ...font } = SMALL_LABEL;
  const { x } = middleOf(box);
  return [
    ...drawFrame(theme, label, grown(box, 3), 1.5, pointer),
    ...texts.map((text, line) =>
      textAt(
        text,
        { x, y: box.top + (line + 0.5) * lineHeight },
        { ...font, fill: theme.muted, halo: theme.paper },
      ),
    ),
  ];
}

/** The labels that are in a box. */
export function drawLabels(
  theme: Theme,
  labels: readonly ShownLabel[],
  view: Box,
  pointer: PointerState,
): Shape[] {
  const style = { size: LABEL.size, weight: 500, fill: theme.ink, halo: theme.paper };
  return labels.flatMap((label) => {
    const frame = grown(label.box, LABEL_MARGIN);
    if (!meets(frame, view)) return [];
    const words = label.lines.map(({ text, at }) => textAt(text, at, style));
    return [...drawFrame(theme, label, frame, 1.5 / Math.min(1, pointer.zoom), pointer), ...words];
  });
}
