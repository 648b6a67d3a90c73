// What holds in the whole game, from the lines that belong to no room.
import type { Line } from '../document/document';
import { caseless, counted, keyOf, wordsOf } from '../document/text';
import { gridOf, lengthOfRange } from './grid';
import type { MessageKey } from './messages';
import { quoted, warning, type Finding, type Report } from './problem';
import { isVerb } from './verbs';
import type { Alias, Option, Room, Rules } from './world';

/** The options that go by the rooms' cells. */
export const PLACED_OPTIONS: readonly string[] = ['map', 'field', 'choose-start'] satisfies Option[];

/** The field is printed whole on every turn. */
const MOST_FIELD_CELLS = 250_000;

function optionFault(option: Option, rooms: readonly Room[]): Finding | undefined {
  if (!PLACED_OPTIONS.includes(option)) return undefined;
  const loose = rooms.find(({ at }) => !at);
  if (loose) {
    const message = `The option "${option}" is off, because ${quoted(loose.name)} has no "at" line. Moving any room in the editor writes them all.`;
    return warning('needs-positions', message);
  }
  if (option !== 'field') return undefined;
  const { row, column } = gridOf(rooms);
  if (lengthOfRange(row) * lengthOfRange(column) <= MOST_FIELD_CELLS) return undefined;
  const message = `The option "field" is off, because the rooms spread over more than ${counted(MOST_FIELD_CELLS, 'cell')}. Move them closer.`;
  return warning('field-too-big', message);
}

/** Why a word cannot be an alias in a game, if it cannot. */
export function aliasFault(rules: Rules, word: string): string | undefined {
  return isVerb(rules, caseless(word))
    ? `${quoted(word)} is a command of this game, so it cannot be an alias. Choose another word.`
    : undefined;
}

/** Builds the rules, leaving out and reporting the lines that this world cannot use. */
export function buildRules(lines: readonly Line[], rooms: readonly Room[], report?: Report): Rules {
  const rules = {
    title: undefined as Rules['title'],
    intro: [] as string[],
    help: [] as string[],
    lives: undefined as Rules['lives'],
    options: new Set<Option>(),
    aliases: new Map<string, Alias>(),
    aliasFor: new Map<string, string>(),
    messages: new Map<MessageKey, string>(),
    about: new Map<string, string>(),
    hints: new Map<string, string[]>(),
    buried: [] as string[],
    hasCharacters: rooms.some(({ characters }) => characters.length > 0),
    lines,
  };
  for (const line of lines) {
    const [first = '', second = ''] = line.entry?.fields ?? [];
    switch (line.entry?.kind) {
      case 'title':
        rules.title = first || undefined;
        break;
      case 'intro':
      case 'help':
        rules[line.entry.kind].push(first);
        break;
      case 'lives':
        rules.lives = Number(first);
        break;
      case 'option': {
        const option = caseless(first) as Option;
        const fault = optionFault(option, rooms);
        if (fault) report?.(line, fault);
        else rules.options.add(option);
        break;
      }
      case 'message':
        rules.messages.set(caseless(first) as MessageKey, second);
        break;
      case 'about':
        rules.about.set(keyOf(first), second);
        break;
      case 'hint':
        if (!rules.hints.get(keyOf(first))?.push(second)) rules.hints.set(keyOf(first), [second]);
        break;
      case 'bury':
        rules.buried.push(first);
        break;
      default:
    }
  }

  // These come last, since the lines above decide which words are verbs.
  for (const line of lines) {
    if (line.entry?.kind !== 'alias') continue;
    const [word = '', command = ''] = line.entry.fields;
    const fault = aliasFault(rules, word);
    if (fault === undefined) rules.aliases.set(caseless(word), { word, command });
    else report?.(line, warning('alias-is-command', fault));
  }
  for (const { word, command } of [...rules.aliases.values()].reverse())
    rules.aliasFor.set(keyOf(wordsOf(command).join(' ')), word);
  return rules;
}

/** Whether the seed makes any difference to a game. */
export function usesChance({ buried, hints }: Rules): boolean {
  return buried.length > 0 || hints.size > 0;
}
