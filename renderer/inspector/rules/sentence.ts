// A line with clauses as a sentence, for a card that is closed.
import {
  alternativesOf,
  directionOf,
  isKind,
  isSpeech,
  readClauses,
  valuesOf,
  type ClauseLine,
  type RuleKind,
} from '../../../engine/editor';
import { clauseInWords } from './phrases';

/** Plain words, or words that are set off as what the author chose or as what the game prints. */
export type Piece = string | { readonly words: string; readonly as: 'chosen' | 'said' | 'win' | 'lose' };

/** What follows "When". */
export const TRIGGERS: Readonly<Record<RuleKind, string>> = {
  on: 'the player types',
  onenter: 'the player arrives',
  onturn: 'a turn ends',
};

/** The most letters of a text, and the most commands, that a closed card shows. */
const MOST = 90;
const MOST_COMMANDS = 4;

const chosen = (words: string): Piece => ({ words, as: 'chosen' });

function joined(phrases: readonly (readonly Piece[])[], last: string): Piece[] {
  const before = (at: number) => (at === 0 ? [] : at === phrases.length - 1 ? [` ${last} `] : [', ']);
  return phrases.flatMap((phrase, at) => [...before(at), ...phrase]);
}

function said(text: string): Piece {
  const letters = Array.from(text.slice(0, 2 * MOST + 2));
  return { words: `“${letters.slice(0, MOST).join('')}${letters.length > MOST ? '…' : ''}”`, as: 'said' };
}

function commandsInWords(commands: readonly string[]): Piece[] {
  const named = commands.length > MOST_COMMANDS ? commands.slice(0, MOST_COMMANDS - 1) : commands;
  const rest = named === commands ? [] : [[`${commands.length - named.length} more`]];
  // A "*" at the start of a line would not be seen to belong to its verb.
  return joined([...named.map((command) => [chosen(command.replace(/ \*$/, '\u00a0*'))]), ...rest], 'or');
}

/** The sentence of a rule, a gate, a darkness or a changing line. `here` is a room that need not be named. */
export function sentenceOf({ entry }: ClauseLine, here?: string): Piece[] {
  const { room, clauses } = valuesOf(entry);
  const { conditions, effects } = readClauses(clauses);
  const speech = effects.find(isSpeech);
  const tests = joined(
    conditions.map((condition) => [chosen(clauseInWords(condition))]),
    'and',
  );
  const provided = (word: string, otherwise = '') => (tests.length > 0 ? [word, ...tests] : [otherwise]);
  const place = (word: string) => (room === here ? [] : [` ${word} `, chosen(room)]);

  if (entry.kind === 'dark')
    return ['It is dark', ...place('in'), ...provided(' while ', ' all the time'), '.'];
  if (entry.kind === 'while')
    return ['The description', ...place('of'), ' adds ', said(speech?.text ?? ''), ...provided(' while ')];
  if (entry.kind === 'gate') {
    const way = ['The way ', chosen(directionOf(entry) ?? ''), ...place('from'), ' is open'];
    if (tests.length === 0) return [...way, ' all the time.'];
    return [
      ...way,
      ' if ',
      ...tests,
      ...(speech ? ['. If not, say ', said(speech.text)] : ['. If not, it is secret.']),
    ];
  }

  const commands = isKind(entry, 'on') ? alternativesOf(valuesOf(entry).command) : [];
  const deeds = effects.flatMap((effect): Piece[][] => {
    if (!isSpeech(effect)) return [[chosen(clauseInWords(effect))]];
    const ending = effect.do === 'say' ? [] : [[{ words: clauseInWords(effect), as: effect.do }]];
    return effect.text === '' && effect.do !== 'say' ? ending : [['say ', said(effect.text)], ...ending];
  });
  return [
    `When ${TRIGGERS[entry.kind]}${commands.length > 0 ? ' ' : ''}`,
    ...commandsInWords(commands),
    ...(room === '' ? [', anywhere'] : place('in')),
    ...provided(', if '),
    tests.length > 0 ? ', then ' : ', ',
    ...(deeds.length > 0 ? joined(deeds, 'and') : ['do nothing']),
    speech?.do === 'say' ? '' : '.',
  ];
}

/** A sentence as plain text. */
export function plainText(pieces: readonly Piece[]): string {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : piece.words)).join('');
}
