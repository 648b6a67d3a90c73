// Carrying a new name to every line that uses the old one.
import { caseless, commandKey, keyOf, quoted, sameName, wordsOf } from '../base/text';
import { linesOfKind, makeLine, type Line } from '../document/document';
import { namesThing, valuesOf } from '../document/entry';
import type { Revision } from '../document/revise';
import { withMentions } from '../model/read-clauses';
import { alternativesOf, exitToward } from '../model/records';
import { parseCommand, VERBS } from '../model/verbs';
import { renameInCommand, type Renaming } from '../play/renaming';
import { compassPoint, oppositeOf } from '../world/directions';
import type { World } from '../world/world';
import { set, setByRole } from './edit';
import { actionOutcomes, ruleOutcomes, type Outcome } from './rename-outcomes';

/** The parts of a step that a rename gives. */
interface Carried {
  readonly revisions: readonly Revision[];
  readonly renamings: readonly Renaming[];
  readonly notice: string | undefined;
}

const MOST_LISTED = 3;

/** Whether an alias is just a usual direction's name or initial, which would be a lie for any other. */
function abbreviates(word: string, direction: string): boolean {
  const point = compassPoint(direction);
  if (point) return compassPoint(word) === point;
  return oppositeOf(direction) !== undefined && caseless(direction).startsWith(caseless(word));
}

/** Whether some room still has an exit in a direction after these renames. */
function directionRemains({ rooms }: World, renamings: readonly Renaming[], direction: string): boolean {
  return (
    renamings.some(({ to }) => sameName(to, direction)) ||
    rooms.some(
      (room) =>
        exitToward(room, direction) &&
        !renamings.some((each) => each.room === room.id && sameName(each.from, direction)),
    )
  );
}

/** An alias holds in every room, so it follows an exit, an action or a rule only if no other room needs it as it is. */
function aliasOutcomes(world: World, renamings: readonly Renaming[], others: readonly Outcome[]): Outcome[] {
  const { settings, rooms, document } = world;
  const moved = others.flatMap((each) => ('to' in each ? each : []));
  const newCommands = new Map(moved.map(({ from, to }) => [commandKey(from), to]));
  const cast = rooms.flatMap(({ characters }) => characters);
  const stays = (command: string) => {
    const isIt = (each: string) => commandKey(each) === commandKey(command);
    const gone = new Set<Line>(moved.flatMap(({ line, from }) => (isIt(from) ? line : [])));
    return [
      ...linesOfKind(document.lines, 'action').filter(({ entry }) => isIt(valuesOf(entry).command)),
      ...linesOfKind(document.lines, 'on').filter(({ entry }) =>
        alternativesOf(valuesOf(entry).command).some(isIt),
      ),
    ].some((line) => !gone.has(line));
  };

  return linesOfKind(settings.lines, 'alias').flatMap((line): Outcome | [] => {
    const { word, command: from } = valuesOf(line.entry);
    const left = { line, from, left: 'other rooms still use it' };
    const renaming = renamings.find(
      (each) => each.role !== 'command' && renameInCommand(from, each) !== from,
    );
    if (!renaming) {
      const to = newCommands.get(commandKey(from));
      const isGames = parseCommand(settings, from) !== undefined && !VERBS.get(wordsOf(from)[0] ?? '')?.takes;
      return to === undefined || isGames ? [] : stays(from) ? left : { line, from, to };
    }
    const followed = { line, from, to: renameInCommand(from, renaming, cast) };
    if (followed.to === from) return { ...left, left: 'that fits another character too' };
    if (renaming.role !== 'direction') return followed;
    const remaining = directionRemains(world, renamings, renaming.from);
    if (!abbreviates(word, renaming.from)) return remaining ? left : followed;
    if (!remaining && abbreviates(word, renaming.to)) return followed;
    return remaining && !settings.options.has('aliases-only')
      ? []
      : { ...left, left: `it is short for ${quoted(renaming.from)}` };
  });
}

function noticeOf(outcomes: readonly Outcome[]): string | undefined {
  const subject = ({ line: { entry }, from }: Outcome) =>
    entry.kind === 'alias' ? `alias ${quoted(entry.fields[0] ?? '')}` : `command ${quoted(from)}`;
  const some = (sentences: readonly string[], rest: string) => {
    const distinct = [...new Set(sentences)];
    const more = distinct.length - MOST_LISTED;
    return [...distinct.slice(0, MOST_LISTED), ...(more > 0 ? [`${more} more ${rest}.`] : [])];
  };
  const verb = ({ line }: Outcome) => (line.entry.kind === 'alias' ? 'now means' : 'is now');
  const changed = outcomes.flatMap((each) =>
    'to' in each ? `The ${subject(each)} ${verb(each)} ${quoted(each.to)}.` : [],
  );
  const left = outcomes.flatMap((each) => {
    const state = each.line.entry.kind === 'alias' ? `still means ${quoted(each.from)}` : 'was left';
    return 'left' in each ? `The ${subject(each)} ${state}, because ${each.left}.` : [];
  });
  return [...some(changed, 'changed'), ...some(left, 'did not change')].join(' ') || undefined;
}

/** A revision for each line whose command has changed. A rule's other alternatives keep their bytes. */
function revisionsOf(outcomes: readonly Outcome[]) {
  const changes = new Map<Outcome['line'], Map<string, string>>();
  for (const each of outcomes)
    if ('to' in each)
      changes.set(each.line, (changes.get(each.line) ?? new Map<string, string>()).set(each.from, each.to));
  return [...changes].map(([line, changed]) => {
    const { command } = valuesOf(line.entry);
    const parts = line.entry.kind === 'on' ? command.split('|') : [command];
    const renamed = parts.map((part) => part.replace(part.trim(), (old) => changed.get(old) ?? old));
    return set(line, { command: renamed.join('|') });
  });
}

/**
 * Carries renames to the actions, rules and aliases whose commands have the old name, and says which changed and which were
 * left. That of a direction or a command has its room, and its own lines are the caller's to change.
 */
export function renameInCommands(world: World, renamings: readonly Renaming[]): Carried {
  const real = renamings.filter(({ role, from, to }) => role !== 'room' && role !== 'flag' && from !== to);
  const actions = real.flatMap((each) => actionOutcomes(world, each));
  const rules = ruleOutcomes(world, real, (direction) => directionRemains(world, real, direction));
  const aliases = aliasOutcomes(world, real, [...actions, ...rules]);
  // Where a command itself is renamed, its action is what the author pointed at.
  const others = real.some(({ role }) => role === 'command') ? [] : [...actions, ...rules];
  const outcomes = [...others, ...aliases];
  const commands = new Map<string, Renaming>();
  for (const each of others) {
    if (!('to' in each)) continue;
    const { room, from, to } = each;
    commands.set(`${room};${from}`, { role: 'command', from, to, ...(room !== undefined && { room }) });
  }
  return {
    revisions: revisionsOf(outcomes),
    renamings: [...renamings, ...commands.values()],
    notice: noticeOf(outcomes),
  };
}

/** What to say if players will not see an item's new name, because they see the first of its other names. */
function stillShownAs(
  { settings: { called, options } }: World,
  from: string,
  to: string,
): string | undefined {
  const shown = options.has('friendly') && !called.has(keyOf(to)) ? called.get(keyOf(from))?.[0] : undefined;
  return shown === undefined || shown === to.replaceAll('-', ' ')
    ? undefined
    : `Players still see it as ${quoted(shown)}, the first name under "Also called".`;
}

/** Changes a name in every field and clause that has it, faulty lines and the commands of aliases, actions and rules too. */
export function rename(
  world: World,
  role: 'room' | 'item' | 'character' | 'flag',
  from: string,
  to: string,
): Carried {
  const carried = renameInCommands(world, [{ role, from, to }]);
  const renamed = (own: string | undefined, name: string) =>
    own === role && sameName(name, from) ? to : name;
  // A line's last rewrite is the one that counts, so it starts from that of its command.
  const texts = new Map(
    carried.revisions.flatMap((each) => ('rewrite' in each ? [[each.rewrite, each.text]] : [])),
  );
  const revisions = world.document.lines
    .filter(({ entry }) => entry && namesThing(entry, role, from))
    .map((line) => {
      const text = texts.get(line.id);
      return setByRole(text === undefined ? line : makeLine(line.id, text, line.ending), (own, field) =>
        own === 'clauses'
          ? withMentions(field, (each) => renamed(each.role, each.text))
          : renamed(own, field),
      );
    });
  const notice = [carried.notice, role === 'item' && stillShownAs(world, from, to)].filter(Boolean).join(' ');
  return { ...carried, revisions: [...carried.revisions, ...revisions], notice: notice || undefined };
}
