// Cutting a command into its verb, the names of things and the words between. What is typed and what a rule
// answers are cut alike, whatever is at hand, so that they can be compared part by part.
import { wordsOf } from '../../base/text';
import { VERBS } from '../../model/verbs';
import {
  directionIn,
  isUsualDirection,
  JOINERS,
  PARTICLES,
  plainWord,
  withPlainVerb,
  wordsIn,
} from '../../world/friendly-words';

/** An item or a character. */
export interface Thing {
  readonly role: 'item' | 'character';
  readonly name: string;
  /** Its own name and then its others, each as `wordsIn` joined by spaces. */
  readonly names: readonly string[];
  readonly words: ReadonlySet<string>;
}

export interface Names {
  /** The things that have each word in some name. */
  readonly byWord: ReadonlyMap<string, readonly Thing[]>;
  /** Those of the world's exits, as `directionIn` gives them. */
  readonly directions: ReadonlySet<string>;
}

export interface Part {
  readonly words: readonly string[];
  /** The words joined by spaces. */
  readonly text: string;
  /** Some thing of the world has all these words. */
  readonly isName: boolean;
  /** In what was typed: the one that is meant. */
  readonly thing?: Thing | undefined;
  /** In a rule's command: it is some thing's own name, and so stands for no other. */
  readonly isOwnName?: boolean;
}

/** One alternative of a rule's COMMAND. */
export interface Pattern {
  readonly parts: readonly Part[];
  /** One or more further words follow. */
  readonly open: boolean;
}

/** A name has at most so many words that count, which keeps a huge line quick. */
const LONGEST_NAME = 12;

/** A part that names no thing. */
export function literal(text: string): Part {
  return { words: text.split(' '), text, isName: false };
}

/** The things that have all of some words. */
export function thingsWith({ byWord }: Names, words: readonly string[]): Thing[] {
  const lists = words.map((word) => byWord.get(word) ?? []);
  const fewest = lists.reduce((a, b) => (b.length < a.length ? b : a), lists[0] ?? []);
  return fewest.filter((thing) => words.every((word) => thing.words.has(word)));
}

/** The longest run of words from an index that can name a thing. */
function nameAt(names: Names, all: readonly string[], start: number): Part | undefined {
  if (!names.byWord.has(all[start] as string)) return undefined;
  for (let end = Math.min(all.length, start + LONGEST_NAME); end > start; end--) {
    const words = all.slice(start, end);
    const text = words.join(' ');
    const things = thingsWith(names, words);
    const hasLooseEnd = [words[0], words.at(-1)].some((word = '') => JOINERS.has(word));
    if (hasLooseEnd ? things.some((thing) => thing.names.includes(text)) : things.length > 0)
      return { words, text, isName: true };
  }
  return undefined;
}

/** The parts of a command, the verb first. `open`: more words follow these. */
export function partsOf(names: Names, typed: readonly string[], open = false): Part[] {
  const isDirection = !open && (isUsualDirection(typed) || names.directions.has(typed.join(' ')));
  const words = isDirection ? ['go', ...typed] : withPlainVerb(typed, open);
  const [verb, ...rest] = words;
  if (verb === undefined) return [];
  const parts = [literal(verb)];
  const isWay = isUsualDirection(rest) || names.directions.has(rest.join(' '));
  if (isWay && (verb === 'go' || verb === 'unlock')) return [...parts, literal(directionIn(rest))];
  for (let at = 1; at < words.length;) {
    const part = nameAt(names, words, at) ?? literal(plainWord(words[at] as string));
    parts.push(part);
    at += part.words.length;
  }
  return parts;
}

/** The parts with a closing particle moved behind the verb, so that "turn lamp on" is "turn on lamp". */
export function withParticleFirst(parts: readonly Part[]): readonly Part[] {
  const [verb, object, last] = parts;
  const moves =
    verb && object && last && parts.length === 3 && PARTICLES.has(last.text) && !JOINERS.has(object.text);
  return moves ? [verb, last, object] : parts;
}

/** A command of the author's as a pattern. With `wildcard`, a last `*` stands for one or more words. */
export function patternOf(names: Names, command: string, wildcard: boolean): Pattern {
  const open = wildcard && wordsOf(command).at(-1) === '*';
  const words = wordsIn(command).slice(0, open ? -1 : undefined);
  const parts = partsOf(names, words, open).map(({ words, text, isName }) => {
    const isOwnName = isName && thingsWith(names, words).some((thing) => thing.names[0] === text);
    return { words, text, isName, isOwnName };
  });
  return { parts: open ? parts : withParticleFirst(parts), open };
}

/**
 * The same words always fit, as "lamp" must once it has become the lit lamp. But where the game has its own answer,
 * a rule about the key must not catch the iron key.
 */
function fitsPart(wanted: Part, typed: Part, verb: string): boolean {
  const { thing } = typed;
  if (!thing || !wanted.isName) return wanted.text === typed.text;
  if (!wanted.isOwnName) return wanted.words.every((word) => thing.words.has(word));
  return thing.names[0] === wanted.text || (wanted.text === typed.text && !VERBS.has(verb));
}

/** Whether what was typed fits a pattern. */
export function fitsPattern({ parts, open }: Pattern, typed: readonly Part[]): boolean {
  if (open ? typed.length <= parts.length : typed.length !== parts.length) return false;
  const verb = parts[0]?.text;
  if (verb === undefined) return open;
  if (verb !== typed[0]?.text) return false;
  for (let index = 1; index < parts.length; index++)
    if (!fitsPart(parts[index] as Part, typed[index] as Part, verb)) return false;
  return true;
}
