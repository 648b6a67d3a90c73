// Where the author's labels go while cards are too small to read, in screen pixels from the map's origin.
import { boxAt, centreOf, encloses, grown, LABEL, type Box } from '../../../engine/editor';
import { LEAST_NAME } from '../detail';
import { clipped, type Theme } from '../draw/theme';
import type { ShownLabel } from '../shown-labels.svelte';
import { BoxIndex } from './box-index';
import type { Plates } from './plates';

export interface SmallLabel {
  readonly label: ShownLabel;
  readonly texts: readonly string[];
  readonly box: Box;
}

export const SMALL_LABEL = {
  size: LEAST_NAME,
  weight: 500,
  lineHeight: (LEAST_NAME * LABEL.lineHeight) / LABEL.size,
};
/** The widths to which a label is cut, in turn, if there is no space for all of it. */
const CUT_TO = [110, 56, 24];
/** No more are shown at once. */
const MOST = 100;

/**
 * Places each label that has space between the rooms, whole or cut short, and within an `extent` if it can. The selected
 * ones come first, and one that is selected alone is placed even without.
 */
export function placeLabels(
  theme: Theme,
  zoom: number,
  labels: readonly ShownLabel[],
  plates: Plates,
  extent: Box,
): SmallLabel[] {
  const taken = new BoxIndex();
  const isFree = (box: Box) =>
    ![taken, plates.written, plates.cards].some((index) => index.meets(grown(box, 1)));
  function* choicesFor(label: ShownLabel): Generator<SmallLabel, void> {
    const { x, y } = centreOf(label.at);
    for (const cut of [undefined, ...CUT_TO]) {
      const texts = cut
        ? [clipped(theme, label.text, SMALL_LABEL, cut)]
        : label.lines.map(({ text }) => text);
      const width = Math.max(0, ...texts.map((text) => theme.widthOf(text, SMALL_LABEL)));
      const height = texts.length * SMALL_LABEL.lineHeight;
      // It may lean any way, as long as it covers its own place.
      for (const across of [0, -0.5, 0.5])
        for (const down of [0, -0.5, 0.5])
          yield {
            label,
            texts,
            box: boxAt({ x: x * zoom + across * width, y: y * zoom + down * height }, width, height),
          };
    }
  }
  const firsts = labels.filter(({ selected }) => selected);
  const shown = [...firsts, ...labels.filter(({ selected }) => !selected)];
  return shown.slice(0, MOST).flatMap((label) => {
    const choices = [...choicesFor(label)];
    const free = choices.filter(({ box }) => isFree(box));
    const placed =
      free.find(({ box }) => encloses(extent, box)) ??
      free[0] ??
      (label.selected && firsts.length === 1 ? choices[0] : undefined);
    if (placed) taken.add(placed.box);
    return placed ?? [];
  });
}
