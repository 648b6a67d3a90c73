// Commands that were typed before a rename, as they must be typed after it.
import { commandKey, sameName, wordsOf } from '../base/text';
import { alternativesOf, type Character, type LineId, type RoomId } from '../model/records';
import { aliased, characterCalled, typedFor, VERBS, withoutTo } from '../model/verbs';
import { clauseRecordsById } from '../world/clause-records';
import { roomAt, type World } from '../world/world';
import { situationOf } from './effects';
import { thingKey, vocabularyOf } from './friendly/vocabulary';
import { wordsIn } from '../world/friendly-words';
import type { Game, Turn } from './game';
import { fitsAlternative } from './plain';
import { phrasingKey, splitLine, withThingsRenamed, withWayRenamed } from './rephrasing';
import { step } from './step';

/** A name that an edit changed, which playthroughs follow. A `command` is an action's, one alternative of a rule's, or an alias's word. */
export interface Renaming {
  readonly role: 'room' | 'item' | 'direction' | 'character' | 'command' | 'flag';
  readonly from: string;
  readonly to: string;
  /** Only commands typed in this room. */
  readonly room?: RoomId;
  /** It takes a rename back. If that merged two items, `from` is still a name. */
  readonly undoes?: true;
}

/** What leads from one list of renames to another: those that only the first has are undone, then the second's own are made. */
export function renamingsBetween(earlier: readonly Renaming[], later: readonly Renaming[]): Renaming[] {
  let shared = 0;
  while (shared < earlier.length && earlier[shared] === later[shared]) shared++;
  const undone = earlier
    .slice(shared)
    .map((each): Renaming => ({ ...each, from: each.to, to: each.from, undoes: true }));
  return [...undone.reverse(), ...later.slice(shared)];
}

type Cast = readonly Pick<Character, 'name'>[];

/** What follows `talk` or `ask`, with a character's new name. Part of a name stays if it still means the same one among `others`. */
function renameInPhrase(phrase: string, { from, to }: Renaming, others: Cast): string {
  const means = (name: string) => characterCalled([{ name }, ...others], phrase)?.name === name;
  const whole = [phrase, withoutTo(phrase)].find((each) => commandKey(each) === commandKey(from));
  if (whole === undefined && (!means(from) || means(to))) return phrase;
  return phrase.slice(0, phrase.length - (whole ?? withoutTo(phrase)).length) + to;
}

/** An input that was a command, as that is now. What a last `*` stood for stays. */
function renameCommand(input: string, { from, to }: Renaming): string {
  if (commandKey(input) === commandKey(from)) return to;
  const [old, fresh] = [wordsOf(from), wordsOf(to)];
  const isOpen = old.length > 1 && old.at(-1) === '*' && fresh.at(-1) === '*';
  return isOpen && fitsAlternative(commandKey(from), commandKey(input))
    ? [...fresh.slice(0, -1), ...wordsOf(input).slice(old.length - 1)].join(' ')
    : input;
}

/**
 * One of the game's own commands, with the new name where it has the old. Any other input comes back as it is.
 * `cast` is who else could be meant.
 */
export function renameInCommand(input: string, renaming: Renaming, cast: Cast = []): string {
  const { role, from, to } = renaming;
  if (role === 'command') return renameCommand(input, renaming);
  const [verb = '', ...words] = wordsOf(input);
  if (VERBS.get(verb)?.takes !== role || words.length === 0) return input;
  const phrase = words.join(' ');
  if (role !== 'character') return sameName(phrase, from) ? `${verb} ${to}` : input;
  const others = cast.filter(({ name }) => !sameName(name, from) && !sameName(name, to));
  const renamed = renameInPhrase(phrase, renaming, others);
  return renamed === phrase ? input : `${verb} ${renamed}`;
}

/** Each name that some renames start from, with what it is after the last of them. */
function outcomesOf(renamings: readonly Renaming[]): Renaming[] {
  const follow = (first: Renaming) =>
    renamings.reduce(
      (name, { role, from, to }) => (role === first.role && sameName(name, from) ? to : name),
      first.from,
    );
  return renamings.map((each) => ({ ...each, to: follow(each) })).filter(({ from, to }) => from !== to);
}

/** Whether the old wording of a command reaches something that the new one misses, such as a rule that kept the old name. */
function losesAnswer(world: World, game: Game, old: string, fresh: string): boolean {
  const [before, after] = [step(world, game, old), step(world, game, fresh)];
  const kept = new Set(wordsIn(fresh));
  const gone = wordsIn(old).filter((word) => !kept.has(word));
  const ran = ({ trace = [] }: Turn) => trace.flatMap(({ line, failed }) => (failed ? [] : line));
  const stillRun = new Set(ran(after));
  const hasOldWord = (line: LineId) =>
    alternativesOf(clauseRecordsById(world).get(line)?.subject ?? '')
      .flatMap(wordsIn)
      .some((word) => gone.includes(word));
  return (
    (!before.refused && after.refused === true) ||
    ran(before).some((line) => !stillRun.has(line) && hasOldWord(line))
  );
}

/** One command for the friendly parser, with the new names however it is phrased. */
function rephrased(world: World, game: Game, command: string, renamings: readonly Renaming[]): string {
  const outcomes = outcomesOf(renamings);
  const way = outcomes.map((each) => withWayRenamed(command, each)).find((each) => each !== command);
  const named = way ?? withThingsRenamed(situationOf({ world, game }), command, outcomes);
  const written = renamings.reduce(
    (now, { role, from, to }) => (role === 'command' && phrasingKey(now) === phrasingKey(from) ? to : now),
    command,
  );
  const fresh = written === command || phrasingKey(written) === phrasingKey(named) ? named : written;
  return fresh !== command && !game.ending && losesAnswer(world, game, command, fresh) ? command : fresh;
}

function commandAfter(world: World, game: Game, input: string, renamings: readonly Renaming[]): string {
  const { characters } = roomAt(world, game.room);
  const here = renamings.filter(({ room = game.room }) => room === game.room);
  const renamed = (text: string) => here.reduce((now, each) => renameInCommand(now, each, characters), text);
  const works = (text: string) => game.ending === undefined && !step(world, game, text).refused;

  const meant = aliased(world.settings, input);
  const isFreeForm = world.settings.options.has('friendly') && meant === undefined;
  const exact = renamed(input);
  const typed = exact === input && isFreeForm ? rephrased(world, game, input, here) : exact;
  if (typed !== input) {
    const merged = here.some(
      ({ role, from, undoes }) =>
        role === 'item' && undoes && vocabularyOf(world).things.has(thingKey(role, from)),
    );
    return merged && works(input) && !renamings.some(({ undoes }) => !undoes) ? input : typed;
  }
  // An alias that other rooms still need has not followed, so here its command is spelled out.
  if (meant === undefined || renamed(meant) === meant || works(input)) return input;
  return typedFor(world.settings, renamed(meant)) ?? input;
}

/** An input from before some renames, for its turn of a game in the world after them. An answer to a question stays. */
export function afterRenames(
  world: World,
  game: Game,
  input: string,
  renamings: readonly Renaming[],
): string {
  if (renamings.length === 0 || game.asking) return input;
  if (!world.settings.options.has('friendly')) return commandAfter(world, game, input, renamings);
  const oldNames = renamings.map(({ from }) => from);
  const isWhole = renamings.some(
    ({ role, from }) => role === 'command' && phrasingKey(from) === phrasingKey(input),
  );
  const pieces = isWhole ? [input] : splitLine(situationOf({ world, game }), input, oldNames);
  // Each command of a line is read where the ones before it have left the player.
  let now = game;
  return pieces
    .map((piece, index) => {
      if (index % 2 === 1) return piece;
      const command = commandAfter(world, now, piece, renamings);
      if (index < pieces.length - 1 && !now.ending && !now.asking) now = step(world, now, command).game;
      return command;
    })
    .join('');
}
