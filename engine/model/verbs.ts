// What a world's game understands. Each verb beyond the classic ones is there only if some line turns it on.
import { caseless, commandKey, keyOf, wordingKey, wordsOf } from '../base/text';
import { exitToward, hasScore, type Character, type RoomRecords, type SettingsRecords } from './records';

interface Grammar {
  /** What follows the verb: one word, or a character's name of any length. Absent: it stands alone. */
  readonly takes?: 'direction' | 'item' | 'character';
  /** Absent: always. */
  readonly when?: (settings: SettingsRecords) => boolean;
}

const GRAMMAR = {
  go: { takes: 'direction' },
  take: { takes: 'item' },
  drop: { takes: 'item' },
  talk: { takes: 'character', when: ({ hasCharacters }) => hasCharacters },
  ask: { takes: 'character', when: ({ hasCharacters }) => hasCharacters },
  examine: {
    takes: 'item',
    when: ({ about, scenery, options }) => about.size + scenery.length > 0 || options.has('friendly'),
  },
  look: {},
  inventory: {},
  help: { when: ({ help, options }) => help.length > 0 || options.has('friendly') },
  score: { when: hasScore },
  lives: { when: ({ lives }) => lives !== undefined },
  map: { when: ({ options }) => options.has('map') },
  clue: { when: ({ buried }) => buried.length > 0 },
  dig: { when: ({ buried }) => buried.length > 0 },
  quit: {},
} as const satisfies Record<string, Grammar>;

export type Verb = keyof typeof GRAMMAR;

export const VERBS: ReadonlyMap<string, Grammar> = new Map(Object.entries(GRAMMAR));

export interface Command {
  readonly verb: Verb;
  /** What follows the verb, or nothing. */
  readonly word: string;
}

/** Whether a word is one of this game's verbs. */
export function isVerb(settings: SettingsRecords, word: string): word is Verb {
  const grammar = VERBS.get(word);
  return grammar !== undefined && (grammar.when?.(settings) ?? true);
}

/** The command that a text spells out, aliases aside, if the game has it. */
export function parseCommand(settings: SettingsRecords, text: string): Command | undefined {
  const [verb = '', ...words] = wordsOf(text);
  const takes = VERBS.get(verb)?.takes;
  const fits = takes === 'character' ? words.length > 0 : words.length === (takes ? 1 : 0);
  return fits && isVerb(settings, verb) ? { verb, word: words.join(' ') } : undefined;
}

/** What a typed line stands for, if it is an alias. */
export function aliased({ aliases }: SettingsRecords, input: string): string | undefined {
  return aliases.size > 0 ? aliases.get(caseless(input.trim()))?.command : undefined;
}

/** The command that a typed line gives, if it is understood. */
export function understand(settings: SettingsRecords, input: string): Command | undefined {
  const text = aliased(settings, input) ?? (settings.options.has('aliases-only') ? '' : input);
  return parseCommand(settings, text);
}

/** What a player can type for a command: itself, or an alias where only those are understood. */
export function typedFor({ options, aliasFor }: SettingsRecords, command: string): string | undefined {
  return options.has('aliases-only') ? aliasFor.get(keyOf(command)) : command;
}

type Named = Pick<Character, 'name'>;

const wordIndexes = new WeakMap<readonly Named[], Map<string, Set<Named>>>();

/** The characters that have each word in their names. */
function byWord<Each extends Named>(characters: readonly Each[]): ReadonlyMap<string, ReadonlySet<Each>> {
  let index = wordIndexes.get(characters);
  if (!index) {
    wordIndexes.set(characters, (index = new Map<string, Set<Named>>()));
    for (const character of characters)
      for (const word of wordsOf(wordingKey(character.name)))
        index.set(word, (index.get(word) ?? new Set<Named>()).add(character));
  }
  return index as Map<string, Set<Each>>;
}

/** The character that some words mean: by the whole name, or by words that only one name has. A leading "to" is optional. */
export function characterCalled<Each extends Named>(
  characters: readonly Each[],
  phrase: string,
): Each | undefined {
  const index = byWord(characters);
  const called = (typed: string) => {
    const words = wordsOf(wordingKey(typed));
    const [fewest = [], ...others] = words
      .map((word) => index.get(word) ?? new Set<Each>())
      .sort((a, b) => a.size - b.size);
    const fitting = [...fewest].filter((character) => others.every((having) => having.has(character)));
    const whole =
      fitting.find(({ name }) => name === typed) ??
      fitting.find(({ name }) => commandKey(name) === words.join(' '));
    return whole ?? (fitting.length === 1 ? fitting[0] : undefined);
  };
  return called(phrase) ?? called(withoutTo(phrase));
}

/** The name in what follows `talk`. */
export function withoutTo(phrase: string): string {
  return phrase.replace(/^to /i, '');
}

/** Whether the game itself always answers an action's command in a room, as it is written or in small letters. */
export function isShadowed(settings: SettingsRecords, room: RoomRecords, command: string): boolean {
  return [command, command.toLowerCase()].some((input) => {
    const { verb = '', word = '' } = understand(settings, input) ?? {};
    const takes = VERBS.get(verb)?.takes;
    if (takes === 'direction') {
      const exit = exitToward(room, word);
      // A gate without a text refuses as if there were no exit, and then an action answers.
      return exit !== undefined && (!exit.gate || exit.gate.text !== undefined);
    }
    if (takes === 'character') return characterCalled(room.characters, word) !== undefined;
    return verb !== '' && takes === undefined;
  });
}
