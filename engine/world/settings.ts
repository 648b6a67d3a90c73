// What holds in the whole game, from the lines that belong to no room.
import { caseless, counted, keyOf, wordsOf } from '../base/text';
import type { Line } from '../document/document';
import { gridOf, lengthOfRange } from './grid';
import type { MessageKey } from './messages';
import { quoted, warning, type Finding, type Report } from './problem';
import { isVerb } from './verbs';
import type { Alias, Option, Room, Settings } from './world';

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
export function aliasFault(settings: Settings, word: string): string | undefined {
  return isVerb(settings, caseless(word))
    ? `${quoted(word)} is a command of this game, so it cannot be an alias. Choose another word.`
    : undefined;
}

/** Builds the settings, leaving out and reporting the lines that this world cannot use. */
export function buildSettings(lines: readonly Line[], rooms: readonly Room[], report?: Report): Settings {
  const settings = {
    title: undefined as Settings['title'],
    intro: [] as string[],
    help: [] as string[],
    lives: undefined as Settings['lives'],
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
        settings.title = first || undefined;
        break;
      case 'intro':
      case 'help':
        settings[line.entry.kind].push(first);
        break;
      case 'lives':
        settings.lives = Number(first);
        break;
      case 'option': {
        const option = caseless(first) as Option;
        const fault = optionFault(option, rooms);
        if (fault) report?.(line, fault);
        else settings.options.add(option);
        break;
      }
      case 'message':
        settings.messages.set(caseless(first) as MessageKey, second);
        break;
      case 'about':
        settings.about.set(keyOf(first), second);
        break;
      case 'hint':
        if (!settings.hints.get(keyOf(first))?.push(second)) settings.hints.set(keyOf(first), [second]);
        break;
      case 'bury':
        settings.buried.push(first);
        break;
      default:
    }
  }

  // These come last, since the lines above decide which words are verbs.
  for (const line of lines) {
    if (line.entry?.kind !== 'alias') continue;
    const [word = '', command = ''] = line.entry.fields;
    const fault = aliasFault(settings, word);
    if (fault === undefined) settings.aliases.set(caseless(word), { word, command });
    else report?.(line, warning('alias-is-command', fault));
  }
  for (const { word, command } of [...settings.aliases.values()].reverse())
    settings.aliasFor.set(keyOf(wordsOf(command).join(' ')), word);
  return settings;
}

/** Whether the seed makes any difference to a game. */
export function usesChance({ buried, hints }: Settings): boolean {
  return buried.length > 0 || hints.size > 0;
}
