// Playing the rules that a room's locks, questions, actions and goal compile to.
import type { Moment } from '../model/rule';
import { rulesOf } from '../world/room';
import { firstFailing } from './conditions';
import { applyEffects, beginTurn, continues, type Progress } from './effects';
import type { Situation, Turn } from './game';

/**
 * Tries the room's rules for a moment, in order. One that has a subject is tried only if it is among these. The first
 * to run without `continue` is the last, and has `answered`: the game must then not give its own answer.
 */
export function runRules(
  { world, game, room }: Situation,
  moment: Moment,
  ...subjects: string[]
): { readonly turn: Turn; readonly answered: boolean } {
  let progress: Progress | undefined;
  let answered = false;
  for (const { trigger, conditions, effects } of rulesOf(room)) {
    if (trigger.on !== moment || (trigger.subject !== undefined && !subjects.includes(trigger.subject)))
      continue;
    if (firstFailing({ world, game: progress?.game ?? game, room }, conditions)) continue;
    applyEffects((progress ??= beginTurn(world, game)), effects);
    answered = !continues(effects);
    if (answered) break;
  }
  return { turn: { game: progress?.game ?? game, output: progress?.output ?? [] }, answered };
}
