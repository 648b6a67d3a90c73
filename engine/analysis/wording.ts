// The analysis in the words that the editor and the command line share.
import { counted } from '../base/text';
import type { Outcome, Trap } from './analyse';

/** The verdict in a few words. */
export function verdictText({ verdict, walkthrough, shortest }: Outcome): string {
  if (walkthrough) return `Winnable in ${counted(walkthrough.moves, 'move')}${shortest ? '' : ' or fewer'}`;
  return verdict === 'unwinnable' ? 'Cannot be won' : verdict === 'no-goal' ? 'No goal yet' : 'Undecided';
}

/** What a trap is, as a sentence. */
export function trapText({ direction, from, reason }: Trap): string {
  return `After "go ${direction}" from ${from} the game can no longer be won: ${reason}.`;
}
