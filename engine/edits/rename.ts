// Carrying a new name to every line that uses the old one.
import { caseless, commandKey, keyOf, quoted, sameName, wordsOf } from '../base/text';
import { linesOfKind, type Line, type LineOf } from '../document/document';
import { fieldsNaming, valuesOf } from '../document/entry';
import type { Revision } from '../document/revise';
import { exitToward } from '../model/records';
import { characterCalled, parseCommand, VERBS } from '../model/verbs';
import { renameInCommand, type Renaming } from '../play/renaming';
import { compassPoint, oppositeOf } from '../world/directions';
import { itemUses } from '../world/items';
import { findRoom, roomOfLine, type Room, type World } from '../world/world';
import { set, setByRole } from './edit';
import { renameInAction } from './rename-in-action';

/** The parts of a step that a rename gives. */
interface Carried {
  readonly revisions: readonly Revision[];
  readonly renamings: readonly Renaming[];
  readonly notice: string | undefined;
}

/** What became of an action or an alias that has the old name: its new command, or why it was left. */
type Outcome = { readonly line: LineOf<'action' | 'alias'>; readonly from: string } & (
  { readonly to: string } | { readonly left: string }
);

const MOST_LISTED = 3;

/** An action's command in its room after a rename. */
function renamedAction(world: World, renaming: Renaming, items: () => ReadonlyMap<string, unknown>) {
  const { role, from, to } = renaming;
  const people = new Set(world.rooms.flatMap(({ characters }) => characters.map(({ name }) => name)));
  const parts = new Set(wordsOf(caseless(from)));
  const longer = [...people].filter(
    (name) =>
      wordsOf(name).length > wordsOf(from).length && wordsOf(caseless(name)).some((word) => parts.has(word)),
  );
  const surname = wordsOf(from).at(-1) ?? from;
  const keepsSurname = wordsOf(caseless(to)).includes(caseless(surname));

  return (command: string, room: Room | undefined): ReturnType<typeof renameInAction> => {
    if (role === 'command') return { command: renameInCommand(command, renaming), doubtful: false };
    const [verb = '', ...rest] = wordsOf(command);
    const takes = VERBS.get(verb.toLowerCase())?.takes;
    // "go ladder" is no item, "take north" no direction, and a word that is another item's exact name is that item.
    if (takes && takes !== role && rest.length === 1) return { command, doubtful: false };
    const twins = wordsOf(command).filter(
      (word) =>
        role !== 'character' &&
        caseless(word) === caseless(from) &&
        (role === 'direction' || !sameName(word, from)) &&
        items().has(keyOf(word)),
    );
    if (twins.length > 0 && takes !== 'direction') return { command, doubtful: true };
    const whole = renameInAction(command, renaming, longer);
    const bySurname =
      role === 'character' &&
      whole.command === command &&
      !keepsSurname &&
      !items().has(caseless(surname)) &&
      sameName(characterCalled(room?.characters ?? [], surname)?.name ?? '', from);
    return bySurname ? renameInAction(command, { ...renaming, from: surname }, longer) : whole;
  };
}

function actionOutcomes(world: World, renaming: Renaming): Outcome[] {
  const own = findRoom(world, renaming.room);
  const lines = linesOfKind(own?.lines ?? world.document.lines, 'action');
  if (lines.length === 0) return [];
  let items: ReturnType<typeof itemUses> | undefined;
  const renamed = renamedAction(world, renaming, () => (items ??= itemUses(world)));
  const keysByRoom = new Map<Room | undefined, Set<string>>();
  const has = (room: Room | undefined, command: string) => {
    const keys = keysByRoom.get(room) ?? new Set(room?.actions.map((each) => commandKey(each.command)));
    keysByRoom.set(room, keys);
    return keys.has(commandKey(command));
  };
  return lines.flatMap((line): Outcome | [] => {
    const [from, room] = [valuesOf(line.entry).command, roomOfLine(world, line)];
    const { command: to, doubtful } = renamed(from, room);
    if (doubtful) return { line, from, left: `${quoted(renaming.from)} may mean something else there` };
    if (to === from) return [];
    const clashes = commandKey(to) !== commandKey(from) && has(room, to);
    return clashes ? { line, from, left: `its room has ${quoted(to)} already` } : { line, from, to };
  });
}

/** Whether an alias is just a usual direction's name or initial, which would be a lie for any other. */
function abbreviates(word: string, direction: string): boolean {
  const point = compassPoint(direction);
  if (point) return compassPoint(word) === point;
  return oppositeOf(direction) !== undefined && caseless(direction).startsWith(caseless(word));
}

/** An alias holds in every room, so it follows an exit or an action only if no other room needs it as it is. */
function aliasOutcomes(world: World, renamings: readonly Renaming[], actions: readonly Outcome[]): Outcome[] {
  const { settings, rooms } = world;
  const moved = actions.flatMap((each) => ('to' in each ? each : []));
  const movedLines = new Set<Line>(moved.map(({ line }) => line));
  const newCommands = new Map(moved.map(({ from, to }) => [commandKey(from), to]));
  const cast = rooms.flatMap(({ characters }) => characters);
  const stays = (command: string) =>
    linesOfKind(world.document.lines, 'action').some(
      (line) => !movedLines.has(line) && commandKey(valuesOf(line.entry).command) === commandKey(command),
    );
  const remains = (direction: string) =>
    renamings.some(({ to }) => sameName(to, direction)) ||
    rooms.some(
      (room) =>
        exitToward(room, direction) &&
        !renamings.some((each) => each.room === room.id && sameName(each.from, direction)),
    );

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
    const remaining = remains(renaming.from);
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

/**
 * Carries renames to the actions and aliases that have the old name, and says which changed and which were left. That of a
 * direction or a command has its room, and its own lines are the caller's to change.
 */
export function renameInCommands(world: World, renamings: readonly Renaming[]): Carried {
  const real = renamings.filter(({ role, from, to }) => role !== 'room' && from !== to);
  const actions = real.flatMap((each) => actionOutcomes(world, each));
  const aliases = aliasOutcomes(world, real, actions);
  // Where a command itself is renamed, its action is what the author pointed at.
  const others = real.some(({ role }) => role === 'command') ? [] : actions;
  const outcomes = [...others, ...aliases];
  const commands = others.flatMap((each): Renaming | [] => {
    const room = roomOfLine(world, each.line)?.id;
    return 'to' in each && room !== undefined ? { role: 'command', room, from: each.from, to: each.to } : [];
  });
  return {
    revisions: outcomes.flatMap((each) => ('to' in each ? set(each.line, { command: each.to }) : [])),
    renamings: [...renamings, ...commands],
    notice: noticeOf(outcomes),
  };
}

/** Changes a name in every line that has it, faulty lines and the commands of aliases and actions too. */
export function rename(world: World, role: 'room' | 'item' | 'character', from: string, to: string): Carried {
  const renaming = { role, from, to };
  const carried = role === 'room' ? undefined : renameInCommands(world, [renaming]);
  const revisions = world.document.lines
    .filter(({ entry }) => entry && fieldsNaming(entry, role, from).length > 0)
    .map((line) => setByRole(line, (own, field) => (own === role && sameName(field, from) ? to : field)));
  return {
    revisions: [...revisions, ...(carried?.revisions ?? [])],
    renamings: carried?.renamings ?? [renaming],
    notice: carried?.notice,
  };
}
