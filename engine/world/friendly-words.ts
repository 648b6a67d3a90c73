// The friendly parser's first step, which needs nothing of the world: from a text to words in their plain forms.
import { wordingKey, wordsOf } from '../base/text';
import { COMPASS } from './directions';

/** A table from each of some `|`-separated phrases to the plain one that it is listed under. */
function meanings(table: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(table).flatMap(([plain, others]) =>
      others.split('|').map((other) => [other, plain] as const),
    ),
  );
}

const ARTICLES = new Set(['the', 'a', 'an', 'my', 'some']);

/** Words that follow a verb, before or after its object: "turn on lamp", "turn lamp on". */
export const PARTICLES = new Set(['on', 'off', 'up', 'down', 'in', 'out', 'over']);

/** Words that join others, and so neither start nor end part of a thing's name. */
export const JOINERS = new Set([
  ...PARTICLES,
  ...'of to at with from under behind through about for and across around'.split(' '),
]);

const PREPOSITIONS = meanings({
  in: 'into|inside',
  on: 'onto|upon',
  under: 'beneath|underneath|below',
  with: 'using',
});

const DIRECTIONS = meanings({
  ...Object.fromEntries(
    COMPASS.map(({ word, short }) => [
      word,
      `${word}|${short}|${word.replace(/^(north|south)(?=.)/, '$1 ')}`,
    ]),
  ),
  up: 'up|u',
  down: 'down|d',
  in: 'in|inside',
  out: 'out|outside',
});

/** For the start of a command. */
const VERBS = meanings({
  go: 'walk|run|go to|walk to|run to',
  examine: 'x|look at|l at',
  look: 'l',
  take: 'get|grab|pick up',
  drop: 'put down',
  talk: 'speak|speak to|speak with|talk to|talk with',
});

/** For a whole command. */
const COMMANDS = meanings({
  'go in': 'enter|get in',
  'go out': 'exit|get out',
  look: 'look around|l around',
  inventory: 'i|inv',
  wait: 'z',
  again: 'g',
});

/** The verbs that only the friendly parser has. */
export const FRIENDLY_VERBS = ['wait', 'unlock', 'use', 'enter', 'again', 'undo', 'restart'];

/** What players also type, for a whole command or else for its first word. These hold in a game that has only the plain verb. */
export const SPARE_VERBS = meanings({
  'go out': 'leave',
  'go back': 'back|return',
  go: 'climb|crawl|head',
  examine: 'inspect|read|study|check',
  drop: 'discard',
  talk: 'greet',
  take: 'steal|fetch',
  pull: 'yank|tug',
  push: 'press|shove',
  break: 'smash',
  close: 'shut',
});

/** Words that add nothing to the end of a command, unless the game has a use for them. */
export const AFTERTHOUGHTS = ['again', 'now', 'please', 'carefully', 'gently', 'hard'];

/** A word without the punctuation that may cling to it. */
function bare(word: string): string {
  let end = word.length;
  while (end > 0 && '.,!?"'.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end).replace(/^"+/, '');
}

/** The words of a text in the form that they are compared in. A hyphen parts two. An article counts only if it is the last. */
export function wordsIn(text: string): string[] {
  const words = wordsOf(wordingKey(text).replace(/([^\s-])-+(?=[^\s-])/g, '$1 '))
    .map(bare)
    .filter(Boolean);
  return words.filter((word, index) => !ARTICLES.has(word) || index === words.length - 1);
}

/** A word that is no part of a thing's name, in its plain form. */
export function plainWord(word: string): string {
  return PREPOSITIONS.get(word) ?? word;
}

/** Some words as the direction that they name: `n` as `north`. */
export function directionIn(words: readonly string[]): string {
  const phrase = words.join(' ');
  return DIRECTIONS.get(phrase) ?? phrase;
}

/** Whether some words are one of the usual directions, in any game. */
export function isUsualDirection(words: readonly string[]): boolean {
  return DIRECTIONS.has(words.join(' '));
}

/** A command's words with its verb in the plain form. `open`: more words follow these. */
export function withPlainVerb(words: readonly string[], open = false): string[] {
  const whole = open ? undefined : COMMANDS.get(words.join(' '));
  if (whole !== undefined) return whole.split(' ');
  const [first = '', ...rest] = words;
  const split = !open && rest.length > 1 ? `${first} ${rest.at(-1) ?? ''}` : '';
  if (split === 'pick up' || split === 'put down') return [VERBS.get(split) as string, ...rest.slice(0, -1)];
  const ofTwo = VERBS.get(words.slice(0, 2).join(' '));
  const [verb, ...objects] =
    ofTwo && rest.length > 0 ? [ofTwo, ...rest.slice(1)] : [VERBS.get(first) ?? first, ...rest];
  const [next] = objects;
  const isAtThing =
    verb === 'look' && next !== undefined && !JOINERS.has(plainWord(next)) && !isUsualDirection(objects);
  return words.length === 0 ? [] : [isAtThing ? 'examine' : verb, ...objects];
}
