// Whether conditions hold, and what hangs on that: darkness, gates and changing lines.
import { keyOf } from '../base/text';
import type { Condition } from '../model/clauses';
import { holdsItem, type Exit, type LineId } from '../model/records';
import type { AnyCondition } from '../model/rule';
import { roomNamed } from '../world/world';
import { carries, itemsIn, type Game, type RuleTrace, type Situation } from './game';

/** Whether an item lies in the room now. */
export function liesHere({ game, room }: Situation, item: string): boolean {
  return holdsItem(itemsIn(game, room), item);
}

/** What a flag stands at. */
export function flagValue({ flags }: Game, flag: string): number {
  return flags.get(keyOf(flag)) ?? 0;
}

function passes(situation: Situation, condition: AnyCondition): boolean {
  const { world, game } = situation;
  switch (condition.test) {
    case 'has':
      return carries(game, condition.item);
    case 'here':
      return liesHere(situation, condition.item);
    case 'near':
      return carries(game, condition.item) || liesHere(situation, condition.item);
    case 'lies': {
      const room = roomNamed(world, condition.room);
      return room !== undefined && liesHere({ world, game, room }, condition.item);
    }
    case 'in':
      return world.idByName.get(keyOf(condition.room)) === situation.room.id;
    case 'flag':
      return flagValue(game, condition.flag) !== 0;
    case '=':
      return flagValue(game, condition.flag) === condition.number;
    case '<':
      return flagValue(game, condition.flag) < condition.number;
    case '>':
      return flagValue(game, condition.flag) > condition.number;
    case 'passed':
      return game.passed.has(condition.line);
  }
}

/** The first of some conditions that does not hold. */
export function firstFailing<Each extends AnyCondition>(
  situation: Situation,
  conditions: readonly Each[],
): Each | undefined {
  for (const condition of conditions)
    if (passes(situation, condition) === Boolean(condition.unless)) return condition;
  return undefined;
}

/** The record of a line that was tried, with the condition that `failed` if one did. */
export function traceOf({ game }: Situation, line: LineId, failed: Condition | undefined): RuleTrace {
  return failed && 'number' in failed
    ? { line, failed, value: flagValue(game, failed.flag) }
    : { line, failed };
}

/** Whether the room is too dark to see in. */
export function isDark(situation: Situation): boolean {
  const { dark } = situation.room;
  return dark !== undefined && !firstFailing(situation, dark.conditions);
}

/** The room's exits but those that a gate keeps secret just now. */
export function listedExits(situation: Situation): readonly Exit[] {
  return situation.room.exits.filter(
    ({ gate }) => !gate || gate.text !== undefined || !firstFailing(situation, gate.conditions),
  );
}

/** The lines of the room's description as they read just now, if there is light. */
export function descriptionOf(situation: Situation): string[] {
  const { description, more, whiles = [] } = situation.room;
  const changing = whiles.filter(({ conditions }) => !firstFailing(situation, conditions));
  return [description, ...more, ...changing.map(({ text = '' }) => text)];
}
