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

/** When a rule runs. */
interface Needs {
  /** Its conditions, with its room as the first. */
  readonly conditions: readonly Condition[];
  /** What each is about. */
  readonly subjects: readonly string[];
  /** Why they can never all hold, if they cannot. */
  readonly contradiction: string | undefined;
}

interface Earlier {
  readonly id: LineId;
  readonly index: number;
  readonly needs: Needs;
}

/** So many rules with one command and one first subject are compared, which keeps thousands quick. */
const MOST_COMPARED = 16;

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

/** By a rule's conditions, which are the same list for as long as its clauses read the same, and then by its room. */
const knownNeeds = new WeakMap<readonly Condition[], Map<string | undefined, Needs>>();

function needsOf({ room, conditions: own }: WrittenRule): Needs {
  const known = knownNeeds.get(own)?.get(room);
  if (known) return known;
  const conditions: readonly Condition[] = room === undefined ? own : [{ test: 'in', room }, ...own];
  const needs = {
    conditions,
    subjects: conditions.map(subjectOf),
    contradiction: contradictionIn(conditions),
  };
  knownNeeds.set(own, (knownNeeds.get(own) ?? new Map<string | undefined, Needs>()).set(room, needs));
  return needs;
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

  const hiderOf = (form: CommandForm, given: Needs) => {
    const hides = ({ index, needs: { conditions, subjects } }: Earlier) =>
      subjects.every(
        (each) => given.subjects.includes(each) && index > Math.max(movedAt, changedAt.get(each) ?? -1),
      ) && conditions.every((each) => implies(given.conditions, each));
    let first: Earlier | undefined;
    for (const key of form.coveredBy) {
      const bySubject = answering.get(key);
      for (const subject of bySubject ? ['', ...given.subjects] : []) {
        const found = bySubject?.get(subject)?.find(hides);
        if (found && found.index < (first?.index ?? Infinity)) first = found;
      }
    }
    return first?.id;
  };

  const note = ({ id, effects }: WrittenRule, index: number, forms: readonly CommandForm[], needs: Needs) => {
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
    const [subject = ''] = needs.subjects;
    for (const { key } of forms) {
      const bySubject = answering.get(key) ?? new Map<string, Earlier[]>();
      const list = bySubject.get(subject) ?? [];
      answering.set(key, bySubject.set(subject, list));
      if (list.length < MOST_COMPARED) list.push({ id, index, needs });
    }
  };

  return rules.flatMap((rule, index): DeadRule | [] => {
    const { id, kind, command } = rule;
    const needs = needsOf(rule);
    if (needs.contradiction !== undefined) return { id, reason: needs.contradiction };
    if (kind !== 'on') return [];
    const all = formsOf(command);
    const forms = all.filter((form) => unseen(form) === undefined);
    if (forms.length === 0) return { id, reason: (all[0] && unseen(all[0])) ?? 'it has no command' };
    const hiders = forms.map((form) => hiderOf(form, needs));
    if (hiders.every((each) => each !== undefined)) return { id, hiddenBy: [...new Set(hiders)] };
    note(rule, index, forms, needs);
    return [];
  });
}
