// Tapping a word of the story. The word is found from the point, so the text needs no element for each.

/** How far from a word a finger may land, in pixels. */
const SLACK = 8;

/** Safari has only the older of the two calls, and Firefox only the newer. */
interface Carets {
  caretPositionFromPoint?(x: number, y: number): { offsetNode: Node; offset: number } | null;
  caretRangeFromPoint?(x: number, y: number): Range | null;
}

/** The word at a point of the screen, if there is one. */
export function wordAt(x: number, y: number): string | undefined {
  const carets: Carets = document;
  const [position, range] = [carets.caretPositionFromPoint?.(x, y), carets.caretRangeFromPoint?.(x, y)];
  const node = position?.offsetNode ?? range?.startContainer;
  const offset = position?.offset ?? range?.startOffset ?? 0;
  if (!(node instanceof Text)) return undefined;
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(node.data);
  const word = [offset, offset - 1].map((at) => segments.containing(at)).find((each) => each?.isWordLike);
  if (!word) return undefined;
  // The nearest caret is given even for a point far beyond the end of a line.
  const span = new Range();
  span.setStart(node, word.index);
  span.setEnd(node, word.index + word.segment.length);
  const { left, right, top, bottom } = span.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= SLACK ? word.segment : undefined;
}
