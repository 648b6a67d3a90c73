import type { Document, Problem } from '../../engine/editor';
import { NEW_WORLDS } from '../host/host';
import type { Workspace } from './workspace';

/** Whether a document holds no more than a new world does. That is a beginning, not a fault. */
export function isBlank({ lines }: Document): boolean {
  return lines.every(({ text }) => text === '' || text === NEW_WORLDS.adventure.trim());
}

/** How many entries the list of problems has of each severity. A trap is one warning, and so are the unreachable rooms. */
export function tally({ editor, proof }: Workspace): Record<Problem['severity'], number> {
  const counts = { error: 0, warning: 0, note: 0 };
  const { document, problems } = editor.world;
  if (isBlank(document)) return counts;
  for (const list of [problems, proof.problems]) for (const { severity } of list) counts[severity]++;
  if (proof.unreachableNames.length > 0) counts.warning++;
  if (proof.trap) counts.warning++;
  return counts;
}
