import type { Problem } from '../../engine/editor';
import type { Workspace } from './workspace';

/** How many entries the list of problems has of each severity. A trap is one warning, and so are the unreachable rooms. */
export function tally({ editor, proof }: Workspace): Record<Problem['severity'], number> {
  const counts = { error: 0, warning: 0, note: 0 };
  const { document, problems } = editor.world;
  // A blank page is a beginning, not a fault.
  if (document.lines.every(({ text }) => text === '')) return counts;
  for (const list of [problems, proof.problems]) for (const { severity } of list) counts[severity]++;
  const unreachable = proof.analysis?.unreachable;
  if (typeof unreachable === 'object' && unreachable.length > 0) counts.warning++;
  if (proof.trap) counts.warning++;
  return counts;
}
