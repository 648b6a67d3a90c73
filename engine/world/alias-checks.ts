// Aliases that stand for nothing.
import { commandKey, quoted, wordsOf } from '../base/text';
import { linesOfKind } from '../document/document';
import { valuesOf } from '../document/entry';
import { isVerb, parseCommand } from '../model/verbs';
import { FRIENDLY_VERBS, SPARE_VERBS } from './friendly-words';
import { commandFormer, type CommandForm } from './command-forms';
import { warning, type Report } from './problem';
import type { World } from './world';

type Known = (command: string) => boolean;

const tests = new WeakMap<object, Known>();

const verbOf = ({ key }: CommandForm) => wordsOf(key)[0] ?? '';

/** Makes a function that says whether an action, a rule or the friendly parser may answer a command. */
function knownIn(world: Omit<World, 'problems'>): Known {
  const { rooms, settings } = world;
  const formsOf = commandFormer(world);
  const actions = rooms.flatMap((room) => room.actions.map(({ command }) => command));
  const rules = settings.rules.flatMap(({ command }) => formsOf(command));
  if (!settings.options.has('friendly')) {
    const [own, keys] = [new Set(actions.map(commandKey)), new Set(rules.map(({ key }) => key))];
    return (command) =>
      own.has(commandKey(command)) ||
      formsOf(command).some(({ coveredBy }) => coveredBy.some((key) => keys.has(key)));
  }
  // What follows a verb depends on what is at hand, so any command with a known verb may be answered.
  const verbs = new Set([
    ...FRIENDLY_VERBS,
    ...SPARE_VERBS.keys(),
    ...[...rules, ...actions.flatMap(formsOf)].map(verbOf),
  ]);
  const isKnown = (form: CommandForm) =>
    form.isExit ?? (verbs.has(verbOf(form)) || isVerb(settings, verbOf(form)));
  return (command) => verbs.has('*') || formsOf(command.split(/\.\s|\sthen\s/i)[0] ?? '').some(isKnown);
}

/** Reports each alias whose command nothing answers. */
export function checkAliases(world: Omit<World, 'problems'>, report: Report): void {
  const { settings, structureKey } = world;
  for (const line of linesOfKind(settings.lines, 'alias')) {
    const { command } = valuesOf(line.entry);
    if (parseCommand(settings, command)) continue;
    const isKnown = tests.get(structureKey) ?? knownIn(world);
    tests.set(structureKey, isKnown);
    if (isKnown(command)) continue;
    const message = `This alias stands for ${quoted(command)}, which is no command or action of this game. Write one such as "go north".`;
    report(line, warning('alias-without-command', message));
  }
}
