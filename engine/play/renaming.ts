// Commands that were typed before a rename, as they must be typed after it.
import { commandKey, sameName, wordsOf } from '../base/text';
import type { Character, RoomId } from '../model/records';
import { aliased, characterCalled, typedFor, VERBS, withoutTo } from '../model/verbs';
import { roomAt, type World } from '../world/world';
import type { Game } from './game';
import { step } from './step';

/** A name that an edit changed, which playthroughs follow. A `command` is an action's, or an alias's word. */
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

/**
 * One of the game's own commands, with the new name where it has the old. Any other input comes back as it is.
 * `cast` is who else could be meant.
 */
export function renameInCommand(input: string, renaming: Renaming, cast: Cast = []): string {
  const { role, from, to } = renaming;
  if (role === 'command') return commandKey(input) === commandKey(from) ? to : input;
  const [verb = '', ...words] = wordsOf(input);
  if (VERBS.get(verb)?.takes !== role || words.length === 0) return input;
  const phrase = words.join(' ');
  if (role !== 'character') return sameName(phrase, from) ? `${verb} ${to}` : input;
  const others = cast.filter(({ name }) => !sameName(name, from) && !sameName(name, to));
  const renamed = renameInPhrase(phrase, renaming, others);
  return renamed === phrase ? input : `${verb} ${renamed}`;
}

/** An input from before some renames, for its turn of a game in the world after them. An answer to a question stays. */
export function afterRenames(
  world: World,
  game: Game,
  input: string,
  renamings: readonly Renaming[],
): string {
  if (renamings.length === 0 || game.asking) return input;
  const { characters } = roomAt(world, game.room);
  const here = renamings.filter(({ room = game.room }) => room === game.room);
  const renamed = (text: string) => here.reduce((now, each) => renameInCommand(now, each, characters), text);
  const works = (text: string) => game.ending === undefined && !step(world, game, text).refused;

  const typed = renamed(input);
  if (typed !== input) {
    const merged = here.some(({ role, undoes }) => role === 'item' && undoes);
    return merged && works(input) && !renamings.some(({ undoes }) => !undoes) ? input : typed;
  }
  // An alias that other rooms still need has not followed, so here its command is spelled out.
  const meant = aliased(world.settings, input);
  if (meant === undefined || renamed(meant) === meant || works(input)) return input;
  return typedFor(world.settings, renamed(meant)) ?? input;
}
