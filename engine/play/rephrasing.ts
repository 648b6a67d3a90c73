// New names in what was typed for the friendly parser, with the rest of the phrasing kept.
import { sameName, wordingKey, wordsOf } from '../base/text';
import type { Thing } from './friendly/phrases';
import { thingsAtHand } from './friendly/reading';
import { startsCommand, thingKey, vocabularyOf } from './friendly/vocabulary';
import {
  directionIn,
  isUsualDirection,
  JOINERS,
  plainWord,
  SPARE_VERBS,
  withPlainVerb,
  wordsIn,
} from '../world/friendly-words';
import type { Situation } from './game';

/** A name as it was and as it is. */
interface NameChange {
  readonly role: string;
  readonly from: string;
  readonly to: string;
}

/** A word that counts, and where it stands in a text. */
interface Word {
  readonly key: string;
  readonly from: number;
  readonly to: number;
}

/** A thing by the names that it had, and what it is `now`. */
interface Former extends Thing {
  readonly now: Thing;
}

function wordsAt(text: string): Word[] {
  return [...text.matchAll(/[^\s\-"“”.,!?](?:[^\s-]*[^\s\-"“”.,!?])?/g)].flatMap(({ 0: word, index }) => {
    // An article is dropped only where a word follows it.
    const [key = '', next] = wordsIn(`${word} word`);
    return next === undefined ? [] : { key, from: index, to: index + word.length };
  });
}

/** An item's name as players write it, with spaces for hyphens. */
export function spaced(item: string): string {
  return item.replace(/(?<=[^\s-])-(?=[^\s-])/g, ' ');
}

/** A command in a form that is the same for its usual phrasings. */
export function phrasingKey(command: string): string {
  return withPlainVerb(wordsIn(command)).join(' ');
}

/** A line cut into its commands, at the even indexes, and what joins them. A full stop in one of the `names` joins none. */
export function splitLine({ world }: Situation, line: string, names: readonly string[]): string[] {
  const vocabulary = vocabularyOf(world);
  const { abbreviations, wholeCommands } = vocabulary;
  if (wholeCommands.has(wordsIn(line).join(' '))) return [line];
  const words = new Set([...abbreviations, ...names.flatMap((name) => wordsOf(wordingKey(name)))]);
  const pieces: string[] = [];
  let from = 0;
  const joints = /(?:[.,]?\s(?:and\s+)?then|\.|\sand(?=\s+(\S+\s*\S*)))\s+/gi;
  for (const { 0: joint, 1: afterAnd, index } of line.matchAll(joints)) {
    if (afterAnd !== undefined && !startsCommand(vocabulary, afterAnd)) continue;
    if (words.has(wordingKey(wordsOf(line.slice(from, index + 1)).at(-1) ?? '')) && joint.trim() === '.')
      continue;
    pieces.push(line.slice(from, index), joint);
    from = index + joint.length;
  }
  return [...pieces, line.slice(from)];
}

/** The things that some words fit best: a whole name before part of one, and a thing's own name before its others. */
function fitting<Each extends Thing>(things: readonly Each[], keys: readonly string[]): Each[] {
  const text = keys.join(' ');
  const all = things.filter(({ words }) => keys.every((key) => words.has(key)));
  const whole = all.filter(({ names }) => names.includes(text));
  return [whole.filter(({ names }) => names[0] === text), whole].find(({ length }) => length > 0) ?? all;
}

function formerThings({ world }: Situation, changes: readonly NameChange[]): Former[] {
  return changes.flatMap(({ role, from, to }) => {
    const now =
      role === 'item' || role === 'character'
        ? vocabularyOf(world).things.get(thingKey(role, to))
        : undefined;
    if (!now) return [];
    const names = [wordsIn(from).join(' '), ...now.names.slice(1)];
    return { role: now.role, name: from, names, words: new Set(names.flatMap(wordsOf)), now };
  });
}

/**
 * A command with the new name of each item and character that it names. Part of a name is changed only if it meant just that
 * thing at hand and no longer does.
 */
export function withThingsRenamed(
  situation: Situation,
  command: string,
  changes: readonly NameChange[],
): string {
  const renamed = formerThings(situation, changes);
  if (renamed.length === 0) return command;
  const atHand = thingsAtHand(situation);
  const wereAtHand = atHand.flatMap((thing): Former[] => {
    const formers = renamed.filter(({ now }) => now === thing);
    return formers.length > 0 ? formers : [{ ...thing, now: thing }];
  });
  const words = wordsAt(command);
  const isLoose = (word: Word | undefined) => !word || JOINERS.has(plainWord(word.key));

  /** What the words from one index to before another meant, if they were a name. */
  const meantBy = (start: number, end: number): Former[] => {
    const keys = words.slice(start, end).map(({ key }) => key);
    const isWhole = ({ names }: Thing) => names.includes(keys.join(' '));
    const near = fitting(wereAtHand, keys).filter(
      (thing) => isWhole(thing) || !(isLoose(words[start]) || isLoose(words[end - 1])),
    );
    return near.length > 0 ? near : renamed.filter(isWhole);
  };

  const longest = [...renamed, ...wereAtHand].reduce(
    (most, thing) => Math.max(most, thing.words.size + 1),
    0,
  );
  let [result, copied] = ['', 0];
  // The first word is the verb, unless the game has just asked which thing is meant.
  const isReply = situation.game.memory.which !== undefined && meantBy(0, 1).length > 0;
  for (let start = isReply ? 0 : 1; start < words.length;) {
    let end = Math.min(words.length, start + longest);
    while (end > start && meantBy(start, end).length === 0) end--;
    const run = words.slice(start, end);
    const [first, last, keys] = [run[0], run.at(-1), run.map(({ key }) => key)];
    const meant = first ? meantBy(start, end) : [];
    const [thing] = meant;
    start = Math.max(end, start + 1);
    if (!first || !last || !thing || !renamed.includes(thing) || meant.some(({ now }) => now !== thing.now))
      continue;
    const isOwnName = thing.names[0] === keys.join(' ');
    const [still, other] = fitting(atHand.includes(thing.now) ? atHand : [thing.now], keys);
    // In "read old book", "old" is no name of the old key.
    const endsPhrase = isLoose(words[end]) || command[last.to] === ',';
    if (!isOwnName && ((still === thing.now && !other) || !endsPhrase)) continue;
    const isAsWritten =
      sameName(command.slice(first.from, last.to), thing.name) || thing.role === 'character';
    result += command.slice(copied, first.from) + (isAsWritten ? thing.now.name : spaced(thing.now.name));
    copied = last.to;
  }
  return result + command.slice(copied);
}

/** A command that goes or unlocks in a direction, or goes to a room by name, with the new name. Any other comes back as it is. */
export function withWayRenamed(command: string, { role, from, to }: NameChange): string {
  if (role !== 'direction' && role !== 'room') return command;
  const typed = wordsIn(command);
  const old = wordsIn(from);
  const [verb = '', ...rest] = withPlainVerb(typed);
  const goes = verb === 'go' || verb === 'enter' || SPARE_VERBS.get(verb) === 'go';
  const way = rest.length > 0 && (goes || verb === 'unlock') ? rest : typed;
  const named = way.filter((word) => !JOINERS.has(word));
  const isIt =
    role === 'direction'
      ? directionIn(way) === directionIn(old)
      : goes &&
        way === rest &&
        !isUsualDirection(way) &&
        named.length > 0 &&
        named.every((word) => old.includes(word));
  if (!isIt) return command;
  const words = wordsAt(command).slice(-way.length);
  // "enter" stands for "go in", and has no word to change.
  const isSpelt = words.map(({ key }) => key).join(' ') === way.join(' ');
  if (!isSpelt || way === typed) return isUsualDirection(wordsIn(to)) ? to : `go ${to}`;
  return command.slice(0, words[0]?.from) + to + command.slice(words.at(-1)?.to);
}
