// The words of a world: its things, its directions and the commands that its author wrote.
import { keyOf, wordingKey, wordsOf } from '../../base/text';
import { alternativesOf } from '../../model/records';
import { isVerb, VERBS } from '../../model/verbs';
import { itemUses } from '../../world/items';
import type { World } from '../../world/world';
import { patternOf, type Names, type Pattern, type Thing } from './phrases';
import {
  directionIn,
  FRIENDLY_VERBS,
  JOINERS,
  SPARE_VERBS,
  withPlainVerb,
  wordsIn,
} from '../../world/friendly-words';

export interface Vocabulary extends Names {
  /** By `thingKey`. */
  readonly things: ReadonlyMap<string, Thing>;
  /** The alternatives of each `on` rule's COMMAND. */
  readonly rules: ReadonlyMap<string, readonly Pattern[]>;
  /** Each action's command. */
  readonly actions: ReadonlyMap<string, Pattern>;
  /** The verbs of the game and of its author. */
  readonly verbs: ReadonlySet<string>;
  /** Every other word that means something in a command. */
  readonly words: ReadonlySet<string>;
  /** The author's commands, as `wordsIn` joined by spaces. A line that is one is never split. */
  readonly wholeCommands: ReadonlySet<string>;
  /** Words of names that end in a full stop, such as `dr.`, which ends no command. */
  readonly abbreviations: ReadonlySet<string>;
}

/** Words that the parser understands only in some phrases, so that it must not say that it does not know them. */
const IDIOM_WORDS = ['pick', 'put', 'all', 'then', 'the', 'x'];

/** What tells things apart. */
export function thingKey(role: Thing['role'], name: string): string {
  return `${role};${keyOf(name)}`;
}

/** Whether a text starts with a verb that is no word of a thing's name, so that an "and" before it joins two commands. */
export function startsCommand({ verbs, byWord }: Vocabulary, text: string): boolean {
  const words = wordsIn(text);
  const [verb = ''] = withPlainVerb(words, true);
  return !byWord.has(words[0] ?? '') && (verbs.has(verb) || SPARE_VERBS.has(verb));
}

function namesOf(world: World) {
  const things = new Map<string, Thing>();
  const byWord = new Map<string, Thing[]>();
  const abbreviations = new Set<string>();
  const add = (role: Thing['role'], name: string, others: readonly string[] = []) => {
    if (things.has(thingKey(role, name))) return;
    const forms = [name, ...others].map(wordsIn);
    const thing = { role, name, names: forms.map((words) => words.join(' ')), words: new Set(forms.flat()) };
    things.set(thingKey(role, name), thing);
    for (const word of thing.words) if (!byWord.get(word)?.push(thing)) byWord.set(word, [thing]);
    for (const word of wordsOf(wordingKey([name, ...others].join(' '))))
      if (word.endsWith('.')) abbreviations.add(word);
  };
  for (const [key, { name }] of itemUses(world)) add('item', name, world.settings.called.get(key));
  const written = new Set<string>();
  for (const { characters, exits } of world.rooms) {
    for (const { name } of characters) add('character', name);
    for (const { direction } of exits) written.add(direction);
  }
  const ownVerbs = new Set([
    ...[...VERBS.keys()].filter((verb) => isVerb(world.settings, verb)),
    ...FRIENDLY_VERBS,
  ]);
  const directions = new Set(
    [...written]
      .map((direction) => directionIn(wordsIn(direction)))
      .filter((each) => each !== '' && !ownVerbs.has(each)),
  );
  return { things, byWord, directions, abbreviations, ownVerbs };
}

function build(world: World): Vocabulary {
  const { ownVerbs: verbs, ...names } = namesOf(world);
  const words = new Set([...JOINERS, ...IDIOM_WORDS, ...[...names.directions].flatMap(wordsOf)]);
  const wholeCommands = new Set<string>();
  const learn = (command: string, wildcard: boolean) => {
    const pattern = patternOf(names, command, wildcard);
    const [verb, ...rest] = pattern.parts;
    if (verb) verbs.add(verb.text);
    for (const part of rest) for (const word of part.words) words.add(word);
    wholeCommands.add(wordsIn(command).join(' '));
    return pattern;
  };
  const rules = new Map<string, Pattern[]>();
  for (const { kind, command } of world.settings.rules)
    if (kind === 'on' && !rules.has(command))
      rules.set(
        command,
        alternativesOf(command).map((each) => learn(each, true)),
      );
  const actions = new Map<string, Pattern>();
  for (const room of world.rooms)
    for (const { command } of room.actions)
      if (!actions.has(command)) actions.set(command, learn(command, false));
  return { ...names, rules, actions, verbs, words, wholeCommands };
}

const known = new WeakMap<object, Vocabulary>();

/** A world's vocabulary. It is worked out when first asked for, and lasts while the world's structure does. */
export function vocabularyOf(world: World): Vocabulary {
  let vocabulary = known.get(world.structureKey);
  if (!vocabulary) known.set(world.structureKey, (vocabulary = build(world)));
  return vocabulary;
}
