// The analysis in the words that the editor and the command line share.
import { counted, quoted } from '../base/text';
import type { Outcome, Trap } from './answers';

/** The verdict in a few words. */
export function verdictText({ verdict, walkthrough, shortest }: Outcome): string {
  if (walkthrough) return `Winnable in ${counted(walkthrough.moves, 'move')}${shortest ? '' : ' or fewer'}`;
  return verdict === 'unwinnable' ? 'Cannot be won' : verdict === 'no-goal' ? 'No goal yet' : 'Undecided';
}

/** What a trap is, as a sentence. */
export function trapText({ direction, from, reason }: Trap): string {
  return `After "go ${direction}" from ${from} the game can no longer be won: ${reason}.`;
}

/** Why an answer is undecided: what no solver can judge, or else the `usual` words for a search that ran out. */
export function whyUndecided({ unsupported }: Outcome, usual: string): string {
  return unsupported
    ? `the analysis cannot judge worlds that use ${unsupported.map(quoted).join(', ')}`
    : usual;
}
