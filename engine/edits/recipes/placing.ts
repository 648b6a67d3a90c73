// Where new rules go among a world's own. Of those that fit a command only the first runs, so the order is the puzzle.
import { commandKey, sameName } from '../../base/text';
import { printClause } from '../../model/clauses';
import { alternativesOf, RULE_KINDS, type LineId, type WrittenRule } from '../../model/records';
import { continues } from '../../play/effects';
import { withPlainVerb, wordsIn } from '../../world/friendly-words';
import { fitsAlternative } from '../../play/plain';
import type { World } from '../../world/world';
import { TOO_DARK, type NewRule } from './draft';

export interface PlacedRule extends NewRule {
  /** Absent: after the others of its kind. */
  readonly before: LineId | undefined;
}

/** A command in the form that this world's parser compares. */
function formOf({ settings }: World, command: string): string {
  return settings.options.has('friendly') ? withPlainVerb(wordsIn(command)).join(' ') : commandKey(command);
}

const known = new WeakMap<object, Map<string, readonly string[]>>();

/** The forms of a rule's alternatives. They last while the structure does, since a preview is made for each key typed. */
function formsOf(world: World, { command }: WrittenRule): readonly string[] {
  const byCommand = known.get(world.structureKey) ?? new Map<string, readonly string[]>();
  const forms = byCommand.get(command) ?? alternativesOf(command).map((each) => formOf(world, each));
  known.set(world.structureKey, byCommand.set(command, forms));
  return forms;
}

/** The rules of a kind that can run in a room, or in some room if that is empty. */
export function rivalsOf({ settings }: World, { kind, room }: Pick<NewRule, 'kind' | 'room'>): WrittenRule[] {
  return settings.rules.filter(
    (rule) =>
      rule.kind === kind &&
      !continues(rule.effects) &&
      sameName(rule.room ?? room, room || (rule.room ?? '')),
  );
}

/** Whether a rule names this very command in a room, or in some room if that is empty. */
export function isAnswered(world: World, room: string, command: string): boolean {
  const form = formOf(world, command);
  return rivalsOf(world, { kind: 'on', room }).some((rule) => formsOf(world, rule).includes(form));
}

/** Whether one thing typed might fit two commands of one verb. The friendly parser takes "key" for "brass key". */
function mayClash(theirs: string, ours: string): boolean {
  const [a, b] = [theirs.split(' '), ours.split(' ')];
  const within = (some: string[], all: string[]) => some.every((word) => word === '*' || all.includes(word));
  return within(a, b) || within(b, a);
}

const verbOf = (form: string) => form.split(' ', 1)[0];

/** The first rule of the world that must come after a new one. */
function firstToFollow(world: World, ours: NewRule): WrittenRule | undefined {
  const rivals = rivalsOf(world, ours);
  if (ours.kind !== 'on')
    return rivals.find(
      ({ effects }) => ours.leads && effects.some((each) => /^(win|lose|go)$/.test(each.do)),
    );
  const commands = ours.commands.map((each) => formOf(world, each));
  const verbs = new Set(commands.map(verbOf));
  const catches = (form: string) =>
    form.endsWith('*') && !commands.includes(form) && commands.some((each) => fitsAlternative(form, each));
  const clashes = (form: string) =>
    form === '*' ||
    (verbs.has(verbOf(form)) &&
      commands.some((each) => verbOf(each) === verbOf(form) && mayClash(form, each)));
  return rivals.find(
    (theirs) =>
      formsOf(world, theirs).some(ours.leads ? clashes : catches) &&
      theirs.effects.map(printClause).join() !== TOO_DARK,
  );
}

/** A rule without the commands that one of the world's would always answer first, if it is a reply. */
function trimmed(world: World, rule: NewRule): NewRule {
  const covers = ({ room, conditions }: WrittenRule) =>
    (room === undefined || rule.room !== '') &&
    conditions.every((condition) => rule.clauses.includes(printClause(condition)));
  const rivals = rule.leads ? [] : rivalsOf(world, rule).filter(covers);
  const taken = new Set(rivals.flatMap((each) => formsOf(world, each)));
  return { ...rule, commands: rule.commands.filter((command) => !taken.has(formOf(world, command))) };
}

/** A reply that goes before some rules. Its commands that they name are split off, to go after them. */
function yielding(
  world: World,
  rule: NewRule,
  before: LineId | undefined,
  passed: ReadonlySet<WrittenRule>,
): PlacedRule[] {
  const named = new Set(
    rivalsOf(world, rule).flatMap((each) => (passed.has(each) ? formsOf(world, each) : [])),
  );
  const last = rule.commands.filter((command) => named.has(formOf(world, command)));
  if (last.length === 0) return [{ ...rule, before }];
  return [
    { ...rule, commands: rule.commands.filter((command) => !last.includes(command)), before },
    { ...rule, commands: last, before: undefined },
  ].filter(({ commands }) => commands.length > 0);
}

/**
 * Finds each new rule its place. Those that lead go before whatever might answer in their stead. Replies go before
 * the rules with a `*` that would, and after the rest, so that they hide none of the author's.
 */
export function placed(world: World, rules: readonly NewRule[]): PlacedRule[] {
  const order = new Map(world.settings.rules.map(({ id }, index) => [id, index]));
  const firstAfter = (some: readonly NewRule[]) =>
    some
      .flatMap((ours) => firstToFollow(world, ours)?.id ?? [])
      .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))[0];
  return RULE_KINDS.flatMap((kind) => {
    const all = rules
      .filter((rule) => rule.kind === kind)
      .map((rule) => trimmed(world, rule))
      .filter(({ commands }) => kind !== 'on' || commands.length > 0);
    const [leading, others] = [all.filter(({ leads }) => leads), all.filter(({ leads }) => !leads)];
    const [early, late] = [firstAfter(all), firstAfter(others)];
    const passed = late === undefined ? [] : world.settings.rules.slice(order.get(late));
    return [
      ...leading.map((rule) => ({ ...rule, before: early })),
      ...others.flatMap((rule) => yielding(world, rule, late, new Set(passed))),
    ];
  });
}
