// Typed lines in a world with the friendly parser. One line may be several turns, or none.
import { commandKey, wordingKey, wordsOf } from '../../base/text';
import { aliased } from '../../model/verbs';
import type { World } from '../../world/world';
import { obey } from '../commands';
import { isDark } from '../conditions';
import { situationOf } from '../effects';
import {
  listedItems,
  notUnderstood,
  refuse,
  type Answer,
  type Game,
  type Memory,
  type Situation,
} from '../game';
import { shownItem } from '../names';
import { commandTurn, unseenTurn, type TimedTurn } from '../turn';
import { answerTo } from './answers';
import { fitsPattern, type Pattern } from './phrases';
import { isExact, isPronoun, readCommand, type Reading } from './reading';
import { startsCommand, thingKey, vocabularyOf } from './vocabulary';
import { plainWord, withPlainVerb, wordsIn } from '../../world/friendly-words';

/** A command that is about the game, and that no rule sees. */
export type MetaCommand = 'undo' | 'restart';

/** Plays such a command. */
export type PlayMeta = (game: Game, command: MetaCommand) => TimedTurn;

const plainText = (text: string) => withPlainVerb(wordsIn(text)).join(' ');

/** Whether a typed line is `undo` or `restart` in a world that understands them. */
export function metaCommandIn({ settings }: World, input: string): MetaCommand | undefined {
  if (!settings.options.has('friendly')) return undefined;
  const text = plainText(aliased(settings, input) ?? (settings.options.has('aliases-only') ? '' : input));
  return text === 'undo' || text === 'restart' ? text : undefined;
}

/** The commands of a line, which a full stop, "then", or "and" before a verb joins. */
function commandsIn(situation: Situation, line: string): string[] {
  const vocabulary = vocabularyOf(situation.world);
  const { wholeCommands, abbreviations } = vocabulary;
  if (wholeCommands.has(wordsIn(line).join(' ')) || isExact(situation, line)) return [line];
  const commands: string[][] = [[]];
  const words = wordsOf(line);
  for (const [at, word] of words.entries()) {
    const joins = /^and$/i.test(word) && startsCommand(vocabulary, words.slice(at + 1, at + 3).join(' '));
    const [key, current = []] = [joins ? 'then' : wordingKey(word), commands.at(-1)];
    if (key !== 'then') current.push(word);
    else if (current.at(-1)?.toLowerCase() === 'and') current.pop();
    if (key === 'then' || (key.endsWith('.') && !abbreviations.has(key))) commands.push([]);
  }
  const texts = commands.map((each) => each.join(' ')).filter((text) => wordsIn(text).length > 0);
  return texts.length > 0 ? texts : [line];
}

/** The commands that "take all" or "drop lamp and key" stands for, or the reply if there are none. Absent: it is just one. */
function eachOf(situation: Situation, text: string): string[] | Answer | undefined {
  const { world, game } = situation;
  const [verb = '', ...words] = withPlainVerb(wordsIn(text.replace(/,(?=\s)/g, ' and ')));
  const hasPlace = ['put', 'place', 'give'].includes(verb);
  if ((verb !== 'take' && verb !== 'drop' && !hasPlace) || isExact(situation, text)) return undefined;
  // The place in "put crown and pearls in cabinet" is each one's.
  const cut = hasPlace
    ? words.findIndex((word) => ['in', 'on', 'to'].includes(plainWord(word)))
    : words.length;
  const [rest, place] = [words.slice(0, Math.max(0, cut)), words.slice(cut)];
  if (!hasPlace && rest.length === 1 && (rest[0] === 'all' || rest[0] === 'everything')) {
    if (verb === 'take' && isDark(situation)) return undefined;
    const items = verb === 'take' ? listedItems(situation) : game.inventory;
    if (items.length > 0) return items.map((item) => `${verb} ${item}`);
    return {
      ...refuse(situation, verb === 'take' ? 'nothing-to-take' : 'inventory-empty'),
      field: 'cleared',
    };
  }
  const isOfOneThing = (command: string) => {
    const [, object, more] = readCommand(situation, command).parts;
    return object?.isName === true && !more;
  };
  if (
    !rest.includes('and') ||
    isOfOneThing(hasPlace ? [verb, ...rest].join(' ') : text) ||
    vocabularyOf(world).wholeCommands.has(wordsIn(text).join(' '))
  )
    return undefined;
  const commands = ` ${rest.join('  ')} `
    .split(' and ')
    .flatMap((name) => (name.trim() ? `${verb} ${name.trim()}` : []));
  return commands.length > 0 && commands.every(isOfOneThing)
    ? commands.map((command) => [command, ...place].join(' '))
    : undefined;
}

/** Whether a line is played as one command of the game, which rules may answer. */
export function isOneCommand(situation: Situation, typed: string): boolean {
  const text = aliased(situation.world.settings, typed) ?? typed;
  const isAboutGame = ['again', 'undo', 'restart', 'quit'].includes(plainText(text));
  return !isAboutGame && commandsIn(situation, text).length === 1 && !eachOf(situation, text);
}

function remembering(game: Game, memory: Partial<Memory>): Game {
  return { ...game, memory: { ...game.memory, ...memory } };
}

/** The replies to "Which do you mean?", if the game has just asked. */
export function whichChoices(world: World, { memory: { which } }: Game): string[] {
  const things = which?.among.flatMap((key) => vocabularyOf(world).things.get(key) ?? []) ?? [];
  const shown = things.map(({ role, name }) => (role === 'item' ? shownItem(world, name) : name));
  // Where two are shown alike, their own names tell them apart.
  return new Set(shown).size === shown.length ? shown : things.map(({ name }) => name.replaceAll('-', ' '));
}

function askWhich(situation: Situation, which: Memory['which']): TimedTurn {
  const { world } = situation;
  const game = remembering(situation.game, { which });
  const { output } = refuse(situation, 'which', { choices: whichChoices(world, game).join(', ') });
  return unseenTurn(world, { game, output, free: true });
}

/** The thing that "it" will mean after a command, if it names one. */
function itAfter({ parts }: Reading, { it }: Memory): Memory['it'] {
  const part = parts.find(({ thing }) => thing);
  if (!part?.thing) return it;
  return {
    key: thingKey(part.thing.role, part.thing.name),
    text: isPronoun(part) && it ? it.text : part.text,
  };
}

function playCommand(
  situation: Situation,
  text: string,
  chosen: ReadonlyMap<number, string> = new Map(),
): TimedTurn {
  const { world, game } = situation;
  const vocabulary = vocabularyOf(world);
  const reading = readCommand(situation, text, chosen);
  const { parts, forms, doubt } = reading;
  if (parts.length === 0) return unseenTurn(world, notUnderstood(situation, 'unknown'));
  const verb = parts[0]?.text ?? '';
  const isBlind = (verb === 'take' || verb === 'examine') && isDark(situation);
  if (doubt && vocabulary.verbs.has(verb) && !isBlind) {
    const among = doubt.things.map(({ role, name }) => thingKey(role, name));
    return askWhich(situation, { text, chosen, at: doubt.at, among });
  }
  const goesByExits = verb === 'go' || verb === 'unlock';
  const distinct = [...new Set(forms)];
  const fits = (pattern: Pattern | undefined) => {
    if (pattern) for (const form of distinct) if (fitsPattern(pattern, form)) return true;
    return false;
  };
  const turn = commandTurn(world, remembering(game, { it: itAfter(reading, game.memory) }), {
    plain: parts.map(({ thing, text: words }) => thing?.name ?? words).join(' '),
    fits: (command) => vocabulary.rules.get(command)?.some(fits) ?? false,
    actions: ({ room }) =>
      room.actions.flatMap(({ command }) =>
        fits(vocabulary.actions.get(command)) ? commandKey(command) : [],
      ),
    // A rule may have moved the player before letting the command go on, and the exits there are others.
    answer: (now) =>
      answerTo(now, now.room === situation.room || !goesByExits ? reading : readCommand(now, text)),
  });
  // The answer to a question may yet move the player.
  const stays = turn.game.room === game.room && !turn.game.asking;
  return stays ? turn : { ...turn, game: remembering(turn.game, { from: game.room }) };
}

/** The one thing that a reply to "Which do you mean?" picks, by `thingKey`. */
export function picked(world: World, among: readonly string[], reply: string): string | undefined {
  const words = wordsIn(reply).filter(
    (word, index, all) => word !== 'one' || index === 0 || index < all.length - 1,
  );
  const { things } = vocabularyOf(world);
  const fitting = among.filter((key) => words.every((word) => things.get(key)?.words.has(word)));
  const whole = fitting.filter((key) => things.get(key)?.names[0] === words.join(' '));
  return [fitting, whole].find(({ length }) => length === 1 && words.length > 0)?.[0];
}

/** The turns of a line, each played when it is asked for, in the game that the last one left. */
function* turnsOf(world: World, now: () => Game, typed: string, playMeta: PlayMeta): Generator<TimedTurn> {
  const here = () => situationOf({ world, game: remembering(now(), { which: undefined }) });
  const { which } = now().memory;
  const choice = which && picked(world, which.among, typed);
  if (which && choice !== undefined) {
    yield playCommand(here(), which.text, new Map(which.chosen).set(which.at, choice));
    return;
  }
  const alias = aliased(world.settings, typed);
  for (const part of commandsIn(here(), alias ?? typed)) {
    const meant =
      (alias === undefined ? aliased(world.settings, part.replace(/[.,!?]$/, '')) : undefined) ?? part;
    const plain = plainText(meant);
    const text = plain === 'again' ? now().memory.last : meant;
    if (plain === 'undo' || plain === 'restart') yield playMeta(here().game, plain);
    else if (plain === 'quit') yield unseenTurn(world, obey(here(), { verb: 'quit', word: '' }));
    else if (text === undefined) yield unseenTurn(world, notUnderstood(here(), 'no-again'));
    else {
      const noted = () => ({ ...here(), game: remembering(here().game, plain === '' ? {} : { last: text }) });
      const { room } = now();
      const commands = eachOf(noted(), text) ?? [text];
      if (!Array.isArray(commands)) yield unseenTurn(world, commands);
      else for (const command of commands) if (now().room === room) yield playCommand(noted(), command);
    }
  }
}

/** Plays a trimmed line, until its commands run out, the game asks something or it ends. */
export function playFriendly(world: World, game: Game, typed: string, playMeta: PlayMeta): TimedTurn {
  const turns: TimedTurn[] = [];
  // An "undo" after other commands takes back those, and not the line before as well.
  const before = remembering(game, { which: undefined });
  const playInLine: PlayMeta = (now, command) =>
    playMeta(turns.some(({ took }) => took) ? remembering(now, { before }) : now, command);
  for (const turn of turnsOf(world, () => turns.at(-1)?.game ?? game, typed, playInLine)) {
    turns.push(turn);
    if (turn.game.ending ?? turn.game.asking ?? turn.game.memory.which) break;
  }
  if (turns.length === 1) return turns[0] as TimedTurn;
  const trace = turns.flatMap((turn) => turn.trace ?? []);
  return {
    ...(turns.at(-1) as TimedTurn),
    output: turns.flatMap(({ output }) => output),
    took: turns.some(({ took }) => took),
    ...(turns.some(({ clears }) => clears) && { clears: true }),
    ...(trace.length > 0 && { trace }),
  };
}
