// The words that a world offers for building commands. They are the same in every room and at every moment, so they
// do not tell what would work.
import { commandKey, wordsOf } from '../base/text';
import { alternativesOf } from '../model/records';
import { isVerb, VERBS } from '../model/verbs';
import { patternOf } from '../play/friendly/phrases';
import { vocabularyOf } from '../play/friendly/vocabulary';
import { JOINERS, plainWord, wordsIn } from '../world/friendly-words';
import { USUAL_DIRECTIONS } from '../world/directions';
import type { World } from '../world/world';

/** Every world offers these, whatever its exits. */
export const DIRECTIONS = [...USUAL_DIRECTIONS, 'left', 'right', 'back'];

/** Everyday verbs that can stand alone. Every world offers them all, since a world's own would be its rules' commands. */
export const LONE_VERBS = wordsOf(
  'climb dance dig dive hide jump kneel knock listen pray rest search shout sing sit sleep smell stand swim wait wake wave whistle yes no',
);

/** No secret starts with one of these. */
const PLAIN_VERBS = new Set([
  ...LONE_VERBS,
  ...wordsOf(
    'break call close cross dial drink eat enter feel fill lift light move open play press pull push put read ring say set touch turn type use',
  ),
]);

/** These come first, where they need no scrolling to. */
const USUAL_JOINERS = ['on', 'in', 'with', 'to'];
const OTHER_JOINERS = wordsOf('against along away beside between by past');

export interface TapWords {
  /** The game's own verbs that take something, and then the author's by the alphabet. */
  readonly verbs: readonly string[];
  readonly joiners: readonly string[];
  /** The verbs after which more than one thing may follow. */
  readonly longer: ReadonlySet<string>;
  /** The verbs after which a direction may follow. */
  readonly directed: ReadonlySet<string>;
}

/** Each alternative of each rule's COMMAND, as it is written. */
export function ruleCommands({ settings }: World): string[] {
  return [...new Set(settings.rules.flatMap(({ command }) => alternativesOf(command)))];
}

/** Makes a function that says whether some words stand side by side in a text of the world. */
function phraseFinder({ document }: World): (words: readonly string[]) => boolean {
  let all: string | undefined;
  return (words) => {
    all ??= document.lines
      .map(({ entry }) => ` ${wordsIn(entry?.fields.at(-1)?.replace(/[;:()]/g, ' ') ?? '').join(' ')} `)
      .join('\n');
    return all.includes(` ${words.join(' ')} `);
  };
}

/** A world's words. A command of one word gives no verb, and nor does a code, or a spell such as `hocus pocus`. */
export function tapWordsOf(world: World): TapWords {
  const { settings } = world;
  const isFriendly = settings.options.has('friendly') && !settings.options.has('aliases-only');
  const isWritten = phraseFinder(world);
  const own = [...VERBS].flatMap(([verb, { takes }]) => (takes && isVerb(settings, verb) ? verb : []));
  const [verbs, joiners, longer] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const directed = new Set(['go']);
  for (const command of ruleCommands(world)) {
    const { parts, open } = patternOf(vocabularyOf(world), command, true);
    const spelt = wordsOf(commandKey(command));
    const verb = isFriendly ? parts[0]?.text : spelt[0];
    const rest = isFriendly ? parts.slice(1).flatMap(({ words }) => words) : spelt.slice(1);
    if (verb === undefined || verb === '*' || /\d/.test(verb) || (rest.length === 0 && !open)) continue;
    const isKnown = open || PLAIN_VERBS.has(verb) || VERBS.has(verb) || parts.some(({ isName }) => isName);
    // A spell is spelt out somewhere for the player to find, or else is nowhere at all.
    if (
      !isKnown &&
      (isWritten([verb, ...rest]) || !rest.some((word) => /\d/.test(word) || isWritten([word])))
    )
      continue;
    verbs.add(verb);
    const joining = rest.filter((word) => JOINERS.has(plainWord(word)) || OTHER_JOINERS.includes(word));
    for (const word of joining) joiners.add(word);
    if (parts.length + Number(open) > 2) longer.add(verb);
    if (rest.some((word) => DIRECTIONS.includes(word) && !JOINERS.has(word))) directed.add(verb);
  }
  const sorted = (words: ReadonlySet<string>) => [...words].sort((a, b) => a.localeCompare(b));
  return {
    verbs: [...new Set([...own, ...sorted(verbs)])],
    joiners: [...new Set([...USUAL_JOINERS, ...sorted(joiners)])],
    longer,
    directed,
  };
}
