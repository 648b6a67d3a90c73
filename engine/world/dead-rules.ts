// Rules that are certain never to run: an earlier one always answers first, or nothing can set them off.
import { keyOf, quoted } from '../base/text';
import { isSpeech, printClause, type Condition } from '../model/clauses';
import type { LineId, WrittenRule } from '../model/records';
import { commandFormer, type CommandForm } from './command-forms';
import { excludes, implies } from './implication';
import type { WorldStructure } from './world';

/** A rule that never runs: the earlier rules that hide it, or else the reason as a clause. */
export type DeadRule = { readonly id: LineId } & (
  { readonly hiddenBy: readonly LineId[] } | { readonly reason: string }
);

interface Earlier {
  readonly id: LineId;
  readonly index: number;
  readonly conditions: readonly Condition[];
}

/** So many rules with one command and one first subject are compared, which keeps thousands quick. */
const MOST_COMPARED = 16;

/** A rule's conditions, with its room as the first. */
function conditionsOf({ room, conditions }: WrittenRule): readonly Condition[] {
  return room === undefined ? conditions : [{ test: 'in', room }, ...conditions];
}

/** What a condition is about. Only conditions about the same can imply it. */
function subjectOf(condition: Condition): string {
  if ('flag' in condition) return `flag ${keyOf(condition.flag)}`;
  return 'item' in condition ? `item ${keyOf(condition.item)}` : `room ${keyOf(condition.room)}`;
}

function contradictionIn(conditions: readonly Condition[]): string | undefined {
  const odd = conditions.find((each, index) => excludes(conditions.slice(0, index), each));
  if (!odd) return undefined;
  const company = excludes([], odd) ? '' : ' along with the rest of it';
  return `${quoted(printClause(odd))} can never hold${company}`;
}

/** Why no rule is ever given a command, if none is. */
function whyUnseen({ key, written }: CommandForm, isFriendly: boolean): string | undefined {
  if (key === 'quit' || (isFriendly && ['undo', 'restart', 'again'].includes(key)))
    return `the game itself answers ${quoted(written)}, before any rule`;
  // In the dark, "take all" does reach the rules.
  return isFriendly && /^(take|drop) (all|everything)$/.test(key)
    ? `${quoted(written)} is played as one command for each item`
    : undefined;
}

/** The rules that can never run, in the order of the file. One that is not among them may still never run. */
export function deadRules(world: WorldStructure): DeadRule[] {
  const { rules, options } = world.settings;
  if (rules.length === 0) return [];
  const formsOf = commandFormer(world);
  let hasDark: boolean | undefined;
  const unseen = (form: CommandForm) =>
    /^take (all|everything)$/.test(form.key) && (hasDark ??= world.rooms.some(({ dark }) => dark))
      ? undefined
      : whyUnseen(form, options.has('friendly'));
  /** The rules that end their command, by the key of an alternative and then the subject of their first condition. */
  const answering = new Map<string, Map<string, Earlier[]>>();
  /** By subject, the last rule that may change it and then continue. A `go` runs others, which may change anything. */
  const changedAt = new Map<string, number>();
  let movedAt = -1;

  const hiderOf = (form: CommandForm, given: readonly Condition[]) => {
    const hides = ({ index, conditions }: Earlier) =>
      conditions.every(
        (each) => implies(given, each) && index > Math.max(movedAt, changedAt.get(subjectOf(each)) ?? -1),
      );
    let first: Earlier | undefined;
    for (const key of form.coveredBy) {
      const bySubject = answering.get(key);
      for (const subject of bySubject ? ['', ...given.map(subjectOf)] : []) {
        const found = bySubject?.get(subject)?.find(hides);
        if (found && found.index < (first?.index ?? Infinity)) first = found;
      }
    }
    return first?.id;
  };

  const note = (
    { id, effects }: WrittenRule,
    index: number,
    forms: readonly CommandForm[],
    conditions: readonly Condition[],
  ) => {
    const ends = effects.some((each) => isSpeech(each) && each.do !== 'say');
    if (!ends && effects.some((each) => each.do === 'continue')) {
      for (const effect of effects) {
        if (effect.do === 'go') movedAt = index;
        if ('flag' in effect) changedAt.set(`flag ${keyOf(effect.flag)}`, index);
        if ('item' in effect) changedAt.set(`item ${keyOf(effect.item)}`, index);
        if ('other' in effect) changedAt.set(`item ${keyOf(effect.other)}`, index);
      }
      return;
    }
    const subject = conditions[0] ? subjectOf(conditions[0]) : '';
    for (const { key } of forms) {
      const bySubject = answering.get(key) ?? new Map<string, Earlier[]>();
      const list = bySubject.get(subject) ?? [];
      answering.set(key, bySubject.set(subject, list));
      if (list.length < MOST_COMPARED) list.push({ id, index, conditions });
    }
  };

  return rules.flatMap((rule, index): DeadRule | [] => {
    const { id, kind, command } = rule;
    const conditions = conditionsOf(rule);
    const contradiction = contradictionIn(conditions);
    if (contradiction !== undefined) return { id, reason: contradiction };
    if (kind !== 'on') return [];
    const all = formsOf(command);
    const forms = all.filter((form) => unseen(form) === undefined);
    if (forms.length === 0) return { id, reason: (all[0] && unseen(all[0])) ?? 'it has no command' };
    const hiders = forms.map((form) => hiderOf(form, conditions));
    if (hiders.every((each) => each !== undefined)) return { id, hiddenBy: [...new Set(hiders)] };
    note(rule, index, forms, conditions);
    return [];
  });
}
