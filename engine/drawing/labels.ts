// The author's labels on the paper. They break into the same lines on screen and in print.
import { boxAt, centreOf, type Box, type Point } from '../layout/geometry';
import type { Label } from '../model/records';
import { widthOf, wrapped } from './lettering';

export const LABEL = { size: 15, lineHeight: 19, width: 260, mostLines: 24 } as const;

export interface LabelLayout {
  /** Each line, with the place of its middle. */
  readonly lines: readonly { readonly text: string; readonly at: Point }[];
  readonly box: Box;
  /** False if the text was cut short. */
  readonly whole: boolean;
}

/** Where a label's words go. */
export function layOutLabel({ text, at }: Pick<Label, 'text' | 'at'>): LabelLayout {
  const centre = centreOf(at);
  const { lines, whole } = wrapped(text, LABEL.size, LABEL.width, LABEL.mostLines);
  const width = Math.max(LABEL.size, ...lines.map((line) => widthOf(line, LABEL.size)));
  const box = boxAt(centre, width, Math.max(1, lines.length) * LABEL.lineHeight);
  const middleOf = (index: number) => ({ x: centre.x, y: box.top + (index + 0.5) * LABEL.lineHeight });
  return { lines: lines.map((line, index) => ({ text: line, at: middleOf(index) })), box, whole };
}
