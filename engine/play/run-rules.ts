// The interpreter of rules.
import type { Effect, Moment, Test } from '../model/rule';
import { rulesOf } from '../world/room';
import type { World } from '../world/world';
import { after, carries, withFlag, type Game, type Situation, type Turn } from './game';
import { prose, say } from './say';

function passes(game: Game, condition: Test): boolean {
  switch (condition.test) {
    case 'has':
      return carries(game, condition.item);
    case 'flag':
      return game.flags.has(condition.flag);
  }
}

function applyEffect(world: World, game: Game, effect: Effect): Turn {
  switch (effect.do) {
    case 'set':
      return { game: withFlag(game, effect.flag), output: [] };
    case 'say':
      return { game, output: prose([effect.text]) };
    case 'message':
      return {
        game,
        output: [{ key: effect.key, text: effect.text ?? say(world, effect.key, effect.values).text }],
      };
    case 'ask': {
      const { question, command } = effect;
      return {
        game: { ...game, asking: { for: 'answer', question, command } },
        output: prose([question.text]),
      };
    }
    case 'win': {
      const { moves } = game;
      const output = [...prose([effect.text]), say(world, moves === 1 ? 'won-one' : 'won', { moves })];
      return { game: { ...game, ending: 'won' }, output };
    }
    case 'continue':
      return { game, output: [] };
  }
}

/**
 * Tries the room's rules for a moment, in order. One that has a subject is tried only if it is among these. The first
 * to run without `continue` is the last, and has `answered`: the game must then not give its own answer.
 */
export function runRules(
  { world, game, room }: Situation,
  moment: Moment,
  ...subjects: string[]
): { readonly turn: Turn; readonly answered: boolean } {
  let turn: Turn = { game, output: [] };
  for (const { trigger, conditions, effects } of rulesOf(room)) {
    if (trigger.on !== moment || (trigger.subject !== undefined && !subjects.includes(trigger.subject)))
      continue;
    if (!conditions.every((condition) => passes(turn.game, condition) !== Boolean(condition.unless)))
      continue;
    for (const effect of effects) turn = after(turn.output, applyEffect(world, turn.game, effect));
    if (!effects.some((effect) => effect.do === 'continue')) return { turn, answered: true };
  }
  return { turn, answered: false };
}
