// What is amiss between usable lines: repeats, lines with nothing to hang on, and commands that never run.
import { nearFinder } from '../base/near';
import { commandKey } from '../base/text';
import { orphansAmong } from '../document/anchors';
import type { Line } from '../document/document';
import { identityOf, withField, type Entry } from '../document/entry';
import { KINDS, type Kind } from '../document/kinds';
import { rewriting } from './line-checks';
import { quoted, warning, type ProblemCode, type Report } from './problem';
import { characterCalled, parseCommand, understand, VERBS } from './verbs';
import { exitToward, type Room, type Settings } from './world';

/** Whether any of one room's lines replaces an earlier one. */
export function hasRepeats(lines: readonly Line[]): boolean {
  const seen = new Set<string>();
  return lines.some(
    ({ entry }) =>
      entry &&
      KINDS[entry.kind].identity !== undefined &&
      seen.size === seen.add(identityOf(entry, true)).size,
  );
}

/** Reports the records that replace earlier ones, among one room's lines or among those of no room. */
export function checkRepeats(lines: readonly Line[], numberOf: (line: Line) => number, report: Report): void {
  const records = new Map<string, Line[]>();
  for (const line of lines) {
    if (!line.entry || KINDS[line.entry.kind].identity === undefined) continue;
    const key = identityOf(line.entry, true);
    if (!records.get(key)?.push(line)) records.set(key, [line]);
  }
  for (const same of records.values()) {
    if (same.length === 1) continue;
    const [first, ...repeats] = same as [Line, ...Line[]];
    const kind = first.entry?.kind ?? '';
    const text = repeats.at(-1)?.text ?? '';
    const revisions = [{ rewrite: first.id, text }, ...repeats.map(({ id }) => ({ remove: id }))];
    const message = `This repeats and replaces the ${kind} line at line ${numberOf(first)}. Keep only one.`;
    const finding = warning(`repeated-${kind}`, message, { label: 'Keep the last', revisions });
    for (const line of repeats) report(line, finding);
  }
}

/** For each kind that hangs on another: the code, what the line is called, and what it lacks. */
const LACKS: Partial<Record<Kind, readonly [ProblemCode, string, string]>> = {
  lock: ['lock-without-exit', 'lock', 'exit'],
  challenge: ['challenge-without-exit', 'challenge', 'exit'],
  locktext: ['locktext-without-lock', 'text', 'lock'],
  riddle: ['riddle-without-item', 'riddle', 'item'],
  needs: ['needs-without-goal', 'further item', 'goal'],
  hint: ['hint-without-character', 'hint', 'character'],
  about: ['about-without-item', 'text', 'item'],
};

/** Reports the lines that add to something which is not there. */
export function checkAnchors(lines: readonly Line[], report: Report): void {
  const finders = new Map<readonly string[], ReturnType<typeof nearFinder>>();
  for (const { line, field, others } of orphansAmong(lines)) {
    const { kind, fields } = line.entry as Entry;
    const [code, noun, lack] = LACKS[kind] as [ProblemCode, string, string];
    const name = fields[field] ?? '';
    const subject = kind === 'hint' || kind === 'about' ? 'The world' : quoted(fields[0] ?? '');
    const message = `${subject} has no ${lack}${kind === 'needs' ? '' : ` ${quoted(name)}`} for this ${noun}.`;
    if (!finders.has(others))
      finders.set(
        others,
        nearFinder(() => others),
      );
    const near = kind === 'needs' ? undefined : finders.get(others)?.(name);
    const fix = near
      ? rewriting(line, `Change to ${quoted(near)}`, withField(line.text, kind, field, near))
      : { label: `Remove the ${noun}`, revisions: [{ remove: line.id }] };
    const advice = near ? `Did you mean ${quoted(near)}?` : `Add the ${lack} or remove the ${noun}.`;
    report(line, warning(code, `${message} ${advice}`, fix));
  }
}

/** Whether the game itself always answers an action's command in a room, as it is written or in small letters. */
export function isShadowed(settings: Settings, room: Room, command: string): boolean {
  return [command, command.toLowerCase()].some((input) => {
    const { verb = '', word = '' } = understand(settings, input) ?? {};
    const takes = VERBS.get(verb)?.takes;
    if (takes === 'direction') return exitToward(room, word) !== undefined;
    if (takes === 'character') return characterCalled(room.characters, word) !== undefined;
    return verb !== '' && takes === undefined;
  });
}

/** Reports a room's actions that can never run. */
export function checkActions(settings: Settings, room: Room, report: Report): void {
  for (const line of room.lines) {
    const command = line.entry?.kind === 'action' ? line.entry.fields[1] : undefined;
    if (command === undefined || !isShadowed(settings, room, command)) continue;
    const message = `This action can never run, because the game itself answers ${quoted(command)} in ${quoted(room.name)}. Choose other words.`;
    report(line, warning('action-never-runs', message));
  }
}

/** Reports the aliases that stand for nothing. */
export function checkAliases(settings: Settings, rooms: readonly Room[], report: Report): void {
  let actions: Set<string> | undefined;
  for (const line of settings.lines) {
    const command = line.entry?.kind === 'alias' ? line.entry.fields[1] : undefined;
    if (command === undefined || parseCommand(settings, command)) continue;
    actions ??= new Set(rooms.flatMap((room) => room.actions.map((action) => commandKey(action.command))));
    if (actions.has(commandKey(command))) continue;
    const message = `This alias stands for ${quoted(command)}, which is no command or action of this game. Write one such as "go north".`;
    report(line, warning('alias-without-command', message));
  }
}
