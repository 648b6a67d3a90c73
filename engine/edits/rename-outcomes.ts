// What a rename does to the author's own commands: a room's actions, and each alternative of an `on` rule.
import { caseless, commandKey, keyOf, quoted, sameName, wordsOf } from '../base/text';
import { linesOfKind, type LineOf } from '../document/document';
import { clausesOf, homeOf, valuesOf } from '../document/entry';
import { alternativesOf, type RoomId } from '../model/records';
import { characterCalled, VERBS } from '../model/verbs';
import { partsOf, thingsWith, type Thing } from '../play/friendly/phrases';
import { vocabularyOf } from '../play/friendly/vocabulary';
import { directionIn, wordsIn } from '../world/friendly-words';
import { renameInCommand, type Renaming } from '../play/renaming';
import { itemUses } from '../world/items';
import { findRoom, roomNamed, roomOfLine, type Room, type World } from '../world/world';
import { renameInAction } from './rename-in-action';

/** What became of a command that has the old name: its new words, or why it was left. Without a room it holds in all. */
export type Outcome = {
  readonly line: LineOf<'action' | 'alias' | 'on'>;
  readonly room?: RoomId | undefined;
  readonly from: string;
} & ({ readonly to: string } | { readonly left: string });

type Renamed = ReturnType<typeof renameInAction>;

/** A command after a rename, given its room and the items that its rule names. */
type Renamer = (command: string, room: Room | undefined, named?: readonly string[]) => Renamed;

/** Stands for the room of a line whose room does not exist, so that no playthrough follows it. */
const NO_ROOM = -1;

const doubtAbout = ({ from }: Renaming) => `${quoted(from)} may mean something else there`;

/** The names of several words that have a word of the old name, and so are not it. */
function longerThan(from: string, names: Iterable<string>): string[] {
  const parts = new Set(wordsOf(caseless(from)));
  return [...names].filter(
    (name) =>
      wordsOf(name).length > wordsOf(from).length && wordsOf(caseless(name)).some((word) => parts.has(word)),
  );
}

/** Goes by the whole name, or by a character's surname. */
function plainRenamer(world: World, renaming: Renaming, otherNames: readonly string[] = []): Renamer {
  const { role, from, to } = renaming;
  let uses: ReturnType<typeof itemUses> | undefined;
  const items = () => (uses ??= itemUses(world));
  const people = new Set(world.rooms.flatMap(({ characters }) => characters.map(({ name }) => name)));
  const longer = [...longerThan(from, people), ...otherNames];
  const surname = wordsOf(from).at(-1) ?? from;
  const keepsSurname = wordsOf(caseless(to)).includes(caseless(surname));

  return (command, room) => {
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

/** Goes by what the friendly parser makes of a command: `n` is north, and "mat" may be the door-mat. */
function friendlyRenamer(world: World, renaming: Renaming): Renamer {
  const { role, from, to } = renaming;
  const vocabulary = vocabularyOf(world);
  const own = wordsIn(from).join(' ');
  const names = [...vocabulary.things.values()].flatMap((thing) => thing.names);
  const plain = plainRenamer(world, renaming, longerThan(own, names));
  const isIt = (thing: Thing) => thing.role === role && sameName(thing.name, from);
  const nicknames = role === 'item' ? (world.settings.called.get(keyOf(from)) ?? []) : [];
  const stillFit = new Set([to, ...nicknames].flatMap(wordsIn));

  return (command, room, named = []) => {
    const [verb, ...parts] = partsOf(vocabulary, wordsIn(command));
    const isNamed = (thing: Thing) =>
      thing.role === 'item' && named.some((name) => sameName(name, thing.name));
    const mentions = parts.flatMap(({ isName, words, text }) => {
      const all = isName ? thingsWith(vocabulary, words) : [];
      // Of the things that a word fits, a rule means those that it names.
      const meant = all.some(isNamed) ? all.filter(isNamed) : all;
      return all.some(isIt) ? { words, text, meant } : [];
    });
    if (mentions.some(({ text, meant }) => text === own && !meant.some(isIt)))
      return { command, doubtful: true };
    let renamed = plain(command, room);
    if (
      role === 'direction' &&
      renamed.command === command &&
      parts[0]?.text === directionIn(wordsIn(from))
    ) {
      const isMove = parts.length === 1 && (verb?.text === 'go' || verb?.text === 'unlock');
      return isMove ? { command: `${verb.text} ${to}`, doubtful: false } : renamed;
    }
    for (const { words, text, meant } of mentions) {
      if (text === own || !meant.some(isIt) || words.every((word) => stillFit.has(word))) continue;
      renamed =
        meant.length === 1
          ? renameInAction(renamed.command, { role, from: text, to: to.replaceAll('-', ' ') })
          : { ...renamed, doubtful: renamed.command === command };
    }
    return renamed;
  };
}

function renamerOf(world: World, renaming: Renaming): Renamer {
  const isFriendly = world.settings.options.has('friendly') && renaming.role !== 'command';
  return (isFriendly ? friendlyRenamer : plainRenamer)(world, renaming);
}

/** The outcome for each action that has the old name. */
export function actionOutcomes(world: World, renaming: Renaming): Outcome[] {
  const own = findRoom(world, renaming.room);
  const lines = linesOfKind(own?.lines ?? world.document.lines, 'action');
  if (lines.length === 0) return [];
  const renamed = renamerOf(world, renaming);
  const keysByRoom = new Map<Room | undefined, Set<string>>();
  const has = (room: Room | undefined, command: string) => {
    const keys = keysByRoom.get(room) ?? new Set(room?.actions.map((each) => commandKey(each.command)));
    keysByRoom.set(room, keys);
    return keys.has(commandKey(command));
  };
  return lines.flatMap((line): Outcome | [] => {
    const [from, room] = [valuesOf(line.entry).command, roomOfLine(world, line)];
    const { command: to, doubtful } = renamed(from, room);
    if (doubtful) return { line, from, left: doubtAbout(renaming) };
    if (to === from) return [];
    const clashes = commandKey(to) !== commandKey(from) && has(room, to);
    if (clashes) return { line, from, left: `its room has ${quoted(to)} already` };
    return { line, room: room?.id ?? NO_ROOM, from, to };
  });
}

/**
 * The outcome for each alternative of an `on` rule that has an old name. A rule that holds anywhere follows a direction
 * only if that no longer `remains` in other rooms.
 */
export function ruleOutcomes(
  world: World,
  renamings: readonly Renaming[],
  remains: (direction: string) => boolean,
): Outcome[] {
  const lines = linesOfKind(world.document.lines, 'on');
  const renamers = (lines.length > 0 ? renamings : []).flatMap((renaming) =>
    renaming.role === 'command' ? [] : { renaming, renamed: renamerOf(world, renaming) },
  );
  return lines.flatMap((line) => {
    const name = homeOf(line.entry);
    const room = name === undefined ? undefined : roomNamed(world, name);
    const named = clausesOf(line.entry)?.mentions.flatMap(({ role, text }) => (role === 'item' ? text : []));
    return alternativesOf(valuesOf(line.entry).command).flatMap((from): Outcome | [] => {
      for (const { renaming, renamed } of renamers) {
        if (name !== undefined && renaming.room !== undefined && renaming.room !== room?.id) continue;
        const { command: to, doubtful } = renamed(from, room, named);
        if (doubtful) return { line, from, left: doubtAbout(renaming) };
        if (to === from) continue;
        if (renaming.to.includes('|') || renaming.to === '*')
          return { line, from, left: `${quoted(renaming.to)} would mean something else in a rule` };
        if (name === undefined && renaming.role === 'direction' && remains(renaming.from))
          return { line, from, left: 'other rooms still use it' };
        return { line, room: name === undefined ? renaming.room : (room?.id ?? NO_ROOM), from, to };
      }
      return [];
    });
  });
}
