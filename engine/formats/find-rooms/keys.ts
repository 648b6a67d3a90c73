// What the keys in people's data usually mean, however they are spelt: `room_name`, `roomName` or `Room Name`.
import { compassPoint, oppositeOf } from '../../world/directions';
import { membersOf, textOf, type Node } from '../json/tree';
import type { Field } from '../plain-data/data';
import { inEnglish } from './languages';

/** A longer key is a text, whose start says enough. */
const LONGEST_KEY = 100;

const MOST_REMEMBERED = 10_000;

/** A function of a key that keeps its answers, since the same few keys come back in every room. */
function remembering<Answer>(work: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (written) => {
    const key = written.slice(0, LONGEST_KEY);
    if (answers.size === MOST_REMEMBERED) answers.clear();
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as Answer;
  };
}

/** A key as words in small letters, with one space between them. */
export const writtenWords = remembering((key) =>
  key
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim(),
);

/** Those words in English, as far as they are known. */
export const wordsIn = remembering((key) => inEnglish(writtenWords(key)) ?? writtenWords(key));

/** Whether a key has a known word of another language. */
export const isForeign = (key: string): boolean => wordsIn(key) !== writtenWords(key);

const ROOM = '(?:room|location|loc|place|area|scene|zone|node)';
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

const AROUND_DIRECTION = new RegExp(
  `\\b(?:${ROOM}|exits?|door|to|go|move|dir|direction|link|path|id|the|next)\\b| `,
  'g',
);

/** The usual direction that a key names, in full: `north` for `North`, `N`, `exit_n` or `go north`. */
export function directionIn(key: string): string | undefined {
  // The pattern `\s+` is not south.
  if (key.slice(0, LONGEST_KEY).includes('\\')) return undefined;
  const word = wordsIn(key).replace(AROUND_DIRECTION, '');
  if (word === 'u' || word === 'd') return word === 'u' ? 'up' : 'down';
  return compassPoint(word)?.word ?? (oppositeOf(word) === undefined ? undefined : word);
}

const ITEM =
  '(?:items?|objects?|things?|loot|contents?|inventory|inv|equipment|treasures?|grabbables?|pickups?|collect[ai]bles?|artifacts?|weapons?|tools?)';
const TEXT = '(?:descriptions?|descs?|descr|descrip|text)';

/** The parts of a room. A `brief` stands in for a description, and `links` are exits only where they name rooms. */
const MEANINGS = {
  id: whole(`(?:${ROOM} ?)?(?:id|number|num|no|nr|index|slug|vnum|uu?id|pid|identifier)`),
  title: whole(`(?:${ROOM} )?title|display name`),
  name: whole(`(?:${ROOM} ?|short )?(?:names?|label)`),
  room: whole(ROOM),
  description: whole(`(?:(?:${ROOM}|long|full|base) ?)?${TEXT}(?: long)?`),
  brief: whole(
    `(?:short|first) ?${TEXT}|${TEXT} short|look|long|story|narrative|details?|info|message|msg|about|intro`,
  ),
  exits: whole(
    `(?:(?:${ROOM}|valid|available|possible) )?(?:exits?|doors?|doorways|directions?|dirs|passages|ways|moves|movements?|go)`,
  ),
  links: whole(
    `(?:${ROOM} )?(?:links?|connections?|connects|neighbou?rs?|paths?|routes|choices|options|transitions|destinations|edges|portals|adjacent)(?: to| names| ids)?|(?:linked|connected|adjacent|next|nearby) ${ROOM}s|leads to`,
  ),
  itemText: whole(`(?:item|object) ?${TEXT}`),
  items: whole(
    `(?:(?:${ROOM}s?|takeable|available|starting|ground|visible|game|all) )?${ITEM}(?: names?| ids?| list| dict| \\d+| here| locations?| in(?: the)? ${ROOM}s?| by ${ROOM})?`,
  ),
  start: whole(`(?:is )?(?:start|starting|initial)(?: ?${ROOM})?`),
} as const;

export type Meaning = keyof typeof MEANINGS | 'direction';

/** The part of a room that a key usually stands for. */
export const meaningOf = remembering((key): Meaning | undefined => {
  if (directionIn(key) !== undefined) return 'direction';
  return Object.entries(MEANINGS).find(([, pattern]) => pattern.test(wordsIn(key)))?.[0] as
    Meaning | undefined;
});

const SECOND_ROOM = `${ROOM} (?:2|b|two)`;

/** The keys of other things than a room's own parts. */
export const KEYS = {
  rooms: new RegExp(`\\b(?:rooms|locations|places|scenes)\\b|^(?:room|location) (?:list|data|dict|map)$`),
  map: /\b(?:map|world|maze|dungeon|house|castle|caves?|level|room|graph)\b/,
  /** What stands beside the rooms in one dictionary, and is none. */
  settings: whole(
    'meta ?(?:data)?|settings?|config|info|game(?: info| settings| config| state| data)?|world|player|state|items|npcs|enemies|monsters|characters|defaults?',
  ),
  from: whole(`(?:from|source|src|origin)(?: ${ROOM})?(?: id| name)?|${ROOM} (?:1|a|one)`),
  to: whole(
    `${SECOND_ROOM}|(?:to|target|destination|dest|leads to|goes to|go ?to|next|link)(?: ?${ROOM})?(?: id| name)?`,
  ),
  secondRoom: whole(SECOND_ROOM),
  twoWay: whole('(?:is )?(?:bi ?directional|two ?way|both ?ways)'),
  /** The room that an item lies in, or that an exit leads to. */
  place: whole(`(?:in |start |starting |initial )?${ROOM}(?: id| name)?|where|found in`),
  direction: whole(
    '(?:action )?(?:direction|dir|exit|way|command|keyword|verb)(?: name)?|names?|label|choice|option|action|answer|value',
  ),
  key: whole(
    '(?:(?:required|requires|needs|needed|unlock|valid|door) )?(?:key|item)s?(?: ids?| names?| required| needed)?|requires?|required|requirements?|needs|lock|locked(?: by| with)?|unlock(?:ed)? (?:by|with)',
  ),
  locked: whole('(?:is )?locked'),
  /** A room's dictionary of the key that each direction needs. */
  locks: whole('locked(?: exits| doors| directions)?|(?:exit|door) locks|required keys|keys required'),
  itemName: whole('(?:item |object )?(?:name|title)|item|noun'),
  /** Keys whose value may be a room's name without being a way there. */
  noExit:
    /\b(?:type|kind|category|region|area|zone|parent|group|floor|terrain|tags?|image|icon|music|sound|colou?r|alias(?:es)?|key|enemy|monster|villain|boss|npc|character|owner)\b/,
} as const;

/** The first of a dictionary's fields whose key fits a pattern. */
export function fieldLike(node: Node | undefined, pattern: RegExp): Field | undefined {
  return membersOf(node).find(([key]) => pattern.test(wordsIn(key)));
}

/** The last field with the first of some meanings that has a string or a number which is not blank. */
export function fieldMeaning(fields: readonly Field[], ...meanings: Meaning[]): Field | undefined {
  for (const meaning of meanings) {
    const field = fields.findLast(
      ([key, value]) => meaningOf(key) === meaning && labelOf(value) !== undefined,
    );
    if (field) return field;
  }
  return undefined;
}

/** A string or a number as text, unless it is blank. */
export function labelOf(node: Node | undefined): string | undefined {
  return node?.type === 'boolean' ? undefined : textOf(node)?.trim() || undefined;
}

/** Whether a value is one of the ways to say "none": null, false, an empty container or text, `None`, `-`, 0 or -1. */
export function isNothing(node: Node): boolean {
  if (node.children) return node.children.length === 0;
  return /^(|none|null|nil|false|nan|n\/a|nothing|empty|no ?(item|exit)s?|[-–—]+|0|-1)$/i.test(
    textOf(node)?.trim() ?? '',
  );
}

/** Whether a value says yes, as a truth value or in a cell. */
export function isYes(node: Node | undefined): boolean {
  return /^(true|yes|y|x|1)$/i.test(textOf(node) ?? '');
}

/** Whether a value is true, as a truth value or in a word that is no number or name. */
export function isTrue(node: Node): boolean {
  return /^(true|yes)$/i.test(textOf(node) ?? '');
}

/** Whether a text reads as a sentence and not as a name. */
export function isProse(text: string): boolean {
  const words = text.trim().split(/\s+/, 7).length;
  return words > 6 || (words > 2 && /[.!?]$/.test(text.trim()));
}
