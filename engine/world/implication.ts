// What is certain about conditions, whatever the state of a game.
import { sameName } from '../base/text';
import { MOST_IN_FLAG, type Condition } from '../model/clauses';

type OnFlag = Extract<Condition, { flag: string }>;

/** Whether a condition on a flag holds while that has a value. */
export function holdsAt(condition: OnFlag, value: number): boolean {
  const number = condition.test === 'flag' ? 0 : condition.number;
  const holds =
    condition.test === '=' ? value === number : condition.test === '<' ? value < number : value > number;
  return holds !== Boolean(condition.unless);
}

/** Whether some value of a flag meets all these conditions on it. The least such value is 0, or at a number that they name, or next above. */
function canMeet(conditions: readonly OnFlag[]): boolean {
  const meets = (value: number) =>
    value >= 0 && value <= MOST_IN_FLAG && conditions.every((each) => holdsAt(each, value));
  return (
    meets(0) ||
    conditions.some((each) => ('number' in each ? meets(each.number) || meets(each.number + 1) : meets(1)))
  );
}

/** Whether one test, `unless` aside, passes whenever another does. */
function entails(a: Condition, b: Condition): boolean {
  if ('flag' in a || 'flag' in b) return false;
  const isNearer = b.test === 'near' && (a.test === 'has' || a.test === 'here');
  return (
    (a.test === b.test || isNearer) &&
    (!('item' in a && 'item' in b) || sameName(a.item, b.item)) &&
    (!('room' in a && 'room' in b) || sameName(a.room, b.room))
  );
}

/** Whether a condition fails whenever all of some others hold. False if that is not certain. */
export function excludes(given: readonly Condition[], condition: Condition): boolean {
  if ('flag' in condition)
    return !canMeet([
      condition,
      ...given.filter((each): each is OnFlag => 'flag' in each && sameName(each.flag, condition.flag)),
    ]);
  return given.some((each) => {
    if (each.unless) return !condition.unless && entails(condition, each);
    if (condition.unless) return entails(each, condition);
    return each.test === 'in' && condition.test === 'in' && !sameName(each.room, condition.room);
  });
}

/** Whether a condition holds whenever all of some others do. False if that is not certain. */
export function implies(given: readonly Condition[], condition: Condition): boolean {
  const { unless, ...test } = condition;
  return excludes(given, unless ? test : { ...test, unless: true });
}
