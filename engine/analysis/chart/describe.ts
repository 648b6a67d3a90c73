// One step of the chart in the author's words, with what it is in the world.
import { keyOf } from '../../base/text';
import { isSpeech, printClause } from '../../model/clauses';
import type { Model, Rule, State } from '../rules/model';
import type { Need } from '../rules/needs';
import { commandOf } from '../rules/phrases';
import { gapOf } from '../rules/relaxation';
import type { ChartNode } from './chart';

export type Description = Omit<ChartNode, 'needs' | 'never'>;

function labelOf({ world }: Model, rule: Rule): string {
  if (rule.kind === 'on') return commandOf(rule).replace(/^\*$/, 'any command').replace(/\s\*$/, ' anything');
  if (rule.kind === 'goal') return `bring ${rule.tests.map(({ variable }) => variable.name).join(', ')}`;
  const effects = world.settings.rules[rule.index]?.effects ?? [];
  const [change] = effects.filter((effect) => !isSpeech(effect) && effect.do !== 'points');
  const when = rule.kind === 'onenter' ? 'on arrival' : 'at the end of a turn';
  return effects.find(isSpeech)?.text || (change && !rule.ending ? `${printClause(change)}, ${when}` : when);
}

function describeCounter(
  start: State,
  { test, needs, amounts }: Need,
  counting: readonly Need[],
): Description {
  const gap = test ? gapOf(start, test) : 0;
  const own = counting.map((need) => amounts[needs.indexOf(need)] ?? [1, 1]).sort(([a], [b]) => b - a);
  let [left, times] = [gap, 0];
  for (const [each, most] of own) {
    const runs = Math.max(0, Math.min(most, Math.ceil(left / each)));
    [left, times] = [left - runs * each, times + runs];
  }
  const id = `count:${keyOf(test?.variable.name ?? '')}:${test?.low ?? 0}:${test?.high ?? 0}`;
  const isEachOnce = own.every(([, most]) => most <= 1);
  const label =
    left > 0
      ? `too few for ${test?.variable.name ?? ''}`
      : times === 1
        ? 'or'
        : isEachOnce
          ? `${times} of these`
          : `${times} times`;
  return {
    id,
    kind: 'any',
    label,
    count: isEachOnce ? times : 1,
    ...(!isEachOnce && times > 1 && { times }),
  };
}

/** Describes a step, or a counter with the steps that count towards it. */
export function describe(model: Model, start: State, node: Need, counting: readonly Need[]): Description {
  const { rooms } = model.world;
  const { meaning } = node;
  if (meaning?.is === 'rule') {
    const { rule } = meaning;
    const room = rooms[rule.room];
    const common = {
      id: `rule:${rule.id}`,
      kind: rule.ending ?? 'step',
      label: labelOf(model, rule),
      where: room?.name,
    } as const;
    return rule.kind === 'goal' && room
      ? { ...common, subject: { kind: 'room', room: room.id }, sign: { sign: 'goal', room: room.id } }
      : { ...common, subject: { kind: 'rule', line: rule.id }, sign: { sign: 'ran', line: rule.id } };
  }
  if (meaning?.is === 'exit') {
    const { id, direction, lock, gateId } = meaning.exit;
    const [from, to] = [rooms[meaning.exit.from], rooms[meaning.exit.to]];
    return {
      id: `exit:${id}`,
      kind: 'step',
      label: `${lock ? 'unlock' : 'go'} ${direction}`,
      where: from?.name,
      subject:
        gateId !== undefined && !lock
          ? { kind: 'rule', line: gateId }
          : from && { kind: 'exit', exit: id, room: from.id, direction },
      sign: to && { sign: 'went', from: from?.id, to: to.id },
    };
  }
  if (!meaning || !('item' in meaning)) return describeCounter(start, node, counting);
  const [item, room] = [meaning.item.name, rooms[meaning.room]];
  return {
    id: `${meaning.is}:${keyOf(item)}:${room?.id ?? ''}`,
    kind: 'step',
    label: `${meaning.is === 'dig' ? 'dig up' : meaning.is} ${item}`,
    where: room?.name,
    subject: { kind: 'item', item, room: room?.id },
    sign: { sign: meaning.is === 'drop' ? 'dropped' : 'held', item, room: room?.id },
  };
}
