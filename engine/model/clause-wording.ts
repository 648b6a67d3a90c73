// Conditions and effects in plain words, for the author.
import { inWords } from '../base/near';
import { counted } from '../base/text';
import type { Condition, Effect } from './clauses';

/** A condition as a statement that is true when it holds: `the player has the lamp`. */
export function conditionInWords(condition: Condition): string {
  const { unless } = condition;
  const is = unless ? 'is not' : 'is';
  switch (condition.test) {
    case 'has':
      return `the player ${unless ? 'does not have' : 'has'} the ${condition.item}`;
    case 'here':
      return `the ${condition.item} ${unless ? 'does not lie' : 'lies'} here`;
    case 'near':
      return `the ${condition.item} is ${unless ? 'neither carried nor' : 'carried or'} here`;
    case 'lies':
      return `the ${condition.item} ${unless ? 'does not lie' : 'lies'} in ${condition.room}`;
    case 'in':
      return `the player ${is} in ${condition.room}`;
    case 'flag':
      return `${condition.flag} ${is} set`;
    case '=':
      return `${condition.flag} ${is} ${condition.number}`;
    case '<':
      return `${condition.flag} ${is} less than ${condition.number}`;
    case '>':
      return `${condition.flag} ${is} more than ${condition.number}`;
  }
}

/** Conditions as one statement. It is empty if there are none. */
export function conditionsInWords(conditions: readonly Condition[]): string {
  return inWords(conditions.map(conditionInWords), 'and');
}

/** An effect as an order, without its text: `replace the lamp with the lit-lamp`. */
export function effectInWords(effect: Effect): string {
  switch (effect.do) {
    case 'set':
      return `set ${effect.flag}${effect.number === undefined ? '' : ` to ${effect.number}`}`;
    case 'clear':
      return `clear ${effect.flag}`;
    case 'add':
      return effect.number < 0
        ? `take ${-effect.number} from ${effect.flag}`
        : `add ${effect.number} to ${effect.flag}`;
    case 'give':
      return `give the player the ${effect.item}`;
    case 'put':
      return `put the ${effect.item} ${effect.room === undefined ? 'here' : `in ${effect.room}`}`;
    case 'remove':
      return `remove the ${effect.item}`;
    case 'replace':
      return `replace the ${effect.item} with the ${effect.other}`;
    case 'go':
      return `move the player to ${effect.room}`;
    case 'points':
      return `score ${counted(effect.number, 'point')}`;
    case 'continue':
      return 'let the command go on';
    case 'say':
      return 'say something';
    case 'win':
      return 'win the game';
    case 'lose':
      return 'lose the game';
  }
}
