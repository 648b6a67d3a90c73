// The faulty lines that a verdict or a chart knows nothing of. A mistyped rule is one, though it is only warned of.
import { lineNumbers } from '../document/difference';
import { skippedLines, type World } from '../world/world';
import { listed } from './notes';

/** `line 9, which cannot be used`, if there is such a line. `lineOf` gives a line's number as the user knows it. */
export function leftOutText(world: World, lineOf = (line: number) => line): string | undefined {
  const skipped = skippedLines(world);
  if (skipped.length === 0) return undefined;
  // A line of an unknown kind is skipped too, but is no fault.
  const faulty = new Set(world.problems.map(({ line }) => line));
  const numbers = lineNumbers(world.document);
  const lines = skipped.map(({ id }) => numbers[id] ?? 0).filter((line) => faulty.has(line));
  if (lines.length === 0) return undefined;
  return `line${lines.length > 1 ? 's' : ''} ${listed(lines.map((line) => lineOf(line)))}, which cannot be used`;
}
